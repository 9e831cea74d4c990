/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-meter-row"

#include "config.h"

#include "app/games/solarus/itemsmith-meter-row.h"

#include <glib/gi18n.h>

struct _ItemsmithMeterRow
{
  AdwActionRow parent_instance;

  GtkProgressBar *bar;
  GtkWidget *button;

  SolarusTarget target;
};

G_DEFINE_FINAL_TYPE (ItemsmithMeterRow, itemsmith_meter_row, ADW_TYPE_ACTION_ROW)

static void
itemsmith_meter_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_METER_ROW);

  G_OBJECT_CLASS (itemsmith_meter_row_parent_class)->dispose (object);
}

static void
itemsmith_meter_row_class_init (ItemsmithMeterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_meter_row_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-meter-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMeterRow, bar);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMeterRow, button);
}

static void
itemsmith_meter_row_init (ItemsmithMeterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_meter_row_new (SolarusTarget target)
{
  ItemsmithMeterRow *self = g_object_new (ITEMSMITH_TYPE_METER_ROW, NULL);
  const char *title =
    target.item != NULL ? target.item->record->title : solarus_stat_get_label (target.stat);
  g_autofree char *action = g_strdup_printf (_ ("Set “%s” to Zero"), title);

  self->target = target;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  gtk_widget_set_tooltip_text (self->button, action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  action, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "(is)", target.stat,
                                    target.name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), "playground.empty");

  return GTK_WIDGET (self);
}

void
itemsmith_meter_row_update (ItemsmithMeterRow *self, const SolarusPlay *play)
{
  SolarusMeter meter;
  g_autofree char *text = NULL;

  g_return_if_fail (ITEMSMITH_IS_METER_ROW (self));

  meter = solarus_play_get_meter (play, self->target);
  if (meter.maximum == SOLARUS_NO_MAXIMUM)
    text = g_strdup_printf ("%d", meter.amount);
  else
    text = g_strdup_printf (C_ ("counter", "%d of %d"), meter.amount, meter.maximum);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), text);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), meter.maximum != SOLARUS_NO_MAXIMUM);
  gtk_progress_bar_set_fraction (self->bar,
                                 meter.maximum > 0 ? (double) meter.amount / meter.maximum : 0);
}
