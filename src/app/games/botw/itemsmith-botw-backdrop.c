/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-backdrop"

#include "config.h"

#include "app/games/botw/itemsmith-botw-backdrop.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/itemsmith-icon.h"
#include "formats/image/image-decode.h"
#include "games/botw/entries/botw-grid.h"
#include "model/core/item-icon.h"

#define MEMORY_KEY "map-picture"

/* A larger picture is scaled down once, rather than whenever it is drawn. */
#define MAX_WIDTH 2500

/* How far a picture's shape may be from 12:10 to count as that. */
#define SHAPE_TOLERANCE 0.01

struct _ItemsmithBotwBackdrop
{
  GObject parent_instance;

  ItemsmithWorkspace *workspace;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwBackdrop, itemsmith_botw_backdrop, G_TYPE_OBJECT)

enum
{
  PROP_TEXTURE = 1,
};

static GParamSpec *texture_property;

typedef struct
{
  ItemsmithBotwBackdrop *self;
  char *path;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_object_unref (load->self);
  g_free (load->path);
  g_free (load);
}

static void
set_texture (ItemsmithBotwBackdrop *self, GdkTexture *texture, const char *path)
{
  itemsmith_workspace_remember (self->workspace, MEMORY_KEY, path);

  if (g_set_object (&self->texture, texture))
    g_object_notify_by_pspec (G_OBJECT (self), texture_property);
}

/* The part of @image that the grid covers. A picture with an aspect of 12:10 has a border of one
 * cell on each side. */
static Image *
fit_to_grid (const Image *image)
{
  double shape = (double) image->width / image->height;
  gboolean bordered = fabs (shape - (BOTW_COLUMNS + 2.0) / (BOTW_ROWS + 2)) < SHAPE_TOLERANCE;
  guint border = bordered ? image->width / (BOTW_COLUMNS + 2) : 0;
  int width = MIN (image->width - 2 * border, MAX_WIDTH);
  Image *fitted = image_new (width, MAX (width * BOTW_ROWS / BOTW_COLUMNS, 1));
  g_autoptr (GdkPixbuf) source = gdk_pixbuf_new_from_data (
    image_get_pixel (image, border, border), GDK_COLORSPACE_RGB, TRUE, 8, image->width - 2 * border,
    image->height - 2 * border, image->width * IMAGE_CHANNELS, NULL, NULL);
  g_autoptr (GdkPixbuf) target =
    gdk_pixbuf_new_from_data (fitted->pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, fitted->height,
                              width * IMAGE_CHANNELS, NULL, NULL);

  gdk_pixbuf_scale (source, target, 0, 0, width, fitted->height, 0, 0,
                    (double) width / gdk_pixbuf_get_width (source),
                    (double) fitted->height / gdk_pixbuf_get_height (source), GDK_INTERP_BILINEAR);

  return fitted;
}

static gpointer
read_picture (ItemJob *job, gpointer data, GError **error)
{
  const Load *load = data;
  g_autoptr (GFile) file = g_file_new_for_path (load->path);
  g_autoptr (GBytes) bytes = item_icon_read_file (file, error);
  g_autoptr (Image) image = NULL;

  if (bytes == NULL)
    return NULL;

  image = image_decode (bytes, error);
  if (image == NULL)
    return NULL;

  return fit_to_grid (image);
}

static void
on_picture_read (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const Load *load = data;
  g_autoptr (Image) image = result;
  g_autoptr (GdkTexture) texture = image != NULL ? itemsmith_texture_new (image) : NULL;

  if (texture != NULL)
    set_texture (load->self, texture, load->path);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Use the Picture"), error);
}

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (ItemsmithBotwBackdrop) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (file != NULL)
    itemsmith_botw_backdrop_load (self, file);
  else
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
itemsmith_botw_backdrop_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXTURE)
    g_value_set_object (value, ITEMSMITH_BOTW_BACKDROP (object)->texture);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
itemsmith_botw_backdrop_dispose (GObject *object)
{
  ItemsmithBotwBackdrop *self = ITEMSMITH_BOTW_BACKDROP (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (itemsmith_botw_backdrop_parent_class)->dispose (object);
}

static void
itemsmith_botw_backdrop_class_init (ItemsmithBotwBackdropClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = itemsmith_botw_backdrop_get_property;
  object_class->dispose = itemsmith_botw_backdrop_dispose;

  texture_property =
    g_param_spec_object ("texture", NULL, NULL, GDK_TYPE_TEXTURE,
                         G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_TEXTURE, texture_property);
}

static void
itemsmith_botw_backdrop_init (ItemsmithBotwBackdrop *self)
{
}

static void
load_path (ItemsmithBotwBackdrop *self, const char *path)
{
  Load *load = g_new (Load, 1);

  *load = (Load){ g_object_ref (self), g_strdup (path) };
  itemsmith_workspace_run (self->workspace, _ ("Loading the picture…"), read_picture,
                           on_picture_read, load, load_free, (GDestroyNotify) image_unref);
}

ItemsmithBotwBackdrop *
itemsmith_botw_backdrop_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwBackdrop *self;
  g_autofree char *path = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_BACKDROP, NULL);
  path = itemsmith_workspace_recall (workspace, MEMORY_KEY);
  self->workspace = g_object_ref (workspace);
  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    load_path (self, path);

  return self;
}

GdkTexture *
itemsmith_botw_backdrop_get_texture (ItemsmithBotwBackdrop *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_BACKDROP (self), NULL);

  return self->texture;
}

void
itemsmith_botw_backdrop_load (ItemsmithBotwBackdrop *self, GFile *file)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_BACKDROP (self));

  if (g_file_peek_path (file) != NULL)
    load_path (self, g_file_peek_path (file));
  else
    itemsmith_workspace_toast (self->workspace, _ ("The picture must be a file on this computer"));
}

void
itemsmith_botw_backdrop_choose (ItemsmithBotwBackdrop *self)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  g_return_if_fail (ITEMSMITH_IS_BOTW_BACKDROP (self));

  gtk_file_filter_set_name (filter, _ ("Images"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_set_title (dialog, _ ("Choose a Picture of the Map"));
  gtk_file_dialog_open (dialog, itemsmith_workspace_get_window (self->workspace), NULL, on_chosen,
                        g_object_ref (self));
}

void
itemsmith_botw_backdrop_clear (ItemsmithBotwBackdrop *self)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_BACKDROP (self));

  set_texture (self, NULL, NULL);
}
