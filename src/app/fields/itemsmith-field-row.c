/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-field-row"

#include "config.h"

#include "app/fields/itemsmith-field-row.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/features/problems/itemsmith-problem-row.h"
#include "app/shell/itemsmith-feature.h"
#include "app/shell/itemsmith-settings.h"
#include "model/core/item-value.h"

struct _ItemsmithFieldRow
{
  GtkListBoxRow parent_instance;

  GtkBox *line;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *help;
  GtkLabel *fixed_value;
  GtkLabel *refusal;
  GtkBox *problems;

  ItemsmithWorkspace *workspace;
  const ItemField *field;
  ItemsmithFieldEditor *editor;
  /* NULL for most fields. */
  const ItemsmithPickHook *hook;
  gboolean folded;
};

G_DEFINE_FINAL_TYPE (ItemsmithFieldRow, itemsmith_field_row, GTK_TYPE_LIST_BOX_ROW)

static GPtrArray *
list_problems (ItemsmithWorkspace *workspace, Item *item, const ItemField *field)
{
  const GPtrArray *all =
    item_store_get_diagnostics_for (itemsmith_workspace_get_store (workspace), item_get_id (item));
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (g_strcmp0 (((const ItemDiagnostic *) all->pdata[i])->key, field->key) == 0)
      g_ptr_array_add (found, all->pdata[i]);

  return found;
}

gboolean
itemsmith_field_row_is_needed (ItemsmithWorkspace *workspace, const ItemField *field)
{
  ItemProject *project;
  Item *item;
  g_autoptr (GPtrArray) problems = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), FALSE);

  project = itemsmith_workspace_get_project (workspace);
  item = itemsmith_workspace_get_item (workspace);
  if (item == NULL || item_get_record (item)->broken ||
      item_project_lookup_field (project, field->key) != field)
    return FALSE;

  if (item_project_field_applies (project, item_get_record (item), field))
    return TRUE;

  problems = list_problems (workspace, item, field);

  return problems->len > 0;
}

gboolean
itemsmith_field_is_set (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  GVariant *value = item_record_get (record, field);
  g_autoptr (GPtrArray) choices = NULL;

  if (item_field_is_unset (field, value))
    return FALSE;
  if (field->type != ITEM_FIELD_CHOICE || (field->flags & ITEM_FIELD_NULLABLE) ||
      !(field->flags & ITEM_FIELD_FOLDED))
    return TRUE;

  choices = item_project_ref_choices (project, field);

  return choices == NULL || choices->len == 0 ||
         !g_str_equal (((const ItemChoice *) choices->pdata[0])->value,
                       g_variant_get_string (value, NULL));
}

gboolean
itemsmith_field_row_can_fold (ItemsmithWorkspace *workspace, const ItemField *field)
{
  Item *item;
  const ItemRecord *record;
  g_autoptr (GPtrArray) problems = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), FALSE);
  g_return_val_if_fail (field != NULL, FALSE);

  item = itemsmith_workspace_get_item (workspace);
  record = item_get_record (item);

  if (!(field->flags & ITEM_FIELD_FOLDED) || item_record_get_lock (record, field->key) != NULL ||
      itemsmith_field_is_set (itemsmith_workspace_get_project (workspace), record, field))
    return FALSE;

  problems = list_problems (workspace, item, field);

  return problems->len == 0;
}

/* What the control does not say itself: a number's meaning or unit. */
static char *
dup_explanation (ItemsmithFieldRow *self, GVariant *value)
{
  const ItemField *field = self->field;
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autofree char *words = NULL;
  g_autofree char *number = NULL;

  if (value == NULL || field->type == ITEM_FIELD_SECTION)
    return NULL;

  if (field->type != ITEM_FIELD_INTEGER)
    {
      if (field->describe == NULL || field->type == ITEM_FIELD_CHOICE)
        return NULL;

      return field->describe (value);
    }

  words = item_project_describe (project, field, value);
  number =
    g_strdup_printf ("%" G_GINT64_FORMAT, item_field_to_shown (field, g_variant_get_int64 (value)));

  return g_strcmp0 (words, number) != 0 ? g_steal_pointer (&words) : NULL;
}

static void
show_value (ItemsmithFieldRow *self, const ItemRecord *record)
{
  GVariant *value = item_record_get (record, self->field);
  const char *lock = item_record_get_lock (record, self->field->key);
  gboolean fixed = lock != NULL || (self->field->flags & ITEM_FIELD_READ_ONLY);
  guint line = item_record_get_line (record, self->field->key);
  g_autofree char *placed = NULL;
  g_autofree char *words = NULL;

  /* Translators: why a value cannot be edited, as in “Set by the script, line 12”. */
  if (lock != NULL && line > 0)
    lock = placed = g_strdup_printf (_ ("%s, line %u"), lock, line);

  if (!fixed)
    words = dup_explanation (self, value);
  else if (value != NULL)
    words =
      item_project_describe (itemsmith_workspace_get_project (self->workspace), self->field, value);

  itemsmith_field_editor_set_value (self->editor, value);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), !fixed);
  itemsmith_label_show (self->fixed_value, fixed ? words : NULL);
  itemsmith_label_show (self->subtitle, fixed ? lock : words);
}

static void
update_value_and_problems (ItemsmithFieldRow *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  gboolean needed = !self->folded && itemsmith_field_row_is_needed (self->workspace, self->field);
  g_autoptr (GPtrArray) problems = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), needed);
  if (!needed)
    return;

  show_value (self, item_get_record (item));
  problems = list_problems (self->workspace, item, self->field);
  itemsmith_problem_rows_fill (self->problems, self->workspace, problems);
}

static void
on_edited (ItemsmithFieldRow *self, GVariant *value, gboolean typing)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autoptr (GError) error = NULL;

  if (item == NULL)
    return;

  if (self->hook != NULL && value != NULL &&
      !item_value_equal (value, item_record_get (item_get_record (item), self->field)))
    {
      self->hook->picked (self->workspace, g_variant_get_string (value, NULL));
      update_value_and_problems (self);
      return;
    }

  if (typing)
    item_store_type (store, item, self->field, value, &error);
  else
    item_store_set (store, item, self->field, value, &error);

  if (error != NULL)
    {
      itemsmith_workspace_show_error (self->workspace, NULL, error);
      update_value_and_problems (self);
    }
}

static void
on_error_changed (ItemsmithFieldRow *self)
{
  itemsmith_label_show (self->refusal, itemsmith_field_editor_get_error (self->editor));
}

static void
end_step (ItemsmithFieldRow *self)
{
  if (self->workspace != NULL)
    item_store_end_gesture (itemsmith_workspace_get_store (self->workspace));
}

static gboolean
itemsmith_field_row_grab_focus (GtkWidget *widget)
{
  ItemsmithFieldRow *self = ITEMSMITH_FIELD_ROW (widget);
  GtkWidget *editor = GTK_WIDGET (self->editor);

  if (gtk_widget_get_visible (editor))
    return gtk_widget_grab_focus (editor);

  return gtk_widget_grab_focus (GTK_WIDGET (self->fixed_value));
}

/* The focus goes straight to the controls, and never rests on the row. */
static gboolean
itemsmith_field_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (widget)), direction);
}

static void
itemsmith_field_row_dispose (GObject *object)
{
  ItemsmithFieldRow *self = ITEMSMITH_FIELD_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_FIELD_ROW);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_field_row_parent_class)->dispose (object);
}

static void
itemsmith_field_row_class_init (ItemsmithFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_field_row_dispose;
  widget_class->grab_focus = itemsmith_field_row_grab_focus;
  widget_class->focus = itemsmith_field_row_focus;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/fields/itemsmith-field-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, line);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, texts);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, help);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, fixed_value);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithFieldRow, problems);
  gtk_widget_class_bind_template_callback (widget_class, end_step);
}

static void
itemsmith_field_row_init (ItemsmithFieldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_labels (ItemsmithFieldRow *self)
{
  const ItemField *field = self->field;
  g_autofree char *help = NULL;

  if (field->help != NULL)
    help = g_markup_printf_escaped ("%s\n<tt>%s</tt>", item_field_get_help (field), field->key);
  else
    help = g_markup_printf_escaped ("<tt>%s</tt>", field->key);

  gtk_label_set_label (self->title, item_field_get_label (field));
  gtk_label_set_markup (self->help, help);
  gtk_widget_set_tooltip_markup (self->texts, help);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  item_field_get_label (field), -1);
  g_settings_bind (itemsmith_settings_get (), "show-help", self->help, "visible",
                   G_SETTINGS_BIND_GET);
}

static const ItemsmithPickHook *
find_hook (ItemsmithWorkspace *workspace, const ItemField *field)
{
  g_autoptr (GPtrArray) hooks =
    itemsmith_features_list_pick_hooks (itemsmith_workspace_get_project (workspace));

  for (guint i = 0; field->type == ITEM_FIELD_CHOICE && i < hooks->len; i++)
    if (g_str_equal (((const ItemsmithPickHook *) hooks->pdata[i])->key, field->key))
      return hooks->pdata[i];

  return NULL;
}

GtkWidget *
itemsmith_field_row_new (ItemsmithWorkspace *workspace, const ItemField *field)
{
  ItemsmithFieldRow *self;
  GtkWidget *editor;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (field != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_FIELD_ROW, NULL);
  editor = itemsmith_field_editor_new (workspace, field);
  self->workspace = g_object_ref (workspace);
  self->field = field;
  self->editor = ITEMSMITH_FIELD_EDITOR (editor);
  self->hook = find_hook (workspace, field);
  if (self->hook != NULL && self->hook->open)
    itemsmith_field_editor_set_open (self->editor);
  show_labels (self);

  if (field->type == ITEM_FIELD_LINES || (field->flags & ITEM_FIELD_MULTILINE))
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->line), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_valign (editor, GTK_ALIGN_CENTER);
  gtk_box_append (self->line, editor);

  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "activate", G_CALLBACK (end_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::error", G_CALLBACK (on_error_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::item", G_CALLBACK (itemsmith_field_editor_reset),
                           editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_value_and_problems),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update_value_and_problems), self, G_CONNECT_SWAPPED);
  update_value_and_problems (self);

  return GTK_WIDGET (self);
}

void
itemsmith_field_row_set_folded (ItemsmithFieldRow *self, gboolean folded)
{
  g_return_if_fail (ITEMSMITH_IS_FIELD_ROW (self));

  if (self->folded == folded)
    return;

  self->folded = folded;
  update_value_and_problems (self);
}
