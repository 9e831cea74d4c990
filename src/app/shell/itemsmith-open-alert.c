/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-open-alert"

#include "config.h"

#include "app/shell/itemsmith-open-alert.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-settings.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "model/core/item-types.h"

#define MAX_PROJECTS 5
#define MAX_NAMES 4

/* "The folder holds a, b and 3 more." NULL unless @path is a folder that can be read. */
static char *
describe_contents (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  const char *name;
  guint count = 0;

  if (dir == NULL)
    return NULL;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *shown = NULL;

      if (name[0] == '.' || ++count > MAX_NAMES)
        continue;

      shown = g_filename_display_name (name);
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", shown);
    }

  if (count == 0)
    return g_strdup (_ ("The folder is empty."));
  if (count <= MAX_NAMES)
    return g_strdup_printf (_ ("The folder holds %s."), names->str);

  return g_strdup_printf (ngettext ("The folder holds %s and %u more.",
                                    "The folder holds %s and %u more.", count - MAX_NAMES),
                          names->str, count - MAX_NAMES);
}

static void
open_project (GtkWidget *row, const char *path)
{
  g_autoptr (AdwDialog) alert =
    ADW_DIALOG (g_object_ref (gtk_widget_get_ancestor (row, ADW_TYPE_DIALOG)));

  gtk_widget_activate_action (row, "win.open-path", "^ay", path);
  adw_dialog_close (alert);
}

static void
free_path (gpointer path, GClosure *closure)
{
  g_free (path);
}

static GtkWidget *
create_project_list (const char *path, const char *const *projects)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (guint i = 0; i < MAX_PROJECTS && projects[i] != NULL; i++)
    {
      const char *relative = g_path_skip_root (projects[i] + strlen (path));
      g_autofree char *name = g_filename_display_name (relative != NULL ? relative : projects[i]);
      g_autofree char *title = g_strdup_printf (_ ("Open “%s”"), name);
      GtkWidget *row = g_object_new (ADW_TYPE_BUTTON_ROW, "use-markup", FALSE, "end-icon-name",
                                     "go-next-symbolic", NULL);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
      g_signal_connect_data (row, "activated", G_CALLBACK (open_project), g_strdup (projects[i]),
                             free_path, G_CONNECT_DEFAULT);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }

  return list;
}

static void
forget_recent (GtkWidget *alert, const char *response, const char *path)
{
  itemsmith_settings_set_recent (path, NULL);
}

static char *
dup_body (const char *path, const GError *error, guint n_projects)
{
  g_autofree char *shown = itemsmith_path_to_display (path);
  g_autoptr (GString) message = g_string_new (error->message);
  g_autofree char *contents = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup_printf (
      _ ("“%s” is not there. It was moved, renamed or deleted, or its drive is not connected."),
      shown);

  if (n_projects > 0)
    return g_strdup_printf (ngettext ("“%s” is not a project itself, but there is one inside it.",
                                      "“%s” is not a project itself, but there are some inside it.",
                                      n_projects),
                            shown);

  if (itemsmith_path_is_lone_grant (path))
    contents = g_strdup (_ (
      "Itemsmith has access to this file only. If it is part of a project, choose the project’s folder."));
  else if (g_error_matches (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT))
    contents = describe_contents (path);

  g_string_replace (message, path, shown, 0);

  return g_strjoin ("\n\n", message->str, contents, NULL);
}

AdwDialog *
itemsmith_open_alert_new (const char *path, const GError *error, const char *const *projects_below)
{
  g_autofree char *body = NULL;
  AdwAlertDialog *alert;
  guint n_projects;

  g_return_val_if_fail (path != NULL && error != NULL, NULL);

  n_projects = projects_below != NULL ? g_strv_length ((GStrv) projects_below) : 0;
  body = dup_body (path, error, n_projects);
  alert = ADW_ALERT_DIALOG (itemsmith_alert_new (_ ("Could Not Open"), body));
  adw_alert_dialog_set_prefer_wide_layout (alert, TRUE);

  if (n_projects > 0)
    adw_alert_dialog_set_extra_child (alert, create_project_list (path, projects_below));

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && itemsmith_settings_is_recent (path))
    {
      adw_alert_dialog_add_response (alert, "forget", _ ("_Remove From List"));
      g_signal_connect_data (alert, "response::forget", G_CALLBACK (forget_recent), g_strdup (path),
                             free_path, G_CONNECT_DEFAULT);
    }

  if (itemsmith_path_is_lone_grant (path))
    adw_alert_dialog_add_response (alert, "grant", _ ("Choose _Folder…"));
  else
    adw_alert_dialog_add_response (alert, "another", _ ("Choose _Another…"));

  return ADW_DIALOG (alert);
}
