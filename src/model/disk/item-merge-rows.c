/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The third step of a merge: the rows of shops, by row and field. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "model/exchange/item-diff-rows.h"

/* One shop as they have it, and their ItemChanges to its rows. */
typedef struct
{
  ItemShop *shop;
  GPtrArray *changes;
} TheirShop;

static ItemRecord *
lookup_row (ItemShop *shop, const char *id)
{
  guint index;

  if (!item_shop_find_row (shop, id, &index))
    return NULL;

  return shop->rows->pdata[index];
}

/* Their changes of one @kind to the base's @row. The new array borrows them. */
static GPtrArray *
select_changes (const GPtrArray *changes, const ItemRecord *row, ItemChangeKind kind)
{
  GPtrArray *selection = g_ptr_array_new ();

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];

      if (change->before == row && change->kind == kind)
        g_ptr_array_add (selection, change);
    }

  return selection;
}

/* Their version of the base's @row, which may sell another item, or NULL if they have removed it.
 */
static ItemRecord *
find_their_row (const TheirShop *theirs, const ItemRecord *row)
{
  for (guint i = 0; i < theirs->changes->len; i++)
    {
      const ItemChange *change = theirs->changes->pdata[i];

      if (change->before == row)
        return change->after;
    }

  return lookup_row (theirs->shop, row->id);
}

static void
add_conflict (ItemMerge *self, ItemReplay *replay, ItemChange *change, const GPtrArray *shown)
{
  g_autofree char *details = shown != NULL ? item_conflict_describe_changes (shown) : NULL;
  g_autoptr (ItemConflict) conflict =
    item_conflict_new (ITEM_CONFLICT_VALUE, self->merged, change, details);

  /* Several changes to a row that they have removed are one question. */
  for (guint i = 0; i < replay->conflicts->len; i++)
    if (g_str_equal (ITEM_CONFLICT (replay->conflicts->pdata[i])->key, conflict->key))
      return;

  g_ptr_array_add (replay->conflicts, g_steal_pointer (&conflict));
}

/* Our @change, as a new change to their shop, which has @their_row in its place. */
static ItemChange *
carry_over (ItemMerge *self,
            const ItemChange *change,
            const TheirShop *theirs,
            ItemRecord *their_row,
            const ItemField *field)
{
  g_autoptr (ItemRecord) row = NULL;

  if (change->after != NULL)
    row =
      item_merge_copy_record (self, change->after, change->shop_after->fields, change->after->id);

  return item_change_new_for_row (theirs->shop, their_row, change->shop_after, row, field);
}

static void
merge_added_row (ItemMerge *self,
                 ItemReplay *replay,
                 const ItemChange *change,
                 const TheirShop *theirs)
{
  ItemRecord *their_row = lookup_row (theirs->shop, change->after->id);
  const GPtrArray *fields = change->shop_after->fields;

  if (their_row == NULL)
    {
      g_ptr_array_add (replay->on_theirs, carry_over (self, change, theirs, NULL, NULL));
      return;
    }

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (!(field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)) &&
          !item_record_agree_on (their_row, change->after, field))
        add_conflict (self, replay, carry_over (self, change, theirs, their_row, field), NULL);
    }
}

/* Whether they have moved the row too, and to another place than we have. */
static gboolean
is_moved_elsewhere (ItemChange *change, const TheirShop *theirs)
{
  g_autoptr (GPtrArray) moves = select_changes (theirs->changes, change->before, ITEM_CHANGE_MOVED);
  guint origin;
  guint our_place;
  guint their_place;

  if (moves->len == 0)
    return FALSE;

  item_change_get_row_numbers (change, &origin, &our_place);
  item_change_get_row_numbers (moves->pdata[0], &origin, &their_place);

  return our_place != their_place;
}

/* @ours has all our changes to the shop. */
static void
merge_row (ItemMerge *self,
           ItemReplay *replay,
           ItemChange *change,
           const GPtrArray *ours,
           const TheirShop *theirs)
{
  ItemRecord *their_row = find_their_row (theirs, change->before);
  g_autoptr (GPtrArray) shown = NULL;
  gboolean conflicts;

  if (their_row == NULL)
    {
      shown = select_changes (ours, change->before, ITEM_CHANGE_FIELD);
      if (change->kind == ITEM_CHANGE_FIELD)
        add_conflict (self, replay, carry_over (self, change, theirs, NULL, NULL), shown);
      return;
    }

  if (change->kind == ITEM_CHANGE_REMOVED)
    {
      shown = select_changes (theirs->changes, change->before, ITEM_CHANGE_FIELD);
      conflicts = shown->len > 0;
    }
  else if (change->kind == ITEM_CHANGE_MOVED)
    conflicts = is_moved_elsewhere (change, theirs);
  else if (item_record_agree_on (their_row, change->after, change->field))
    return;
  else
    conflicts = !item_record_agree_on (their_row, change->before, change->field);

  if (conflicts)
    add_conflict (self, replay, carry_over (self, change, theirs, their_row, change->field), shown);
  else
    g_ptr_array_add (replay->on_theirs,
                     carry_over (self, change, theirs, their_row, change->field));
}

/* From a shop's id to an array of the ItemChanges to its rows. */
static GHashTable *
diff_by_shop (ItemProject *before, ItemProject *after)
{
  GHashTable *by_shop =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);

  item_diff_add_rows (before, after, changes);
  for (guint i = 0; i < changes->len; i++)
    {
      char *id = item_change_get_shop (changes->pdata[i])->id;

      if (!g_hash_table_contains (by_shop, id))
        g_hash_table_insert (by_shop, id, g_ptr_array_new_with_free_func (g_object_unref));
      g_ptr_array_add (g_hash_table_lookup (by_shop, id), g_object_ref (changes->pdata[i]));
    }

  return by_shop;
}

void
item_merge_rows (ItemMerge *self)
{
  g_autoptr (GHashTable) our_changes = diff_by_shop (self->replayed, self->ours);
  g_autoptr (GHashTable) their_changes = NULL;
  g_autoptr (GPtrArray) replays = item_replays_new ();
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_auto (GStrv) ids = item_paths_sorted (our_changes);

  if (ids[0] == NULL)
    return;

  their_changes = diff_by_shop (self->replayed, self->merged);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      const GPtrArray *ours = g_hash_table_lookup (our_changes, ids[i]);
      TheirShop theirs = { item_project_find_shop (self->merged, ids[i], NULL),
                           g_hash_table_lookup (their_changes, ids[i]) };
      ItemReplay *replay;

      /* A shop that they have removed, or that cannot be read, is left to the merge by lines. */
      if (theirs.shop == NULL)
        continue;
      if (theirs.changes == NULL)
        theirs.changes = none;

      replay = item_replays_add (replays);
      for (guint j = 0; j < ours->len; j++)
        {
          ItemChange *change = ours->pdata[j];

          g_ptr_array_add (replay->on_base, g_object_ref (change));
          if (change->kind == ITEM_CHANGE_ADDED)
            merge_added_row (self, replay, change, &theirs);
          else
            merge_row (self, replay, change, ours, &theirs);
        }
    }

  item_merge_replay (self, replays);
}
