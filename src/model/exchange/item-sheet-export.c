/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-sheet-export"

#include "config.h"

#include "model/exchange/item-sheet.h"

#include "formats/text/csv.h"
#include "model/core/item-value.h"

char *
item_sheet_dup_cell (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  const ItemField *section;
  GVariant *value;
  const char *mistyped;
  g_autofree char *text = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  section = item_project_get_section (project, field);
  value = item_record_get (record, field);
  mistyped = item_record_get_mistyped (record, field);
  if (mistyped != NULL)
    return g_strconcat (ITEM_SHEET_MISTYPED, mistyped, NULL);

  if (section != NULL && item_record_get (record, section) == NULL)
    return g_strdup ("");

  if (field->type == ITEM_FIELD_SECTION)
    return item_value_to_json (value);

  text = item_value_to_text (field, value);

  if (item_field_is_textual (field))
    return csv_guard_text (text);

  return g_steal_pointer (&text);
}

GString *
item_sheet_begin (const char *const *headings, const GPtrArray *fields)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  GString *out;

  g_return_val_if_fail (headings != NULL, NULL);
  g_return_val_if_fail (fields != NULL, NULL);

  /* Without a byte order mark, Excel reads the file in the system's legacy encoding. */
  out = g_string_new (TEXT_BOM);

  for (guint i = 0; headings[i] != NULL; i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));
  for (guint i = 0; i < fields->len; i++)
    g_ptr_array_add (cells, csv_guard_text (((const ItemField *) fields->pdata[i])->key));
  csv_append_row (out, cells);

  return out;
}

GBytes *
item_sheet_export (ItemProject *project)
{
  const GPtrArray *records;
  const GPtrArray *fields;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  GString *out;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  records = item_project_get_records (project);
  fields = item_project_get_fields (project);
  out = item_sheet_begin ((const char *[]){ "id", NULL }, fields);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (record->broken)
        continue;

      g_ptr_array_set_size (cells, 0);
      g_ptr_array_add (cells, csv_guard_text (record->id));
      for (guint j = 0; j < fields->len; j++)
        g_ptr_array_add (cells, item_sheet_dup_cell (project, record, fields->pdata[j]));
      csv_append_row (out, cells);
    }

  return g_string_free_to_bytes (out);
}
