/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-notes-bar"

#include "config.h"

#include "app/shell/itemsmith-notes-bar.h"

#include <glib/gi18n.h>

#include "app/features/problems/itemsmith-problem-row.h"

struct _ItemsmithNotesBar
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GListStore *notes;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithNotesBar, itemsmith_notes_bar, ADW_TYPE_BIN)

static void
dismiss (ItemsmithNotesBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_list_store_remove_all (self->notes);
}

/* The notes on a step that has been undone no longer hold. */
static void
on_can_redo_changed (ItemsmithNotesBar *self, GParamSpec *pspec, ItemStore *store)
{
  if (self->workspace != NULL && item_store_get_redo_label (store) != NULL)
    dismiss (self);
}

static void
show_item (ItemsmithNotesBar *self, guint position)
{
  g_autoptr (ItemDiagnostic) note = g_list_model_get_item (G_LIST_MODEL (self->notes), position);

  if (note->id != NULL &&
      item_store_lookup (itemsmith_workspace_get_store (self->workspace), note->id) != NULL)
    itemsmith_workspace_show_item (self->workspace, note->id, note->key);
}

static void
show_count (ItemsmithNotesBar *self)
{
  guint n_notes = g_list_model_get_n_items (G_LIST_MODEL (self->notes));
  g_autofree char *count = g_strdup_printf (ngettext ("%u note", "%u notes", n_notes), n_notes);

  gtk_label_set_label (self->count, count);
}

static void
on_fixed (ItemsmithNotesBar *self, ItemDiagnostic *note)
{
  guint position;

  if (!g_list_store_find (self->notes, note, &position))
    return;

  g_list_store_remove (self->notes, position);
  show_count (self);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->notes)) == 0)
    dismiss (self);
}

static void
setup_row (ItemsmithNotesBar *self, GtkListItem *cell)
{
  GtkWidget *row = itemsmith_problem_row_new (self->workspace, ITEMSMITH_PROBLEM_FULL);

  g_signal_connect_object (row, "fixed", G_CALLBACK (on_fixed), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (cell, row);
}

static void
bind_row (ItemsmithNotesBar *self, GtkListItem *cell)
{
  ItemDiagnostic *note = gtk_list_item_get_item (cell);

  itemsmith_problem_row_set_diagnostic (ITEMSMITH_PROBLEM_ROW (gtk_list_item_get_child (cell)),
                                        note);
  gtk_list_item_set_accessible_label (cell, note->message);
}

static void
itemsmith_notes_bar_dispose (GObject *object)
{
  ItemsmithNotesBar *self = ITEMSMITH_NOTES_BAR (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_NOTES_BAR);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_notes_bar_parent_class)->dispose (object);
}

static void
itemsmith_notes_bar_class_init (ItemsmithNotesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_notes_bar_dispose;

  g_type_ensure (ITEM_TYPE_DIAGNOSTIC);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-notes-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithNotesBar, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithNotesBar, count);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithNotesBar, notes);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, show_item);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
itemsmith_notes_bar_init (ItemsmithNotesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_notes_bar_new (ItemsmithWorkspace *workspace)
{
  ItemsmithNotesBar *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_NOTES_BAR, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "notify::can-redo",
                           G_CALLBACK (on_can_redo_changed), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
itemsmith_notes_bar_set_notes (ItemsmithNotesBar *self, const char *title, GPtrArray *notes)
{
  g_return_if_fail (ITEMSMITH_IS_NOTES_BAR (self));
  g_return_if_fail (notes != NULL);

  gtk_label_set_label (self->title, title);
  g_list_store_splice (self->notes, 0, g_list_model_get_n_items (G_LIST_MODEL (self->notes)),
                       notes->pdata, notes->len);
  show_count (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
