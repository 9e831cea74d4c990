/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-icon"

#include "config.h"

#include "app/widgets/itemsmith-icon.h"

#include <math.h>

#define DEFAULT_SIZE 32
#define PLACEHOLDER_OPACITY 0.25f

struct _ItemsmithIcon
{
  GtkWidget parent_instance;

  ItemsmithWorkspace *workspace;
  Item *item;
  guint variant;
  int size;

  /* Loaded when it is drawn, so that rows out of sight cost nothing. */
  GdkTexture *texture;
  /* The center of the opaque pixels, since games pad their icons unevenly. */
  graphene_point_t middle;
  gboolean stale;
  gboolean show_placeholder;
};

G_DEFINE_FINAL_TYPE (ItemsmithIcon, itemsmith_icon, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_WORKSPACE = 1,
  PROP_ITEM,
  PROP_VARIANT,
  PROP_SIZE,
} Property;

static GParamSpec *properties[PROP_SIZE + 1];

GdkTexture *
itemsmith_texture_new (const Image *image)
{
  gsize stride;
  g_autoptr (GBytes) pixels = NULL;

  g_return_val_if_fail (image != NULL, NULL);

  stride = (gsize) image->width * IMAGE_CHANNELS;
  pixels = g_bytes_new (image->pixels, stride * image->height);

  return gdk_memory_texture_new (image->width, image->height, GDK_MEMORY_R8G8B8A8, pixels, stride);
}

static graphene_point_t
find_middle (const Image *image)
{
  guint left = image->width, top = image->height, right = 0, bottom = 0;

  for (guint y = 0; y < image->height; y++)
    for (guint x = 0; x < image->width; x++)
      if (image_get_pixel (image, x, y)[IMAGE_CHANNELS - 1] != 0)
        {
          left = MIN (left, x);
          top = MIN (top, y);
          right = MAX (right, x + 1);
          bottom = y + 1;
        }

  return GRAPHENE_POINT_INIT ((left + right) / 2.0f, (top + bottom) / 2.0f);
}

static void
set_texture_from (ItemsmithIcon *self, const Image *image)
{
  g_clear_object (&self->texture);
  if (image != NULL && image->width > 0 && image->height > 0)
    {
      self->texture = itemsmith_texture_new (image);
      self->middle = find_middle (image);
    }
  self->stale = FALSE;
}

static void
load (ItemsmithIcon *self)
{
  g_autoptr (Image) image = NULL;

  if (self->item != NULL && self->workspace != NULL)
    {
      ItemProject *project = itemsmith_workspace_get_project (self->workspace);
      const ItemRecord *record = item_project_lookup (project, item_get_id (self->item));

      /* The error is ignored here, since the project's check reports it. */
      if (record != NULL)
        image = item_project_render_icon (project, record, self->variant, NULL);
    }

  set_texture_from (self, image);
}

static void
invalidate (ItemsmithIcon *self)
{
  self->stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_store_changed (ItemsmithIcon *self)
{
  if (self->item != NULL)
    invalidate (self);
}

static void
snapshot_placeholder (GtkWidget *widget, GtkSnapshot *snapshot, int side)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (widget));
  g_autoptr (GtkIconPaintable) icon =
    gtk_icon_theme_lookup_icon (theme, "itemsmith-item-symbolic", NULL, side,
                                gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);
  int x = (gtk_widget_get_width (widget) - side) / 2;
  int y = (gtk_widget_get_height (widget) - side) / 2;
  GdkRGBA color;

  gtk_widget_get_color (widget, &color);
  color.alpha *= PLACEHOLDER_OPACITY;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, side, side,
                                            &color, 1);
}

static void
itemsmith_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ItemsmithIcon *self = ITEMSMITH_ICON (widget);
  int device_scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds;
  float width, height, scale;

  if (self->stale)
    load (self);

  if (self->texture == NULL)
    {
      if (self->show_placeholder)
        snapshot_placeholder (widget, snapshot, self->size / 2);
      return;
    }

  width = gdk_texture_get_width (self->texture);
  height = gdk_texture_get_height (self->texture);
  scale = (float) (self->size * device_scale) / MAX (width, height);
  if (scale >= 1)
    scale = floorf (scale);

  /* GTK honours the filter only in device pixels. */
  gtk_snapshot_scale (snapshot, 1.0f / device_scale, 1.0f / device_scale);
  graphene_rect_init (
    &bounds, floorf (gtk_widget_get_width (widget) * device_scale / 2.0f - self->middle.x * scale),
    floorf (gtk_widget_get_height (widget) * device_scale / 2.0f - self->middle.y * scale),
    width * scale, height * scale);
  gtk_snapshot_append_scaled_texture (
    snapshot, self->texture, scale >= 1 ? GSK_SCALING_FILTER_NEAREST : GSK_SCALING_FILTER_TRILINEAR,
    &bounds);
}

static void
itemsmith_icon_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = *natural = ITEMSMITH_ICON (widget)->size;
}

static void
set_workspace (ItemsmithIcon *self, ItemsmithWorkspace *workspace)
{
  if (self->workspace != NULL)
    g_signal_handlers_disconnect_by_data (itemsmith_workspace_get_store (self->workspace), self);

  g_set_object (&self->workspace, workspace);
  if (workspace != NULL)
    g_signal_connect_swapped (itemsmith_workspace_get_store (workspace), "changed",
                              G_CALLBACK (on_store_changed), self);
}

static void
itemsmith_icon_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ItemsmithIcon *self = ITEMSMITH_ICON (object);

  switch ((Property) id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, self->workspace);
      break;
    case PROP_ITEM:
      g_value_set_object (value, self->item);
      break;
    case PROP_VARIANT:
      g_value_set_uint (value, self->variant);
      break;
    case PROP_SIZE:
      g_value_set_int (value, self->size);
      break;
    }
}

static void
itemsmith_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ItemsmithIcon *self = ITEMSMITH_ICON (object);

  switch ((Property) id)
    {
    case PROP_WORKSPACE:
      set_workspace (self, g_value_get_object (value));
      on_store_changed (self);
      break;
    case PROP_ITEM:
      itemsmith_icon_set_item (self, g_value_get_object (value));
      break;
    case PROP_VARIANT:
      itemsmith_icon_set_variant (self, g_value_get_uint (value));
      break;
    case PROP_SIZE:
      self->size = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    }
}

static void
itemsmith_icon_dispose (GObject *object)
{
  ItemsmithIcon *self = ITEMSMITH_ICON (object);

  set_workspace (self, NULL);
  g_clear_object (&self->item);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (itemsmith_icon_parent_class)->dispose (object);
}

static void
itemsmith_icon_class_init (ItemsmithIconClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = itemsmith_icon_get_property;
  object_class->set_property = itemsmith_icon_set_property;
  object_class->dispose = itemsmith_icon_dispose;
  widget_class->measure = itemsmith_icon_measure;
  widget_class->snapshot = itemsmith_icon_snapshot;

  properties[PROP_WORKSPACE] =
    g_param_spec_object ("workspace", NULL, NULL, ITEMSMITH_TYPE_WORKSPACE, flags);
  properties[PROP_ITEM] =
    g_param_spec_object ("item", NULL, NULL, ITEM_TYPE_ITEM, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_VARIANT] =
    g_param_spec_uint ("variant", NULL, NULL, 1, G_MAXUINT, 1, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT16, DEFAULT_SIZE, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  gtk_widget_class_set_css_name (widget_class, "item-icon");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
itemsmith_icon_init (ItemsmithIcon *self)
{
  self->variant = 1;
  self->size = DEFAULT_SIZE;
  self->show_placeholder = TRUE;
}

GtkWidget *
itemsmith_icon_new (ItemsmithWorkspace *workspace, int size)
{
  g_return_val_if_fail (workspace == NULL || ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  return g_object_new (ITEMSMITH_TYPE_ICON, "workspace", workspace, "size", size, NULL);
}

void
itemsmith_icon_set_item (ItemsmithIcon *self, Item *item)
{
  g_return_if_fail (ITEMSMITH_IS_ICON (self));

  invalidate (self);
  if (g_set_object (&self->item, item))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ITEM]);
}

Item *
itemsmith_icon_get_item (ItemsmithIcon *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_ICON (self), NULL);

  return self->item;
}

void
itemsmith_icon_set_variant (ItemsmithIcon *self, guint variant)
{
  g_return_if_fail (ITEMSMITH_IS_ICON (self));

  if (self->variant == variant)
    return;

  self->variant = variant;
  on_store_changed (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VARIANT]);
}

guint
itemsmith_icon_get_variant (ItemsmithIcon *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_ICON (self), 1);

  return self->variant;
}

void
itemsmith_icon_set_image (ItemsmithIcon *self, const Image *image)
{
  g_return_if_fail (ITEMSMITH_IS_ICON (self));

  itemsmith_icon_set_item (self, NULL);
  set_texture_from (self, image);
}

void
itemsmith_icon_set_show_placeholder (ItemsmithIcon *self, gboolean show_placeholder)
{
  g_return_if_fail (ITEMSMITH_IS_ICON (self));

  self->show_placeholder = show_placeholder;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
