/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-pixel-view"

#include "config.h"

#include "app/games/platinum/itemsmith-pixel-view.h"

#include "app/widgets/itemsmith-icon.h"

#define MAX_SCALE 2
#define CORNER_RADIUS 9

struct _ItemsmithPixelView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (ItemsmithPixelView, itemsmith_pixel_view, GTK_TYPE_WIDGET)

static int
find_scale (ItemsmithPixelView *self, int width)
{
  return CLAMP (width / gdk_texture_get_width (self->texture), 1, MAX_SCALE);
}

static GtkSizeRequestMode
itemsmith_pixel_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* GTK does not let a minimum height grow with the width, so only the natural height does. */
static void
itemsmith_pixel_view_measure (GtkWidget *widget,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural,
                              int *minimum_baseline,
                              int *natural_baseline)
{
  ItemsmithPixelView *self = ITEMSMITH_PIXEL_VIEW (widget);
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  if (self->texture == NULL)
    return;

  *minimum =
    across ? gdk_texture_get_width (self->texture) : gdk_texture_get_height (self->texture);
  *natural = *minimum * (across || for_size < 0 ? MAX_SCALE : find_scale (self, for_size));
}

static void
itemsmith_pixel_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ItemsmithPixelView *self = ITEMSMITH_PIXEL_VIEW (widget);
  int device_scale = gtk_widget_get_scale_factor (widget);
  GskRoundedRect frame;
  int scale, width, left;

  if (self->texture == NULL)
    return;

  /* GTK honours the filter only in device pixels. */
  scale = CLAMP (gtk_widget_get_height (widget) / gdk_texture_get_height (self->texture), 1,
                 find_scale (self, gtk_widget_get_width (widget))) *
          device_scale;
  width = gdk_texture_get_width (self->texture) * scale;
  left = (gtk_widget_get_width (widget) * device_scale - width) / 2;
  gsk_rounded_rect_init_from_rect (
    &frame, &GRAPHENE_RECT_INIT (left, 0, width, gdk_texture_get_height (self->texture) * scale),
    CORNER_RADIUS * device_scale);

  gtk_snapshot_scale (snapshot, 1.0f / device_scale, 1.0f / device_scale);
  gtk_snapshot_push_rounded_clip (snapshot, &frame);
  gtk_snapshot_append_scaled_texture (snapshot, self->texture, GSK_SCALING_FILTER_NEAREST,
                                      &frame.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
itemsmith_pixel_view_dispose (GObject *object)
{
  g_clear_object (&ITEMSMITH_PIXEL_VIEW (object)->texture);

  G_OBJECT_CLASS (itemsmith_pixel_view_parent_class)->dispose (object);
}

static void
itemsmith_pixel_view_class_init (ItemsmithPixelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_pixel_view_dispose;
  widget_class->get_request_mode = itemsmith_pixel_view_get_request_mode;
  widget_class->measure = itemsmith_pixel_view_measure;
  widget_class->snapshot = itemsmith_pixel_view_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
itemsmith_pixel_view_init (ItemsmithPixelView *self)
{
}

void
itemsmith_pixel_view_set_image (ItemsmithPixelView *self, const Image *image)
{
  g_return_if_fail (ITEMSMITH_IS_PIXEL_VIEW (self));

  g_clear_object (&self->texture);
  self->texture = itemsmith_texture_new (image);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
