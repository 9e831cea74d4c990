/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-problem-heading"

#include "config.h"

#include "app/features/problems/itemsmith-problem-heading.h"

#include "app/features/problems/itemsmith-ignoring.h"

#include <glib/gi18n.h>

struct _ItemsmithProblemHeading
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GtkWidget *expand_button;
  GtkWidget *ignore_button;

  ItemsmithWorkspace *workspace;
  ItemsmithProblemGroups *groups;
  GtkListHeader *header;
};

G_DEFINE_FINAL_TYPE (ItemsmithProblemHeading, itemsmith_problem_heading, GTK_TYPE_BOX)

static char *
describe_count (ItemSeverity severity, guint count)
{
  if (severity == ITEM_SEVERITY_ERROR)
    return g_strdup_printf (ngettext ("%u Error", "%u Errors", count), count);
  if (severity == ITEM_SEVERITY_WARNING)
    return g_strdup_printf (ngettext ("%u Warning", "%u Warnings", count), count);

  return g_strdup_printf (ngettext ("%u Note", "%u Notes", count), count);
}

static void
show_group (ItemsmithProblemHeading *self)
{
  ItemDiagnostic *first = self->header != NULL ? gtk_list_header_get_item (self->header) : NULL;
  g_autofree char *amount = NULL;
  g_autofree char *subtitle = NULL;
  guint count;

  if (first == NULL)
    return;

  count = itemsmith_problem_groups_count (self->groups, first);
  amount = describe_count (first->severity, count);
  subtitle = g_strjoin (" · ", amount, first->rule != NULL ? first->rule->name : NULL, NULL);
  gtk_label_set_label (self->title, first->rule != NULL ? _ (first->rule->title) : _ ("Problems"));
  gtk_label_set_label (self->count, subtitle);
  gtk_widget_set_visible (self->expand_button, count > gtk_list_header_get_n_items (self->header));
  gtk_widget_set_visible (self->ignore_button,
                          itemsmith_ignoring_is_offered (self->workspace, first));
}

static void
expand_clicked_cb (ItemsmithProblemHeading *self)
{
  itemsmith_problem_groups_expand (self->groups, gtk_list_header_get_item (self->header));
}

static void
ignore_clicked_cb (ItemsmithProblemHeading *self)
{
  const ItemDiagnostic *first = gtk_list_header_get_item (self->header);

  itemsmith_ignoring_add (self->workspace, (const char *[]){ first->rule->name, NULL });
}

static void
itemsmith_problem_heading_dispose (GObject *object)
{
  ItemsmithProblemHeading *self = ITEMSMITH_PROBLEM_HEADING (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PROBLEM_HEADING);
  g_clear_weak_pointer (&self->header);
  g_clear_object (&self->groups);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_problem_heading_parent_class)->dispose (object);
}

static void
itemsmith_problem_heading_class_init (ItemsmithProblemHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_problem_heading_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class,
    "/io/github/itemsmith/Itemsmith/ui/features/problems/itemsmith-problem-heading.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemHeading, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemHeading, count);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemHeading, expand_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProblemHeading, ignore_button);
  gtk_widget_class_bind_template_callback (widget_class, expand_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, ignore_clicked_cb);
}

static void
itemsmith_problem_heading_init (ItemsmithProblemHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_problem_heading_new (ItemsmithWorkspace *workspace,
                               ItemsmithProblemGroups *groups,
                               GtkListHeader *header)
{
  ItemsmithProblemHeading *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PROBLEM_HEADING, NULL);
  self->workspace = g_object_ref (workspace);
  self->groups = g_object_ref (groups);
  g_set_weak_pointer (&self->header, header);
  g_signal_connect_object (header, "notify", G_CALLBACK (show_group), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (groups, "changed", G_CALLBACK (show_group), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return GTK_WIDGET (self);
}
