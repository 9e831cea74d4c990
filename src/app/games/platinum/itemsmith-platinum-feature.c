/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-platinum-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>
#include "app/games/platinum/itemsmith-icon-studio.h"
#include "app/games/platinum/itemsmith-mart-row.h"
#include "app/games/platinum/itemsmith-marts-view.h"
#include "app/games/platinum/itemsmith-palette-editor.h"
#include "app/games/platinum/itemsmith-platinum-add-dialog.h"
#include "app/games/platinum/itemsmith-text-preview.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/platinum-project.h"

#define SHOPS_VIEW "shops"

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

  if (item == NULL || g_strcmp0 (itemsmith_workspace_get_view (workspace), SHOPS_VIEW) != 0)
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
  { SHOPS_VIEW, N_ ("Shops"), "itemsmith-shop-symbolic", itemsmith_marts_view_new,
    .with_list = TRUE },
  { 0 },
};

static gint64
get_number (ItemProject *project, const ItemRecord *record)
{
  const PlatinumFamily *items =
    platinum_constants_get (platinum_project_get_constants (project), PLATINUM_FAMILY_ITEM);
  const PlatinumConstant *constant = platinum_family_lookup (items, record->id);

  return constant != NULL ? constant->value : -1;
}

static const ItemsmithSample samples[] = {
  {
    .folder = "platinum",
    .title = N_ ("Pokémon Platinum"),
    .blurb = N_ ("Items, icons and shops, ready to build"),
    .icon_name = "itemsmith-item-symbolic",
  },
  { 0 },
};

static const char *const icon_keys[] = { PLATINUM_SPRITE_KEY, PLATINUM_PALETTE_KEY, NULL };

static const ItemsmithSection sections[] = {
  { itemsmith_text_preview_new, ITEMSMITH_SECTION_AFTER_GROUP, "Text" },
  { itemsmith_icon_studio_new, ITEMSMITH_SECTION_AFTER_GROUP, "Icon", .keys = icon_keys },
  { 0 },
};

static const ItemsmithAction actions[] = {
  { "edit-colors", N_ ("Edit _Colors…"), ITEMSMITH_MENU_ITEM, itemsmith_palette_editor_open },
  { "rewrap", N_ ("Re-_wrap Description"), ITEMSMITH_MENU_ITEM, itemsmith_text_preview_rewrap,
    .accelerator = "<Control>j" },
  { 0 },
};

const ItemsmithFeature itemsmith_platinum_feature = {
  .game = "platinum",
  .samples = samples,
  .views = views,
  .sections = sections,
  .actions = actions,
  .get_number = get_number,
  .setup_icon = setup_icon,
  .add_item = itemsmith_platinum_add_dialog_show,
};
