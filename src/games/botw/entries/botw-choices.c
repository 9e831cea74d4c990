/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-choices"

#include "config.h"

#include "games/botw/entries/botw-choices.h"

#include "games/botw/botw-project-private.h"

/* ItemChoices of the strings in the set @names, sorted. */
static GPtrArray *
make_choices (GHashTable *names)
{
  g_auto (GStrv) sorted = item_paths_sorted (names);
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; sorted[i] != NULL; i++)
    item_choices_add (choices, sorted[i], NULL);

  return choices;
}

static int
compare_labels (gconstpointer first, gconstpointer second)
{
  const ItemChoice *a = first;
  const ItemChoice *b = second;
  int order = g_ascii_strcasecmp (a->label, b->label);

  return order != 0 ? order : strcmp (a->value, b->value);
}

/* The actors in the set @ids, by name. With @show_ids, each label has the actor's id too. */
static GPtrArray *
make_actor_choices (const BotwCatalog *catalog, GHashTable *ids, gboolean show_ids)
{
  GPtrArray *choices = item_choices_new ();
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, ids);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    {
      g_autofree char *label = botw_catalog_describe (catalog, id);

      item_choices_add (choices, id, show_ids ? label : botw_catalog_get_name (catalog, id));
    }

  g_ptr_array_sort_values (choices, compare_labels);

  return choices;
}

/* The dealers that have entries. */
static GPtrArray *
list_dealers (BotwProject *project)
{
  const GPtrArray *values = botw_project_get_shop (project)->entries.values;
  const BotwCatalog *catalog = botw_project_get_catalog (project);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (values, i);

      if (value->dealer != NULL && value->dealer[0] != '\0' &&
          !botw_catalog_is_test_dealer (catalog, value->dealer))
        g_hash_table_add (ids, value->dealer);
    }

  return make_actor_choices (catalog, ids, TRUE);
}

/* The items that have entries or names. @for_menu leaves out what only stands on display, such as a
 * mannequin. */
static GPtrArray *
list_items (BotwProject *project, gboolean for_menu)
{
  const GPtrArray *values = botw_project_get_shop (project)->entries.values;
  const BotwCatalog *catalog = botw_project_get_catalog (project);
  const GPtrArray *actors = botw_catalog_get_actors (catalog);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (values, i);
      const BotwActorInfo *info;

      if (value->item == NULL || value->item[0] == '\0')
        continue;

      info = botw_catalog_lookup (catalog, value->item);
      if (!for_menu || info == NULL || info->is_goods)
        g_hash_table_add (ids, value->item);
    }

  for (guint i = 0; actors != NULL && i < actors->len; i++)
    {
      const BotwActorInfo *info = g_ptr_array_index (actors, i);

      if (info->is_goods && botw_catalog_get_own_name (catalog, info->id) != NULL)
        g_hash_table_add (ids, info->id);
    }

  return make_actor_choices (catalog, ids, !for_menu);
}

GPtrArray *
botw_project_get_dealer_choices (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  if (g_once_init_enter_pointer (&self->dealer_choices))
    g_once_init_leave_pointer (&self->dealer_choices, list_dealers (self));

  return self->dealer_choices;
}

GPtrArray *
botw_project_get_item_choices (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  if (g_once_init_enter_pointer (&self->item_choices))
    g_once_init_leave_pointer (&self->item_choices, list_items (self, FALSE));

  return self->item_choices;
}

GPtrArray *
botw_project_get_goods_choices (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  if (g_once_init_enter_pointer (&self->goods_choices))
    g_once_init_leave_pointer (&self->goods_choices, list_items (self, TRUE));

  return self->goods_choices;
}

GPtrArray *
botw_project_suggest_sold_out (BotwProject *self)
{
  const GPtrArray *values;
  g_autoptr (GHashTable) hashes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) declared = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  values = self->shop->sold_out.values;
  declared = self->flags != NULL ? botw_flags_search (self->flags, BOTW_SOLD_OUT_WORD) : NULL;

  for (guint i = 0; declared != NULL && i < declared->len; i++)
    g_hash_table_add (names, g_strdup (g_ptr_array_index (declared, i)));

  for (guint i = 0; i < values->len; i++)
    {
      const GArray *flags = ((const BotwValue *) g_ptr_array_index (values, i))->flags;

      for (guint j = 0; flags != NULL && j < flags->len; j++)
        if (g_hash_table_add (hashes, GUINT_TO_POINTER (g_array_index (flags, BotwHash, j).value)))
          g_hash_table_add (
            names, botw_project_describe_flag (self, g_array_index (flags, BotwHash, j).value));
    }

  return make_choices (names);
}
