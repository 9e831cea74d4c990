/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-relation-node"

#include "config.h"

#include "app/games/solarus/itemsmith-relation-node.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"

#define ICON_SIZE 32

struct _ItemsmithRelationNode
{
  GtkButton parent_instance;

  AdwBin *icon_slot;
  GtkLabel *title;
  GtkLabel *subtitle;

  ItemsmithWorkspace *workspace;
  /* The item to jump to, and its field. */
  char *id;
  const char *key;
};

G_DEFINE_FINAL_TYPE (ItemsmithRelationNode, itemsmith_relation_node, GTK_TYPE_BUTTON)

static void
itemsmith_relation_node_clicked (GtkButton *button)
{
  ItemsmithRelationNode *self = ITEMSMITH_RELATION_NODE (button);
  /* Keep references, since the jump may destroy the diagram and this node. */
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autofree char *id = g_strdup (self->id);

  /* The Relations view edits the item in place. On an item's page there is no such action. */
  if (id != NULL && !gtk_widget_activate_action (GTK_WIDGET (self), "relations.edit", "s", id))
    itemsmith_workspace_show_item (workspace, id, self->key);
}

static void
itemsmith_relation_node_dispose (GObject *object)
{
  ItemsmithRelationNode *self = ITEMSMITH_RELATION_NODE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_RELATION_NODE);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (itemsmith_relation_node_parent_class)->dispose (object);
}

static void
itemsmith_relation_node_class_init (ItemsmithRelationNodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_relation_node_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = itemsmith_relation_node_clicked;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-relation-node.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationNode, icon_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationNode, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationNode, subtitle);
}

static void
itemsmith_relation_node_init (ItemsmithRelationNode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static Item *
lookup (ItemsmithWorkspace *workspace, const char *id)
{
  if (id == NULL)
    return NULL;

  return item_store_lookup (itemsmith_workspace_get_store (workspace), id);
}

const char *
itemsmith_counter_get_title (ItemsmithWorkspace *workspace, const SolarusCounter *counter)
{
  Item *item;

  g_return_val_if_fail (counter != NULL, NULL);

  item = lookup (workspace, counter->id);

  if (counter->stat != SOLARUS_STAT_NONE)
    return solarus_stat_get_label (counter->stat);

  return item != NULL ? item_get_title (item) : counter->id;
}

/* @item may be NULL. */
static ItemsmithRelationNode *
node_new (ItemsmithWorkspace *workspace,
          Item *item,
          const char *title,
          const char *subtitle,
          const char *sentence)
{
  ItemsmithRelationNode *self =
    g_object_new (ITEMSMITH_TYPE_RELATION_NODE, "tooltip-text", sentence, NULL);

  self->workspace = g_object_ref (workspace);
  self->id = item != NULL ? g_strdup (item_get_id (item)) : NULL;
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->subtitle, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  -1);

  if (item != NULL &&
      solarus_project_is_quest (SOLARUS_PROJECT (itemsmith_workspace_get_project (workspace))))
    {
      GtkWidget *icon = itemsmith_icon_new (workspace, ICON_SIZE);

      itemsmith_icon_set_item (ITEMSMITH_ICON (icon), item);
      adw_bin_set_child (self->icon_slot, icon);
    }

  return self;
}

static char *
describe_counter (const SolarusCounter *counter, const Item *item)
{
  if (counter->stat != SOLARUS_STAT_NONE)
    return g_strdup (_ ("Counted by the engine"));
  if (item == NULL)
    return g_strdup (_ ("No such item"));
  if (counter->limit != 0)
    return g_strdup_printf (_ ("Holds up to %lld"), (long long) counter->limit);

  return g_strdup (_ ("Counter"));
}

GtkWidget *
itemsmith_relation_node_new_counter (ItemsmithWorkspace *workspace, const SolarusCounter *counter)
{
  Item *item = lookup (workspace, counter->id);
  const char *title = itemsmith_counter_get_title (workspace, counter);
  g_autofree char *subtitle = describe_counter (counter, item);
  /* Translators: a counter's name, and a few words about it. */
  g_autofree char *sentence = g_strdup_printf (C_ ("counter", "%s: %s"), title, subtitle);
  GtkWidget *node = GTK_WIDGET (node_new (workspace, item, title, subtitle, sentence));
  gboolean is_missing = item == NULL && counter->stat == SOLARUS_STAT_NONE;

  gtk_widget_add_css_class (node, is_missing ? "missing" : "counter");
  gtk_widget_set_can_target (node, item != NULL);
  gtk_widget_set_focusable (node, item != NULL);

  return node;
}

GtkWidget *
itemsmith_relation_node_new_source (ItemsmithWorkspace *workspace,
                                    const SolarusCounter *counter,
                                    SolarusRelationKind kind,
                                    const SolarusRelation *relation)
{
  Item *item;
  const char *title;
  const char *target;
  gboolean limits = kind == SOLARUS_RELATION_LIMITS;
  g_autofree char *subtitle = NULL;
  g_autofree char *sentence = NULL;
  ItemsmithRelationNode *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (relation != NULL, NULL);

  item = lookup (workspace, relation->id);
  title = item_get_title (item);
  target = itemsmith_counter_get_title (workspace, counter);

  if (relation->amounts == NULL)
    {
      subtitle = g_strdup (limits ? _ ("Limits") : _ ("Adds"));
      if (limits)
        sentence = g_strdup_printf (_ ("“%s” limits “%s”"), title, target);
      else
        sentence = g_strdup_printf (_ ("“%s” adds to “%s”"), title, target);
    }
  else if (limits)
    {
      subtitle = g_strdup_printf (_ ("Limits to %s"), relation->amounts);
      sentence = g_strdup_printf (_ ("“%s” limits “%s” to %s"), title, target, relation->amounts);
    }
  else
    {
      subtitle = g_strdup_printf (_ ("Adds %s"), relation->amounts);
      sentence = g_strdup_printf (_ ("“%s” adds %s to “%s”"), title, relation->amounts, target);
    }

  self = node_new (workspace, item, title, subtitle, sentence);
  if (relation->amounts != NULL)
    self->key = solarus_ini_fields[limits ? SOLARUS_INI_LIMITS : SOLARUS_INI_CHANGES].key;

  return GTK_WIDGET (self);
}
