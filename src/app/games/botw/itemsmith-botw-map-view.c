/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-map-view"

#include "config.h"

#include "app/games/botw/itemsmith-botw-map-view.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-backdrop.h"
#include "app/games/botw/itemsmith-botw-brush.h"
#include "app/games/botw/itemsmith-botw-held-list.h"
#include "app/games/botw/itemsmith-botw-map.h"
#include "app/fields/itemsmith-picker.h"

struct _ItemsmithBotwMapView
{
  AdwBreakpointBin parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *hint;
  GtkCheckButton *follow;
  AdwBin *dealer_slot;
  GtkToggleButton *player_button;
  ItemsmithBotwMap *map;
  ItemsmithBotwHeldList *held;

  ItemsmithWorkspace *workspace;
  ItemsmithBotwBrush *brush;
  ItemsmithBotwBackdrop *backdrop;
  ItemsmithPicker *dealers;
  gboolean painting;
  /* The cell that the list is narrowed to, or NULL. */
  ItemsmithBotwCell *chosen;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwMapView, itemsmith_botw_map_view, ADW_TYPE_BREAKPOINT_BIN)

static gboolean
has_selection (ItemsmithBotwMapView *self)
{
  g_autoptr (GtkBitset) selected =
    gtk_selection_model_get_selection (itemsmith_workspace_get_selection (self->workspace));

  return !gtk_bitset_is_empty (selected);
}

static void
show_sales (ItemsmithBotwMapView *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  ItemsmithBotwGrid *grid = itemsmith_botw_map_get_grid (self->map);
  g_autofree char *totals = NULL;
  guint most = 0;
  BotwTally tally;

  botw_tally_count (&tally, BOTW_PROJECT (project), item_project_get_records (project));

  for (int i = 0; i < BOTW_CELLS; i++)
    most = MAX (most, tally.counts[i / BOTW_ROWS][i % BOTW_ROWS]);

  for (int i = 0; i < BOTW_CELLS; i++)
    {
      BotwCell at = { i / BOTW_ROWS, i % BOTW_ROWS };
      ItemsmithBotwCell *cell = itemsmith_botw_grid_get_cell (grid, at);

      itemsmith_botw_cell_show_sales (cell, tally.counts[at.column][at.row], most,
                                      cell == self->chosen);
    }

  totals = g_strdup_printf (ngettext ("%u entry, %u without a fixed place",
                                      "%u entries, %u without a fixed place", tally.n_entries),
                            tally.n_entries, tally.n_following);
  gtk_label_set_text (self->title, _ ("What Is Sold Where"));
  if (self->chosen != NULL)
    gtk_label_set_text (self->subtitle, itemsmith_botw_cell_get_summary (self->chosen));
  else
    gtk_label_set_text (self->subtitle, totals);
  gtk_label_set_text (
    self->hint,
    _ (
      "Choose a cell to list what is sold there. Select entries or a dealer to paint their areas."));
}

static char *
name_selection (const GPtrArray *items)
{
  Item *first = g_ptr_array_index (items, 0);

  if (items->len == 1)
    return g_strdup (item_get_title (first));

  for (guint i = 1; i < items->len; i++)
    if (!g_str_equal (item_get_heading (first), item_get_heading (g_ptr_array_index (items, i))))
      return g_strdup_printf (ngettext ("%u Entry", "%u Entries", items->len), items->len);

  return g_strdup_printf (ngettext ("%u Entry of %s", "%u Entries of %s", items->len), items->len,
                          item_get_heading (first));
}

static void
show_selection (ItemsmithBotwMapView *self)
{
  g_autoptr (GPtrArray) items = itemsmith_workspace_dup_selected (self->workspace);
  g_autofree char *title = name_selection (items);
  g_autofree char *areas = NULL;

  itemsmith_botw_brush_set_items (self->brush, (Item *const *) items->pdata, items->len);
  areas = itemsmith_botw_brush_describe (self->brush);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, areas);
  gtk_label_set_text (
    self->hint,
    _ (
      "Click or drag to paint and erase. With the keyboard, press Space, or hold Shift while moving."));
}

static void
update_player (ItemsmithBotwMapView *self)
{
  gboolean show = gtk_toggle_button_get_active (self->player_button);

  itemsmith_botw_map_show_player (self->map, show);
  if (show)
    itemsmith_botw_held_list_update (self->held, self->workspace,
                                     itemsmith_botw_map_get_block (self->map));
}

static void
update_selection (ItemsmithBotwMapView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->painting = has_selection (self);
  gtk_widget_set_visible (GTK_WIDGET (self->follow), self->painting);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.overview",
                                 self->painting || self->chosen != NULL);

  if (self->painting)
    show_selection (self);
  else
    {
      itemsmith_botw_brush_set_items (self->brush, NULL, 0);
      show_sales (self);
    }
}

static void
show_project (ItemsmithBotwMapView *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autoptr (GPtrArray) dealers = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  dealers = item_project_ref_choices (project, item_project_lookup_field (project, BOTW_DEALER));
  itemsmith_picker_set_choices (self->dealers, dealers, ITEMSMITH_PICKER_PLAIN);
  update_selection (self);
  update_player (self);
}

static gboolean
is_in_set (gpointer item, gpointer set)
{
  return g_hash_table_contains (set, item);
}

/* The filter matches the entries that the cell has at this moment, so that an entry stays listed
 * while the user erases the cell. */
static GtkFilter *
make_cell_filter (ItemsmithBotwMapView *self, BotwCell position)
{
  g_autoptr (GArray) cells = g_array_append_val (botw_areas_new (), position);
  g_autoptr (GPtrArray) items =
    itemsmith_botw_list_held (itemsmith_workspace_get_store (self->workspace), cells);
  GHashTable *set = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (guint i = 0; i < items->len; i++)
    g_hash_table_add (set, g_object_ref (g_ptr_array_index (items, i)));

  return GTK_FILTER (gtk_custom_filter_new (is_in_set, set, (GDestroyNotify) g_hash_table_unref));
}

/* Filters the list by @cell, or removes the filter if it is NULL, and clears the selection. */
static void
choose_cell (ItemsmithBotwMapView *self, ItemsmithBotwCell *cell)
{
  g_autoptr (GtkFilter) filter = NULL;
  g_autofree char *label = NULL;

  if (cell != NULL)
    {
      g_autofree char *name = botw_cell_to_string (itemsmith_botw_cell_get_position (cell));

      filter = make_cell_filter (self, itemsmith_botw_cell_get_position (cell));
      label = g_strdup_printf (_ ("Sold in %s"), name);
    }

  itemsmith_workspace_set_filter (self->workspace, filter, label);
  self->chosen = cell;
  itemsmith_workspace_select (self->workspace, NULL, 0);
  update_selection (self);
}

static void
on_touched (ItemsmithBotwMapView *self, ItemsmithBotwCell *cell, ItemsmithBotwTouch touch)
{
  if (!self->painting && touch == ITEMSMITH_BOTW_TOUCH_PRESS)
    choose_cell (self, cell != self->chosen ? cell : NULL);
}

static void
on_filter_changed (ItemsmithBotwMapView *self)
{
  self->chosen = NULL;
  update_selection (self);
}

static void
on_overview (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ItemsmithBotwMapView *self = ITEMSMITH_BOTW_MAP_VIEW (widget);

  if (self->painting)
    itemsmith_workspace_select (self->workspace, NULL, 0);
  else
    choose_cell (self, NULL);
}

static void
on_dealer_picked (ItemsmithBotwMapView *self, const char *dealer)
{
  GListModel *store = G_LIST_MODEL (itemsmith_workspace_get_store (self->workspace));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (store); i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (store, i);

      if (g_strcmp0 (item_record_get_string (item_get_record (item), BOTW_DEALER), dealer) == 0)
        g_ptr_array_add (items, g_steal_pointer (&item));
    }

  /* Remove the filter first, since only listed items can be selected. */
  itemsmith_workspace_set_filter (self->workspace, NULL, NULL);
  g_object_set (self->workspace, "search", "", NULL);
  itemsmith_workspace_select (self->workspace, (Item *const *) items->pdata, items->len);
}

static void
update_picture (ItemsmithBotwMapView *self)
{
  GdkTexture *texture = itemsmith_botw_backdrop_get_texture (self->backdrop);

  itemsmith_botw_map_set_picture (self->map, texture);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.remove-picture", texture != NULL);
}

static void
on_choose_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  itemsmith_botw_backdrop_choose (ITEMSMITH_BOTW_MAP_VIEW (widget)->backdrop);
}

static void
on_remove_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  itemsmith_botw_backdrop_clear (ITEMSMITH_BOTW_MAP_VIEW (widget)->backdrop);
}

static gboolean
on_drop (ItemsmithBotwMapView *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  if (files != NULL)
    itemsmith_botw_backdrop_load (self->backdrop, files->data);

  return files != NULL;
}

static void
itemsmith_botw_map_view_dispose (GObject *object)
{
  ItemsmithBotwMapView *self = ITEMSMITH_BOTW_MAP_VIEW (object);

  if (self->backdrop != NULL)
    g_signal_handlers_disconnect_by_data (self->backdrop, self);

  g_clear_object (&self->brush);
  g_clear_object (&self->backdrop);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_MAP_VIEW);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_botw_map_view_parent_class)->dispose (object);
}

static void
itemsmith_botw_map_view_class_init (ItemsmithBotwMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_map_view_dispose;

  gtk_widget_class_install_action (widget_class, "map.overview", NULL, on_overview);
  gtk_widget_class_install_action (widget_class, "map.choose-picture", NULL, on_choose_picture);
  gtk_widget_class_install_action (widget_class, "map.remove-picture", NULL, on_remove_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "map.overview", NULL);

  g_type_ensure (ITEMSMITH_TYPE_BOTW_MAP);
  g_type_ensure (ITEMSMITH_TYPE_BOTW_HELD_LIST);
  g_type_ensure (GDK_TYPE_FILE_LIST);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, hint);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, follow);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, dealer_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, player_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, map);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMapView, held);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, show_project);
  gtk_widget_class_bind_template_callback (widget_class, update_player);
}

static void
itemsmith_botw_map_view_init (ItemsmithBotwMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
connect_swapped (ItemsmithBotwMapView *self,
                 gpointer source,
                 const char *signal,
                 GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

GtkWidget *
itemsmith_botw_map_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwMapView *self;
  ItemsmithBotwGrid *grid;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_MAP_VIEW, NULL);
  grid = itemsmith_botw_map_get_grid (self->map);
  self->workspace = g_object_ref (workspace);
  self->brush = itemsmith_botw_brush_new (workspace, grid, self->follow);
  self->backdrop = itemsmith_botw_backdrop_new (workspace);
  self->dealers =
    ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Select a Dealer’s Entries")));
  itemsmith_picker_set_icon_name (self->dealers, "system-users-symbolic");
  adw_bin_set_child (self->dealer_slot, GTK_WIDGET (self->dealers));
  update_picture (self);

  connect_swapped (self, grid, "touched", G_CALLBACK (on_touched));
  connect_swapped (self, self->dealers, "picked", G_CALLBACK (on_dealer_picked));
  connect_swapped (self, self->backdrop, "notify::texture", G_CALLBACK (update_picture));
  connect_swapped (self, workspace, "selection-changed", G_CALLBACK (update_selection));
  connect_swapped (self, workspace, "notify::filter-label", G_CALLBACK (on_filter_changed));
  connect_swapped (self, itemsmith_workspace_get_store (workspace), "changed",
                   G_CALLBACK (show_project));

  return GTK_WIDGET (self);
}
