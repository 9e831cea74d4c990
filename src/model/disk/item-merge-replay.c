/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes our changes again on both sides of a merge. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "model/core/item-edit-private.h"
#include "model/disk/item-renames.h"
#include "model/exchange/item-diff.h"

static void
replay_free (ItemReplay *replay)
{
  g_ptr_array_unref (replay->on_base);
  g_ptr_array_unref (replay->on_theirs);
  g_ptr_array_unref (replay->conflicts);
  g_free (replay);
}

GPtrArray *
item_replays_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) replay_free);
}

ItemReplay *
item_replays_add (GPtrArray *replays)
{
  ItemReplay *replay = g_new (ItemReplay, 1);

  replay->on_base = g_ptr_array_new_with_free_func (g_object_unref);
  replay->on_theirs = g_ptr_array_new_with_free_func (g_object_unref);
  replay->conflicts = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (replays, replay);

  return replay;
}

/* A new edit that has made the @changes and loaded its project, or NULL if @project refuses them.
 */
static ItemEdit *
try_changes (ItemProject *project, const GPtrArray *changes)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);

  if (!item_edit_apply_changes (edit, changes, NULL) || item_edit_get_project (edit, NULL) == NULL)
    return NULL;

  return g_steal_pointer (&edit);
}

/* Carries out all of the @replays, or none. */
static gboolean
try_replays (ItemMerge *self, ItemReplay *const *replays, guint n_replays)
{
  g_autoptr (GPtrArray) on_base = g_ptr_array_new ();
  g_autoptr (GPtrArray) on_theirs = g_ptr_array_new ();
  g_autoptr (GPtrArray) if_ours_wins = g_ptr_array_new ();
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new ();
  g_autoptr (ItemEdit) base_edit = NULL;
  g_autoptr (ItemEdit) their_edit = NULL;
  g_autoptr (ItemEdit) trial = NULL;

  for (guint i = 0; i < n_replays; i++)
    {
      g_ptr_array_extend (on_base, replays[i]->on_base, NULL, NULL);
      g_ptr_array_extend (on_theirs, replays[i]->on_theirs, NULL, NULL);
      g_ptr_array_extend (conflicts, replays[i]->conflicts, NULL, NULL);
    }

  for (guint i = 0; i < conflicts->len; i++)
    {
      const ItemConflict *conflict = conflicts->pdata[i];

      if (conflict->kind == ITEM_CONFLICT_VALUE)
        g_ptr_array_add (if_ours_wins, conflict->change);
    }

  /* The user is not offered a value that their side would refuse. */
  trial = try_changes (self->merged, if_ours_wins);
  base_edit = try_changes (self->replayed, on_base);
  their_edit = try_changes (self->merged, on_theirs);
  if (trial == NULL || base_edit == NULL || their_edit == NULL)
    return FALSE;

  g_set_object (&self->replayed, item_edit_get_project (base_edit, NULL));
  g_set_object (&self->merged, item_edit_get_project (their_edit, NULL));
  item_renames_extend (self->merged_new_ids, item_edit_get_new_ids (their_edit));
  for (guint i = 0; i < conflicts->len; i++)
    g_ptr_array_add (self->conflicts, g_object_ref (conflicts->pdata[i]));

  return TRUE;
}

/* Replays a range, and bisects it if that fails. This finds the few replays that fail without
 * loading the project once for each of the others. */
static void
replay_range (ItemMerge *self, ItemReplay *const *replays, guint n_replays)
{
  if (try_replays (self, replays, n_replays))
    return;

  if (n_replays > 1)
    {
      replay_range (self, replays, n_replays / 2);
      replay_range (self, replays + n_replays / 2, n_replays - n_replays / 2);
      return;
    }

  for (guint i = 0; i < replays[0]->on_base->len; i++)
    if (item_change_get_shop (replays[0]->on_base->pdata[i]) == NULL)
      g_ptr_array_add (self->left_over, g_object_ref (replays[0]->on_base->pdata[i]));
}

void
item_merge_replay (ItemMerge *self, const GPtrArray *replays)
{
  if (replays->len > 0)
    replay_range (self, (ItemReplay *const *) replays->pdata, replays->len);
}

const char *
item_merge_get_their_id (ItemMerge *self, const char *id)
{
  const char *their_id = g_hash_table_lookup (self->their_ids, id);

  return their_id != NULL ? their_id : id;
}

static gboolean
names_item (const ItemField *field, GVariant *value)
{
  return ((field->flags & ITEM_FIELD_NAMES_ITEM) || g_str_equal (field->key, ITEM_SHOP_ITEM)) &&
         g_variant_is_of_type (value, G_VARIANT_TYPE_STRING);
}

ItemRecord *
item_merge_copy_record (ItemMerge *self,
                        const ItemRecord *record,
                        const GPtrArray *fields,
                        const char *id)
{
  ItemRecord *copy = item_record_new (id, record->path);

  copy->title = g_strdup (record->title);
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      GVariant *value = item_record_get_stored (record, field->key);
      const char *mistyped = item_record_get_mistyped (record, field);
      const char *lock = item_record_get_lock (record, field->key);

      if (value != NULL && names_item (field, value))
        value =
          g_variant_new_string (item_merge_get_their_id (self, g_variant_get_string (value, NULL)));

      if (value != NULL || item_record_get (record, field) == NULL)
        item_record_set (copy, field, value, 0);
      if (mistyped != NULL)
        item_record_set_mistyped (copy, field, mistyped, 0);
      if (lock != NULL)
        item_record_lock (copy, field, lock, 0);
    }

  return copy;
}
