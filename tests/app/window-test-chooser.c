/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The linker puts these in place of GTK's file dialogs, which outside a desktop race with the
 * folders that they watch. flatpak/try goes through a real one. No other app is launched either. */

#include "config.h"

#include "app/window-test.h"

static GTask *pending;
static gboolean wants_list;
static char *launched;

#define WRAP(name, is_list)                                                                        \
  void __wrap_##name (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,           \
                      GAsyncReadyCallback callback, gpointer user_data);                           \
  void __wrap_##name (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,           \
                      GAsyncReadyCallback callback, gpointer user_data)                            \
  {                                                                                                \
    g_assert_null (pending);                                                                       \
    pending = g_task_new (self, cancellable, callback, user_data);                                 \
    wants_list = (is_list);                                                                        \
  }                                                                                                \
  gpointer __wrap_##name##_finish (GtkFileDialog *self, GAsyncResult *result, GError **error);     \
  gpointer __wrap_##name##_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)      \
  {                                                                                                \
    return g_task_propagate_pointer (G_TASK (result), error);                                      \
  }

WRAP (gtk_file_dialog_open, FALSE)
WRAP (gtk_file_dialog_open_multiple, TRUE)
WRAP (gtk_file_dialog_save, FALSE)
WRAP (gtk_file_dialog_select_folder, FALSE)

void __wrap_gtk_file_launcher_launch (GtkFileLauncher *self,
                                      GtkWindow *parent,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
gboolean __wrap_gtk_file_launcher_launch_finish (GtkFileLauncher *self,
                                                 GAsyncResult *result,
                                                 GError **error);

void
__wrap_gtk_file_launcher_launch (GtkFileLauncher *self,
                                 GtkWindow *parent,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_set_str (&launched, g_file_peek_path (gtk_file_launcher_get_file (self)));
  g_task_return_boolean (task, TRUE);
}

gboolean
__wrap_gtk_file_launcher_launch_finish (GtkFileLauncher *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

const char *
window_test_get_launched (void)
{
  return launched;
}

void
window_test_dismiss_chooser (void)
{
  g_autoptr (GTask) task = g_steal_pointer (&pending);

  if (task != NULL)
    g_task_return_new_error_literal (task, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED,
                                     "Dismissed");
}

void
window_test_choose (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GTask) task = NULL;

  window_test_wait (pending != NULL);
  task = g_steal_pointer (&pending);
  g_list_store_append (list, file);
  g_task_return_pointer (task, g_object_ref (wants_list ? G_OBJECT (list) : G_OBJECT (file)),
                         g_object_unref);
  window_test_settle ();
}
