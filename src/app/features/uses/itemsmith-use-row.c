/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-use-row"

#include "config.h"

#include "app/features/uses/itemsmith-use-row.h"

#include <glib/gi18n.h>
#include "app/fields/itemsmith-field-editor.h"
#include "app/widgets/itemsmith-icon.h"
#include "app/fields/itemsmith-picker.h"
#include "model/core/item-value.h"

#define ICON_SIZE 32

struct _ItemsmithUseRow
{
  GtkListBoxRow parent_instance;

  GtkButton *item_button;
  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *place;
  GtkMenuButton *edit_button;
  AdwBin *editor_bin;
  ItemsmithIcon *icon;
  ItemsmithPicker *picker;

  ItemsmithWorkspace *workspace;
  ItemUse *use;
  /* The ItemField of each ItemsmithFieldEditor in the popover. */
  GHashTable *fields;
  /* An edit that waits until the file of the previous edit has been scanned again. */
  const ItemField *pending_field;
  GVariant *pending_value;
};

G_DEFINE_FINAL_TYPE (ItemsmithUseRow, itemsmith_use_row, GTK_TYPE_LIST_BOX_ROW)

static const ItemUseDetail *
get_detail (const ItemUse *use, guint index)
{
  if (use->details == NULL || index >= use->details->len)
    return NULL;

  return &g_array_index (use->details, ItemUseDetail, index);
}

static const char *
get_title (ItemsmithUseRow *self, const char *id)
{
  const ItemRecord *record =
    item_project_lookup (itemsmith_workspace_get_project (self->workspace), id);

  return record != NULL ? record->title : id;
}

static void
set_detail (ItemsmithUseRow *self, const ItemField *field, GVariant *value)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (GError) error = NULL;

  self->pending_field = NULL;
  g_clear_pointer (&self->pending_value, g_variant_unref);
  if (item_store_set_use (store, self->use, field, held, NULL, &error))
    return;

  if (g_error_matches (error, ITEM_ERROR, ITEM_ERROR_CHANGED))
    {
      self->pending_field = field;
      self->pending_value = g_steal_pointer (&held);
    }
  else
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
detail_edited (ItemsmithUseRow *self, GVariant *value, gboolean typing, GtkWidget *editor)
{
  set_detail (self, g_hash_table_lookup (self->fields, editor), value);
}

static void
add_editor (ItemsmithUseRow *self, GtkGrid *grid, int row, const ItemUseDetail *detail)
{
  GtkWidget *label = gtk_label_new (item_field_get_label (detail->field));
  GtkWidget *editor = itemsmith_field_editor_new (self->workspace, detail->field);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_widget_set_tooltip_text (editor, item_field_get_help (detail->field));
  itemsmith_field_editor_set_value (ITEMSMITH_FIELD_EDITOR (editor), detail->value);
  g_hash_table_insert (self->fields, editor, (gpointer) detail->field);
  g_signal_connect_object (editor, "edited", G_CALLBACK (detail_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "activate", G_CALLBACK (gtk_menu_button_popdown),
                           self->edit_button, G_CONNECT_SWAPPED);
  gtk_grid_attach (grid, label, 0, row, 1, 1);
  gtk_grid_attach (grid, editor, 1, row, 1, 1);
}

/* Editors are made only when they are asked for, since a list may have hundreds of rows. */
static void
fill_editors (ItemsmithUseRow *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  const ItemUseDetail *detail;

  adw_bin_set_child (self->editor_bin, GTK_WIDGET (grid));
  g_hash_table_remove_all (self->fields);
  for (guint i = 0; (detail = get_detail (self->use, i)) != NULL; i++)
    if (detail->field != NULL)
      add_editor (self, grid, (int) i, detail);

  gtk_widget_child_focus (GTK_WIDGET (grid), GTK_DIR_TAB_FORWARD);
}

static void
item_picked (ItemsmithUseRow *self, const char *id)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemUse) use = g_object_ref (self->use);
  g_autofree char *before = g_strdup (get_title (self, use->id));
  g_autofree char *after = g_strdup (get_title (self, id));
  g_autoptr (GPtrArray) notes = item_diagnostics_new ();
  g_autofree char *result = NULL;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, use->id))
    return;

  if (!item_store_set_use (itemsmith_workspace_get_store (workspace), use, use->swap,
                           g_variant_new_string (id), notes, &error))
    {
      itemsmith_workspace_show_error (workspace, NULL, error);
      return;
    }

  /* Translators: the names of two items. */
  result = g_strdup_printf (_ ("Swapped %s for %s"), before, after);
  itemsmith_workspace_toast_undo (workspace, "%s", result);
  itemsmith_workspace_show_notes (workspace, result, notes);
}

static void
show_item (ItemsmithUseRow *self)
{
  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG);

  itemsmith_workspace_show_item (self->workspace, self->use->id, NULL);
  if (dialog != NULL)
    adw_dialog_close (ADW_DIALOG (dialog));
}

/* What can be edited, in plain words. */
static char *
describe_details (ItemsmithUseRow *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  GString *text = g_string_new (NULL);
  const ItemUseDetail *detail;

  for (guint i = 0; (detail = get_detail (self->use, i)) != NULL; i++)
    if (detail->field != NULL)
      {
        g_autofree char *value = item_project_describe (project, detail->field, detail->value);

        g_string_append (text, text->len > 0 ? " · " : "");
        /* Translators: a label and its value, as in “Quantity: 3”. */
        g_string_append_printf (text, _ ("%s: %s"), item_field_get_label (detail->field), value);
      }

  return g_string_free_and_steal (text);
}

static void
show_text (ItemsmithUseRow *self, ItemsmithUseStyle style)
{
  const ItemUse *use = self->use;
  g_autofree char *path = g_filename_display_name (use->path);
  g_autofree char *place = g_strdup_printf ("%s:%u", path, use->line);
  g_autofree char *details = describe_details (self);
  const char *summary = use->summary != NULL && *use->summary != '\0' ? use->summary : path;
  g_autofree char *action = g_strdup_printf (_ ("Open %s"), place);
  g_autofree char *title = NULL;

  if (style == ITEMSMITH_USE_WITH_ITEM)
    title = g_strdup_printf ("%s · %s", get_title (self, use->id), summary);
  else if (style == ITEMSMITH_USE_BY_PLACE)
    title = g_strdup_printf ("%s · %s", summary, get_title (self, use->id));
  else
    title = g_strdup (summary);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->details, details);
  gtk_label_set_label (self->place, place);
  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->edit_button), *details != '\0');
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
show_buttons (ItemsmithUseRow *self, ItemsmithUseStyle style)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  const ItemUse *use = self->use;
  gboolean with_item = style != ITEMSMITH_USE_PLAIN;
  Item *item = item_store_lookup (store, use->id);

  gtk_widget_set_visible (GTK_WIDGET (self->item_button), with_item);
  gtk_widget_set_sensitive (GTK_WIDGET (self->item_button), item != NULL);
  itemsmith_icon_set_item (self->icon, with_item ? item : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->picker), use->swap != NULL);
  itemsmith_picker_set_value (self->picker, use->id);
}

static gboolean
is_same_place (const ItemUse *a, const ItemUse *b)
{
  return a->line == b->line && g_str_equal (a->path, b->path) && g_str_equal (a->id, b->id);
}

void
itemsmith_use_row_set_use (ItemsmithUseRow *self, ItemUse *use, ItemsmithUseStyle style)
{
  gboolean same_place;
  gboolean rescanned;

  g_return_if_fail (ITEMSMITH_IS_USE_ROW (self));
  g_return_if_fail (ITEM_IS_USE (use));

  same_place = self->use != NULL && is_same_place (self->use, use);
  rescanned = g_set_object (&self->use, use);
  g_assert (self->use != NULL);
  show_text (self, style);
  show_buttons (self, style);

  if (!same_place)
    {
      self->pending_field = NULL;
      gtk_menu_button_popdown (self->edit_button);
    }
  else if (rescanned && self->pending_field != NULL)
    set_detail (self, self->pending_field, self->pending_value);
}

void
itemsmith_use_row_open (ItemsmithUseRow *self)
{
  g_return_if_fail (ITEMSMITH_IS_USE_ROW (self));

  itemsmith_workspace_open_file (self->workspace, self->use->path);
}

static void
itemsmith_use_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_USE_ROW);

  G_OBJECT_CLASS (itemsmith_use_row_parent_class)->dispose (object);
}

static void
itemsmith_use_row_finalize (GObject *object)
{
  ItemsmithUseRow *self = ITEMSMITH_USE_ROW (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->use);
  g_clear_pointer (&self->pending_value, g_variant_unref);
  g_hash_table_unref (self->fields);

  G_OBJECT_CLASS (itemsmith_use_row_parent_class)->finalize (object);
}

static void
itemsmith_use_row_class_init (ItemsmithUseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_use_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = itemsmith_use_row_finalize;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/uses/itemsmith-use-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, item_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, details);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, place);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseRow, editor_bin);
  gtk_widget_class_bind_template_callback (widget_class, fill_editors);
  gtk_widget_class_bind_template_callback (widget_class, show_item);
}

static void
itemsmith_use_row_init (ItemsmithUseRow *self)
{
  self->fields = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_use_row_new (ItemsmithWorkspace *workspace)
{
  ItemsmithUseRow *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_USE_ROW, NULL);
  self->workspace = g_object_ref (workspace);
  self->icon = ITEMSMITH_ICON (itemsmith_icon_new (workspace, ICON_SIZE));
  gtk_button_set_child (self->item_button, GTK_WIDGET (self->icon));

  self->picker = ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Swap for Another Item")));
  itemsmith_picker_set_choices (self->picker, NULL, ITEMSMITH_PICKER_ITEMS);
  itemsmith_picker_set_icon_name (self->picker, "itemsmith-swap-symbolic");
  gtk_widget_set_valign (GTK_WIDGET (self->picker), GTK_ALIGN_CENTER);
  g_signal_connect_object (self->picker, "picked", G_CALLBACK (item_picked), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))),
                  GTK_WIDGET (self->picker));

  return GTK_WIDGET (self);
}
