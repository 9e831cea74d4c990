/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-sheet-import"

#include "config.h"

#include "model/exchange/item-sheet.h"

#include "formats/text/csv.h"
#include "model/core/item-edit-private.h"
#include "model/disk/item-io.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

/* How far down the header may stand, under titles and empty rows. */
#define MAX_HEADER_ROW 100

typedef struct
{
  ItemEdit *edit;
  ItemProject *project;
  const char *name;
  CsvReader reader;
  guint id_column;
  /* The const ItemField of each column, or NULL. */
  GPtrArray *columns;
  /* From each record that has had a row to the row's number. */
  GHashTable *rows;
  /* Sections come and go before their members are set. */
  GArray *sections;
  GArray *values;
} Import;

static void
import_clear (Import *import)
{
  g_ptr_array_unref (import->columns);
  g_hash_table_unref (import->rows);
  g_array_unref (import->sections);
  g_array_unref (import->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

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

static gboolean
fail_at (const Import *import, const char *column, GError **error)
{
  g_autofree char *key = g_strconcat (column, ": ", NULL);
  char *message = error != NULL ? (*error)->message : NULL;

  /* The column names the field already. */
  if (message != NULL && g_str_has_prefix (message, key))
    memmove (message, message + strlen (key), strlen (message) - strlen (key) + 1);

  g_prefix_error (error, _ ("row %u, column %s: "), import->reader.row, column);

  return FALSE;
}

/* Sets the reader after the first row that has the cell "id", whichever separator it takes. */
static GPtrArray *
find_header (Import *import, const char *text)
{
  GPtrArray *header = NULL;

  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    for (CsvReader reader = { text, *separator };
         reader.row < (header != NULL ? import->reader.row - 1 : MAX_HEADER_ROW);)
      {
        g_autoptr (GPtrArray) cells = csv_read_row (&reader, NULL);

        if (cells == NULL)
          break;

        if (g_ptr_array_find_with_equal_func (cells, "id", (GEqualFunc) is_word,
                                              &import->id_column))
          {
            g_clear_pointer (&header, g_ptr_array_unref);
            header = g_steal_pointer (&cells);
            import->reader = reader;
          }
      }

  return header;
}

static const ItemField *
find_field (ItemProject *project, const char *key, const char **closest)
{
  const GPtrArray *fields = item_project_get_fields (project);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autofree char *lower = g_ascii_strdown (key, -1);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (g_ascii_strcasecmp (field->key, key) == 0)
        return field;
      g_ptr_array_add (keys, (char *) field->key);
    }

  *closest = text_closest (key, (const char *const *) keys->pdata, keys->len);

  return item_project_find_field (project, lower, NULL);
}

static gboolean
add_column (Import *import, const char *heading, GError **error)
{
  g_autofree char *key = dup_word (heading);
  gboolean is_ours = key[0] != '\0' && import->columns->len != import->id_column;
  const char *closest = NULL;
  const ItemField *field = is_ours ? find_field (import->project, key, &closest) : NULL;

  if (field != NULL && g_ptr_array_find (import->columns, field, NULL))
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                         _ ("an earlier column has the same heading"));
  else if (field == NULL && closest != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_FIELD,
                 _ ("there is no such field; did you mean %s?"), closest);
  else
    {
      if (field == NULL && is_ours)
        item_diagnostics_add (item_edit_get_notes (import->edit), NULL, ITEM_SEVERITY_WARNING,
                              import->name, (TextPosition){ 0 },
                              _ ("the column “%s” is no field, and was passed over"), key);

      g_ptr_array_add (import->columns, (ItemField *) field);
      return TRUE;
    }

  return fail_at (import, key, error);
}

static gboolean
read_header (Import *import, const char *text, GError **error)
{
  g_autoptr (GPtrArray) header = find_header (import, text);

  if (header == NULL)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ (
          "no header row was found: it needs a column “id”, and commas, semicolons or tabs between columns"));
      return FALSE;
    }

  if (header->len > ITEM_SHEET_MAX_COLUMNS)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("the table has more than %d columns"), ITEM_SHEET_MAX_COLUMNS);
      return FALSE;
    }

  import->reader.padded = header->len > 1 && g_str_has_prefix (header->pdata[1], " ");
  for (guint i = 0; i < header->len; i++)
    if (!add_column (import, header->pdata[i], error))
      return FALSE;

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
is_as_exported (const Import *import, const ItemAssignment *assignment, const char *cell)
{
  g_autofree char *exported =
    item_sheet_get_cell (import->project, assignment->record, assignment->field);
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

/* Whether the row takes away the section that @assignment is to a member of. */
static gboolean
drops_section (const Import *import, const ItemAssignment *assignment)
{
  const ItemField *section = item_project_get_section (import->project, assignment->field);

  for (guint i = import->sections->len; i-- > 0;)
    {
      const ItemAssignment *earlier = &g_array_index (import->sections, ItemAssignment, i);

      if (earlier->record != assignment->record)
        break;
      if (earlier->field == section)
        return earlier->value == NULL;
    }

  return FALSE;
}

static gboolean
read_cell (Import *import,
           const ItemRecord *record,
           const ItemField *field,
           const char *cell,
           GError **error)
{
  ItemAssignment assignment = { record, field };
  g_autoptr (GVariant) value = NULL;

  if (is_as_exported (import, &assignment, cell))
    return TRUE;

  if (g_str_has_prefix (cell, ITEM_SHEET_MISTYPED))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("it stands for a value of the wrong type; replace the whole cell"));
      return FALSE;
    }

  if (!parse_cell (&assignment, cell, error))
    return FALSE;

  value = assignment.value;
  if (item_record_get_mistyped (record, field) == NULL &&
      item_value_equal (item_record_get (record, field),
                        value != NULL || (field->flags & ITEM_FIELD_NULLABLE)
                          ? value
                          : item_field_peek_fallback (field)))
    return TRUE;

  if (drops_section (import, &assignment))
    {
      if (value != NULL)
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                     _ ("it has a new value, but %s is set to null"),
                     item_project_get_section (import->project, field)->key);
      return value == NULL;
    }

  if (!item_assignment_check (import->project, &assignment, error))
    return FALSE;

  g_array_append_val (field->type == ITEM_FIELD_SECTION ? import->sections : import->values,
                      assignment);
  value = NULL;

  return TRUE;
}

static gboolean
read_cells (Import *import,
            const ItemRecord *record,
            const GPtrArray *cells,
            gboolean sections,
            GError **error)
{
  for (guint i = 0; i < MIN (cells->len, import->columns->len); i++)
    {
      const ItemField *field = import->columns->pdata[i];

      if (field != NULL && (field->type == ITEM_FIELD_SECTION) == sections &&
          !read_cell (import, record, field, cells->pdata[i], error))
        return fail_at (import, field->key, error);
    }

  return TRUE;
}

static const ItemRecord *
claim_record (Import *import, const GPtrArray *cells, GError **error)
{
  g_autofree char *id =
    dup_word (import->id_column < cells->len ? cells->pdata[import->id_column] : "");
  ItemRecord *record = item_project_find (import->project, id, error);
  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (import->rows, record));

  if (earlier != 0)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is in row %u too"), record->id,
                 earlier);

  if (record == NULL || earlier != 0)
    {
      fail_at (import, "id", error);
      return NULL;
    }

  g_hash_table_insert (import->rows, record, GUINT_TO_POINTER (import->reader.row));

  return record;
}

static gboolean
read_row (Import *import, const GPtrArray *cells, GError **error)
{
  guint n_cells = cells->len;
  const ItemRecord *record;

  while (n_cells > 0 && is_blank (cells->pdata[n_cells - 1]))
    n_cells--;
  if (n_cells == 0)
    return TRUE;

  if (n_cells > import->columns->len)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("row %u has more cells than the header; text with a separator in it needs quotes"),
        import->reader.row);
      return FALSE;
    }

  record = claim_record (import, cells, error);

  return record != NULL && read_cells (import, record, cells, TRUE, error) &&
         read_cells (import, record, cells, FALSE, error);
}

static gboolean
read_table (Import *import, GBytes *table, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (table, &size);
  g_autofree char *text = NULL;
  const char *invalid = NULL;

  if (size > ITEM_SHEET_MAX_SIZE)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("the table is larger than %d MiB"),
                   ITEM_SHEET_MAX_SIZE >> 20);
      return FALSE;
    }

  if (size > 0 && !g_utf8_validate_len (data, size, &invalid))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("line %u is not in the encoding UTF-8; save the table as “CSV UTF-8”"),
                   text_position_at (table, invalid - data).line);
      return FALSE;
    }

  text = g_strndup (size > 0 ? data : "", size);
  if (!read_header (import, text + text_bom_length (table), error))
    return FALSE;

  while (*import->reader.next != '\0')
    {
      g_autoptr (GPtrArray) cells = csv_read_row (&import->reader, error);

      if (cells == NULL || !read_row (import, cells, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
item_edit_import_sheet (ItemEdit *edit, GBytes *table, const char *name, GError **error)
{
  g_auto (Import) import = {
    .edit = edit,
    .project = item_edit_get_project (edit, error),
    .name = name,
    .columns = g_ptr_array_new (),
    .rows = g_hash_table_new (NULL, NULL),
    .sections = item_assignments_new (),
    .values = item_assignments_new (),
  };

  if (import.project != NULL && read_table (&import, table, error) &&
      item_edit_assign (edit, import.sections, error) &&
      item_edit_assign (edit, import.values, error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);

  return FALSE;
}

gboolean
item_edit_import_sheet_file (ItemEdit *edit, const char *filename, GError **error)
{
  g_autofree char *name = g_filename_display_basename (filename);
  g_autoptr (GBytes) table = item_io_read (filename, name, NULL, error);

  return table != NULL && item_edit_import_sheet (edit, table, name, error);
}
