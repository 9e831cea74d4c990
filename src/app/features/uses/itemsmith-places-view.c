/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-places-view"

#include "config.h"

#include "app/features/uses/itemsmith-places-view.h"

#include <glib/gi18n.h>
#include "app/features/uses/itemsmith-use-group.h"
#include "app/features/uses/itemsmith-use-list.h"
#include "app/widgets/itemsmith-messages.h"
#include "model/core/item-place.h"
#include "model/core/item-scan.h"

#define N_FIRST_ROWS 30

struct _ItemsmithPlacesView
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkDropDown *kind_button;
  GtkStringList *kind_labels;
  GtkEditable *search;
  GtkLabel *status;
  GtkLabel *unsearched;
  ItemsmithUseGroup *group;

  ItemStore *store;
  /* The const ItemUseKind of each of @kind_labels. */
  GPtrArray *kinds;
};

G_DEFINE_FINAL_TYPE (ItemsmithPlacesView, itemsmith_places_view, ADW_TYPE_BIN)

static gboolean
matches (ItemsmithPlacesView *self, const ItemUse *use)
{
  Item *item = item_store_lookup (self->store, use->id);
  const char *title = item != NULL ? item_get_title (item) : "";
  g_autofree char *words = g_strjoin (" ", use->id, title, use->summary, NULL);

  return g_str_match_string (gtk_editable_get_text (self->search), words, TRUE);
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer keys)
{
  return g_strcmp0 (g_hash_table_lookup (keys, a), g_hash_table_lookup (keys, b));
}

static GPtrArray *
list_shown_uses (ItemsmithPlacesView *self, ItemScan *scan)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GPtrArray *shown = g_ptr_array_new_with_free_func (g_object_unref);
  guint selected = gtk_drop_down_get_selected (self->kind_button);

  for (guint i = 0; scan != NULL && selected < self->kinds->len && i < scan->uses->len; i++)
    {
      ItemUse *use = scan->uses->pdata[i];

      if (use->kind != self->kinds->pdata[selected] || !matches (self, use))
        continue;

      g_ptr_array_add (shown, g_object_ref (use));
      if (use->summary != NULL)
        g_hash_table_insert (keys, use, g_utf8_collate_key_for_filename (use->summary, -1));
    }

  g_ptr_array_sort_values_with_data (shown, compare_places, keys);
  return shown;
}

static void
update_list (ItemsmithPlacesView *self)
{
  g_autoptr (GPtrArray) shown = NULL;
  g_autofree char *unsearched = NULL;
  ItemScan *scan;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  scan = item_store_get_scan (self->store);
  shown = list_shown_uses (self, scan);
  unsearched = itemsmith_describe_unsearched (scan);
  itemsmith_use_group_set_uses (self->group, shown, ITEMSMITH_USE_BY_PLACE);
  itemsmith_label_show (self->unsearched, unsearched);
  gtk_label_set_label (self->status,
                       scan == NULL ? _ ("Searching the project…") : _ ("No Places Found"));
  gtk_widget_set_visible (GTK_WIDGET (self->status), shown->len == 0);
}

static void
filter_changed (ItemsmithPlacesView *self)
{
  itemsmith_use_group_rewind (self->group);
  update_list (self);
}

static void
focus_search (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (ITEMSMITH_PLACES_VIEW (widget)->search));
}

static void
itemsmith_places_view_dispose (GObject *object)
{
  ItemsmithPlacesView *self = ITEMSMITH_PLACES_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PLACES_VIEW);
  g_clear_object (&self->store);
  g_clear_pointer (&self->kinds, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_places_view_parent_class)->dispose (object);
}

static void
itemsmith_places_view_class_init (ItemsmithPlacesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_places_view_dispose;

  gtk_widget_class_install_action (widget_class, "view.find", NULL, focus_search);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/uses/itemsmith-places-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, box);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, kind_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, kind_labels);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, status);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlacesView, unsearched);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_list);
}

static void
itemsmith_places_view_init (ItemsmithPlacesView *self)
{
  self->kinds = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_places_view_new (ItemsmithWorkspace *workspace)
{
  g_autoptr (GPtrArray) kinds = NULL;
  ItemsmithPlacesView *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PLACES_VIEW, NULL);
  self->store = g_object_ref (itemsmith_workspace_get_store (workspace));
  self->group =
    ITEMSMITH_USE_GROUP (itemsmith_use_group_new (workspace, _ ("Places"), N_FIRST_ROWS));
  gtk_box_append (self->box, GTK_WIDGET (self->group));

  kinds = item_project_list_place_kinds (itemsmith_workspace_get_project (workspace));
  for (guint i = 0; i < kinds->len; i++)
    {
      const ItemUseKind *kind = ((const ItemPlaceKind *) kinds->pdata[i])->use_kind;

      if (kind == NULL)
        continue;

      g_ptr_array_add (self->kinds, (ItemUseKind *) kind);
      gtk_string_list_append (self->kind_labels, _ (kind->label));
    }

  g_signal_connect_object (self->store, "uses-changed", G_CALLBACK (update_list), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
