/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-use-group"

#include "config.h"

#include "app/features/uses/itemsmith-use-group.h"

#include <glib/gi18n.h>

#define N_MORE 50

struct _ItemsmithUseGroup
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *count;
  GtkListBox *list;
  AdwButtonRow *more_row;

  ItemsmithWorkspace *workspace;
  GPtrArray *uses;
  ItemsmithUseStyle style;
  guint n_first;
  guint n_allowed;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (ItemsmithUseGroup, itemsmith_use_group, ADW_TYPE_BIN)

static GtkWidget *
get_row (ItemsmithUseGroup *self, guint index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) index));
}

/* Rows are kept and filled anew, so that the focus and an open editor outlast each edit. */
static void
update_rows (ItemsmithUseGroup *self)
{
  guint total = self->uses->len;
  guint n_shown = total <= self->n_allowed + 1 ? total : self->n_allowed;
  guint n_next = MIN (total - n_shown, N_MORE);
  g_autofree char *count = g_strdup_printf ("%u", total);
  g_autofree char *more =
    g_strdup_printf (ngettext ("Show %u More", "Show %u More", n_next), n_next);

  for (; self->n_rows > n_shown; self->n_rows--)
    gtk_list_box_remove (self->list, get_row (self, self->n_rows - 1));
  for (; self->n_rows < n_shown; self->n_rows++)
    gtk_list_box_insert (self->list, itemsmith_use_row_new (self->workspace), (int) self->n_rows);
  for (guint i = 0; i < n_shown; i++)
    itemsmith_use_row_set_use (ITEMSMITH_USE_ROW (get_row (self, i)),
                               g_ptr_array_index (self->uses, i), self->style);

  gtk_label_set_label (self->count, count);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->more_row), more);
  gtk_widget_set_visible (GTK_WIDGET (self), total > 0);

  /* A row that was merely hidden would still count as the last one, which has the round corners. */
  if (n_next > 0 && gtk_widget_get_parent (GTK_WIDGET (self->more_row)) == NULL)
    gtk_list_box_append (self->list, GTK_WIDGET (self->more_row));
  else if (n_next == 0 && gtk_widget_get_parent (GTK_WIDGET (self->more_row)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (self->more_row));
}

static void
show_more (ItemsmithUseGroup *self)
{
  guint first_new = self->n_rows;

  self->n_allowed = self->n_rows + N_MORE;
  gtk_widget_grab_focus (get_row (self, first_new - 1));
  update_rows (self);
}

static void
row_activated (ItemsmithUseGroup *self, GtkListBoxRow *row)
{
  if (ITEMSMITH_IS_USE_ROW (row))
    itemsmith_use_row_open (ITEMSMITH_USE_ROW (row));
}

void
itemsmith_use_group_set_uses (ItemsmithUseGroup *self, GPtrArray *uses, ItemsmithUseStyle style)
{
  g_return_if_fail (ITEMSMITH_IS_USE_GROUP (self));

  g_ptr_array_ref (uses);
  g_clear_pointer (&self->uses, g_ptr_array_unref);
  self->uses = uses;
  self->style = style;
  update_rows (self);
}

void
itemsmith_use_group_rewind (ItemsmithUseGroup *self)
{
  g_return_if_fail (ITEMSMITH_IS_USE_GROUP (self));

  self->n_allowed = self->n_first;
}

static void
itemsmith_use_group_dispose (GObject *object)
{
  ItemsmithUseGroup *self = ITEMSMITH_USE_GROUP (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_USE_GROUP);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->uses, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_use_group_parent_class)->dispose (object);
}

static void
itemsmith_use_group_class_init (ItemsmithUseGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_use_group_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/uses/itemsmith-use-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseGroup, heading);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseGroup, count);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseGroup, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseGroup, more_row);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
itemsmith_use_group_init (ItemsmithUseGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_use_group_new (ItemsmithWorkspace *workspace, const char *heading, guint n_first)
{
  ItemsmithUseGroup *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_USE_GROUP, "visible", FALSE, NULL);
  self->workspace = g_object_ref (workspace);
  self->n_first = n_first;
  self->n_allowed = n_first;
  gtk_label_set_label (self->heading, heading);

  return GTK_WIDGET (self);
}
