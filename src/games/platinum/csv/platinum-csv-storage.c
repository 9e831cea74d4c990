/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-csv-storage"

#include "config.h"

#include "games/platinum/csv/platinum-csv-storage-private.h"

#include <glib/gi18n.h>
#include "games/platinum/build/platinum-build.h"
#include "games/platinum/platinum-project.h"
#include "model/core/item-value.h"

/* The items of a checkout from before May 2026. See platinum-tables-private.h for its files. */

static void
add_fields (ItemProject *project, const PlatinumTables *tables)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  ItemField gba_item = platinum_fields[PLATINUM_FIELD_GBA_ID];

  /* The oldest checkouts have only numbers for these. */
  if (platinum_constants_get (tables->constants, PLATINUM_FAMILY_GBA_ITEM)->n_members == 0)
    gba_item.flags |= ITEM_FIELD_OPEN;
  g_ptr_array_add (fields, (gpointer) platinum_field_intern (PLATINUM_FIELD_GBA_ID, &gba_item));

  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    for (guint i = 0; i < tables->csv[id]->columns->len; i++)
      if (platinum_csv_file_get_column (tables->csv[id], i)->field != NULL)
        g_ptr_array_add (fields,
                         (gpointer) platinum_csv_file_get_column (tables->csv[id], i)->field);

  platinum_fields_add (project, fields);
}

static gboolean
have_same_icons (const PlatinumMembers *a, const PlatinumMembers *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return a->named == b->named && a->list == b->list;
}

static gboolean
can_reuse_records (const PlatinumTables *before, const PlatinumTables *after)
{
  if (before == NULL || before->constants != after->constants || before->code != after->code ||
      !have_same_icons (before->icons, after->icons))
    return FALSE;

  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    if (!platinum_csv_file_has_same_columns (before->csv[id], after->csv[id]))
      return FALSE;

  return TRUE;
}

static gboolean
load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  const PlatinumTables *before = previous != NULL ? platinum_tables_get (previous) : NULL;
  PlatinumTables *tables = platinum_tables_load (
    item_project_get_files (project), platinum_project_get_constants (project), before, error);
  gboolean can_reuse;

  if (tables == NULL)
    return FALSE;

  platinum_tables_attach (tables, project);
  add_fields (project, tables);
  can_reuse = can_reuse_records (before, tables);
  for (guint slot = 0; slot < tables->n_slots; slot++)
    {
      if (!item_job_advance (job, slot, tables->n_slots, error))
        return FALSE;
      if (!platinum_tables_has_item (tables, slot))
        continue;

      if (can_reuse && platinum_csv_slot_is_unchanged (before, tables, slot))
        item_project_add_record (project, item_record_ref (item_project_lookup (
                                            previous, tables->items->members[slot].name)));
      else
        item_project_add_record (project, platinum_csv_make_record (project, tables, slot));
    }

  return TRUE;
}

static void
add_choices (ItemProject *project, const ItemField *field, GPtrArray *choices)
{
  const PlatinumTables *tables = platinum_tables_get (project);

  if (platinum_field_get_id (field) == PLATINUM_FIELD_GBA_ID &&
      item_choices_find (choices, PLATINUM_NO_GBA_ITEM) == NULL)
    item_choices_add (choices, PLATINUM_NO_GBA_ITEM, _ ("None"));

  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    {
      int index = platinum_csv_file_find_column (tables->csv[id], field->key);

      if (index >= 0)
        platinum_csv_file_add_choices (
          tables->csv[id], platinum_csv_file_get_column (tables->csv[id], index), choices);
    }
}

static gboolean
set_field (ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  ItemProject *project = item_edit_get_project (edit, error);
  ItemAssignment assignment = { .value = held };

  if (project == NULL)
    return FALSE;

  assignment.record = item_project_find (project, id, error);
  if (assignment.record == NULL)
    return FALSE;

  assignment.field = item_project_lookup_field (project, platinum_fields[field].key);
  return platinum_csv_set (project, edit, &assignment, 1, error);
}

static guint
get_data_id (ItemProject *project, guint slot)
{
  return CLAMP (platinum_tables_get (project)->data_ids[slot], 0, G_MAXUINT16);
}

/* The file has no errors. */
static GBytes *
make_archive (const PlatinumCsvFile *file, guint8 padding)
{
  guint n_rows = file->rows->rows->len;
  g_autofree gint64 *numbers = g_new0 (gint64, (gsize) n_rows * file->columns->len);
  gint64 *number = numbers;

  for (guint row = 0; row < n_rows; row++)
    for (guint i = 0; i < file->columns->len; i++, number++)
      {
        g_autofree char *cell =
          record_rows_dup_cell (file->rows, platinum_csv_file_get_row (file, row), i);

        platinum_csv_file_read_number (file, platinum_csv_file_get_column (file, i), cell, number);
      }

  return record_format_encode (file->format, numbers, n_rows, padding);
}

/* The paddings are those that the game's Meson rules give csv2bin. */
static void
build (ItemProject *project, ItemFileSet *outputs, GPtrArray *notes)
{
  const PlatinumTables *tables = platinum_tables_get (project);

  item_file_set_take (outputs, PLATINUM_ITEM_ARCHIVE,
                      make_archive (tables->csv[PLATINUM_CSV_ITEMS], 0xff));
  item_file_set_take (outputs, PLATINUM_BERRY_ARCHIVE,
                      make_archive (tables->csv[PLATINUM_CSV_BERRIES], 0));
}

const PlatinumStorage platinum_csv_storage = {
  .load = load,
  .check = platinum_csv_check,
  .add_choices = add_choices,
  .set = platinum_csv_set,
  .set_field = set_field,
  .change_slots = platinum_csv_change_slots,
  .rename = platinum_csv_rename,
  .get_data_id = get_data_id,
  .build = build,
};
