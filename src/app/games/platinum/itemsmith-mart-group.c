/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-mart-group"

#include "config.h"

#include "app/games/platinum/itemsmith-mart-group.h"

#include <glib/gi18n.h>
#include "app/fields/itemsmith-picker.h"

struct _ItemsmithMartGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;

  ItemsmithWorkspace *workspace;
  guint tier;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (ItemsmithMartGroup, itemsmith_mart_group, ADW_TYPE_PREFERENCES_GROUP)

ItemsmithMartRow *
itemsmith_mart_group_get_row (ItemsmithMartGroup *self, int position)
{
  return position >= 0 ? ITEMSMITH_MART_ROW (gtk_list_box_get_row_at_index (self->list, position))
                       : NULL;
}

static guint
get_index (ItemsmithMartGroup *self, int position)
{
  return itemsmith_mart_row_get_entry (itemsmith_mart_group_get_row (self, position))->index;
}

ItemsmithMartRow *
itemsmith_mart_group_find_row (ItemsmithMartGroup *self, guint index)
{
  for (int i = 0; i < self->n_rows; i++)
    if (get_index (self, i) == index)
      return itemsmith_mart_group_get_row (self, i);

  return NULL;
}

void
itemsmith_mart_group_set_entries (ItemsmithMartGroup *self, const GArray *entries)
{
  g_return_if_fail (ITEMSMITH_IS_MART_GROUP (self));

  for (; self->n_rows > (int) entries->len; self->n_rows--)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (itemsmith_mart_group_get_row (self, self->n_rows - 1)));
  for (; self->n_rows < (int) entries->len; self->n_rows++)
    gtk_list_box_append (self->list, itemsmith_mart_row_new (self->workspace));
  for (int i = 0; i < self->n_rows; i++)
    itemsmith_mart_row_set_entry (itemsmith_mart_group_get_row (self, i),
                                  &g_array_index (entries, ItemsmithMartEntry, i));
}

/* The index in the shop's array of the gap above the row at @position. */
static guint
get_gap_index (ItemsmithMartGroup *self, int position)
{
  if (self->n_rows == 0)
    return ITEMSMITH_MART_ANYWHERE;
  return position < self->n_rows ? get_index (self, position) : get_index (self, position - 1) + 1;
}

static void
add (ItemsmithMartGroup *self, const char *id, int position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "shop.add", "(suu)", id,
                              get_gap_index (self, position), self->tier);
}

static void
item_picked (ItemsmithMartGroup *self, const char *id)
{
  add (self, id, self->n_rows);
}

static void
row_activated (ItemsmithMartGroup *self, ItemsmithMartRow *row)
{
  itemsmith_workspace_show_item (self->workspace, itemsmith_mart_row_get_entry (row)->id, "price");
}

/* The position of the row above which something at @y would land. */
static int
find_gap (ItemsmithMartGroup *self, double y)
{
  graphene_rect_t bounds;
  int position = 0;

  while (position < self->n_rows &&
         gtk_widget_compute_bounds (GTK_WIDGET (itemsmith_mart_group_get_row (self, position)),
                                    GTK_WIDGET (self->list), &bounds) &&
         y > bounds.origin.y + bounds.size.height / 2)
    position++;
  return position;
}

/* A @gap of -1 marks none. */
static void
mark_gap (ItemsmithMartGroup *self, int gap)
{
  for (int i = 0; i < self->n_rows; i++)
    {
      GtkWidget *row = GTK_WIDGET (itemsmith_mart_group_get_row (self, i));

      (i == gap ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (row, "drop-above");
      (i + 1 == gap && gap == self->n_rows ? gtk_widget_add_css_class
                                           : gtk_widget_remove_css_class) (row, "drop-below");
    }
}

static GdkDragAction
drag_moved (ItemsmithMartGroup *self, double x, double y, GtkDropTarget *target)
{
  mark_gap (self, find_gap (self, y));
  return gdk_drop_get_actions (gtk_drop_target_get_current_drop (target)) & GDK_ACTION_MOVE
           ? GDK_ACTION_MOVE
           : GDK_ACTION_COPY;
}

static void
drag_left (ItemsmithMartGroup *self)
{
  mark_gap (self, -1);
}

static gboolean
dropped (ItemsmithMartGroup *self, const GValue *value, double x, double y)
{
  gpointer dragged = g_value_get_object (value);
  int gap = find_gap (self, y);

  drag_left (self);
  if (ITEM_IS_ITEM (dragged))
    add (self, item_get_id (dragged), gap);
  /* The index of a row from another window means nothing here. */
  else if (gtk_widget_get_root (dragged) == gtk_widget_get_root (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "shop.move", "(uuu)",
                                itemsmith_mart_row_get_entry (dragged)->index,
                                get_gap_index (self, gap), self->tier);
  else
    add (self, itemsmith_mart_row_get_entry (dragged)->id, gap);

  return TRUE;
}

static void
itemsmith_mart_group_dispose (GObject *object)
{
  ItemsmithMartGroup *self = ITEMSMITH_MART_GROUP (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_MART_GROUP);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_mart_group_parent_class)->dispose (object);
}

static void
itemsmith_mart_group_class_init (ItemsmithMartGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_mart_group_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-mart-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartGroup, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
itemsmith_mart_group_init (ItemsmithMartGroup *self)
{
  GType types[] = { ITEMSMITH_TYPE_MART_ROW, ITEM_TYPE_ITEM };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_MOVE | GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "motion", G_CALLBACK (drag_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (drag_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
itemsmith_mart_group_new (ItemsmithWorkspace *workspace, guint tier)
{
  ItemsmithMartGroup *self = g_object_new (ITEMSMITH_TYPE_MART_GROUP, NULL);
  GtkWidget *picker = itemsmith_picker_new (workspace, _ ("Add to Shop"));

  self->workspace = g_object_ref (workspace);
  self->tier = tier;

  itemsmith_picker_set_choices (ITEMSMITH_PICKER (picker), NULL, ITEMSMITH_PICKER_ITEMS);
  itemsmith_picker_set_icon_name (ITEMSMITH_PICKER (picker), "list-add-symbolic");
  g_signal_connect_object (picker, "picked", G_CALLBACK (item_picked), self, G_CONNECT_SWAPPED);
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), picker);

  return GTK_WIDGET (self);
}
