/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-review"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/review/itemsmith-changes-dialog.h"

static void
show_unsaved (ItemsmithChangesDialog *dialog)
{
  ItemStore *store =
    itemsmith_workspace_get_store (itemsmith_changes_dialog_get_workspace (dialog));
  ItemProject *saved = item_store_get_saved_project (store);
  ItemProject *project = item_store_get_project (store);
  g_autoptr (GPtrArray) changes = item_diff (saved, project);

  item_diff_add_files (saved, project, changes);
  itemsmith_changes_dialog_show (dialog, NULL, changes);
}

static void
revert (ItemsmithChangesDialog *dialog, ItemChange *change)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (changes, item_change_reverse (change));
  itemsmith_workspace_apply_changes (itemsmith_changes_dialog_get_workspace (dialog), changes,
                                     _ ("Revert a Change"));
}

static void
jump (ItemsmithChangesDialog *dialog, ItemChange *change)
{
  ItemsmithWorkspace *workspace = itemsmith_changes_dialog_get_workspace (dialog);
  g_autoptr (ItemChange) held = g_object_ref (change);

  if (change->after == NULL)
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
    .empty_title = _ ("Nothing Is Unsaved"),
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
