/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-frontier"

#include "config.h"

#include "games/platinum/shops/platinum-frontier-private.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"

/* prizeList has the left counter, and from this index on the right one. */
#define SECOND_PART_START "FRONTIER_MART_TMS_START_ID"

static PlatinumStock *
load_pairs (ItemProject *project, const char *name, const char *usual_path)
{
  PlatinumArray *array = platinum_array_find (project, name, usual_path);

  if (array == NULL)
    return NULL;

  return platinum_stock_new (PLATINUM_STOCK_PRICES, array,
                             platinum_project_get_constants (project));
}

PlatinumStock *
platinum_frontier_load_prices (ItemProject *project)
{
  return load_pairs (project, "itemToBpPrice", PLATINUM_SHOP_MENU_PATH);
}

PlatinumStock *
platinum_frontier_load_prize_list (ItemProject *project)
{
  return load_pairs (project, "prizeList", "src/unk_020494DC.c");
}

gint64
platinum_frontier_get_price (const PlatinumStock *prices,
                             const char *id,
                             PlatinumConstants *constants)
{
  int index = prices != NULL ? platinum_stock_find (prices, id) : -1;

  return index >= 0 ? platinum_stock_get_number (prices, index, constants) : -1;
}

/* The counters and their prices, as one snapshot has them. */
typedef struct
{
  PlatinumConstants *constants;
  GPtrArray *counters;
  PlatinumStock *prices;
} Frontier;

static void
frontier_init (Frontier *self, ItemProject *project)
{
  self->constants = platinum_project_get_constants (project);
  self->prices = platinum_frontier_load_prices (project);
  self->counters = platinum_stocks_load (project, NULL);

  for (guint i = self->counters->len; i-- > 0;)
    if (((const PlatinumStock *) self->counters->pdata[i])->kind != PLATINUM_STOCK_FRONTIER)
      g_ptr_array_remove_index (self->counters, i);
}

static void
frontier_clear (Frontier *self)
{
  g_clear_pointer (&self->counters, g_ptr_array_unref);
  g_clear_pointer (&self->prices, platinum_stock_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Frontier, frontier_clear)

static gboolean
frontier_init_from_edit (Frontier *self, ItemEdit *edit, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);

  if (project == NULL)
    return FALSE;

  frontier_init (self, project);
  return TRUE;
}

static gboolean
frontier_sells (const Frontier *self, const char *id)
{
  for (guint i = 0; i < self->counters->len; i++)
    if (platinum_stock_find (self->counters->pdata[i], id) >= 0)
      return TRUE;

  return FALSE;
}

/* A new row of the table goes after that of the item before it at the counter. Without a given
 * price it also costs the same as that item, since an item with no price would be free. */
static gboolean
write_price (const Frontier *now,
             ItemEdit *edit,
             const PlatinumStock *counter,
             guint row,
             gint64 price,
             GError **error)
{
  g_autoptr (PlatinumStock) table = platinum_stock_reload (now->prices, edit, error);
  const char *id = platinum_stock_get_row (counter, row)->id;
  int index;

  if (table == NULL)
    return FALSE;

  index = platinum_stock_find (table, id);
  if (index >= 0)
    return platinum_array_set_pair (table->array, edit, index, NULL, price, error);

  if (counter->rows->len > 1)
    index =
      platinum_stock_find (table, platinum_stock_get_row (counter, row > 0 ? row - 1 : 1)->id);
  if (price < 0 && index >= 0)
    price = platinum_stock_get_number (table, index, now->constants);

  index = index >= 0 ? index + (row > 0) : (int) table->rows->len;
  return platinum_array_insert_pair (table->array, edit, index, id, price >= 0 ? price : 1, error);
}

static gboolean
write_prices (
  const Frontier *before, const Frontier *now, ItemEdit *edit, GHashTable *prices, GError **error)
{
  for (guint i = 0; i < now->counters->len; i++)
    {
      const PlatinumStock *counter = now->counters->pdata[i];

      for (guint row = 0; row < counter->rows->len; row++)
        {
          const char *id = platinum_stock_get_row (counter, row)->id;
          gint64 price = -1;

          if (g_hash_table_contains (prices, id))
            price = GPOINTER_TO_UINT (g_hash_table_lookup (prices, id));
          else if (frontier_sells (before, id))
            continue;

          if (!write_price (now, edit, counter, row, price, error))
            return FALSE;
        }
    }

  return TRUE;
}

static gboolean
remove_unsold_prices (const Frontier *before, const Frontier *now, ItemEdit *edit, GError **error)
{
  for (guint i = 0; i < before->prices->rows->len; i++)
    {
      const char *id = platinum_stock_get_row (before->prices, i)->id;
      g_autoptr (PlatinumStock) table = NULL;

      if (!frontier_sells (before, id) || frontier_sells (now, id))
        continue;

      table = platinum_stock_reload (now->prices, edit, error);
      if (table == NULL)
        return FALSE;
      if (!platinum_array_remove (table->array, edit, platinum_stock_find (table, id), error))
        return FALSE;
    }

  return TRUE;
}

/* The table of counters has the right one first, and prizeList the left one. */
static const PlatinumStock *
get_part (const Frontier *self, guint part)
{
  return self->counters->pdata[1 - part];
}

/* The number in the #define, or NULL. */
static const CToken *
find_second_part_start (const PlatinumSource *file)
{
  const CSymbol *macro = c_source_lookup (file->source, SECOND_PART_START);

  if (macro == NULL || macro->body.count != 1 || macro->body.tokens->kind != C_TOKEN_NUMBER)
    return NULL;

  return macro->body.tokens;
}

static gboolean
repeats_counters (const PlatinumStock *list, const Frontier *frontier)
{
  const CToken *start = find_second_part_start (list->array->file);
  guint index = 0;

  if (start == NULL || frontier->counters->len != 2 ||
      platinum_token_get_number (start) != get_part (frontier, 0)->rows->len)
    return FALSE;

  for (guint part = 0; part < 2; part++)
    for (guint row = 0; row < get_part (frontier, part)->rows->len; row++, index++)
      if (index >= list->rows->len ||
          !g_str_equal (platinum_stock_get_row (list, index)->id,
                        platinum_stock_get_row (get_part (frontier, part), row)->id))
        return FALSE;

  return index == list->rows->len;
}

/* Makes the part of the list that begins at @start and has @length rows say what @counter does.
 * Rows come and go at the part's end, so that its first row keeps its "[START_ID] =". */
static gboolean
write_part (const PlatinumStock *list,
            const Frontier *now,
            const PlatinumStock *counter,
            guint start,
            guint length,
            ItemEdit *edit,
            GError **error)
{
  for (guint row = 0; row < MAX (length, counter->rows->len); row++)
    {
      g_autoptr (PlatinumStock) table = platinum_stock_reload (list, edit, error);
      const char *id = row < counter->rows->len ? platinum_stock_get_row (counter, row)->id : NULL;
      gint64 price = id != NULL ? platinum_frontier_get_price (now->prices, id, now->constants) : 0;
      gboolean written;

      if (table == NULL)
        return FALSE;

      if (id == NULL)
        written = platinum_array_remove (table->array, edit, start + counter->rows->len, error);
      else if (row >= length)
        written =
          platinum_array_insert_pair (table->array, edit, start + row, id, MAX (price, 0), error);
      else
        written = platinum_array_set_pair (table->array, edit, start + row, id, price, error);

      if (!written)
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_second_part_start (const char *path, guint start, ItemEdit *edit, GError **error)
{
  g_autoptr (PlatinumSource) file = platinum_source_edit (edit, path, error);
  g_autofree char *text = NULL;
  const CToken *number;

  if (file == NULL)
    return FALSE;

  number = find_second_part_start (file);
  text = platinum_cell_format_like (number, start);
  return platinum_source_replace (file, (CTokens){ number, 1 }, text, edit, error);
}

static gboolean
write_prize_list (const PlatinumStock *list, const Frontier *before, ItemEdit *edit, GError **error)
{
  g_auto (Frontier) now = { 0 };
  guint start = 0;

  /* Leave prizeList alone unless it repeats the counters, since a hack may use it for another
   * shop. */
  if (!repeats_counters (list, before))
    {
      platinum_source_report (
        list->array->file, list->array->declaration, item_edit_get_notes (edit), NULL,
        ITEM_SEVERITY_NOTE,
        _ ("%s already differed from the Battle Frontier’s counters, so it was left as it is"),
        list->array->name);
      return TRUE;
    }

  if (!frontier_init_from_edit (&now, edit, error))
    return FALSE;

  for (guint part = 0; part < 2; part++)
    {
      if (!write_part (list, &now, get_part (&now, part), start, get_part (before, part)->rows->len,
                       edit, error))
        return FALSE;
      start = get_part (&now, 0)->rows->len;
    }

  return write_second_part_start (list->array->file->path, start, edit, error);
}

gboolean
platinum_frontier_follow (ItemProject *before, ItemEdit *edit, GHashTable *prices, GError **error)
{
  g_autoptr (PlatinumStock) list = platinum_frontier_load_prize_list (before);
  g_auto (Frontier) old = { 0 };
  g_auto (Frontier) now = { 0 };

  frontier_init (&old, before);
  if (old.prices == NULL && g_hash_table_size (prices) > 0)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("The checkout has no table itemToBpPrice to keep a price in"));
      return FALSE;
    }
  if (old.prices == NULL)
    return TRUE;

  if (!frontier_init_from_edit (&now, edit, error))
    return FALSE;
  if (!write_prices (&old, &now, edit, prices, error))
    return FALSE;
  if (!remove_unsold_prices (&old, &now, edit, error))
    return FALSE;

  return list == NULL || write_prize_list (list, &old, edit, error);
}
