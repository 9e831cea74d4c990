/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-problem-row"

#include "config.h"

#include "app/features/problems/itemsmith-problem-row.h"

#include <glib/gi18n.h>

#include "app/features/problems/itemsmith-ignoring.h"
#include "app/widgets/itemsmith-messages.h"

/* An item's page shows at most this many rows. The Problems view shows all. */
#define MAX_BRIEF_ROWS 12

struct _ItemsmithProblemRow
{
  GtkBox parent_instance;

  GtkImage *severity;
  GtkLabel *message;
  GtkLabel *place;
  GtkButton *fix_button;
  GtkWidget *ignore_button;
  GtkWidget *open_button;

  ItemsmithWorkspace *workspace;
  ItemsmithProblemStyle style;
  ItemDiagnostic *diagnostic;
};

G_DEFINE_FINAL_TYPE (ItemsmithProblemRow, itemsmith_problem_row, GTK_TYPE_BOX)

static guint fixed_signal;

static void
apply_fix (ItemsmithProblemRow *row)
{
  /* Keep references, since the edit may destroy the row or bind it to another finding. */
  g_autoptr (ItemsmithProblemRow) self = g_object_ref (row);
  g_autoptr (ItemDiagnostic) diagnostic = g_object_ref (self->diagnostic);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (ItemEdit) edit =
    item_edit_new (item_store_get_project (store), self->diagnostic->fix_label);
  g_autoptr (GError) error = NULL;

  /* While a check runs, the fix may be for files that have changed since. */
  if (item_store_get_checking (store))
    itemsmith_workspace_toast (workspace,
                               _ ("Still checking the last edit. Try again in a moment."));
  else if (!item_edit_fix (edit, self->diagnostic, &error))
    itemsmith_workspace_show_error (workspace, NULL, error);
  else if (itemsmith_workspace_commit (workspace, edit))
    {
      itemsmith_workspace_toast_undo (workspace, _ ("Problem fixed"));
      g_signal_emit (self, fixed_signal, 0, diagnostic);
    }
}

static void
ignore_finding (ItemsmithProblemRow *self)
{
  g_auto (GStrv) pattern = item_ignore_pattern_for (self->diagnostic);

  itemsmith_ignoring_add (self->workspace, (const char *const *) pattern);
}

static void
open_file (ItemsmithProblemRow *self)
{
  itemsmith_workspace_open_file (self->workspace, self->diagnostic->path);
}

static char *
describe_place (ItemsmithProblemRow *self)
{
  const ItemDiagnostic *diagnostic = self->diagnostic;
  g_autofree char *place = itemsmith_place_to_string (diagnostic->path, diagnostic->position.line);
  Item *item = NULL;

  if (diagnostic->id != NULL)
    item = item_store_lookup (itemsmith_workspace_get_store (self->workspace), diagnostic->id);
  if (item == NULL)
    return g_steal_pointer (&place);

  /* In a binary file, only the id tells two findings apart. */
  if (diagnostic->position.line == 0)
    return g_strjoin (" · ", item_get_title (item), diagnostic->id, place, NULL);

  return g_strdup_printf ("%s · %s", item_get_title (item), place);
}

/* A message may begin with its field's key, for which the window has a label. */
static char *
dup_message (ItemsmithProblemRow *self)
{
  const ItemDiagnostic *diagnostic = self->diagnostic;
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const ItemField *field;
  const char *rest;

  if (diagnostic->key == NULL || !g_str_has_prefix (diagnostic->message, diagnostic->key))
    return g_strdup (diagnostic->message);

  field = item_project_lookup_field (project, diagnostic->key);
  rest = diagnostic->message + strlen (diagnostic->key);

  /* French puts a space before the colon. */
  if (g_unichar_isspace (g_utf8_get_char (rest)))
    rest = g_utf8_next_char (rest);
  if (field == NULL || !g_str_has_prefix (rest, ": "))
    return g_strdup (diagnostic->message);

  return g_strdup_printf (_ ("%s: %s"), item_field_get_label (field), rest + strlen (": "));
}

static void
itemsmith_problem_row_dispose (GObject *object)
{
  ItemsmithProblemRow *self = ITEMSMITH_PROBLEM_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PROBLEM_ROW);
  g_clear_object (&self->workspace);
  g_clear_object (&self->diagnostic);

  G_OBJECT_CLASS (itemsmith_problem_row_parent_class)->dispose (object);
}

static void
itemsmith_problem_row_class_init (ItemsmithProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_problem_row_dispose;

  fixed_signal = g_signal_new ("fixed", ITEMSMITH_TYPE_PROBLEM_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, ITEM_TYPE_DIAGNOSTIC);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/problems/itemsmith-problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, severity);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, place);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, fix_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, ignore_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemRow, open_button);
  gtk_widget_class_bind_template_callback (widget_class, apply_fix);
  gtk_widget_class_bind_template_callback (widget_class, ignore_finding);
  gtk_widget_class_bind_template_callback (widget_class, open_file);
}

static void
itemsmith_problem_row_init (ItemsmithProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_problem_row_new (ItemsmithWorkspace *workspace, ItemsmithProblemStyle style)
{
  ItemsmithProblemRow *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PROBLEM_ROW, NULL);
  self->workspace = g_object_ref (workspace);
  self->style = style;

  return GTK_WIDGET (self);
}

void
itemsmith_problem_row_set_diagnostic (ItemsmithProblemRow *self, ItemDiagnostic *diagnostic)
{
  gboolean has_place;
  g_autofree char *message = NULL;
  g_autofree char *place = NULL;

  g_return_if_fail (ITEMSMITH_IS_PROBLEM_ROW (self));

  has_place = self->style == ITEMSMITH_PROBLEM_FULL && diagnostic->path != NULL;

  if (!g_set_object (&self->diagnostic, diagnostic))
    return;

  message = dup_message (self);
  if (has_place)
    place = describe_place (self);

  itemsmith_severity_show (self->severity, diagnostic->severity);
  gtk_label_set_label (self->message, message);
  itemsmith_label_show (self->place, place);
  gtk_widget_set_visible (self->ignore_button,
                          has_place && itemsmith_ignoring_is_offered (self->workspace, diagnostic));
  gtk_widget_set_visible (self->open_button, has_place);
  gtk_widget_set_visible (GTK_WIDGET (self->fix_button), diagnostic->fix_label != NULL);
  if (diagnostic->fix_label != NULL)
    gtk_button_set_label (self->fix_button, diagnostic->fix_label);
}

void
itemsmith_problem_rows_fill (GtkBox *box,
                             ItemsmithWorkspace *workspace,
                             const GPtrArray *diagnostics)
{
  GtkWidget *row;

  g_return_if_fail (GTK_IS_BOX (box));
  g_return_if_fail (diagnostics != NULL);

  row = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (guint i = 0; i < MIN (diagnostics->len, MAX_BRIEF_ROWS); i++)
    {
      if (row == NULL)
        {
          row = itemsmith_problem_row_new (workspace, ITEMSMITH_PROBLEM_BRIEF);
          gtk_box_append (box, row);
        }

      itemsmith_problem_row_set_diagnostic (ITEMSMITH_PROBLEM_ROW (row), diagnostics->pdata[i]);
      row = gtk_widget_get_next_sibling (row);
    }

  while (row != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (row);

      gtk_box_remove (box, row);
      row = next;
    }

  gtk_widget_set_visible (GTK_WIDGET (box), diagnostics->len > 0);
}
