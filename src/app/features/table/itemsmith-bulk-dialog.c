/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-bulk-dialog"

#include "config.h"

#include "app/features/table/itemsmith-bulk-dialog.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"
#include "app/fields/itemsmith-picker.h"
#include "app/features/review/itemsmith-change-list.h"
#include "model/exchange/item-bulk.h"
#include "model/core/item-value.h"

#define FIELD_KEY "bulk-field"

/* The choices of the operation row, in its order. */
typedef enum
{
  OPERATION_SET,
  OPERATION_ADD,
  OPERATION_PERCENT,
  OPERATION_MULTIPLY,
} Operation;

struct _ItemsmithBulkDialog
{
  AdwDialog parent_instance;

  GtkWidget *apply_button;
  ItemsmithPicker *field_picker;
  AdwComboRow *operation_row;
  GtkWidget *value_row;
  AdwBin *value_slot;
  GtkWidget *use_button;
  AdwSpinRow *amount_row;
  GtkWidget *rounding_row;
  GtkDropDown *rounding;
  GtkEditable *step;
  GtkLabel *status;
  ItemsmithChangeList *list;

  ItemsmithWorkspace *workspace;
  /* The ids of the items. */
  GPtrArray *ids;
  const ItemField *field;
  /* Whether the user has entered a value to set. Until then, the editor shows only its initial
   * value. */
  gboolean has_value;

  /* Only one preview job runs at a time. The edit is NULL unless it matches the present
   * settings. */
  ItemJob *job;
  gboolean outdated;
  ItemEdit *edit;
  guint n_changes;
};

G_DEFINE_FINAL_TYPE (ItemsmithBulkDialog, itemsmith_bulk_dialog, ADW_TYPE_DIALOG)

typedef struct
{
  ItemEdit *edit;
  GPtrArray *records;
  ItemBulk bulk;
} Preview;

static void preview (ItemsmithBulkDialog *self);

static void
preview_free (Preview *work)
{
  g_object_unref (work->edit);
  g_ptr_array_unref (work->records);
  item_value_unref (work->bulk.value);
  g_free (work);
}

static gpointer
preview_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const Preview *work = data;

  if (!item_edit_bulk (work->edit, work->records, &work->bulk, error))
    return NULL;
  if (item_edit_get_project (work->edit, error) == NULL)
    return NULL;

  return g_object_ref (work->edit);
}

static void
show_status (ItemsmithBulkDialog *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->status, text);
  if (is_error)
    gtk_widget_add_css_class (GTK_WIDGET (self->status), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->status), "error");
}

static void
show_preview (ItemsmithBulkDialog *self, ItemEdit *edit, const char *refusal)
{
  g_autoptr (GPtrArray) changes = edit != NULL ? item_edit_diff (edit) : NULL;
  g_autofree char *summary = NULL;

  g_set_object (&self->edit, edit);
  self->n_changes = changes != NULL ? changes->len : 0;
  if (self->n_changes > 0)
    summary =
      g_strdup_printf (ngettext ("%u change", "%u changes", self->n_changes), self->n_changes);
  else
    summary = g_strdup (_ ("Nothing would change"));

  show_status (self, refusal != NULL ? refusal : summary, refusal != NULL);
  itemsmith_change_list_set_changes (self->list, itemsmith_workspace_get_project (self->workspace),
                                     changes);
  gtk_widget_set_sensitive (self->apply_button, self->n_changes > 0);
}

static void
on_previewed (GObject *job, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemEdit) edit = item_job_run_finish (ITEM_JOB (job), result, &error);
  ItemsmithBulkDialog *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->job);
  if (self->outdated)
    preview (self);
  else
    show_preview (self, edit, error != NULL ? error->message : NULL);
}

static Operation
get_operation (ItemsmithBulkDialog *self)
{
  if (self->field->type != ITEM_FIELD_INTEGER)
    return OPERATION_SET;

  return adw_combo_row_get_selected (self->operation_row);
}

static ItemsmithFieldEditor *
get_editor (ItemsmithBulkDialog *self)
{
  return ITEMSMITH_FIELD_EDITOR (adw_bin_get_child (self->value_slot));
}

/* Reads the text, since a spin button updates its value only when it loses the focus. */
static double
read_number (GtkEditable *editable)
{
  return g_strtod (gtk_editable_get_text (editable), NULL);
}

static ItemBulk
read_bulk (ItemsmithBulkDialog *self)
{
  Operation operation = get_operation (self);
  double amount = read_number (GTK_EDITABLE (self->amount_row));

  if (operation == OPERATION_SET)
    return (ItemBulk){ self->field, ITEM_BULK_SET,
                       item_value_ref (itemsmith_field_editor_get_value (get_editor (self))) };

  return (ItemBulk){
    .field = self->field,
    .operation = operation == OPERATION_ADD ? ITEM_BULK_ADD : ITEM_BULK_MULTIPLY,
    .amount = operation == OPERATION_PERCENT ? 1 + amount / 100 : amount,
    .rounding = gtk_drop_down_get_selected (self->rounding),
    .step = CLAMP (read_number (self->step), 1, G_MAXINT),
  };
}

/* The items as the project has them now. */
static GPtrArray *
list_records (ItemsmithBulkDialog *self)
{
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = 0; i < self->ids->len; i++)
    {
      ItemRecord *record = item_project_lookup (itemsmith_workspace_get_project (self->workspace),
                                                self->ids->pdata[i]);

      if (record != NULL)
        g_ptr_array_add (records, record);
    }

  return records;
}

static void
preview (ItemsmithBulkDialog *self)
{
  g_autofree char *label = NULL;
  Preview *work;

  if (self->field == NULL)
    return;

  g_clear_object (&self->edit);
  gtk_widget_set_sensitive (self->apply_button, FALSE);
  self->outdated = self->job != NULL;
  if (self->outdated)
    return;

  if (get_operation (self) == OPERATION_SET &&
      itemsmith_field_editor_get_error (get_editor (self)) != NULL)
    {
      show_preview (self, NULL, itemsmith_field_editor_get_error (get_editor (self)));
      return;
    }

  if (get_operation (self) == OPERATION_SET && !self->has_value)
    {
      show_preview (self, NULL, NULL);
      show_status (self, _ ("Give a value to see what would change"), FALSE);
      return;
    }

  /* Translators: an undo step. %s is a field's label. */
  label = g_strdup_printf (_ ("Change %s of Many Items"), item_field_get_label (self->field));
  work = g_new (Preview, 1);
  *work = (Preview){ item_edit_new (itemsmith_workspace_get_project (self->workspace), label),
                     list_records (self), read_bulk (self) };

  self->job = item_job_new ();
  item_job_run_async (self->job, preview_in_thread, work, (GDestroyNotify) preview_free,
                      g_object_unref, on_previewed, self);
}

static void
on_operation_changed (ItemsmithBulkDialog *self)
{
  static const char *const titles[] = {
    [OPERATION_ADD] = N_ ("A_mount"),
    [OPERATION_PERCENT] = N_ ("_Percent"),
    [OPERATION_MULTIPLY] = N_ ("Fac_tor"),
  };
  Operation operation;

  if (self->field == NULL)
    return;

  operation = get_operation (self);
  gtk_widget_set_visible (GTK_WIDGET (self->operation_row),
                          self->field->type == ITEM_FIELD_INTEGER);
  gtk_widget_set_visible (self->value_row, operation == OPERATION_SET);
  gtk_widget_set_visible (GTK_WIDGET (self->amount_row), operation != OPERATION_SET);
  gtk_widget_set_visible (self->rounding_row, operation != OPERATION_SET);

  if (operation != OPERATION_SET)
    {
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->amount_row), _ (titles[operation]));
      adw_spin_row_set_digits (self->amount_row, operation == OPERATION_ADD ? 0 : 2);
      adw_spin_row_set_value (self->amount_row, operation == OPERATION_MULTIPLY ? 1 : 0);
    }

  preview (self);
}

static void
on_value_given (ItemsmithBulkDialog *self)
{
  self->has_value = TRUE;
  gtk_widget_set_visible (self->use_button, FALSE);
  preview (self);
}

static gboolean
applies_to_any (ItemsmithBulkDialog *self,
                const GPtrArray *records,
                const ItemField *field,
                GVariant **value)
{
  for (guint i = 0; i < records->len; i++)
    if (item_project_field_applies (itemsmith_workspace_get_project (self->workspace),
                                    records->pdata[i], field))
      {
        *value = item_record_get (records->pdata[i], field);
        return TRUE;
      }

  return FALSE;
}

static void
choose_field (ItemsmithBulkDialog *self, const char *key)
{
  g_autoptr (GPtrArray) records = list_records (self);
  GVariant *value = NULL;
  GtkWidget *editor;

  self->field = item_project_lookup_field (itemsmith_workspace_get_project (self->workspace), key);
  applies_to_any (self, records, self->field, &value);

  editor = itemsmith_field_editor_new (self->workspace, self->field);
  itemsmith_field_editor_set_value (ITEMSMITH_FIELD_EDITOR (editor), value);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_value_given), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "activate", G_CALLBACK (on_value_given), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::error", G_CALLBACK (preview), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->value_slot, editor);
  self->has_value = FALSE;
  gtk_widget_set_visible (self->use_button, TRUE);

  itemsmith_picker_set_value (self->field_picker, key);
  itemsmith_workspace_remember (self->workspace, FIELD_KEY, key);
  on_operation_changed (self);
}

/* Offers the fields that any of the items has, and starts with the last one used, or a number. */
static void
offer_fields (ItemsmithBulkDialog *self)
{
  const GPtrArray *fields =
    item_project_get_fields (itemsmith_workspace_get_project (self->workspace));
  g_autofree char *last = itemsmith_workspace_recall (self->workspace, FIELD_KEY);
  g_autoptr (GPtrArray) records = list_records (self);
  g_autoptr (GPtrArray) choices = item_choices_new ();
  const ItemField *first = NULL;

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      GVariant *value;

      if ((field->flags & ITEM_FIELD_READ_ONLY) || !applies_to_any (self, records, field, &value))
        continue;

      item_choices_add (choices, field->key, item_field_get_label (field));
      if (first == NULL || (first->type != ITEM_FIELD_INTEGER && field->type == ITEM_FIELD_INTEGER))
        first = field;
    }

  itemsmith_picker_set_choices (self->field_picker, choices, ITEMSMITH_PICKER_PLAIN);
  if (first != NULL)
    choose_field (self,
                  last != NULL && item_choices_find (choices, last) != NULL ? last : first->key);
}

static void
apply (ItemsmithBulkDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit = g_steal_pointer (&self->edit);
  guint n_changes = self->n_changes;

  adw_dialog_close (ADW_DIALOG (self));
  if (edit != NULL && itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (
      workspace, ngettext ("Made %u change", "Made %u changes", n_changes), n_changes);
}

static void
itemsmith_bulk_dialog_dispose (GObject *object)
{
  ItemsmithBulkDialog *self = ITEMSMITH_BULK_DIALOG (object);

  self->field = NULL;
  if (self->job != NULL)
    item_job_cancel (self->job);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BULK_DIALOG);
  g_clear_object (&self->job);
  g_clear_object (&self->edit);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->ids, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_bulk_dialog_parent_class)->dispose (object);
}

static void
itemsmith_bulk_dialog_class_init (ItemsmithBulkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_bulk_dialog_dispose;

  g_type_ensure (ITEMSMITH_TYPE_CHANGE_LIST);
  g_type_ensure (ITEMSMITH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/table/itemsmith-bulk-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, field_picker);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, operation_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, value_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, value_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, amount_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, rounding_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, rounding);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, step);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, status);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBulkDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, choose_field);
  gtk_widget_class_bind_template_callback (widget_class, on_operation_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_value_given);
  gtk_widget_class_bind_template_callback (widget_class, preview);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_bulk_dialog_init (ItemsmithBulkDialog *self)
{
  self->ids = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_bulk_dialog_present (ItemsmithWorkspace *workspace)
{
  ItemsmithBulkDialog *self;
  GtkSelectionModel *selection;
  g_autoptr (GtkBitset) selected = NULL;
  g_autofree char *title = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_object_new (ITEMSMITH_TYPE_BULK_DIALOG, NULL);
  selection = itemsmith_workspace_get_selection (workspace);
  selected = gtk_selection_model_get_selection (selection);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (selection)); i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (selection), i);

      if (gtk_bitset_get_size (selected) <= 1 || gtk_bitset_contains (selected, i))
        g_ptr_array_add (self->ids, g_strdup (item_get_id (item)));
    }

  self->workspace = g_object_ref (workspace);
  g_object_set (self->field_picker, "workspace", workspace, NULL);
  offer_fields (self);

  title =
    g_strdup_printf (ngettext ("Edit %u Item", "Edit %u Items", self->ids->len), self->ids->len);
  adw_dialog_set_title (ADW_DIALOG (self), title);
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
