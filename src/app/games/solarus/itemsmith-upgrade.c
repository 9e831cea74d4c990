/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-upgrade"

#include "config.h"

#include "app/games/solarus/itemsmith-upgrade.h"

#include <glib/gi18n.h>

#include "app/features/build/itemsmith-build.h"
#include "app/widgets/itemsmith-paths.h"

static void
on_upgraded (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const ItemsmithBuild *upgrade = data;
  g_autofree char *name = itemsmith_path_to_name (upgrade->folder);
  guint n_items = item_project_get_records (upgrade->project)->len;
  guint n_errors = item_diagnostics_count (upgrade->report.diagnostics, ITEM_SEVERITY_ERROR);

  if (result != NULL)
    {
      itemsmith_workspace_toast (
        workspace, ngettext ("Upgraded %u item into “%s”", "Upgraded %u items into “%s”", n_items),
        n_items, name);
      itemsmith_workspace_show_notes (workspace, _ ("Notes on the Upgrade"),
                                      upgrade->report.diagnostics);
    }
  else if (g_error_matches (error, ITEM_ERROR, ITEM_ERROR_FAULTY) && n_errors > 0)
    {
      itemsmith_workspace_show_view (workspace, "problems");
      itemsmith_workspace_toast (workspace,
                                 ngettext ("Nothing was upgraded: the items have %u error",
                                           "Nothing was upgraded: the items have %u errors",
                                           n_errors),
                                 n_errors);
    }
  else
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Upgrade"), error);
    }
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
      itemsmith_workspace_show_error (workspace, _ ("Could Not Upgrade"), error);
      return;
    }

  /* The outputs of a project of ini items are its upgraded scripts. */
  itemsmith_build_start (workspace, _ ("Upgrading…"), g_file_peek_path (folder), on_upgraded);
}

static void
choose_folder (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, _ ("Choose a Quest or an Empty Folder"));
  gtk_file_dialog_set_accept_label (dialog, _ ("_Upgrade"));
  gtk_file_dialog_select_folder (dialog, itemsmith_workspace_get_window (workspace), NULL,
                                 on_folder_chosen, g_object_ref (workspace));
}

void
itemsmith_upgrade_present (ItemsmithWorkspace *workspace)
{
  g_autofree char *refusal = NULL;
  AdwDialog *dialog;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  refusal = itemsmith_workspace_finish_typing (workspace);
  if (refusal != NULL)
    {
      /* Translators: %s is a field's name and what is wrong with the text in it. */
      itemsmith_workspace_toast (workspace, _ ("Not upgraded. %s"), refusal);
      return;
    }

  dialog = adw_alert_dialog_new (
    _ ("Upgrade to Item Scripts?"),
    _ (
      "Each item becomes a Lua script for today’s Solarus. Choose an empty folder, or a quest to add the scripts to. That quest keeps its own files, this project is not changed, and players’ saves keep working."));
  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "cancel", _ ("_Cancel"), "choose",
                                  _ ("Choose _Folder…"), NULL);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "choose",
                                            ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "choose");
  adw_alert_dialog_set_close_response (ADW_ALERT_DIALOG (dialog), "cancel");
  g_signal_connect_object (dialog, "response::choose", G_CALLBACK (choose_folder), workspace,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
