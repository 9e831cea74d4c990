/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-icon-import"

#include "config.h"

#include "app/itemsmith-icon-import.h"

#include <glib/gi18n.h>

#include "app/itemsmith-feature.h"
#include "app/itemsmith-icon-export.h"
#include "app/itemsmith-import-dialog.h"

static const char *const mime_types[] = { "image/png", "image/gif", "image/bmp", "image/jpeg" };

/* Where an image that is on its way will go. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  Item *item;
  guint variant;
} Destination;

static Destination *
destination_new (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  Destination destination = { g_object_ref (workspace), g_object_ref (item), variant };

  return g_memdup2 (&destination, sizeof destination);
}

static void
destination_free (Destination *destination)
{
  g_object_unref (destination->item);
  g_object_unref (destination->workspace);
  g_free (destination);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Destination, destination_free)

static void
import_files (const Destination *to, const GSList *files)
{
  ItemIconImport import = { .variant = to->variant };

  if (files == NULL || (files->next != NULL && files->next->next != NULL))
    {
      itemsmith_workspace_toast (to->workspace, _ ("An icon is made from one image"));
      return;
    }

  import.file = files->data;
  import.companion = files->next != NULL ? files->next->data : NULL;
  itemsmith_import_dialog_open (to->workspace, to->item, &import);
}

static void
import_value (const Destination *to, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    import_files (to, g_value_get_boxed (value));
  else
    itemsmith_import_dialog_open (
      to->workspace, to->item,
      &(ItemIconImport){ .variant = to->variant, .contents = g_value_get_boxed (value) });
}

static gpointer
grow_within_limit (gpointer data, gsize size)
{
  return size <= ITEM_FILES_MAX_SIZE ? g_realloc (data, size) : NULL;
}

static void
on_image_received (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GdkContentDeserializer *deserializer = user_data;
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (source), result, &error) < 0)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }

  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (source)));
  gdk_content_deserializer_return_success (deserializer);
}

static void
receive_image (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory =
    g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);

  g_output_stream_splice_async (
    memory, gdk_content_deserializer_get_input_stream (deserializer),
    G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
    gdk_content_deserializer_get_priority (deserializer),
    gdk_content_deserializer_get_cancellable (deserializer), on_image_received, deserializer);
}

/* Image data arrives as GBytes. As a GdkTexture it would have lost its palette, and been decoded
 * before its size could be refused. */
static void
register_image_data (void)
{
  static gboolean registered;

  for (gsize i = 0; !registered && i < G_N_ELEMENTS (mime_types); i++)
    gdk_content_register_deserializer (mime_types[i], G_TYPE_BYTES, receive_image, NULL, NULL);
  registered = TRUE;
}

static void
on_pasted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Destination) to = user_data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);

  if (value != NULL)
    import_value (to, value);
  else
    itemsmith_workspace_show_error (to->workspace, NULL, error);
}

static GType
find_pasted_type (GdkContentFormats *formats)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mime_types); i++)
    if (gdk_content_formats_contain_mime_type (formats, mime_types[i]))
      return G_TYPE_BYTES;

  return gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                         : G_TYPE_INVALID;
}

void
itemsmith_icon_import_paste (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  GdkClipboard *clipboard =
    gtk_widget_get_clipboard (GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
  GType type = find_pasted_type (gdk_clipboard_get_formats (clipboard));

  register_image_data ();
  if (type == G_TYPE_INVALID)
    itemsmith_workspace_toast (workspace, _ ("There is no image on the clipboard"));
  else
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                    destination_new (workspace, item, variant));
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Destination) to = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen =
    gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (source), result, &error);
  g_autoslist (GFile) files = NULL;

  if (chosen == NULL)
    {
      itemsmith_workspace_show_error (to->workspace, NULL, error);
      return;
    }

  for (guint i = g_list_model_get_n_items (chosen); i-- > 0;)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i));
  import_files (to, files);
}

void
itemsmith_icon_import_choose (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "gif", "bmp", "ncgr", "nclr" };
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Images"));
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);

  gtk_file_dialog_set_title (chooser, _ ("Import Icon"));
  gtk_file_dialog_set_default_filter (chooser, filter);
  gtk_file_dialog_open_multiple (chooser, itemsmith_workspace_get_window (workspace), NULL,
                                 on_chosen, destination_new (workspace, item, variant));
}

static gboolean
on_drop (ItemsmithIcon *icon, const GValue *value, double x, double y, GtkDropTarget *target)
{
  g_autoptr (ItemsmithWorkspace) workspace = NULL;
  Item *item = itemsmith_icon_get_item (icon);

  if (item == NULL ||
      itemsmith_icon_export_is_source (gtk_drop_target_get_current_drop (target), icon))
    return FALSE;

  g_object_get (icon, "workspace", &workspace, NULL);
  import_value (&(Destination){ workspace, item, itemsmith_icon_get_variant (icon) }, value);

  return TRUE;
}

static gboolean
can_import (ItemProject *project)
{
  return ITEM_PROJECT_GET_CLASS (project)->import_icon != NULL;
}

void
itemsmith_icon_import_accept_drops (GtkWidget *target, ItemsmithIcon *icon)
{
  /* A browser offers an image's data beside its address. */
  GType types[] = { G_TYPE_BYTES, GDK_TYPE_FILE_LIST };
  GtkDropTarget *drop_target;

  register_image_data ();
  drop_target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes (drop_target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (drop_target, "drop", G_CALLBACK (on_drop), icon, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (drop_target));
}

void
itemsmith_icon_import_setup (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon)
{
  if (!can_import (itemsmith_workspace_get_project (workspace)))
    return;

  itemsmith_icon_import_accept_drops (target, icon);
  itemsmith_icon_export_setup (icon);
}

static void
choose_for_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_import_choose (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
paste_on_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_import_paste (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
copy_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_export_copy (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
export_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_export_png (workspace, itemsmith_workspace_get_item (workspace), 1);
}

const ItemsmithFeature itemsmith_icon_feature = {
  .actions =
    (const ItemsmithAction[]){
      { "import-icon", N_ ("_Import Icon…"), ITEMSMITH_MENU_ITEM, choose_for_current, can_import,
        "<Control>i" },
      { "export-icon", N_ ("_Export Icon…"), ITEMSMITH_MENU_ITEM, export_current, can_import },
      { "copy-icon", N_ ("Cop_y Icon"), ITEMSMITH_MENU_ITEM, copy_current, can_import },
      { "paste-icon", N_ ("_Paste Icon"), ITEMSMITH_MENU_ITEM, paste_on_current, can_import,
        "<Control>v" },
      { NULL },
    },
  .setup_icon = itemsmith_icon_import_setup,
};
