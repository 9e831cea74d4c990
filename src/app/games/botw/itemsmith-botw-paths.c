/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-paths"

#include "config.h"

#include "app/games/botw/itemsmith-botw-paths.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-settings.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "games/games.h"

struct _ItemsmithBotwPaths
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GtkWidget *file_row;
  GtkWidget *folder_row;

  const ItemsmithBotwPathsKind *kind;
  /* In the order of the list's first rows. */
  GPtrArray *paths;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwPaths, itemsmith_botw_paths, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

const ItemsmithBotwPathsKind itemsmith_botw_game_folders = {
  ITEMSMITH_GAME_FOLDERS,
  N_ ("Game Folders"),
  N_ (
    "Your dump of the game, or its base, update and DLC in that order. All your mods use these folders, and Itemsmith never changes them."),
  ITEMSMITH_BOTW_PATHS_FOLDERS,
  games_check_folder,
};

GStrv
itemsmith_botw_paths_recall (ItemsmithWorkspace *workspace, const ItemsmithBotwPathsKind *kind)
{
  g_autofree char *project = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  project = item_project_dup_path (itemsmith_workspace_get_project (workspace));

  if (kind == &itemsmith_botw_game_folders)
    return itemsmith_settings_dup_game_folders (project);

  return itemsmith_settings_recall_paths (project, kind->key);
}

void
itemsmith_botw_paths_remember (ItemsmithWorkspace *workspace,
                               const ItemsmithBotwPathsKind *kind,
                               const char *const *paths)
{
  g_autofree char *project = NULL;
  g_auto (GStrv) own = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = item_project_dup_path (itemsmith_workspace_get_project (workspace));
  own = itemsmith_settings_recall_paths (project, kind->key);

  if (kind == &itemsmith_botw_game_folders && own[0] == NULL)
    g_settings_set (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay", paths);
  else
    itemsmith_settings_remember_paths (project, kind->key, paths);
}

static void
remove_path (ItemsmithBotwPaths *self, guint index)
{
  g_ptr_array_remove_index (self->paths, index);
  gtk_list_box_remove (self->list,
                       GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) index)));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_remove (ItemsmithBotwPaths *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
  GtkWidget *next = gtk_widget_get_visible (self->file_row) ? self->file_row : self->folder_row;

  gtk_widget_grab_focus (next);
  remove_path (self, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static void
add_path (ItemsmithBotwPaths *self, const char *path)
{
  g_autoptr (GtkBuilder) builder = NULL;
  g_autofree char *name = itemsmith_path_to_name (path);
  g_autofree char *place = itemsmith_path_to_display (path);
  GObject *row;

  if (g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL))
    return;
  if ((self->kind->flags & ITEMSMITH_BOTW_PATHS_SINGLE) && self->paths->len > 0)
    remove_path (self, 0);

  builder = gtk_builder_new_from_resource (
    "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-path-row.ui");
  row = gtk_builder_get_object (builder, "row");
  g_object_set (row, "title", name, "subtitle", place, NULL);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "remove"), "clicked",
                            G_CALLBACK (on_remove), self);

  gtk_list_box_insert (self->list, GTK_WIDGET (row), (int) self->paths->len);
  g_ptr_array_add (self->paths, g_strdup (path));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
check_choice (ItemsmithBotwPaths *self, GFile *file, GError **error)
{
  if (file == NULL || !itemsmith_file_check_local (file, error))
    return FALSE;

  return self->kind->check == NULL || self->kind->check (g_file_peek_path (file), error);
}

/* @file is NULL if @error is set. */
static void
add_choice (ItemsmithBotwPaths *self, GFile *file, GError **error)
{
  /* The dialog may have been closed meanwhile. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (check_choice (self, file, error))
    add_path (self, g_file_peek_path (file));
  else if (!itemsmith_error_is_silent (*error))
    adw_dialog_present (itemsmith_alert_new (_ ("Could Not Open"), (*error)->message),
                        GTK_WIDGET (self));
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithBotwPaths) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (source), result, &error);

  add_choice (self, file, &error);
}

static void
on_folder_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithBotwPaths) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder =
    gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (source), result, &error);

  add_choice (self, folder, &error);
}

static void
choose (ItemsmithBotwPaths *self, GtkWidget *row)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_file_dialog_set_title (dialog, _ (self->kind->title));
  if (row == self->file_row)
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, g_object_ref (self));
  else
    gtk_file_dialog_select_folder (dialog, window, NULL, on_folder_chosen, g_object_ref (self));
}

static void
itemsmith_botw_paths_dispose (GObject *object)
{
  ItemsmithBotwPaths *self = ITEMSMITH_BOTW_PATHS (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_PATHS);
  g_clear_pointer (&self->paths, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_botw_paths_parent_class)->dispose (object);
}

static void
itemsmith_botw_paths_class_init (ItemsmithBotwPathsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_paths_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-paths.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwPaths, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwPaths, file_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwPaths, folder_row);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
itemsmith_botw_paths_init (ItemsmithBotwPaths *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ItemsmithBotwPaths *
itemsmith_botw_paths_new (const ItemsmithBotwPathsKind *kind, const char *const *paths)
{
  ItemsmithBotwPaths *self;

  g_return_val_if_fail (kind != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_PATHS, "title", _ (kind->title), "description",
                       _ (kind->description), NULL);
  self->kind = kind;
  self->paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gtk_widget_set_visible (self->file_row, (kind->flags & ITEMSMITH_BOTW_PATHS_FILES) != 0);
  gtk_widget_set_visible (self->folder_row, (kind->flags & ITEMSMITH_BOTW_PATHS_FOLDERS) != 0);

  if (kind->flags & ITEMSMITH_BOTW_PATHS_SINGLE)
    {
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->file_row), _ ("Choose File…"));
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->folder_row), _ ("Choose Folder…"));
    }

  for (gsize i = 0; paths != NULL && paths[i] != NULL; i++)
    add_path (self, paths[i]);

  return self;
}

gboolean
itemsmith_botw_paths_is_ready (ItemsmithBotwPaths *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_PATHS (self), FALSE);

  return self->paths->len > 0 || (self->kind->flags & ITEMSMITH_BOTW_PATHS_OPTIONAL) != 0;
}

const ItemsmithBotwPathsKind *
itemsmith_botw_paths_get_kind (ItemsmithBotwPaths *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_PATHS (self), NULL);

  return self->kind;
}

const char *const *
itemsmith_botw_paths_get (ItemsmithBotwPaths *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_PATHS (self), NULL);

  return (const char *const *) self->paths->pdata;
}
