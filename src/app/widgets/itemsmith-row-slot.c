/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-row-slot"

#include "config.h"

#include "app/widgets/itemsmith-row-slot.h"

struct _ItemsmithRowSlot
{
  GtkWidget parent_instance;

  int height;
};

G_DEFINE_FINAL_TYPE (ItemsmithRowSlot, itemsmith_row_slot, GTK_TYPE_WIDGET)

static guint create_signal;

static void
itemsmith_row_slot_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  GtkWidget *content = gtk_widget_get_first_child (widget);

  if (content != NULL)
    gtk_widget_measure (content, orientation, for_size, minimum, natural, NULL, NULL);
  else if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = ITEMSMITH_ROW_SLOT (widget)->height;
}

static void
itemsmith_row_slot_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkRequisition least;

  if (gtk_widget_get_first_child (widget) == NULL)
    g_signal_emit (widget, create_signal, 0);

  gtk_widget_get_preferred_size (gtk_widget_get_first_child (widget), &least, NULL);
  gtk_widget_allocate (gtk_widget_get_first_child (widget), MAX (width, least.width),
                       MAX (height, least.height), -1, NULL);
}

static void
itemsmith_row_slot_dispose (GObject *object)
{
  GtkWidget *content = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&content, gtk_widget_unparent);

  G_OBJECT_CLASS (itemsmith_row_slot_parent_class)->dispose (object);
}

static void
itemsmith_row_slot_class_init (ItemsmithRowSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = itemsmith_row_slot_dispose;
  GTK_WIDGET_CLASS (klass)->measure = itemsmith_row_slot_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = itemsmith_row_slot_size_allocate;

  create_signal = g_signal_new ("create", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
itemsmith_row_slot_init (ItemsmithRowSlot *self)
{
}

GtkWidget *
itemsmith_row_slot_new (int height)
{
  ItemsmithRowSlot *self = g_object_new (ITEMSMITH_TYPE_ROW_SLOT, NULL);

  self->height = height;

  return GTK_WIDGET (self);
}
