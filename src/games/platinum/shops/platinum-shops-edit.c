/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-shops-edit"

#include "config.h"

#include "games/platinum/shops/platinum-shops.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-frontier-private.h"
#include "games/platinum/shops/platinum-game-corner-private.h"

/* Steps change the shops' own arrays. What lies in other files is collected, and written once. */
typedef struct
{
  ItemProject *project;
  ItemEdit *edit;
  /* The PlatinumStocks before the first step. */
  GPtrArray *stocks;
  /* ItemAssignments of the items' own prices. */
  GArray *item_prices;
  /* id → price in BP */
  GHashTable *frontier_prices;
  gboolean frontier_changed;
} Batch;

static const PlatinumStock *
find_stock (const Batch *self, const char *name)
{
  for (guint i = 0; i < self->stocks->len; i++)
    {
      const PlatinumStock *stock = self->stocks->pdata[i];

      if (g_str_equal (stock->array->name, name))
        return stock;
    }

  g_return_val_if_reached (NULL);
}

/* The tier, or the price in coins, that @step puts beside the item in the shop's array, or -1. */
static gint64
get_step_number (const PlatinumStock *stock, const ItemShopStep *step)
{
  const char *key = stock->kind == PLATINUM_STOCK_COMMON ? PLATINUM_SHOP_TIER : ITEM_SHOP_PRICE;

  return item_assignments_get_integer (step->values, key, -1);
}

/* A new row is sold from the start, and a new prize costs what the one before it does. */
static gint64
get_default_number (const Batch *self, const PlatinumStock *stock, guint row)
{
  gint64 number = 1;

  if (stock->kind == PLATINUM_STOCK_GAME_CORNER && stock->rows->len > 0)
    number = platinum_stock_get_number (stock, MAX (row, 1) - 1,
                                        platinum_project_get_constants (self->project));

  return MAX (number, 1);
}

static gboolean
add_row (const Batch *self, const PlatinumStock *stock, const ItemShopStep *step, GError **error)
{
  const char *id = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);
  gint64 number = get_step_number (stock, step);

  if (platinum_stock_find (stock, id) >= 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s already sells %s"), step->shop,
                   id);
      return FALSE;
    }

  if (!platinum_stock_has_pairs (stock))
    return platinum_array_insert (stock->array, self->edit, step->row, id, error);

  if (number < 0)
    number = get_default_number (self, stock, step->row);

  return platinum_array_insert_pair (stock->array, self->edit, step->row, id, number, error);
}

static gboolean
set_row (const Batch *self, const PlatinumStock *stock, const ItemShopStep *step, GError **error)
{
  const char *id = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);
  gint64 number = get_step_number (stock, step);

  if (platinum_stock_has_pairs (stock) && (id != NULL || number >= 0))
    return platinum_array_set_pair (stock->array, self->edit, step->row, id, number, error);
  if (id != NULL)
    return platinum_source_replace (
      stock->array->file, platinum_stock_get_row (stock, step->row)->item, id, self->edit, error);

  return TRUE;
}

static gboolean
remove_row (const Batch *self, const PlatinumStock *stock, const ItemShopStep *step, GError **error)
{
  /* An empty array does not compile. The Frontier's prizeList, which repeats both counters for
   * scripts, also marks the first row of each. */
  if (stock->rows->len == 1 && stock->kind != PLATINUM_STOCK_MART)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("%s needs at least one item. Add another first."), step->shop);
      return FALSE;
    }

  return platinum_array_remove (stock->array, self->edit, step->row, error);
}

/* An item that takes another's place at the Frontier takes its price too, unless it has one. */
static void
inherit_frontier_price (Batch *self, const char *old_id, const char *id)
{
  g_autoptr (PlatinumStock) prices = platinum_frontier_load_prices (self->project);
  PlatinumConstants *constants = platinum_project_get_constants (self->project);
  gint64 price = platinum_frontier_get_price (prices, old_id, constants);

  if (price >= 0 && platinum_frontier_get_price (prices, id, constants) < 0)
    g_hash_table_insert (self->frontier_prices, g_strdup (id), GUINT_TO_POINTER (price));
}

/* Keeps a price that is not in the shop's own array for the end of the batch. */
static gboolean
collect_price (Batch *self, const PlatinumStock *stock, const ItemShopStep *step, GError **error)
{
  const ItemAssignment *price = item_assignments_find (step->values, ITEM_SHOP_PRICE);
  const char *id = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);
  ItemAssignment assignment = { NULL };

  if (stock->kind == PLATINUM_STOCK_FRONTIER && step->action == ITEM_SHOP_SET && id != NULL)
    inherit_frontier_price (self, platinum_stock_get_row (stock, step->row)->id, id);

  if (price == NULL || stock->kind == PLATINUM_STOCK_GAME_CORNER)
    return TRUE;
  if (id == NULL)
    id = platinum_stock_get_row (stock, step->row)->id;

  if (stock->kind == PLATINUM_STOCK_FRONTIER)
    {
      g_hash_table_insert (self->frontier_prices, g_strdup (id),
                           GUINT_TO_POINTER (g_variant_get_int64 (price->value)));
      return TRUE;
    }

  assignment.record = item_project_find (self->project, id, error);
  if (assignment.record == NULL)
    return FALSE;

  assignment.field = item_project_lookup_field (self->project, "price");
  assignment.value = g_variant_ref (price->value);
  g_array_append_val (self->item_prices, assignment);
  return TRUE;
}

static gboolean
apply_step (Batch *self, const ItemShopStep *step, GError **error)
{
  g_autoptr (PlatinumStock) stock =
    platinum_stock_reload (find_stock (self, step->shop), self->edit, error);
  const char *id = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);

  if (stock == NULL)
    return FALSE;
  if (g_strcmp0 (id, "ITEM_NONE") == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("%s is not an item that a player can own"), id);
      return FALSE;
    }
  if (!collect_price (self, stock, step, error))
    return FALSE;

  self->frontier_changed |= stock->kind == PLATINUM_STOCK_FRONTIER;
  switch (step->action)
    {
    case ITEM_SHOP_ADD:
      return add_row (self, stock, step, error);
    case ITEM_SHOP_SET:
      return set_row (self, stock, step, error);
    case ITEM_SHOP_MOVE:
      return platinum_array_move (stock->array, self->edit, step->row, step->to, error);
    case ITEM_SHOP_REMOVE:
      return remove_row (self, stock, step, error);
    default:
      g_return_val_if_reached (FALSE);
    }
}

/* A script has the number of the Game Corner's prizes, which must follow the array. */
static gboolean
recount_prizes (const Batch *self, const PlatinumStock *before, GError **error)
{
  g_autoptr (PlatinumStock) prizes = platinum_stock_reload (before, self->edit, error);

  if (prizes == NULL)
    return FALSE;
  if (prizes->rows->len == before->rows->len)
    return TRUE;

  return platinum_game_corner_write_count (self->project, self->edit, prizes, error);
}

gboolean
platinum_change_shops (ItemProject *project,
                       ItemEdit *edit,
                       const ItemShopStep *steps,
                       gsize n_steps,
                       ItemJob *job,
                       GError **error)
{
  g_autoptr (GPtrArray) stocks = platinum_stocks_load (project, NULL);
  g_autoptr (GArray) item_prices = item_assignments_new ();
  g_autoptr (GHashTable) frontier_prices =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Batch batch = { project, edit, stocks, item_prices, frontier_prices, FALSE };

  for (gsize i = 0; i < n_steps; i++)
    if (!apply_step (&batch, &steps[i], error))
      return FALSE;

  for (guint i = 0; i < stocks->len; i++)
    {
      const PlatinumStock *stock = stocks->pdata[i];

      if (stock->kind == PLATINUM_STOCK_GAME_CORNER && !recount_prizes (&batch, stock, error))
        return FALSE;
    }

  if (batch.frontier_changed && !platinum_frontier_follow (project, edit, frontier_prices, error))
    return FALSE;

  if (item_prices->len == 0)
    return TRUE;

  return item_edit_assign (edit, item_prices, error);
}
