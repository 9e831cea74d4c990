/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-review"

#include "config.h"

#include <glib/gi18n.h>

#include "app/itemsmith-feature.h"
#include "app/itemsmith-paths.h"
#include "app/tools/itemsmith-changes-dialog.h"
#include "app/tools/itemsmith-chooser.h"
#include "games/games.h"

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
apply (ItemsmithWorkspace *workspace, const GPtrArray *changes, const char *label)
{
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (workspace), label);
  g_autoptr (GError) error = NULL;

  if (item_edit_apply_changes (edit, changes, &error))
    itemsmith_workspace_commit (workspace, edit);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Make the Change"), error);
}

static void
revert (ItemsmithChangesDialog *dialog, ItemChange *change)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (changes, item_change_reverse (change));
  apply (itemsmith_changes_dialog_get_workspace (dialog), changes, _ ("Revert a Change"));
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

static gpointer
compare_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  g_autoptr (ItemProject) other = games_open (chosen->path, job, error);

  if (other == NULL || !item_diff_check (chosen->project, other, error))
    return NULL;

  return item_diff_with_extras (chosen->project, other);
}

static void
take_over (ItemsmithWorkspace *workspace, const GPtrArray *chosen, GObject *subject)
{
  apply (workspace, chosen, _ ("Take Over Changes"));
}

static gboolean
can_apply_all (const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    if (!item_change_can_apply (changes->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
on_compared (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const ItemsmithChosen *chosen = data;
  const ItemsmithChangesQuestion question = {
    .title = _ ("Differences"),
    .accept_label = _ ("_Take Over"),
    .empty_title = _ ("No Differences"),
    .mode = ITEMSMITH_CHANGES_CHOOSE,
    .accepted = take_over,
  };
  g_autoptr (GPtrArray) changes = result;
  g_autofree char *name = itemsmith_path_to_display (chosen->path);
  g_autofree char *description = g_strdup_printf (
    changes == NULL || can_apply_all (changes)
      ? _ ("From this project to “%s”.")
      : _ (
          "From this project to “%s”. Unknown members and values of the wrong type can only be copied by hand."),
    name);

  if (changes != NULL)
    itemsmith_changes_dialog_show (itemsmith_changes_dialog_ask (workspace, &question, NULL),
                                   description, changes);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Compare"), error);
}

static void
compare (ItemsmithWorkspace *workspace)
{
  /* The other project is likely to be opened as this one was. */
  gboolean is_file = item_project_get_entry (itemsmith_workspace_get_project (workspace)) != NULL;
  const ItemsmithChooser chooser = {
    .kind = is_file ? ITEMSMITH_CHOOSER_OPEN : ITEMSMITH_CHOOSER_FOLDER,
    .title = _ ("Choose a Project to Compare With"),
    .job_label = _ ("Comparing…"),
    .func = compare_in_thread,
    .done = on_compared,
    .free_result = (GDestroyNotify) g_ptr_array_unref,
  };

  itemsmith_chooser_run (workspace, &chooser);
}

static const ItemsmithAction actions[] = {
  { "review", N_ ("_Review Changes…"), ITEMSMITH_MENU_PROJECT, review, NULL, "<Control>r",
    has_unsaved },
  { "compare", N_ ("Co_mpare With…"), ITEMSMITH_MENU_PROJECT, compare },
  { NULL },
};

const ItemsmithFeature itemsmith_review_feature = { .actions = actions };
