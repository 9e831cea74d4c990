/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-rename-dialog"

#include "config.h"

#include "app/features/editing/itemsmith-rename-dialog.h"

#include <glib/gi18n.h>
#include "app/features/editing/itemsmith-rename-preview.h"

/* How long typing must pause before the project is searched. */
#define PREVIEW_DELAY_MS 250
#define MAX_ROWS 200

struct _ItemsmithRenameDialog
{
  AdwDialog parent_instance;

  GtkWidget *rename_button;
  GtkEditable *entry;
  GtkWidget *spinner;
  GtkLabel *status;
  GtkWidget *notes_group;
  GtkListBox *notes;
  GtkWidget *files_group;
  GtkListBox *files;

  ItemsmithWorkspace *workspace;
  Item *item;
  /* At most one of these is set: the timer before a preview, the job that makes it, or the finished
   * preview. */
  guint delay_id;
  ItemJob *job;
  ItemsmithRenamePreview *preview;
  /* For each listed note, the check button that accepts its fix, or NULL. */
  GPtrArray *checks;
  /* Enter was pressed before the preview was ready. */
  gboolean confirmed;
};

G_DEFINE_FINAL_TYPE (ItemsmithRenameDialog, itemsmith_rename_dialog, ADW_TYPE_DIALOG)

static void
drop_preview (ItemsmithRenameDialog *self)
{
  if (self->job != NULL)
    item_job_cancel (self->job);

  g_clear_object (&self->job);
  g_clear_handle_id (&self->delay_id, g_source_remove);
  g_clear_pointer (&self->preview, itemsmith_rename_preview_free);
  self->confirmed = FALSE;
}

static void
open_file (GtkWidget *row, const char *path)
{
  GtkWidget *self = gtk_widget_get_ancestor (row, ITEMSMITH_TYPE_RENAME_DIALOG);

  itemsmith_workspace_open_file (ITEMSMITH_RENAME_DIALOG (self)->workspace, path);
}

static void
free_path (gpointer path, GClosure *closure)
{
  g_free (path);
}

/* With a @path, a click opens that file. */
static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *path)
{
  g_autofree char *valid_title = g_utf8_make_valid (title, -1);
  g_autofree char *valid_subtitle = g_utf8_make_valid (subtitle, -1);
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", path != NULL, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), valid_title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), valid_subtitle);
  if (path != NULL)
    g_signal_connect_data (row, "activated", G_CALLBACK (open_file), g_strdup (path), free_path,
                           G_CONNECT_DEFAULT);
  gtk_list_box_append (list, row);

  return ADW_ACTION_ROW (row);
}

static void
add_rest_row (GtkListBox *list, guint total)
{
  guint rest = total - MIN (total, MAX_ROWS);
  g_autofree char *text = g_strdup_printf (ngettext ("And %u more", "And %u more", rest), rest);

  if (rest > 0)
    add_row (list, text, "", NULL);
}

static GtkWidget *
add_check (AdwActionRow *row, const ItemDiagnostic *note)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", note->fix_label, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  g_autofree char *subtitle = NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  note->fix_label, -1);
  adw_action_row_add_prefix (row, check);

  /* One line may have several strings to decide on. */
  subtitle = g_strjoin (" · ", adw_action_row_get_subtitle (row), note->fix_label, NULL);
  adw_action_row_set_subtitle (row, subtitle);

  return check;
}

/* Makes the changes that the user has ticked, and drops their notes. */
static gboolean
accept_ticked (ItemsmithRenameDialog *self, ItemEdit *edit, GError **error)
{
  GPtrArray *notes = item_edit_get_notes (edit);

  for (guint i = self->checks->len; i > 0; i--)
    {
      GtkCheckButton *check = self->checks->pdata[i - 1];

      if (check == NULL || !gtk_check_button_get_active (check))
        continue;
      if (!item_edit_fix (edit, notes->pdata[i - 1], error))
        return FALSE;

      g_ptr_array_remove_index (notes, i - 1);
    }

  return TRUE;
}

static void
show_preview (ItemsmithRenameDialog *self)
{
  const GPtrArray *notes = item_edit_get_notes (self->preview->edit);
  const GArray *files = self->preview->files;

  for (guint i = 0; i < MIN (notes->len, MAX_ROWS); i++)
    {
      const ItemDiagnostic *note = g_ptr_array_index (notes, i);
      g_autofree char *place = NULL;
      AdwActionRow *row;

      if (note->position.line > 0)
        place = g_strdup_printf ("%s:%u", note->path, note->position.line);
      else
        place = g_strdup (note->path);

      row = add_row (self->notes, note->message, place, note->path);
      g_ptr_array_add (self->checks, note->fix != NULL ? add_check (row, note) : NULL);
    }
  add_rest_row (self->notes, notes->len);

  for (guint i = 0; i < MIN (files->len, MAX_ROWS); i++)
    {
      const ItemsmithFileChange *file = &g_array_index (files, ItemsmithFileChange, i);

      add_row (self->files, file->path, file->change, NULL);
    }
  add_rest_row (self->files, files->len);
}

static void
show_state (ItemsmithRenameDialog *self, const char *status, const char *style)
{
  gtk_label_set_label (self->status, status);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), (const char *[]){ style, NULL });
  gtk_widget_set_visible (self->spinner, self->delay_id != 0);
  gtk_widget_set_sensitive (self->rename_button, self->preview != NULL);

  g_ptr_array_set_size (self->checks, 0);
  gtk_list_box_remove_all (self->notes);
  gtk_list_box_remove_all (self->files);
  if (self->preview != NULL)
    show_preview (self);
  gtk_widget_set_visible (self->notes_group,
                          gtk_list_box_get_row_at_index (self->notes, 0) != NULL);
  gtk_widget_set_visible (self->files_group, self->preview != NULL);
}

static void
confirm (ItemsmithRenameDialog *self)
{
  g_autoptr (ItemsmithRenamePreview) preview = g_steal_pointer (&self->preview);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (GError) error = NULL;

  self->confirmed = TRUE;
  if (preview == NULL)
    return;

  if (!accept_ticked (self, preview->edit, &error))
    {
      g_autofree char *message = g_utf8_make_valid (error->message, -1);

      show_state (self, message, "error");
      return;
    }

  adw_dialog_close (ADW_DIALOG (self));
  if (itemsmith_workspace_commit (workspace, preview->edit))
    itemsmith_workspace_toast_undo (workspace, _ ("Renamed to %s"), preview->new_id);
}

static void
preview_made (GObject *job, GAsyncResult *result, gpointer data)
{
  g_autoptr (ItemsmithRenameDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemsmithRenamePreview) preview = item_job_run_finish (ITEM_JOB (job), result, &error);
  g_autofree char *status = NULL;

  if (ITEM_JOB (job) != self->job)
    return;

  g_clear_object (&self->job);
  self->preview = g_steal_pointer (&preview);
  if (error != NULL)
    status = g_utf8_make_valid (error->message, -1);
  else
    /* Translators: an item’s old and new ID. */
    status =
      g_strdup_printf (_ ("%s becomes %s."), item_get_id (self->item), self->preview->new_id);

  show_state (self, status, error != NULL ? "error" : "dimmed");
  gtk_accessible_announce (GTK_ACCESSIBLE (self), status,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);

  /* Enter does not confirm a preview with notes, since the user has not seen them yet. */
  if (self->confirmed && error == NULL && item_edit_get_notes (self->preview->edit)->len == 0)
    confirm (self);
}

static char *
dup_name (ItemsmithRenameDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
}

static void
start_preview (gpointer data)
{
  ItemsmithRenameDialog *self = data;
  g_autofree char *name = dup_name (self);

  self->delay_id = 0;
  self->job = item_job_new ();
  itemsmith_rename_preview_async (itemsmith_workspace_get_project (self->workspace),
                                  item_get_record (self->item), name, self->job, preview_made,
                                  g_object_ref (self));
}

static void
schedule_preview (ItemsmithRenameDialog *self)
{
  g_autofree char *name = dup_name (self);

  drop_preview (self);
  if (*name == '\0' || g_str_equal (name, item_get_id (self->item)))
    {
      show_state (
        self,
        _ ("The id changes in every file that uses it. The name that players see stays the same."),
        "dimmed");
      return;
    }

  self->delay_id = g_timeout_add_once (PREVIEW_DELAY_MS, start_preview, self);
  show_state (self, _ ("Searching the project…"), "dimmed");
}

static void
itemsmith_rename_dialog_dispose (GObject *object)
{
  ItemsmithRenameDialog *self = ITEMSMITH_RENAME_DIALOG (object);

  drop_preview (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_RENAME_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->item);
  g_clear_pointer (&self->checks, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_rename_dialog_parent_class)->dispose (object);
}

static void
itemsmith_rename_dialog_class_init (ItemsmithRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_rename_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/editing/itemsmith-rename-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, rename_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, status);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, notes_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, files_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRenameDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, drop_preview);
  gtk_widget_class_bind_template_callback (widget_class, schedule_preview);
}

static void
itemsmith_rename_dialog_init (ItemsmithRenameDialog *self)
{
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_rename_dialog_show (ItemsmithWorkspace *workspace)
{
  Item *item;
  g_autofree char *title = NULL;
  ItemsmithRenameDialog *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  item = itemsmith_workspace_get_item (workspace);
  title = g_strdup_printf (_ ("Rename %s"), item_get_title (item));
  self = g_object_new (ITEMSMITH_TYPE_RENAME_DIALOG, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  self->item = g_object_ref (item);
  gtk_editable_set_text (self->entry, item_get_id (item));

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
  gtk_editable_select_region (self->entry, 0, -1);
}
