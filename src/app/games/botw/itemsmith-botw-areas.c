/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-areas"

#include "config.h"

#include "app/games/botw/itemsmith-botw-areas.h"

#include "app/games/botw/itemsmith-botw-brush.h"
#include "app/games/botw/itemsmith-botw-map.h"

struct _ItemsmithBotwAreas
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *row;
  GtkCheckButton *follow;
  ItemsmithBotwMap *map;

  ItemsmithWorkspace *workspace;
  ItemsmithBotwBrush *brush;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwAreas, itemsmith_botw_areas, ADW_TYPE_PREFERENCES_GROUP)

static void
show_areas (ItemsmithBotwAreas *self)
{
  g_autofree char *areas = NULL;
  Item *item;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  item = itemsmith_workspace_get_item (self->workspace);
  itemsmith_botw_brush_set_items (self->brush, &item, item != NULL);
  areas = itemsmith_botw_brush_describe (self->brush);
  adw_action_row_set_subtitle (self->row, areas);
}

static void
on_open_map (ItemsmithBotwAreas *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  itemsmith_workspace_select (self->workspace, &item, 1);
  itemsmith_workspace_show_view (self->workspace, "map");
}

static void
itemsmith_botw_areas_dispose (GObject *object)
{
  ItemsmithBotwAreas *self = ITEMSMITH_BOTW_AREAS (object);

  g_clear_object (&self->brush);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_AREAS);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_botw_areas_parent_class)->dispose (object);
}

static void
itemsmith_botw_areas_class_init (ItemsmithBotwAreasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_areas_dispose;

  g_type_ensure (ITEMSMITH_TYPE_BOTW_MAP);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-areas.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAreas, row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAreas, follow);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAreas, map);
  gtk_widget_class_bind_template_callback (widget_class, on_open_map);
  gtk_widget_class_bind_template_callback (widget_class, show_areas);
}

static void
itemsmith_botw_areas_init (ItemsmithBotwAreas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_botw_areas_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwAreas *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_AREAS, NULL);
  self->workspace = g_object_ref (workspace);
  self->brush =
    itemsmith_botw_brush_new (workspace, itemsmith_botw_map_get_grid (self->map), self->follow);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (show_areas), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
