/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-changes-dialog"

#include "config.h"

#include "app/features/review/itemsmith-changes-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"

struct _ItemsmithChangesDialog
{
  AdwDialog parent_instance;

  GtkButton *cancel_button;
  GtkButton *accept_button;
  GtkLabel *description;
  ItemsmithChangeList *list;
  AdwStatusPage *empty;

  ItemsmithWorkspace *workspace;
  GObject *subject;
  ItemsmithChangesAccepted accepted;
  gboolean accepts_none;
};

G_DEFINE_FINAL_TYPE (ItemsmithChangesDialog, itemsmith_changes_dialog, ADW_TYPE_DIALOG)

static void
on_chosen_changed (ItemsmithChangesDialog *self)
{
  g_autoptr (GPtrArray) chosen = itemsmith_change_list_dup_chosen (self->list);

  gtk_widget_set_sensitive (GTK_WIDGET (self->accept_button),
                            self->accepts_none || chosen->len > 0);
}

static void
accept_chosen (ItemsmithChangesDialog *self)
{
  g_autoptr (ItemsmithChangesDialog) held = g_object_ref (self);
  g_autoptr (GPtrArray) chosen = itemsmith_change_list_dup_chosen (self->list);

  adw_dialog_close (ADW_DIALOG (self));
  self->accepted (self->workspace, chosen, self->subject);
}

static void
itemsmith_changes_dialog_dispose (GObject *object)
{
  ItemsmithChangesDialog *self = ITEMSMITH_CHANGES_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_CHANGES_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->subject);

  G_OBJECT_CLASS (itemsmith_changes_dialog_parent_class)->dispose (object);
}

static void
itemsmith_changes_dialog_class_init (ItemsmithChangesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_changes_dialog_dispose;

  g_type_ensure (ITEMSMITH_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/review/itemsmith-changes-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangesDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangesDialog, accept_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangesDialog, description);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangesDialog, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen_changed);
  gtk_widget_class_bind_template_callback (widget_class, accept_chosen);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_changes_dialog_init (ItemsmithChangesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ItemsmithChangesDialog *
itemsmith_changes_dialog_ask (ItemsmithWorkspace *workspace,
                              const ItemsmithChangesQuestion *question,
                              GObject *subject)
{
  ItemsmithChangesDialog *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (question != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_CHANGES_DIALOG, "title", question->title, NULL);
  self->workspace = g_object_ref (workspace);
  g_set_object (&self->subject, subject);
  self->accepted = question->accepted;
  self->accepts_none = question->accepts_none;
  gtk_button_set_label (self->accept_button, question->accept_label);
  adw_status_page_set_title (self->empty, question->empty_title);
  itemsmith_change_list_set_mode (self->list, question->mode);

  /* A revert takes effect at once, so there is nothing to cancel. */
  if (question->mode == ITEMSMITH_CHANGES_REVERT)
    gtk_button_set_label (self->cancel_button, _ ("_Close"));

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));

  return self;
}

void
itemsmith_changes_dialog_show (ItemsmithChangesDialog *self,
                               const char *description,
                               const GPtrArray *changes)
{
  g_return_if_fail (ITEMSMITH_IS_CHANGES_DIALOG (self));

  itemsmith_label_show (self->description, description);
  itemsmith_change_list_set_changes (self->list, itemsmith_workspace_get_project (self->workspace),
                                     changes);
  gtk_widget_set_visible (GTK_WIDGET (self->list), changes->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), changes->len == 0);
}

ItemsmithChangeList *
itemsmith_changes_dialog_get_list (ItemsmithChangesDialog *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_CHANGES_DIALOG (self), NULL);

  return self->list;
}

ItemsmithWorkspace *
itemsmith_changes_dialog_get_workspace (ItemsmithChangesDialog *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_CHANGES_DIALOG (self), NULL);

  return self->workspace;
}
