/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the steps of a shop edit before the game sees them. */

#include "config.h"

#include "model/core/item-edit-private.h"

#include "model/core/item-value.h"

#include <glib/gi18n.h>

/* Replaces another spelling of an item, such as "potion" or a display name, by its id. */
static gboolean
resolve_item (ItemProject *project, ItemAssignment *assignment, GError **error)
{
  g_autofree char *id = NULL;

  if (assignment->value == NULL || !g_variant_is_of_type (assignment->value, G_VARIANT_TYPE_STRING))
    return item_field_fail_type (assignment->field, error);

  id = item_project_resolve_goods (project, g_variant_get_string (assignment->value, NULL), error);
  if (id == NULL)
    return FALSE;

  item_value_unref (assignment->value);
  assignment->value = item_value_ref (g_variant_new_string (id));

  return TRUE;
}

/* @row is NULL for a row that is being added. */
static gboolean
check_values (
  ItemProject *project, ItemShop *shop, const ItemRecord *row, GArray *values, GError **error)
{
  for (guint i = 0; i < values->len; i++)
    {
      ItemAssignment *assignment = &g_array_index (values, ItemAssignment, i);

      assignment->field = item_shop_find_field (shop, assignment->field->key, error);
      if (assignment->field == NULL)
        return FALSE;
      if (row != NULL && !item_record_check_editable (row, assignment->field, error))
        return FALSE;
      if (g_str_equal (assignment->field->key, ITEM_SHOP_ITEM) &&
          !resolve_item (project, assignment, error))
        return FALSE;
      if (!item_project_validate (project, assignment->field, assignment->value, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
check_allowed (ItemShop *shop, ItemShopAction action, guint n_rows, GError **error)
{
  if (action == ITEM_SHOP_ADD && !(shop->flags & ITEM_SHOP_CAN_ADD))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("No row can be added to %s"),
                 shop->id);
  else if (action == ITEM_SHOP_ADD && shop->max_rows > 0 && n_rows >= shop->max_rows)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                 _ ("%s is full: the game shows at most %u items in it"), shop->id, shop->max_rows);
  else if (action == ITEM_SHOP_REMOVE && !(shop->flags & ITEM_SHOP_CAN_REMOVE))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("No row can be removed from %s"),
                 shop->id);
  else if (action == ITEM_SHOP_MOVE && !(shop->flags & ITEM_SHOP_CAN_MOVE))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("The rows of %s have no order"),
                 shop->id);
  else
    return TRUE;

  return FALSE;
}

/* @rows are the shop's rows after the earlier steps, with NULL for a new one. This applies the step
 * to @rows too. */
static gboolean
check_step (
  ItemProject *project, ItemShop *shop, GPtrArray *rows, ItemShopStep *step, GError **error)
{
  if (!check_allowed (shop, step->action, rows->len, error))
    return FALSE;

  if (step->action == ITEM_SHOP_ADD)
    {
      g_return_val_if_fail (item_assignments_find (step->values, ITEM_SHOP_ITEM) != NULL, FALSE);

      step->row = MIN (step->row, rows->len);
      g_ptr_array_insert (rows, step->row, NULL);
    }
  else if (step->row >= rows->len || (step->action == ITEM_SHOP_MOVE && step->to >= rows->len))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s has no row %u"), shop->id,
                   MAX (step->row, step->to) + 1);
      return FALSE;
    }

  if (!check_values (project, shop, rows->pdata[step->row], step->values, error))
    return FALSE;

  if (step->action == ITEM_SHOP_REMOVE)
    g_ptr_array_remove_index (rows, step->row);
  else if (step->action == ITEM_SHOP_MOVE)
    g_ptr_array_insert (rows, step->to, g_ptr_array_steal_index (rows, step->row));

  return TRUE;
}

gboolean
item_edit_change_shops (ItemEdit *self, GArray *steps, ItemJob *job, GError **error)
{
  g_autoptr (GHashTable) rows_by_shop =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  ItemProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (steps != NULL, FALSE);

  if (steps->len == 0)
    return TRUE;

  project = item_edit_require (self, ITEM_CAN_EDIT | ITEM_CAN_LIST_SHOPS, error);
  if (project == NULL || item_project_get_shops (project, job, error) == NULL)
    return FALSE;

  for (guint i = 0; i < steps->len; i++)
    {
      ItemShopStep *step = &g_array_index (steps, ItemShopStep, i);
      ItemShop *shop = item_project_find_shop (project, step->shop, error);
      GPtrArray *rows;

      if (shop == NULL)
        return FALSE;

      rows = g_hash_table_lookup (rows_by_shop, shop);
      if (rows == NULL)
        {
          rows = g_ptr_array_new ();
          g_ptr_array_extend (rows, shop->rows, NULL, NULL);
          g_hash_table_insert (rows_by_shop, shop, rows);
        }

      g_set_str (&step->shop, shop->id);
      if (!check_step (project, shop, rows, step, error))
        return FALSE;
    }

  return ITEM_PROJECT_GET_CLASS (project)->change_shops (
    project, self, &g_array_index (steps, ItemShopStep, 0), steps->len, job, error);
}
