/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-itemproc"

#include "config.h"

#include "games/platinum/platinum-itemproc.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-build.h"
#include "games/platinum/platinum-hidden.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/platinum-runs.h"
#include "model/item-io.h"

#define LANDMARK "include/constants/items.h"

/* One family from each file of constants that the outputs depend on. */
static const PlatinumFamilyId needed_families[] = {
  PLATINUM_FAMILY_USE_FUNC, PLATINUM_FAMILY_HOLD_EFFECT, PLATINUM_FAMILY_TYPE,
  PLATINUM_FAMILY_FIRMNESS, PLATINUM_FAMILY_MOVE,
};

/* It makes no ItemRecords and keeps no item's file, since touching that much memory would take as
 * long as all the rest. */
typedef struct
{
  const char *data_folder;
  ItemFiles *files;
  PlatinumConstants *constants;
  const PlatinumFamily *items;
  PlatinumRun runs[PLATINUM_N_KINDS];
  guint n_runs;
  GArray *rows;
  /* Those of the files that all items share, then those of each slot. */
  GPtrArray *findings;
  guint n_hidden_scripts;
} Work;

static char *
find_checkout_above (const char *path)
{
  g_autofree char *folder = g_canonicalize_filename (path, NULL);
  g_autofree char *landmark = g_build_filename (folder, LANDMARK, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  if (g_file_test (landmark, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&folder);

  return g_str_equal (parent, folder) ? NULL : find_checkout_above (parent);
}

static gboolean
open_checkout (Work *work, const PlatinumItemproc *self, GError **error)
{
  g_autoptr (GBytes) header = item_io_read (self->enum_file, self->enum_file, NULL, error);
  g_autofree char *root = find_checkout_above (self->data_folder);

  if (header == NULL)
    return FALSE;

  if (root == NULL && (root = find_checkout_above (".")) == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _ ("%s is not in a checkout: no folder above it has %s"), self->data_folder,
                   LANDMARK);
      return FALSE;
    }

  work->files = item_files_new (root);
  work->constants = platinum_constants_new_with_header (work->files, self->enum_file, header);
  work->items = platinum_constants_get (work->constants, PLATINUM_FAMILY_ITEM);
  work->rows = platinum_rows_new (MIN (platinum_count_slots (work->items), G_MAXUINT16));
  work->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i <= work->rows->len; i++)
    g_ptr_array_add (work->findings, item_diagnostics_new ());
  for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS; kind++)
    work->n_runs += platinum_run_find (&work->runs[work->n_runs], kind, work->constants);

  return TRUE;
}

static void
read_shared_files (Work *work, GPtrArray *errors)
{
  work->n_hidden_scripts = platinum_hidden_count_scripts (work->files, work->constants, errors);
  platinum_templates_check (work->files, errors);
  platinum_check_slots (work->items, errors);
  item_diagnostics_extend (errors, work->items->diagnostics);
  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    item_diagnostics_extend (
      errors, platinum_constants_get (work->constants, needed_families[i])->diagnostics);
}

static char *
dup_item_path (const Work *work, guint slot)
{
  g_autofree char *basename = platinum_id_to_basename (work->items->members[slot].name);

  return g_strconcat (work->data_folder, "/", basename, NULL);
}

static PlatinumItem *
read_item (const Work *work, guint slot)
{
  g_autofree char *path = dup_item_path (work, slot);
  GError *error = NULL;
  GBytes *bytes = item_io_read (path, path, NULL, &error);

  return platinum_item_new (work->items->members[slot].name, path, bytes, error);
}

static void
read_slot (const Work *work, guint slot, GPtrArray *findings)
{
  g_autoptr (PlatinumItem) item =
    platinum_id_has_file (work->items->members[slot].name) ? read_item (work, slot) : NULL;
  PlatinumValues values = { NULL };

  if (item != NULL)
    platinum_values_read (&values, item, work->constants, findings);
  if (findings->len > 0)
    return;

  platinum_row_init (&g_array_index (work->rows, PlatinumRow, slot), &values);

  /* The tables come out as the files say. Whether the game can use them depends on its code. */
  for (guint i = 0; i < work->n_runs; i++)
    platinum_run_check_slot (&work->runs[i], &values, slot, work->constants, findings);
  for (guint i = 0; i < findings->len; i++)
    ITEM_DIAGNOSTIC (g_ptr_array_index (findings, i))->severity = ITEM_SEVERITY_WARNING;
}

/* The longest step goes first. */
static void
read_step (guint index, gpointer data)
{
  Work *work = data;

  if (index == 0)
    read_shared_files (work, g_ptr_array_index (work->findings, index));
  else
    read_slot (work, index - 1, g_ptr_array_index (work->findings, index));
}

/* Appends a path and a space, escaped as Make and Ninja read it. */
static void
append_path (GString *rule, const char *path)
{
  for (const char *c = path; *c != '\0'; c++)
    {
      if (*c == ' ' || *c == '#')
        g_string_append_c (rule, '\\');
      else if (*c == '$')
        g_string_append_c (rule, '$');
      g_string_append_c (rule, *c);
    }
  g_string_append_c (rule, ' ');
}

static void
append_joined (GString *rule, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, "/", name, NULL);

  append_path (rule, path);
}

static GStrv
list_shared_files (const Work *work)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    g_strv_builder_add (paths, platinum_constants_get (work->constants, needed_families[i])->path);
  g_strv_builder_add_many (paths,
                           platinum_constants_get (work->constants, PLATINUM_FAMILY_FLAG)->path,
                           PLATINUM_HIDDEN_PATH, NULL);
  platinum_templates_list (paths);

  return g_strv_builder_end (paths);
}

static gboolean
write_depfile (const Work *work,
               const PlatinumItemproc *self,
               const ItemFileSet *outputs,
               GError **error)
{
  g_auto (GStrv) names = item_file_set_list (outputs);
  g_auto (GStrv) shared = list_shared_files (work);
  g_autoptr (GString) rule = g_string_new (NULL);

  /* Ninja expects the first output of its rule first. */
  append_joined (rule, self->output_folder, PLATINUM_ITEM_ARCHIVE);
  for (char **name = names; *name != NULL; name++)
    if (!g_str_equal (*name, PLATINUM_ITEM_ARCHIVE))
      append_joined (rule, self->output_folder, *name);

  g_string_append (rule, ": ");
  append_path (rule, self->enum_file);
  for (char **path = shared; *path != NULL; path++)
    append_joined (rule, item_files_get_root (work->files), *path);
  for (guint i = 0; i < work->rows->len; i++)
    if (g_array_index (work->rows, PlatinumRow, i).has_file)
      {
        g_autofree char *path = dup_item_path (work, i);

        append_path (rule, path);
      }
  rule->str[rule->len - 1] = '\n';

  return g_file_set_contents_full (self->depfile, rule->str, (gssize) rule->len,
                                   G_FILE_SET_CONTENTS_NONE, 0666, error);
}

gboolean
platinum_itemproc_run (const PlatinumItemproc *self, GPtrArray *diagnostics, GError **error)
{
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  /* The end of the process frees it, sooner than taking it apart would. */
  static Work work;
  guint n_errors;

  g_return_val_if_fail (work.data_folder == NULL, FALSE);

  work.data_folder = self->data_folder;
  if (!open_checkout (&work, self, error) ||
      !item_job_spread (NULL, work.findings->len, read_step, &work, error))
    return FALSE;

  for (guint i = 0; i < work.findings->len; i++)
    item_diagnostics_extend (diagnostics, g_ptr_array_index (work.findings, i));

  n_errors = item_diagnostics_count (diagnostics, ITEM_SEVERITY_ERROR);
  if (n_errors > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was built: the project has %u error",
                             "Nothing was built: the project has %u errors", n_errors),
                   n_errors);
      return FALSE;
    }

  platinum_build_data (work.files, work.items, work.rows, work.n_hidden_scripts, outputs);
  return item_file_set_write (outputs, self->output_folder, NULL, error) &&
         write_depfile (&work, self, outputs, error);
}
