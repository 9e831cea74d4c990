/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-slots"

#include "config.h"

#include "games/platinum/csv/platinum-csv-storage-private.h"

#include <glib/gi18n.h>
#include "formats/text/text-edits.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"

/* Adding and removing the rows and messages of items. Every file is changed in one pass. */

typedef struct
{
  /* The tables as they are, and the list of items and the runs as they will be. */
  const PlatinumTables *before;
  const PlatinumTables *after;
  const GArray *changes;
  /* The slot that new items copy. It is 0, that of ITEM_NONE, for blank ones. */
  guint model;
  /* The edits of src/item.c. */
  GArray *code;
} Plan;

static const PlatinumSlotChange *
get_change (const Plan *plan, guint index)
{
  return &g_array_index (plan->changes, PlatinumSlotChange, index);
}

static gboolean
adds_item (const PlatinumSlotChange *change)
{
  return change->new_id != NULL && platinum_id_has_file (change->new_id);
}

static GVariant *
dup_new_message (const Plan *plan, const PlatinumSlotChange *change, PlatinumFieldId bank)
{
  GVariant *value = NULL;

  if (!adds_item (change) && bank == PLATINUM_FIELD_DESCRIPTION)
    return NULL;

  if (adds_item (change) && plan->model > 0)
    value =
      platinum_message_to_value (platinum_tables_get_message (plan->before, bank, plan->model));

  return g_variant_ref_sink (value != NULL ? value : g_variant_new_string (PLATINUM_NAMELESS));
}

static gboolean
change_bank (const Plan *plan, PlatinumFieldId id, ItemEdit *edit, GError **error)
{
  const PlatinumBank *bank = &plan->before->banks[id];
  g_autoptr (MessageChanges) messages = message_changes_new (bank->messages);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < plan->changes->len; i++)
    {
      const PlatinumSlotChange *change = get_change (plan, i);
      g_autoptr (GVariant) value = dup_new_message (plan, change, id);

      if (change->new_id == NULL)
        message_changes_remove (messages, change->old_slot);
      else if (change->old_id == NULL)
        message_changes_insert (messages, change->old_slot, value);
      else
        message_changes_set (messages, change->old_slot, value);
    }

  bytes = message_changes_apply (messages);
  return item_edit_write (edit, bank->path, bytes, error);
}

/* A copy of the line of @model, with the label @id. A blank item has no Natural Gift. */
static char *
format_row (const PlatinumCsvFile *file, const RecordRow *model, const char *id, gboolean is_blank)
{
  const char *data = g_bytes_get_data (file->rows->bytes, NULL);
  GString *line = g_string_new (NULL);
  gsize copied = model->span.start;

  for (guint i = 0; i < file->columns->len; i++)
    {
      const PlatinumColumn *column = platinum_csv_file_get_column (file, i);
      TextSpan cell = record_rows_get_span (file->rows, model, i);
      gboolean is_label = i == 0 && column->format->is_label;

      if (!is_label && !(is_blank && column->id == PLATINUM_FIELD_GIFT_TYPE))
        continue;

      g_string_append_len (line, data + copied, (gssize) (cell.start - copied));
      g_string_append (line, is_label ? id : G_STRINGIFY (PLATINUM_NO_GIFT_TYPE));
      copied = cell.end;
    }

  g_string_append_len (line, data + copied, (gssize) (model->span.end - copied));
  return g_string_free_and_steal (line);
}

/* A row of sItemArchiveIDs that is laid out like the first, with the members of @slot. */
static char *
format_ids (const PlatinumTables *tables, guint slot, guint data_id)
{
  const PlatinumCTable *table = tables->c_tables[PLATINUM_C_TABLE_IDS];
  const CSource *source = tables->code->source;
  const PlatinumCRow *first = platinum_c_table_lookup (table, 0);
  TextSpan whole = c_source_get_span (source, first->value);
  g_autoptr (GBytes) template =
    g_bytes_new_from_bytes (c_source_get_text (source), whole.start, whole.end - whole.start);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) row = NULL;
  CTokens places[PLATINUM_N_IDS];
  CTokens values[PLATINUM_N_IDS];

  platinum_c_row_split (first, places);
  platinum_c_row_split (platinum_c_table_lookup (table, slot), values);
  for (PlatinumIdMember member = 0; member < PLATINUM_N_IDS; member++)
    {
      TextSpan span;
      char *text;

      if (places[member].count == 0 || values[member].count == 0)
        continue;

      if (member == PLATINUM_ID_DATA)
        text = platinum_c_format_number (places[member], data_id);
      else
        text = c_source_dup_text (source, values[member]);

      span = c_source_get_span (source, places[member]);
      text_edits_take (edits, (TextSpan){ span.start - whole.start, span.end - whole.start }, text);
    }

  row = text_edits_apply (edits, template);
  return g_strndup (g_bytes_get_data (row, NULL), g_bytes_get_size (row));
}

/* Gives a slot of the table a row with @value, or takes its row away if that is NULL. */
static gboolean
change_c_row (const Plan *plan,
              PlatinumCTableId id,
              const PlatinumSlotChange *change,
              const char *value,
              GError **error)
{
  const PlatinumCTable *table = plan->before->c_tables[id];
  const PlatinumCRow *row =
    change->old_id != NULL ? platinum_c_table_lookup (table, change->old_slot) : NULL;

  if (table->list == NULL)
    return TRUE;
  if (value != NULL && row == NULL)
    return platinum_c_table_add_insertion (table, MAX (change->old_slot, table->first),
                                           change->new_id, value, plan->code, error);

  if (value != NULL)
    platinum_c_table_add_replacement (table, row, change->new_id, value, plan->code);
  else if (row != NULL)
    c_list_add_removal (table->list, row->element, plan->code);

  return TRUE;
}

/* What happens to the rows of pl_item_data.csv. */
typedef struct
{
  /* By slot: it is the same item afterwards. */
  gboolean *stays;
  /* By row, with one more for the end: whether it goes, and its data id afterwards. */
  gboolean *is_removed;
  guint *new_ids;
  /* The row before which the new ones go, and the data id of the first of them. */
  guint insertion;
  guint first_new_id;
} Numbering;

static void
numbering_clear (Numbering *numbering)
{
  g_free (numbering->stays);
  g_free (numbering->is_removed);
  g_free (numbering->new_ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Numbering, numbering_clear)

/* ItemTable_Load() reads only as many rows as the last item's data id. So new rows go before that
 * item's row, unless a new item is itself the last. */
static guint
choose_insertion (const Plan *plan, guint n_rows)
{
  const char *last = plan->after->items->members[plan->after->n_slots - 1].name;
  gint64 data_id;

  if (platinum_family_lookup (plan->before->items, last) == NULL)
    return n_rows;

  data_id = plan->before->data_ids[platinum_tables_get_slot (plan->before, last)];
  return data_id > 0 && data_id < n_rows ? data_id : n_rows;
}

/* A row is removed with the last item that uses it. The first row also serves the unused slots. */
static void
numbering_init (Numbering *self, const Plan *plan)
{
  const PlatinumTables *before = plan->before;
  guint n_rows = before->csv[PLATINUM_CSV_ITEMS]->rows->rows->len;
  guint n_added = 0;
  guint next_id = 0;

  self->stays = g_new (gboolean, before->n_slots);
  self->is_removed = g_new0 (gboolean, n_rows + 1);
  self->new_ids = g_new (guint, n_rows + 1);
  self->insertion = choose_insertion (plan, n_rows);

  for (guint slot = 0; slot < before->n_slots; slot++)
    {
      self->stays[slot] =
        platinum_family_lookup (plan->after->items, before->items->members[slot].name) != NULL;
      if (!self->stays[slot] && before->data_ids[slot] > 0 && before->data_ids[slot] < n_rows)
        self->is_removed[before->data_ids[slot]] = TRUE;
    }
  for (guint slot = 0; slot < before->n_slots; slot++)
    if (self->stays[slot] && before->data_ids[slot] > 0 && before->data_ids[slot] < n_rows)
      self->is_removed[before->data_ids[slot]] = FALSE;

  for (guint i = 0; i < plan->changes->len; i++)
    n_added += adds_item (get_change (plan, i));
  for (guint row = 0; row <= n_rows; row++)
    {
      if (row == self->insertion)
        {
          self->first_new_id = next_id;
          next_id += n_added;
        }
      self->new_ids[row] = next_id;
      next_id += !self->is_removed[row];
    }
}

/* A data id past the end stays past the end. */
static void
renumber_items (const Plan *plan, const Numbering *numbering, guint n_rows)
{
  const PlatinumTables *before = plan->before;

  for (guint slot = 0; slot < before->n_slots; slot++)
    {
      gint64 old_id = before->data_ids[slot];
      CTokens members[PLATINUM_N_IDS];
      gint64 new_id;

      if (!numbering->stays[slot] || old_id < 0 || old_id > G_MAXUINT16)
        continue;

      if (old_id < n_rows)
        new_id = numbering->new_ids[old_id];
      else
        new_id = numbering->new_ids[n_rows] + old_id - n_rows;
      if (new_id == old_id)
        continue;

      platinum_c_row_split (platinum_c_table_lookup (before->c_tables[PLATINUM_C_TABLE_IDS], slot),
                            members);
      text_edits_take (plan->code,
                       c_source_get_span (before->code->source, members[PLATINUM_ID_DATA]),
                       platinum_c_format_number (members[PLATINUM_ID_DATA], new_id));
    }
}

static gboolean
change_data_rows (const Plan *plan, ItemEdit *edit, GError **error)
{
  const PlatinumCsvFile *file = plan->before->csv[PLATINUM_CSV_ITEMS];
  const RecordRow *model = platinum_tables_get_row (plan->before, PLATINUM_CSV_ITEMS, plan->model);
  guint n_rows = file->rows->rows->len;
  g_autoptr (GArray) edits = text_edits_new ();
  g_auto (Numbering) numbering = { NULL };
  guint next_id;

  numbering_init (&numbering, plan);
  next_id = numbering.first_new_id;
  for (guint i = 0; i < plan->changes->len; i++)
    {
      const PlatinumSlotChange *change = get_change (plan, i);
      g_autofree char *ids = NULL;

      if (adds_item (change))
        {
          g_autofree char *line = format_row (file, model, change->new_id, plan->model == 0);

          record_rows_add_insertion (file->rows, numbering.insertion, line, edits);
          ids = format_ids (plan->before, plan->model, next_id++);
        }
      else if (change->new_id != NULL)
        {
          ids = format_ids (plan->before, 0, 0);
        }

      if (!change_c_row (plan, PLATINUM_C_TABLE_IDS, change, ids, error))
        return FALSE;
    }

  for (guint row = 0; row < n_rows; row++)
    if (numbering.is_removed[row])
      record_rows_add_removal (file->rows, row, edits);
  renumber_items (plan, &numbering, n_rows);

  return item_edit_splice (edit, file->path, edits, error);
}

static gboolean
joins_run (const Plan *plan, PlatinumCTableId id, const PlatinumSlotChange *change)
{
  return change->new_id != NULL &&
         platinum_c_table_covers (plan->after->c_tables[id], change->new_slot);
}

/* Keeps the machines' moves and the lists of berries and mail in step with their runs. */
static gboolean
change_run_table (const Plan *plan, PlatinumCTableId id, GError **error)
{
  CTokens move = platinum_tables_get_code (plan->before, PLATINUM_FIELD_MOVE, plan->model);

  for (guint i = 0; i < plan->changes->len; i++)
    {
      const PlatinumSlotChange *change = get_change (plan, i);
      g_autofree char *value = NULL;

      if (joins_run (plan, id, change) && id != PLATINUM_C_TABLE_MOVES)
        value = g_strdup (change->new_id);
      else if (joins_run (plan, id, change) && move.count > 0)
        value = c_source_dup_text (plan->before->code->source, move);
      else if (joins_run (plan, id, change))
        value = g_strdup ("MOVE_NONE");

      if (!change_c_row (plan, id, change, value, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
change_berry_rows (const Plan *plan, ItemEdit *edit, GError **error)
{
  const PlatinumCsvFile *file = plan->before->csv[PLATINUM_CSV_BERRIES];
  const PlatinumCTable *run = plan->before->c_tables[PLATINUM_C_TABLE_BERRIES];
  const RecordRow *model =
    platinum_tables_get_row (plan->before, PLATINUM_CSV_BERRIES, plan->model);
  g_autoptr (GArray) edits = text_edits_new ();
  guint n_rows = file->rows->rows->len;

  if (model == NULL)
    model = platinum_csv_file_get_row (file, 0);

  for (guint i = 0; i < plan->changes->len; i++)
    {
      const PlatinumSlotChange *change = get_change (plan, i);
      guint index = MAX (change->old_slot, run->first) - run->first;
      gint64 old_index = -1;

      if (change->old_id != NULL)
        old_index =
          platinum_tables_get_row_index (plan->before, PLATINUM_CSV_BERRIES, change->old_slot);

      if (joins_run (plan, PLATINUM_C_TABLE_BERRIES, change))
        {
          g_autofree char *line = NULL;

          if (model == NULL || index > n_rows)
            {
              g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("%s has no rows for some earlier items. Add those first."),
                           file->path);
              return FALSE;
            }

          line = format_row (file, model, change->new_id, FALSE);
          record_rows_add_insertion (file->rows, index, line, edits);
        }
      if (old_index >= 0 && old_index < n_rows)
        record_rows_add_removal (file->rows, old_index, edits);
    }

  return item_edit_splice (edit, file->path, edits, error);
}

static gboolean
require_readable (const Plan *plan, GError **error)
{
  const PlatinumTables *tables = plan->before;

  if (tables->errors->len > 0)
    {
      g_autofree char *cause = item_diagnostic_to_string (g_ptr_array_index (tables->errors, 0));

      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_LOCKED, cause);
      return FALSE;
    }
  if (platinum_tables_get_row (tables, PLATINUM_CSV_ITEMS, plan->model) == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s has no complete row in %s"),
                   tables->items->members[plan->model].name, PLATINUM_ITEM_CSV_PATH);
      return FALSE;
    }
  if (plan->changes->len > 0 && get_change (plan, 0)->old_slot == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s means “no item”, and the game cannot do without it"),
                   tables->items->members[0].name);
      return FALSE;
    }

  return TRUE;
}

/* A hack may index its tables in a way that we cannot follow, such as by literal numbers. */
static gboolean
require_others_unchanged (ItemProject *before, ItemEdit *edit, GError **error)
{
  const GPtrArray *records = item_project_get_records (before);
  ItemProject *after = item_edit_get_project (edit, error);

  if (after == NULL)
    return FALSE;

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);
      const ItemRecord *now = item_project_lookup (after, record->id);

      if (now != NULL && !item_record_equal (record, now))
        {
          g_set_error (
            error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
            _ (
              "Itemsmith cannot do this safely in this checkout’s tables: the values of %s would change too"),
            record->id);
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
platinum_csv_change_slots (ItemProject *before,
                           ItemEdit *edit,
                           const GArray *changes,
                           const ItemRecord *like,
                           GError **error)
{
  ItemProject *after = item_edit_get_project (edit, error);
  g_autoptr (GArray) code = text_edits_new ();
  g_autoptr (PlatinumTables) tables = NULL;
  Plan plan = { .changes = changes, .code = code };

  if (after == NULL)
    return FALSE;

  /* The edit may have changed src/item.c already, so its files are read with the old list of items.
   */
  tables =
    platinum_tables_load (item_project_get_files (after), platinum_project_get_constants (before),
                          platinum_tables_get (before), error);
  if (tables == NULL)
    return FALSE;

  plan.before = tables;
  plan.after = platinum_tables_get (after);
  plan.model = like != NULL ? platinum_tables_get_slot (tables, like->id) : 0;
  if (!require_readable (&plan, error))
    return FALSE;

  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    if (!change_bank (&plan, id, edit, error))
      return FALSE;
  for (PlatinumCTableId id = PLATINUM_C_TABLE_MOVES; id < PLATINUM_N_C_TABLES; id++)
    if (!change_run_table (&plan, id, error))
      return FALSE;
  if (!change_data_rows (&plan, edit, error))
    return FALSE;
  if (!change_berry_rows (&plan, edit, error))
    return FALSE;
  if (!item_edit_splice (edit, PLATINUM_ITEM_CODE_PATH, code, error))
    return FALSE;

  return require_others_unchanged (before, edit, error);
}

/* A designator such as BERRY_ID(CHERI) has only a part of the id, which replacing words would miss.
 */
gboolean
platinum_csv_rename (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  const PlatinumTables *tables = platinum_tables_get (project);
  guint slot = platinum_tables_get_slot (tables, old_id);
  g_autoptr (GArray) edits = text_edits_new ();

  for (PlatinumCTableId id = PLATINUM_C_TABLE_MOVES; id < PLATINUM_N_C_TABLES; id++)
    {
      const PlatinumCRow *row = platinum_c_table_lookup (tables->c_tables[id], slot);

      if (row != NULL && row->designator.count > 1)
        text_edits_take (edits, c_source_get_span (tables->code->source, row->designator),
                         platinum_c_table_format_designator (tables->c_tables[id], new_id, old_id));
    }

  return edits->len == 0 || item_edit_splice (edit, PLATINUM_ITEM_CODE_PATH, edits, error);
}
