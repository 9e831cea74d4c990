/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-record"

#include "config.h"

#include "games/platinum/csv/platinum-csv-storage-private.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/text/platinum-text.h"
#include "model/core/item-value.h"

/* The fields that src/item.c holds. */
static const PlatinumFieldId code_fields[] = { PLATINUM_FIELD_SPRITE, PLATINUM_FIELD_PALETTE,
                                               PLATINUM_FIELD_GBA_ID, PLATINUM_FIELD_MOVE };

typedef struct
{
  ItemProject *project;
  const PlatinumTables *tables;
  guint slot;
  PlatinumItem *item;
  ItemRecord *record;
} Reader;

static const ItemField *
get_field (const Reader *reader, PlatinumFieldId id)
{
  return item_project_lookup_field (reader->project, platinum_fields[id].key);
}

/* @value may be floating. The record keeps it, and so the item's string. A record's lines are all
 * in the file of its path, so a value from another file gets none there. */
static void
store_value (const Reader *reader,
             PlatinumFieldId id,
             GVariant *value,
             const char *path,
             TextPosition position)
{
  PlatinumStoredValue *stored = &reader->item->values[id];

  item_record_set (reader->record, get_field (reader, id), value,
                   g_str_equal (path, reader->record->path) ? position.line : 0);
  stored->present = value != NULL;
  stored->path = g_intern_string (path);
  stored->position = position;
  if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    stored->string = g_variant_get_string (value, NULL);
}

static void
lock_field (const Reader *reader, PlatinumFieldId id, const char *path)
{
  g_autofree char *reason = g_strdup_printf (_ ("%s does not have this value"), path);

  item_record_lock (reader->record, get_field (reader, id), reason, 0);
}

/* What stands before the name in a message of the bank with articles, or NULL. */
static char *
dup_article_of_message (const char *message, const char *name)
{
  const char *start = strstr (message, PLATINUM_NAME_START);

  if (start == NULL && name != NULL && g_str_has_suffix (message, name))
    start = message + strlen (message) - strlen (name);
  if (start == NULL || start == message)
    return NULL;

  return g_strndup (message, start - message - (start[-1] == ' '));
}

static void
read_text (const Reader *reader, PlatinumFieldId id)
{
  const PlatinumBank *bank = &reader->tables->banks[id];
  const Message *message = platinum_tables_get_message (reader->tables, id, reader->slot);
  GVariant *value = NULL;

  if (bank->messages == NULL)
    lock_field (reader, id, bank->path);
  if (message == NULL)
    return;

  if (id == PLATINUM_FIELD_ARTICLE)
    {
      char *article = dup_article_of_message (
        message->text, platinum_item_get_string (reader->item, PLATINUM_FIELD_NAME));

      value = article != NULL ? g_variant_new_take_string (article) : NULL;
    }
  else if (id == PLATINUM_FIELD_DESCRIPTION)
    value = platinum_message_to_value (message);
  else
    value = g_variant_new_string (message->text);

  store_value (reader, id, value, bank->path, message->position);
}

/* The name that the JSON layout has for a number in src/item.c, or NULL. */
static const char *
find_name (const PlatinumTables *tables, PlatinumFieldId id, gint64 number)
{
  const PlatinumMember *member = NULL;

  if (id == PLATINUM_FIELD_GBA_ID && number == 0)
    return PLATINUM_NO_GBA_ITEM;
  if (platinum_field_get_section (id) != PLATINUM_FIELD_ICON)
    return platinum_family_find_name (
      platinum_constants_get (tables->constants, platinum_field_get_family (id)), number);

  if (tables->icons != NULL && number >= 0 && number < tables->icons->order->members->len)
    member = g_ptr_array_index (tables->icons->order->members, number);

  return member != NULL ? member->symbol : NULL;
}

static char *
dup_code_value (const PlatinumTables *tables, PlatinumFieldId id, CTokens code)
{
  const char *name;
  gint64 number = 0;

  if (!platinum_tables_evaluate (tables, code, &number))
    return c_source_dup_text (tables->code->source, code);

  name = find_name (tables, id, number);
  return name != NULL ? g_strdup (name) : g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

static void
read_code (const Reader *reader, PlatinumFieldId id)
{
  const PlatinumSource *file = reader->tables->code;
  CTokens code = platinum_tables_get_code (reader->tables, id, reader->slot);

  if (code.count > 0)
    store_value (reader, id, g_variant_new_take_string (dup_code_value (reader->tables, id, code)),
                 file->path, c_source_locate (file->source, code.tokens));
  else if (id != PLATINUM_FIELD_MOVE)
    lock_field (reader, id, file->path);
}

static void
read_cell (const Reader *reader, const PlatinumCsvFile *file, const RecordRow *row, guint index)
{
  const PlatinumColumn *column = platinum_csv_file_get_column (file, index);
  TextPosition position = record_rows_locate (file->rows, row, index);
  g_autofree char *cell = record_rows_dup_cell (file->rows, row, index);
  gint64 number = 0;
  GVariant *value;

  if (!platinum_csv_file_read_number (file, column, cell, &number))
    {
      if (column->field->type == ITEM_FIELD_CHOICE)
        item_record_set (reader->record, column->field, g_variant_new_string (cell), 0);
      else
        item_record_set_mistyped (reader->record, column->field, cell, 0);
      return;
    }

  /* As in JSON, an effect that is off is left out. */
  if (number == 0 && column->field->fallback != NULL)
    return;

  value = platinum_csv_file_make_value (file, column, cell, number);
  if (column->id == PLATINUM_FIELD_NONE)
    {
      item_record_set (reader->record, column->field, value, 0);
      return;
    }

  store_value (reader, column->id, value, file->path, position);
  if (value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    number = g_variant_get_int64 (value);
  if (value != NULL && number >= G_MININT32 && number <= G_MAXINT32)
    reader->item->values[column->id].number = (gint32) number;
}

/* The game reads the cells of the effects only if partyUse is set. */
static void
read_cells (const Reader *reader, const PlatinumCsvFile *file, const RecordRow *row)
{
  for (guint i = 0; i < file->columns->len; i++)
    {
      const PlatinumColumn *column = platinum_csv_file_get_column (file, i);

      if (column->field != NULL && platinum_field_get_section (column->id) != PLATINUM_FIELD_PARAMS)
        read_cell (reader, file, row, i);
    }

  if (!platinum_item_has (reader->item, PLATINUM_FIELD_PARAMS))
    return;

  for (guint i = 0; i < file->columns->len; i++)
    if (platinum_field_get_section (platinum_csv_file_get_column (file, i)->id) ==
        PLATINUM_FIELD_PARAMS)
      read_cell (reader, file, row, i);
}

static void
open_section (const Reader *reader, PlatinumFieldId id, const char *path, TextPosition position)
{
  g_autoptr (GVariant) section = item_value_new_section ();

  store_value (reader, id, section, path, position);
  reader->item->values[id].number = 1;
}

static void
read_rows (const Reader *reader)
{
  const PlatinumCsvFile *items = reader->tables->csv[PLATINUM_CSV_ITEMS];
  const PlatinumCsvFile *berries = reader->tables->csv[PLATINUM_CSV_BERRIES];
  const RecordRow *row = platinum_tables_get_row (reader->tables, PLATINUM_CSV_ITEMS, reader->slot);
  const RecordRow *berry =
    platinum_tables_get_row (reader->tables, PLATINUM_CSV_BERRIES, reader->slot);

  if (row != NULL)
    read_cells (reader, items, row);
  else
    for (guint i = 0; i < items->columns->len; i++)
      if (platinum_csv_file_get_column (items, i)->id != PLATINUM_FIELD_NONE)
        lock_field (reader, platinum_csv_file_get_column (items, i)->id, items->path);

  if (berry != NULL)
    {
      open_section (reader, PLATINUM_FIELD_BERRY, berries->path, (TextPosition){ berry->line, 1 });
      read_cells (reader, berries, berry);
    }
}

ItemRecord *
platinum_csv_make_record (ItemProject *project, const PlatinumTables *tables, guint slot)
{
  const PlatinumConstant *member = &tables->items->members[slot];
  const RecordRow *row = platinum_tables_get_row (tables, PLATINUM_CSV_ITEMS, slot);
  const char *path = row != NULL ? PLATINUM_ITEM_CSV_PATH : PLATINUM_ITEM_LIST_PATH;
  TextPosition position = { row != NULL ? row->line : member->symbol->line, 1 };
  Reader reader = { project, tables, slot, platinum_item_new (member->name, path, NULL, NULL) };

  reader.item->values[PLATINUM_FIELD_ROOT] =
    (PlatinumStoredValue){ .present = TRUE, .path = path, .position = position };
  reader.record = platinum_item_start_record (reader.item);

  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    read_text (&reader, id);
  open_section (&reader, PLATINUM_FIELD_ICON, path, position);
  for (gsize i = 0; i < G_N_ELEMENTS (code_fields); i++)
    read_code (&reader, code_fields[i]);
  read_rows (&reader);

  platinum_record_finish (reader.record, item_project_get_files (project));
  return reader.record;
}

static gboolean
is_same_row (const PlatinumTables *before,
             const PlatinumTables *after,
             PlatinumCsvId file,
             guint slot)
{
  const RecordRow *a = platinum_tables_get_row (before, file, slot);
  const RecordRow *b = platinum_tables_get_row (after, file, slot);
  const char *a_data;
  const char *b_data;

  if (a == NULL || b == NULL)
    return a == b;
  if (a->line != b->line || a->span.end - a->span.start != b->span.end - b->span.start)
    return FALSE;

  a_data = g_bytes_get_data (before->csv[file]->rows->bytes, NULL);
  b_data = g_bytes_get_data (after->csv[file]->rows->bytes, NULL);
  return memcmp (a_data + a->span.start, b_data + b->span.start, a->span.end - a->span.start) == 0;
}

static gboolean
is_same_message (const PlatinumTables *before,
                 const PlatinumTables *after,
                 PlatinumFieldId bank,
                 guint slot)
{
  const Message *a = platinum_tables_get_message (before, bank, slot);
  const Message *b = platinum_tables_get_message (after, bank, slot);

  if (before->banks[bank].messages == after->banks[bank].messages)
    return TRUE;
  if (a == NULL || b == NULL || a->position.line != b->position.line ||
      !g_str_equal (a->text, b->text))
    return FALSE;
  if (a->lines == NULL || b->lines == NULL)
    return a->lines == b->lines;

  return g_strv_equal ((const char *const *) a->lines, (const char *const *) b->lines);
}

gboolean
platinum_csv_slot_is_unchanged (const PlatinumTables *before,
                                const PlatinumTables *after,
                                guint slot)
{
  for (PlatinumCsvId file = 0; file < PLATINUM_N_CSV_FILES; file++)
    if (!is_same_row (before, after, file, slot))
      return FALSE;

  for (PlatinumFieldId bank = 0; bank < PLATINUM_N_BANKS; bank++)
    if (!is_same_message (before, after, bank, slot))
      return FALSE;

  return TRUE;
}
