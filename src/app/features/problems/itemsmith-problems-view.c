/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-problems-view"

#include "config.h"

#include "app/features/problems/itemsmith-problems-view.h"

#include <glib/gi18n.h>

#include "app/features/problems/itemsmith-problem-row.h"

struct _ItemsmithProblemsView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkListView *list;
  GtkSortListModel *diagnostics;

  ItemsmithWorkspace *workspace;
  /* The list has been shown since it was last empty, so its place is the user's. */
  gboolean was_shown;
};

G_DEFINE_FINAL_TYPE (ItemsmithProblemsView, itemsmith_problems_view, ADW_TYPE_BIN)

static void
update_page (ItemsmithProblemsView *self)
{
  const char *page = "empty";

  if (g_list_model_get_n_items (G_LIST_MODEL (self->diagnostics)) > 0)
    page = "list";
  else if (item_store_get_checking (itemsmith_workspace_get_store (self->workspace)))
    page = "checking";

  self->was_shown &= g_str_equal (page, "list");
  gtk_stack_set_visible_child_name (self->stack, page);
}

static void
show_first_heading (GtkScrollable *list, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, show_first_heading, list);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (list), 0);
}

/* GTK lays the first row out at the very top, which hides its heading. */
static void
on_list_mapped (ItemsmithProblemsView *self, GtkWidget *list)
{
  if (!self->was_shown)
    g_signal_connect_object (gtk_widget_get_frame_clock (list), "layout",
                             G_CALLBACK (show_first_heading), list,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->was_shown = TRUE;
}

static void
jump (ItemsmithProblemsView *self, guint position)
{
  g_autoptr (ItemDiagnostic) diagnostic =
    g_list_model_get_item (G_LIST_MODEL (self->diagnostics), position);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG);

  if (diagnostic->id != NULL &&
      item_store_lookup (itemsmith_workspace_get_store (workspace), diagnostic->id) != NULL)
    {
      if (dialog != NULL)
        adw_dialog_close (ADW_DIALOG (dialog));
      itemsmith_workspace_show_item (workspace, diagnostic->id, diagnostic->key);
    }
  else if (diagnostic->path != NULL)
    {
      itemsmith_workspace_open_file (workspace, diagnostic->path);
    }
}

static void
setup_row (ItemsmithProblemsView *self, GtkListItem *cell)
{
  gtk_list_item_set_child (cell,
                           itemsmith_problem_row_new (self->workspace, ITEMSMITH_PROBLEM_FULL));
}

static void
bind_row (ItemsmithProblemsView *self, GtkListItem *cell)
{
  ItemDiagnostic *diagnostic = gtk_list_item_get_item (cell);

  itemsmith_problem_row_set_diagnostic (ITEMSMITH_PROBLEM_ROW (gtk_list_item_get_child (cell)),
                                        diagnostic);
  gtk_list_item_set_accessible_label (cell, diagnostic->message);
}

static void
label_header (GtkListHeader *header)
{
  const ItemDiagnostic *first = gtk_list_header_get_item (header);
  guint count = gtk_list_header_get_n_items (header);
  g_autofree char *text = NULL;

  if (first == NULL)
    return;

  if (first->severity == ITEM_SEVERITY_ERROR)
    text = g_strdup_printf (ngettext ("%u Error", "%u Errors", count), count);
  else if (first->severity == ITEM_SEVERITY_WARNING)
    text = g_strdup_printf (ngettext ("%u Warning", "%u Warnings", count), count);
  else
    text = g_strdup_printf (ngettext ("%u Note", "%u Notes", count), count);

  gtk_label_set_label (GTK_LABEL (gtk_list_header_get_child (header)), text);
}

static void
setup_header (ItemsmithProblemsView *self, GtkListHeader *header)
{
  gtk_list_header_set_child (header, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
  g_signal_connect (header, "notify", G_CALLBACK (label_header), NULL);
}

static int
compare_severities (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (int) ((const ItemDiagnostic *) b)->severity -
         (int) ((const ItemDiagnostic *) a)->severity;
}

static void
itemsmith_problems_view_dispose (GObject *object)
{
  ItemsmithProblemsView *self = ITEMSMITH_PROBLEMS_VIEW (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PROBLEMS_VIEW);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_problems_view_parent_class)->dispose (object);
}

static void
itemsmith_problems_view_class_init (ItemsmithProblemsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_problems_view_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/problems/itemsmith-problems-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, diagnostics);
  gtk_widget_class_bind_template_callback (widget_class, jump);
  gtk_widget_class_bind_template_callback (widget_class, on_list_mapped);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, setup_header);
}

static void
itemsmith_problems_view_init (ItemsmithProblemsView *self)
{
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare_severities, NULL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_sort_list_model_set_section_sorter (self->diagnostics, GTK_SORTER (sorter));
}

GtkWidget *
itemsmith_problems_view_new_for (ItemsmithWorkspace *workspace, GListModel *diagnostics)
{
  ItemsmithProblemsView *self = g_object_new (ITEMSMITH_TYPE_PROBLEMS_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  gtk_sort_list_model_set_model (self->diagnostics, diagnostics);
  g_signal_connect_object (self->diagnostics, "items-changed", G_CALLBACK (update_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "notify::checking",
                           G_CALLBACK (update_page), self, G_CONNECT_SWAPPED);
  update_page (self);

  return GTK_WIDGET (self);
}

GtkWidget *
itemsmith_problems_view_new (ItemsmithWorkspace *workspace)
{
  return itemsmith_problems_view_new_for (
    workspace, item_store_get_diagnostics (itemsmith_workspace_get_store (workspace)));
}
