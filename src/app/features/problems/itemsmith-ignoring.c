/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-ignoring"

#include "config.h"

#include "app/features/problems/itemsmith-ignoring.h"

#include <glib/gi18n.h>

/* The data of a row's button. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  GStrv pattern;
} Entry;

gboolean
itemsmith_ignoring_is_offered (ItemsmithWorkspace *workspace, ItemDiagnostic *finding)
{
  ItemProject *project;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), FALSE);

  project = itemsmith_workspace_get_project (workspace);

  return item_project_can (project, ITEM_CAN_EDIT) &&
         item_ignore_check_possible (project, finding, NULL);
}

void
itemsmith_ignoring_add (ItemsmithWorkspace *workspace, const char *const *pattern)
{
  g_autoptr (ItemsmithWorkspace) held = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  held = g_object_ref (workspace);
  edit = item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Ignore a Problem"));

  if (!item_edit_ignore (edit, pattern, &error))
    itemsmith_workspace_show_error (workspace, NULL, error);
  else if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, _ ("Added to the ignored problems"));
}

static void
entry_free (gpointer data, GClosure *closure)
{
  Entry *entry = data;

  g_object_unref (entry->workspace);
  g_strfreev (entry->pattern);
  g_free (entry);
}

static void
report_again_cb (GtkWidget *button, const Entry *entry)
{
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (entry->workspace),
                                             _ ("Stop Ignoring a Problem"));
  g_autoptr (GError) error = NULL;

  if (!item_edit_stop_ignoring (edit, (const char *const *) entry->pattern, &error))
    itemsmith_workspace_show_error (entry->workspace, NULL, error);
  else if (itemsmith_workspace_commit (entry->workspace, edit))
    gtk_widget_set_sensitive (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW), FALSE);
}

static char *
describe_place (GStrv pattern)
{
  GString *place = g_string_new (pattern[1] != NULL ? pattern[1] : _ ("Everywhere"));

  for (guint i = 2; i < g_strv_length (pattern); i++)
    if (!g_str_equal (pattern[i], "-"))
      g_string_append_printf (place, " · %s", pattern[i]);

  return g_string_free (place, FALSE);
}

static GtkWidget *
create_row (ItemsmithWorkspace *workspace, GStrv pattern)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Report Again"), "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *place = describe_place (pattern);
  Entry *entry = g_new (Entry, 1);

  entry->workspace = g_object_ref (workspace);
  entry->pattern = g_strdupv (pattern);
  g_signal_connect_data (button, "clicked", G_CALLBACK (report_again_cb), entry, entry_free,
                         G_CONNECT_DEFAULT);
  gtk_widget_set_sensitive (button, itemsmith_workspace_get_editable (workspace));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), pattern[0]);
  adw_action_row_set_subtitle (row, place);
  adw_action_row_add_suffix (row, button);

  return GTK_WIDGET (row);
}

void
itemsmith_ignoring_show_list (ItemsmithWorkspace *workspace)
{
  g_autoptr (GPtrArray) patterns = NULL;
  AdwPreferencesDialog *dialog;
  AdwPreferencesPage *page;
  AdwPreferencesGroup *group;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  patterns = item_ignore_list_patterns (itemsmith_workspace_get_project (workspace), NULL);
  dialog = g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Ignored Problems"), NULL);
  page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, NULL);
  group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description",
                  _ ("This list is saved in the project, in the file .itemsmith-ignore."), NULL);

  for (guint i = 0; patterns != NULL && i < patterns->len; i++)
    adw_preferences_group_add (group, create_row (workspace, patterns->pdata[i]));

  adw_preferences_page_add (page, group);
  adw_preferences_dialog_add (dialog, page);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
