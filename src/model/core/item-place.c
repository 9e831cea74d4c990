/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-place.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-scan.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>

static void
place_free (ItemPlace *place)
{
  g_free (place->id);
  g_free (place->alias);
  g_free (place->title);
  g_free (place->path);
  g_clear_object (&place->use);
  g_free (place);
}

ItemPlace *
item_places_add (GPtrArray *places, const char *id, const char *title, const char *path)
{
  ItemPlace *place;

  g_return_val_if_fail (places != NULL && id != NULL && title != NULL && path != NULL, NULL);

  place = g_new0 (ItemPlace, 1);
  place->id = g_utf8_make_valid (id, -1);
  place->title = g_utf8_make_valid (title, -1);
  place->path = g_strdup (path);
  g_ptr_array_add (places, place);

  return place;
}

static gboolean
place_has_name (const ItemPlace *place, const char *name)
{
  g_autofree char *line = NULL;

  if (g_ascii_strcasecmp (place->id, name) == 0 || g_ascii_strcasecmp (place->title, name) == 0)
    return TRUE;
  if (place->alias != NULL && g_ascii_strcasecmp (place->alias, name) == 0)
    return TRUE;
  if (place->use == NULL)
    return FALSE;

  line = g_strdup_printf ("%s:%u", place->use->path, place->use->line);

  return g_str_equal (line, name);
}

const ItemPlace *
item_places_find (const GPtrArray *places, const char *name, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autoptr (GString) matches = g_string_new (NULL);
  g_autofree char *message = NULL;
  const ItemPlace *found = NULL;
  guint n_found = 0;

  g_return_val_if_fail (places != NULL && name != NULL, NULL);

  for (guint i = 0; i < places->len; i++)
    {
      const ItemPlace *place = places->pdata[i];

      if (g_str_equal (place->id, name))
        return place;

      g_ptr_array_add (ids, place->id);
      if (place_has_name (place, name))
        {
          g_string_append_printf (matches, "\n• %s", place->id);
          found = place;
          n_found++;
        }
    }

  if (n_found == 1)
    return found;

  if (n_found > 1)
    {
      /* Translators: the second %s is a bulleted list. */
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("“%s” matches several places. Choose one of them:%s"), name, matches->str);
      return NULL;
    }

  message = g_strdup_printf (_ ("There is no place “%s” of this kind"), name);
  item_set_unknown_error (error, ITEM_ERROR_BAD_VALUE, message, name, ids);

  return NULL;
}

static gboolean
has_growing_shop (ItemProject *project)
{
  const GPtrArray *shops = item_project_get_shops (project, NULL, NULL);

  for (guint i = 0; shops != NULL && i < shops->len; i++)
    if (((ItemShop *) shops->pdata[i])->flags & ITEM_SHOP_CAN_ADD)
      return TRUE;

  return FALSE;
}

GPtrArray *
item_project_list_place_kinds (ItemProject *project)
{
  GPtrArray *kinds;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  kinds = g_ptr_array_new ();
  if (!item_project_can (project, ITEM_CAN_ADD_USES))
    return kinds;

  if (has_growing_shop (project))
    g_ptr_array_add (kinds, (ItemPlaceKind *) &item_shop_place_kind);
  for (const ItemPlaceKind *const *kind = ITEM_PROJECT_GET_CLASS (project)->place_kinds;
       *kind != NULL; kind++)
    g_ptr_array_add (kinds, (ItemPlaceKind *) *kind);

  return kinds;
}

const ItemPlaceKind *
item_project_find_place_kind (ItemProject *project, const char *key, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (GPtrArray) kinds = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (key != NULL, NULL);

  kinds = item_project_list_place_kinds (project);
  for (guint i = 0; i < kinds->len; i++)
    {
      const ItemPlaceKind *kind = kinds->pdata[i];

      if (g_str_equal (kind->key, key) ||
          (kind->use_kind != NULL && g_str_equal (kind->use_kind->key, key)))
        return kind;

      g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", kind->key);
    }

  if (keys->len == 0)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("This cannot be done in this kind of project"));
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("There is no kind of place “%s”. The kinds are: %s"), key, keys->str);

  return NULL;
}

static void
list_present_uses (const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < scan->uses->len; i++)
    {
      ItemUse *use = scan->uses->pdata[i];
      char *id;

      if (use->kind != kind->use_kind || use->swap == NULL)
        continue;

      if (use->place != NULL && !g_hash_table_contains (taken, use->place))
        id = g_strdup (use->place);
      else
        id = g_strdup_printf ("%s:%u", use->path, use->line);

      item_places_add (places, id, use->summary != NULL ? use->summary : id, use->path)->use =
        g_object_ref (use);
      g_hash_table_add (taken, id);
    }
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer keys)
{
  return g_strcmp0 (g_hash_table_lookup (keys, a), g_hash_table_lookup (keys, b));
}

GPtrArray *
item_project_list_places (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *places;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (kind != NULL, NULL);
  g_return_val_if_fail (ITEM_IS_SCAN (scan), NULL);

  places = g_ptr_array_new_with_free_func ((GDestroyNotify) place_free);
  if (kind->list_places != NULL)
    kind->list_places (project, kind, scan, places);
  else
    list_present_uses (kind, scan, places);

  /* These keys put “Slot 9” before “Slot 10”. */
  for (guint i = 0; i < places->len; i++)
    {
      ItemPlace *place = places->pdata[i];

      g_hash_table_insert (keys, place, g_utf8_collate_key_for_filename (place->title, -1));
    }
  g_ptr_array_sort_values_with_data (places, compare_places, keys);

  return places;
}

GArray *
item_project_list_use_options (ItemProject *project, const ItemUseRequest *request)
{
  const ItemUse *use;
  GArray *options;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (request != NULL && request->kind != NULL && request->place != NULL, NULL);

  options = item_options_new ();
  if (request->kind->list_options != NULL)
    {
      request->kind->list_options (project, request, options);
      return options;
    }

  use = request->place->use;
  for (guint i = 0; use != NULL && use->details != NULL && i < use->details->len; i++)
    {
      const ItemUseDetail *detail = &g_array_index (use->details, ItemUseDetail, i);

      if (detail->field != NULL)
        item_options_add (options, detail->field, detail->value, NULL);
    }

  return options;
}

static gboolean
swap_present_use (ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  ItemUse *use = request->place->use;

  for (guint i = 0; i < request->options->len; i++)
    {
      const ItemAssignment *answer = &g_array_index (request->options, ItemAssignment, i);

      if (!item_value_equal (answer->value, item_use_get_detail (use, answer->field->key)) &&
          !item_edit_set_use (edit, use, answer->field, answer->value, error))
        return FALSE;
    }

  return item_edit_set_use (edit, use, use->swap, g_variant_new_string (request->record->id),
                            error);
}

void
item_edit_note_replaced (ItemEdit *edit,
                         const ItemUseRequest *request,
                         const char *id,
                         TextPosition position)
{
  const ItemRecord *replaced;

  g_return_if_fail (ITEM_IS_EDIT (edit));
  g_return_if_fail (request != NULL && id != NULL);

  replaced = item_project_lookup (item_edit_get_base (edit), id);
  if (!g_str_equal (id, request->record->id))
    item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE,
                          request->place->path, position, _ ("%s takes the place of %s"),
                          request->record->title, replaced != NULL ? replaced->title : id);
}

gboolean
item_edit_add_use (ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  g_autoptr (GArray) options = NULL;
  g_autoptr (GArray) values = NULL;
  ItemUseRequest complete;
  ItemProject *project;
  const ItemUse *replaced;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (request != NULL && request->record != NULL, FALSE);

  project = item_edit_require (edit, ITEM_CAN_EDIT | ITEM_CAN_ADD_USES, error);
  if (project == NULL)
    return FALSE;

  options = item_project_list_use_options (project, request);
  values = item_options_complete (options, project, request->options, error);
  if (values == NULL)
    return FALSE;

  for (guint i = 0; i < values->len; i++)
    {
      const ItemAssignment *answer = &g_array_index (values, ItemAssignment, i);

      if (answer->value == NULL && !(answer->field->flags & ITEM_FIELD_NULLABLE))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s: a value is needed"),
                       answer->field->key);
          return FALSE;
        }
    }

  complete = *request;
  complete.options = values;
  replaced = request->place->use;
  if (replaced != NULL)
    item_edit_note_replaced (edit, request, replaced->id, (TextPosition){ replaced->line, 1 });

  if (request->kind->add != NULL)
    return request->kind->add (project, edit, &complete, error);

  return swap_present_use (edit, &complete, error);
}
