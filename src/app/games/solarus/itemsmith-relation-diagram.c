/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-relation-diagram"

#include "config.h"

#include "app/games/solarus/itemsmith-relation-diagram.h"

#include <glib/gi18n.h>

#include "app/games/solarus/itemsmith-counter-graph.h"
#include "app/games/solarus/itemsmith-relation-node.h"
#include "app/widgets/itemsmith-scrolling.h"

#define SPACING 12
#define MAX_NODES 500

struct _ItemsmithRelationDiagram
{
  GtkBox parent_instance;

  ItemsmithWorkspace *workspace;
  ItemsmithRelationScope scope;
  /* A summary of all that the diagram shows. If an edit does not change it, the widgets and the
   * focus are left alone. */
  char *signature;
  /* From the id of each shown item to a graph that has it. */
  GHashTable *graphs;
};

G_DEFINE_FINAL_TYPE (ItemsmithRelationDiagram, itemsmith_relation_diagram, GTK_TYPE_BOX)

static guint
count_nodes (const SolarusCounter *counter)
{
  return 1 + counter->relations[SOLARUS_RELATION_LIMITS]->len +
         counter->relations[SOLARUS_RELATION_REFILLS]->len;
}

static gboolean
is_in_scope (ItemsmithRelationDiagram *self, const SolarusCounter *counter)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  return self->scope == ITEMSMITH_RELATIONS_OF_ALL ||
         (item != NULL && count_nodes (counter) > 1 &&
          solarus_counter_involves (counter, item_get_id (item)));
}

static void
append_item_signature (GString *signature, ItemStore *store, const char *id)
{
  Item *item = id != NULL ? item_store_lookup (store, id) : NULL;

  if (item != NULL)
    g_string_append_printf (signature, "%p %s\n", (void *) item, item_get_title (item));
}

static char *
make_signature (ItemsmithRelationDiagram *self, const GPtrArray *counters)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  GString *signature = g_string_new (NULL);

  for (guint i = 0; i < counters->len; i++)
    {
      const SolarusCounter *counter = counters->pdata[i];

      g_string_append_printf (signature, "%d %s %lld\n", counter->stat,
                              counter->id != NULL ? counter->id : "", (long long) counter->limit);
      append_item_signature (signature, store, counter->id);

      for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
        for (guint j = 0; j < counter->relations[kind]->len; j++)
          {
            const SolarusRelation *relation =
              &g_array_index (counter->relations[kind], SolarusRelation, j);

            g_string_append_printf (signature, "%d %s %s\n", kind, relation->id,
                                    relation->amounts != NULL ? relation->amounts : "");
            append_item_signature (signature, store, relation->id);
          }
    }

  return g_string_free_and_steal (signature);
}

static void
add_graph (ItemsmithRelationDiagram *self, const SolarusCounter *counter)
{
  GtkWidget *graph = itemsmith_counter_graph_new (self->workspace, counter);

  gtk_box_append (GTK_BOX (self), graph);
  if (counter->id != NULL)
    g_hash_table_insert (self->graphs, g_strdup (counter->id), graph);

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    for (guint i = 0; i < counter->relations[kind]->len; i++)
      {
        const char *id = g_array_index (counter->relations[kind], SolarusRelation, i).id;

        if (!g_hash_table_contains (self->graphs, id))
          g_hash_table_insert (self->graphs, g_strdup (id), graph);
      }
}

static void
scroll_to_current_item (ItemsmithRelationDiagram *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  if (item != NULL && g_hash_table_contains (self->graphs, item_get_id (item)))
    itemsmith_scroll_to_widget (g_hash_table_lookup (self->graphs, item_get_id (item)));
}

static void
rebuild_graphs (ItemsmithRelationDiagram *self, const GPtrArray *counters)
{
  GtkWidget *child;
  guint room = MAX_NODES;
  guint n_left_out = 0;

  g_hash_table_remove_all (self->graphs);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), child);

  for (guint i = 0; i < counters->len; i++)
    {
      if (count_nodes (counters->pdata[i]) > room)
        {
          n_left_out++;
          continue;
        }

      room -= count_nodes (counters->pdata[i]);
      add_graph (self, counters->pdata[i]);
    }

  if (n_left_out > 0)
    {
      g_autofree char *text =
        g_strdup_printf (ngettext ("%u more counter does not fit in the diagram",
                                   "%u more counters do not fit in the diagram", n_left_out),
                         n_left_out);

      gtk_box_append (GTK_BOX (self),
                      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, NULL));
    }
}

static void
update_counters (ItemsmithRelationDiagram *self)
{
  g_autoptr (GPtrArray) all =
    solarus_relations_read (SOLARUS_PROJECT (itemsmith_workspace_get_project (self->workspace)));
  g_autoptr (GPtrArray) counters = g_ptr_array_new ();
  g_autofree char *signature = NULL;

  for (guint i = 0; i < all->len; i++)
    if (is_in_scope (self, all->pdata[i]))
      g_ptr_array_add (counters, all->pdata[i]);

  signature = make_signature (self, counters);
  if (g_set_str (&self->signature, signature))
    rebuild_graphs (self, counters);

  gtk_widget_set_visible (GTK_WIDGET (self), counters->len > 0);
}

static void
itemsmith_relation_diagram_dispose (GObject *object)
{
  ItemsmithRelationDiagram *self = ITEMSMITH_RELATION_DIAGRAM (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->signature, g_free);
  g_clear_pointer (&self->graphs, g_hash_table_unref);

  G_OBJECT_CLASS (itemsmith_relation_diagram_parent_class)->dispose (object);
}

static void
itemsmith_relation_diagram_class_init (ItemsmithRelationDiagramClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = itemsmith_relation_diagram_dispose;
}

static void
itemsmith_relation_diagram_init (ItemsmithRelationDiagram *self)
{
  self->graphs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GtkWidget *
itemsmith_relation_diagram_new (ItemsmithWorkspace *workspace, ItemsmithRelationScope scope)
{
  ItemsmithRelationDiagram *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_RELATION_DIAGRAM, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", SPACING, NULL);
  self->workspace = g_object_ref (workspace);
  self->scope = scope;

  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update_counters), self, G_CONNECT_SWAPPED);
  if (scope == ITEMSMITH_RELATIONS_OF_CURRENT_ITEM)
    g_signal_connect_object (workspace, "notify::item", G_CALLBACK (update_counters), self,
                             G_CONNECT_SWAPPED);
  else
    g_signal_connect (self, "map", G_CALLBACK (scroll_to_current_item), NULL);
  update_counters (self);

  return GTK_WIDGET (self);
}
