/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-icon-import"

#include "config.h"

#include "app/features/icons/itemsmith-icon-import.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/icons/itemsmith-icon-export.h"
#include "app/features/icons/itemsmith-image-sink.h"
#include "app/features/icons/itemsmith-import-dialog.h"

static void
open_dialog (const ItemsmithImageSink *sink, const ItemIconImport *import)
{
  itemsmith_import_dialog_open (sink->workspace, ITEM_ITEM (sink->object), import);
}

static ItemsmithImageSink
get_sink (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  return (ItemsmithImageSink){ workspace, open_dialog, G_OBJECT (item), variant };
}

void
itemsmith_icon_import_choose (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  ItemsmithImageSink sink = get_sink (workspace, item, variant);

  itemsmith_image_sink_choose (&sink);
}

void
itemsmith_icon_import_paste (ItemsmithWorkspace *workspace, Item *item, guint variant)
{
  ItemsmithImageSink sink = get_sink (workspace, item, variant);

  itemsmith_image_sink_paste (&sink);
}

static gboolean
on_drop (ItemsmithIcon *icon, const GValue *value, double x, double y, GtkDropTarget *target)
{
  g_autoptr (ItemsmithWorkspace) workspace = NULL;
  Item *item = itemsmith_icon_get_item (icon);
  ItemsmithImageSink sink;

  if (item == NULL ||
      itemsmith_icon_export_is_source (gtk_drop_target_get_current_drop (target), icon))
    return FALSE;

  g_object_get (icon, "workspace", &workspace, NULL);
  sink = get_sink (workspace, item, itemsmith_icon_get_variant (icon));
  itemsmith_image_sink_take (&sink, value);

  return TRUE;
}

static gboolean
can_import (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_IMPORT_ICONS);
}

void
itemsmith_icon_import_accept_drops (GtkWidget *target, ItemsmithIcon *icon)
{
  GtkDropTarget *drop_target;

  g_return_if_fail (GTK_IS_WIDGET (target));

  drop_target = itemsmith_image_drop_target_new ();
  g_signal_connect_object (drop_target, "drop", G_CALLBACK (on_drop), icon, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (drop_target));
}

void
itemsmith_icon_import_setup (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon)
{
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  if (!can_import (itemsmith_workspace_get_project (workspace)))
    return;

  itemsmith_icon_import_accept_drops (target, icon);
  itemsmith_icon_export_setup (icon);
}

static void
choose_for_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_import_choose (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
paste_on_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_import_paste (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
copy_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_export_copy (workspace, itemsmith_workspace_get_item (workspace), 1);
}

static void
export_current (ItemsmithWorkspace *workspace)
{
  itemsmith_icon_export_png (workspace, itemsmith_workspace_get_item (workspace), 1);
}

const ItemsmithFeature itemsmith_icon_feature = {
  .actions =
    (const ItemsmithAction[]){
      { "import-icon", N_ ("_Import Icon…"), ITEMSMITH_MENU_ITEM, choose_for_current, can_import,
        "<Control>i" },
      { "export-icon", N_ ("_Export Icon…"), ITEMSMITH_MENU_ITEM, export_current, can_import },
      { "copy-icon", N_ ("Cop_y Icon"), ITEMSMITH_MENU_ITEM, copy_current, can_import },
      { "paste-icon", N_ ("_Paste Icon"), ITEMSMITH_MENU_ITEM, paste_on_current, can_import,
        "<Control>v" },
      { NULL },
    },
  .setup_icon = itemsmith_icon_import_setup,
};
