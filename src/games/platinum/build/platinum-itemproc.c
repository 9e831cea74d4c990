/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-itemproc"

#include "config.h"

#include "games/platinum/build/platinum-itemproc.h"

#include <glib/gi18n.h>
#include "formats/text/depfile.h"
#include "games/platinum/build/platinum-build.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "model/core/item-io.h"

/* One family from each file of constants that the outputs depend on. */
static const PlatinumFamilyId needed_families[] = {
  PLATINUM_FAMILY_USE_FUNC, PLATINUM_FAMILY_HOLD_EFFECT, PLATINUM_FAMILY_TYPE,
  PLATINUM_FAMILY_FIRMNESS, PLATINUM_FAMILY_MOVE,
};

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

static ItemFiles *
open_checkout (const char *data_folder, GError **error)
{
  g_autofree char *root = find_checkout_above (data_folder);

  if (!g_file_test (data_folder, G_FILE_TEST_EXISTS))
    {
      item_io_fail (data_folder, error);
      return NULL;
    }

  if (root == NULL)
    root = find_checkout_above (".");
  if (root == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _ ("%s is not in a checkout: no folder above it has %s"), data_folder,
                   PLATINUM_ITEM_CONSTANTS_PATH);
      return NULL;
    }

  return item_files_new (root);
}

static void
check_shared_files (ItemFiles *files, PlatinumConstants *constants, GPtrArray *errors)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);

  platinum_templates_check (files, errors);
  platinum_check_slots (items, errors);
  item_diagnostics_extend (errors, items->diagnostics);
  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    item_diagnostics_extend (errors,
                             platinum_constants_get (constants, needed_families[i])->diagnostics);
}

typedef struct
{
  const char *data_folder;
  ItemFiles *files;
  PlatinumConstants *constants;
  /* The PlatinumRuns that the checkout's constants describe. */
  GArray *runs;
  /* A PlatinumRow for each slot. */
  GArray *rows;
  guint n_hidden_scripts;
  /* By step. */
  GPtrArray **findings;
} Reading;

static char *
dup_item_path (const char *data_folder, const char *id)
{
  g_autofree char *basename = platinum_id_to_basename (id);

  return g_build_filename (data_folder, basename, NULL);
}

static PlatinumItem *
read_item (const char *data_folder, const char *id)
{
  g_autofree char *path = dup_item_path (data_folder, id);
  GError *error = NULL;
  GBytes *bytes = item_io_read (path, path, NULL, &error);

  return platinum_item_new (id, path, bytes, error);
}

static GArray *
list_runs (PlatinumConstants *constants)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (PlatinumRun));
  PlatinumRun run;

  for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS; kind++)
    if (platinum_run_find (&run, kind, constants))
      g_array_append_val (runs, run);

  return runs;
}

static void
read_slot (const Reading *reading, guint slot, GPtrArray *findings)
{
  const PlatinumFamily *list = platinum_constants_get (reading->constants, PLATINUM_FAMILY_ITEM);
  g_autoptr (PlatinumItem) item = NULL;
  PlatinumValues values = { NULL };

  if (platinum_id_has_file (list->members[slot].name))
    {
      item = read_item (reading->data_folder, list->members[slot].name);
      platinum_values_read (&values, item, reading->constants, findings);
    }
  if (findings->len > 0)
    return;

  platinum_row_init (&g_array_index (reading->rows, PlatinumRow, slot), &values);

  /* The tables come out as the files say. Whether the game can use them depends on its code, so an
   * item outside its run is only a warning here. */
  for (guint i = 0; i < reading->runs->len; i++)
    platinum_run_check_slot (&g_array_index (reading->runs, PlatinumRun, i), &values, slot,
                             reading->constants, findings);
  for (guint i = 0; i < findings->len; i++)
    ITEM_DIAGNOSTIC (g_ptr_array_index (findings, i))->severity = ITEM_SEVERITY_WARNING;
}

/* Step 0 reads the files that all items share. Each other step reads one slot's file. */
static void
read_step (guint step, gpointer data)
{
  Reading *reading = data;
  GPtrArray *findings = item_diagnostics_new ();

  reading->findings[step] = findings;
  if (step > 0)
    {
      read_slot (reading, step - 1, findings);
      return;
    }

  reading->n_hidden_scripts =
    platinum_build_count_hidden_scripts (reading->files, reading->constants, findings);
  check_shared_files (reading->files, reading->constants, findings);
}

static GStrv
list_shared_files (ItemFiles *files, PlatinumConstants *constants)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    g_strv_builder_add (paths, platinum_constants_get (constants, needed_families[i])->path);
  if (platinum_build_has_hidden_scripts (files))
    g_strv_builder_add_many (paths, PLATINUM_FLAG_LIST_PATH, PLATINUM_HIDDEN_PATH, NULL);
  platinum_templates_list (files, paths);

  return g_strv_builder_end (paths);
}

static gboolean
write_depfile (const PlatinumItemproc *self,
               const PlatinumBuildInput *input,
               PlatinumConstants *constants,
               GError **error)
{
  g_auto (GStrv) outputs = platinum_build_list_tables (input->files);
  g_auto (GStrv) shared = list_shared_files (input->files, constants);
  g_autoptr (GString) rule = g_string_new (NULL);

  /* Ninja expects the first output of its rule first. */
  for (char **name = outputs; *name != NULL; name++)
    depfile_append (rule, self->output_folder, *name);

  g_string_append (rule, ": ");
  depfile_append (rule, NULL, self->enum_file);
  for (char **path = shared; *path != NULL; path++)
    depfile_append (rule, item_files_get_root (input->files), *path);
  for (guint i = 0; i < input->n_slots; i++)
    if (input->rows[i].is_item)
      {
        g_autofree char *path = dup_item_path (self->data_folder, input->members[i].name);

        depfile_append (rule, NULL, path);
      }
  rule->str[rule->len - 1] = '\n';

  return g_file_set_contents_full (self->depfile, rule->str, (gssize) rule->len,
                                   G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static gboolean
build (const PlatinumItemproc *self,
       ItemFiles *files,
       PlatinumConstants *constants,
       GPtrArray *diagnostics,
       GError **error)
{
  const PlatinumFamily *list = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  guint count = MIN (platinum_count_slots (list), G_MAXUINT16);
  g_autoptr (GArray) runs = list_runs (constants);
  g_autoptr (GArray) rows = platinum_rows_new (count);
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  g_autofree GPtrArray **findings = g_new (GPtrArray *, count + 1);
  Reading reading = { self->data_folder, files, constants, runs, rows, .findings = findings };
  PlatinumBuildInput input = { files, list->members, (PlatinumRow *) rows->data, count };
  guint n_errors;

  item_job_spread (NULL, count + 1, read_step, &reading, NULL);
  input.n_hidden_scripts = reading.n_hidden_scripts;
  for (guint step = 0; step <= count; step++)
    g_ptr_array_extend_and_steal (diagnostics, findings[step]);

  n_errors = item_diagnostics_count (diagnostics, ITEM_SEVERITY_ERROR);
  if (n_errors > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was built: the project has %u error",
                             "Nothing was built: the project has %u errors", n_errors),
                   n_errors);
      return FALSE;
    }

  platinum_build_tables (&input, outputs);
  if (!item_file_set_write (outputs, self->output_folder, NULL, error))
    return FALSE;

  return write_depfile (self, &input, constants, error);
}

gboolean
platinum_itemproc_run (const PlatinumItemproc *self, GPtrArray *diagnostics, GError **error)
{
  g_autoptr (GBytes) header = NULL;
  g_autoptr (ItemFiles) files = NULL;
  g_autoptr (PlatinumConstants) constants = NULL;

  g_return_val_if_fail (self != NULL && diagnostics != NULL, FALSE);

  header = item_io_read (self->enum_file, self->enum_file, NULL, error);
  if (header == NULL)
    return FALSE;

  files = open_checkout (self->data_folder, error);
  if (files == NULL)
    return FALSE;

  constants = platinum_constants_new_with_header (files, self->enum_file, header);
  return build (self, files, constants, diagnostics, error);
}
