/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-ware-row"

#include "config.h"

#include "app/games/botw/itemsmith-botw-ware-row.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"

struct _ItemsmithBotwWareRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *item;
  GtkSpinButton *stock;
  GtkSpinButton *adjustment;
  GtkWidget *remove_button;

  guint number;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwWareRow, itemsmith_botw_ware_row, GTK_TYPE_LIST_BOX_ROW)

static guint changed_signal;
static guint removed_signal;

static void
on_value_changed (ItemsmithBotwWareRow *self)
{
  if (!self->updating)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_remove (ItemsmithBotwWareRow *self)
{
  g_signal_emit (self, removed_signal, 0);
}

static void
itemsmith_botw_ware_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_BOTW_WARE_ROW);

  G_OBJECT_CLASS (itemsmith_botw_ware_row_parent_class)->dispose (object);
}

static void
itemsmith_botw_ware_row_class_init (ItemsmithBotwWareRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_ware_row_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-ware-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWareRow, item);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWareRow, stock);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWareRow, adjustment);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwWareRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
itemsmith_botw_ware_row_init (ItemsmithBotwWareRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  itemsmith_ignore_scrolling (GTK_WIDGET (self->stock));
  itemsmith_ignore_scrolling (GTK_WIDGET (self->adjustment));
}

/* Takes @name. */
static void
set_name (gpointer widget, char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_free (name);
}

void
itemsmith_botw_ware_row_set_ware (ItemsmithBotwWareRow *self, const BotwWare *ware)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_WARE_ROW (self));

  self->number = ware->number;
  gtk_label_set_text (self->item, ware->item);
  set_name (self, g_strdup (ware->item));
  set_name (self->stock, g_strdup_printf (_ ("Stock of %s"), ware->item));
  set_name (self->adjustment, g_strdup_printf (_ ("Price adjustment of %s"), ware->item));
  set_name (self->remove_button, g_strdup_printf (_ ("Take %s off sale"), ware->item));

  self->updating = TRUE;
  gtk_spin_button_set_value (self->stock, ware->stock);
  gtk_spin_button_set_value (self->adjustment, ware->adjustment);
  self->updating = FALSE;
}

BotwWare
itemsmith_botw_ware_row_get_ware (ItemsmithBotwWareRow *self)
{
  return (BotwWare){ self->number, gtk_label_get_text (self->item),
                     gtk_spin_button_get_value_as_int (self->stock),
                     gtk_spin_button_get_value_as_int (self->adjustment) };
}
