/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-ground"

#include "config.h"

#include "app/games/botw/itemsmith-botw-ground.h"

#include <adwaita.h>

#include "app/games/botw/itemsmith-botw-land.h"
#include "games/botw/entries/botw-grid.h"

struct _ItemsmithBotwGround
{
  GtkWidget parent_instance;

  GdkTexture *picture;
  /* The sketch as pixels, since its many paths are too slow to draw again under every stroke. */
  GdkTexture *sketch;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwGround, itemsmith_botw_ground, GTK_TYPE_WIDGET)

static GdkTexture *
render_sketch (GtkWidget *widget, int width, int height)
{
  g_autoptr (GskRenderNode) land =
    itemsmith_botw_land_draw (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  g_autoptr (GskTransform) scale =
    gsk_transform_scale (NULL, (float) width / BOTW_COLUMNS, (float) height / BOTW_ROWS);
  g_autoptr (GskRenderNode) scaled = gsk_transform_node_new (land, scale);

  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      scaled, &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
itemsmith_botw_ground_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ItemsmithBotwGround *self = ITEMSMITH_BOTW_GROUND (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->picture == NULL &&
      (self->sketch == NULL || gdk_texture_get_width (self->sketch) != width * scale))
    {
      g_clear_object (&self->sketch);
      self->sketch = render_sketch (widget, width * scale, height * scale);
    }

  gtk_snapshot_append_texture (snapshot, self->picture != NULL ? self->picture : self->sketch,
                               &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
on_dark_changed (ItemsmithBotwGround *self)
{
  g_clear_object (&self->sketch);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
itemsmith_botw_ground_dispose (GObject *object)
{
  ItemsmithBotwGround *self = ITEMSMITH_BOTW_GROUND (object);

  g_clear_object (&self->picture);
  g_clear_object (&self->sketch);

  G_OBJECT_CLASS (itemsmith_botw_ground_parent_class)->dispose (object);
}

static void
itemsmith_botw_ground_class_init (ItemsmithBotwGroundClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_ground_dispose;
  widget_class->snapshot = itemsmith_botw_ground_snapshot;

  gtk_widget_class_set_css_name (widget_class, "botw-ground");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
itemsmith_botw_ground_init (ItemsmithBotwGround *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (on_dark_changed), self, G_CONNECT_SWAPPED);
}

void
itemsmith_botw_ground_set_picture (ItemsmithBotwGround *self, GdkTexture *picture)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_GROUND (self));

  if (g_set_object (&self->picture, picture))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
