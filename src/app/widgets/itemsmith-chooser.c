/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-chooser"

#include "config.h"

#include "app/widgets/itemsmith-chooser.h"

#include "app/widgets/itemsmith-paths.h"

typedef struct
{
  ItemsmithWorkspace *workspace;
  ItemsmithChooser chooser;
} Request;

static const struct
{
  void (*start) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback, gpointer);
  GFile *(*finish) (GtkFileDialog *, GAsyncResult *, GError **);
} kinds[] = {
  [ITEMSMITH_CHOOSER_OPEN] = { gtk_file_dialog_open, gtk_file_dialog_open_finish },
  [ITEMSMITH_CHOOSER_SAVE] = { gtk_file_dialog_save, gtk_file_dialog_save_finish },
  [ITEMSMITH_CHOOSER_FOLDER] = { gtk_file_dialog_select_folder,
                                 gtk_file_dialog_select_folder_finish },
};

static void
chosen_free (gpointer data)
{
  ItemsmithChosen *chosen = data;

  g_free (chosen->path);
  g_object_unref (chosen->project);
  g_free (chosen);
}

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autofree Request *request = user_data;
  g_autoptr (ItemsmithWorkspace) workspace = request->workspace;
  const ItemsmithChooser *chooser = &request->chooser;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = kinds[chooser->kind].finish (GTK_FILE_DIALOG (dialog), result, &error);
  ItemsmithChosen *chosen;

  if (file == NULL || !itemsmith_file_check_local (file, &error))
    {
      itemsmith_workspace_show_error (workspace, NULL, error);
      return;
    }

  chosen = g_new (ItemsmithChosen, 1);
  chosen->path = g_file_get_path (file);
  chosen->project = g_object_ref (itemsmith_workspace_get_project (workspace));
  itemsmith_workspace_run (workspace, chooser->job_label, chooser->func, chooser->done, chosen,
                           chosen_free, chooser->free_result);
}

void
itemsmith_chooser_run (ItemsmithWorkspace *workspace, const ItemsmithChooser *chooser)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  const Request request = { g_object_ref (workspace), *chooser };

  gtk_file_dialog_set_title (dialog, chooser->title);
  gtk_file_dialog_set_initial_name (dialog, chooser->initial_name);
  gtk_file_dialog_set_default_filter (dialog, chooser->filter);
  kinds[chooser->kind].start (dialog, itemsmith_workspace_get_window (workspace), NULL, on_chosen,
                              g_memdup2 (&request, sizeof request));
}
