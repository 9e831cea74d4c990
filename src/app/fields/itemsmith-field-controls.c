/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-field-controls"

#include "config.h"

#include "app/fields/itemsmith-field-editor-private.h"

#include "model/core/item-value.h"

#include <glib/gi18n.h>

#define SPACING 6
#define NUMBER_CHARS 5
#define MIN_ENTRY_CHARS 10
#define MAX_ENTRY_CHARS 36

static ItemProject *
get_project (ItemsmithFieldEditor *self)
{
  return itemsmith_workspace_get_project (self->workspace);
}

static GPtrArray *
dup_choices (ItemsmithFieldEditor *self)
{
  if (self->choices != NULL)
    return g_ptr_array_ref (self->choices);

  return item_project_ref_choices (get_project (self), self->field);
}

/* The plainest value that a member of a new section can have. */
static GVariant *
new_blank_value (ItemProject *project, const ItemField *field)
{
  g_autoptr (GPtrArray) choices = item_project_ref_choices (project, field);

  if (field->type == ITEM_FIELD_BOOLEAN)
    return g_variant_new_boolean (FALSE);
  if (field->type == ITEM_FIELD_INTEGER)
    return g_variant_new_int64 (CLAMP (0, field->minimum, field->maximum));
  if (field->type == ITEM_FIELD_LIST)
    return g_variant_new_array (G_VARIANT_TYPE (field->signature + 1), NULL, 0);
  if (choices != NULL && choices->len > 0)
    return g_variant_new_string (((const ItemChoice *) choices->pdata[0])->value);

  return g_variant_new_string ("");
}

static GVariant *
new_section (ItemProject *project, const ItemField *section)
{
  const GPtrArray *fields = item_project_get_fields (project);
  GVariantBuilder members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (item_field_is_member (field, section) && field->fallback == NULL &&
          !(field->flags & ITEM_FIELD_NULLABLE))
        g_variant_builder_add (&members, "{sv}", field->key + strlen (section->key) + 1,
                               new_blank_value (project, field));
    }

  return g_variant_builder_end (&members);
}

static void
on_switched (ItemsmithFieldEditor *self)
{
  gboolean active = gtk_switch_get_active (GTK_SWITCH (self->input));

  if (self->showing)
    return;

  if (self->field->type == ITEM_FIELD_BOOLEAN)
    itemsmith_field_editor_enter_value (self, g_variant_new_boolean (active));
  else if (active)
    itemsmith_field_editor_enter_value (self, new_section (get_project (self), self->field));
  else
    itemsmith_field_editor_enter_value (self, NULL);
}

static GtkWidget *
create_switch (ItemsmithFieldEditor *self)
{
  self->input =
    g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->input, "notify::active", G_CALLBACK (on_switched), self);

  return self->input;
}

static void
show_switch (ItemsmithFieldEditor *self)
{
  gtk_switch_set_active (GTK_SWITCH (self->input),
                         self->value != NULL && (self->field->type == ITEM_FIELD_SECTION ||
                                                 g_variant_get_boolean (self->value)));
}

static void
on_editable_changed (ItemsmithFieldEditor *self)
{
  itemsmith_field_editor_enter_text (self, gtk_editable_get_text (GTK_EDITABLE (self->input)));
}

static void
follow_editable (ItemsmithFieldEditor *self)
{
  /* Turn off the entry's own undo, since the project's history handles Ctrl+Z. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self->input), FALSE);
  g_signal_connect_swapped (self->input, "changed", G_CALLBACK (on_editable_changed), self);
}

static void
show_editable (ItemsmithFieldEditor *self)
{
  GtkEditable *editable = GTK_EDITABLE (self->input);
  g_autofree char *text = itemsmith_field_editor_dup_text (self);
  int from_end =
    g_utf8_strlen (gtk_editable_get_text (editable), -1) - gtk_editable_get_position (editable);

  if (g_str_equal (text, gtk_editable_get_text (editable)))
    return;

  gtk_editable_set_text (editable, text);
  if (gtk_widget_get_focus_child (self->input) != NULL)
    gtk_editable_set_position (editable, MAX (0, g_utf8_strlen (text, -1) - from_end));
}

/* What to insert in place of the @length bytes of @text, or NULL if they are right as they are. */
static char *
substitute (ItemsmithFieldEditor *self, gunichar before, const char *text, int length)
{
  g_autofree char *typed = length < 0 ? g_strdup (text) : g_strndup (text, length);
  g_autofree char *wanted = NULL;

  if (self->showing || self->field->substitute == NULL)
    return NULL;

  wanted = self->field->substitute (before, typed);

  return g_str_equal (wanted, typed) ? NULL : g_steal_pointer (&wanted);
}

static void
on_entry_insert (
  ItemsmithFieldEditor *self, const char *text, int length, int *position, GtkEditable *editable)
{
  g_autofree char *before = gtk_editable_get_chars (editable, MAX (*position - 1, 0), *position);
  g_autofree char *wanted = substitute (self, g_utf8_get_char (before), text, length);

  if (wanted == NULL)
    return;

  g_signal_stop_emission_by_name (editable, "insert-text");
  gtk_editable_insert_text (editable, wanted, -1, position);
}

static GtkWidget *
create_entry (ItemsmithFieldEditor *self)
{
  self->input = g_object_new (GTK_TYPE_ENTRY, "width-chars", MIN_ENTRY_CHARS, "max-width-chars",
                              MAX_ENTRY_CHARS, "truncate-multiline", TRUE, NULL);
  if (self->field->flags & ITEM_FIELD_NULLABLE)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->input), _ ("None"));
  if (self->field->type == ITEM_FIELD_LIST)
    gtk_widget_add_css_class (self->input, "monospace");
  follow_editable (self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->input)), "insert-text",
                            G_CALLBACK (on_entry_insert), self);

  return self->input;
}

static double
get_number (ItemsmithFieldEditor *self)
{
  if (self->value == NULL)
    return CLAMP (0, self->field->minimum, self->field->maximum);

  return item_field_to_shown (self->field, g_variant_get_int64 (self->value));
}

/* Stops the spin button from parsing and clamping its text, which the editor reads as it is
 * typed. */
static int
on_spin_input (ItemsmithFieldEditor *self, double *number)
{
  *number = self->spun = get_number (self);

  return TRUE;
}

static gboolean
on_spin_output (ItemsmithFieldEditor *self)
{
  double number = gtk_spin_button_get_value (GTK_SPIN_BUTTON (self->input));
  g_autofree char *text = g_strdup_printf ("%.0f", number);

  if (self->showing || number == self->spun)
    return TRUE;

  self->spun = number;
  self->showing = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->input), text);
  self->showing = FALSE;
  itemsmith_field_editor_enter_text (self, text);

  return TRUE;
}

static void
on_named_value_picked (ItemsmithFieldEditor *self, const char *value)
{
  itemsmith_field_editor_enter_value (self,
                                      g_variant_new_int64 (g_ascii_strtoll (value, NULL, 10)));
}

/* Scrolling past a spin button must not change it. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
create_number (ItemsmithFieldEditor *self)
{
  g_autoptr (GPtrArray) choices = dup_choices (self);
  GtkWidget *box;

  self->input = gtk_spin_button_new (gtk_adjustment_new (0, 0, 0, 1, 10, 0), 1, 0);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->input), NUMBER_CHARS);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self->input), NUMBER_CHARS + 1);
  g_signal_connect_swapped (self->input, "input", G_CALLBACK (on_spin_input), self);
  g_signal_connect_swapped (self->input, "output", G_CALLBACK (on_spin_output), self);
  follow_editable (self);
  ignore_scrolling (self->input);

  if (choices == NULL || choices->len == 0)
    return self->input;

  self->named_values =
    ITEMSMITH_PICKER (itemsmith_picker_new (self->workspace, _ ("Special Values")));
  itemsmith_picker_set_icon_name (self->named_values, "view-list-bullet-symbolic");
  itemsmith_picker_set_choices (self->named_values, choices, ITEMSMITH_PICKER_PLAIN);
  g_signal_connect_swapped (self->named_values, "picked", G_CALLBACK (on_named_value_picked), self);

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->named_values));
  gtk_box_append (GTK_BOX (box), self->input);

  return box;
}

static void
show_number (ItemsmithFieldEditor *self)
{
  const ItemConversion *conversion = self->field->conversion;
  double minimum = conversion != NULL ? conversion->minimum : self->field->minimum;
  double maximum = conversion != NULL ? conversion->maximum : self->field->maximum;

  /* A stored value is shown as it is, even out of range. */
  self->spun = get_number (self);
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->input), MIN (minimum, self->spun),
                             MAX (maximum, self->spun));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->input), self->spun);
  show_editable (self);

  if (self->named_values != NULL)
    {
      g_autofree char *stored = NULL;

      if (self->value != NULL)
        stored = g_strdup_printf ("%" G_GINT64_FORMAT, g_variant_get_int64 (self->value));

      itemsmith_picker_set_value (self->named_values, stored);
    }
}

static char *
dup_buffer_text (GtkTextBuffer *buffer)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);

  return gtk_text_buffer_get_text (buffer, &start, &end, TRUE);
}

static void
on_buffer_changed (ItemsmithFieldEditor *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = dup_buffer_text (buffer);

  itemsmith_field_editor_enter_text (self, text);
}

static void
on_buffer_insert (ItemsmithFieldEditor *self,
                  GtkTextIter *place,
                  const char *text,
                  int length,
                  GtkTextBuffer *buffer)
{
  GtkTextIter before = *place;
  gunichar previous = gtk_text_iter_backward_char (&before) ? gtk_text_iter_get_char (&before) : 0;
  g_autofree char *wanted = substitute (self, previous, text, length);

  if (wanted == NULL)
    return;

  g_signal_stop_emission_by_name (buffer, "insert-text");
  gtk_text_buffer_insert (buffer, place, wanted, -1);
}

static gboolean
measure_again (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_resize (view);

  return G_SOURCE_REMOVE;
}

/* A text view wraps its lines while it is given its width, too late to ask for another height. */
static void
on_text_view_resized (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, measure_again, NULL, NULL);
}

static GtkWidget *
create_text_view (ItemsmithFieldEditor *self)
{
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  GtkWidget *scroller;

  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_buffer_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_buffer_insert), self,
                           G_CONNECT_SWAPPED);
  self->input = g_object_new (GTK_TYPE_TEXT_VIEW, "buffer", buffer, "wrap-mode", GTK_WRAP_WORD_CHAR,
                              "accepts-tab", FALSE, NULL);

  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->input, "hscrollbar-policy",
                           GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "changed", G_CALLBACK (on_text_view_resized), self->input,
                           G_CONNECT_SWAPPED);

  return scroller;
}

static void
show_text_view (ItemsmithFieldEditor *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->input));
  g_autofree char *text = itemsmith_field_editor_dup_text (self);
  g_autofree char *before = dup_buffer_text (buffer);
  GtkTextIter cursor;
  int from_end;

  if (g_str_equal (text, before))
    return;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  from_end = gtk_text_buffer_get_char_count (buffer) - gtk_text_iter_get_offset (&cursor);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_iter_at_offset (buffer, &cursor,
                                      MAX (0, gtk_text_buffer_get_char_count (buffer) - from_end));
  gtk_text_buffer_place_cursor (buffer, &cursor);
}

static void
on_picked (ItemsmithFieldEditor *self, const char *value)
{
  if (value != NULL && self->field->type == ITEM_FIELD_INTEGER)
    on_named_value_picked (self, value);
  else
    itemsmith_field_editor_enter_value (self, value != NULL ? g_variant_new_string (value) : NULL);
}

static GtkWidget *
create_picker (ItemsmithFieldEditor *self)
{
  self->input = itemsmith_picker_new (self->workspace, item_field_get_label (self->field));
  g_signal_connect_swapped (self->input, "picked", G_CALLBACK (on_picked), self);

  return self->input;
}

static void
show_picker (ItemsmithFieldEditor *self)
{
  g_autoptr (GPtrArray) choices = dup_choices (self);
  g_autofree char *value =
    self->value != NULL ? item_value_to_text (self->field, self->value) : NULL;
  ItemsmithPickerFlags flags = itemsmith_picker_flags_for_field (self->field, choices);

  if (self->open)
    flags |= ITEMSMITH_PICKER_OPEN;

  itemsmith_picker_set_choices (ITEMSMITH_PICKER (self->input), choices, flags);
  itemsmith_picker_set_value (ITEMSMITH_PICKER (self->input), value);
}

const ItemsmithControl *
itemsmith_control_for_editor (ItemsmithFieldEditor *self)
{
  static const ItemsmithControl toggle = { create_switch, show_switch };
  static const ItemsmithControl number = { create_number, show_number };
  static const ItemsmithControl entry = { create_entry, show_editable };
  static const ItemsmithControl text_view = { create_text_view, show_text_view };
  static const ItemsmithControl picker = { create_picker, show_picker };
  const ItemField *field = self->field;
  g_autoptr (GPtrArray) choices = NULL;

  switch (field->type)
    {
    case ITEM_FIELD_BOOLEAN:
    case ITEM_FIELD_SECTION:
      return &toggle;
    case ITEM_FIELD_INTEGER:
      /* If every allowed number has a name, a picker replaces the spin button. */
      choices = dup_choices (self);
      return choices != NULL && choices->len > field->maximum - field->minimum ? &picker : &number;
    case ITEM_FIELD_CHOICE:
      return &picker;
    case ITEM_FIELD_LINES:
      return &text_view;
    case ITEM_FIELD_LIST:
      return &entry;
    case ITEM_FIELD_TEXT:
      break;
    }

  choices = dup_choices (self);
  if (choices != NULL || (field->flags & ITEM_FIELD_NAMES_ITEM))
    return &picker;

  return (field->flags & ITEM_FIELD_MULTILINE) ? &text_view : &entry;
}
