/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-transfer"

#include "config.h"

#include "games/botw/shops/botw-transfer.h"

#include <glib/gi18n.h>

#include "games/botw/shops/botw-shops.h"
#include "games/botw/shops/botw-stock.h"

/* A row that has been taken out of its table. */
typedef struct
{
  const BotwTransfer *transfer;
  const char *table;
  guint index;
  BotwWare ware;
} TakenRow;

static void
take_rows (BotwStock *stock, const BotwTransfer *transfer, GArray *taken)
{
  const GArray *tables = botw_stock_get_tables (stock, transfer->before->dealer);

  for (guint i = 0; tables != NULL && i < tables->len; i++)
    {
      const BotwWareTable *table = &g_array_index (tables, BotwWareTable, i);

      for (guint j = table->wares->len; j-- > 0;)
        {
          TakenRow row = { transfer, table->name, j, g_array_index (table->wares, BotwWare, j) };

          /* A row without stock, such as one for cooking, has nothing to do with the entry. */
          if (row.ware.stock == 0 || !g_str_equal (row.ware.item, transfer->before->item))
            continue;

          g_array_append_val (taken, row);
          g_array_remove_index (table->wares, j);
        }
    }
}

static gboolean
check_item (BotwProject *project, const char *item, GError **error)
{
  g_autofree char *id = botw_resolve_goods (ITEM_PROJECT (project), item, error);

  if (id == NULL)
    return FALSE;

  return botw_shops_check_item_id (item, error);
}

/* A row that goes to another dealer joins the table of the same name, or else the first. */
static gboolean
put_row (BotwProject *project, BotwStock *stock, const TakenRow *row, GError **error)
{
  const BotwValue *after = row->transfer->after;
  const GArray *tables = botw_stock_get_tables (stock, after->dealer);
  BotwWare ware = row->ware;
  BotwWareTable *table;
  BotwWare *present;

  if (tables == NULL || tables->len == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s has no shop menu, so %s cannot be moved there"), after->dealer,
                   after->item);
      return FALSE;
    }
  if (!g_str_equal (after->item, ware.item) && !check_item (project, after->item, error))
    return FALSE;

  table = botw_wares_find_table (tables, row->table);
  if (table == NULL)
    table = &g_array_index (tables, BotwWareTable, 0);

  botw_ware_set_item (&ware, after->item,
                      botw_get_base_price (botw_project_get_catalog (project), after->dealer,
                                           table->name, after->item));

  present = botw_ware_table_find (table, after->item);
  if (present != NULL)
    present->stock = present->stock != 0 ? present->stock : ware.stock;
  else if (g_str_equal (after->dealer, row->transfer->before->dealer))
    botw_ware_table_insert (table, MIN (row->index, table->wares->len), ware, FALSE);
  else
    botw_ware_table_insert (table, table->wares->len, ware, TRUE);

  return TRUE;
}

gboolean
botw_transfer_rows (
  BotwProject *project, ItemEdit *edit, BotwBatch *batch, const GArray *transfers, GError **error)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (TakenRow));
  g_autoptr (BotwStock) stock = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && transfers != NULL, FALSE);

  if (transfers->len == 0)
    return TRUE;

  stock = botw_stock_new (project, edit, NULL, error);
  if (stock == NULL)
    return FALSE;

  for (guint i = 0; i < transfers->len; i++)
    take_rows (stock, &g_array_index (transfers, BotwTransfer, i), taken);

  /* In this order, each row that stays with its dealer comes back to its old place. */
  for (guint i = taken->len; i-- > 0;)
    if (!put_row (project, stock, &g_array_index (taken, TakenRow, i), error))
      return FALSE;

  return botw_stock_write (stock, batch, error);
}
