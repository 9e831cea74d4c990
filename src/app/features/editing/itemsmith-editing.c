/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-editing"

#include "config.h"

#include <glib/gi18n.h>

#include "app/features/editing/itemsmith-add-dialog.h"
#include "app/shell/itemsmith-feature.h"

static void
show_stepped (ItemsmithWorkspace *workspace, Item *item)
{
  g_autoptr (GPtrArray) selected = itemsmith_workspace_dup_selected (workspace);

  if (item != NULL && !g_ptr_array_find (selected, item, NULL))
    itemsmith_workspace_select (workspace, &item, 1);
}

static void
undo (ItemsmithWorkspace *workspace)
{
  show_stepped (workspace, item_store_undo (itemsmith_workspace_get_store (workspace)));
}

static gboolean
can_undo (ItemsmithWorkspace *workspace)
{
  return item_store_get_undo_label (itemsmith_workspace_get_store (workspace)) != NULL;
}

static void
redo (ItemsmithWorkspace *workspace)
{
  show_stepped (workspace, item_store_redo (itemsmith_workspace_get_store (workspace)));
}

static gboolean
can_redo (ItemsmithWorkspace *workspace)
{
  return item_store_get_redo_label (itemsmith_workspace_get_store (workspace)) != NULL;
}

static gboolean
can_save (ItemsmithWorkspace *workspace)
{
  return item_store_get_unsaved (itemsmith_workspace_get_store (workspace)) &&
         !item_store_get_saving (itemsmith_workspace_get_store (workspace));
}

static void
move_selection (ItemsmithWorkspace *workspace, int distance)
{
  guint position = itemsmith_workspace_get_position (workspace);
  guint next = position != GTK_INVALID_LIST_POSITION ? position + distance : 0;
  g_autoptr (Item) item =
    g_list_model_get_item (G_LIST_MODEL (itemsmith_workspace_get_selection (workspace)), next);

  if (item != NULL)
    itemsmith_workspace_select (workspace, &item, 1);
}

static void
select_next (ItemsmithWorkspace *workspace)
{
  move_selection (workspace, 1);
}

static void
select_previous (ItemsmithWorkspace *workspace)
{
  move_selection (workspace, -1);
}

static gboolean
can_add (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_ADD);
}

static void
add (ItemsmithWorkspace *workspace)
{
  itemsmith_add_dialog_show (workspace, NULL);
}

static void
duplicate (ItemsmithWorkspace *workspace)
{
  itemsmith_add_dialog_show (workspace, itemsmith_workspace_get_item (workspace));
}

static void
copy_id (ItemsmithWorkspace *workspace)
{
  gdk_clipboard_set_text (
    gtk_widget_get_clipboard (GTK_WIDGET (itemsmith_workspace_get_window (workspace))),
    item_get_id (itemsmith_workspace_get_item (workspace)));
  itemsmith_workspace_toast (workspace, _ ("Copied “%s”"),
                             item_get_id (itemsmith_workspace_get_item (workspace)));
}

static void
open_source (ItemsmithWorkspace *workspace)
{
  itemsmith_workspace_open_file (workspace,
                                 item_get_record (itemsmith_workspace_get_item (workspace))->path);
}

static const ItemsmithAction actions[] = {
  { "save", N_ ("Save"), ITEMSMITH_MENU_NONE, itemsmith_workspace_save, NULL, "<Control>s",
    can_save },
  { "undo", N_ ("Undo"), ITEMSMITH_MENU_NONE, undo, NULL, "<Control>z", can_undo },
  { "redo", N_ ("Redo"), ITEMSMITH_MENU_NONE, redo, NULL, "<Control><Shift>z", can_redo },
  { "find", N_ ("Search"), ITEMSMITH_MENU_NONE, itemsmith_workspace_focus_search, NULL,
    "<Control>f" },
  { "next-item", N_ ("Next Item"), ITEMSMITH_MENU_NONE, select_next, NULL, "<Alt>Down" },
  { "previous-item", N_ ("Previous Item"), ITEMSMITH_MENU_NONE, select_previous, NULL, "<Alt>Up" },
  { "add-item", N_ ("Add Item"), ITEMSMITH_MENU_NONE, add, can_add, "<Control>n" },
  { "open-source", N_ ("_Open in Another App"), ITEMSMITH_MENU_ITEM, open_source },
  { "copy-id", N_ ("_Copy Id"), ITEMSMITH_MENU_ITEM, copy_id },
  { "duplicate-item", N_ ("_Duplicate…"), ITEMSMITH_MENU_ITEM, duplicate, can_add, "<Control>d" },
  { NULL },
};

const ItemsmithFeature itemsmith_editing_feature = { .actions = actions };
