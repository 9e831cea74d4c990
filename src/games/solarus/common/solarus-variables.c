/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-variables"

#include "config.h"

#include "games/solarus/common/solarus-variables.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-mentions.h"

static const ItemUseKind item_kinds[] = { { "possession", N_ ("Possession of an item") },
                                          { "amount", N_ ("Amount of an item") } };
static const ItemUseKind flag_kind = { "flag", N_ ("Flag of a treasure") };
static const ItemUseKind state_kind = { "state", N_ ("State of a door or an enemy") };
static const ItemUseKind condition_kind = { "condition", N_ ("Opens a door or a chest") };
static const ItemUseKind read_kind = { "read", N_ ("Read by a script") };
static const ItemUseKind write_kind = { "write", N_ ("Set by a script") };

/* Solarus 0.9 has numbers, which later engines load as "iN" and "bN". */
static void
add_use (GPtrArray *uses,
         const char *name,
         char letter,
         const ItemUseKind *kind,
         const char *path,
         guint line,
         const char *summary)
{
  g_autofree char *id = NULL;
  ItemUse *use;

  if (name == NULL || name[0] == '-')
    return;

  id = g_ascii_isdigit (name[0]) ? g_strdup_printf ("%c%s", letter, name) : g_strdup (name);
  use = item_use_new (id, kind, path, line);
  use->summary = g_utf8_make_valid (summary, -1);
  g_ptr_array_add (uses, use);
}

static void
add_item (GPtrArray *uses, const char *const *keys, const ItemRecord *record)
{
  for (gsize i = 0; i < G_N_ELEMENTS (item_kinds); i++)
    {
      GVariant *value = item_record_get_stored (record, keys[i]);
      g_autofree char *name = NULL;

      if (value == NULL)
        continue;

      if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
        name = g_variant_dup_string (value, NULL);
      else
        name = g_variant_print (value, FALSE);

      add_use (uses, name, 'i', &item_kinds[i], record->path,
               item_record_get_line (record, keys[i]), record->title);
    }
}

static void
add_map (GPtrArray *uses, const SolarusMapEntry *entry, const SolarusMap *map)
{
  const char *title = solarus_map_entry_get_title (entry);

  for (guint i = 0; i < map->entities->len; i++)
    {
      const SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, i);
      guint line = entity->position.line;
      g_autofree char *treasure = NULL;

      /* Translators: an item's id, and a map's name. */
      if (entity->flag != NULL && entity->item != NULL)
        treasure = g_strdup_printf (_ ("%s in %s"), entity->item, title);

      add_use (uses, entity->flag, 'b', &flag_kind, entry->path, line,
               treasure != NULL ? treasure : title);
      add_use (uses, entity->state, 'b', &state_kind, entry->path, line, title);
      add_use (uses, entity->condition, 'b', &condition_kind, entry->path, line, title);
    }
}

static void
add_script (GPtrArray *uses, const SolarusMentions *script)
{
  g_autofree char *name = g_filename_display_basename (script->path);

  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);

      /* An item's own variables come from its record. */
      if (solarus_mention_is_variable (mention) && mention->kind != SOLARUS_MENTION_SETTING)
        add_use (uses, mention->text, 'i',
                 mention->kind == SOLARUS_MENTION_READ ? &read_kind : &write_kind, script->path,
                 mention->position.line, name);
    }
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strverscmp (((const ItemUse *) a)->id, ((const ItemUse *) b)->id);
}

GPtrArray *
solarus_variables_list (SolarusProject *project, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) maps = NULL;
  g_autoptr (GPtrArray) scripts = NULL;
  const GPtrArray *records;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);

  maps = solarus_project_read_maps (project, job, error);
  if (maps == NULL)
    return NULL;
  scripts = solarus_mentions_read_all (project, NULL, job, error);
  if (scripts == NULL)
    return NULL;

  records = item_project_get_records (ITEM_PROJECT (project));
  for (guint i = 0; i < records->len; i++)
    add_item (uses, SOLARUS_PROJECT_GET_CLASS (project)->variable_keys, records->pdata[i]);
  for (guint i = 0; i < maps->len; i++)
    add_map (uses, &g_array_index (solarus_project_get_maps (project), SolarusMapEntry, i),
             maps->pdata[i]);
  for (guint i = 0; i < scripts->len; i++)
    add_script (uses, scripts->pdata[i]);

  g_ptr_array_sort_values (uses, compare_ids);

  return g_steal_pointer (&uses);
}
