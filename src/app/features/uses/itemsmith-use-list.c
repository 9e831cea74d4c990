/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-use-list"

#include "config.h"

#include "app/features/uses/itemsmith-use-list.h"

#include <glib/gi18n.h>
#include "app/features/uses/itemsmith-use-group.h"
#include "app/widgets/itemsmith-messages.h"
#include "model/core/item-scan.h"

#define N_FIRST_ROWS 4
#define MAX_UNSEARCHED_LINES 5

struct _ItemsmithUseList
{
  AdwBin parent_instance;

  GtkWidget *header;
  GtkWidget *spinner;
  GtkLabel *summary;
  GtkLabel *unsearched;

  ItemsmithWorkspace *workspace;
  GPtrArray *items;
  /* From each ItemUseKind that has been shown so far to its ItemsmithUseGroup. */
  GHashTable *groups;
};

G_DEFINE_FINAL_TYPE (ItemsmithUseList, itemsmith_use_list, ADW_TYPE_BIN)

char *
itemsmith_describe_unsearched (ItemScan *scan)
{
  guint count = scan != NULL ? scan->unsearched->len : 0;
  GString *text;

  if (count == 0)
    return NULL;

  text = g_string_new (NULL);
  for (guint i = 0; i < MIN (count, MAX_UNSEARCHED_LINES); i++)
    {
      const ItemDiagnostic *note = scan->unsearched->pdata[i];
      g_autofree char *path = g_filename_display_name (note->path);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "\n" : "", path, note->message);
    }

  if (count > MAX_UNSEARCHED_LINES)
    g_string_append_printf (text, "\n%s", _ ("See Problems for the rest."));

  return g_string_free_and_steal (text);
}

static GPtrArray *
collect_uses (ItemScan *scan, const GPtrArray *items)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; scan != NULL && i < items->len; i++)
    {
      const GPtrArray *uses = item_scan_get_uses (scan, item_get_id (items->pdata[i]));

      for (guint j = 0; j < uses->len; j++)
        g_ptr_array_add (all, g_object_ref (uses->pdata[j]));
    }

  return all;
}

/* What can be edited comes first, and mere mentions last. */
static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return (((const ItemUse *) a)->swap == NULL) - (((const ItemUse *) b)->swap == NULL);
}

/* Puts the kind's group after @previous, and returns it. */
static GtkWidget *
place_group (ItemsmithUseList *self, const ItemUseKind *kind, GtkWidget *previous)
{
  GtkWidget *group = g_hash_table_lookup (self->groups, kind);

  if (group == NULL)
    {
      group = itemsmith_use_group_new (self->workspace, _ (kind->label), N_FIRST_ROWS);
      g_hash_table_insert (self->groups, (gpointer) kind, group);
      gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->header)), group);
    }

  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->header)), group, previous);
  return group;
}

static void
fill_groups (ItemsmithUseList *self, GPtrArray *uses)
{
  g_autoptr (GHashTable) by_kind =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  GtkWidget *previous = GTK_WIDGET (self->unsearched);
  ItemsmithUseStyle style = self->items->len > 1 ? ITEMSMITH_USE_WITH_ITEM : ITEMSMITH_USE_PLAIN;
  GHashTableIter iter;
  gpointer kind, group;

  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = g_ptr_array_index (uses, i);

      if (!g_hash_table_contains (by_kind, use->kind))
        {
          g_hash_table_insert (by_kind, (gpointer) use->kind,
                               g_ptr_array_new_with_free_func (g_object_unref));
          previous = place_group (self, use->kind, previous);
        }
      g_ptr_array_add (g_hash_table_lookup (by_kind, use->kind), g_object_ref (use));
    }

  g_hash_table_iter_init (&iter, self->groups);
  while (g_hash_table_iter_next (&iter, &kind, &group))
    {
      GPtrArray *own = g_hash_table_lookup (by_kind, kind);

      itemsmith_use_group_set_uses (group, own != NULL ? own : none, style);
    }
}

static char *
summarize (ItemScan *scan, const GPtrArray *uses)
{
  if (scan == NULL)
    return g_strdup (_ ("Searching the project…"));
  if (uses->len == 0 && scan->unsearched->len > 0)
    return g_strdup (_ ("No use was found, but the search was incomplete"));
  if (uses->len == 0)
    return g_strdup (_ ("Not used anywhere"));
  return g_strdup_printf (ngettext ("Used in %u place", "Used in %u places", uses->len), uses->len);
}

static void
update_uses (ItemsmithUseList *self)
{
  ItemScan *scan = item_store_get_scan (itemsmith_workspace_get_store (self->workspace));
  g_autoptr (GPtrArray) uses = collect_uses (scan, self->items);
  g_autofree char *summary = summarize (scan, uses);
  g_autofree char *unsearched = itemsmith_describe_unsearched (scan);

  gtk_widget_set_visible (self->spinner, scan == NULL);
  gtk_label_set_label (self->summary, summary);
  itemsmith_label_show (self->unsearched, unsearched);
  g_ptr_array_sort_values (uses, compare_uses);
  fill_groups (self, uses);
}

void
itemsmith_use_list_set_items (ItemsmithUseList *self, Item *const *items, gsize n_items)
{
  GHashTableIter iter;
  gpointer group;

  g_return_if_fail (ITEMSMITH_IS_USE_LIST (self));

  g_ptr_array_set_size (self->items, 0);
  for (gsize i = 0; i < n_items; i++)
    g_ptr_array_add (self->items, g_object_ref (items[i]));

  g_hash_table_iter_init (&iter, self->groups);
  while (g_hash_table_iter_next (&iter, NULL, &group))
    itemsmith_use_group_rewind (group);
  update_uses (self);
}

static void
itemsmith_use_list_dispose (GObject *object)
{
  ItemsmithUseList *self = ITEMSMITH_USE_LIST (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_USE_LIST);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_clear_pointer (&self->groups, g_hash_table_unref);

  G_OBJECT_CLASS (itemsmith_use_list_parent_class)->dispose (object);
}

static void
itemsmith_use_list_class_init (ItemsmithUseListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_use_list_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/uses/itemsmith-use-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseList, header);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseList, spinner);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseList, summary);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithUseList, unsearched);
}

static void
itemsmith_use_list_init (ItemsmithUseList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->groups = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_use_list_new (ItemsmithWorkspace *workspace)
{
  ItemsmithUseList *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_USE_LIST, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "uses-changed",
                           G_CALLBACK (update_uses), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
follow_item (ItemsmithUseList *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  itemsmith_use_list_set_items (self, &item, item != NULL);
}

GtkWidget *
itemsmith_use_section_new (ItemsmithWorkspace *workspace)
{
  GtkWidget *section;
  GtkWidget *list;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  section = adw_preferences_group_new ();
  list = itemsmith_use_list_new (workspace);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (section), _ ("Uses"));
  if (item_project_can (itemsmith_workspace_get_project (workspace), ITEM_CAN_ADD_USES))
    adw_preferences_group_set_header_suffix (
      ADW_PREFERENCES_GROUP (section),
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Put It Somewhere…"), "action-name", "win.add-use",
                    "valign", GTK_ALIGN_CENTER, NULL));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (section), list);
  g_signal_connect_object (workspace, "notify::item", G_CALLBACK (follow_item), list,
                           G_CONNECT_SWAPPED);
  follow_item (ITEMSMITH_USE_LIST (list));

  return section;
}
