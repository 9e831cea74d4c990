/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-set"

#include "config.h"

#include "games/platinum/csv/platinum-csv-storage-private.h"

#include <glib/gi18n.h>
#include "formats/text/text-edits.h"
#include "games/platinum/items/platinum-values.h"
#include "games/platinum/text/platinum-text.h"
#include "model/core/item-value.h"

/* The assignments are first collected, since several may concern one cell or message. Then each
 * file is changed in one pass. */

/* The new texts of one item. */
typedef struct
{
  gboolean is_set[PLATINUM_N_BANKS];
  GVariant *values[PLATINUM_N_BANKS];
} Texts;

typedef struct
{
  ItemProject *project;
  const PlatinumTables *tables;
  /* From the index of a cell among all those of its file to its new text. */
  GHashTable *cells[PLATINUM_N_CSV_FILES];
  /* From the first CToken of an expression to its TextEdit. */
  GHashTable *code;
  /* By slot. */
  Texts *texts;
} Changes;

/* One row that is being changed. */
typedef struct
{
  const PlatinumCsvFile *file;
  const RecordRow *row;
  GHashTable *cells;
} Row;

static char *
dup_cell (const Row *row, guint column)
{
  const char *changed =
    g_hash_table_lookup (row->cells, GUINT_TO_POINTER (row->row->first_cell + column));

  if (changed != NULL)
    return g_strdup (changed);

  return record_rows_dup_cell (row->file->rows, row->row, column);
}

/* It is 0 if there is no such column, or if the cell cannot be read. */
static gint64
get_number (const Row *row, PlatinumFieldId id)
{
  int column = platinum_csv_file_find_column (row->file, platinum_fields[id].key);
  g_autofree char *cell = column >= 0 ? dup_cell (row, column) : NULL;
  gint64 number = 0;

  if (cell == NULL || !platinum_csv_file_read_number (
                        row->file, platinum_csv_file_get_column (row->file, column), cell, &number))
    return 0;

  return number;
}

static void
set_number (const Row *row, guint index, gint64 number, const char *name)
{
  const PlatinumColumn *column = platinum_csv_file_get_column (row->file, index);
  g_autofree char *cell = dup_cell (row, index);
  gint64 old_number = 0;

  if (name == NULL && platinum_csv_file_read_number (row->file, column, cell, &old_number) &&
      old_number == number)
    return;

  g_hash_table_insert (row->cells, GUINT_TO_POINTER (row->row->first_cell + index),
                       platinum_csv_file_format_cell (row->file, column, cell, number, name));
}

/* What the JSON layout derives from the field @id. */
static gboolean
derive_flag (const Row *row, PlatinumFieldId id)
{
  if (id == PLATINUM_FIELD_USE)
    {
      const PlatinumFamily *uses =
        platinum_constants_get (row->file->constants, PLATINUM_FAMILY_USE_FUNC);
      const PlatinumConstant *stone = platinum_family_lookup (uses, "ITEM_USE_FUNC_EVO_STONE");

      return stone != NULL && get_number (row, id) == stone->value;
    }

  if (id == PLATINUM_FIELD_PP_RESTORED && get_number (row, PLATINUM_FIELD_PP_ALL_MOVES) != 0)
    return FALSE;

  return get_number (row, id) != 0;
}

static gboolean
set_cell (const Row *row, guint index, GVariant *value, GError **error)
{
  const PlatinumColumn *column = platinum_csv_file_get_column (row->file, index);
  PlatinumFieldId source =
    column->id == PLATINUM_FIELD_PP_ALL_MOVES ? PLATINUM_FIELD_PP_RESTORED : column->id;
  gboolean was_stone = source == PLATINUM_FIELD_USE && derive_flag (row, source);
  gboolean is_name = value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE_STRING);
  gint64 number = 0;

  if (!platinum_csv_file_value_to_number (row->file, column, value, &number, error))
    return FALSE;

  set_number (row, index, number, is_name ? g_variant_get_string (value, NULL) : NULL);

  /* A hack may set the evolution flag on an item that is not a stone. Changing between two uses
   * that are not the stone's keeps that flag. */
  if (source == PLATINUM_FIELD_NONE ||
      (source == PLATINUM_FIELD_USE && was_stone == derive_flag (row, source)))
    return TRUE;

  for (guint i = 0; i < row->file->columns->len; i++)
    if (platinum_csv_file_get_column (row->file, i)->follows == source)
      set_number (row, i, derive_flag (row, source), NULL);

  return TRUE;
}

/* @members is an "a{sv}" or NULL. An effect that it lacks is turned off; berry data stays. */
static gboolean
set_members (const Row *row, const ItemField *section, GVariant *members, GError **error)
{
  for (guint i = 0; i < row->file->columns->len; i++)
    {
      const ItemField *field = platinum_csv_file_get_column (row->file, i)->field;
      g_autoptr (GVariant) value = NULL;

      if (field == NULL || !item_field_is_member (field, section))
        continue;

      if (members != NULL)
        value = g_variant_lookup_value (members, field->key + strlen (section->key) + 1, NULL);
      if ((value != NULL || field->fallback != NULL) && !set_cell (row, i, value, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
set_effects (const Row *row, gboolean is_present, GVariant *members, GError **error)
{
  const ItemField *section = &platinum_fields[PLATINUM_FIELD_PARAMS];
  int column = platinum_csv_file_find_column (row->file, section->key);

  if (column >= 0 && is_present != (get_number (row, PLATINUM_FIELD_PARAMS) != 0))
    set_number (row, column, is_present, NULL);

  return set_members (row, section, members, error);
}

static gboolean
fail_no_place (const ItemAssignment *assignment, const char *path, GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
               _ ("%s: %s cannot store this value for %s"), assignment->field->key, path,
               assignment->record->id);
  return FALSE;
}

static gboolean
set_in_row (Changes *changes, guint slot, const ItemAssignment *assignment, GError **error)
{
  const ItemField *berry = &platinum_fields[PLATINUM_FIELD_BERRY];
  PlatinumFieldId id = platinum_field_get_id (assignment->field);
  gboolean is_berry = id == PLATINUM_FIELD_BERRY || item_field_is_member (assignment->field, berry);
  PlatinumCsvId file = is_berry ? PLATINUM_CSV_BERRIES : PLATINUM_CSV_ITEMS;
  const Row row = { changes->tables->csv[file],
                    platinum_tables_get_row (changes->tables, file, slot), changes->cells[file] };
  int column = platinum_csv_file_find_column (row.file, assignment->field->key);
  GVariant *value = assignment->value;

  if (file == PLATINUM_CSV_BERRIES && (row.row == NULL) != (value == NULL))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s: only the items from FIRST_BERRY_IDX to LAST_BERRY_IDX have a row in %s"),
                   assignment->field->key, row.file->path);
      return FALSE;
    }
  if (id == PLATINUM_FIELD_BERRY)
    return value == NULL || set_members (&row, berry, value, error);
  if (row.row == NULL || column < 0)
    return fail_no_place (assignment, row.file->path, error);
  if (id == PLATINUM_FIELD_PARAMS)
    return set_effects (&row, value != NULL, value, error);

  if (platinum_field_get_section (id) == PLATINUM_FIELD_PARAMS &&
      get_number (&row, PLATINUM_FIELD_PARAMS) == 0)
    {
      if (value == NULL)
        return TRUE;
      if (!set_effects (&row, TRUE, NULL, error))
        return FALSE;
    }

  return set_cell (&row, column, value, error);
}

/* @is_defined says whether C code may use the name. */
static gboolean
look_up_code_name (const PlatinumTables *tables,
                   PlatinumFieldId id,
                   const char *name,
                   gint64 *number,
                   gboolean *is_defined,
                   GError **error)
{
  const PlatinumFamily *family = NULL;

  *is_defined = FALSE;
  if (g_ascii_string_to_signed (name, 10, 0, G_MAXUINT16, number, NULL))
    return TRUE;

  if (platinum_field_get_section (id) != PLATINUM_FIELD_ICON)
    {
      const PlatinumConstant *constant;

      family = platinum_constants_get (tables->constants, platinum_field_get_family (id));
      constant = platinum_family_lookup (family, name);
      *is_defined = constant != NULL;
      *number = constant != NULL ? constant->value : 0;
    }
  else if (tables->icons != NULL)
    {
      const PlatinumMember *member = g_hash_table_lookup (tables->icons->order->symbols, name);

      *is_defined = member != NULL;
      *number = member != NULL ? member->index : 0;
    }

  if (*is_defined || (id == PLATINUM_FIELD_GBA_ID && g_str_equal (name, PLATINUM_NO_GBA_ITEM)))
    return TRUE;

  return platinum_family_fail_unknown (family, platinum_fields[id].key, name, error);
}

static gboolean
set_in_code (Changes *changes,
             guint slot,
             PlatinumFieldId id,
             const ItemAssignment *assignment,
             GVariant *value,
             GError **error)
{
  const PlatinumSource *file = changes->tables->code;
  CTokens old = platinum_tables_get_code (changes->tables, id, slot);
  const char *name = value != NULL ? g_variant_get_string (value, NULL) : "MOVE_NONE";
  gboolean is_defined = FALSE;
  gint64 number = 0;
  TextEdit *edit;

  if (old.count == 0 && value == NULL)
    return TRUE;
  if (old.count == 0)
    return fail_no_place (assignment, file->path, error);
  if (!look_up_code_name (changes->tables, id, name, &number, &is_defined, error))
    return FALSE;

  edit = g_new (TextEdit, 1);
  edit->span = c_source_get_span (file->source, old);
  if (is_defined && old.tokens->kind != C_TOKEN_NUMBER)
    edit->text = g_strdup (name);
  else
    edit->text = platinum_c_format_number (old, number);
  g_hash_table_insert (changes->code, (gpointer) old.tokens, edit);

  return TRUE;
}

static gboolean
set_icon (Changes *changes, guint slot, const ItemAssignment *assignment, GError **error)
{
  for (PlatinumFieldId id = PLATINUM_FIELD_SPRITE; id <= PLATINUM_FIELD_PALETTE; id++)
    {
      g_autoptr (GVariant) value = NULL;

      if (assignment->value != NULL)
        value = g_variant_lookup_value (assignment->value, platinum_field_get_name (id),
                                        G_VARIANT_TYPE_STRING);
      if (value != NULL && !set_in_code (changes, slot, id, assignment, value, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
collect_assignment (Changes *changes, const ItemAssignment *assignment, GError **error)
{
  guint slot = platinum_tables_get_slot (changes->tables, assignment->record->id);
  PlatinumFieldId id = platinum_field_get_id (assignment->field);

  switch (id)
    {
    case PLATINUM_FIELD_NAME:
    case PLATINUM_FIELD_PLURAL:
    case PLATINUM_FIELD_ARTICLE:
    case PLATINUM_FIELD_DESCRIPTION:
      if (changes->tables->banks[id].messages == NULL)
        return fail_no_place (assignment, changes->tables->banks[id].path, error);
      changes->texts[slot].is_set[id] = TRUE;
      changes->texts[slot].values[id] = assignment->value;
      return TRUE;
    case PLATINUM_FIELD_ICON:
      return set_icon (changes, slot, assignment, error);
    case PLATINUM_FIELD_SPRITE:
    case PLATINUM_FIELD_PALETTE:
    case PLATINUM_FIELD_GBA_ID:
    case PLATINUM_FIELD_MOVE:
      return set_in_code (changes, slot, id, assignment, assignment->value, error);
    default:
      return set_in_row (changes, slot, assignment, error);
    }
}

static const char *
get_old_text (const Changes *changes, guint slot, PlatinumFieldId id)
{
  const ItemRecord *record =
    item_project_lookup (changes->project, changes->tables->items->members[slot].name);
  const char *text = item_record_get_string (record, platinum_fields[id].key);

  if (text != NULL || id == PLATINUM_FIELD_ARTICLE)
    return text;

  return PLATINUM_NAMELESS;
}

static const char *
get_new_text (const Changes *changes, guint slot, PlatinumFieldId id)
{
  const Texts *texts = &changes->texts[slot];

  if (!texts->is_set[id])
    return get_old_text (changes, slot, id);
  if (texts->values[id] == NULL)
    return id == PLATINUM_FIELD_ARTICLE ? NULL : PLATINUM_NAMELESS;

  return g_variant_get_string (texts->values[id], NULL);
}

static char *
join_article (const char *article, const char *name, const char *plural)
{
  if (article == NULL && g_str_equal (plural, PLATINUM_NAMELESS))
    return g_strdup (PLATINUM_NAMELESS);

  return platinum_text_join_article (article, name);
}

/* The new message of the bank with articles. One that a hack has worded itself keeps its wording.
 */
static char *
dup_with_article (const Changes *changes, guint slot)
{
  const Message *message =
    platinum_tables_get_message (changes->tables, PLATINUM_FIELD_ARTICLE, slot);
  const char *old_name = get_old_text (changes, slot, PLATINUM_FIELD_NAME);
  const char *old_article = get_old_text (changes, slot, PLATINUM_FIELD_ARTICLE);
  const char *name = get_new_text (changes, slot, PLATINUM_FIELD_NAME);
  const char *article = get_new_text (changes, slot, PLATINUM_FIELD_ARTICLE);
  g_autofree char *usual =
    join_article (old_article, old_name, get_old_text (changes, slot, PLATINUM_FIELD_PLURAL));
  g_autofree char *marked_name =
    g_strconcat (PLATINUM_NAME_START, old_name, PLATINUM_NAME_END, NULL);
  g_autoptr (GString) rest = NULL;

  if (message == NULL || g_str_equal (message->text, usual) ||
      g_str_equal (message->text, PLATINUM_NAMELESS) || message->text[0] == '\0')
    return join_article (article, name, get_new_text (changes, slot, PLATINUM_FIELD_PLURAL));

  rest = g_string_new (message->text + (old_article != NULL ? strlen (old_article) : 0));
  if (old_article != NULL && rest->str[0] == ' ')
    g_string_erase (rest, 0, 1);

  if (g_str_equal (rest->str, old_name))
    g_string_assign (rest, name);
  else if (g_str_has_prefix (rest->str, marked_name))
    g_string_insert (
      g_string_erase (rest, strlen (PLATINUM_NAME_START), (gssize) strlen (old_name)),
      strlen (PLATINUM_NAME_START), name);

  if (article != NULL)
    return g_strconcat (article, " ", rest->str, NULL);

  return g_strdup (rest->str);
}

static void
change_with_article (const Changes *changes, guint slot, MessageChanges *messages)
{
  const Message *old = platinum_tables_get_message (changes->tables, PLATINUM_FIELD_ARTICLE, slot);
  const gboolean *is_set = changes->texts[slot].is_set;
  g_autoptr (GVariant) value = NULL;

  if (!is_set[PLATINUM_FIELD_NAME] && !is_set[PLATINUM_FIELD_PLURAL] &&
      !is_set[PLATINUM_FIELD_ARTICLE])
    return;

  value = g_variant_ref_sink (g_variant_new_take_string (dup_with_article (changes, slot)));
  if (old == NULL || !g_str_equal (old->text, g_variant_get_string (value, NULL)))
    message_changes_set (messages, slot, value);
}

static gboolean
write_bank (const Changes *changes, PlatinumFieldId id, ItemEdit *edit, GError **error)
{
  const PlatinumBank *bank = &changes->tables->banks[id];
  g_autoptr (MessageChanges) messages = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (bank->messages == NULL)
    return TRUE;

  messages = message_changes_new (bank->messages);
  for (guint slot = 0; slot < changes->tables->n_slots; slot++)
    if (id == PLATINUM_FIELD_ARTICLE)
      change_with_article (changes, slot, messages);
    else if (changes->texts[slot].is_set[id])
      message_changes_set (messages, slot, changes->texts[slot].values[id]);

  bytes = message_changes_apply (messages);
  return bytes == message_bank_get_bytes (bank->messages) ||
         item_edit_write (edit, bank->path, bytes, error);
}

static gboolean
write_cells (const PlatinumCsvFile *file, GHashTable *cells, ItemEdit *edit, GError **error)
{
  g_autoptr (GArray) edits = text_edits_new ();
  GHashTableIter iter;
  gpointer index;
  gpointer text;

  g_hash_table_iter_init (&iter, cells);
  while (g_hash_table_iter_next (&iter, &index, &text))
    text_edits_take (edits, g_array_index (file->rows->cells, TextSpan, GPOINTER_TO_UINT (index)),
                     g_strdup (text));

  return edits->len == 0 || item_edit_splice (edit, file->path, edits, error);
}

static gboolean
write_code (const Changes *changes, ItemEdit *edit, GError **error)
{
  const PlatinumSource *file = changes->tables->code;
  g_autoptr (GArray) edits = text_edits_new ();
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, changes->code);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const TextEdit *change = value;

      text_edits_take (edits, change->span, g_strdup (change->text));
    }

  return edits->len == 0 || item_edit_splice (edit, file->path, edits, error);
}

/* Says which other items change because they have the same row. */
static void
note_shared_rows (const Changes *changes,
                  const ItemAssignment *assignments,
                  gsize n_assignments,
                  GPtrArray *notes)
{
  const PlatinumTables *tables = changes->tables;
  g_autoptr (GHashTable) edited = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < n_assignments; i++)
    g_hash_table_add (edited, assignments[i].record->id);

  for (guint slot = 0; slot < tables->n_slots; slot++)
    {
      const RecordRow *row = platinum_tables_get_row (tables, PLATINUM_CSV_ITEMS, slot);
      const char *id = tables->items->members[slot].name;
      gboolean is_changed = FALSE;

      if (row == NULL || !platinum_tables_has_item (tables, slot) ||
          g_hash_table_contains (edited, id))
        continue;

      for (guint i = 0; i < row->n_cells && !is_changed; i++)
        is_changed = g_hash_table_contains (changes->cells[PLATINUM_CSV_ITEMS],
                                            GUINT_TO_POINTER (row->first_cell + i));
      if (is_changed)
        item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, PLATINUM_ITEM_CSV_PATH,
                              (TextPosition){ row->line, 1 },
                              _ ("%s has the same row, so it changes too"), id);
    }
}

static void
text_edit_free (gpointer data)
{
  TextEdit *edit = data;

  g_free ((char *) edit->text);
  g_free (edit);
}

gboolean
platinum_csv_set (ItemProject *project,
                  ItemEdit *edit,
                  const ItemAssignment *assignments,
                  gsize n_assignments,
                  GError **error)
{
  const PlatinumTables *tables = platinum_tables_get (project);
  g_autoptr (GHashTable) item_cells = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) berry_cells = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) code = g_hash_table_new_full (NULL, NULL, NULL, text_edit_free);
  g_autofree Texts *texts = g_new0 (Texts, tables->n_slots);
  Changes changes = { project, tables, { item_cells, berry_cells }, code, texts };

  for (gsize i = 0; i < n_assignments; i++)
    if (!collect_assignment (&changes, &assignments[i], error))
      return FALSE;

  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    if (!write_cells (tables->csv[id], changes.cells[id], edit, error))
      return FALSE;
  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    if (!write_bank (&changes, id, edit, error))
      return FALSE;

  note_shared_rows (&changes, assignments, n_assignments, item_edit_get_notes (edit));
  return write_code (&changes, edit, error);
}
