/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-window"

#include "config.h"

#include "app/shell/itemsmith-window-private.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-about.h"
#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-environment.h"
#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-welcome.h"
#include "app/shell/itemsmith-workspace-private.h"

G_DEFINE_FINAL_TYPE (ItemsmithWindow, itemsmith_window, ADW_TYPE_APPLICATION_WINDOW)

static void
drop_project (ItemsmithWindow *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_steal_pointer (&self->workspace);

  itemsmith_window_cancel_opening (self);
  self->view = NULL;
  if (workspace == NULL)
    return;

  g_signal_handlers_disconnect_by_data (workspace, self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  itemsmith_workspace_close (workspace);
}

void
itemsmith_window_show_welcome (ItemsmithWindow *self)
{
  g_return_if_fail (ITEMSMITH_IS_WINDOW (self));

  drop_project (self);
  adw_bin_set_child (self->page, itemsmith_welcome_new ());
  gtk_window_set_title (GTK_WINDOW (self), _ ("Itemsmith"));
}

static void
finish_leaving (ItemsmithWindow *self)
{
  g_autoptr (GFile) next = g_steal_pointer (&self->next);
  ItemsmithLeave leave = self->leave;

  self->leave = ITEMSMITH_LEAVE_NOT;
  if (leave == ITEMSMITH_LEAVE_WINDOW)
    {
      drop_project (self);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else if (leave == ITEMSMITH_LEAVE_PROJECT)
    {
      itemsmith_window_show_welcome (self);
      if (next != NULL)
        itemsmith_window_open (self, next);
    }
}

static void
on_response (ItemsmithWindow *self, const char *response)
{
  if (self->workspace != NULL && g_str_equal (response, "save"))
    itemsmith_workspace_save (self->workspace);
  else if (g_str_equal (response, "discard"))
    finish_leaving (self);
  else
    self->leave = ITEMSMITH_LEAVE_NOT;
}

static void
ask_to_save (ItemsmithWindow *self)
{
  g_autofree char *path = item_project_dup_path (itemsmith_workspace_get_project (self->workspace));
  g_autofree char *name = itemsmith_path_to_name (path);
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Save Changes?"), NULL));

  adw_alert_dialog_format_body (
    dialog, _ ("“%s” has unsaved changes. Changes that are not saved will be lost."), name);
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                  "save", _ ("_Save"), NULL);
  adw_alert_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "save");
  adw_alert_dialog_set_close_response (dialog, "cancel");

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (self));
}

static gboolean
has_unsaved_work (ItemsmithWorkspace *workspace)
{
  g_autofree char *refusal = itemsmith_workspace_finish_typing (workspace);

  return refusal != NULL || item_store_get_unsaved (workspace->store);
}

static void
continue_leaving (ItemsmithWindow *self)
{
  /* A save is running. on_saved() continues when it ends. */
  if (self->workspace != NULL && item_store_get_saving (self->workspace->store))
    return;

  if (self->workspace != NULL && has_unsaved_work (self->workspace))
    ask_to_save (self);
  else
    finish_leaving (self);
}

static void
on_saved (ItemsmithWindow *self, gboolean succeeded)
{
  if (!succeeded)
    self->leave = ITEMSMITH_LEAVE_NOT;
  else if (self->leave != ITEMSMITH_LEAVE_NOT)
    continue_leaving (self);
}

void
itemsmith_window_leave (ItemsmithWindow *self, ItemsmithLeave leave, GFile *next)
{
  gboolean under_way = self->leave != ITEMSMITH_LEAVE_NOT;

  self->leave = leave;
  g_set_object (&self->next, next);
  if (!under_way)
    continue_leaving (self);
}

void
itemsmith_window_show_workspace (ItemsmithWindow *self, ItemsmithWorkspace *workspace)
{
  ItemProject *project = itemsmith_workspace_get_project (workspace);
  g_autoptr (GPtrArray) features = itemsmith_features_list (project);
  g_autofree char *path = item_project_dup_path (project);
  const char *notice = item_project_get_open_notice (project);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_swapped (self->workspace, "saved", G_CALLBACK (on_saved), self);
  itemsmith_commands_add_project (self->workspace);

  self->view = ITEMSMITH_PROJECT_VIEW (itemsmith_project_view_new (self->workspace));
  adw_bin_set_child (self->page, GTK_WIDGET (self->view));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  itemsmith_settings_set_recent (path, ITEM_PROJECT_GET_CLASS (project)->title);

  if (notice != NULL)
    itemsmith_workspace_toast (self->workspace, "%s", notice);

  for (guint i = 0; i < features->len; i++)
    {
      const ItemsmithFeature *feature = features->pdata[i];

      if (feature->opened != NULL)
        feature->opened (self->workspace);
    }
}

static void
close_project (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ItemsmithWindow *self = user_data;

  if (self->workspace != NULL || self->loading != NULL)
    itemsmith_window_leave (self, ITEMSMITH_LEAVE_PROJECT, NULL);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
show_view (GSimpleAction *action, GVariant *position, gpointer user_data)
{
  ItemsmithWindow *self = user_data;

  if (self->view != NULL)
    itemsmith_project_view_show_nth (self->view, g_variant_get_uint32 (position));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ItemsmithWindow *self = user_data;

  adw_dialog_present (itemsmith_shortcuts_dialog_new (self->workspace), GTK_WIDGET (self));
}

static void
on_manual_launched (GObject *launcher, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error) ||
      itemsmith_error_is_silent (error) || !gtk_widget_get_mapped (window))
    return;

  body =
    g_strdup_printf (_ ("%s\n\nThe manual is the web page %s."), error->message,
                     g_file_peek_path (gtk_file_launcher_get_file (GTK_FILE_LAUNCHER (launcher))));
  adw_dialog_present (itemsmith_alert_new (_ ("Could Not Show the Manual"), body), window);
}

static void
show_manual (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file =
    g_file_new_build_filename (itemsmith_environment_get_data_folder (), "manual.html", NULL);
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);

  gtk_file_launcher_launch (launcher, window, NULL, on_manual_launched, g_object_ref (window));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_dialog_present (itemsmith_about_dialog_new (), user_data);
}

static gboolean
itemsmith_window_close_request (GtkWindow *window)
{
  ItemsmithWindow *self = ITEMSMITH_WINDOW (window);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (itemsmith_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (itemsmith_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));

  if (self->workspace == NULL)
    return GTK_WINDOW_CLASS (itemsmith_window_parent_class)->close_request (window);

  itemsmith_window_leave (self, ITEMSMITH_LEAVE_WINDOW, NULL);

  return TRUE;
}

static void
itemsmith_window_map (GtkWidget *widget)
{
  ItemsmithWindow *self = ITEMSMITH_WINDOW (widget);

  /* Create the welcome page only when needed, so that a window that starts with a project opens
   * sooner. */
  if (adw_bin_get_child (self->page) == NULL)
    itemsmith_window_show_welcome (self);

  GTK_WIDGET_CLASS (itemsmith_window_parent_class)->map (widget);
}

static void
itemsmith_window_dispose (GObject *object)
{
  ItemsmithWindow *self = ITEMSMITH_WINDOW (object);

  drop_project (self);
  g_clear_object (&self->next);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_WINDOW);

  G_OBJECT_CLASS (itemsmith_window_parent_class)->dispose (object);
}

static void
itemsmith_window_class_init (ItemsmithWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_window_dispose;
  widget_class->map = itemsmith_window_map;
  GTK_WINDOW_CLASS (klass)->close_request = itemsmith_window_close_request;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWindow, page);
}

static void
itemsmith_window_init (ItemsmithWindow *self)
{
  static const GActionEntry entries[] = {
    { "close", close_project }, { "view", show_view, "u" }, { "shortcuts", show_shortcuts },
    { "manual", show_manual },  { "about", show_about },
  };
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  itemsmith_window_init_opening (self);
  itemsmith_commands_add_general (ADW_APPLICATION_WINDOW (self));

  g_settings_get (itemsmith_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (itemsmith_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

ItemsmithWindow *
itemsmith_window_new (GtkApplication *application)
{
  return g_object_new (ITEMSMITH_TYPE_WINDOW, "application", application, NULL);
}

ItemsmithWorkspace *
itemsmith_window_get_workspace (ItemsmithWindow *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_WINDOW (self), NULL);

  return self->workspace;
}
