/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-held-list"

#include "config.h"

#include "app/games/botw/itemsmith-botw-held-list.h"

#include <glib/gi18n.h>

#include "games/botw/entries/botw-paint.h"

struct _ItemsmithBotwHeldList
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *cells;
  GtkLabel *footnote;
  GListStore *items;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwHeldList, itemsmith_botw_held_list, ADW_TYPE_BIN)

/* By dealer, which is an entry's heading, and then by item. */
static int
compare_items (gconstpointer first, gconstpointer second)
{
  const ItemRecord *a = item_get_record (ITEM_ITEM ((gpointer) first));
  const ItemRecord *b = item_get_record (ITEM_ITEM ((gpointer) second));
  int order = g_ascii_strcasecmp (a->heading, b->heading);

  return order != 0 ? order : g_ascii_strcasecmp (a->title, b->title);
}

GPtrArray *
itemsmith_botw_list_held (ItemStore *store, const GArray *cells)
{
  ItemProject *project;
  const GPtrArray *records;
  GPtrArray *items;

  g_return_val_if_fail (ITEM_IS_STORE (store), NULL);

  project = item_store_get_project (store);
  records = item_project_get_records (project);
  items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);

      if (botw_areas_hold (botw_paint_get_areas (BOTW_PROJECT (project), record), cells))
        g_ptr_array_add (items, g_object_ref (item_store_lookup (store, record->id)));
    }

  g_ptr_array_sort_values (items, compare_items);

  return items;
}

static void
on_activate (ItemsmithBotwHeldList *self, guint position)
{
  g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  /* Remove the filter first, since only listed items can be selected. */
  itemsmith_workspace_set_filter (self->workspace, NULL, NULL);
  itemsmith_workspace_select (self->workspace, &item, 1);
}

static void
itemsmith_botw_held_list_dispose (GObject *object)
{
  ItemsmithBotwHeldList *self = ITEMSMITH_BOTW_HELD_LIST (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_HELD_LIST);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_botw_held_list_parent_class)->dispose (object);
}

static void
itemsmith_botw_held_list_class_init (ItemsmithBotwHeldListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_held_list_dispose;

  g_type_ensure (ITEM_TYPE_ITEM);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-held-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwHeldList, heading);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwHeldList, cells);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwHeldList, footnote);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwHeldList, items);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
itemsmith_botw_held_list_init (ItemsmithBotwHeldList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
has_same_items (ItemsmithBotwHeldList *self, const GPtrArray *items)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->items)) != items->len)
    return FALSE;

  for (guint i = 0; i < items->len; i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (item != g_ptr_array_index (items, i))
        return FALSE;
    }

  return TRUE;
}

static void
update_footnote (ItemsmithBotwHeldList *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autofree char *text = NULL;
  BotwTally tally;

  botw_tally_count (&tally, BOTW_PROJECT (project), item_project_get_records (project));
  text = g_strdup_printf (
    ngettext (
      "%u more item has no painted cells, and is held back only while its dealer is in these cells.",
      "%u more items have no painted cells, and are held back only while their dealer is in these cells.",
      tally.n_following),
    tally.n_following);
  gtk_label_set_text (self->footnote, text);
  gtk_widget_set_visible (GTK_WIDGET (self->footnote), tally.n_following > 0);
}

void
itemsmith_botw_held_list_update (ItemsmithBotwHeldList *self,
                                 ItemsmithWorkspace *workspace,
                                 const GArray *block)
{
  g_autoptr (GPtrArray) items = NULL;
  g_autofree char *cells = NULL;
  g_autofree char *where = NULL;
  g_autofree char *heading = NULL;

  g_return_if_fail (ITEMSMITH_IS_BOTW_HELD_LIST (self));
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  items = itemsmith_botw_list_held (itemsmith_workspace_get_store (workspace), block);
  cells = botw_areas_to_string (block);
  where = g_strdup_printf (_ ("At midnight, the game checks these cells: %s"), cells);
  g_set_object (&self->workspace, workspace);

  if (items->len > 0)
    heading = g_strdup_printf (
      ngettext ("%u Item Would Not Restock", "%u Items Would Not Restock", items->len), items->len);
  else
    heading = g_strdup (_ ("No Shop Is Near"));

  /* Screen readers hear the heading only when the player has moved to other cells. */
  if (!g_str_equal (where, gtk_label_get_text (self->cells)))
    gtk_accessible_announce (GTK_ACCESSIBLE (self), heading,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_LOW);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->cells, where);
  update_footnote (self);

  if (!has_same_items (self, items))
    g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                         items->pdata, items->len);
}
