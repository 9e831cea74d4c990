/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-field-editor"

#include "config.h"

#include "app/fields/itemsmith-field-editor-private.h"

#include <glib/gi18n.h>

#include "model/core/item-value.h"

G_DEFINE_FINAL_TYPE (ItemsmithFieldEditor, itemsmith_field_editor, GTK_TYPE_WIDGET)

enum
{
  PROP_ERROR = 1,
};

static GParamSpec *error_property;
static guint edited_signal;
static guint activate_signal;

static void
set_variant (GVariant **slot, GVariant *value)
{
  g_autoptr (GVariant) before = *slot;

  *slot = item_value_ref (value);
}

static gboolean
on_check_typing (ItemsmithFieldEditor *self, GString *reason)
{
  if (self->error == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;

  /* Translators: a field's name, and what is wrong with the text in it. */
  g_string_printf (reason, _ ("%s: %s"), item_field_get_label (self->field), self->error);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  return TRUE;
}

/* Propagates Escape to the table cell or the dialog around the editor. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  ItemsmithFieldEditor *self = ITEMSMITH_FIELD_EDITOR (widget);

  if (self->error != NULL)
    itemsmith_field_editor_reset (self);

  return FALSE;
}

static void
update_sensitive (ItemsmithFieldEditor *self)
{
  if (self->child != NULL)
    gtk_widget_set_sensitive (self->child, itemsmith_workspace_get_editable (self->workspace));
}

static void
set_error (ItemsmithFieldEditor *self, const char *message)
{
  if (!g_set_str (&self->error, message))
    return;

  if (message != NULL)
    gtk_widget_add_css_class (self->input, "error");
  else
    gtk_widget_remove_css_class (self->input, "error");

  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_STATE_INVALID,
    message != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  g_object_notify_by_pspec (G_OBJECT (self), error_property);
}

static void
update_control (ItemsmithFieldEditor *self)
{
  g_clear_handle_id (&self->show_source, g_source_remove);
  set_error (self, NULL);

  self->showing = TRUE;
  self->control->show (self);
  self->showing = FALSE;
}

static void
update_control_later (gpointer user_data)
{
  ItemsmithFieldEditor *self = user_data;

  self->show_source = 0;
  update_control (self);
}

static void
emit_edited (ItemsmithFieldEditor *self, GVariant *value, gboolean typing)
{
  g_autoptr (ItemsmithFieldEditor) held = g_object_ref (self);
  g_autoptr (GVariant) entered = NULL;

  set_variant (&entered, value);
  if (item_value_equal (entered, self->value))
    return;

  set_variant (&self->value, entered);
  self->emitting = TRUE;
  g_signal_emit (self, edited_signal, 0, entered, typing);
  self->emitting = FALSE;
}

void
itemsmith_field_editor_enter_value (ItemsmithFieldEditor *self, GVariant *value)
{
  g_return_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self));

  if (self->showing)
    return;

  emit_edited (self, value, FALSE);
  itemsmith_field_editor_reset (self);
}

static gboolean
parse (ItemsmithFieldEditor *self, const char *text, GVariant **value, GError **error)
{
  const ItemField *field = self->field;
  ItemField shown;

  if (!item_value_from_text (field, text, value, error))
    return FALSE;
  if (field->conversion == NULL || *value == NULL)
    return TRUE;

  shown = (ItemField){
    .type = ITEM_FIELD_INTEGER,
    .minimum = field->conversion->minimum,
    .maximum = field->conversion->maximum,
  };
  if (!item_field_validate (&shown, NULL, *value, error))
    return FALSE;

  set_variant (value,
               g_variant_new_int64 (item_field_from_shown (field, g_variant_get_int64 (*value))));

  return TRUE;
}

void
itemsmith_field_editor_enter_text (ItemsmithFieldEditor *self, const char *text)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) error = NULL;

  if (self->showing)
    return;

  if (parse (self, text, &value, &error) &&
      item_project_validate (project, self->field, value, &error))
    {
      set_error (self, NULL);
      emit_edited (self, value, TRUE);
    }
  else
    {
      set_error (self, error->message);
      emit_edited (self, self->value_before_typing, TRUE);
    }
}

char *
itemsmith_field_editor_dup_text (ItemsmithFieldEditor *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self), NULL);

  if (self->value != NULL && self->field->type == ITEM_FIELD_INTEGER)
    return g_strdup_printf ("%" G_GINT64_FORMAT,
                            item_field_to_shown (self->field, g_variant_get_int64 (self->value)));

  return item_value_to_text (self->field, self->value);
}

static void
on_focus_left (ItemsmithFieldEditor *self)
{
  /* Invalid text and its error stay until the user corrects it or moves to another item. */
  set_variant (&self->value_before_typing, self->value);
}

static gboolean
itemsmith_field_editor_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (ITEMSMITH_FIELD_EDITOR (widget)->child, direction);
}

static gboolean
itemsmith_field_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ITEMSMITH_FIELD_EDITOR (widget)->input);
}

static void
itemsmith_field_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ERROR)
    g_value_set_string (value, ITEMSMITH_FIELD_EDITOR (object)->error);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
itemsmith_field_editor_dispose (GObject *object)
{
  ItemsmithFieldEditor *self = ITEMSMITH_FIELD_EDITOR (object);

  g_clear_handle_id (&self->show_source, g_source_remove);
  g_clear_pointer (&self->child, gtk_widget_unparent);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_field_editor_parent_class)->dispose (object);
}

static void
itemsmith_field_editor_finalize (GObject *object)
{
  ItemsmithFieldEditor *self = ITEMSMITH_FIELD_EDITOR (object);

  set_variant (&self->value, NULL);
  set_variant (&self->value_before_typing, NULL);
  g_free (self->error);
  g_clear_pointer (&self->choices, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_field_editor_parent_class)->finalize (object);
}

static void
itemsmith_field_editor_class_init (ItemsmithFieldEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = itemsmith_field_editor_get_property;
  object_class->dispose = itemsmith_field_editor_dispose;
  object_class->finalize = itemsmith_field_editor_finalize;
  widget_class->focus = itemsmith_field_editor_focus;
  widget_class->grab_focus = itemsmith_field_editor_grab_focus;

  error_property = g_param_spec_string (
    "error", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_ERROR, error_property);

  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_VARIANT, G_TYPE_BOOLEAN);
  activate_signal = g_signal_new ("activate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_css_name (widget_class, "field-editor");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
itemsmith_field_editor_init (ItemsmithFieldEditor *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static void
on_activate (ItemsmithFieldEditor *self)
{
  set_variant (&self->value_before_typing, self->value);
  g_signal_emit (self, activate_signal, 0);
}

GtkWidget *
itemsmith_field_editor_new (ItemsmithWorkspace *workspace, const ItemField *field)
{
  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  return itemsmith_field_editor_new_with_choices (workspace, field, NULL);
}

GtkWidget *
itemsmith_field_editor_new_with_choices (ItemsmithWorkspace *workspace,
                                         const ItemField *field,
                                         GPtrArray *choices)
{
  ItemsmithFieldEditor *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (field != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_FIELD_EDITOR, NULL);
  self->workspace = g_object_ref (workspace);
  self->field = field;
  self->choices = choices != NULL ? g_ptr_array_ref (choices) : NULL;
  self->control = itemsmith_control_for_editor (self);
  self->child = self->control->create (self);
  gtk_widget_set_parent (self->child, GTK_WIDGET (self));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  item_field_get_label (field), -1);
  if (field->help != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->input),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    item_field_get_help (field), -1);

  if (GTK_IS_EDITABLE (self->input))
    g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->input)), "activate",
                              G_CALLBACK (on_activate), self);

  g_signal_connect_object (workspace, "check-typing", G_CALLBACK (on_check_typing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update_sensitive), self, G_CONNECT_SWAPPED);
  update_sensitive (self);
  update_control (self);

  return GTK_WIDGET (self);
}

static gboolean
shows_same_as (ItemsmithFieldEditor *self, GVariant *value)
{
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;

  if (self->field->type != ITEM_FIELD_LINES)
    return item_value_equal (value, self->value);

  ours = item_value_to_text (self->field, self->value);
  theirs = item_value_to_text (self->field, value);

  return g_str_equal (ours, theirs);
}

gboolean
itemsmith_field_editor_is_picker (ItemsmithFieldEditor *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self), FALSE);

  return ITEMSMITH_IS_PICKER (self->input);
}

void
itemsmith_field_editor_set_open (ItemsmithFieldEditor *self)
{
  g_return_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self));

  self->open = TRUE;
  itemsmith_field_editor_reset (self);
}

void
itemsmith_field_editor_set_value (ItemsmithFieldEditor *self, GVariant *value)
{
  gboolean same;

  g_return_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self));

  same = shows_same_as (self, value);
  set_variant (&self->value, value);

  /* Update a picker even if the value is the same, since its choices may have changed. */
  if (same && !itemsmith_field_editor_is_picker (self))
    return;

  /* Text must not be replaced in the middle of the change that GTK is reporting. */
  if (!self->emitting)
    itemsmith_field_editor_reset (self);
  else if (self->show_source == 0)
    self->show_source = g_idle_add_once (update_control_later, self);
}

GVariant *
itemsmith_field_editor_get_value (ItemsmithFieldEditor *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self), NULL);

  return self->value;
}

const char *
itemsmith_field_editor_get_error (ItemsmithFieldEditor *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self), NULL);

  return self->error;
}

void
itemsmith_field_editor_reset (ItemsmithFieldEditor *self)
{
  g_return_if_fail (ITEMSMITH_IS_FIELD_EDITOR (self));

  if (self->child == NULL)
    return;

  set_variant (&self->value_before_typing, self->value);
  update_control (self);
}
