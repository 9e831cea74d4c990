/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-diff-rows.h"

#define NO_ROW G_MAXUINT

static ItemRecord *
get_row (ItemShop *shop, guint index)
{
  return g_ptr_array_index (shop->rows, index);
}

static gboolean
has_row (ItemShop *shop, const ItemRecord *row)
{
  guint index;

  return shop != NULL && item_shop_find_row (shop, row->id, &index);
}

/* The index in @before of the row that is at @index in @after, or NO_ROW if it is new. A new row at
 * the index of a removed one counts as that row with another item. */
static guint
find_origin (ItemShop *before, ItemShop *after, guint index)
{
  guint origin;

  if (before == NULL)
    return NO_ROW;
  if (item_shop_find_row (before, get_row (after, index)->id, &origin))
    return origin;
  if (index < before->rows->len && !has_row (after, get_row (before, index)))
    return index;

  return NO_ROW;
}

/* Marks as many rows as possible that are still in their old order (a longest increasing
 * subsequence). The others count as moved. */
static gboolean *
find_unmoved (const guint *origins, guint n_rows)
{
  gboolean *unmoved = g_new0 (gboolean, n_rows);
  /* ends[n] is the row with the lowest origin that ends an ascending run of n + 1 rows.
   * previous[row] is the row before it in its run. */
  g_autofree guint *ends = g_new (guint, n_rows);
  g_autofree guint *previous = g_new (guint, n_rows);
  guint longest = 0;

  for (guint row = 0; row < n_rows; row++)
    {
      guint length = longest;

      if (origins[row] == NO_ROW)
        continue;

      while (length > 0 && origins[ends[length - 1]] > origins[row])
        length--;
      previous[row] = length > 0 ? ends[length - 1] : NO_ROW;
      ends[length] = row;
      longest = MAX (longest, length + 1);
    }

  if (longest == 0)
    return unmoved;

  for (guint row = ends[longest - 1]; row != NO_ROW; row = previous[row])
    unmoved[row] = TRUE;

  return unmoved;
}

static void
diff_fields (
  ItemShop *before, ItemRecord *old_row, ItemShop *after, ItemRecord *row, GPtrArray *changes)
{
  for (guint i = 0; i < after->fields->len; i++)
    {
      const ItemField *field = after->fields->pdata[i];

      if (!(field->flags & ITEM_FIELD_DERIVED) && !item_record_agree_on (old_row, row, field))
        g_ptr_array_add (changes, item_change_new_for_row (before, old_row, after, row, field));
    }
}

/* Either shop may be NULL. */
static void
diff_shops (ItemShop *before, ItemShop *after, GPtrArray *changes)
{
  guint n_before = before != NULL ? before->rows->len : 0;
  guint n_after = after != NULL ? after->rows->len : 0;
  g_autofree guint *origins = g_new (guint, n_after);
  g_autofree gboolean *is_kept = g_new0 (gboolean, n_before);
  g_autofree gboolean *unmoved = NULL;

  for (guint i = 0; i < n_after; i++)
    {
      origins[i] = find_origin (before, after, i);
      if (origins[i] < n_before)
        is_kept[origins[i]] = TRUE;
    }
  unmoved = find_unmoved (origins, n_after);

  for (guint i = 0; i < n_before; i++)
    if (!is_kept[i])
      g_ptr_array_add (changes,
                       item_change_new_for_row (before, get_row (before, i), after, NULL, NULL));

  for (guint i = 0; i < n_after; i++)
    {
      ItemRecord *row = get_row (after, i);
      ItemRecord *old_row = origins[i] < n_before ? get_row (before, origins[i]) : NULL;

      /* The row has been added, or moved. */
      if (old_row == NULL || (!unmoved[i] && (after->flags & ITEM_SHOP_CAN_MOVE)))
        g_ptr_array_add (changes, item_change_new_for_row (before, old_row, after, row, NULL));
      if (old_row != NULL)
        diff_fields (before, old_row, after, row, changes);
    }
}

void
item_diff_add_rows (ItemProject *before, ItemProject *after, GPtrArray *changes)
{
  g_autoptr (GHashTable) unmatched = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *old_shops;
  const GPtrArray *shops;

  g_return_if_fail (ITEM_IS_PROJECT (before));
  g_return_if_fail (ITEM_IS_PROJECT (after));

  if (!item_project_can (before, ITEM_CAN_LIST_SHOPS) ||
      !item_project_can (after, ITEM_CAN_LIST_SHOPS))
    return;

  old_shops = item_project_get_shops (before, NULL, NULL);
  shops = item_project_get_shops (after, NULL, NULL);
  if (old_shops == NULL || shops == NULL)
    return;

  for (guint i = 0; i < old_shops->len; i++)
    g_hash_table_insert (unmatched, ITEM_SHOP (old_shops->pdata[i])->id, old_shops->pdata[i]);

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = shops->pdata[i];
      ItemShop *old_shop = g_hash_table_lookup (unmatched, shop->id);

      g_hash_table_remove (unmatched, shop->id);
      /* Snapshots share a shop that has not changed. */
      if (old_shop != shop)
        diff_shops (old_shop, shop, changes);
    }

  for (guint i = 0; i < old_shops->len; i++)
    if (g_hash_table_contains (unmatched, ITEM_SHOP (old_shops->pdata[i])->id))
      diff_shops (old_shops->pdata[i], NULL, changes);
}

/* In the functions below, @ids are the ids of a shop's rows after the steps so far. */

static gboolean
find_id (GPtrArray *ids, const ItemRecord *row, guint *index)
{
  return row != NULL && g_ptr_array_find_with_equal_func (ids, row->id, g_str_equal, index);
}

/* Where the change's row belongs: after the nearest of its preceding rows that is still there. */
static guint
find_place (GPtrArray *ids, const ItemChange *change)
{
  guint wanted = 0;
  guint place;

  item_shop_find_row (change->shop_after, change->after->id, &wanted);
  while (wanted-- > 0)
    if (find_id (ids, get_row (change->shop_after, wanted), &place))
      return place + 1;

  return 0;
}

/* Gives @step the values in which the change's row differs from @present, which may be NULL. */
static void
copy_values (const ItemChange *change, const ItemRecord *present, ItemShopStep *step)
{
  for (guint i = 0; i < change->shop_after->fields->len; i++)
    {
      const ItemField *field = change->shop_after->fields->pdata[i];
      GVariant *value = item_record_get (change->after, field);

      if (field->flags & (ITEM_FIELD_DERIVED | ITEM_FIELD_READ_ONLY))
        continue;
      if (value != NULL &&
          (present == NULL || !item_record_agree_on (present, change->after, field)))
        item_assignments_set (step->values, field, value);
    }
}

/* Adds the change's row. If the game has added it already, along with an item, this only sets the
 * values that differ. */
static void
add_row (ItemShop *shop, GPtrArray *ids, const ItemChange *change, GArray *steps)
{
  guint index;
  guint origin;

  if (find_id (ids, change->after, &index) && item_shop_find_row (shop, change->after->id, &origin))
    {
      ItemShopStep *step = item_shop_steps_add (steps, ITEM_SHOP_SET, shop->id, index);

      copy_values (change, get_row (shop, origin), step);
      if (step->values->len == 0)
        g_array_set_size (steps, steps->len - 1);
      return;
    }

  index = (shop->flags & ITEM_SHOP_CAN_MOVE) ? find_place (ids, change) : ids->len;
  copy_values (change, NULL, item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, index));
  g_ptr_array_insert (ids, index, change->after->id);
}

/* Appends the steps that apply @change to @shop, and updates @ids. */
static gboolean
add_steps (ItemShop *shop, GPtrArray *ids, const ItemChange *change, GArray *steps, GError **error)
{
  ItemShopStep *step;
  guint index;

  if (change->kind == ITEM_CHANGE_ADDED)
    {
      add_row (shop, ids, change, steps);
      return TRUE;
    }

  if (!find_id (ids, change->before, &index) && !find_id (ids, change->after, &index))
    {
      if (change->kind == ITEM_CHANGE_REMOVED)
        return TRUE;

      item_shop_set_not_sold_error (shop, change->before->id, error);
      return FALSE;
    }

  if (change->kind == ITEM_CHANGE_REMOVED)
    {
      item_shop_steps_add (steps, ITEM_SHOP_REMOVE, shop->id, index);
      g_ptr_array_remove_index (ids, index);
    }
  else if (change->kind == ITEM_CHANGE_MOVED)
    {
      g_ptr_array_remove_index (ids, index);
      step = item_shop_steps_add (steps, ITEM_SHOP_MOVE, shop->id, index);
      step->to = find_place (ids, change);
      g_ptr_array_insert (ids, step->to, change->after->id);
    }
  else
    {
      step = item_shop_steps_add (steps, ITEM_SHOP_SET, shop->id, index);
      item_assignments_set (step->values, change->field,
                            item_record_get (change->after, change->field));
      ids->pdata[index] = change->after->id;
    }

  return TRUE;
}

gboolean
item_edit_apply_row_changes (ItemEdit *edit, const GPtrArray *changes, GError **error)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (GHashTable) ids_by_shop =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      ItemProject *project;
      ItemShop *shop;
      GPtrArray *ids;

      if (item_change_get_shop (change) == NULL)
        continue;

      project = item_edit_get_project (edit, error);
      if (project == NULL)
        return FALSE;

      shop = item_project_find_shop (project, item_change_get_shop (change)->id, error);
      if (shop == NULL)
        return FALSE;

      ids = g_hash_table_lookup (ids_by_shop, shop);
      if (ids == NULL)
        {
          ids = g_ptr_array_new ();
          for (guint row = 0; row < shop->rows->len; row++)
            g_ptr_array_add (ids, get_row (shop, row)->id);
          g_hash_table_insert (ids_by_shop, shop, ids);
        }

      if (!add_steps (shop, ids, change, steps, error))
        return FALSE;
    }

  return item_edit_change_shops (edit, steps, NULL, error);
}
