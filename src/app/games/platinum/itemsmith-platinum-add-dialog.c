/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-platinum-add-dialog"

#include "config.h"

#include "app/games/platinum/itemsmith-platinum-add-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"
#include "app/features/icons/itemsmith-image-sink.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/fields/itemsmith-picker.h"
#include "games/platinum/icons/platinum-convert.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-slots.h"
#include "games/platinum/text/platinum-text.h"

/* An image on its way to being the icon. All but the dialog belongs to the thread while it runs. */
typedef struct
{
  ItemIconImport *import;
  PlatinumIcon icon;
  ItemsmithPlatinumAddDialog *dialog;
} Conversion;

struct _ItemsmithPlatinumAddDialog
{
  AdwDialog parent_instance;

  GtkWidget *add_button;
  GtkEditable *name_row;
  GtkEditable *id_row;
  ItemsmithPicker *like_picker;
  AdwComboRow *place_row;
  AdwActionRow *icon_row;
  ItemsmithIcon *icon;
  AdwSwitchRow *corner_row;
  GtkLabel *refusal;
  GtkLabel *files;

  ItemsmithWorkspace *workspace;
  /* The id follows the name for as long as it is this. */
  char *suggested_id;
  /* The number of each row of @place_row. */
  GArray *slots;
  /* The last one begun, until it ends, and the last one that succeeded. */
  const Conversion *pending;
  Conversion *converted;
};

G_DEFINE_FINAL_TYPE (ItemsmithPlatinumAddDialog, itemsmith_platinum_add_dialog, ADW_TYPE_DIALOG)

static void
conversion_clear (gpointer data)
{
  Conversion *conversion = data;

  g_clear_weak_pointer (&conversion->dialog);
  itemsmith_image_request_free (conversion->import);
}

static void
conversion_unref (gpointer conversion)
{
  g_rc_box_release_full (conversion, conversion_clear);
}

static Item *
get_like (ItemsmithPlatinumAddDialog *self)
{
  const char *id = itemsmith_picker_get_value (self->like_picker);

  return id != NULL ? item_store_lookup (itemsmith_workspace_get_store (self->workspace), id)
                    : NULL;
}

static const ItemRecord *
get_like_record (ItemsmithPlatinumAddDialog *self)
{
  Item *like = get_like (self);

  return like != NULL ? item_get_record (like) : NULL;
}

/* Writes the item into @edit and returns its id. While the form is empty there is no @error. */
static char *
write_item (ItemsmithPlatinumAddDialog *self, ItemEdit *edit, GError **error)
{
  g_autofree char *title =
    g_strstrip (platinum_text_curl_quotes (0, gtk_editable_get_text (self->name_row)));
  guint place = adw_combo_row_get_selected (self->place_row);
  PlatinumNewItem item = {
    .id = gtk_editable_get_text (self->id_row),
    .title = *title != '\0' ? title : NULL,
    .like = get_like_record (self),
    .icon = self->converted != NULL ? &self->converted->icon : NULL,
  };
  g_autoptr (GArray) free_slots =
    platinum_list_free_slots (item_edit_get_base (edit), item.like, error);

  if (free_slots == NULL || *item.id == '\0' || self->slots == NULL || place >= self->slots->len)
    return NULL;

  item.slot = g_array_index (self->slots, guint, place);
  return platinum_add_item (edit, &item, error);
}

static ItemEdit *
begin_edit (ItemsmithPlatinumAddDialog *self)
{
  return item_edit_new (itemsmith_workspace_get_project (self->workspace), _ ("Add Item"));
}

static void
preview (ItemsmithPlatinumAddDialog *self)
{
  g_autoptr (ItemEdit) edit = begin_edit (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *id = write_item (self, edit, &error);
  g_autofree char *files = id != NULL ? itemsmith_edit_describe_files (edit) : NULL;

  gtk_widget_set_sensitive (self->add_button, id != NULL && self->pending == NULL);
  itemsmith_label_show (self->refusal, error != NULL ? error->message : NULL);
  itemsmith_label_show (self->files, files);
}

static void
add (ItemsmithPlatinumAddDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit = begin_edit (self);
  g_autofree char *id = write_item (self, edit, NULL);

  if (id == NULL)
    {
      preview (self);
      return;
    }

  adw_dialog_close (ADW_DIALOG (self));
  if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_show_item (workspace, id, NULL);
}

static void
on_name_changed (ItemsmithPlatinumAddDialog *self)
{
  const char *name = gtk_editable_get_text (self->name_row);
  const char *id = gtk_editable_get_text (self->id_row);

  if (*id == '\0' || g_strcmp0 (id, self->suggested_id) == 0)
    {
      g_free (self->suggested_id);
      self->suggested_id = *name != '\0' ? platinum_id_suggest (name) : g_strdup ("");
      gtk_editable_set_text (self->id_row, self->suggested_id);
    }
  else
    {
      preview (self);
    }
}

static void
on_like_picked (ItemsmithPlatinumAddDialog *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autoptr (GtkStringList) places = gtk_string_list_new (NULL);

  g_clear_pointer (&self->slots, g_array_unref);
  self->slots = platinum_list_free_slots (project, get_like_record (self), NULL);
  for (guint i = 0; self->slots != NULL && i < self->slots->len; i++)
    {
      guint slot = g_array_index (self->slots, guint, i);

      gtk_string_list_take (places, platinum_get_slot_name (project, slot) != NULL
                                      ? g_strdup_printf (_ ("%u, an unused slot"), slot)
                                      : g_strdup_printf (_ ("%u, at the end"), slot));
    }

  adw_combo_row_set_model (self->place_row, G_LIST_MODEL (places));
  gtk_widget_set_visible (GTK_WIDGET (self->place_row), self->slots != NULL);
  if (self->converted == NULL)
    itemsmith_icon_set_item (self->icon, get_like (self));
  preview (self);
}

static gpointer
conversion_run (ItemJob *job, gpointer data, GError **error)
{
  Conversion *conversion = data;

  return platinum_convert (conversion->import, &conversion->icon, error) ? conversion : NULL;
}

static void
show_conversion (ItemsmithPlatinumAddDialog *self, Conversion *conversion)
{
  const ItemIconImport *import = conversion->import;
  g_autoptr (Image) image = platinum_icon_render (&conversion->icon);

  g_clear_pointer (&self->converted, conversion_unref);
  self->converted = g_rc_box_acquire (conversion);

  itemsmith_icon_set_image (self->icon, image);
  adw_action_row_set_subtitle (self->icon_row, import->summary != NULL ? import->summary : "");
  gtk_widget_set_visible (GTK_WIDGET (self->corner_row),
                          (import->offered & ITEM_ICON_CLEAR_CORNER) != 0);
}

static void
on_converted (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Conversion *conversion = data;
  ItemsmithPlatinumAddDialog *self = conversion->dialog;

  if (self == NULL || self->pending != conversion)
    return;

  self->pending = NULL;
  if (result != NULL)
    show_conversion (self, conversion);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Import the Icon"), error);
  preview (self);
}

static void
convert (ItemsmithPlatinumAddDialog *self, const ItemIconImport *import)
{
  Conversion *conversion = g_rc_box_new0 (Conversion);

  conversion->import = itemsmith_image_request_copy (import);
  conversion->import->options =
    adw_switch_row_get_active (self->corner_row) ? ITEM_ICON_CLEAR_CORNER : 0;
  g_set_weak_pointer (&conversion->dialog, self);
  self->pending = conversion;

  gtk_widget_set_sensitive (self->add_button, FALSE);
  itemsmith_workspace_run (self->workspace, _ ("Converting Image…"), conversion_run, on_converted,
                           conversion, conversion_unref, NULL);
}

static void
on_corner_toggled (ItemsmithPlatinumAddDialog *self)
{
  convert (self, self->converted->import);
}

static void
receive_image (const ItemsmithImageSink *sink, const ItemIconImport *import)
{
  ItemsmithPlatinumAddDialog *self = ITEMSMITH_PLATINUM_ADD_DIALOG (sink->object);

  /* A slow clipboard can answer after the dialog has closed. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    convert (self, import);
}

static ItemsmithImageSink
get_sink (ItemsmithPlatinumAddDialog *self)
{
  return (ItemsmithImageSink){ self->workspace, receive_image, G_OBJECT (self), 1 };
}

static void
choose_image (ItemsmithPlatinumAddDialog *self)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_choose (&sink);
}

static void
paste_image (ItemsmithPlatinumAddDialog *self)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_paste (&sink);
}

static gboolean
on_drop (ItemsmithPlatinumAddDialog *self, const GValue *value)
{
  ItemsmithImageSink sink = get_sink (self);

  itemsmith_image_sink_take (&sink, value);
  return TRUE;
}

static void
itemsmith_platinum_add_dialog_dispose (GObject *object)
{
  ItemsmithPlatinumAddDialog *self = ITEMSMITH_PLATINUM_ADD_DIALOG (object);

  self->pending = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PLATINUM_ADD_DIALOG);
  g_clear_pointer (&self->converted, conversion_unref);
  g_clear_pointer (&self->slots, g_array_unref);
  g_clear_pointer (&self->suggested_id, g_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_platinum_add_dialog_parent_class)->dispose (object);
}

static void
itemsmith_platinum_add_dialog_class_init (ItemsmithPlatinumAddDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_platinum_add_dialog_dispose;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  g_type_ensure (ITEMSMITH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (
    widget_class,
    "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-platinum-add-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, id_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, like_picker);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, place_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, icon_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, corner_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlatinumAddDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, add);
  gtk_widget_class_bind_template_callback (widget_class, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_like_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_corner_toggled);
  gtk_widget_class_bind_template_callback (widget_class, choose_image);
  gtk_widget_class_bind_template_callback (widget_class, paste_image);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_platinum_add_dialog_init (ItemsmithPlatinumAddDialog *self)
{
  GtkDropTarget *target = itemsmith_image_drop_target_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Before the entries, which would take a file's path as text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
itemsmith_platinum_add_dialog_show (ItemsmithWorkspace *workspace, Item *like)
{
  ItemsmithPlatinumAddDialog *self = g_object_new (ITEMSMITH_TYPE_PLATINUM_ADD_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  g_object_set (self->icon, "workspace", workspace, NULL);
  g_object_set (self->like_picker, "workspace", workspace, NULL);
  itemsmith_picker_set_choices (self->like_picker, NULL,
                                ITEMSMITH_PICKER_ITEMS | ITEMSMITH_PICKER_NULLABLE);
  itemsmith_picker_set_value (self->like_picker, like != NULL ? item_get_id (like) : NULL);
  on_like_picked (self);

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
