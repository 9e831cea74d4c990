/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-itemproc"

#include "config.h"

#include "games/platinum/build/platinum-itemproc.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include "formats/text/depfile.h"
#include "games/platinum/build/platinum-build.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-runs.h"
#include "model/disk/item-io.h"
#include "model/disk/item-staging.h"

#define N_BATCHES 64

/* One family from each file of constants that the outputs depend on. */
static const PlatinumFamilyId needed_families[] = {
  PLATINUM_FAMILY_USE_FUNC, PLATINUM_FAMILY_HOLD_EFFECT, PLATINUM_FAMILY_TYPE,
  PLATINUM_FAMILY_FIRMNESS, PLATINUM_FAMILY_MOVE,
};

/* The steps that the cores take in turn. Each batch reads a part of the slots, and each table waits
 * until all is read. */
enum
{
  STEP_HIDDEN_ITEMS,
  STEP_SHARED_FILES,
  STEP_FIRST_BATCH,
  N_READING_STEPS = STEP_FIRST_BATCH + N_BATCHES,
  N_STEPS = N_READING_STEPS + PLATINUM_N_TABLES,
};

typedef struct
{
  const PlatinumFamily *items;
  PlatinumRun runs[PLATINUM_N_KINDS];
  guint n_runs;
  GArray *rows;
} Slots;

/* It makes no ItemRecords and keeps no item's file, since touching that much memory would take as
 * long as all the rest. */
typedef struct
{
  const PlatinumItemproc *call;
  int data_folder;
  ItemFiles *files;
  PlatinumConstants *constants;
  Slots *slots;
  guint n_hidden_scripts;
  GPtrArray *findings[N_READING_STEPS];
  ItemStaging *staging;

  GMutex lock;
  GCond all_read;
  guint n_steps_read;
  guint n_errors;
} Work;

static char *
find_checkout_above (const char *path)
{
  g_autofree char *folder = g_canonicalize_filename (path, NULL);
  g_autofree char *landmark = g_build_filename (folder, PLATINUM_ITEM_CONSTANTS_PATH, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (landmark, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&folder);

  return g_str_equal (parent, folder) ? NULL : find_checkout_above (parent);
}

static gboolean
open_checkout (Work *work, GError **error)
{
  const PlatinumItemproc *call = work->call;
  g_autoptr (GBytes) header = item_io_read (call->enum_file, call->enum_file, NULL, error);
  g_autofree char *root = find_checkout_above (call->data_folder);

  if (header == NULL)
    return FALSE;

  work->data_folder = open (call->data_folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
  if (work->data_folder < 0)
    return item_io_fail (call->data_folder, error);

  if (root == NULL && (root = find_checkout_above (".")) == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _ ("%s is not in a checkout: no folder above it has %s"), call->data_folder,
                   PLATINUM_ITEM_CONSTANTS_PATH);
      return FALSE;
    }

  work->files = item_files_new (root);
  work->constants = platinum_constants_new_with_header (work->files, call->enum_file, header);

  return TRUE;
}

/* The first step that needs them makes them, while the others go on. */
static const Slots *
get_slots (Work *work)
{
  if (g_once_init_enter_pointer (&work->slots))
    {
      Slots *slots = g_new0 (Slots, 1);

      slots->items = platinum_constants_get (work->constants, PLATINUM_FAMILY_ITEM);
      slots->rows = platinum_rows_new (MIN (platinum_count_slots (slots->items), G_MAXUINT16));
      for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS; kind++)
        slots->n_runs += platinum_run_find (&slots->runs[slots->n_runs], kind, work->constants);
      g_once_init_leave_pointer (&work->slots, slots);
    }

  return work->slots;
}

/* The flags take more memory than all else, and what follows reuses it once they are freed. */
static guint
count_hidden_scripts (const Work *work, GPtrArray *errors)
{
  g_autoptr (ItemFiles) files = item_files_new (item_files_get_root (work->files));
  g_autoptr (PlatinumConstants) constants = platinum_constants_new (files, NULL);

  return platinum_hidden_count_scripts (files, constants, errors);
}

static void
check_shared_files (Work *work, GPtrArray *errors)
{
  const PlatinumFamily *items = get_slots (work)->items;

  platinum_templates_check (work->files, errors);
  platinum_check_slots (items, errors);
  item_diagnostics_extend (errors, items->diagnostics);
  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    item_diagnostics_extend (
      errors, platinum_constants_get (work->constants, needed_families[i])->diagnostics);
}

static PlatinumItem *
read_item (const Work *work, const char *id)
{
  g_autofree char *basename = platinum_id_to_basename (id);
  g_autofree char *path = g_strconcat (work->call->data_folder, "/", basename, NULL);
  GError *error = NULL;
  GBytes *bytes = item_io_read_at (work->data_folder, basename, path, NULL, &error);

  return platinum_item_new (id, path, bytes, error);
}

static void
read_slot (const Work *work, const Slots *slots, guint slot, GPtrArray *findings)
{
  const char *id = slots->items->members[slot].name;
  g_autoptr (PlatinumItem) item = platinum_id_has_file (id) ? read_item (work, id) : NULL;
  PlatinumValues values = { NULL };
  guint n_before = findings->len;

  if (item != NULL)
    platinum_values_read (&values, item, work->constants, findings);
  if (findings->len > n_before)
    return;

  platinum_row_init (&g_array_index (slots->rows, PlatinumRow, slot), &values);

  /* The tables come out as the files say. Whether the game can use them depends on its code. */
  for (guint i = 0; i < slots->n_runs; i++)
    platinum_run_check_slot (&slots->runs[i], &values, slot, work->constants, findings);
  for (guint i = n_before; i < findings->len; i++)
    ITEM_DIAGNOSTIC (g_ptr_array_index (findings, i))->severity = ITEM_SEVERITY_WARNING;
}

static void
read_batch (Work *work, guint batch, GPtrArray *findings)
{
  const Slots *slots = get_slots (work);
  guint count = slots->rows->len;

  for (guint slot = count * batch / N_BATCHES; slot < count * (batch + 1) / N_BATCHES; slot++)
    read_slot (work, slots, slot, findings);
}

static void
read_step (Work *work, guint step)
{
  GPtrArray *findings = work->findings[step] = item_diagnostics_new ();

  if (step == STEP_HIDDEN_ITEMS)
    work->n_hidden_scripts = count_hidden_scripts (work, findings);
  else if (step == STEP_SHARED_FILES)
    check_shared_files (work, findings);
  else
    read_batch (work, step - STEP_FIRST_BATCH, findings);

  g_mutex_lock (&work->lock);
  work->n_errors += item_diagnostics_count (findings, ITEM_SEVERITY_ERROR);
  if (++work->n_steps_read == N_READING_STEPS)
    g_cond_broadcast (&work->all_read);
  g_mutex_unlock (&work->lock);
}

/* Returns FALSE if there are errors. */
static gboolean
wait_until_read (Work *work)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->lock);

  while (work->n_steps_read < N_READING_STEPS)
    g_cond_wait (&work->all_read, &work->lock);

  return work->n_errors == 0;
}

static void
stage_table (const Work *work, guint table)
{
  const GArray *rows = work->slots->rows;
  const PlatinumTables source = { work->files, work->slots->items->members,
                                  &g_array_index (rows, PlatinumRow, 0), rows->len,
                                  work->n_hidden_scripts };
  g_autoptr (GBytes) contents = platinum_table_make (table, &source);

  item_staging_add (work->staging, platinum_table_get_name (table), contents);
}

static void
take_step (guint step, gpointer data)
{
  /* The last tables are the longest, so they go first. */
  if (step < N_READING_STEPS)
    read_step (data, step);
  else if (wait_until_read (data))
    stage_table (data, N_STEPS - 1 - step);
}

static GStrv
list_shared_files (const Work *work)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    g_strv_builder_add (paths, platinum_constants_get (work->constants, needed_families[i])->path);
  g_strv_builder_add_many (paths, PLATINUM_FLAG_LIST_PATH, PLATINUM_HIDDEN_PATH, NULL);
  platinum_templates_list (paths);

  return g_strv_builder_end (paths);
}

static gboolean
write_depfile (const Work *work, GError **error)
{
  const PlatinumItemproc *call = work->call;
  const Slots *slots = work->slots;
  g_auto (GStrv) shared = list_shared_files (work);
  g_autoptr (GString) rule = g_string_new (NULL);

  /* Ninja expects the first output of its rule first. */
  for (guint i = 0; i < PLATINUM_N_TABLES; i++)
    depfile_append (rule, call->output_folder, platinum_table_get_name (i));

  g_string_append (rule, ": ");
  depfile_append (rule, NULL, call->enum_file);
  for (char **path = shared; *path != NULL; path++)
    depfile_append (rule, item_files_get_root (work->files), *path);
  for (guint i = 0; i < slots->rows->len; i++)
    if (g_array_index (slots->rows, PlatinumRow, i).has_file)
      {
        g_autofree char *basename = platinum_id_to_basename (slots->items->members[i].name);

        depfile_append (rule, call->data_folder, basename);
      }
  rule->str[rule->len - 1] = '\n';

  return g_file_set_contents_full (call->depfile, rule->str, (gssize) rule->len,
                                   G_FILE_SET_CONTENTS_NONE, 0666, error);
}

gboolean
platinum_itemproc_run (const PlatinumItemproc *self, GPtrArray *diagnostics, GError **error)
{
  g_autoptr (ItemStaging) staging = item_staging_new (self->output_folder);
  /* The end of the process frees it, sooner than taking it apart would. */
  static Work work;

  g_return_val_if_fail (work.call == NULL, FALSE);

  work.call = self;
  work.staging = staging;
  if (!open_checkout (&work, error) || !item_job_spread (NULL, N_STEPS, take_step, &work, error))
    return FALSE;

  for (guint step = 0; step < N_READING_STEPS; step++)
    item_diagnostics_extend (diagnostics, work.findings[step]);

  if (work.n_errors > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was built: the project has %u error",
                             "Nothing was built: the project has %u errors", work.n_errors),
                   work.n_errors);
      return FALSE;
    }

  return item_staging_commit (staging, NULL, error) && write_depfile (&work, error);
}
