/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-file"

#include "config.h"

#include "games/platinum/csv/platinum-csv-file-private.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/items/platinum-values.h"

/* What ppRestored has for all of a move's PP, which its field calls -1. */
#define ALL_PP 127

static const char *const paths[PLATINUM_N_CSV_FILES][2] = {
  [PLATINUM_CSV_ITEMS] = { PLATINUM_ITEM_CSV_PATH, "res/items/pl_item_data_format.txt" },
  [PLATINUM_CSV_BERRIES] = { "res/items/nuts_data.csv", "res/items/nuts_data_format.txt" },
};

typedef struct
{
  const char *name;
  PlatinumFieldId field;
} ColumnName;

/* clang-format off */
/* Any other column has the name of its field's member in JSON. */
static const ColumnName renamed_columns[] = {
  { "holdEffectParam", PLATINUM_FIELD_EFFECT_PARAM },
  { "prevent_toss",    PLATINUM_FIELD_PREVENT_TOSS },
  { "selectable",      PLATINUM_FIELD_CAN_REGISTER },
  { "partyUse",        PLATINUM_FIELD_PARAMS },
  { "ppRestoreAll",    PLATINUM_FIELD_PP_ALL_MOVES },
  { "yieldCategory",   PLATINUM_FIELD_BASE_YIELD },
  { NULL,              PLATINUM_FIELD_NONE },
};

/* The flags that the JSON layout derives, and the field that each follows from. */
static const ColumnName following_columns[] = {
  { "evolve",             PLATINUM_FIELD_USE },
  { "ppRestore",          PLATINUM_FIELD_PP_RESTORED },
  { "hpRestore",          PLATINUM_FIELD_HP_RESTORED },
  { "giveHPEVs",          PLATINUM_FIELD_HP_EVS },
  { "giveAtkEVs",         PLATINUM_FIELD_ATK_EVS },
  { "giveDefEVs",         PLATINUM_FIELD_DEF_EVS },
  { "giveSpeedEVs",       PLATINUM_FIELD_SPEED_EVS },
  { "giveSpAtkEVs",       PLATINUM_FIELD_SPATK_EVS },
  { "giveSpDefEVs",       PLATINUM_FIELD_SPDEF_EVS },
  { "giveFriendshipLow",  PLATINUM_FIELD_FRIENDSHIP_LOW },
  { "giveFriendshipMed",  PLATINUM_FIELD_FRIENDSHIP_MED },
  { "giveFriendshipHigh", PLATINUM_FIELD_FRIENDSHIP_HIGH },
  { NULL,                 PLATINUM_FIELD_NONE },
};
/* clang-format on */

static PlatinumFieldId
look_up_name (const ColumnName *table, const char *name)
{
  while (table->name != NULL && !g_str_equal (table->name, name))
    table++;

  return table->field;
}

static PlatinumFieldId
find_field (PlatinumCsvId file, const char *name)
{
  PlatinumFieldId renamed = look_up_name (renamed_columns, name);
  PlatinumFieldId first =
    file == PLATINUM_CSV_ITEMS ? PLATINUM_FIELD_PRICE : PLATINUM_FIELD_BERRY_SIZE;
  PlatinumFieldId last =
    file == PLATINUM_CSV_ITEMS ? PLATINUM_FIELD_FRIENDSHIP_HIGH : PLATINUM_FIELD_SMOOTHNESS;

  for (PlatinumFieldId id = first; id <= last; id++)
    if (id == renamed || g_str_equal (platinum_field_get_name (id), name))
      return id;

  return PLATINUM_FIELD_NONE;
}

/* The fields of HP and PP restored are signed bytes, where their columns are unsigned ones. */
static gboolean
stores_signed_as_unsigned (const PlatinumColumn *column)
{
  return (column->id == PLATINUM_FIELD_HP_RESTORED || column->id == PLATINUM_FIELD_PP_RESTORED) &&
         column->format->minimum == 0 && column->format->maximum == G_MAXUINT8;
}

/* A column without constants keeps plain numbers, so it also takes one that has no name. */
static const ItemField *
adapt_field (const PlatinumColumn *column)
{
  const ItemField *usual = &platinum_fields[column->id];
  ItemField field = *usual;

  if (field.type == ITEM_FIELD_CHOICE && column->header == NULL)
    field.flags |= ITEM_FIELD_OPEN;
  if (field.type == ITEM_FIELD_CHOICE ||
      (field.type == ITEM_FIELD_INTEGER && !stores_signed_as_unsigned (column)))
    {
      field.minimum = column->format->minimum;
      field.maximum = column->format->maximum;
    }
  if (field.conversion != NULL && field.maximum != usual->maximum)
    {
      field.conversion = NULL;
      field.accepts = NULL;
      field.describe = NULL;
    }

  return platinum_field_intern (column->id, &field);
}

static const ItemField *
make_added_field (PlatinumCsvId file, const PlatinumColumn *column)
{
  const ItemField *berry = &platinum_fields[PLATINUM_FIELD_BERRY];
  const RecordColumn *format = column->format;
  g_autofree char *key = NULL;
  ItemField field = { .label = format->name,
                      .type = ITEM_FIELD_INTEGER,
                      .minimum = format->minimum,
                      .maximum = format->maximum };

  if (file == PLATINUM_CSV_BERRIES)
    key = g_strconcat (berry->key, ".", format->name, NULL);
  else
    key = g_strdup (format->name);

  if (platinum_field_find (key) != PLATINUM_FIELD_NONE)
    {
      g_autofree char *taken = g_steal_pointer (&key);

      key = g_strconcat (taken, "Column", NULL);
    }

  field.key = key;
  field.group = file == PLATINUM_CSV_BERRIES ? berry->group : PLATINUM_GROUP_ADDED;
  if (format->is_boolean)
    {
      field.type = ITEM_FIELD_BOOLEAN;
    }
  else if (column->header != NULL)
    {
      field.type = ITEM_FIELD_CHOICE;
      field.flags = ITEM_FIELD_OPEN;
    }

  return platinum_field_intern (column->id, &field);
}

/* The game's build makes generated/NAME.h from generated/NAME.txt. */
static PlatinumSource *
load_header (ItemFiles *files, const char *name)
{
  g_autofree char *path = NULL;

  if (g_str_has_prefix (name, "generated/") && g_str_has_suffix (name, ".h"))
    path = g_strdup_printf ("%.*s.txt", (int) (strlen (name) - strlen (".h")), name);
  else
    path = g_strconcat ("include/", name, NULL);

  return platinum_source_load (files, path);
}

static void
add_column (PlatinumCsvFile *self, PlatinumCsvId file, ItemFiles *files, const RecordColumn *format)
{
  PlatinumColumn column = { format, .id = PLATINUM_FIELD_NONE, .follows = PLATINUM_FIELD_NONE };

  if (!format->is_label && format->header != NULL)
    column.header = load_header (files, format->header);
  if (!format->is_label && file == PLATINUM_CSV_ITEMS)
    column.follows = look_up_name (following_columns, format->name);

  if (!format->is_label && column.follows == PLATINUM_FIELD_NONE)
    {
      column.id = find_field (file, format->name);
      if (column.id != PLATINUM_FIELD_NONE)
        column.field = adapt_field (&column);
      else
        column.field = make_added_field (file, &column);
    }

  g_array_append_val (self->columns, column);
}

static void
column_clear (gpointer data)
{
  PlatinumColumn *column = data;

  g_clear_pointer (&column->header, platinum_source_unref);
}

static RecordRows *
load_rows (ItemFiles *files,
           const char *path,
           const PlatinumCsvFile *previous,
           TextPosition *position,
           GError **error)
{
  g_autoptr (GBytes) bytes = item_files_read (files, path, error);

  if (bytes == NULL)
    return NULL;
  if (previous != NULL && previous->rows != NULL && previous->rows->bytes == bytes)
    return record_rows_ref (previous->rows);

  return record_rows_parse (bytes, position, error);
}

PlatinumCsvFile *
platinum_csv_file_load (PlatinumCsvId id,
                        ItemFiles *files,
                        PlatinumConstants *constants,
                        const PlatinumCsvFile *previous,
                        GPtrArray *errors)
{
  PlatinumCsvFile *self = g_new0 (PlatinumCsvFile, 1);
  TextPosition position = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (RecordRows) rows = load_rows (files, paths[id][0], previous, &position, &error);

  self->path = paths[id][0];
  self->constants = constants;
  self->columns = g_array_new (FALSE, FALSE, sizeof (PlatinumColumn));
  g_array_set_clear_func (self->columns, column_clear);

  if (rows != NULL)
    self->format_text = item_files_read (files, paths[id][1], &error);
  if (self->format_text != NULL)
    self->format = record_format_parse (self->format_text, rows, &position, &error);
  if (self->format == NULL)
    {
      item_diagnostics_add (errors, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR,
                            paths[id][rows != NULL], position, "%s", error->message);
      return self;
    }

  self->rows = g_steal_pointer (&rows);
  for (guint i = 0; i < self->format->columns->len; i++)
    add_column (self, id, files, self->format->columns->pdata[i]);

  return self;
}

void
platinum_csv_file_free (PlatinumCsvFile *self)
{
  g_array_unref (self->columns);
  g_clear_pointer (&self->format, record_format_free);
  g_clear_pointer (&self->format_text, g_bytes_unref);
  g_clear_pointer (&self->rows, record_rows_unref);
  g_free (self);
}

gboolean
platinum_csv_file_has_same_columns (const PlatinumCsvFile *a, const PlatinumCsvFile *b)
{
  if (a->format_text != b->format_text || a->constants != b->constants ||
      a->columns->len != b->columns->len)
    return FALSE;

  for (guint i = 0; i < a->columns->len; i++)
    {
      const PlatinumColumn *ours = platinum_csv_file_get_column (a, i);
      const PlatinumColumn *theirs = platinum_csv_file_get_column (b, i);

      if (ours->field != theirs->field || ours->header != theirs->header)
        return FALSE;
    }

  return TRUE;
}

const RecordRow *
platinum_csv_file_get_row (const PlatinumCsvFile *self, gint64 index)
{
  const RecordRow *row = self->rows != NULL ? record_rows_get (self->rows, index) : NULL;

  return row != NULL && row->n_cells == self->columns->len ? row : NULL;
}

const PlatinumColumn *
platinum_csv_file_get_column (const PlatinumCsvFile *self, guint index)
{
  return &g_array_index (self->columns, PlatinumColumn, index);
}

int
platinum_csv_file_find_column (const PlatinumCsvFile *self, const char *key)
{
  for (guint i = 0; i < self->columns->len; i++)
    {
      const ItemField *field = platinum_csv_file_get_column (self, i)->field;

      if (field != NULL && g_str_equal (field->key, key))
        return (int) i;
    }

  return -1;
}

static const CSymbol *
find_symbol (const PlatinumColumn *column, const char *name)
{
  if (column->header == NULL || column->header->source == NULL ||
      !g_str_has_prefix (name, column->format->prefix))
    return NULL;

  return c_source_lookup (column->header->source, name);
}

static gboolean
read_constant (const PlatinumCsvFile *self,
               const PlatinumColumn *column,
               const char *name,
               gint64 *number)
{
  const CSymbol *symbol = find_symbol (column, name);

  if (symbol == NULL)
    return FALSE;
  if (symbol->kind == C_SYMBOL_MACRO)
    return platinum_constants_evaluate (self->constants, column->header->source, symbol->body,
                                        number, NULL);

  *number = symbol->value;
  return symbol->kind == C_SYMBOL_MEMBER;
}

static gboolean
read_decimal (const char *text, gint64 *number)
{
  return (g_ascii_isdigit (text[0]) || text[0] == '-' || text[0] == '+') &&
         g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, number, NULL);
}

gboolean
platinum_csv_file_read_number (const PlatinumCsvFile *self,
                               const PlatinumColumn *column,
                               const char *cell,
                               gint64 *number)
{
  gboolean is_true = g_ascii_strcasecmp (cell, "true") == 0;

  if (column->format->is_boolean && (is_true || g_ascii_strcasecmp (cell, "false") == 0))
    {
      *number = is_true;
      return TRUE;
    }

  return read_decimal (cell, number) || read_constant (self, column, cell, number);
}

/* csv2bin knows a constant only from a line that is "#define NAME 123". */
gboolean
platinum_column_tool_reads (const PlatinumColumn *column, const char *cell)
{
  const CSymbol *symbol = find_symbol (column, cell);
  const CToken *value;
  gsize size = 0;
  const char *data;

  if (!platinum_is_identifier (cell))
    return TRUE;
  if (symbol == NULL)
    return column->format->is_boolean &&
           (g_str_equal (cell, "true") || g_str_equal (cell, "false"));
  if (symbol->kind != C_SYMBOL_MACRO)
    return g_str_has_suffix (column->header->path, ".txt");
  if (symbol->body.count != 1)
    return FALSE;

  value = symbol->body.tokens;
  for (guint i = 0; i < value->length; i++)
    if (!g_ascii_isdigit (value->text[i]))
      return FALSE;

  data = g_bytes_get_data (c_source_get_text (column->header->source), &size);
  return value->text + value->length == data + size ||
         strchr ("\r\n", value->text[value->length]) != NULL;
}

gboolean
platinum_column_holds (const PlatinumColumn *column, gint64 number)
{
  return number >= (stores_signed_as_unsigned (column) ? G_MININT8 : column->format->minimum) &&
         number <= column->format->maximum;
}

/* The constants that the column's field names in the JSON layout, or NULL. */
static const PlatinumFamily *
get_family (const PlatinumCsvFile *self, const PlatinumColumn *column)
{
  PlatinumFamilyId family = platinum_field_get_family (column->id);

  if (family == PLATINUM_N_FAMILIES)
    return NULL;

  return platinum_constants_get (self->constants, family);
}

static const char *
find_name_in_header (const PlatinumCsvFile *self, const PlatinumColumn *column, gint64 number)
{
  const GPtrArray *symbols;

  if (column->header == NULL || column->header->source == NULL)
    return NULL;

  symbols = c_source_get_symbols (column->header->source);
  for (guint i = 0; i < symbols->len; i++)
    {
      const CSymbol *symbol = g_ptr_array_index (symbols, i);
      gint64 value = 0;

      if (read_constant (self, column, symbol->name, &value) && value == number)
        return symbol->name;
    }

  return NULL;
}

static GVariant *
make_choice (const PlatinumCsvFile *self,
             const PlatinumColumn *column,
             const char *cell,
             gint64 number)
{
  const PlatinumFamily *family = get_family (self, column);
  const char *name = platinum_is_identifier (cell) ? cell : NULL;

  if (column->id == PLATINUM_FIELD_GIFT_TYPE && number == PLATINUM_NO_GIFT_TYPE)
    return NULL;

  if (name == NULL && family != NULL)
    name = platinum_family_find_name (family, number);
  if (name == NULL)
    name = find_name_in_header (self, column, number);
  if (name == NULL)
    return g_variant_new_printf ("%" G_GINT64_FORMAT, number);

  return g_variant_new_string (name);
}

GVariant *
platinum_csv_file_make_value (const PlatinumCsvFile *self,
                              const PlatinumColumn *column,
                              const char *cell,
                              gint64 number)
{
  switch (column->field->type)
    {
    case ITEM_FIELD_BOOLEAN:
      return g_variant_new_boolean (number != 0);
    case ITEM_FIELD_SECTION:
      return number != 0 ? g_variant_new_array (G_VARIANT_TYPE ("{sv}"), NULL, 0) : NULL;
    case ITEM_FIELD_CHOICE:
      return make_choice (self, column, cell, number);
    default:
      break;
    }

  if (column->id == PLATINUM_FIELD_PP_RESTORED && number == ALL_PP)
    return g_variant_new_int64 (-1);
  if (stores_signed_as_unsigned (column) && number > G_MAXINT8 && number <= G_MAXUINT8)
    return g_variant_new_int64 (number - G_MAXUINT8 - 1);

  return g_variant_new_int64 (number);
}

static gboolean
name_to_number (const PlatinumCsvFile *self,
                const PlatinumColumn *column,
                const char *name,
                gint64 *number,
                GError **error)
{
  const PlatinumFamily *family = get_family (self, column);
  const PlatinumConstant *constant = family != NULL ? platinum_family_lookup (family, name) : NULL;

  if (read_decimal (name, number) || read_constant (self, column, name, number))
    return TRUE;
  if (constant == NULL)
    return platinum_family_fail_unknown (family, column->field->key, name, error);

  *number = constant->value;
  return TRUE;
}

gboolean
platinum_csv_file_value_to_number (const PlatinumCsvFile *self,
                                   const PlatinumColumn *column,
                                   GVariant *value,
                                   gint64 *number,
                                   GError **error)
{
  if (value == NULL)
    *number = column->id == PLATINUM_FIELD_GIFT_TYPE ? PLATINUM_NO_GIFT_TYPE : 0;
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    *number = g_variant_get_boolean (value);
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    *number = g_variant_get_int64 (value);
  else if (!name_to_number (self, column, g_variant_get_string (value, NULL), number, error))
    return FALSE;

  if (column->id == PLATINUM_FIELD_PP_RESTORED && *number == -1)
    *number = ALL_PP;
  else if (stores_signed_as_unsigned (column) && *number < 0)
    *number += G_MAXUINT8 + 1;

  if (!platinum_column_holds (column, *number))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("%s: %lld is outside the range %lld to %lld"), column->field->key,
                   (long long) *number, (long long) column->format->minimum,
                   (long long) column->format->maximum);
      return FALSE;
    }

  return TRUE;
}

char *
platinum_csv_file_format_cell (const PlatinumCsvFile *self,
                               const PlatinumColumn *column,
                               const char *old_cell,
                               gint64 number,
                               const char *name)
{
  gint64 old_number = 0;
  gboolean was_number = read_decimal (old_cell, &old_number);

  if (column->format->is_boolean && !was_number)
    return g_strdup (number != 0 ? "true" : "false");

  /* A number that has no name, such as that for no type, does not mean that the file prefers
   * numbers to names. */
  if (!was_number || find_name_in_header (self, column, old_number) == NULL)
    {
      if (name == NULL || find_symbol (column, name) == NULL)
        name = find_name_in_header (self, column, number);
      if (name != NULL && platinum_column_tool_reads (column, name))
        return g_strdup (name);
    }

  return g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

void
platinum_csv_file_add_choices (const PlatinumCsvFile *self,
                               const PlatinumColumn *column,
                               GPtrArray *choices)
{
  const PlatinumFamily *family = get_family (self, column);
  const GPtrArray *symbols;

  if (column->header == NULL || column->header->source == NULL)
    return;

  symbols = c_source_get_symbols (column->header->source);
  for (guint i = 0; i < symbols->len; i++)
    {
      const CSymbol *symbol = g_ptr_array_index (symbols, i);
      gint64 number = 0;

      if (!read_constant (self, column, symbol->name, &number) ||
          !platinum_column_holds (column, number))
        continue;
      if (family == NULL || platinum_family_lookup (family, symbol->name) == NULL ||
          number > platinum_fields[column->id].maximum)
        item_choices_add (choices, symbol->name, NULL);
    }
}
