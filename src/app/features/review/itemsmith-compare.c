/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-compare"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/features/review/itemsmith-changes-dialog.h"
#include "app/widgets/itemsmith-chooser.h"
#include "games/games.h"
#include "model/core/item-check.h"

typedef struct
{
  GPtrArray *changes;
  /* The other project's items that either side cannot read. */
  guint n_left_out;
  /* Whether the other project has errors. No Problems view shows those. */
  gboolean has_errors;
} Comparison;

static void
comparison_free (Comparison *self)
{
  g_ptr_array_unref (self->changes);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Comparison, comparison_free)

static guint
count_left_out (ItemProject *project, ItemProject *other)
{
  const GPtrArray *records = item_project_get_records (other);
  guint count = 0;

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *theirs = records->pdata[i];
      const ItemRecord *ours = item_project_lookup (project, theirs->id);

      count += theirs->broken || (ours != NULL && ours->broken);
    }

  return count;
}

static gpointer
compare_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  const char *const *game = item_files_get_game_folders (item_project_get_files (chosen->project));
  g_autoptr (ItemProject) other = games_open (chosen->path, game, job, error);
  g_autoptr (GPtrArray) findings = NULL;
  Comparison *comparison;

  if (other == NULL || !item_diff_check (chosen->project, other, error))
    return NULL;

  findings = item_project_check_with_scan (other, NULL, job);
  comparison = g_new (Comparison, 1);
  comparison->changes = item_diff_with_extras (chosen->project, other);
  comparison->n_left_out = count_left_out (chosen->project, other);
  comparison->has_errors = item_diagnostics_count (findings, ITEM_SEVERITY_ERROR) > 0;

  return comparison;
}

static gboolean
can_apply_all (const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    if (!item_change_can_apply (changes->pdata[i]))
      return FALSE;

  return TRUE;
}

static char *
describe (const Comparison *comparison, const char *path)
{
  g_autofree char *name = itemsmith_path_to_display (path);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("These changes would make this project match “%s”."), name);
  if (comparison->has_errors)
    g_string_append (g_string_append_c (text, '\n'),
                     _ ("That project has errors, so its values may be wrong."));
  if (comparison->n_left_out > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u item cannot be read, and is left out.",
                                      "%u items cannot be read, and are left out.",
                                      comparison->n_left_out),
                            comparison->n_left_out);
  if (!can_apply_all (comparison->changes))
    g_string_append (
      g_string_append_c (text, '\n'),
      _ ("Unknown members and values of the wrong type can only be copied by hand."));

  return g_string_free_and_steal (text);
}

static void
apply_chosen (ItemsmithWorkspace *workspace, const GPtrArray *chosen, GObject *subject)
{
  itemsmith_workspace_apply_changes (workspace, chosen, _ ("Apply Differences"));
}

static void
show_differences (ItemsmithWorkspace *workspace, const Comparison *comparison, const char *path)
{
  const ItemsmithChangesQuestion question = {
    .title = _ ("Differences"),
    .accept_label = _ ("_Apply"),
    .empty_title = comparison->n_left_out > 0 ? _ ("No Other Differences") : _ ("No Differences"),
    .mode = ITEMSMITH_CHANGES_CHOOSE,
    .accepted = apply_chosen,
  };
  g_autofree char *description = describe (comparison, path);

  itemsmith_changes_dialog_show (itemsmith_changes_dialog_ask (workspace, &question, NULL),
                                 description, comparison->changes);
}

static void
on_compared (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const ItemsmithChosen *chosen = data;
  g_autoptr (Comparison) comparison = result;

  if (comparison != NULL)
    show_differences (workspace, comparison, chosen->path);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Compare"), error);
}

static void
compare (ItemsmithWorkspace *workspace)
{
  /* If this project was opened as a single file, ask for a file, and otherwise for a folder. */
  gboolean is_file = item_project_get_entry (itemsmith_workspace_get_project (workspace)) != NULL;
  const ItemsmithChooser chooser = {
    .kind = is_file ? ITEMSMITH_CHOOSER_OPEN : ITEMSMITH_CHOOSER_FOLDER,
    .title = _ ("Choose a Project to Compare With"),
    .job_label = _ ("Comparing…"),
    .func = compare_in_thread,
    .done = on_compared,
    .free_result = (GDestroyNotify) comparison_free,
  };

  itemsmith_chooser_run (workspace, &chooser);
}

static const ItemsmithAction actions[] = {
  { "compare", N_ ("Compare _With…"), ITEMSMITH_MENU_PROJECT, compare },
  { NULL },
};

const ItemsmithFeature itemsmith_compare_feature = { .actions = actions };
