/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-sidebar"

#include "config.h"

#include "app/shell/itemsmith-sidebar.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-item-row.h"
#include "app/shell/itemsmith-list-menu.h"
#include "app/widgets/itemsmith-row-slot.h"
#include "app/widgets/itemsmith-scrolling.h"
#include "app/shell/itemsmith-workspace-private.h"

struct _ItemsmithSidebar
{
  AdwBin parent_instance;

  GtkSearchEntry *search;
  GtkMenuButton *filter_button;
  GtkWidget *add_button;
  GtkWidget *filter_bar;
  GtkLabel *filter_label;
  GtkStack *stack;
  GtkListView *list;
  GtkListItemFactory *header_factory;
  GtkLabel *count;

  ItemsmithWorkspace *workspace;
  GtkWidget *context_menu;
  int row_height;
};

G_DEFINE_FINAL_TYPE (ItemsmithSidebar, itemsmith_sidebar, ADW_TYPE_BIN)

static guint chosen_signal;

static guint
count_listed (ItemsmithSidebar *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->workspace->selection));
}

static void
update_count (ItemsmithSidebar *self)
{
  g_autoptr (GtkBitset) selection = gtk_selection_model_get_selection (self->workspace->selection);
  guint selected = gtk_bitset_get_size (selection);
  guint total = g_list_model_get_n_items (G_LIST_MODEL (self->workspace->store));
  guint listed = count_listed (self);
  g_autofree char *text = NULL;

  if (selected > 1)
    text = g_strdup_printf (ngettext ("%u item selected", "%u items selected", selected), selected);
  else if (listed < total)
    text = g_strdup_printf (ngettext ("%u of %u item", "%u of %u items", total), listed, total);
  else
    text = g_strdup_printf (ngettext ("%u item", "%u items", total), total);

  gtk_label_set_label (self->count, text);
  gtk_stack_set_visible_child_name (self->stack,
                                    listed > 0 || total == 0 ? "list" : "nothing-found");
}

static void
update_filters (ItemsmithSidebar *self)
{
  ItemsmithListing *listing = self->workspace->listing;
  g_autofree char *values = itemsmith_listing_describe_values (listing);
  const char *label = itemsmith_workspace_get_filter_label (self->workspace);
  g_autofree char *text =
    values != NULL ? g_strjoin (" · ", values, label, NULL) : g_strdup (label);

  gtk_label_set_label (self->filter_label, text);
  gtk_widget_set_visible (self->filter_bar, text != NULL);
  gtk_list_view_set_header_factory (
    self->list, itemsmith_listing_has_headings (listing) ? self->header_factory : NULL);

  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->search)),
                    itemsmith_listing_get_search (listing)))
    {
      g_autofree char *search = g_strdup (itemsmith_listing_get_search (listing));

      gtk_editable_set_text (GTK_EDITABLE (self->search), search);
    }
}

static void
clear_filters (ItemsmithSidebar *self)
{
  itemsmith_workspace_set_filter (self->workspace, NULL, NULL);
  itemsmith_listing_clear_values (self->workspace->listing);
}

static void
scroll_to_item (ItemsmithSidebar *self)
{
  itemsmith_scroll_to_row (GTK_WIDGET (self->list),
                           itemsmith_workspace_get_position (self->workspace));
}

/* The row of the search's best match, or without a search that of the current item. */
static guint
find_main_row (ItemsmithSidebar *self)
{
  ItemsmithListing *listing = self->workspace->listing;
  guint position = itemsmith_workspace_get_position (self->workspace);

  if (*itemsmith_listing_get_search (listing) != '\0' || position == GTK_INVALID_LIST_POSITION)
    return itemsmith_listing_find_best (listing);

  return position;
}

static void
on_listing_changed (ItemsmithSidebar *self)
{
  update_filters (self);
  itemsmith_scroll_to_row (GTK_WIDGET (self->list), find_main_row (self));
}

static void
on_search_changed (ItemsmithSidebar *self)
{
  itemsmith_listing_set_search (self->workspace->listing,
                                gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
stop_search (ItemsmithSidebar *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static gboolean
enter_list (ItemsmithSidebar *self)
{
  if (count_listed (self) == 0)
    return FALSE;

  gtk_list_view_scroll_to (self->list, find_main_row (self),
                           GTK_LIST_SCROLL_FOCUS | GTK_LIST_SCROLL_SELECT, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));

  return TRUE;
}

static void
on_search_activated (ItemsmithSidebar *self)
{
  if (enter_list (self))
    g_signal_emit (self, chosen_signal, 0, FALSE);
}

static gboolean
on_search_key (ItemsmithSidebar *self, guint key, guint code, GdkModifierType state)
{
  return key == GDK_KEY_Down && !(state & GDK_ALT_MASK) && enter_list (self);
}

static void
on_row_activated (ItemsmithSidebar *self)
{
  g_signal_emit (self, chosen_signal, 0, TRUE);
}

static void
pop_up_menu (ItemsmithSidebar *self, GtkWidget *origin, double x, double y)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point (origin, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y), &point))
    return;

  if (self->context_menu == NULL)
    {
      g_autoptr (GMenuModel) menu = itemsmith_commands_new_item_menu (self->workspace);

      self->context_menu = gtk_popover_menu_new_from_model (menu);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->context_menu), FALSE);
      gtk_widget_set_halign (self->context_menu, GTK_ALIGN_START);
      gtk_widget_set_parent (self->context_menu, GTK_WIDGET (self));
    }

  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_menu),
                               &(GdkRectangle){ point.x, point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  ItemsmithSidebar *self = ITEMSMITH_SIDEBAR (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (row != NULL)
    pop_up_menu (self, row, gtk_widget_get_width (row) / 2.0, gtk_widget_get_height (row));

  return row != NULL;
}

static Item *
pick_item (ItemsmithSidebar *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self->list), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row =
    picked != NULL ? gtk_widget_get_ancestor (picked, ITEMSMITH_TYPE_ITEM_ROW) : NULL;

  if (row == NULL)
    return NULL;

  return itemsmith_icon_get_item (itemsmith_item_row_get_icon (ITEMSMITH_ITEM_ROW (row)));
}

static void
on_long_press (ItemsmithSidebar *self, double x, double y)
{
  Item *item = pick_item (self, x, y);

  if (item == NULL)
    return;

  if (item != self->workspace->item)
    itemsmith_workspace_select (self->workspace, &item, 1);
  pop_up_menu (self, GTK_WIDGET (self->list), x, y);
}

static void
on_secondary_click (ItemsmithSidebar *self, int n_presses, double x, double y)
{
  on_long_press (self, x, y);
}

static void
on_click_released (
  ItemsmithSidebar *self, int n_presses, double x, double y, GtkEventController *click)
{
  Item *item = pick_item (self, x, y);

  if (item == NULL ||
      (gtk_event_controller_get_current_event_state (click) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    return;

  /* Select the item here, since the list may be hidden before the row itself gets the click. */
  itemsmith_workspace_select (self->workspace, &item, 1);
  g_signal_emit (self, chosen_signal, 0, FALSE);
}

static void
update_row (GtkListItem *cell)
{
  static const char *const states[][2] = {
    [ITEM_SEVERITY_NONE] = { "", N_ ("Unsaved") },
    [ITEM_SEVERITY_NOTE] = { "", N_ ("Unsaved") },
    [ITEM_SEVERITY_WARNING] = { N_ ("Has warnings"), N_ ("Unsaved, and has warnings") },
    [ITEM_SEVERITY_ERROR] = { N_ ("Has errors"), N_ ("Unsaved, and has errors") },
  };
  Item *item = gtk_list_item_get_item (cell);
  const char *state = states[item_get_severity (item)][item_get_unsaved (item) ? 1 : 0];
  const char *description = *state != '\0' ? _ (state) : item_get_subtitle (item);
  GtkWidget *row = gtk_widget_get_first_child (gtk_list_item_get_child (cell));

  if (row != NULL)
    itemsmith_item_row_set_item (ITEMSMITH_ITEM_ROW (row), item);
  gtk_list_item_set_accessible_label (cell, item_get_title (item));
  gtk_list_item_set_accessible_description (cell, description);
}

static void
fill_slot (GtkListItem *cell, GtkWidget *slot)
{
  ItemsmithSidebar *self =
    ITEMSMITH_SIDEBAR (gtk_widget_get_ancestor (slot, ITEMSMITH_TYPE_SIDEBAR));
  GtkWidget *row = itemsmith_item_row_new (self->workspace);

  gtk_widget_set_parent (row, slot);
  itemsmith_features_setup_icon (self->workspace, row,
                                 itemsmith_item_row_get_icon (ITEMSMITH_ITEM_ROW (row)));
  if (gtk_list_item_get_item (cell) != NULL)
    update_row (cell);
}

static void
setup_row (ItemsmithSidebar *self, GtkListItem *cell)
{
  GtkWidget *slot;

  if (self->row_height == 0)
    {
      g_autoptr (GtkWidget) model = g_object_ref_sink (itemsmith_item_row_new (self->workspace));

      gtk_widget_measure (model, GTK_ORIENTATION_VERTICAL, -1, NULL, &self->row_height, NULL, NULL);
    }

  slot = itemsmith_row_slot_new (self->row_height);
  g_signal_connect_object (slot, "create", G_CALLBACK (fill_slot), cell, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (cell, slot);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *cell)
{
  g_signal_connect_swapped (gtk_list_item_get_item (cell), "notify", G_CALLBACK (update_row), cell);
  update_row (cell);
}

static void
unbind_row (GtkListItemFactory *factory, GtkListItem *cell)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (cell), cell);
}

static gboolean
heading_to_label (GBinding *binding, const GValue *heading, GValue *label, gpointer user_data)
{
  const char *text = g_value_get_string (heading);

  g_value_set_string (label, text != NULL ? text : _ ("Other"));

  return TRUE;
}

static void
bind_header (GtkListItemFactory *factory, GtkListHeader *header)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  g_object_bind_property_full (gtk_list_header_get_item (header), "heading", label, "label",
                               G_BINDING_SYNC_CREATE, heading_to_label, NULL, NULL, NULL);
  gtk_list_header_set_child (header, label);
}

static gboolean
itemsmith_sidebar_grab_focus (GtkWidget *widget)
{
  GtkSearchEntry *search = ITEMSMITH_SIDEBAR (widget)->search;
  gboolean focused = gtk_widget_grab_focus (GTK_WIDGET (search));

  gtk_editable_select_region (GTK_EDITABLE (search), 0, -1);

  return focused;
}

static void
itemsmith_sidebar_dispose (GObject *object)
{
  ItemsmithSidebar *self = ITEMSMITH_SIDEBAR (object);

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SIDEBAR);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_sidebar_parent_class)->dispose (object);
}

static void
itemsmith_sidebar_class_init (ItemsmithSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_sidebar_dispose;
  widget_class->grab_focus = itemsmith_sidebar_grab_focus;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.remove", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, filter_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, add_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, filter_label);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, header_factory);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithSidebar, count);
  gtk_widget_class_bind_template_callback (widget_class, clear_filters);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_long_press);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
  gtk_widget_class_bind_template_callback (widget_class, on_click_released);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_header);
}

static void
itemsmith_sidebar_init (ItemsmithSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_sidebar_new (ItemsmithWorkspace *workspace)
{
  ItemsmithSidebar *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SIDEBAR, NULL);
  self->workspace = g_object_ref (workspace);
  itemsmith_list_menu_attach (self->filter_button, workspace);
  gtk_widget_set_visible (
    self->add_button, g_action_group_has_action (G_ACTION_GROUP (workspace->window), "add-item"));

  g_signal_connect_object (workspace->listing, "changed", G_CALLBACK (on_listing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace->store, "changed", G_CALLBACK (update_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "selection-changed", G_CALLBACK (update_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::item", G_CALLBACK (scroll_to_item), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "reveal", G_CALLBACK (scroll_to_item), self,
                           G_CONNECT_SWAPPED);
  update_filters (self);
  update_count (self);
  gtk_list_view_set_model (self->list, workspace->selection);
  scroll_to_item (self);

  return GTK_WIDGET (self);
}
