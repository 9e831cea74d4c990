/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-option-list"

#include "config.h"

#include "app/fields/itemsmith-option-list.h"

#include "app/fields/itemsmith-field-editor.h"

typedef struct
{
  ItemsmithOptionList *list;
  const ItemField *field;
  GPtrArray *choices;
  GtkWidget *widget;
  ItemsmithFieldEditor *editor;
} Row;

/* In a narrow window, an entry would otherwise squeeze its label until the words break. */
#define MIN_LABEL_WIDTH 72

struct _ItemsmithOptionList
{
  AdwBin parent_instance;

  ItemsmithWorkspace *workspace;
  GtkListBox *box;
  /* The Rows, in order. */
  GPtrArray *rows;
  GArray *answers;
};

G_DEFINE_FINAL_TYPE (ItemsmithOptionList, itemsmith_option_list, ADW_TYPE_BIN)

static guint changed_signal;
static guint activate_signal;

static GtkWidget *
wrapping_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, "hexpand", TRUE,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);

  return label;
}

/* The help has a line of its own. Beside the editor, as in an AdwActionRow, it would take the width
 * that a picker needs for its label. */
GtkWidget *
itemsmith_option_row_new (const ItemField *field, GtkWidget *editor)
{
  const char *title;
  gboolean is_tall;
  GtkWidget *label;
  GtkWidget *line;
  GtkWidget *box;

  g_return_val_if_fail (field != NULL, NULL);
  g_return_val_if_fail (GTK_IS_WIDGET (editor), NULL);

  title = item_field_get_label (field);
  /* Text of several lines needs the row's whole width, so it goes below its label. */
  is_tall = field->type == ITEM_FIELD_LINES || (field->flags & ITEM_FIELD_MULTILINE);
  label = wrapping_label_new (title, "title");
  line = gtk_box_new (is_tall ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 6);
  box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                  "margin-start", 12, "margin-end", 12, "margin-top", 8, "margin-bottom", 8, NULL);
  gtk_widget_set_valign (editor, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (editor, is_tall);
  gtk_widget_set_size_request (label, MIN_LABEL_WIDTH, -1);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), editor);
  gtk_box_append (GTK_BOX (box), line);
  if (field->help != NULL)
    gtk_box_append (GTK_BOX (box), wrapping_label_new (item_field_get_help (field), "subtitle"));

  return g_object_new (ADW_TYPE_PREFERENCES_ROW, "use-markup", FALSE, "title", title, "activatable",
                       FALSE, "focusable", FALSE, "child", box, NULL);
}

static void
editor_edited_cb (Row *row, GVariant *value)
{
  item_assignments_set (row->list->answers, row->field, value);
  g_signal_emit (row->list, changed_signal, 0);
}

static void
editor_error_changed_cb (Row *row)
{
  g_signal_emit (row->list, changed_signal, 0);
}

static void
editor_activate_cb (Row *row)
{
  g_signal_emit (row->list, activate_signal, 0);
}

static Row *
row_new (ItemsmithOptionList *self, const ItemOption *option)
{
  GtkWidget *editor =
    itemsmith_field_editor_new_with_choices (self->workspace, option->field, option->choices);
  Row *row = g_new0 (Row, 1);

  row->list = self;
  row->field = option->field;
  row->choices = option->choices != NULL ? g_ptr_array_ref (option->choices) : NULL;
  row->editor = ITEMSMITH_FIELD_EDITOR (editor);
  row->widget = itemsmith_option_row_new (option->field, editor);
  g_signal_connect_swapped (editor, "edited", G_CALLBACK (editor_edited_cb), row);
  g_signal_connect_swapped (editor, "notify::error", G_CALLBACK (editor_error_changed_cb), row);
  g_signal_connect_swapped (editor, "activate", G_CALLBACK (editor_activate_cb), row);

  return row;
}

static void
row_free (Row *row)
{
  g_signal_handlers_disconnect_by_data (row->editor, row);
  gtk_list_box_remove (row->list->box, row->widget);
  g_clear_pointer (&row->choices, g_ptr_array_unref);
  g_free (row);
}

static gboolean
row_shows_option (const Row *row, const ItemOption *option)
{
  if (option == NULL || option->field != row->field)
    return FALSE;
  if (row->choices == NULL || option->choices == NULL)
    return row->choices == option->choices;
  if (row->choices->len != option->choices->len)
    return FALSE;

  for (guint i = 0; i < row->choices->len; i++)
    {
      const ItemChoice *shown = row->choices->pdata[i];
      const ItemChoice *wanted = option->choices->pdata[i];

      if (!g_str_equal (shown->value, wanted->value) || !g_str_equal (shown->label, wanted->label))
        return FALSE;
    }

  return TRUE;
}

static void
drop_stale_answers (ItemsmithOptionList *self, const GArray *options)
{
  for (guint i = self->answers->len; i-- > 0;)
    {
      const ItemAssignment *answer = &g_array_index (self->answers, ItemAssignment, i);
      const ItemOption *option = item_options_find (options, answer->field->key);

      if (option == NULL ||
          !item_field_validate (option->field, option->choices, answer->value, NULL))
        g_array_remove_index (self->answers, i);
    }
}

void
itemsmith_option_list_set_options (ItemsmithOptionList *self, const GArray *options)
{
  g_return_if_fail (ITEMSMITH_IS_OPTION_LIST (self));

  drop_stale_answers (self, options);

  /* The other rows stay, since the user may be typing in one. */
  for (guint i = self->rows->len; i-- > 0;)
    {
      const Row *row = self->rows->pdata[i];

      if (!row_shows_option (row, item_options_find (options, row->field->key)))
        g_ptr_array_remove_index (self->rows, i);
    }

  for (guint i = 0; i < options->len; i++)
    {
      const ItemOption *option = &g_array_index (options, ItemOption, i);
      const ItemAssignment *answer = item_assignments_find (self->answers, option->field->key);
      Row *row = i < self->rows->len ? self->rows->pdata[i] : NULL;

      if (row == NULL || row->field != option->field)
        {
          row = row_new (self, option);
          g_ptr_array_insert (self->rows, i, row);
          gtk_list_box_insert (self->box, row->widget, i);
        }

      itemsmith_field_editor_set_value (row->editor,
                                        answer != NULL ? answer->value : option->initial);
    }

  g_ptr_array_set_size (self->rows, options->len);
  gtk_widget_set_visible (GTK_WIDGET (self), options->len > 0);
}

const GArray *
itemsmith_option_list_get_answers (ItemsmithOptionList *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_OPTION_LIST (self), NULL);

  return self->answers;
}

const char *
itemsmith_option_list_get_error (ItemsmithOptionList *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_OPTION_LIST (self), NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];

      if (itemsmith_field_editor_get_error (row->editor) != NULL)
        return itemsmith_field_editor_get_error (row->editor);
    }

  return NULL;
}

static gboolean
itemsmith_option_list_grab_focus (GtkWidget *widget)
{
  ItemsmithOptionList *self = ITEMSMITH_OPTION_LIST (widget);
  const Row *first = self->rows->len > 0 ? self->rows->pdata[0] : NULL;

  return first != NULL && gtk_widget_grab_focus (GTK_WIDGET (first->editor));
}

static void
itemsmith_option_list_dispose (GObject *object)
{
  ItemsmithOptionList *self = ITEMSMITH_OPTION_LIST (object);

  g_ptr_array_set_size (self->rows, 0);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_option_list_parent_class)->dispose (object);
}

static void
itemsmith_option_list_finalize (GObject *object)
{
  ItemsmithOptionList *self = ITEMSMITH_OPTION_LIST (object);

  g_ptr_array_unref (self->rows);
  g_array_unref (self->answers);

  G_OBJECT_CLASS (itemsmith_option_list_parent_class)->finalize (object);
}

static void
itemsmith_option_list_class_init (ItemsmithOptionListClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_option_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = itemsmith_option_list_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = itemsmith_option_list_grab_focus;

  changed_signal =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  activate_signal =
    g_signal_new ("activate", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
itemsmith_option_list_init (ItemsmithOptionList *self)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) row_free);
  self->answers = item_assignments_new ();
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

GtkWidget *
itemsmith_option_list_new (ItemsmithWorkspace *workspace)
{
  ItemsmithOptionList *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_OPTION_LIST, NULL);
  self->workspace = g_object_ref (workspace);

  return GTK_WIDGET (self);
}
