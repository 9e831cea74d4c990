/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-item-head"

#include "config.h"

#include "app/shell/itemsmith-item-head.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-row.h"
#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"

#define ICON_SIZE 96
#define NARROW_ICON_SIZE 64
#define MAX_CHIPS 8
#define MAX_CHIP_CHARS 40

struct _ItemsmithItemHead
{
  GtkGrid parent_instance;

  GtkWidget *icon_frame;
  ItemsmithIcon *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *number;
  GtkLabel *place;
  GtkMenuButton *menu_button;
  AdwWrapBox *facts;

  ItemsmithWorkspace *workspace;
  /* Made when first needed, and used again for other fields. */
  GtkButton *chips[MAX_CHIPS];
  const ItemField *chip_fields[MAX_CHIPS];
};

G_DEFINE_FINAL_TYPE (ItemsmithItemHead, itemsmith_item_head, GTK_TYPE_GRID)

/* Whether the value gets a chip. A price of 0 does, but a switch that is off or an effect of 0 does
 * not. */
static gboolean
is_in_summary (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  if (!(field->flags & ITEM_FIELD_SUMMARY) || record->broken ||
      !item_project_field_applies (project, record, field))
    return FALSE;

  if (field->type == ITEM_FIELD_INTEGER && field->fallback == NULL &&
      !(field->flags & ITEM_FIELD_FOLDED))
    return item_record_get (record, field) != NULL;

  return itemsmith_field_is_set (project, record, field);
}

static char *
dup_chip_markup (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  GVariant *value = item_record_get (record, field);
  g_autofree char *words = item_project_describe (project, field, value);
  g_autofree char *sentence = NULL;

  if (field->type == ITEM_FIELD_BOOLEAN && g_variant_get_boolean (value))
    return g_markup_escape_text (item_field_get_label (field), -1);

  /* An effect that has words of its own needs no label: "Restores 20 HP". */
  if (field->describe != NULL && (field->flags & ITEM_FIELD_FOLDED))
    sentence = field->describe (value);
  if (sentence != NULL)
    return g_markup_escape_text (sentence, -1);

  return g_markup_printf_escaped ("<span alpha='65%%' weight='normal'>%s</span> %s",
                                  item_field_get_label (field), words);
}

static void
on_chip_clicked (ItemsmithItemHead *self, GtkButton *chip)
{
  const char *id = item_get_id (itemsmith_workspace_get_item (self->workspace));

  for (guint i = 0; i < MAX_CHIPS; i++)
    if (self->chips[i] == chip)
      itemsmith_workspace_show_item (self->workspace, id, self->chip_fields[i]->key);
}

/* Tab passes over the chips, since it reaches their fields anyway. */
static void
create_chip (ItemsmithItemHead *self, guint position)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", MAX_CHIP_CHARS, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", label, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (chip, "fact");
  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (on_chip_clicked), self);
  adw_wrap_box_insert_child_after (self->facts, chip,
                                   position > 0 ? GTK_WIDGET (self->chips[position - 1]) : NULL);
  self->chips[position] = GTK_BUTTON (chip);
}

static void
update_chips (ItemsmithItemHead *self, ItemProject *project, const ItemRecord *record)
{
  const GPtrArray *fields = item_project_get_fields (project);
  guint n_chips = 0;

  for (guint i = 0; i < fields->len && n_chips < MAX_CHIPS; i++)
    {
      const ItemField *field = fields->pdata[i];
      g_autofree char *markup = NULL;

      if (!is_in_summary (project, record, field))
        continue;

      if (self->chips[n_chips] == NULL)
        create_chip (self, n_chips);

      markup = dup_chip_markup (project, record, field);
      gtk_label_set_markup (GTK_LABEL (gtk_button_get_child (self->chips[n_chips])), markup);
      self->chip_fields[n_chips++] = field;
    }

  for (guint i = 0; i < MAX_CHIPS && self->chips[i] != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->chips[i]), i < n_chips);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), !record->broken);
}

static char *
dup_number (ItemProject *project, const ItemRecord *record)
{
  g_autoptr (GPtrArray) features = itemsmith_features_list (project);

  for (guint i = 0; i < features->len; i++)
    {
      const ItemsmithFeature *feature = features->pdata[i];
      long long number = feature->get_number != NULL ? feature->get_number (project, record) : -1;

      /* Translators: the number by which the game knows an item. */
      if (number >= 0)
        return g_strdup_printf (_ ("No. %lld"), number);
    }

  return NULL;
}

static void
on_record_changed (ItemsmithItemHead *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  Item *item = itemsmith_workspace_get_item (self->workspace);
  const ItemRecord *record;
  g_autofree char *place = NULL;
  g_autofree char *number = NULL;

  itemsmith_icon_set_item (self->icon, item);
  if (item == NULL)
    return;

  record = item_get_record (item);
  place = itemsmith_place_to_string (record->path, record->line > 1 ? record->line : 0);
  number = dup_number (project, record);

  gtk_label_set_label (self->title, item_get_title (item));
  if (g_strcmp0 (item_get_title (item), item_get_subtitle (item)) != 0)
    itemsmith_label_show (self->subtitle, item_get_subtitle (item));
  else
    itemsmith_label_show (self->subtitle, NULL);
  itemsmith_label_show (self->number, number);
  gtk_label_set_label (self->place, place);
  update_chips (self, project, record);
}

static void
itemsmith_item_head_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_ITEM_HEAD);
  g_clear_object (&ITEMSMITH_ITEM_HEAD (object)->workspace);

  G_OBJECT_CLASS (itemsmith_item_head_parent_class)->dispose (object);
}

static void
itemsmith_item_head_class_init (ItemsmithItemHeadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_item_head_dispose;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-item-head.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, icon_frame);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, number);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, place);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithItemHead, facts);
}

static void
itemsmith_item_head_init (ItemsmithItemHead *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_item_head_new (ItemsmithWorkspace *workspace)
{
  ItemsmithItemHead *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_ITEM_HEAD, NULL);
  self->workspace = g_object_ref (workspace);

  g_object_set (self->icon, "workspace", workspace, NULL);
  itemsmith_features_setup_icon (workspace, self->icon_frame, self->icon);
  gtk_widget_set_visible (
    self->icon_frame,
    item_project_can (itemsmith_workspace_get_project (workspace), ITEM_CAN_SHOW_ICONS));
  itemsmith_commands_attach_menu (self->menu_button, itemsmith_commands_new_item_menu (workspace));

  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  on_record_changed (self);

  return GTK_WIDGET (self);
}

void
itemsmith_item_head_set_narrow (ItemsmithItemHead *self, gboolean narrow)
{
  GtkLayoutManager *layout;
  GtkLayoutChild *icon, *facts;

  g_return_if_fail (ITEMSMITH_IS_ITEM_HEAD (self));

  layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  icon = gtk_layout_manager_get_layout_child (layout, self->icon_frame);
  facts = gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->facts));

  if (narrow)
    {
      g_object_set (self->icon, "size", NARROW_ICON_SIZE, NULL);
      g_object_set (icon, "row-span", 1, NULL);
      g_object_set (facts, "column", 0, "column-span", 3, NULL);
    }
  else
    {
      g_object_set (self->icon, "size", ICON_SIZE, NULL);
      g_object_set (icon, "row-span", 2, NULL);
      g_object_set (facts, "column", 1, "column-span", 2, NULL);
    }
}

GtkWidget *
itemsmith_item_head_add_link (ItemsmithItemHead *self, const char *label)
{
  GtkWidget *content, *button;

  g_return_val_if_fail (ITEMSMITH_IS_ITEM_HEAD (self), NULL);

  content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "label", label, "icon-name", "go-down-symbolic",
                          "can-shrink", TRUE, NULL);
  button = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);
  gtk_widget_add_css_class (button, "fact");
  gtk_widget_add_css_class (button, "jump");
  adw_wrap_box_append (self->facts, button);

  return button;
}
