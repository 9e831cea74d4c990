/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-offers-view"

#include "config.h"

#include "app/games/solarus/itemsmith-offers-view.h"

#include "app/features/uses/itemsmith-use-group.h"
#include "games/solarus/common/solarus-project.h"
#include "games/solarus/common/solarus-uses.h"

#define FIRST_ROWS 20

struct _ItemsmithOffersView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkBox *groups_box;

  ItemsmithWorkspace *workspace;
  /* The ItemsmithUseGroup of each map that has had a shop, by path. */
  GHashTable *groups;
};

G_DEFINE_FINAL_TYPE (ItemsmithOffersView, itemsmith_offers_view, ADW_TYPE_BIN)

/* An array of ItemUses for each path. */
static GHashTable *
collect_offers (const GPtrArray *uses)
{
  GHashTable *offers =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = uses->pdata[i];

      if (!solarus_use_is_shop (use))
        continue;

      if (!g_hash_table_contains (offers, use->path))
        g_hash_table_insert (offers, use->path, g_ptr_array_new_with_free_func (g_object_unref));
      g_ptr_array_add (g_hash_table_lookup (offers, use->path), g_object_ref (use));
    }

  return offers;
}

static GtkWidget *
ensure_group (ItemsmithOffersView *self, const SolarusMapEntry *map, GtkWidget *previous)
{
  GtkWidget *group = g_hash_table_lookup (self->groups, map->path);

  if (group == NULL)
    {
      group =
        itemsmith_use_group_new (self->workspace, solarus_map_entry_get_title (map), FIRST_ROWS);
      g_hash_table_insert (self->groups, g_strdup (map->path), group);
      gtk_box_insert_child_after (self->groups_box, group, previous);
    }

  return group;
}

static gboolean
drop_closed_shop (gpointer path, gpointer group, gpointer offers)
{
  if (g_hash_table_contains (offers, path))
    return FALSE;

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (group)), group);
  return TRUE;
}

static void
update (ItemsmithOffersView *self)
{
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  const GArray *maps = solarus_project_get_maps (SOLARUS_PROJECT (item_store_get_project (store)));
  const GPtrArray *uses = item_store_get_uses (store, NULL);
  g_autoptr (GHashTable) offers = uses != NULL ? collect_offers (uses) : NULL;
  GtkWidget *group = NULL;

  if (offers == NULL)
    return;

  g_hash_table_foreach_remove (self->groups, drop_closed_shop, offers);
  for (guint i = 0; i < maps->len; i++)
    {
      const SolarusMapEntry *map = &g_array_index (maps, SolarusMapEntry, i);
      GPtrArray *here = g_hash_table_lookup (offers, map->path);

      if (here == NULL)
        continue;

      group = ensure_group (self, map, group);
      itemsmith_use_group_set_uses (ITEMSMITH_USE_GROUP (group), here, ITEMSMITH_USE_WITH_ITEM);
    }

  gtk_stack_set_visible_child_name (self->stack, group != NULL ? "shops" : "empty");
}

static void
itemsmith_offers_view_dispose (GObject *object)
{
  ItemsmithOffersView *self = ITEMSMITH_OFFERS_VIEW (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_OFFERS_VIEW);
  g_clear_pointer (&self->groups, g_hash_table_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_offers_view_parent_class)->dispose (object);
}

static void
itemsmith_offers_view_class_init (ItemsmithOffersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_offers_view_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-offers-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithOffersView, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithOffersView, groups_box);
}

static void
itemsmith_offers_view_init (ItemsmithOffersView *self)
{
  self->groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_offers_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithOffersView *self = g_object_new (ITEMSMITH_TYPE_OFFERS_VIEW, NULL);
  ItemStore *store = itemsmith_workspace_get_store (workspace);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (store, "uses-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
