/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-relations-view"

#include "config.h"

#include "app/games/solarus/itemsmith-relations-view.h"

#include <glib/gi18n.h>

#include "app/games/solarus/itemsmith-playground.h"
#include "app/games/solarus/itemsmith-relation-diagram.h"
#include "games/solarus/ini/solarus-ini-project.h"

struct _ItemsmithRelationsView
{
  AdwBreakpointBin parent_instance;

  AdwOverlaySplitView *split;
  AdwBreakpoint *narrow;
  AdwPreferencesGroup *group;
  GtkWidget *empty;
  GtkWidget *playground_bar;
};

G_DEFINE_FINAL_TYPE (ItemsmithRelationsView, itemsmith_relations_view, ADW_TYPE_BREAKPOINT_BIN)

static void
itemsmith_relations_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_RELATIONS_VIEW);

  G_OBJECT_CLASS (itemsmith_relations_view_parent_class)->dispose (object);
}

static void
itemsmith_relations_view_class_init (ItemsmithRelationsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_relations_view_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-relations-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, split);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, narrow);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, empty);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, playground_bar);
}

static void
itemsmith_relations_view_init (ItemsmithRelationsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_playground (ItemsmithRelationsView *self, ItemsmithWorkspace *workspace)
{
  adw_overlay_split_view_set_sidebar (self->split, itemsmith_playground_new (workspace));
  adw_overlay_split_view_set_show_sidebar (self->split, TRUE);
  adw_breakpoint_add_setters (self->narrow, G_OBJECT (self->split), "collapsed", TRUE,
                              self->playground_bar, "visible", TRUE, NULL);
}

GtkWidget *
itemsmith_relations_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithRelationsView *self = g_object_new (ITEMSMITH_TYPE_RELATIONS_VIEW, NULL);
  GtkWidget *diagram = itemsmith_relation_diagram_new (workspace, ITEMSMITH_RELATIONS_OF_ALL);

  adw_preferences_group_add (self->group, diagram);
  g_object_bind_property (diagram, "visible", self->group, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (diagram, "visible", self->empty, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  if (SOLARUS_IS_INI_PROJECT (itemsmith_workspace_get_project (workspace)))
    add_playground (self, workspace);
  else
    adw_preferences_group_set_description (
      self->group, _ ("As far as calls such as add_amount() in the items’ scripts tell"));

  return GTK_WIDGET (self);
}
