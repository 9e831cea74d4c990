/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-relations-view"

#include "config.h"

#include "app/games/solarus/itemsmith-relations-view.h"

#include "app/games/solarus/itemsmith-playground.h"
#include "app/games/solarus/itemsmith-relation-diagram.h"
#include "app/games/solarus/itemsmith-relation-dialog.h"

struct _ItemsmithRelationsView
{
  AdwBreakpointBin parent_instance;

  AdwOverlaySplitView *split;
  AdwPreferencesGroup *group;
  GtkWidget *empty;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithRelationsView, itemsmith_relations_view, ADW_TYPE_BREAKPOINT_BIN)

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  itemsmith_relation_dialog_show (ITEMSMITH_RELATIONS_VIEW (widget)->workspace,
                                  g_variant_get_string (parameter, NULL));
}

static void
itemsmith_relations_view_dispose (GObject *object)
{
  g_clear_object (&ITEMSMITH_RELATIONS_VIEW (object)->workspace);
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
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationsView, empty);

  gtk_widget_class_install_action (widget_class, "relations.edit", "s", edit_action);
}

static void
itemsmith_relations_view_init (ItemsmithRelationsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_relations_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithRelationsView *self;
  GtkWidget *diagram;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_RELATIONS_VIEW, NULL);
  diagram = itemsmith_relation_diagram_new (workspace, ITEMSMITH_RELATIONS_OF_ALL);
  self->workspace = g_object_ref (workspace);
  adw_preferences_group_add (self->group, diagram);
  g_object_bind_property (diagram, "visible", self->group, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (diagram, "visible", self->empty, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  adw_overlay_split_view_set_sidebar (self->split, itemsmith_playground_new (workspace));

  return GTK_WIDGET (self);
}
