/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-add-dialog"

#include "config.h"

#include "app/features/editing/itemsmith-add-dialog.h"

#include "app/features/icons/itemsmith-image-sink.h"
#include "app/features/icons/itemsmith-import-dialog.h"
#include "app/fields/itemsmith-option-list.h"
#include "app/fields/itemsmith-picker.h"
#include "app/widgets/itemsmith-messages.h"

#include <glib/gi18n.h>

/* What Add would do with the present answers. It is worked out in a thread, since a game may have
 * to search the whole project. */
typedef struct
{
  ItemEdit *edit;
  const ItemRecord *like;
  GArray *answers;
  char *id;
} Preview;

struct _ItemsmithAddDialog
{
  AdwDialog parent_instance;

  GtkWidget *add_button;
  AdwBin *options_bin;
  ItemsmithPicker *like_picker;
  AdwActionRow *icon_row;
  GtkLabel *refusal;
  GtkLabel *notes;
  GtkLabel *files;

  ItemsmithWorkspace *workspace;
  ItemsmithOptionList *options;
  /* The job that is making the preview, or else the preview if the answers are good. */
  ItemJob *job;
  Preview *preview;
  /* The user has chosen Add while the job ran. */
  gboolean add_when_ready;
  /* The image for the new item's icon, or NULL. */
  ItemIconImport *image;
};

G_DEFINE_FINAL_TYPE (ItemsmithAddDialog, itemsmith_add_dialog, ADW_TYPE_DIALOG)

static void
preview_clear (gpointer data)
{
  Preview *preview = data;

  g_object_unref (preview->edit);
  g_array_unref (preview->answers);
  g_free (preview->id);
}

static void
preview_unref (gpointer preview)
{
  g_atomic_rc_box_release_full (preview, preview_clear);
}

static gpointer
preview_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Preview *preview = data;
  const ItemAddRequest request = { .like = preview->like, .options = preview->answers };

  preview->id = item_edit_add_full (preview->edit, &request, error);

  return preview->id != NULL ? g_atomic_rc_box_acquire (preview) : NULL;
}

static void
add_item (ItemsmithAddDialog *self)
{
  g_autoptr (ItemsmithAddDialog) held = g_object_ref (self);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  Preview *preview = g_steal_pointer (&self->preview);

  self->add_when_ready = self->job != NULL;
  if (preview == NULL)
    return;

  adw_dialog_close (ADW_DIALOG (self));
  item_edit_set_subject (preview->edit, ITEM_EDIT_ADD, preview->id);
  if (itemsmith_workspace_commit (workspace, preview->edit))
    {
      Item *item = item_store_lookup (itemsmith_workspace_get_store (workspace), preview->id);

      itemsmith_workspace_show_item (workspace, preview->id, NULL);
      if (self->image != NULL && item != NULL)
        itemsmith_import_dialog_open (workspace, item, self->image);
    }

  preview_unref (preview);
}

/* Shows the preview, or else the @refusal, which may be NULL. */
static void
show_outcome (ItemsmithAddDialog *self, const char *refusal)
{
  ItemEdit *edit = self->preview != NULL ? self->preview->edit : NULL;
  g_autofree char *notes = edit != NULL ? itemsmith_join_notes (item_edit_get_notes (edit)) : NULL;
  g_autofree char *files = edit != NULL ? itemsmith_edit_describe_files (edit) : NULL;

  gtk_widget_set_sensitive (self->add_button, edit != NULL);
  itemsmith_label_show (self->refusal, refusal);
  itemsmith_label_show (self->notes, notes);
  itemsmith_label_show (self->files, files);
}

static void
preview_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithAddDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  Preview *preview = item_job_run_finish (ITEM_JOB (source), result, &error);

  if (ITEM_JOB (source) != self->job)
    {
      g_clear_pointer (&preview, preview_unref);
      return;
    }

  g_clear_object (&self->job);
  self->preview = preview;
  show_outcome (self, error != NULL ? error->message : NULL);
  if (self->add_when_ready)
    add_item (self);
}

static void
drop_preview (ItemsmithAddDialog *self)
{
  if (self->job != NULL)
    item_job_cancel (self->job);
  g_clear_object (&self->job);
  g_clear_pointer (&self->preview, preview_unref);
  self->add_when_ready = FALSE;
}

static void
start_preview (ItemsmithAddDialog *self, ItemProject *project, const ItemAddRequest *request)
{
  Preview *preview = g_atomic_rc_box_new0 (Preview);

  preview->edit = item_edit_new (project, adw_dialog_get_title (ADW_DIALOG (self)));
  preview->like = request->like;
  preview->answers = item_assignments_new ();
  for (guint i = 0; i < request->options->len; i++)
    {
      const ItemAssignment *answer = &g_array_index (request->options, ItemAssignment, i);

      item_assignments_set (preview->answers, answer->field, answer->value);
    }

  drop_preview (self);
  self->job = item_job_new ();
  item_job_run_async (self->job, preview_in_thread, preview, preview_unref, preview_unref,
                      preview_done_cb, g_object_ref (self));
}

static gboolean
has_id (const GArray *options, const GArray *answers)
{
  const ItemAssignment *answer = item_assignments_find (answers, ITEM_OPTION_ID);
  GVariant *id =
    answer != NULL ? answer->value : item_options_find (options, ITEM_OPTION_ID)->initial;

  return id != NULL && g_variant_get_string (id, NULL)[0] != '\0';
}

static void
answers_changed_cb (ItemsmithAddDialog *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const char *like = itemsmith_picker_get_value (self->like_picker);
  const ItemAddRequest request = {
    .like = like != NULL ? item_project_lookup (project, like) : NULL,
    .options = itemsmith_option_list_get_answers (self->options),
  };
  g_autoptr (GArray) options = item_project_list_add_options (project, &request);
  const char *typing_error;

  itemsmith_option_list_set_options (self->options, options);
  typing_error = itemsmith_option_list_get_error (self->options);
  if (typing_error == NULL && has_id (options, request.options))
    {
      start_preview (self, project, &request);
      return;
    }

  drop_preview (self);
  show_outcome (self, typing_error);
}

static void
receive_image (const ItemsmithImageSink *sink, const ItemIconImport *import)
{
  ItemsmithAddDialog *self = ITEMSMITH_ADD_DIALOG (sink->object);
  g_autofree char *path = import->file != NULL ? g_file_get_basename (import->file) : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  /* A slow clipboard can answer after the dialog has closed. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  g_clear_pointer (&self->image, itemsmith_image_request_free);
  self->image = itemsmith_image_request_copy (import);
  adw_action_row_set_subtitle (self->icon_row, name != NULL ? name : _ ("Pasted image"));
}

static ItemsmithImageSink
get_sink (ItemsmithAddDialog *self)
{
  return (ItemsmithImageSink){ self->workspace, receive_image, G_OBJECT (self), 1 };
}

static void
choose_image (ItemsmithAddDialog *self)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_choose (&sink);
}

static void
paste_image (ItemsmithAddDialog *self)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_paste (&sink);
}

static gboolean
image_dropped_cb (ItemsmithAddDialog *self, const GValue *value)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_take (&sink, value);

  return TRUE;
}

static void
accept_images (ItemsmithAddDialog *self)
{
  GtkEventController *target = GTK_EVENT_CONTROLLER (itemsmith_image_drop_target_new ());

  /* Capture the drop before the entries do, since they would insert the file's path as text. */
  gtk_event_controller_set_propagation_phase (target, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (image_dropped_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), target);
  gtk_widget_set_visible (GTK_WIDGET (self->icon_row), TRUE);
}

static void
itemsmith_add_dialog_dispose (GObject *object)
{
  ItemsmithAddDialog *self = ITEMSMITH_ADD_DIALOG (object);

  drop_preview (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_ADD_DIALOG);
  g_clear_pointer (&self->image, itemsmith_image_request_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_add_dialog_parent_class)->dispose (object);
}

static void
itemsmith_add_dialog_class_init (ItemsmithAddDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_add_dialog_dispose;

  g_type_ensure (ITEMSMITH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/editing/itemsmith-add-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, options_bin);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, like_picker);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, icon_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, add_item);
  gtk_widget_class_bind_template_callback (widget_class, answers_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, drop_preview);
  gtk_widget_class_bind_template_callback (widget_class, choose_image);
  gtk_widget_class_bind_template_callback (widget_class, paste_image);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_add_dialog_init (ItemsmithAddDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_add_dialog_show (ItemsmithWorkspace *workspace, Item *like)
{
  ItemsmithAddDialog *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_object_new (ITEMSMITH_TYPE_ADD_DIALOG, NULL);
  self->workspace = g_object_ref (workspace);
  self->options = ITEMSMITH_OPTION_LIST (itemsmith_option_list_new (workspace));
  adw_bin_set_child (self->options_bin, GTK_WIDGET (self->options));
  g_signal_connect_object (self->options, "changed", G_CALLBACK (answers_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "activate", G_CALLBACK (add_item), self,
                           G_CONNECT_SWAPPED);

  g_object_set (self->like_picker, "workspace", workspace, NULL);
  itemsmith_picker_set_choices (self->like_picker, NULL,
                                ITEMSMITH_PICKER_ITEMS | ITEMSMITH_PICKER_NULLABLE);
  itemsmith_picker_set_value (self->like_picker, like != NULL ? item_get_id (like) : NULL);
  if (item_project_can (itemsmith_workspace_get_project (workspace), ITEM_CAN_IMPORT_ICONS))
    accept_images (self);

  answers_changed_cb (self);
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
  gtk_widget_grab_focus (GTK_WIDGET (self->options));
}
