/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-cell"

#include "config.h"

#include "app/games/botw/itemsmith-botw-cell.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/games/botw/itemsmith-botw-places.h"

struct _ItemsmithBotwCell
{
  GtkWidget parent_instance;

  GtkLabel *count;
  GtkWidget *check;

  BotwCell position;
  char *name;
  char *summary;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwCell, itemsmith_botw_cell, GTK_TYPE_WIDGET)

static guint activate_signal;

static void
on_activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, activate_signal, 0);
}

static void
itemsmith_botw_cell_dispose (GObject *object)
{
  ItemsmithBotwCell *self = ITEMSMITH_BOTW_CELL (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_CELL);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->summary, g_free);

  G_OBJECT_CLASS (itemsmith_botw_cell_parent_class)->dispose (object);
}

/* Setting the tooltip text of 80 cells would ask the display for the pointer 80 times. */
static gboolean
itemsmith_botw_cell_query_tooltip (
  GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, ITEMSMITH_BOTW_CELL (widget)->summary);

  return TRUE;
}

static void
itemsmith_botw_cell_class_init (ItemsmithBotwCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_cell_dispose;
  widget_class->query_tooltip = itemsmith_botw_cell_query_tooltip;

  activate_signal =
    g_signal_new ("activate", ITEMSMITH_TYPE_BOTW_CELL, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                  NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_activate_signal (widget_class, activate_signal);
  gtk_widget_class_install_action (widget_class, "cell.activate", NULL, on_activate);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-cell.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwCell, count);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwCell, check);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "botw-cell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
itemsmith_botw_cell_init (ItemsmithBotwCell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

GtkWidget *
itemsmith_botw_cell_new (BotwCell position)
{
  ItemsmithBotwCell *self = g_object_new (ITEMSMITH_TYPE_BOTW_CELL, NULL);

  self->position = position;
  self->name = itemsmith_botw_places_name_cell (position);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_COL_INDEX,
                                  position.column + 1, GTK_ACCESSIBLE_RELATION_ROW_INDEX,
                                  position.row + 1, -1);
  itemsmith_botw_cell_show_sales (self, 0, 0, FALSE);

  return GTK_WIDGET (self);
}

BotwCell
itemsmith_botw_cell_get_position (ItemsmithBotwCell *self)
{
  return self->position;
}

static void
set_appearance (
  ItemsmithBotwCell *self, const char *summary, const char *style, guint count, gboolean selected)
{
  const char *classes[] = { style, NULL };
  g_autofree char *number = g_strdup_printf ("%u", count);

  gtk_widget_set_css_classes (GTK_WIDGET (self), classes);
  gtk_label_set_text (self->count, number);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 0);
  gtk_widget_set_visible (self->check, selected && count == 0);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);

  if (g_set_str (&self->summary, summary))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, summary,
                                    -1);
}

void
itemsmith_botw_cell_show_sales (ItemsmithBotwCell *self, guint count, guint most, gboolean chosen)
{
  static const char *const heats[] = { NULL, "heat-1", "heat-2", "heat-3" };
  const guint hottest = G_N_ELEMENTS (heats) - 1;
  /* The square root keeps one crowded town from making all other cells look empty. */
  guint heat = count > 0 ? (guint) ceil (sqrt ((double) count / most) * hottest) : 0;
  g_autofree char *summary = NULL;

  g_return_if_fail (ITEMSMITH_IS_BOTW_CELL (self));

  if (count > 0)
    summary = g_strdup_printf (ngettext ("%s: %u item sold", "%s: %u items sold", count),
                               self->name, count);
  else
    summary = g_strdup_printf (_ ("%s: nothing sold"), self->name);

  set_appearance (self, summary, chosen ? "chosen" : heats[heat], count, chosen);
}

void
itemsmith_botw_cell_show_paint (ItemsmithBotwCell *self, guint count, guint total)
{
  g_autofree char *summary = NULL;

  g_return_if_fail (ITEMSMITH_IS_BOTW_CELL (self));

  if (count == 0)
    {
      summary = g_strdup_printf (_ ("%s: not painted"), self->name);
      set_appearance (self, summary, NULL, 0, FALSE);
    }
  else if (count == total)
    {
      summary = g_strdup_printf (_ ("%s: painted"), self->name);
      set_appearance (self, summary, "painted", 0, TRUE);
    }
  else
    {
      summary = g_strdup_printf (
        ngettext ("%s: painted for %u of %u entry", "%s: painted for %u of %u entries", total),
        self->name, count, total);
      set_appearance (self, summary, "mixed", count, FALSE);
    }
}

const char *
itemsmith_botw_cell_get_summary (ItemsmithBotwCell *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_CELL (self), NULL);

  return self->summary;
}
