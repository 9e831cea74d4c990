/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-icon-export"

#include "config.h"

#include "app/features/icons/itemsmith-icon-export.h"

#include <glib/gi18n.h>

#include "formats/image/pngfile.h"

#define PNG_TYPE "image/png"

#define DRAGGED_ICON_KEY "itemsmith-dragged-icon"

typedef struct
{
  ItemsmithWorkspace *workspace;
  GBytes *contents;
} Export;

static void
export_free (Export *export)
{
  g_bytes_unref (export->contents);
  g_object_unref (export->workspace);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static gboolean
write_icon (const Export *export, const char *filename, GError **error)
{
  ItemProject *project = itemsmith_workspace_get_project (export->workspace);

  if (!item_project_check_output (project, filename, error))
    return FALSE;

  return item_replace_file (filename, export->contents, error);
}

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Export) export = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (source), result, &error);

  if (file == NULL)
    itemsmith_workspace_show_error (export->workspace, NULL, error);
  else if (g_file_peek_path (file) == NULL)
    itemsmith_workspace_toast (export->workspace, _ ("Choose a folder on this computer"));
  else if (write_icon (export, g_file_peek_path (file), &error))
    itemsmith_workspace_toast (export->workspace, _ ("Icon exported"));
  else
    itemsmith_workspace_show_error (export->workspace, _ ("Could Not Export the Icon"), error);
}

/* An id may have slashes. */
static char *
to_file_name (const char *name)
{
  return g_strdelimit (g_strdup (name), "/", '_');
}

void
itemsmith_icon_export_save (ItemsmithWorkspace *workspace, const char *name, GBytes *contents)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autofree char *file_name = to_file_name (name);
  Export export = { g_object_ref (workspace), g_bytes_ref (contents) };

  gtk_file_dialog_set_title (chooser, _ ("Export Icon"));
  gtk_file_dialog_set_initial_name (chooser, file_name);
  gtk_file_dialog_save (chooser, itemsmith_workspace_get_window (workspace), NULL, on_chosen,
                        g_memdup2 (&export, sizeof export));
}

/* The file is not deleted, since the receiver may read it at any later time. The next file with the
 * same name replaces it. */
GdkContentProvider *
itemsmith_icon_export_provide (const char *name, GBytes *contents)
{
  g_autofree char *folder =
    g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, "dragged", NULL);
  g_autofree char *file_name = to_file_name (name);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, file_name, NULL);
  GSList files = { file };

  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      !g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (contents, NULL),
                            g_bytes_get_size (contents), NULL))
    return NULL;

  return gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &files);
}

static GBytes *
encode_icon (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Image) image = item_project_render_icon (itemsmith_workspace_get_project (workspace),
                                                      item_get_record (item), variant, &error);

  if (image == NULL)
    {
      itemsmith_workspace_show_error (workspace, NULL, error);
      return NULL;
    }

  return pngfile_encode (image);
}

static char *
name_icon (Item *item, guint variant)
{
  g_autofree char *stem = g_ascii_strdown (item_get_id (item), -1);

  if (variant > 1)
    return g_strdup_printf ("%s_%u.png", stem, variant);

  return g_strconcat (stem, ".png", NULL);
}

void
itemsmith_icon_export_png (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  g_autoptr (GBytes) png = NULL;
  g_autofree char *name = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));
  g_return_if_fail (ITEM_IS_ITEM (item));

  png = encode_icon (workspace, item, variant);
  name = name_icon (item, variant);

  if (png != NULL)
    itemsmith_icon_export_save (workspace, name, png);
}

void
itemsmith_icon_export_copy (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GdkContentProvider) provider = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));
  g_return_if_fail (ITEM_IS_ITEM (item));

  png = encode_icon (workspace, item, variant);
  if (png == NULL)
    return;

  provider = gdk_content_provider_new_for_bytes (PNG_TYPE, png);
  gdk_clipboard_set_content (
    gtk_widget_get_clipboard (GTK_WIDGET (itemsmith_workspace_get_window (workspace))), provider);
  itemsmith_workspace_toast (workspace, _ ("Icon copied"));
}

static GdkContentProvider *
on_prepare (ItemsmithIcon *icon, double x, double y, GtkDragSource *source)
{
  g_autoptr (ItemsmithWorkspace) workspace = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (Image) image = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autofree char *name = NULL;
  Item *item = itemsmith_icon_get_item (icon);
  guint variant = itemsmith_icon_get_variant (icon);
  GdkContentProvider *providers[2];

  g_object_get (icon, "workspace", &workspace, NULL);
  if (item != NULL)
    image = item_project_render_icon (itemsmith_workspace_get_project (workspace),
                                      item_get_record (item), variant, NULL);
  if (image == NULL)
    return NULL;

  texture = itemsmith_texture_new (image);
  gtk_drag_source_set_icon (source, GDK_PAINTABLE (texture), image->width / 2, image->height / 2);

  png = pngfile_encode (image);
  name = name_icon (item, variant);
  providers[0] = itemsmith_icon_export_provide (name, png);
  providers[1] = gdk_content_provider_new_for_bytes (PNG_TYPE, png);
  if (providers[0] == NULL)
    return providers[1];

  return gdk_content_provider_new_union (providers, G_N_ELEMENTS (providers));
}

static void
on_drag_begin (ItemsmithIcon *icon, GdkDrag *drag)
{
  g_object_set_data (G_OBJECT (drag), DRAGGED_ICON_KEY, icon);
}

gboolean
itemsmith_icon_export_is_source (GdkDrop *drop, ItemsmithIcon *icon)
{
  GdkDrag *drag = drop != NULL ? gdk_drop_get_drag (drop) : NULL;

  return drag != NULL && g_object_get_data (G_OBJECT (drag), DRAGGED_ICON_KEY) == icon;
}

void
itemsmith_icon_export_setup (ItemsmithIcon *icon)
{
  GtkDragSource *source;

  g_return_if_fail (ITEMSMITH_IS_ICON (icon));

  source = gtk_drag_source_new ();
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare), icon);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_drag_begin), icon);
  gtk_widget_add_controller (GTK_WIDGET (icon), GTK_EVENT_CONTROLLER (source));
}
