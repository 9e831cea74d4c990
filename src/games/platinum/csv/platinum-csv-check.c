/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-check"

#include "config.h"

#include "games/platinum/csv/platinum-csv-storage-private.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/items/platinum-values.h"

/* clang-format off */
static const ItemRule cell_count_rule = { "csv-cell-count", N_("Rows with too few or too many cells"), ITEM_HARMS_OUTPUT };
static const ItemRule bad_cell_rule = { "csv-bad-cell", N_("Cells that are neither a number nor a constant"), ITEM_HARMS_OUTPUT };
static const ItemRule wide_cell_rule = { "csv-cell-too-wide", N_("Cells that do not fit their column"), ITEM_HARMS_OUTPUT };
static const ItemRule tool_rule = { "csv2bin-refuses", N_("Text that the game’s csv2bin cannot read"), ITEM_HARMS_GAME };
static const ItemRule missing_row_rule = { "item-without-row", N_("Items that are missing from a table"), ITEM_HARMS_GAME };
static const ItemRule missing_text_rule = { "item-without-text", N_("Items that are missing from a text bank"), ITEM_HARMS_GAME };
static const ItemRule shared_row_rule = { "shared-row", N_("Items that share a row"), ITEM_HARMS_GAME };
static const ItemRule label_rule = { "stale-label", N_("Rows with another item’s label"), ITEM_HARMS_GAME };
static const ItemRule flag_rule = { "effect-flag-off", N_("Effects whose flag is off"), ITEM_HARMS_GAME };
static const ItemRule move_rule = { "unknown-machine-move", N_("TMs and HMs that teach an unknown move"), ITEM_HARMS_GAME };
static const ItemRule article_rule = { "other-name-with-article", N_("Items with another name in messages"), ITEM_HARMS_GAME };
/* clang-format on */

typedef struct
{
  ItemProject *project;
  const PlatinumTables *tables;
  GPtrArray *diagnostics;
} Check;

static const char *
get_id (const Check *check, guint slot)
{
  return check->tables->items->members[slot].name;
}

/* By row: the id of the first item that has it, or NULL. */
static const char **
find_owners (const Check *check, PlatinumCsvId file)
{
  guint n_rows = check->tables->csv[file]->rows->rows->len;
  const char **owners = g_new0 (const char *, n_rows);

  for (guint slot = check->tables->n_slots; slot-- > 0;)
    {
      gint64 index = platinum_tables_get_row_index (check->tables, file, slot);

      if (index >= 0 && index < n_rows && platinum_tables_has_item (check->tables, slot))
        owners[index] = get_id (check, slot);
    }

  return owners;
}

static ItemDiagnostic *
report_bad_cell (const Check *check,
                 const PlatinumCsvFile *file,
                 const PlatinumColumn *column,
                 const char *cell,
                 TextPosition position)
{
  if (column->header != NULL)
    return item_diagnostics_add (
      check->diagnostics, &bad_cell_rule, ITEM_SEVERITY_ERROR, file->path, position,
      _ ("%s: “%s” is neither a number nor one of the constants %s… in %s"), column->format->name,
      cell, column->format->prefix, column->header->path);

  if (column->format->is_boolean)
    return item_diagnostics_add (check->diagnostics, &bad_cell_rule, ITEM_SEVERITY_ERROR,
                                 file->path, position, _ ("%s: “%s” is neither true nor false"),
                                 column->format->name, cell);

  return item_diagnostics_add (check->diagnostics, &bad_cell_rule, ITEM_SEVERITY_ERROR, file->path,
                               position, _ ("%s: “%s” is not a decimal number"),
                               column->format->name, cell);
}

/* @n_refused counts what csv2bin cannot read. A spreadsheet program may have changed every "true"
 * and "false", so only the first is reported. */
static ItemDiagnostic *
check_cell (const Check *check,
            const PlatinumCsvFile *file,
            const RecordRow *row,
            guint index,
            guint *n_refused)
{
  const PlatinumColumn *column = platinum_csv_file_get_column (file, index);
  TextPosition position = record_rows_locate (file->rows, row, index);
  g_autofree char *cell = record_rows_dup_cell (file->rows, row, index);
  const char *name = column->format->name;
  gint64 number = 0;

  if (!platinum_csv_file_read_number (file, column, cell, &number))
    return report_bad_cell (check, file, column, cell, position);

  if (!platinum_column_holds (column, number))
    return item_diagnostics_add (
      check->diagnostics, &wide_cell_rule, ITEM_SEVERITY_ERROR, file->path, position,
      _ (
        "%s: %lld is outside the column’s range of %lld to %lld, so the game would get another number"),
      name, (long long) number, (long long) column->format->minimum,
      (long long) column->format->maximum);

  if (platinum_column_tool_reads (column, cell) || (*n_refused)++ > 0)
    return NULL;

  if (column->header == NULL)
    return item_diagnostics_add (
      check->diagnostics, &tool_rule, ITEM_SEVERITY_ERROR, file->path, position,
      _ ("%s: csv2bin stops at “%s”. Write true and false in lowercase."), name, cell);

  return item_diagnostics_add (
    check->diagnostics, &tool_rule, ITEM_SEVERITY_ERROR, file->path, position,
    _ ("%s: csv2bin knows %s only if %s defines it as a decimal number, with nothing after it"),
    name, cell, column->header->path);
}

static void
check_label (const Check *check,
             const PlatinumCsvFile *file,
             const RecordRow *row,
             const char *owner)
{
  g_autofree char *label = record_rows_dup_cell (file->rows, row, 0);
  ItemDiagnostic *diagnostic;

  if (owner == NULL || !platinum_csv_file_get_column (file, 0)->format->is_label ||
      g_str_equal (label, owner))
    return;

  diagnostic = item_diagnostics_add (
    check->diagnostics, &label_rule, ITEM_SEVERITY_NOTE, file->path, (TextPosition){ row->line, 1 },
    _ ("This is the row of %s, though its label is %s. The game ignores the label."), owner, label);
  item_diagnostic_set_item (diagnostic, owner, NULL);
}

static void
check_row (const Check *check,
           const PlatinumCsvFile *file,
           const RecordRow *row,
           const char *owner,
           guint *n_refused)
{
  ItemDiagnostic *diagnostic;

  if (row->n_cells != file->columns->len)
    {
      diagnostic = item_diagnostics_add (
        check->diagnostics, &cell_count_rule, ITEM_SEVERITY_ERROR, file->path,
        (TextPosition){ row->line, 1 },
        ngettext ("The row has %u cell, but the format has %u columns",
                  "The row has %u cells, but the format has %u columns", row->n_cells),
        row->n_cells, file->columns->len);
      item_diagnostic_set_item (diagnostic, owner, NULL);
      return;
    }

  check_label (check, file, row, owner);
  for (guint i = 0; i < row->n_cells; i++)
    {
      const PlatinumColumn *column = platinum_csv_file_get_column (file, i);

      diagnostic = column->format->is_label ? NULL : check_cell (check, file, row, i, n_refused);
      if (diagnostic != NULL && owner != NULL)
        item_diagnostic_set_item (diagnostic, owner,
                                  column->field != NULL ? column->field->key : NULL);
    }
}

/* Checks the columns once, since otherwise every row would be reported for the same cause. */
static gboolean
check_columns (const Check *check, const PlatinumCsvFile *file)
{
  const RecordRow *header = &file->rows->header;

  if (header->n_cells != file->columns->len)
    {
      item_diagnostics_add (check->diagnostics, &cell_count_rule, ITEM_SEVERITY_ERROR, file->path,
                            (TextPosition){ header->line, 1 },
                            ngettext ("The header has %u cell, but the format has %u columns",
                                      "The header has %u cells, but the format has %u columns",
                                      header->n_cells),
                            header->n_cells, file->columns->len);
      return FALSE;
    }

  for (guint i = 0; i < file->columns->len; i++)
    {
      const PlatinumSource *source = platinum_csv_file_get_column (file, i)->header;

      if (source != NULL && source->error != NULL)
        {
          item_diagnostics_add (check->diagnostics, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR,
                                source->path, source->position, "%s", source->error->message);
          return FALSE;
        }
    }

  return TRUE;
}

static void
check_csv_file (const Check *check, PlatinumCsvId id)
{
  static const char *const flaws[] = {
    [RECORD_FLAW_BOM] =
      N_ ("csv2bin misreads a file that starts with a byte order mark. Save it without one."),
    [RECORD_FLAW_ONLY_COMMAS] = N_ ("csv2bin stops at a row of empty cells. Delete this line."),
    [RECORD_FLAW_NO_LAST_NEWLINE] =
      N_ ("csv2bin stops at a last line that has no line ending. Add one."),
  };
  const PlatinumCsvFile *file = check->tables->csv[id];
  g_autofree const char **owners = NULL;
  guint n_refused = 0;

  if (file->rows == NULL || !check_columns (check, file))
    return;

  if (file->rows->flaw != RECORD_FLAW_NONE)
    item_diagnostics_add (check->diagnostics, &tool_rule, ITEM_SEVERITY_ERROR, file->path,
                          (TextPosition){ file->rows->flaw_line, 1 }, "%s",
                          _ (flaws[file->rows->flaw]));

  owners = find_owners (check, id);
  for (guint i = 0; i < file->rows->rows->len; i++)
    check_row (check, file, record_rows_get (file->rows, i), owners[i], &n_refused);
}

/* A finding at the slot's row of sItemArchiveIDs, or at its line of the list if it has none. */
G_GNUC_PRINTF (5, 6)
static void
report_slot (const Check *check,
             guint slot,
             const ItemRule *rule,
             ItemSeverity severity,
             const char *format,
             ...)
{
  const PlatinumTables *tables = check->tables;
  const PlatinumCRow *row = platinum_c_table_lookup (tables->c_tables[PLATINUM_C_TABLE_IDS], slot);
  g_autofree char *message = NULL;
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (row != NULL)
    diagnostic = item_diagnostics_add (check->diagnostics, rule, severity, tables->code->path,
                                       c_source_locate (tables->code->source, row->value.tokens),
                                       "%s", message);
  else
    diagnostic = item_diagnostics_add (
      check->diagnostics, rule, severity, tables->items->path,
      platinum_family_locate (tables->items, &tables->items->members[slot]), "%s", message);
  item_diagnostic_set_item (diagnostic, get_id (check, slot), NULL);
}

static void
check_data_id (const Check *check, guint slot, const char *const *owners)
{
  const PlatinumTables *tables = check->tables;
  guint n_rows = tables->csv[PLATINUM_CSV_ITEMS]->rows->rows->len;
  gint64 data_id = tables->data_ids[slot];
  const char *id = get_id (check, slot);

  if (platinum_c_table_lookup (tables->c_tables[PLATINUM_C_TABLE_IDS], slot) == NULL)
    report_slot (
      check, slot, &missing_row_rule, ITEM_SEVERITY_ERROR,
      _ (
        "%s has no row in sItemArchiveIDs (src/item.c), so the game finds neither its data nor its icon"),
      id);
  else if (data_id < 0)
    report_slot (check, slot, &missing_row_rule, ITEM_SEVERITY_WARNING,
                 _ ("The data id of %s cannot be worked out, so its values cannot be shown"), id);
  else if (data_id >= n_rows)
    report_slot (check, slot, &missing_row_rule, ITEM_SEVERITY_ERROR,
                 _ ("%s has the data id %lld, but the last row of %s is number %u"), id,
                 (long long) data_id, PLATINUM_ITEM_CSV_PATH, n_rows - 1);
  else if (owners[data_id] != id)
    report_slot (check, slot, &shared_row_rule,
                 data_id == 0 ? ITEM_SEVERITY_WARNING : ITEM_SEVERITY_NOTE,
                 _ ("%s has the data id of %s, so both have the same price, pocket and effects"),
                 id, owners[data_id]);
}

static void
check_runs (const Check *check, guint slot)
{
  const PlatinumTables *tables = check->tables;
  const PlatinumCsvFile *berries = tables->csv[PLATINUM_CSV_BERRIES];
  gint64 berry = platinum_tables_get_row_index (tables, PLATINUM_CSV_BERRIES, slot);

  for (PlatinumCTableId id = PLATINUM_C_TABLE_MOVES; id < PLATINUM_N_C_TABLES; id++)
    {
      const PlatinumCTable *table = tables->c_tables[id];

      if (table->list != NULL && platinum_c_table_covers (table, slot) &&
          platinum_c_table_lookup (table, slot) == NULL)
        report_slot (check, slot, &missing_row_rule, ITEM_SEVERITY_ERROR,
                     _ ("%s has no row in %s, where the game looks for it"), get_id (check, slot),
                     table->name);
    }

  if (berries->rows != NULL && berry >= berries->rows->rows->len)
    report_slot (check, slot, &missing_row_rule, ITEM_SEVERITY_ERROR,
                 _ ("%s has no row in %s, where the game looks for it"), get_id (check, slot),
                 berries->path);
}

static void
check_move (const Check *check, const PlatinumItem *item, guint slot)
{
  const PlatinumFamily *family =
    platinum_constants_get (check->tables->constants, PLATINUM_FAMILY_MOVE);
  CTokens code = platinum_tables_get_code (check->tables, PLATINUM_FIELD_MOVE, slot);
  g_autofree char *name = code.count == 1 ? c_token_dup (code.tokens) : NULL;
  gint64 number = 0;

  if (name == NULL || family->source == NULL || c_source_lookup (family->source, name) != NULL ||
      platinum_tables_evaluate (check->tables, code, &number))
    return;

  platinum_item_add_finding (
    item, PLATINUM_FIELD_MOVE, check->diagnostics, &move_rule, ITEM_SEVERITY_ERROR,
    _ ("“%s” is not one of the constants for this field in %s"), name, family->path);
}

/* The game applies an amount only if its flag is on. */
static void
check_flags (const Check *check, const PlatinumItem *item, guint slot)
{
  const PlatinumCsvFile *file = check->tables->csv[PLATINUM_CSV_ITEMS];
  const RecordRow *row = platinum_tables_get_row (check->tables, PLATINUM_CSV_ITEMS, slot);

  for (guint i = 0; row != NULL && i < file->columns->len; i++)
    {
      const PlatinumColumn *column = platinum_csv_file_get_column (file, i);
      g_autofree char *cell = NULL;
      gint64 flag = 0;

      if (platinum_field_get_section (column->follows) != PLATINUM_FIELD_PARAMS ||
          !platinum_item_has (item, column->follows))
        continue;
      if (column->follows == PLATINUM_FIELD_PP_RESTORED &&
          platinum_item_has (item, PLATINUM_FIELD_PP_ALL_MOVES))
        continue;

      cell = record_rows_dup_cell (file->rows, row, i);
      if (platinum_csv_file_read_number (file, column, cell, &flag) && flag == 0)
        platinum_item_add_finding (
          item, column->follows, check->diagnostics, &flag_rule, ITEM_SEVERITY_WARNING,
          _ (
            "the game ignores it while the column %s is false. Setting a new amount turns that on."),
          column->format->name);
    }
}

static void
check_article (const Check *check, const PlatinumItem *item, guint slot)
{
  const Message *message =
    platinum_tables_get_message (check->tables, PLATINUM_FIELD_ARTICLE, slot);
  const char *name = platinum_item_get_string (item, PLATINUM_FIELD_NAME);

  if (slot > 0 && message != NULL && name != NULL && strstr (message->text, name) == NULL)
    platinum_item_add_finding (
      item, PLATINUM_FIELD_ARTICLE, check->diagnostics, &article_rule, ITEM_SEVERITY_NOTE,
      _ ("messages that use the article call the item “%s”, but its name is “%s”"), message->text,
      name);
}

static void
check_items (const Check *check)
{
  const PlatinumTables *tables = check->tables;
  gboolean has_rows = tables->csv[PLATINUM_CSV_ITEMS]->rows != NULL && tables->code->source != NULL;
  g_autofree const char **owners = has_rows ? find_owners (check, PLATINUM_CSV_ITEMS) : NULL;

  for (guint slot = 0; slot < tables->n_slots; slot++)
    {
      const ItemRecord *record = item_project_lookup (check->project, get_id (check, slot));
      const PlatinumItem *item = record != NULL ? platinum_record_get_item (record) : NULL;

      if (item == NULL)
        continue;

      if (has_rows)
        check_data_id (check, slot, owners);
      check_runs (check, slot);
      check_move (check, item, slot);
      check_flags (check, item, slot);
      check_article (check, item, slot);
    }
}

static void
check_bank (const Check *check, const PlatinumBank *bank)
{
  guint size = bank->messages != NULL ? message_bank_get_size (bank->messages) : G_MAXUINT;
  const char *first = NULL;
  guint n_missing = 0;
  ItemDiagnostic *diagnostic;

  for (guint slot = size; slot < check->tables->n_slots; slot++)
    if (platinum_tables_has_item (check->tables, slot) && n_missing++ == 0)
      first = get_id (check, slot);
  if (first == NULL)
    return;

  diagnostic = item_diagnostics_add (
    check->diagnostics, &missing_text_rule, ITEM_SEVERITY_ERROR, bank->path,
    message_bank_get (bank->messages, size - 1)->position,
    ngettext ("The text bank ends before %s, so %u item has no text in it",
              "The text bank ends before %s, so %u items have no text in it", n_missing),
    first, n_missing);
  item_diagnostic_set_item (diagnostic, first, NULL);
}

void
platinum_csv_check (ItemProject *project, GPtrArray *diagnostics)
{
  const Check check = { project, platinum_tables_get (project), diagnostics };

  item_diagnostics_extend (diagnostics, check.tables->errors);
  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    check_csv_file (&check, id);
  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    check_bank (&check, &check.tables->banks[id]);
  check_items (&check);
}
