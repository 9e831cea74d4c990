/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-variant-row"

#include "config.h"

#include "app/games/solarus/itemsmith-variant-row.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"
#include "app/features/icons/itemsmith-icon-export.h"
#include "app/features/icons/itemsmith-icon-import.h"
#include "games/solarus/quest/solarus-quest.h"

struct _ItemsmithVariantRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *icon_button;
  ItemsmithIcon *icon;
  GtkLabel *title;
  GtkLabel *remark;
  AdwBin *editor_bin;

  ItemsmithWorkspace *workspace;
  guint variant;
  /* The dialog that is shown, or NULL. */
  const ItemField *field;
};

G_DEFINE_FINAL_TYPE (ItemsmithVariantRow, itemsmith_variant_row, GTK_TYPE_LIST_BOX_ROW)

static void
use_icon (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ItemsmithVariantRow *self = ITEMSMITH_VARIANT_ROW (widget);
  Item *item = itemsmith_icon_get_item (self->icon);

  if (g_str_equal (action, "variant.import"))
    itemsmith_icon_import_choose (self->workspace, item, self->variant);
  else if (g_str_equal (action, "variant.paste"))
    itemsmith_icon_import_paste (self->workspace, item, self->variant);
  else if (g_str_equal (action, "variant.export"))
    itemsmith_icon_export_png (self->workspace, item, self->variant);
  else
    itemsmith_icon_export_copy (self->workspace, item, self->variant);
}

static gboolean
has_saved_dialog (ItemsmithVariantRow *self, Item *item)
{
  ItemProject *saved =
    item_store_get_saved_project (itemsmith_workspace_get_store (self->workspace));
  const ItemRecord *record = item_project_lookup (saved, item_get_id (item));

  /* An item that is new or renamed may have brought its dialogs along. */
  return record == NULL || item_record_get_stored (record, self->field->key) != NULL;
}

/* Stores empty text and does not remove the dialog, so that its other properties survive while the
 * user retypes it. */
static void
on_edited (ItemsmithVariantRow *self, GVariant *value)
{
  Item *item = itemsmith_icon_get_item (self->icon);
  g_autoptr (GError) error = NULL;

  if (value == NULL && has_saved_dialog (self, item))
    value = g_variant_new_string ("");

  if (!item_store_type (itemsmith_workspace_get_store (self->workspace), item, self->field, value,
                        &error))
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
end_step (ItemsmithVariantRow *self)
{
  if (self->workspace != NULL)
    item_store_end_gesture (itemsmith_workspace_get_store (self->workspace));
}

static void
set_field (ItemsmithVariantRow *self, const ItemField *field)
{
  GtkWidget *editor = NULL;

  if (field == self->field)
    return;

  self->field = field;
  if (field != NULL)
    {
      editor = itemsmith_field_editor_new (self->workspace, field);
      g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
    }

  adw_bin_set_child (self->editor_bin, editor);
  gtk_widget_set_visible (GTK_WIDGET (self->editor_bin), editor != NULL);
}

void
itemsmith_variant_row_update (ItemsmithVariantRow *self, Item *item, const char *language)
{
  SolarusProject *project;
  const SolarusAnimation *animation;
  guint n_icons;
  const char *remark;
  GVariant *text;

  g_return_if_fail (ITEMSMITH_IS_VARIANT_ROW (self));
  g_return_if_fail (ITEM_IS_ITEM (item));

  project = SOLARUS_PROJECT (itemsmith_workspace_get_project (self->workspace));
  animation = solarus_project_get_animation (project, item_get_id (item));
  n_icons = animation != NULL ? animation->directions->len : 0;
  remark = self->variant > n_icons ? _ ("No icon yet") : "";
  itemsmith_icon_set_item (self->icon, item);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variant.export", self->variant <= n_icons);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "variant.copy", self->variant <= n_icons);
  set_field (self,
             language != NULL ? solarus_quest_get_dialog_field (language, self->variant) : NULL);

  if (self->field != NULL)
    {
      text = item_record_get_stored (item_get_record (item), self->field->key);
      if (text == NULL && remark[0] == '\0')
        remark = _ ("No dialog yet");
      if (text != NULL && g_variant_get_string (text, NULL)[0] == '\0')
        text = NULL;
      itemsmith_field_editor_set_value (
        ITEMSMITH_FIELD_EDITOR (adw_bin_get_child (self->editor_bin)), text);
    }

  gtk_label_set_label (self->remark, remark);
}

/* The focus goes straight to the controls, and never rests on the row. */
static gboolean
itemsmith_variant_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (widget)), direction);
}

static void
itemsmith_variant_row_dispose (GObject *object)
{
  ItemsmithVariantRow *self = ITEMSMITH_VARIANT_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_VARIANT_ROW);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_variant_row_parent_class)->dispose (object);
}

static void
itemsmith_variant_row_class_init (ItemsmithVariantRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_variant_row_dispose;
  widget_class->focus = itemsmith_variant_row_focus;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-variant-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantRow, icon_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantRow, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantRow, remark);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantRow, editor_bin);
  gtk_widget_class_bind_template_callback (widget_class, end_step);

  gtk_widget_class_install_action (widget_class, "variant.import", NULL, use_icon);
  gtk_widget_class_install_action (widget_class, "variant.paste", NULL, use_icon);
  gtk_widget_class_install_action (widget_class, "variant.export", NULL, use_icon);
  gtk_widget_class_install_action (widget_class, "variant.copy", NULL, use_icon);
}

static void
itemsmith_variant_row_init (ItemsmithVariantRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_variant_row_new (ItemsmithWorkspace *workspace, guint variant)
{
  ItemsmithVariantRow *self;
  g_autofree char *title = NULL;
  g_autofree char *tooltip = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_VARIANT_ROW, NULL);
  title = g_strdup_printf (_ ("Variant %u"), variant);
  tooltip = g_strdup_printf (_ ("Icon of Variant %u"), variant);
  self->workspace = g_object_ref (workspace);
  self->variant = variant;
  g_object_set (self->icon, "workspace", workspace, "variant", variant, NULL);
  itemsmith_icon_import_setup (workspace, self->icon_button, self->icon);
  gtk_label_set_label (self->title, title);
  gtk_widget_set_tooltip_text (self->icon_button, tooltip);

  return GTK_WIDGET (self);
}
