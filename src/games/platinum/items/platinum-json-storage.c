/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-json-storage"

#include "config.h"

#include "games/platinum/items/platinum-storage.h"

#include <glib/gi18n.h>

#include "games/platinum/build/platinum-build.h"
#include "games/platinum/items/platinum-json-edit.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/platinum-project.h"

/* Each item is a JSON file in res/items/data, from which the game's build makes all tables.
 * A slot is a line of generated/items.txt, which numbers the items. An unused slot has no file. */

/* The project's array with a data id for each slot. */
#define DATA_IDS_KEY "platinum-data-ids"

static const ItemRule unlisted_file_rule = { "unlisted-item-file",
                                             N_ ("Item files that the game does not have"),
                                             ITEM_HARMS_GAME };

typedef struct
{
  ItemFiles *files;
  const PlatinumFamily *items;
  /* By slot. */
  ItemRecord **records;
  /* The slots whose files must be read. */
  GArray *pending;
} Loader;

/* The item's record in @previous, unless its file is among the @changed paths or was unreadable. */
static ItemRecord *
ref_unchanged_record (ItemProject *previous, GHashTable *changed, const char *id)
{
  ItemRecord *record = previous != NULL ? item_project_lookup (previous, id) : NULL;

  if (record == NULL || platinum_record_get_item (record)->bytes == NULL ||
      g_hash_table_contains (changed, record->path))
    return NULL;

  return item_record_ref (record);
}

/* Runs in several threads, each of which writes other slots. An error becomes part of the record.
 */
static void
load_pending (guint index, gpointer data)
{
  const Loader *loader = data;
  guint slot = g_array_index (loader->pending, guint, index);
  const char *id = loader->items->members[slot].name;
  g_autofree char *path = platinum_id_to_path (id);
  GError *error = NULL;
  GBytes *bytes = item_files_read (loader->files, path, &error);

  loader->records[slot] =
    platinum_item_into_record (platinum_item_new (id, path, bytes, error), loader->files);
}

/* An item's data id is its place in pl_item_data.narc, which leaves out the unused slots. */
static void
assign_data_ids (ItemProject *project)
{
  const PlatinumFamily *items = platinum_list_get (project);
  guint count = platinum_count_slots (items);
  guint *data_ids = g_new0 (guint, count);
  guint next = 0;

  for (guint slot = 0; slot < count; slot++)
    if (platinum_id_has_file (items->members[slot].name))
      data_ids[slot] = next++;

  g_object_set_data_full (G_OBJECT (project), DATA_IDS_KEY, data_ids, g_free);
}

static gboolean
load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  const PlatinumFamily *items = platinum_list_get (project);
  guint count = platinum_count_slots (items);
  g_autofree ItemRecord **records = g_new0 (ItemRecord *, count);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  Loader loader = { item_project_get_files (project), items, records, pending };
  g_auto (GStrv) paths = NULL;
  g_autoptr (GHashTable) changed = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean finished;

  platinum_fields_add (project, NULL);
  assign_data_ids (project);

  if (previous != NULL)
    paths = item_files_compare (item_project_get_files (previous), loader.files);
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    g_hash_table_add (changed, paths[i]);

  for (guint slot = 0; slot < count; slot++)
    {
      records[slot] = ref_unchanged_record (previous, changed, items->members[slot].name);
      if (records[slot] == NULL && platinum_id_has_file (items->members[slot].name))
        g_array_append_val (pending, slot);
    }

  finished = item_job_spread (job, pending->len, load_pending, &loader, error);

  /* The project takes the records even if the job was cancelled, so that they are freed. */
  for (guint slot = 0; slot < count; slot++)
    if (records[slot] != NULL)
      item_project_add_record (project, records[slot]);

  return finished;
}

static void
check_unlisted_files (ItemProject *project, GPtrArray *diagnostics)
{
  g_auto (GStrv) paths =
    item_files_list (item_project_get_files (project), PLATINUM_DATA_FOLDER, ITEM_LIST_FLAT);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *records = item_project_get_records (project);

  for (guint i = 0; i < records->len; i++)
    g_hash_table_add (listed, ((ItemRecord *) g_ptr_array_index (records, i))->path);

  for (char **path = paths; *path != NULL; path++)
    if (g_str_has_suffix (*path, ".json") && !g_hash_table_contains (listed, *path))
      item_diagnostics_add (
        diagnostics, &unlisted_file_rule, ITEM_SEVERITY_WARNING, *path, (TextPosition){ 1, 1 },
        _ ("No line of %s matches this file, so the game does not have the item"),
        PLATINUM_ITEM_LIST_PATH);
}

static void
check (ItemProject *project, GPtrArray *diagnostics)
{
  check_unlisted_files (project, diagnostics);
  platinum_templates_check (item_project_get_files (project), diagnostics);
}

static gboolean
create_file (
  ItemProject *project, ItemEdit *edit, const char *id, const ItemRecord *like, GError **error)
{
  g_autofree char *path = platinum_id_to_path (id);
  g_autoptr (PlatinumItem) original = NULL;
  g_autoptr (GBytes) blank = NULL;

  if (like == NULL)
    {
      blank = platinum_blank_file (project);
      return item_edit_create (edit, path, blank, error);
    }

  original = platinum_edit_read_item (edit, like->id, error);
  if (original == NULL)
    return FALSE;

  return item_edit_create (edit, path, original->bytes, error);
}

/* Creates the file of each item that the list has gained, and deletes that of each that it has
 * lost. */
static gboolean
change_slots (ItemProject *before,
              ItemEdit *edit,
              const GArray *changes,
              const ItemRecord *like,
              GError **error)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const PlatinumSlotChange *change = &g_array_index (changes, PlatinumSlotChange, i);
      const ItemRecord *removed =
        change->old_id != NULL ? item_project_lookup (before, change->old_id) : NULL;

      if (change->new_id != NULL && platinum_id_has_file (change->new_id) &&
          !create_file (before, edit, change->new_id, like, error))
        return FALSE;
      if (removed != NULL && !item_edit_delete (edit, removed->path, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
rename_file (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  g_autofree char *from = platinum_id_to_path (old_id);
  g_autofree char *to = platinum_id_to_path (new_id);

  if (!item_files_exists (item_project_get_files (project), from))
    return TRUE;

  return item_edit_move (edit, from, to, error);
}

static guint
get_data_id (ItemProject *project, guint slot)
{
  const guint *data_ids = g_object_get_data (G_OBJECT (project), DATA_IDS_KEY);

  return data_ids[slot];
}

/* A build only starts once the check has found no error in the values that are read here. */
static void
build (ItemProject *project, ItemFileSet *outputs, GPtrArray *notes)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  ItemFiles *files = item_project_get_files (project);
  const PlatinumFamily *items = platinum_list_get (project);
  guint count = platinum_count_slots (items);
  g_autoptr (GArray) rows = platinum_rows_new (count);
  PlatinumBuildInput input = { files, items->members, (PlatinumRow *) rows->data, count };

  input.n_hidden_scripts = platinum_build_count_hidden_scripts (files, constants, notes);
  for (guint i = 0; i < count; i++)
    {
      const ItemRecord *record = item_project_lookup (project, items->members[i].name);
      PlatinumValues values = { NULL };

      if (record != NULL)
        platinum_values_read (&values, platinum_record_get_item (record), constants, notes);
      platinum_row_init (&g_array_index (rows, PlatinumRow, i), &values);
    }

  platinum_build_tables (&input, outputs);
}

const PlatinumStorage platinum_json_storage = {
  .load = load,
  .check = check,
  .set = platinum_json_set,
  .set_field = platinum_json_set_field,
  .change_slots = change_slots,
  .rename = rename_file,
  .get_data_id = get_data_id,
  .build = build,
};
