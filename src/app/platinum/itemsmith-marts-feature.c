/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-marts-feature"

#include "config.h"

#include "app/itemsmith-feature.h"

#include <glib/gi18n.h>
#include "app/platinum/itemsmith-mart-row.h"
#include "app/platinum/itemsmith-marts-view.h"

#define VIEW_NAME "shops"

static ItemsmithWorkspace *
dup_workspace (ItemsmithIcon *icon)
{
  ItemsmithWorkspace *workspace = NULL;

  g_object_get (icon, "workspace", &workspace, NULL);
  return workspace;
}

/* The list's items can be dragged only while there is a shop to drop them in. */
static GdkContentProvider *
prepare_drag (ItemsmithIcon *icon)
{
  g_autoptr (ItemsmithWorkspace) workspace = dup_workspace (icon);
  Item *item = itemsmith_icon_get_item (icon);

  if (item == NULL || g_strcmp0 (itemsmith_workspace_get_view (workspace), VIEW_NAME) != 0)
    return NULL;
  return gdk_content_provider_new_typed (ITEM_TYPE_ITEM, item);
}

static void
begin_drag (ItemsmithIcon *icon, GdkDrag *drag)
{
  g_autoptr (ItemsmithWorkspace) workspace = dup_workspace (icon);
  Item *item = itemsmith_icon_get_item (icon);

  itemsmith_mart_set_drag_icon (drag, workspace, item, item_get_title (item));
}

static void
setup_icon (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect_object (source, "prepare", G_CALLBACK (prepare_drag), icon, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-begin", G_CALLBACK (begin_drag), icon, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (source));
}

static const ItemsmithView views[] = {
  { VIEW_NAME, N_ ("Shops"), "itemsmith-shop-symbolic", itemsmith_marts_view_new,
    .with_list = TRUE },
  { 0 },
};

const ItemsmithFeature itemsmith_marts_feature = {
  .game = "platinum",
  .views = views,
  .setup_icon = setup_icon,
};
