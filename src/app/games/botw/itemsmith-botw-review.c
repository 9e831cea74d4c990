/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-review"

#include "config.h"

#include "app/games/botw/itemsmith-botw-review.h"

#include <glib/gi18n.h>

#include "app/features/review/itemsmith-changes-dialog.h"
#include "games/botw/mods/botw-accept.h"

#define CHANGES_KEY "offered-changes"

/* The changes of @offered that are not @chosen, borrowed. */
static GPtrArray *
list_declined (const GPtrArray *offered, const GPtrArray *chosen)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  GPtrArray *declined = g_ptr_array_new ();

  for (guint i = 0; i < chosen->len; i++)
    g_hash_table_add (taken, g_ptr_array_index (chosen, i));

  for (guint i = 0; i < offered->len; i++)
    if (!g_hash_table_contains (taken, g_ptr_array_index (offered, i)))
      g_ptr_array_add (declined, g_ptr_array_index (offered, i));

  return declined;
}

static gboolean
commit_chosen (ItemStore *store, ItemEdit *edit, const GPtrArray *chosen, GError **error)
{
  const GPtrArray *changes = g_object_get_data (G_OBJECT (edit), CHANGES_KEY);
  g_autoptr (GPtrArray) declined = list_declined (changes, chosen);

  if (!botw_decline_changes (edit, declined, error))
    return FALSE;
  if (!botw_declare_added (edit, NULL, error))
    return FALSE;

  return item_store_commit (store, edit, error);
}

static void
on_accepted (ItemsmithWorkspace *workspace, const GPtrArray *chosen, GObject *subject)
{
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (GError) error = NULL;

  /* The edit's notes are not shown, since some may be about declined changes. Problems lists those
   * that still apply. */
  if (commit_chosen (store, ITEM_EDIT (subject), chosen, &error))
    itemsmith_workspace_toast_undo (
      workspace, ngettext ("Applied %u change", "Applied %u changes", chosen->len), chosen->len);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Apply the Changes"), error);
}

static void
ask_which_changes (ItemsmithWorkspace *workspace, ItemEdit *edit, GPtrArray *changes)
{
  const ItemsmithChangesQuestion question = {
    .title = item_edit_get_label (edit),
    .accept_label = _ ("_Apply"),
    .mode = ITEMSMITH_CHANGES_KEEP,
    .accepted = on_accepted,
  };

  g_object_set_data_full (G_OBJECT (edit), CHANGES_KEY, g_ptr_array_ref (changes),
                          (GDestroyNotify) g_ptr_array_unref);
  itemsmith_changes_dialog_show (
    itemsmith_changes_dialog_ask (workspace, &question, G_OBJECT (edit)),
    _ ("Uncheck a change to keep what you have."), changes);
}

void
itemsmith_botw_review (ItemsmithWorkspace *workspace, ItemEdit *edit, GPtrArray *warnings)
{
  g_autoptr (GError) error = NULL;
  ItemProject *result;
  g_autoptr (GPtrArray) changes = NULL;
  g_auto (GStrv) changed = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));
  g_return_if_fail (ITEM_IS_EDIT (edit));

  result = item_edit_get_project (edit, &error);
  changes = result != NULL ? item_diff (item_edit_get_base (edit), result) : NULL;
  changed = item_edit_list_changed (edit);

  if (changes == NULL)
    itemsmith_workspace_show_error (workspace, NULL, error);
  else if (changes->len > 0)
    ask_which_changes (workspace, edit, changes);
  else if (changed[0] == NULL)
    itemsmith_workspace_toast (workspace, "%s", _ ("There is nothing to change"));
  else if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, "%s",
                                    _ ("Tidied the file without changing any field"));

  itemsmith_workspace_show_notes (workspace, _ ("Warnings"), warnings);
}
