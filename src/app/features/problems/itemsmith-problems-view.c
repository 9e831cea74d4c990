/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-problems-view"

#include "config.h"

#include "app/features/problems/itemsmith-problems-view.h"

#include <glib/gi18n.h>

#include "app/features/problems/itemsmith-ignoring.h"
#include "app/features/problems/itemsmith-problem-heading.h"
#include "app/features/problems/itemsmith-problem-row.h"
#include "app/widgets/itemsmith-scrolling.h"

struct _ItemsmithProblemsView
{
  AdwBin parent_instance;

  GtkWidget *toolbar;
  GtkEditable *search;
  GtkDropDown *severity;
  GtkButton *ignored_button;
  GtkStack *stack;
  AdwStatusPage *empty;
  GtkListView *list;
  GtkSortListModel *diagnostics;

  ItemsmithWorkspace *workspace;
  ItemsmithProblemGroups *groups;
};

G_DEFINE_FINAL_TYPE (ItemsmithProblemsView, itemsmith_problems_view, ADW_TYPE_BIN)

static guint
count_ignored (ItemsmithProblemsView *self)
{
  g_autoptr (GPtrArray) patterns =
    item_ignore_list_patterns (itemsmith_workspace_get_project (self->workspace), NULL);

  return patterns != NULL ? patterns->len : 0;
}

static void
update_page (ItemsmithProblemsView *self)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  gboolean has_findings = g_list_model_get_n_items (item_store_get_diagnostics (store)) > 0;
  gboolean had_list = g_str_equal (gtk_stack_get_visible_child_name (self->stack), "list");
  guint n_ignored = count_ignored (self);
  g_autofree char *ignored =
    g_strdup_printf (ngettext ("%u Ignored", "%u Ignored", n_ignored), n_ignored);
  const char *page = "empty";

  if (g_list_model_get_n_items (G_LIST_MODEL (self->diagnostics)) > 0)
    page = "list";
  else if (has_findings)
    page = "no-match";
  else if (item_store_get_checking (store))
    page = "checking";

  gtk_stack_set_visible_child_name (self->stack, page);
  if (!had_list && g_str_equal (page, "list"))
    itemsmith_scroll_to_row (GTK_WIDGET (self->list), 0);

  adw_status_page_set_title (self->empty,
                             n_ignored > 0 ? _ ("No Other Problems") : _ ("No Problems"));
  gtk_button_set_label (self->ignored_button, ignored);
  gtk_widget_set_visible (GTK_WIDGET (self->ignored_button), n_ignored > 0);
  gtk_widget_set_visible (self->toolbar, has_findings || n_ignored > 0);
}

static void
narrow_list (ItemsmithProblemsView *self)
{
  /* In the order of the drop-down. */
  static const ItemSeverity severities[] = { ITEM_SEVERITY_NONE, ITEM_SEVERITY_ERROR,
                                             ITEM_SEVERITY_WARNING, ITEM_SEVERITY_NOTE };
  guint selected = gtk_drop_down_get_selected (self->severity);

  if (self->groups == NULL || selected >= G_N_ELEMENTS (severities))
    return;

  itemsmith_problem_groups_narrow (self->groups, gtk_editable_get_text (self->search),
                                   severities[selected]);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->diagnostics)) > 0)
    itemsmith_scroll_to_row (GTK_WIDGET (self->list), 0);
}

static void
show_ignored (ItemsmithProblemsView *self)
{
  itemsmith_ignoring_show_list (self->workspace);
}

static void
row_activated_cb (ItemsmithProblemsView *self, guint position)
{
  g_autoptr (ItemDiagnostic) finding =
    g_list_model_get_item (G_LIST_MODEL (self->diagnostics), position);
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);

  if (finding->id != NULL && item_store_lookup (store, finding->id) != NULL)
    itemsmith_workspace_show_item (self->workspace, finding->id, finding->key);
  else if (finding->path != NULL)
    itemsmith_workspace_open_file (self->workspace, finding->path);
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
setup_header (ItemsmithProblemsView *self, GtkListHeader *header)
{
  gtk_list_header_set_child (header,
                             itemsmith_problem_heading_new (self->workspace, self->groups, header));
}

static void
find_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *search = GTK_WIDGET (ITEMSMITH_PROBLEMS_VIEW (widget)->search);

  if (gtk_widget_get_mapped (search))
    gtk_widget_grab_focus (search);
}

static void
itemsmith_problems_view_dispose (GObject *object)
{
  ItemsmithProblemsView *self = ITEMSMITH_PROBLEMS_VIEW (object);

  g_clear_object (&self->groups);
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
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, toolbar);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, severity);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, ignored_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, empty);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemsView, diagnostics);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, narrow_list);
  gtk_widget_class_bind_template_callback (widget_class, show_ignored);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, setup_header);

  gtk_widget_class_install_action (widget_class, "view.find", NULL, find_action);
}

static void
itemsmith_problems_view_init (ItemsmithProblemsView *self)
{
  g_autoptr (GtkSorter) sorter = itemsmith_problem_groups_sorter_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_sort_list_model_set_section_sorter (self->diagnostics, sorter);
}

GtkWidget *
itemsmith_problems_view_new (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkFilterListModel) listed = NULL;
  ItemsmithProblemsView *self;
  ItemStore *store;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  store = itemsmith_workspace_get_store (workspace);
  self = g_object_new (ITEMSMITH_TYPE_PROBLEMS_VIEW, NULL);
  self->workspace = g_object_ref (workspace);
  self->groups = itemsmith_problem_groups_new (store);
  listed = gtk_filter_list_model_new (g_object_ref (item_store_get_diagnostics (store)),
                                      g_object_ref (GTK_FILTER (self->groups)));
  gtk_sort_list_model_set_model (self->diagnostics, G_LIST_MODEL (listed));

  g_signal_connect_object (self->groups, "changed", G_CALLBACK (update_page), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (store, "notify::checking", G_CALLBACK (update_page), self,
                           G_CONNECT_SWAPPED);
  update_page (self);

  return GTK_WIDGET (self);
}
