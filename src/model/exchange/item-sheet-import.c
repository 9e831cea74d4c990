/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-sheet-import"

#include "config.h"

#include "model/exchange/item-sheet.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-io.h"
#include "model/exchange/item-sheet-shops.h"

#include <glib/gi18n.h>

typedef struct
{
  ItemProject *project;
  ItemSheetReader *reader;
  guint id_column;
  /* The const ItemField of each column, or NULL. */
  GPtrArray *columns;
  /* From each record that has had a row to the row's number. */
  GHashTable *rows;
  /* Sections are added and removed before their members are set. */
  GArray *sections;
  GArray *values;
} Import;

static void
import_clear (Import *import)
{
  g_clear_pointer (&import->columns, g_ptr_array_unref);
  g_hash_table_unref (import->rows);
  g_array_unref (import->sections);
  g_array_unref (import->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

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
  gboolean changed;

  /* Such a column is only for reading, and may be out of date. */
  if ((field->flags & ITEM_FIELD_DERIVED) && (field->flags & ITEM_FIELD_READ_ONLY))
    return TRUE;

  if (!item_sheet_read_cell (import->project, cell, &assignment, &changed, error))
    return FALSE;
  if (!changed)
    return TRUE;

  value = assignment.value;
  if (drops_section (import, &assignment))
    {
      if (value != NULL)
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                     _ ("this cell has a new value, but %s is set to null in the same row"),
                     item_project_get_section (import->project, field)->key);
      return value == NULL;
    }

  if (!item_assignment_check (import->project, &assignment, error))
    return FALSE;

  if (field->type == ITEM_FIELD_SECTION)
    g_array_append_val (import->sections, assignment);
  else
    g_array_append_val (import->values, assignment);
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
        return item_sheet_reader_fail (import->reader, field->key, error);
    }

  return TRUE;
}

static const ItemRecord *
claim_record (Import *import, const GPtrArray *cells, GError **error)
{
  g_autofree char *id = item_sheet_dup_word (cells, import->id_column);
  ItemRecord *record = item_project_find (import->project, id, error);
  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (import->rows, record));

  if (earlier != 0)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is in row %u too"), record->id,
                 earlier);

  if (record == NULL || earlier != 0)
    {
      item_sheet_reader_fail (import->reader, "id", error);
      return NULL;
    }

  g_hash_table_insert (import->rows, record, GUINT_TO_POINTER (import->reader->csv.row));

  return record;
}

/* The project's fields, and those that a heading names and that it can have, such as "amount_9". */
static GPtrArray *
list_fields (ItemProject *project, const GPtrArray *headings)
{
  GPtrArray *fields =
    g_ptr_array_copy ((GPtrArray *) item_project_get_fields (project), NULL, NULL);

  for (guint i = 0; i < headings->len; i++)
    {
      g_autofree char *key = g_ascii_strdown (headings->pdata[i], -1);
      const ItemField *field = item_project_find_field (project, key, NULL);

      if (field != NULL && item_project_lookup_field (project, field->key) == NULL)
        g_ptr_array_add (fields, (ItemField *) field);
    }

  return fields;
}

static gboolean
import_items (ItemSheetReader *reader, ItemEdit *edit, GError **error)
{
  g_auto (Import) import = {
    .project = item_edit_get_project (edit, error),
    .reader = reader,
    .rows = g_hash_table_new (NULL, NULL),
    .sections = item_assignments_new (),
    .values = item_assignments_new (),
  };
  g_autoptr (GPtrArray) fields = NULL;

  if (import.project == NULL)
    return FALSE;

  fields = list_fields (import.project, reader->headings);
  item_sheet_reader_find_column (reader, "id", &import.id_column);
  import.columns =
    item_sheet_reader_match_columns (reader, fields, (const char *[]){ "id", NULL }, edit, error);
  if (import.columns == NULL)
    return FALSE;

  for (;;)
    {
      g_autoptr (GPtrArray) cells = NULL;
      const ItemRecord *record;

      if (!item_sheet_reader_next (reader, &cells, error))
        return FALSE;
      if (cells == NULL)
        break;

      record = claim_record (&import, cells, error);
      if (record == NULL)
        return FALSE;
      if (!read_cells (&import, record, cells, TRUE, error))
        return FALSE;
      if (!read_cells (&import, record, cells, FALSE, error))
        return FALSE;
    }

  if (!item_edit_assign (edit, import.sections, error))
    return FALSE;

  return item_edit_assign (edit, import.values, error);
}

gboolean
item_edit_import_sheet (ItemEdit *edit, GBytes *table, const char *name, GError **error)
{
  g_auto (ItemSheetReader) reader = { .name = name };
  gboolean imported;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (!item_sheet_reader_open (&reader, table, error))
    imported = FALSE;
  else if (item_sheet_reader_find_column (&reader, "id", NULL))
    imported = import_items (&reader, edit, error);
  else
    imported = item_sheet_import_shops (&reader, edit, error);

  if (!imported)
    g_prefix_error (error, "%s: ", name);

  return imported;
}

gboolean
item_edit_import_sheet_file (ItemEdit *edit, const char *filename, GError **error)
{
  g_autofree char *name = g_filename_display_basename (filename);
  g_autoptr (GBytes) table = item_io_read (filename, name, NULL, error);

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (table == NULL)
    return FALSE;

  return item_edit_import_sheet (edit, table, name, error);
}
