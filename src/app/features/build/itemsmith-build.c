/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-build"

#include "config.h"

#include "app/features/build/itemsmith-build.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"

#define FOLDER_KEY "build-folder"

static void
build_free (gpointer data)
{
  ItemsmithBuild *build = data;

  item_build_report_clear (&build->report);
  g_object_unref (build->project);
  g_free (build->folder);
  g_free (build);
}

static gpointer
run_build (ItemJob *job, gpointer data, GError **error)
{
  ItemsmithBuild *build = data;

  if (!item_project_build (build->project, build->folder, &build->report, job, error))
    return NULL;

  return build;
}

void
itemsmith_build_start (ItemsmithWorkspace *workspace,
                       const char *label,
                       const char *folder,
                       ItemsmithJobDone done)
{
  ItemsmithBuild *build;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  build = g_new0 (ItemsmithBuild, 1);
  build->project = g_object_ref (itemsmith_workspace_get_project (workspace));
  build->folder = g_strdup (folder);
  itemsmith_workspace_run (workspace, label, run_build, done, build, build_free, NULL);
}

gboolean
itemsmith_build_is_idle (ItemsmithWorkspace *workspace)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), FALSE);

  return !itemsmith_workspace_is_running (workspace, run_build);
}

static void
show_folder (ItemsmithWorkspace *workspace)
{
  g_autofree char *folder = itemsmith_workspace_recall (workspace, FOLDER_KEY);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  itemsmith_workspace_launch (workspace, file);
}

static void
report_success (ItemsmithWorkspace *workspace, const ItemsmithBuild *build)
{
  g_autofree char *name = itemsmith_path_to_name (build->folder);
  guint count = build->report.n_written;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (count > 0)
    text = g_strdup_printf (ngettext ("Built %u file into “%s”", "Built %u files into “%s”", count),
                            count, name);
  else
    text = g_strdup_printf (_ ("“%s” is up to date"), name);

  toast = itemsmith_toast_new (text);
  adw_toast_set_button_label (toast, _ ("S_how"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_folder), workspace,
                           G_CONNECT_SWAPPED);
  itemsmith_workspace_add_toast (workspace, toast);
  itemsmith_workspace_show_notes (workspace, _ ("Notes on the Build"), build->report.diagnostics);
}

static void
report_errors (ItemsmithWorkspace *workspace, const ItemsmithBuild *build)
{
  guint count = item_diagnostics_count (build->report.diagnostics, ITEM_SEVERITY_ERROR);

  itemsmith_workspace_show_view (workspace, "problems");
  itemsmith_workspace_toast (workspace,
                             ngettext ("Nothing was built: there is %u error",
                                       "Nothing was built: there are %u errors", count),
                             count);
}

static void
on_built (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const ItemsmithBuild *build = data;

  if (result != NULL)
    report_success (workspace, build);
  else if (g_error_matches (error, ITEM_ERROR, ITEM_ERROR_FAULTY) &&
           item_diagnostics_count (build->report.diagnostics, ITEM_SEVERITY_ERROR) > 0)
    report_errors (workspace, build);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Build"), error);
}

static void
start_build (ItemsmithWorkspace *workspace, const char *folder)
{
  g_autofree char *refusal = itemsmith_workspace_finish_typing (workspace);

  if (refusal != NULL)
    {
      /* Translators: %s is a field's name and what is wrong with the text in it. */
      itemsmith_workspace_toast (workspace, _ ("Not built. %s"), refusal);
      return;
    }

  itemsmith_build_start (workspace, _ ("Building…"), folder, on_built);
}

static void
on_folder_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWorkspace) workspace = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder =
    gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (source), result, &error);

  if (folder == NULL || !itemsmith_file_check_local (folder, &error))
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Build"), error);
      return;
    }

  itemsmith_workspace_remember (workspace, FOLDER_KEY, g_file_peek_path (folder));
  start_build (workspace, g_file_peek_path (folder));
}

static void
build_elsewhere (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  g_autofree char *last = itemsmith_workspace_recall (workspace, FOLDER_KEY);

  if (last != NULL && g_file_test (last, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GFile) folder = g_file_new_for_path (last);

      gtk_file_dialog_set_initial_folder (dialog, folder);
    }

  gtk_file_dialog_set_title (dialog, _ ("Choose a Folder for the Built Files"));
  gtk_file_dialog_set_accept_label (dialog, _ ("_Build"));
  gtk_file_dialog_select_folder (dialog, itemsmith_workspace_get_window (workspace), NULL,
                                 on_folder_chosen, g_object_ref (workspace));
}

static void
build_again (ItemsmithWorkspace *workspace)
{
  g_autofree char *folder = itemsmith_workspace_recall (workspace, FOLDER_KEY);

  if (folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR))
    start_build (workspace, folder);
  else
    build_elsewhere (workspace);
}

static gboolean
has_build (ItemProject *project)
{
  g_autoptr (GPtrArray) features = itemsmith_features_list (project);

  for (guint i = 0; i < features->len; i++)
    {
      const ItemsmithFeature *feature = features->pdata[i];

      if (feature->replaces_build != NULL && feature->replaces_build (project))
        return FALSE;
    }

  return item_project_can (project, ITEM_CAN_BUILD);
}

static const ItemsmithAction actions[] = {
  { "build", N_ ("_Build"), ITEMSMITH_MENU_PROJECT, build_again, has_build, "<Control>b",
    itemsmith_build_is_idle, "itemsmith-build-symbolic", N_ ("Generate the Game’s Files") },
  { "build-into", N_ ("Build _Into…"), ITEMSMITH_MENU_PROJECT, build_elsewhere, has_build,
    "<Control><Shift>b", itemsmith_build_is_idle },
  { NULL },
};

const ItemsmithFeature itemsmith_build_feature = { .actions = actions };
