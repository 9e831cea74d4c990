/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-icon"

#include "config.h"

#include "model/core/item-icon.h"

#include "formats/image/image-edit.h"
#include "model/core/item-files.h"

#include <glib/gi18n.h>

void
item_icon_import_clear (ItemIconImport *self)
{
  g_clear_pointer (&self->summary, g_free);
}

gboolean
item_icon_import_offer_corner (ItemIconImport *self, Image *image)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!image_is_solid (image))
    return FALSE;

  self->offered |= ITEM_ICON_CLEAR_CORNER;
  if ((self->options & ITEM_ICON_CLEAR_CORNER) == 0)
    return FALSE;

  image_clear_corner_color (image);
  return TRUE;
}

gboolean
item_icon_blame_file (GFile *file, GError **error)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;

  if (name != NULL)
    {
      g_autofree char *shown = g_filename_display_name (name);

      g_prefix_error (error, "%s: ", shown);
    }

  return FALSE;
}

GBytes *
item_icon_read_file (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = NULL;

  /* Refuse a link that was dragged from a browser, since Itemsmith does not use the network. */
  if (!g_file_is_native (file))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Only a file on this computer can be imported"));
      return NULL;
    }

  info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                            G_FILE_QUERY_INFO_NONE, NULL, error);
  if (info == NULL)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("This is not an image file"));
  else if (g_file_info_get_size (info) > ITEM_FILES_MAX_SIZE)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                         _ ("The file is larger than 256 MiB"));
  else
    return g_file_load_bytes (file, NULL, NULL, error);

  item_icon_blame_file (file, error);
  return NULL;
}

GBytes *
item_icon_import_read (const ItemIconImport *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->file == NULL)
    return g_bytes_ref (self->contents);

  return item_icon_read_file (self->file, error);
}
