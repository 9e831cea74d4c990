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

/* It makes no ItemRecords, which would take longer than all the rest. */
typedef struct
{
  const char *data_folder;
  ItemFiles *files;
  PlatinumConstants *constants;
  const PlatinumFamily *items;
  guint n_slots;
  PlatinumValues *slots;
  /* The errors of each slot, then those of the files that all items share. */
  GPtrArray **errors;
  guint n_hidden_scripts;
} Run;

static void
run_clear (Run *run)
{
  for (guint i = 0; i < run->n_slots; i++)
    if (run->slots[i].item != NULL)
      platinum_item_free ((PlatinumItem *) run->slots[i].item);
  for (guint i = 0; run->errors != NULL && i <= run->n_slots; i++)
    g_clear_pointer (&run->errors[i], g_ptr_array_unref);

  g_free (run->slots);
  g_free (run->errors);
  g_clear_pointer (&run->constants, platinum_constants_unref);
  g_clear_object (&run->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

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
open_checkout (Run *run, const PlatinumItemproc *self, GError **error)
{
  g_autoptr (GBytes) header = item_io_read (self->enum_file, self->enum_file, NULL, error);
  g_autofree char *root = find_checkout_above (self->data_folder);

  if (header == NULL)
    return FALSE;

  if (root == NULL && (root = find_checkout_above (".")) == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _("%s is not in a checkout: no folder above it has %s"), self->data_folder,
                      LANDMARK);
      return FALSE;
    }

  run->files = item_files_new (root);
  run->constants = platinum_constants_new_with_header (run->files, self->enum_file, header);
  run->items = platinum_constants_get (run->constants, PLATINUM_FAMILY_ITEM);
  run->n_slots = MIN (platinum_count_slots (run->items), G_MAXUINT16);
  run->slots = g_new0 (PlatinumValues, run->n_slots);
  run->errors = g_new0 (GPtrArray *, run->n_slots + 1);
  return TRUE;
}

static void
read_shared_files (Run *run)
{
  GPtrArray *errors = run->errors[run->n_slots] = item_diagnostics_new ();

  run->n_hidden_scripts = platinum_hidden_count_scripts (run->files, run->constants, errors);
  platinum_templates_check (run->files, errors);
  platinum_check_slots (run->items, errors);
  item_diagnostics_extend (errors, run->items->diagnostics);
  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    item_diagnostics_extend (
      errors, platinum_constants_get (run->constants, needed_families[i])->diagnostics);
}

static void
read_item (Run *run, guint slot)
{
  const char *id = run->items->members[slot].name;
  g_autofree char *basename = platinum_id_to_basename (id);
  g_autofree char *path = g_build_filename (run->data_folder, basename, NULL);
  GError *error = NULL;
  GBytes *bytes = item_io_read (path, path, NULL, &error);

  run->errors[slot] = item_diagnostics_new ();
  platinum_values_read (&run->slots[slot], platinum_item_new (id, path, bytes, error),
                        run->constants, run->errors[slot]);
}

/* The longest step goes first. */
static void
read_step (guint index, gpointer data)
{
  Run *run = data;

  if (index == 0)
    read_shared_files (run);
  else if (platinum_id_has_file (run->items->members[index - 1].name))
    read_item (run, index - 1);
}

/* The tables come out as the files say. Whether the game can use them depends on its code. */
static void
warn_of_broken_runs (const Run *run, GPtrArray *diagnostics)
{
  g_autofree const PlatinumValues **slots = g_new (const PlatinumValues *, run->n_slots);
  guint first = diagnostics->len;

  for (guint i = 0; i < run->n_slots; i++)
    slots[i] = &run->slots[i];

  platinum_runs_check (slots, run->constants, diagnostics);
  for (guint i = first; i < diagnostics->len; i++)
    ITEM_DIAGNOSTIC (g_ptr_array_index (diagnostics, i))->severity = ITEM_SEVERITY_WARNING;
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
list_shared_files (const Run *run)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (needed_families); i++)
    g_strv_builder_add (paths, platinum_constants_get (run->constants, needed_families[i])->path);
  g_strv_builder_add_many (paths,
                           platinum_constants_get (run->constants, PLATINUM_FAMILY_FLAG)->path,
                           PLATINUM_HIDDEN_PATH, NULL);
  platinum_templates_list (paths);

  return g_strv_builder_end (paths);
}

static gboolean
write_depfile (const Run *run,
               const PlatinumItemproc *self,
               const ItemFileSet *outputs,
               GError **error)
{
  g_auto (GStrv) names = item_file_set_list (outputs);
  g_auto (GStrv) shared = list_shared_files (run);
  g_autoptr (GString) rule = g_string_new (NULL);

  /* Ninja expects the first output of its rule first. */
  append_joined (rule, self->output_folder, PLATINUM_ITEM_ARCHIVE);
  for (char **name = names; *name != NULL; name++)
    if (!g_str_equal (*name, PLATINUM_ITEM_ARCHIVE))
      append_joined (rule, self->output_folder, *name);

  g_string_append (rule, ": ");
  append_path (rule, self->enum_file);
  for (char **path = shared; *path != NULL; path++)
    append_joined (rule, item_files_get_root (run->files), *path);
  for (guint i = 0; i < run->n_slots; i++)
    if (run->slots[i].item != NULL)
      append_path (rule, run->slots[i].item->path);
  rule->str[rule->len - 1] = '\n';

  return g_file_set_contents_full (self->depfile, rule->str, (gssize) rule->len,
                                   G_FILE_SET_CONTENTS_NONE, 0666, error);
}

gboolean
platinum_itemproc_run (const PlatinumItemproc *self, GPtrArray *diagnostics, GError **error)
{
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  g_auto (Run) run = { self->data_folder };
  guint n_errors;

  if (!open_checkout (&run, self, error) ||
      !item_job_spread (NULL, run.n_slots + 1, read_step, &run, error))
    return FALSE;

  for (guint i = 0; i <= run.n_slots; i++)
    item_diagnostics_extend (diagnostics, run.errors[i]);

  n_errors = item_diagnostics_count (diagnostics, ITEM_SEVERITY_ERROR);
  if (n_errors > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was built: the project has %u error",
                             "Nothing was built: the project has %u errors", n_errors),
                   n_errors);
      return FALSE;
    }

  warn_of_broken_runs (&run, diagnostics);
  platinum_build_data (run.files, run.items, run.slots, run.n_hidden_scripts, outputs);
  return item_file_set_write (outputs, self->output_folder, NULL, error) &&
         write_depfile (&run, self, outputs, error);
}
