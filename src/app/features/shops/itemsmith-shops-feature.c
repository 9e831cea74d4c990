/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-shops-feature"

#include "config.h"

#include "app/features/shops/itemsmith-shop-row.h"
#include "app/features/shops/itemsmith-shops-view.h"
#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>

static ItemsmithWorkspace *
dup_workspace (ItemsmithIcon *icon)
{
  ItemsmithWorkspace *workspace = NULL;

  g_object_get (icon, "workspace", &workspace, NULL);

  return workspace;
}

/* The list's items can be dragged only while there is a shop to drop them in. */
static GdkContentProvider *
drag_prepare_cb (ItemsmithIcon *icon)
{
  g_autoptr (ItemsmithWorkspace) workspace = dup_workspace (icon);
  Item *item = itemsmith_icon_get_item (icon);

  if (item == NULL ||
      g_strcmp0 (itemsmith_workspace_get_view (workspace), ITEMSMITH_SHOPS_VIEW_NAME) != 0)
    return NULL;

  return gdk_content_provider_new_typed (ITEM_TYPE_ITEM, item);
}

static void
drag_begin_cb (ItemsmithIcon *icon, GdkDrag *drag)
{
  g_autoptr (ItemsmithWorkspace) workspace = dup_workspace (icon);
  Item *item = itemsmith_icon_get_item (icon);

  itemsmith_shop_set_drag_icon (drag, workspace, item, item_get_title (item));
}

static void
setup_icon (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect_object (source, "prepare", G_CALLBACK (drag_prepare_cb), icon,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-begin", G_CALLBACK (drag_begin_cb), icon,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (source));
}

/* In a game with icons, the list of items stays beside the shops, so that items can be dragged into
 * them. */
static gboolean
has_shops_and_icons (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_LIST_SHOPS | ITEM_CAN_SHOW_ICONS);
}

static gboolean
has_shops_alone (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_LIST_SHOPS) && !has_shops_and_icons (project);
}

/* clang-format off */
static const ItemsmithView views[] = {
  { ITEMSMITH_SHOPS_VIEW_NAME, N_ ("Shops"), "itemsmith-shop-symbolic", itemsmith_shops_view_new, has_shops_and_icons, .with_list = TRUE },
  { ITEMSMITH_SHOPS_VIEW_NAME, N_ ("Shops"), "itemsmith-shop-symbolic", itemsmith_shops_view_new, has_shops_alone },
  { NULL },
};
/* clang-format on */

const ItemsmithFeature itemsmith_shops_feature = { .views = views, .setup_icon = setup_icon };
