/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-storage"

#include "config.h"

#include "games/platinum/items/platinum-storage.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-list.h"

void
platinum_set_layout_error (GError **error, const char *found)
{
  /* Translators: %s is a sentence on what was found. */
  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    _ (
      "The layout of this pokeplatinum checkout is not supported. %s Itemsmith opens checkouts that have generated/items.txt, as all do since January 2025, with items in res/items/data/*.json or in res/items/pl_item_data.csv."),
    found);
}

gboolean
platinum_edit_set (
  ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (id != NULL && field < PLATINUM_N_FIELDS, FALSE);

  return platinum_project_get_storage (item_edit_get_base (edit))
    ->set_field (edit, id, field, value, error);
}

/* The id in @slot of @items, if @other does not have it. */
static const char *
get_id_unless_shared (const PlatinumFamily *items, guint slot, const PlatinumFamily *other)
{
  if (slot >= platinum_count_slots (items) ||
      platinum_family_lookup (other, items->members[slot].name) != NULL)
    return NULL;

  return items->members[slot].name;
}

static GArray *
compare_lists (const PlatinumFamily *old_list, const PlatinumFamily *new_list, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (PlatinumSlotChange));
  guint n_old = platinum_count_slots (old_list);
  guint n_new = platinum_count_slots (new_list);
  guint old_slot = 0;
  guint new_slot = 0;

  while (old_slot < n_old || new_slot < n_new)
    {
      PlatinumSlotChange change = { get_id_unless_shared (old_list, old_slot, new_list),
                                    get_id_unless_shared (new_list, new_slot, old_list), old_slot,
                                    new_slot };

      if (change.old_id != NULL || change.new_id != NULL)
        {
          g_array_append_val (changes, change);
          old_slot += change.old_id != NULL;
          new_slot += change.new_id != NULL;
        }
      else if (old_slot < n_old && new_slot < n_new &&
               g_strcmp0 (old_list->members[old_slot].name, new_list->members[new_slot].name) == 0)
        {
          old_slot++;
          new_slot++;
        }
      else
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                       _ ("Itemsmith cannot change the order of the items in %s"), new_list->path);
          return NULL;
        }
    }

  return g_steal_pointer (&changes);
}

gboolean
platinum_storage_follow_list (ItemProject *before,
                              ItemEdit *edit,
                              const ItemRecord *like,
                              GError **error)
{
  g_autoptr (GArray) changes = NULL;
  ItemProject *after;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (before), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  after = item_edit_get_project (edit, error);
  if (after == NULL)
    return FALSE;

  changes = compare_lists (platinum_list_get (before), platinum_list_get (after), error);
  if (changes == NULL)
    return FALSE;

  return platinum_project_get_storage (before)->change_slots (before, edit, changes, like, error);
}

gboolean
platinum_storage_rename (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  return platinum_project_get_storage (project)->rename (project, edit, old_id, new_id, error);
}

guint
platinum_storage_get_data_id (ItemProject *project, guint slot)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), 0);
  g_return_val_if_fail (slot < platinum_count_slots (platinum_list_get (project)), 0);

  return platinum_project_get_storage (project)->get_data_id (project, slot);
}

void
platinum_storage_check (ItemProject *project, GPtrArray *diagnostics)
{
  g_return_if_fail (PLATINUM_IS_PROJECT (project));

  platinum_project_get_storage (project)->check (project, diagnostics);
}
