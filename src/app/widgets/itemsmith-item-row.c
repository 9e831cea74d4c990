/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-item-row"

#include "config.h"

#include "app/widgets/itemsmith-item-row.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"

struct _ItemsmithItemRow
{
  GtkBox parent_instance;

  ItemsmithIcon *icon;
  GtkInscription *title;
  GtkInscription *subtitle;

  /* Few rows have a mark, so these are made when first needed. */
  GtkWidget *severity;
  GtkWidget *unsaved;
  GtkWidget *tick;

  gboolean has_icons;
};

G_DEFINE_FINAL_TYPE (ItemsmithItemRow, itemsmith_item_row, GTK_TYPE_BOX)

/* Shows or hides the small icon in @mark, and creates it when it is first shown. */
static void
show_mark (ItemsmithItemRow *self,
           GtkWidget **mark,
           gboolean shown,
           const char *icon_name,
           const char *tooltip)
{
  if (*mark == NULL && shown)
    {
      *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "tooltip-text", tooltip, NULL);
      gtk_box_append (GTK_BOX (self), *mark);
    }

  if (*mark != NULL)
    gtk_widget_set_visible (*mark, shown);
}

static void
show_texts (ItemsmithItemRow *self, const char *title, const char *subtitle)
{
  gtk_inscription_set_text (self->title, title);
  gtk_inscription_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle),
                          subtitle != NULL && g_strcmp0 (title, subtitle) != 0);
}

static void
itemsmith_item_row_class_init (ItemsmithItemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/widgets/itemsmith-item-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemRow, subtitle);
}

static void
itemsmith_item_row_init (ItemsmithItemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_item_row_new (ItemsmithWorkspace *workspace)
{
  ItemsmithItemRow *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_ITEM_ROW, NULL);
  g_object_set (self->icon, "workspace", workspace, NULL);
  itemsmith_icon_set_show_placeholder (self->icon, FALSE);
  self->has_icons =
    item_project_can (itemsmith_workspace_get_project (workspace), ITEM_CAN_SHOW_ICONS);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), self->has_icons);

  return GTK_WIDGET (self);
}

ItemsmithIcon *
itemsmith_item_row_get_icon (ItemsmithItemRow *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_ITEM_ROW (self), NULL);

  return self->icon;
}

void
itemsmith_item_row_set_item (ItemsmithItemRow *self, Item *item)
{
  ItemSeverity severity;

  g_return_if_fail (ITEMSMITH_IS_ITEM_ROW (self));
  g_return_if_fail (ITEM_IS_ITEM (item));

  severity = item_get_severity (item);
  itemsmith_icon_set_item (self->icon, item);
  show_texts (self, item_get_title (item), item_get_subtitle (item));
  show_mark (self, &self->unsaved, item_get_unsaved (item), "itemsmith-unsaved-symbolic",
             _ ("Unsaved"));
  show_mark (self, &self->severity, severity >= ITEM_SEVERITY_WARNING, NULL, NULL);
  if (severity >= ITEM_SEVERITY_WARNING)
    itemsmith_severity_show (GTK_IMAGE (self->severity), severity);
}

void
itemsmith_item_row_set_choice (
  ItemsmithItemRow *self, Item *item, const char *label, const char *value, gboolean ticked)
{
  g_return_if_fail (ITEMSMITH_IS_ITEM_ROW (self));

  itemsmith_icon_set_item (self->icon, item);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), self->has_icons && item != NULL);
  show_texts (self, label, value);
  show_mark (self, &self->tick, ticked, "object-select-symbolic", _ ("Current Choice"));
}
