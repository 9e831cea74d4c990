/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-window-open"

#include "config.h"

#include "app/shell/itemsmith-window-private.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/shell/itemsmith-open-alert.h"
#include "app/shell/itemsmith-samples.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-workspace-private.h"
#include "games/games.h"
#include "model/exchange/item-query.h"

/* A project that loads sooner than this appears at once, with no page to say that it is loading. */
#define LOADING_PAGE_MILLISECONDS 300

/* A request for the folder around a file that the portal has granted alone. */
typedef struct
{
  ItemsmithWindow *window;
  char *path;
} Grant;

typedef struct
{
  GWeakRef window;
  char *path;
  GStrv game_folders;
  /* What the job has found instead, if the path is no project. */
  GStrv projects_below;
} Opening;

static void
opening_free (Opening *opening)
{
  g_weak_ref_clear (&opening->window);
  g_free (opening->path);
  g_strfreev (opening->game_folders);
  g_strfreev (opening->projects_below);
  g_free (opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static void
show_error (ItemsmithWindow *self, const GError *error)
{
  if (!itemsmith_error_is_silent (error))
    adw_dialog_present (itemsmith_alert_new (_ ("Could Not Open"), error->message),
                        GTK_WIDGET (self));
}

static void
on_folder_granted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Grant *grant = user_data;
  g_autoptr (ItemsmithWindow) self = grant->window;
  g_autofree char *lone = grant->path;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder =
    gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (source), result, &error);
  g_autoptr (GFile) file = NULL;
  g_autofree char *path = NULL;

  if (folder == NULL || !itemsmith_file_check_local (folder, &error))
    {
      show_error (self, error);
      return;
    }

  path = itemsmith_path_rebase (lone, g_file_peek_path (folder));
  file = path != NULL ? g_file_new_for_path (path) : g_object_ref (folder);
  itemsmith_window_leave (self, ITEMSMITH_LEAVE_PROJECT, file);
}

static void
ask_for_folder (ItemsmithWindow *self, const char *path)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  g_autofree char *host = itemsmith_path_to_host (path);
  g_autofree char *parent = g_path_get_dirname (host != NULL ? host : path);
  g_autoptr (GFile) folder = g_file_new_for_path (parent);
  Grant *grant = g_new (Grant, 1);

  *grant = (Grant){ g_object_ref (self), g_strdup (path) };
  gtk_file_dialog_set_title (dialog, _ ("Choose the Project’s Folder"));
  gtk_file_dialog_set_initial_folder (dialog, folder);
  gtk_file_dialog_select_folder (dialog, GTK_WINDOW (self), NULL, on_folder_granted, grant);
}

static void
grant_folder (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ItemsmithWindow *self = user_data;
  g_autofree char *path = NULL;

  if (self->workspace == NULL)
    return;

  path = item_project_dup_path (itemsmith_workspace_get_project (self->workspace));
  ask_for_folder (self, path);
}

static void
on_grant_wanted (ItemsmithWindow *self, const char *response, GObject *alert)
{
  ask_for_folder (self, g_object_get_data (alert, "path"));
}

static void
on_another_wanted (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.open-folder", NULL);
}

static void
show_failure (ItemsmithWindow *self, const Opening *opening, const GError *error)
{
  AdwDialog *alert =
    itemsmith_open_alert_new (opening->path, error, (const char *const *) opening->projects_below);

  g_object_set_data_full (G_OBJECT (alert), "path", g_strdup (opening->path), g_free);
  g_signal_connect_object (alert, "response::grant", G_CALLBACK (on_grant_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (alert, "response::another", G_CALLBACK (on_another_wanted), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (alert, GTK_WIDGET (self));
}

static gboolean
is_project_at (ItemProject *project, const char *path)
{
  g_autofree char *own = item_project_dup_path (project);

  return g_str_equal (own, path);
}

/* Two windows on one project would overwrite each other's edits. */
static gboolean
raise_existing (ItemsmithWindow *self, const char *path)
{
  for (const GList *link =
         gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    {
      ItemsmithWindow *other = ITEMSMITH_IS_WINDOW (link->data) ? link->data : NULL;

      if (other != NULL && other->workspace != NULL &&
          is_project_at (itemsmith_workspace_get_project (other->workspace), path))
        {
          gtk_window_present (GTK_WINDOW (other));
          return TRUE;
        }
    }

  return FALSE;
}

static gpointer
load (ItemJob *job, gpointer data, GError **error)
{
  Opening *opening = data;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) present = NULL;
  ItemProject *project;

  /* A game on a drive that is unplugged must not keep projects from opening. */
  for (guint i = 0; opening->game_folders[i] != NULL; i++)
    if (games_check_folder (opening->game_folders[i], NULL))
      g_strv_builder_add (builder, opening->game_folders[i]);

  present = g_strv_builder_end (builder);
  project = games_open (opening->path, (const char *const *) present, job, error);
  if (project != NULL)
    item_query_prepare_sorting (project);
  else if (g_error_matches (*error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT))
    opening->projects_below = games_find_below (opening->path);

  return project;
}

static void
present_if_new (ItemsmithWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static gboolean
show_loaded (gpointer user_data)
{
  ItemsmithWindow *self = user_data;
  g_autoptr (ItemsmithWorkspace) workspace = g_steal_pointer (&self->loaded);
  g_autofree char *path = item_project_dup_path (itemsmith_workspace_get_project (workspace));

  self->loading_source = 0;
  g_clear_object (&self->loading);
  if (raise_existing (self, path))
    itemsmith_window_show_welcome (self);
  else
    itemsmith_window_show_workspace (self, workspace);
  present_if_new (self);

  return G_SOURCE_REMOVE;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Opening) opening = user_data;
  g_autoptr (ItemsmithWindow) self = g_weak_ref_get (&opening->window);
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemProject) project = item_job_run_finish (ITEM_JOB (source), result, &error);

  if (self == NULL || self->loading != ITEM_JOB (source))
    return;

  g_clear_handle_id (&self->loading_source, g_source_remove);
  if (project == NULL)
    {
      g_clear_object (&self->loading);
      itemsmith_window_show_welcome (self);
      present_if_new (self);
      show_failure (self, opening, error);
      return;
    }

  /* Listing a large project's items takes as long as making the widgets, so the main loop runs
   * between the two. */
  self->loaded = itemsmith_workspace_new (GTK_WINDOW (self), project);
  self->loading_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, show_loaded, self, NULL);
}

static GtkWidget *
create_loading_page (const char *path)
{
  g_autofree char *name = itemsmith_path_to_name (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”…"), name);
  GtkWidget *cancel = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline", TRUE,
                                    "halign", GTK_ALIGN_CENTER, "action-name", "win.close", NULL);
  GtkWidget *status = g_object_new (ADW_TYPE_STATUS_PAGE, "title", title, "child", cancel, NULL);
  GtkWidget *page = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", status, NULL);
  g_autoptr (AdwSpinnerPaintable) spinner = adw_spinner_paintable_new (status);

  gtk_widget_add_css_class (cancel, "pill");
  gtk_widget_add_css_class (status, "compact");
  adw_status_page_set_paintable (ADW_STATUS_PAGE (status), GDK_PAINTABLE (spinner));
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (page), adw_header_bar_new ());

  return page;
}

static void
show_loading_page (gpointer user_data)
{
  ItemsmithWindow *self = user_data;

  self->loading_source = 0;
  adw_bin_set_child (self->page, create_loading_page (self->loading_path));
  present_if_new (self);
}

static void
start_loading (ItemsmithWindow *self, const char *path)
{
  Opening *opening = g_new0 (Opening, 1);

  g_weak_ref_init (&opening->window, self);
  opening->path = g_strdup (path);
  opening->game_folders = itemsmith_settings_dup_game_folders (path);
  self->loading = item_job_new ();
  item_job_run_async (self->loading, load, opening, NULL, g_object_unref, on_loaded, opening);

  g_set_str (&self->loading_path, path);
  self->loading_source = g_timeout_add_once (LOADING_PAGE_MILLISECONDS, show_loading_page, self);
}

void
itemsmith_window_open (ItemsmithWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (ITEMSMITH_IS_WINDOW (self));

  if (!itemsmith_file_check_local (file, &error))
    {
      gtk_window_present (GTK_WINDOW (self));
      show_error (self, error);
      return;
    }

  if (raise_existing (self, g_file_peek_path (file)))
    return;

  if (self->workspace != NULL || self->loading != NULL)
    self = itemsmith_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  start_loading (self, g_file_peek_path (file));

  /* A new window appears with its project. Its surface can be made while that loads. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
  else
    gtk_widget_realize (GTK_WIDGET (self));
}

void
itemsmith_window_cancel_opening (ItemsmithWindow *self)
{
  g_return_if_fail (ITEMSMITH_IS_WINDOW (self));

  if (self->loading != NULL)
    item_job_cancel (self->loading);
  g_clear_handle_id (&self->loading_source, g_source_remove);
  g_clear_pointer (&self->loading_path, g_free);
  g_clear_object (&self->loaded);
  g_clear_object (&self->loading);
}

static void
open_or_show_error (ItemsmithWindow *self, GFile *file, const GError *error)
{
  if (file != NULL)
    itemsmith_window_open (self, file);
  else
    show_error (self, error);
}

static void
on_folder_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder =
    gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (source), result, &error);

  open_or_show_error (self, folder, error);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (source), result, &error);

  open_or_show_error (self, file, error);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, _ ("Open Folder"));
  gtk_file_dialog_select_folder (dialog, self, NULL, on_folder_chosen, g_object_ref (self));
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, _ ("Open File"));
  gtk_file_dialog_open (dialog, self, NULL, on_file_chosen, g_object_ref (self));
}

static void
open_path (GSimpleAction *action, GVariant *path, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_variant_get_bytestring (path));

  itemsmith_window_open (self, file);
}

/* Opens the project again, since it reads its game folders only when it is opened. */
static void
reopen (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ItemsmithWindow *self = user_data;
  g_autofree char *path = NULL;
  g_autoptr (GFile) file = NULL;

  if (self->workspace == NULL)
    return;

  path = item_project_dup_path (itemsmith_workspace_get_project (self->workspace));
  file = g_file_new_for_path (path);
  itemsmith_window_leave (self, ITEMSMITH_LEAVE_PROJECT, file);
}

static void
open_sample (GSimpleAction *action, GVariant *folder, gpointer self)
{
  g_autoptr (GPtrArray) samples = itemsmith_samples_list ();

  for (guint i = 0; i < samples->len; i++)
    {
      const ItemsmithSample *sample = samples->pdata[i];

      if (g_str_equal (sample->folder, g_variant_get_string (folder, NULL)))
        {
          g_autoptr (GError) error = NULL;
          g_autofree char *path = itemsmith_sample_prepare (sample, &error);
          g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

          open_or_show_error (self, file, error);
          return;
        }
    }
}

static gboolean
on_drop (ItemsmithWindow *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  const GSList *files = g_value_get_boxed (value);
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);

  /* Ignore drags that began in this window, such as that of an icon. */
  if (drop != NULL && gdk_drop_get_drag (drop) != NULL)
    return FALSE;

  if (files != NULL)
    itemsmith_window_open (self, files->data);

  return files != NULL;
}

void
itemsmith_window_init_opening (ItemsmithWindow *self)
{
  static const GActionEntry entries[] = {
    { "open-folder", open_folder },   { "open-file", open_file },
    { "open-path", open_path, "ay" }, { "open-sample", open_sample, "s" },
    { "grant-folder", grant_folder }, { "reopen", reopen },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->page), GTK_EVENT_CONTROLLER (target));
}
