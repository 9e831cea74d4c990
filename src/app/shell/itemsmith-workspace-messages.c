/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-workspace"

#include "config.h"

#include "app/shell/itemsmith-workspace-private.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"
#include "model/exchange/item-diff.h"

void
itemsmith_workspace_add_toast (ItemsmithWorkspace *self, AdwToast *toast)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  g_signal_emit_by_name (self, "toast", toast);
  g_object_unref (toast);
}

void
itemsmith_workspace_toast (ItemsmithWorkspace *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  itemsmith_workspace_add_toast (self, itemsmith_toast_new (text));
}

void
itemsmith_workspace_toast_undo (ItemsmithWorkspace *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  AdwToast *toast;
  va_list arguments;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  toast = itemsmith_toast_new (text);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  g_set_object (&self->undo_toast, toast);
  itemsmith_workspace_add_toast (self, toast);
}

void
itemsmith_workspace_show_error (ItemsmithWorkspace *self, const char *heading, const GError *error)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  if (self->window == NULL || itemsmith_error_is_silent (error))
    return;

  if (heading == NULL)
    itemsmith_workspace_toast (self, "%s", error->message);
  else
    adw_dialog_present (itemsmith_alert_new (heading, error->message), GTK_WIDGET (self->window));
}

void
itemsmith_workspace_show_notes (ItemsmithWorkspace *self, const char *title, GPtrArray *notes)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  if (notes != NULL && notes->len > 0)
    g_signal_emit_by_name (self, "notes", title, notes);
}

gboolean
itemsmith_workspace_commit (ItemsmithWorkspace *self, ItemEdit *edit)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (self), FALSE);

  if (!item_store_commit (self->store, edit, &error))
    {
      itemsmith_workspace_show_error (self, NULL, error);
      return FALSE;
    }

  itemsmith_workspace_show_notes (self, item_edit_get_label (edit), item_edit_get_notes (edit));

  return TRUE;
}

void
itemsmith_workspace_apply_changes (ItemsmithWorkspace *self,
                                   const GPtrArray *changes,
                                   const char *label)
{
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));

  edit = item_edit_new (itemsmith_workspace_get_project (self), label);

  if (item_edit_apply_changes (edit, changes, &error))
    itemsmith_workspace_commit (self, edit);
  else
    itemsmith_workspace_show_error (self, _ ("Could Not Make the Change"), error);
}

static void
on_launched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWorkspace) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (source), result, &error))
    itemsmith_workspace_show_error (self, NULL, error);
}

void
itemsmith_workspace_launch (ItemsmithWorkspace *self, GFile *file)
{
  g_autoptr (GtkFileLauncher) launcher = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));
  g_return_if_fail (G_IS_FILE (file));

  launcher = gtk_file_launcher_new (file);
  gtk_file_launcher_set_writable (launcher, TRUE);
  gtk_file_launcher_launch (launcher, self->window, NULL, on_launched, g_object_ref (self));
}

void
itemsmith_workspace_open_file (ItemsmithWorkspace *self, const char *path)
{
  ItemFiles *files;
  const char *part;
  g_autofree char *whole = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (self));
  g_return_if_fail (path != NULL);

  files = item_project_get_files (itemsmith_workspace_get_project (self));
  part = strstr (path, "//");
  whole = part != NULL ? g_strndup (path, part - path) : g_strdup (path);

  if (!item_path_check (whole, &error))
    {
      itemsmith_workspace_show_error (self, NULL, error);
      return;
    }

  file = g_file_new_build_filename (item_files_get_root (files), whole, NULL);
  if (!g_file_query_exists (file, NULL))
    {
      if (item_files_exists (files, whole))
        itemsmith_workspace_toast (self, _ ("Save first: “%s” is a new file"), whole);
      else
        itemsmith_workspace_toast (self, _ ("There is no file “%s”"), whole);
      return;
    }

  itemsmith_workspace_launch (self, file);
}
