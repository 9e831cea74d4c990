/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes the selected items. If they may be in use, a dialog first lists where. If the game
 * refuses but knows another way, an alert offers that. */

#define G_LOG_DOMAIN "itemsmith-remove-dialog"

#include "config.h"

#include "app/features/editing/itemsmith-remove-dialog.h"

#include <glib/gi18n.h>

#include "app/features/uses/itemsmith-use-list.h"
#include "model/core/item-scan.h"

struct _ItemsmithRemoveDialog
{
  AdwDialog parent_instance;

  AdwPreferencesGroup *group;
  GtkWidget *remove_button;

  ItemsmithWorkspace *workspace;
  GPtrArray *items;
};

G_DEFINE_FINAL_TYPE (ItemsmithRemoveDialog, itemsmith_remove_dialog, ADW_TYPE_DIALOG)

static char *
format_undo_label (const GPtrArray *items)
{
  if (items->len == 1)
    return g_strdup_printf (_ ("Remove %s"), item_get_title (g_ptr_array_index (items, 0)));
  return g_strdup_printf (ngettext ("Remove %u Item", "Remove %u Items", items->len), items->len);
}

static char *
format_toast (const GPtrArray *items)
{
  if (items->len == 1)
    return g_strdup_printf (_ ("Removed %s"), item_get_title (g_ptr_array_index (items, 0)));
  return g_strdup_printf (ngettext ("Removed %u item", "Removed %u items", items->len), items->len);
}

static void
on_offer_accepted (ItemsmithWorkspace *workspace, const char *response, AdwAlertDialog *dialog)
{
  ItemDiagnostic *offer = g_object_get_data (G_OBJECT (dialog), "offer");
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (workspace),
                                             adw_alert_dialog_get_heading (dialog));
  g_autoptr (GError) error = NULL;

  item_edit_set_subject (edit, ITEM_EDIT_REMOVE, offer->id);
  if (item_edit_fix (edit, offer, &error))
    itemsmith_workspace_commit (workspace, edit);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Remove"), error);
}

/* When a game refuses a removal, its last note may have a fix that removes its item in another
 * way, such as by renumbering. */
static void
show_refusal (ItemsmithWorkspace *workspace, ItemEdit *edit, const GError *error)
{
  const GPtrArray *notes = item_edit_get_notes (edit);
  ItemDiagnostic *offer = notes->len > 0 ? notes->pdata[notes->len - 1] : NULL;
  AdwAlertDialog *dialog;

  if (offer == NULL || offer->fix == NULL)
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Remove"), error);
      return;
    }

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (item_edit_get_label (edit), offer->message));
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", offer->fix_label,
                                  NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (dialog, "cancel");
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "offer", g_object_ref (offer), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_offer_accepted), workspace,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}

static void
remove_items (ItemsmithWorkspace *workspace, const GPtrArray *items)
{
  g_autofree char *label = format_undo_label (items);
  g_autofree char *toast = format_toast (items);
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (workspace), label);
  g_autofree const char **ids = g_new0 (const char *, items->len + 1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < items->len; i++)
    ids[i] = item_get_id (items->pdata[i]);

  /* The review can then show and revert the files that go with the item. */
  if (items->len == 1)
    item_edit_set_subject (edit, ITEM_EDIT_REMOVE, ids[0]);

  if (!item_edit_remove_all (edit, ids, &error))
    show_refusal (workspace, edit, error);
  else if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, "%s", toast);
}

static void
confirm (ItemsmithRemoveDialog *self)
{
  /* Closing the dialog may dispose of it. */
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (GPtrArray) items = g_ptr_array_ref (self->items);

  adw_dialog_close (ADW_DIALOG (self));
  remove_items (workspace, items);
}

/* The user cannot confirm before the search for uses has filled the list. */
static void
update_button (ItemsmithRemoveDialog *self, ItemStore *store)
{
  gtk_widget_set_sensitive (self->remove_button, item_store_get_scan (store) != NULL);
}

static void
itemsmith_remove_dialog_dispose (GObject *object)
{
  ItemsmithRemoveDialog *self = ITEMSMITH_REMOVE_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_REMOVE_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->items, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_remove_dialog_parent_class)->dispose (object);
}

static void
itemsmith_remove_dialog_class_init (ItemsmithRemoveDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_remove_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/editing/itemsmith-remove-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRemoveDialog, group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRemoveDialog, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
}

static void
itemsmith_remove_dialog_init (ItemsmithRemoveDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
present_dialog (ItemsmithWorkspace *workspace, GPtrArray *items)
{
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autofree char *title = format_undo_label (items);
  ItemsmithRemoveDialog *self = g_object_new (ITEMSMITH_TYPE_REMOVE_DIALOG, "title", title, NULL);
  GtkWidget *list = itemsmith_use_list_new (workspace);

  self->workspace = g_object_ref (workspace);
  self->items = g_ptr_array_ref (items);
  itemsmith_use_list_set_items (ITEMSMITH_USE_LIST (list), (Item **) items->pdata, items->len);
  adw_preferences_group_add (self->group, list);
  g_signal_connect_object (store, "uses-changed", G_CALLBACK (update_button), self,
                           G_CONNECT_SWAPPED);
  update_button (self, store);

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}

/* An item counts as used for as long as any part of the project has not been searched. */
static gboolean
may_be_used (ItemStore *store, const GPtrArray *items)
{
  ItemProject *project = item_store_get_project (store);
  g_autoptr (ItemScan) scan = NULL;

  if (!item_project_can (project, ITEM_CAN_FIND_USES))
    return FALSE;
  if (item_store_get_scan (store) == NULL)
    return TRUE;

  /* The store's scan may lack the last edit. */
  scan = item_project_scan (project, item_store_get_scan (store), NULL, NULL);
  for (guint i = 0; i < items->len; i++)
    if (item_scan_get_uses (scan, item_get_id (items->pdata[i]))->len > 0)
      return TRUE;

  return scan->unsearched->len > 0;
}

void
itemsmith_remove_selected (ItemsmithWorkspace *workspace)
{
  g_autoptr (GPtrArray) items = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  items = itemsmith_workspace_dup_selected (workspace);
  if (items->len == 0)
    return;

  if (may_be_used (itemsmith_workspace_get_store (workspace), items))
    present_dialog (workspace, items);
  else
    remove_items (workspace, items);
}
