/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-sheet-shops.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-value.h"
#include "model/exchange/item-sheet.h"

#include <glib/gi18n.h>

#define SHOP_HEADING "shop"
#define ROW_HEADING "row"
#define NO_COLUMN G_MAXUINT

/* One field for each key that the rows of any shop have. */
static GPtrArray *
list_fields (const GPtrArray *shops)
{
  GPtrArray *fields = g_ptr_array_new ();
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < shops->len; i++)
    {
      const ItemShop *shop = shops->pdata[i];

      for (guint j = 0; j < shop->fields->len; j++)
        if (g_hash_table_add (keys, (char *) ((const ItemField *) shop->fields->pdata[j])->key))
          g_ptr_array_add (fields, shop->fields->pdata[j]);
    }

  return fields;
}

/* A line has either the price or the value that the price is computed from. If it had both, the one
 * that the user did not touch would undo the edit when the table is imported a second time. */
static char *
dup_cell (ItemProject *project, const ItemRecord *row, const ItemField *field)
{
  if (field == NULL || ((field->flags & ITEM_FIELD_BEHIND_PRICE) &&
                        item_record_get_stored (row, ITEM_SHOP_PRICE) != NULL))
    return g_strdup ("");

  return item_sheet_dup_cell (project, row, field);
}

static void
append_row (
  GString *out, ItemProject *project, ItemShop *shop, guint index, const GPtrArray *fields)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cells, csv_guard_text (shop->id));
  g_ptr_array_add (cells, g_strdup_printf ("%u", index + 1));
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field =
        item_shop_lookup_field (shop, ((const ItemField *) fields->pdata[i])->key);

      g_ptr_array_add (cells, dup_cell (project, shop->rows->pdata[index], field));
    }
  csv_append_row (out, cells);
}

GBytes *
item_sheet_export_shops (ItemProject *project, ItemJob *job, GError **error)
{
  const GPtrArray *shops;
  g_autoptr (GPtrArray) fields = NULL;
  GString *out;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  shops = item_project_get_shops (project, job, error);
  if (shops == NULL)
    return NULL;

  fields = list_fields (shops);
  out = item_sheet_begin ((const char *[]){ SHOP_HEADING, ROW_HEADING, NULL }, fields);
  for (guint i = 0; i < shops->len; i++)
    for (guint row = 0; row < ITEM_SHOP (shops->pdata[i])->rows->len; row++)
      append_row (out, project, shops->pdata[i], row, fields);

  return g_string_free_to_bytes (out);
}

typedef struct
{
  ItemSheetReader *reader;
  ItemProject *project;
  /* For each column, a field with its key, or NULL. */
  GPtrArray *columns;
  guint shop_column;
  guint row_column;
  guint item_column;
  /* From each row of a shop that has had a line to that line's number. */
  GHashTable *lines;
  GArray *steps;
  /* The number of the line that each step is from. */
  GArray *step_lines;
} Import;

static void
import_clear (Import *import)
{
  g_clear_pointer (&import->columns, g_ptr_array_unref);
  g_hash_table_unref (import->lines);
  g_array_unref (import->steps);
  g_array_unref (import->step_lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

/* Sets @index to the row that a line is for: the one with its number or, without a number, the next
 * that sells its item. An index past the end stands for a new row. */
static gboolean
find_row (Import *import, ItemShop *shop, const GPtrArray *cells, guint *index, GError **error)
{
  g_autofree char *number = item_sheet_dup_word (cells, import->row_column);
  g_autofree char *name = item_sheet_dup_word (cells, import->item_column);
  g_autofree char *id = NULL;

  if (number[0] != '\0')
    {
      static const ItemField number_field = { .key = ROW_HEADING,
                                              .type = ITEM_FIELD_INTEGER,
                                              .minimum = 1,
                                              .maximum = ITEM_PROJECT_MAX_ITEMS };
      g_autoptr (GVariant) value = NULL;

      if (!item_value_from_text (&number_field, number, &value, error))
        return item_sheet_reader_fail (import->reader, ROW_HEADING, error);
      if (!item_field_validate (&number_field, NULL, value, error))
        return item_sheet_reader_fail (import->reader, ROW_HEADING, error);

      *index = g_variant_get_int64 (value) - 1;
      return TRUE;
    }

  id = item_project_resolve_goods (import->project, name, NULL);
  for (*index = 0; *index < shop->rows->len; (*index)++)
    {
      const ItemRecord *row = shop->rows->pdata[*index];
      const char *item = item_record_get_string (row, ITEM_SHOP_ITEM);

      if ((g_str_equal (item, name) || g_strcmp0 (item, id) == 0) &&
          !g_hash_table_contains (import->lines, row))
        break;
    }

  return TRUE;
}

/* Gives @step the cell's value if that differs from what @row has. */
static gboolean
read_cell (Import *import,
           const ItemRecord *row,
           const ItemField *field,
           const char *cell,
           ItemShopStep *step,
           GError **error)
{
  ItemAssignment assignment = { row, field };
  g_autoptr (GVariant) value = NULL;
  gboolean changed;

  if (!item_sheet_read_cell (import->project, cell, &assignment, &changed, error))
    return FALSE;
  if (!changed)
    return TRUE;

  value = assignment.value;
  if (g_str_equal (field->key, ITEM_SHOP_ITEM) && value != NULL)
    {
      char *id =
        item_project_resolve_goods (import->project, g_variant_get_string (value, NULL), error);

      if (id == NULL)
        return FALSE;

      g_variant_unref (value);
      value = g_variant_ref_sink (g_variant_new_take_string (id));
      assignment.value = value;
      if (item_value_equal (value, item_record_get (row, field)))
        return TRUE;
    }

  if (!item_assignment_check (import->project, &assignment, error))
    return FALSE;

  item_assignments_set (step->values, field, value);

  return TRUE;
}

/* Whether an empty cell gives @field no value. The table has the columns of all shops, and a new
 * row gets the game's defaults. */
static gboolean
ignores_empty_cell (const ItemField *field, const ItemShopStep *step)
{
  if (field == NULL || step->action == ITEM_SHOP_ADD)
    return TRUE;

  return !(field->flags & ITEM_FIELD_NULLABLE) &&
         (field->type == ITEM_FIELD_INTEGER || field->type == ITEM_FIELD_BOOLEAN);
}

static gboolean
read_cells (Import *import,
            ItemShop *shop,
            const ItemRecord *row,
            const GPtrArray *cells,
            ItemShopStep *step,
            GError **error)
{
  for (guint i = 0; i < MIN (cells->len, import->columns->len); i++)
    {
      const ItemField *column = import->columns->pdata[i];
      g_autofree char *word = item_sheet_dup_word (cells, i);
      const ItemField *field;

      if (column == NULL)
        continue;

      if (word[0] == '\0' && ignores_empty_cell (item_shop_lookup_field (shop, column->key), step))
        continue;

      field = item_shop_find_field (shop, column->key, error);
      if (field == NULL || !read_cell (import, row, field, cells->pdata[i], step, error))
        return item_sheet_reader_fail (import->reader, column->key, error);
    }

  return TRUE;
}

static gboolean
has_cell (Import *import, const GPtrArray *cells, const char *key)
{
  g_autofree char *word = NULL;
  guint column = NO_COLUMN;

  item_sheet_reader_find_column (import->reader, key, &column);
  word = item_sheet_dup_word (cells, column);

  return word[0] != '\0';
}

/* NULL unless the shop works its prices out from a field of the row. */
static const ItemField *
find_field_behind_price (const ItemShop *shop)
{
  for (guint i = 0; i < shop->fields->len; i++)
    if (((const ItemField *) shop->fields->pdata[i])->flags & ITEM_FIELD_BEHIND_PRICE)
      return shop->fields->pdata[i];

  return NULL;
}

/* Makes sure that the row ends up with the price that its line has. */
static gboolean
enforce_price (Import *import,
               ItemShop *shop,
               const ItemRecord *row,
               const GPtrArray *cells,
               ItemShopStep *step,
               GError **error)
{
  const ItemField *behind = find_field_behind_price (shop);
  const ItemField *price = item_shop_lookup_field (shop, ITEM_SHOP_PRICE);
  gboolean sets_price = item_assignments_find (step->values, ITEM_SHOP_PRICE) != NULL;

  if (behind == NULL || !has_cell (import, cells, ITEM_SHOP_PRICE))
    return TRUE;

  if (has_cell (import, cells, behind->key) &&
      (sets_price || item_assignments_find (step->values, behind->key) != NULL))
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("this cell and the price column both set the price; empty one of them"));
      return item_sheet_reader_fail (import->reader, behind->key, error);
    }

  /* With another item, the same stored value would result in another price. */
  if (!sets_price && item_assignments_find (step->values, ITEM_SHOP_ITEM) != NULL)
    item_assignments_set (step->values, price, item_record_get (row, price));

  return TRUE;
}

static gboolean
read_line (Import *import, const GPtrArray *cells, GError **error)
{
  g_autofree char *id = item_sheet_dup_word (cells, import->shop_column);
  ItemShop *shop = item_project_find_shop (import->project, id, error);
  g_autoptr (ItemRecord) row = NULL;
  ItemShopStep *step;
  guint index = 0;
  guint earlier;

  if (shop == NULL)
    return item_sheet_reader_fail (import->reader, SHOP_HEADING, error);
  if (!find_row (import, shop, cells, &index, error))
    return FALSE;

  if (index < shop->rows->len)
    {
      row = item_record_ref (shop->rows->pdata[index]);
      earlier = GPOINTER_TO_UINT (g_hash_table_lookup (import->lines, row));
      if (earlier != 0)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is in row %u too"), row->id,
                       earlier);
          return item_sheet_reader_fail (import->reader, ROW_HEADING, error);
        }

      g_hash_table_insert (import->lines, row, GUINT_TO_POINTER (import->reader->csv.row));
      step = item_shop_steps_add (import->steps, ITEM_SHOP_SET, shop->id, index);
    }
  else
    {
      row = item_record_new ("", shop->path);
      step = item_shop_steps_add (import->steps, ITEM_SHOP_ADD, shop->id, G_MAXUINT);
    }

  if (!read_cells (import, shop, row, cells, step, error))
    return FALSE;
  if (!enforce_price (import, shop, row, cells, step, error))
    return FALSE;

  if (step->action == ITEM_SHOP_ADD &&
      item_assignments_get_string (step->values, ITEM_SHOP_ITEM) == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("a new row needs an item"));
      return item_sheet_reader_fail (import->reader, ITEM_SHOP_ITEM, error);
    }

  if (step->values->len == 0)
    g_array_set_size (import->steps, import->steps->len - 1);
  else
    g_array_append_val (import->step_lines, import->reader->csv.row);

  return TRUE;
}

/* Several rows can share one price. If the table gives them different ones, only the last would
 * count. */
static gboolean
check_prices (Import *import, ItemProject *result, GError **error)
{
  for (guint i = 0; i < import->steps->len; i++)
    {
      const ItemShopStep *step = &g_array_index (import->steps, ItemShopStep, i);
      const ItemAssignment *price = item_assignments_find (step->values, ITEM_SHOP_PRICE);
      const ItemShop *shop = item_project_find_shop (result, step->shop, NULL);

      if (price == NULL || shop == NULL || step->row >= shop->rows->len)
        continue;
      if (item_value_equal (item_record_get (shop->rows->pdata[step->row], price->field),
                            price->value))
        continue;

      import->reader->csv.row = g_array_index (import->step_lines, guint, i);
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("another cell gives this price a different value; the game keeps one for both"));
      return item_sheet_reader_fail (import->reader, ITEM_SHOP_PRICE, error);
    }

  return TRUE;
}

gboolean
item_sheet_import_shops (ItemSheetReader *reader, ItemEdit *edit, GError **error)
{
  g_auto (Import) import = {
    .reader = reader,
    .project = item_edit_require (edit, ITEM_CAN_EDIT | ITEM_CAN_LIST_SHOPS, error),
    .row_column = NO_COLUMN,
    .item_column = NO_COLUMN,
    .lines = g_hash_table_new (NULL, NULL),
    .steps = item_shop_steps_new (),
    .step_lines = g_array_new (FALSE, FALSE, sizeof (guint)),
  };
  const GPtrArray *shops;
  g_autoptr (GPtrArray) fields = NULL;
  ItemProject *result;

  if (import.project == NULL)
    return FALSE;

  shops = item_project_get_shops (import.project, NULL, error);
  if (shops == NULL)
    return FALSE;

  fields = list_fields (shops);
  import.columns = item_sheet_reader_match_columns (
    reader, fields, (const char *[]){ SHOP_HEADING, ROW_HEADING, NULL }, edit, error);
  if (import.columns == NULL)
    return FALSE;

  item_sheet_reader_find_column (reader, SHOP_HEADING, &import.shop_column);
  item_sheet_reader_find_column (reader, ROW_HEADING, &import.row_column);
  item_sheet_reader_find_column (reader, ITEM_SHOP_ITEM, &import.item_column);

  for (;;)
    {
      g_autoptr (GPtrArray) cells = NULL;

      if (!item_sheet_reader_next (reader, &cells, error))
        return FALSE;
      if (cells == NULL)
        break;
      if (!read_line (&import, cells, error))
        return FALSE;
    }

  if (!item_edit_change_shops (edit, import.steps, NULL, error))
    return FALSE;

  result = item_edit_get_project (edit, error);
  if (result == NULL)
    return FALSE;

  return check_prices (&import, result, error);
}
