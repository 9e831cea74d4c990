/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-picker"

#include "config.h"

#include "app/fields/itemsmith-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"

struct _ItemsmithPicker
{
  GtkWidget parent_instance;

  GtkMenuButton *button;
  ItemsmithIcon *icon;
  GtkLabel *value_label;

  ItemsmithWorkspace *workspace;
  char *label;
  GPtrArray *choices;
  ItemsmithPickerFlags flags;
  char *value;
  /* The button has a fixed icon or label, and never shows the value. */
  gboolean is_command;
};

G_DEFINE_FINAL_TYPE (ItemsmithPicker, itemsmith_picker, GTK_TYPE_WIDGET)

typedef enum
{
  PROP_WORKSPACE = 1,
  PROP_LABEL,
} Property;

static GParamSpec *properties[PROP_LABEL + 1];
static guint picked_signal;

static void
update_button (ItemsmithPicker *self)
{
  const ItemChoice *choice = NULL;
  const char *text = self->value != NULL ? self->value : _ ("None");
  Item *item = NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->label, -1);
  if (self->is_command)
    {
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), self->label);
      return;
    }

  if (self->value != NULL && self->choices != NULL)
    choice = item_choices_find (self->choices, self->value);
  if (self->value != NULL && self->workspace != NULL && (self->flags & ITEMSMITH_PICKER_ITEMS))
    item = item_store_lookup (itemsmith_workspace_get_store (self->workspace), self->value);

  if (choice != NULL)
    text = choice->label;
  else if (item != NULL)
    text = item_get_title (item);

  gtk_label_set_label (self->value_label, text);
  itemsmith_icon_set_item (self->icon, item);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), item != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static GPtrArray *
dup_choices (ItemsmithPicker *self)
{
  const GPtrArray *records =
    item_project_get_records (itemsmith_workspace_get_project (self->workspace));
  GPtrArray *choices;

  if (self->choices != NULL)
    return g_ptr_array_ref (self->choices);

  choices = item_choices_new ();
  for (guint i = 0; (self->flags & ITEMSMITH_PICKER_ITEMS) && i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      item_choices_add (choices, record->id, record->title);
    }

  return choices;
}

static void
on_picked (ItemsmithPicker *self, const char *value)
{
  if (!self->is_command)
    itemsmith_picker_set_value (self, value);

  g_signal_emit (self, picked_signal, 0, value);
}

static void
prepare_popover (GtkMenuButton *button, gpointer user_data)
{
  ItemsmithPicker *self = user_data;
  g_autoptr (GPtrArray) choices = dup_choices (self);
  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (button));

  if (popover == NULL)
    {
      popover = itemsmith_choice_popover_new (self->workspace);
      g_signal_connect_object (popover, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
      gtk_menu_button_set_popover (button, popover);
    }

  itemsmith_choice_popover_offer (ITEMSMITH_CHOICE_POPOVER (popover), choices, self->flags,
                                  self->value);
}

static gboolean
itemsmith_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (ITEMSMITH_PICKER (widget)->button), direction);
}

static gboolean
itemsmith_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ITEMSMITH_PICKER (widget)->button));
}

static void
itemsmith_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  ItemsmithPicker *self = ITEMSMITH_PICKER (object);

  switch ((Property) id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, self->workspace);
      break;
    case PROP_LABEL:
      g_value_set_string (value, self->label);
      break;
    }
}

static void
itemsmith_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ItemsmithPicker *self = ITEMSMITH_PICKER (object);

  switch ((Property) id)
    {
    case PROP_WORKSPACE:
      g_set_object (&self->workspace, g_value_get_object (value));
      g_object_set (self->icon, "workspace", self->workspace, NULL);
      break;
    case PROP_LABEL:
      g_set_str (&self->label, g_value_get_string (value));
      break;
    }

  update_button (self);
}

static void
itemsmith_picker_dispose (GObject *object)
{
  ItemsmithPicker *self = ITEMSMITH_PICKER (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PICKER);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_picker_parent_class)->dispose (object);
}

static void
itemsmith_picker_finalize (GObject *object)
{
  ItemsmithPicker *self = ITEMSMITH_PICKER (object);

  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_free (self->label);
  g_free (self->value);

  G_OBJECT_CLASS (itemsmith_picker_parent_class)->finalize (object);
}

static void
itemsmith_picker_class_init (ItemsmithPickerClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = itemsmith_picker_get_property;
  object_class->set_property = itemsmith_picker_set_property;
  object_class->dispose = itemsmith_picker_dispose;
  object_class->finalize = itemsmith_picker_finalize;
  widget_class->focus = itemsmith_picker_focus;
  widget_class->grab_focus = itemsmith_picker_grab_focus;

  properties[PROP_WORKSPACE] =
    g_param_spec_object ("workspace", NULL, NULL, ITEMSMITH_TYPE_WORKSPACE, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_css_name (widget_class, "picker");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/fields/itemsmith-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPicker, button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPicker, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPicker, value_label);
}

static void
itemsmith_picker_init (ItemsmithPicker *self)
{
  self->label = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
}

GtkWidget *
itemsmith_picker_new (ItemsmithWorkspace *workspace, const char *label)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  return g_object_new (ITEMSMITH_TYPE_PICKER, "workspace", workspace, "label", label, NULL);
}

void
itemsmith_picker_set_choices (ItemsmithPicker *self, GPtrArray *choices, ItemsmithPickerFlags flags)
{
  g_autoptr (GPtrArray) before = NULL;

  g_return_if_fail (ITEMSMITH_IS_PICKER (self));

  before = self->choices;
  self->choices = choices != NULL ? g_ptr_array_ref (choices) : NULL;
  self->flags = flags;
  update_button (self);
}

ItemsmithPickerFlags
itemsmith_picker_flags_for_field (const ItemField *field, const GPtrArray *choices)
{
  ItemsmithPickerFlags flags = ITEMSMITH_PICKER_PLAIN;

  g_return_val_if_fail (field != NULL, flags);

  if (field->flags & ITEM_FIELD_NAMES_ITEM)
    flags |= ITEMSMITH_PICKER_ITEMS;
  if (field->flags & ITEM_FIELD_NULLABLE)
    flags |= ITEMSMITH_PICKER_NULLABLE;
  if ((field->flags & ITEM_FIELD_OPEN) || choices == NULL)
    flags |= ITEMSMITH_PICKER_OPEN;

  return flags;
}

void
itemsmith_picker_set_value (ItemsmithPicker *self, const char *value)
{
  g_return_if_fail (ITEMSMITH_IS_PICKER (self));

  g_set_str (&self->value, value);
  update_button (self);
}

const char *
itemsmith_picker_get_value (ItemsmithPicker *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_PICKER (self), NULL);

  return self->value;
}

void
itemsmith_picker_set_icon_name (ItemsmithPicker *self, const char *icon_name)
{
  g_return_if_fail (ITEMSMITH_IS_PICKER (self));

  self->is_command = TRUE;
  gtk_menu_button_set_always_show_arrow (self->button, FALSE);
  gtk_menu_button_set_has_frame (self->button, FALSE);
  gtk_menu_button_set_icon_name (self->button, icon_name);
  update_button (self);
}

void
itemsmith_picker_set_content (ItemsmithPicker *self, const char *icon_name, const char *text)
{
  g_return_if_fail (ITEMSMITH_IS_PICKER (self));

  itemsmith_picker_set_icon_name (self, icon_name);
  gtk_menu_button_set_child (self->button, g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                         icon_name, "label", text, NULL));
}
