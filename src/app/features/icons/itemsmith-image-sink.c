/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-image-sink"

#include "config.h"

#include "app/features/icons/itemsmith-image-sink.h"

#include <glib/gi18n.h>

static const char *const mime_types[] = { "image/png", "image/gif", "image/bmp", "image/webp",
                                          "image/jpeg" };

static ItemsmithImageSink *
sink_copy (const ItemsmithImageSink *sink)
{
  g_object_ref (sink->workspace);
  g_object_ref (sink->object);

  return g_memdup2 (sink, sizeof *sink);
}

static void
sink_free (ItemsmithImageSink *sink)
{
  g_object_unref (sink->object);
  g_object_unref (sink->workspace);
  g_free (sink);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemsmithImageSink, sink_free)

/* Takes one image, or a sprite and its palette. */
static void
take_files (const ItemsmithImageSink *self, const GSList *files)
{
  ItemIconImport import = { .variant = self->variant };

  if (files == NULL || (files->next != NULL && files->next->next != NULL))
    {
      itemsmith_workspace_toast (self->workspace, _ ("Choose just one image for the icon"));
      return;
    }

  import.file = files->data;
  import.companion = files->next != NULL ? files->next->data : NULL;
  self->receive (self, &import);
}

void
itemsmith_image_sink_take (const ItemsmithImageSink *self, const GValue *value)
{
  g_return_if_fail (self != NULL);

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    take_files (self, g_value_get_boxed (value));
  else
    self->receive (
      self, &(ItemIconImport){ .variant = self->variant, .contents = g_value_get_boxed (value) });
}

/* A GReallocFunc that fails once the data is larger than any file that Itemsmith reads. */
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

/* Lets GDK deliver pasted and dropped images as GBytes. A GdkTexture would have no palette, and
 * would be decoded before its size could be checked. */
static void
register_image_data (void)
{
  static gboolean registered;

  if (registered)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (mime_types); i++)
    gdk_content_register_deserializer (mime_types[i], G_TYPE_BYTES, receive_image, NULL, NULL);
  registered = TRUE;
}

static void
on_pasted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithImageSink) self = user_data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);

  if (value != NULL)
    itemsmith_image_sink_take (self, value);
  else
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static GType
find_pasted_type (GdkContentFormats *formats)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mime_types); i++)
    if (gdk_content_formats_contain_mime_type (formats, mime_types[i]))
      return G_TYPE_BYTES;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;

  return G_TYPE_INVALID;
}

void
itemsmith_image_sink_paste (const ItemsmithImageSink *self)
{
  GdkClipboard *clipboard;
  GType type;

  g_return_if_fail (self != NULL);

  clipboard =
    gtk_widget_get_clipboard (GTK_WIDGET (itemsmith_workspace_get_window (self->workspace)));
  type = find_pasted_type (gdk_clipboard_get_formats (clipboard));
  register_image_data ();
  if (type == G_TYPE_INVALID)
    itemsmith_workspace_toast (self->workspace, _ ("There is no image on the clipboard"));
  else
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                    sink_copy (self));
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithImageSink) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen =
    gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (source), result, &error);
  g_autoslist (GFile) files = NULL;

  if (chosen == NULL)
    {
      itemsmith_workspace_show_error (self->workspace, NULL, error);
      return;
    }

  for (guint i = g_list_model_get_n_items (chosen); i-- > 0;)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i));
  take_files (self, files);
}

void
itemsmith_image_sink_choose (const ItemsmithImageSink *self)
{
  static const char *const suffixes[] = { "png", "ncgr", "nclr" };
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  g_return_if_fail (self != NULL);

  gtk_file_filter_set_name (filter, _ ("Images"));
  gtk_file_filter_add_pixbuf_formats (filter);
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);

  gtk_file_dialog_set_title (chooser, _ ("Import Icon"));
  gtk_file_dialog_set_default_filter (chooser, filter);
  gtk_file_dialog_open_multiple (chooser, itemsmith_workspace_get_window (self->workspace), NULL,
                                 on_chosen, sink_copy (self));
}

GtkDropTarget *
itemsmith_image_drop_target_new (void)
{
  /* Bytes come first, since a browser offers both an image's data and its address. */
  GType types[] = { G_TYPE_BYTES, GDK_TYPE_FILE_LIST };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  register_image_data ();
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));

  return target;
}

ItemIconImport *
itemsmith_image_request_copy (const ItemIconImport *import)
{
  ItemIconImport *copy;

  g_return_val_if_fail (import != NULL, NULL);

  copy = g_new0 (ItemIconImport, 1);
  copy->variant = import->variant;
  copy->options = import->options;
  copy->right = import->right;
  copy->down = import->down;
  copy->contents = item_bytes_ref (import->contents);
  g_set_object (&copy->file, import->file);
  g_set_object (&copy->companion, import->companion);

  return copy;
}

void
itemsmith_image_request_free (ItemIconImport *import)
{
  g_clear_pointer (&import->contents, g_bytes_unref);
  g_clear_object (&import->companion);
  g_clear_object (&import->file);
  item_icon_import_clear (import);
  g_free (import);
}
