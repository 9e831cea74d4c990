/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-review"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/review/itemsmith-changes-dialog.h"
#include "model/store/item-review.h"

static void
show_unsaved (ItemsmithChangesDialog *dialog)
{
  ItemStore *store =
    itemsmith_workspace_get_store (itemsmith_changes_dialog_get_workspace (dialog));
  g_autoptr (GPtrArray) changes = item_review_list_changes (store);

  itemsmith_changes_dialog_show (dialog, NULL, changes);
}

static void
revert (ItemsmithChangesDialog *dialog, ItemChange *change)
{
  ItemsmithWorkspace *workspace = itemsmith_changes_dialog_get_workspace (dialog);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemEdit) edit = item_review_new_revert (store, change, &error);

  if (edit != NULL)
    itemsmith_workspace_commit (workspace, edit);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Make the Change"), error);
}

static void
jump (ItemsmithChangesDialog *dialog, ItemChange *change)
{
  ItemsmithWorkspace *workspace = itemsmith_changes_dialog_get_workspace (dialog);
  g_autoptr (ItemChange) held = g_object_ref (change);

  if (change->after == NULL || item_change_get_shop (change) != NULL)
    return;

  adw_dialog_close (ADW_DIALOG (dialog));
  itemsmith_workspace_show_item (workspace, change->after->id,
                                 change->field != NULL ? change->field->key : NULL);
}

static void
save (ItemsmithWorkspace *workspace, const GPtrArray *chosen, GObject *subject)
{
  itemsmith_workspace_save (workspace);
}

static void
review (ItemsmithWorkspace *workspace)
{
  const ItemsmithChangesQuestion question = {
    .title = _ ("Unsaved Changes"),
    .accept_label = _ ("_Save"),
    .empty_title = _ ("No Unsaved Changes"),
    .mode = ITEMSMITH_CHANGES_REVERT,
    .accepted = save,
  };
  ItemsmithChangesDialog *dialog = itemsmith_changes_dialog_ask (workspace, &question, NULL);
  ItemsmithChangeList *list = itemsmith_changes_dialog_get_list (dialog);

  g_signal_connect_object (list, "revert", G_CALLBACK (revert), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "jump", G_CALLBACK (jump), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (show_unsaved), dialog, G_CONNECT_SWAPPED);
  show_unsaved (dialog);
}

static gboolean
has_unsaved (ItemsmithWorkspace *workspace)
{
  return item_store_get_unsaved (itemsmith_workspace_get_store (workspace));
}

static const ItemsmithAction actions[] = {
  { "review", N_ ("_Review Changes…"), ITEMSMITH_MENU_PROJECT, review, NULL, "<Control>r",
    has_unsaved },
  { NULL },
};

const ItemsmithFeature itemsmith_review_feature = { .actions = actions };
