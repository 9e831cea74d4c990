/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-sheet-reader.h"

#include "model/core/item-value.h"
#include "model/exchange/item-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

/* How far down the header may stand, under titles and empty rows. */
#define MAX_HEADER_ROW 100

static gboolean
is_blank (const char *cell)
{
  return cell[strspn (cell, " \t\r\n")] == '\0';
}

static char *
dup_word (const char *cell)
{
  g_autofree char *stripped = g_strstrip (g_strdup (cell));

  return g_strdup (csv_unguard_text (stripped));
}

static gboolean
is_word (const char *cell, const char *word)
{
  g_autofree char *found = dup_word (cell);

  return g_ascii_strcasecmp (found, word) == 0;
}

char *
item_sheet_dup_word (const GPtrArray *cells, guint column)
{
  g_return_val_if_fail (cells != NULL, NULL);

  return dup_word (column < cells->len ? cells->pdata[column] : "");
}

gboolean
item_sheet_reader_fail (const ItemSheetReader *self, const char *column, GError **error)
{
  g_autofree char *key = g_strconcat (column, ": ", NULL);
  char *message = error != NULL ? (*error)->message : NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  /* The column names the field already. */
  if (message != NULL && g_str_has_prefix (message, key))
    memmove (message, message + strlen (key), strlen (message) - strlen (key) + 1);

  g_prefix_error (error, _ ("row %u, column %s: "), self->csv.row, column);

  return FALSE;
}

/* Finds the first row that has all the @words, trying each separator, and returns it. @found is
 * left just after that row. */
static GPtrArray *
find_header (const char *text, const char *const *words, CsvReader *found)
{
  GPtrArray *header = NULL;

  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    for (CsvReader reader = { text, *separator };
         reader.row < (header != NULL ? found->row - 1 : MAX_HEADER_ROW);)
      {
        g_autoptr (GPtrArray) cells = csv_read_row (&reader, NULL);
        const char *const *word = words;

        if (cells == NULL)
          break;

        while (*word != NULL &&
               g_ptr_array_find_with_equal_func (cells, *word, (GEqualFunc) is_word, NULL))
          word++;
        if (*word == NULL)
          {
            g_clear_pointer (&header, g_ptr_array_unref);
            header = g_steal_pointer (&cells);
            *found = reader;
          }
      }

  return header;
}

static gboolean
read_header (ItemSheetReader *self, const char *text, GError **error)
{
  g_autoptr (GPtrArray) header = find_header (text, (const char *[]){ "id", NULL }, &self->csv);

  if (header == NULL)
    header = find_header (text, (const char *[]){ "shop", "row", NULL }, &self->csv);
  if (header == NULL)
    header = find_header (text, (const char *[]){ "shop", "item", NULL }, &self->csv);
  if (header == NULL)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ (
          "no header row was found: it needs a column “id”, or “shop” and “item”, and commas, semicolons or tabs between columns"));
      return FALSE;
    }

  if (header->len > ITEM_SHEET_MAX_COLUMNS)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("the table has more than %d columns"), ITEM_SHEET_MAX_COLUMNS);
      return FALSE;
    }

  self->csv.padded = header->len > 1 && g_str_has_prefix (header->pdata[1], " ");
  self->headings = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < header->len; i++)
    g_ptr_array_add (self->headings, dup_word (header->pdata[i]));

  return TRUE;
}

gboolean
item_sheet_reader_open (ItemSheetReader *self, GBytes *table, GError **error)
{
  gsize size = 0;
  const char *data;
  const char *invalid = NULL;

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (table != NULL, FALSE);

  data = g_bytes_get_data (table, &size);

  if (size > ITEM_SHEET_MAX_SIZE)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("the table is larger than %d MiB"),
                   ITEM_SHEET_MAX_SIZE >> 20);
      return FALSE;
    }

  if (size > 0 && !g_utf8_validate_len (data, size, &invalid))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("line %u is not UTF-8 text; save the table as “CSV UTF-8”"),
                   text_position_at (table, invalid - data).line);
      return FALSE;
    }

  self->text = g_strndup (size > 0 ? data : "", size);

  return read_header (self, self->text + text_bom_length (table), error);
}

void
item_sheet_reader_clear (ItemSheetReader *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->headings, g_ptr_array_unref);
}

gboolean
item_sheet_reader_find_column (const ItemSheetReader *self, const char *heading, guint *column)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return g_ptr_array_find_with_equal_func (self->headings, heading, (GEqualFunc) is_word, column);
}

/* The field with @key in any letter case. Otherwise @closest is a key that is like it, or NULL. */
static const ItemField *
find_field (const GPtrArray *fields, const char *key, const char **closest)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (g_ascii_strcasecmp (field->key, key) == 0)
        return field;
      g_ptr_array_add (keys, (char *) field->key);
    }

  *closest = text_closest (key, (const char *const *) keys->pdata, keys->len);

  return NULL;
}

GPtrArray *
item_sheet_reader_match_columns (const ItemSheetReader *self,
                                 const GPtrArray *fields,
                                 const char *const *others,
                                 ItemEdit *edit,
                                 GError **error)
{
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->headings->len; i++)
    {
      const char *key = self->headings->pdata[i];
      g_autofree char *lower = g_ascii_strdown (key, -1);
      gboolean is_field = key[0] != '\0' && !g_strv_contains (others, lower);
      const char *closest = NULL;
      const ItemField *field = is_field ? find_field (fields, key, &closest) : NULL;

      if (field != NULL && g_ptr_array_find (columns, field, NULL))
        {
          g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                               _ ("an earlier column has the same heading"));
          item_sheet_reader_fail (self, key, error);
          return NULL;
        }

      if (closest != NULL)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_FIELD,
                       _ ("there is no such field; did you mean %s?"), closest);
          item_sheet_reader_fail (self, key, error);
          return NULL;
        }

      if (is_field && field == NULL)
        item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, self->name,
                              (TextPosition){ 0 },
                              _ ("the column “%s” is not a field, and was skipped"), key);
      g_ptr_array_add (columns, (ItemField *) field);
    }

  return g_steal_pointer (&columns);
}

gboolean
item_sheet_reader_next (ItemSheetReader *self, GPtrArray **cells, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (cells != NULL, FALSE);

  *cells = NULL;

  while (*self->csv.next != '\0')
    {
      g_autoptr (GPtrArray) row = csv_read_row (&self->csv, error);
      guint n_cells;

      if (row == NULL)
        return FALSE;

      n_cells = row->len;
      while (n_cells > 0 && is_blank (row->pdata[n_cells - 1]))
        n_cells--;

      if (n_cells > self->headings->len)
        {
          g_set_error (
            error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
            _ ("row %u has more cells than the header; text with a separator in it needs quotes"),
            self->csv.row);
          return FALSE;
        }

      if (n_cells > 0)
        {
          *cells = g_steal_pointer (&row);
          break;
        }
    }

  return TRUE;
}

/* Spreadsheets keep neither the kind of a line break nor one at a cell's end. */
static char *
normalize (const char *cell)
{
  GString *text = g_string_new (csv_unguard_text (cell));

  g_string_replace (text, "\r\n", "\n", 0);
  g_strdelimit (text->str, "\r", '\n');
  while (text->len > 0 && text->str[text->len - 1] == '\n')
    g_string_truncate (text, text->len - 1);

  return g_string_free (text, FALSE);
}

static gboolean
is_as_exported (ItemProject *project, const ItemAssignment *assignment, const char *cell)
{
  g_autofree char *exported = item_sheet_dup_cell (project, assignment->record, assignment->field);
  g_autofree char *ours = normalize (exported);
  g_autofree char *theirs = normalize (cell);

  return g_str_equal (ours, theirs);
}

static gboolean
parse_cell (ItemAssignment *assignment, const char *cell, GError **error)
{
  const ItemField *field = assignment->field;
  GVariant *present = item_record_get (assignment->record, field);
  const char *text = csv_unguard_text (cell);

  if (!item_field_is_textual (field) &&
      (is_word (cell, "null") || (is_blank (cell) && field->fallback != NULL)))
    return TRUE;

  if (field->type == ITEM_FIELD_CHOICE && is_blank (cell) && field->fallback != NULL)
    return TRUE;

  if (!item_value_from_text (field, text, &assignment->value, error))
    return FALSE;

  /* A single line stays in the form that the file has it in. */
  if (field->type == ITEM_FIELD_LINES && assignment->value != NULL && present != NULL &&
      g_variant_is_of_type (present, G_VARIANT_TYPE_STRING) && strchr (text, '\n') == NULL)
    {
      g_variant_unref (assignment->value);
      assignment->value = item_value_ref (g_variant_new_string (text));
    }

  return TRUE;
}

gboolean
item_sheet_read_cell (ItemProject *project,
                      const char *cell,
                      ItemAssignment *assignment,
                      gboolean *changed,
                      GError **error)
{
  const ItemField *field;
  GVariant *in_effect;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (assignment != NULL, FALSE);
  g_return_val_if_fail (changed != NULL, FALSE);

  field = assignment->field;
  *changed = FALSE;
  if (is_as_exported (project, assignment, cell))
    return TRUE;

  if (g_str_has_prefix (cell, ITEM_SHEET_MISTYPED))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("this cell marks a value of the wrong type; replace the whole cell"));
      return FALSE;
    }

  if (!parse_cell (assignment, cell, error))
    return FALSE;

  in_effect = assignment->value;
  if (in_effect == NULL && !(field->flags & ITEM_FIELD_NULLABLE))
    in_effect = item_field_get_fallback (field);

  *changed = item_record_get_mistyped (assignment->record, field) != NULL ||
             !item_value_equal (item_record_get (assignment->record, field), in_effect);
  if (!*changed)
    g_clear_pointer (&assignment->value, g_variant_unref);

  return TRUE;
}
