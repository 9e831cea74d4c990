/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-mart-page"

#include "config.h"

#include "app/games/platinum/itemsmith-mart-page.h"

#include <glib/gi18n.h>
#include "app/games/platinum/itemsmith-mart-group.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-stock.h"

/* A header that is far past the game's limits gets an error, and no row for each of its items. */
#define MAX_ROWS 300

struct _ItemsmithMartPage
{
  AdwBin parent_instance;

  AdwPreferencesPage *page;
  GtkLabel *title;
  GtkLabel *subtitle;
  AdwToggleGroup *arrangement;
  GtkWidget *remove_zone;
  /* By tier. The first holds the rows that are under no tier's heading. */
  ItemsmithMartGroup *groups[PLATINUM_N_TIERS + 1];

  ItemsmithWorkspace *workspace;
  char *shop;
  gboolean common;
  /* The shop's ItemsmithMartEntries, and their ids. */
  GArray *entries;
  GStringChunk *ids;
};

G_DEFINE_FINAL_TYPE (ItemsmithMartPage, itemsmith_mart_page, ADW_TYPE_BIN)

static gboolean
is_by_tier (ItemsmithMartPage *self)
{
  return self->common &&
         g_strcmp0 (adw_toggle_group_get_active_name (self->arrangement), "order") != 0;
}

static const ItemsmithMartEntry *
get_entry (ItemsmithMartPage *self, guint index)
{
  return &g_array_index (self->entries, ItemsmithMartEntry, index);
}

static ItemsmithMartGroup *
get_group (ItemsmithMartPage *self, guint index)
{
  return self->groups[is_by_tier (self) ? get_entry (self, index)->tier : 0];
}

static ItemsmithMartRow *
get_row (ItemsmithMartPage *self, guint index)
{
  return itemsmith_mart_group_find_row (get_group (self, index), index);
}

static void
fill_groups (ItemsmithMartPage *self)
{
  gboolean by_tier = is_by_tier (self);

  if (self->shop == NULL)
    return;

  for (guint tier = 0; tier <= PLATINUM_N_TIERS; tier++)
    {
      g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (ItemsmithMartEntry));

      for (guint i = 0; i < self->entries->len; i++)
        if (get_group (self, i) == self->groups[tier])
          {
            ItemsmithMartEntry entry = *get_entry (self, i);

            entry.shows_tier = self->common && !by_tier;
            g_array_append_val (own, entry);
          }

      itemsmith_mart_group_set_entries (self->groups[tier], own);
      gtk_widget_set_visible (GTK_WIDGET (self->groups[tier]),
                              tier > 0 ? by_tier : !by_tier || own->len > 0);
    }

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self->groups[0]),
                                   by_tier ? _ ("Without a Tier") : _ ("Stock"));
}

void
itemsmith_mart_page_show (ItemsmithMartPage *self,
                          const PlatinumMarts *marts,
                          const PlatinumShop *shop)
{
  PlatinumConstants *constants =
    platinum_project_get_constants (itemsmith_workspace_get_project (self->workspace));
  guint limit = platinum_shop_get_limit (shop);
  g_autofree char *subtitle = g_strdup_printf (
    /* Translators: the shop’s name in the code, how many items it has, and how many it may have. */
    ngettext ("%s · %u of %u item", "%s · %u of %u items", limit), shop->name, shop->stock->len,
    limit);

  if (g_set_str (&self->shop, shop->name))
    adw_preferences_page_scroll_to_top (self->page);

  self->common = shop->common;
  g_array_set_size (self->entries, 0);
  g_string_chunk_clear (self->ids);
  for (guint i = 0; i < MIN (shop->stock->len, MAX_ROWS); i++)
    {
      const PlatinumStock *stock = platinum_shop_get_stock (shop, i);
      ItemsmithMartEntry entry = { g_string_chunk_insert (self->ids, stock->id), i,
                                   platinum_stock_get_tier (marts, stock, constants),
                                   shop->common };

      g_array_append_val (self->entries, entry);
    }

  gtk_label_set_label (self->title, shop->title);
  gtk_label_set_label (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->arrangement), shop->common);
  fill_groups (self);
}

static ItemEdit *
begin_edit (ItemsmithMartPage *self)
{
  g_autofree char *label = g_strdup_printf (_ ("Edit %s"), gtk_label_get_label (self->title));

  return item_edit_new (itemsmith_workspace_get_project (self->workspace), label);
}

/* Commits @edit, unless making it ended in @error, and focuses the row that is then at @index. */
static gboolean
finish_edit (ItemsmithMartPage *self, ItemEdit *edit, const GError *error, guint index)
{
  if (error != NULL)
    itemsmith_workspace_show_error (self->workspace, NULL, error);
  if (error != NULL || !itemsmith_workspace_commit (self->workspace, edit))
    return FALSE;

  if (self->entries->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (get_row (self, MIN (index, self->entries->len - 1))));
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  return TRUE;
}

/* A @tier of 0 stays as it is. */
static void
place (ItemsmithMartPage *self, guint from, guint to, guint tier)
{
  g_autoptr (ItemEdit) edit = begin_edit (self);
  g_autoptr (GError) error = NULL;

  if (tier == 0 || tier == get_entry (self, from)->tier ||
      platinum_stock_set_tier (edit, self->shop, from, tier, &error))
    platinum_stock_move (edit, self->shop, from, to, &error);
  finish_edit (self, edit, error, to);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithMartPage *self = ITEMSMITH_MART_PAGE (widget);
  g_autoptr (ItemEdit) edit = begin_edit (self);
  g_autoptr (GError) error = NULL;
  const char *id;
  guint gap, tier;

  g_variant_get (parameter, "(&suu)", &id, &gap, &tier);
  platinum_stock_add (edit, self->shop, gap, id, MAX (tier, 1), &error);
  finish_edit (self, edit, error, gap);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint from, gap, tier;

  g_variant_get (parameter, "(uuu)", &from, &gap, &tier);
  place (ITEMSMITH_MART_PAGE (widget), from,
         gap == ITEMSMITH_MART_ANYWHERE ? from : gap - (gap > from), tier);
}

static void
tier_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint index, tier;

  g_variant_get (parameter, "(uu)", &index, &tier);
  place (ITEMSMITH_MART_PAGE (widget), index, index, tier);
}

/* The row above or below on the page, within the same group. */
static ItemsmithMartRow *
get_neighbor (ItemsmithMartPage *self, guint index, gboolean below)
{
  int position = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (get_row (self, index)));

  return itemsmith_mart_group_get_row (get_group (self, index),
                                       below ? position + 1 : position - 1);
}

/* Past the end of its tier, a row goes on into the next. */
static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithMartPage *self = ITEMSMITH_MART_PAGE (widget);
  ItemsmithMartRow *neighbor;
  gboolean down;
  guint index, tier;

  g_variant_get (parameter, "(ub)", &index, &down);
  neighbor = get_neighbor (self, index, down);
  tier = down ? get_entry (self, index)->tier + 1 : get_entry (self, index)->tier - 1;

  if (neighbor != NULL)
    place (self, index, itemsmith_mart_row_get_entry (neighbor)->index, 0);
  else if (is_by_tier (self) && tier >= 1 && tier <= PLATINUM_N_TIERS)
    place (self, index, index, tier);
  else
    gtk_widget_error_bell (widget);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithMartPage *self = ITEMSMITH_MART_PAGE (widget);
  guint index = g_variant_get_uint32 (parameter);
  g_autofree char *title = g_strdup (itemsmith_mart_row_get_title (get_row (self, index)));
  ItemsmithMartRow *next = get_neighbor (self, index, TRUE);
  g_autoptr (ItemEdit) edit = begin_edit (self);
  g_autoptr (GError) error = NULL;

  platinum_stock_remove (edit, self->shop, index, &error);
  if (finish_edit (self, edit, error,
                   next != NULL ? itemsmith_mart_row_get_entry (next)->index - 1 : index))
    /* Translators: an item and a shop. */
    itemsmith_workspace_toast_undo (self->workspace, _ ("Took %s out of %s"), title,
                                    gtk_label_get_label (self->title));
}

static void
hide_remove_zone (ItemsmithMartPage *self)
{
  gtk_widget_set_visible (self->remove_zone, FALSE);
}

static void
drag_entered (ItemsmithMartPage *self, double x, double y, GtkDropControllerMotion *motion)
{
  GdkDrag *drag = gdk_drop_get_drag (gtk_drop_controller_motion_get_drop (motion));

  if (drag == NULL ||
      !gdk_content_formats_contain_gtype (gdk_drag_get_formats (drag), ITEMSMITH_TYPE_MART_ROW))
    return;

  /* A drag that ends in a drop never leaves. */
  g_signal_connect_object (drag, "dnd-finished", G_CALLBACK (hide_remove_zone), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->remove_zone, TRUE);
}

static gboolean
dropped_to_remove (ItemsmithMartPage *self, const GValue *value)
{
  GtkWidget *row = g_value_get_object (value);

  return gtk_widget_is_ancestor (row, GTK_WIDGET (self)) &&
         gtk_widget_activate_action (row, "row.remove", NULL);
}

static void
itemsmith_mart_page_dispose (GObject *object)
{
  ItemsmithMartPage *self = ITEMSMITH_MART_PAGE (object);

  g_clear_pointer (&self->shop, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_MART_PAGE);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_pointer (&self->ids, g_string_chunk_free);

  G_OBJECT_CLASS (itemsmith_mart_page_parent_class)->dispose (object);
}

static void
itemsmith_mart_page_class_init (ItemsmithMartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_mart_page_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-mart-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartPage, page);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartPage, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartPage, arrangement);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartPage, remove_zone);
  gtk_widget_class_bind_template_callback (widget_class, drag_entered);
  gtk_widget_class_bind_template_callback (widget_class, fill_groups);
  gtk_widget_class_bind_template_callback (widget_class, hide_remove_zone);

  /* Rows are named by their index in the shop's array, and a gap by that of the row behind it. */
  gtk_widget_class_install_action (widget_class, "shop.add", "(suu)", add_action);
  gtk_widget_class_install_action (widget_class, "shop.move", "(uuu)", move_action);
  gtk_widget_class_install_action (widget_class, "shop.step", "(ub)", step_action);
  gtk_widget_class_install_action (widget_class, "shop.tier", "(uu)", tier_action);
  gtk_widget_class_install_action (widget_class, "shop.remove", "u", remove_action);
}

static void
itemsmith_mart_page_init (ItemsmithMartPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (ITEMSMITH_TYPE_MART_ROW, GDK_ACTION_MOVE);

  self->entries = g_array_new (FALSE, FALSE, sizeof (ItemsmithMartEntry));
  self->ids = g_string_chunk_new (1024);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (target, "drop", G_CALLBACK (dropped_to_remove), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->remove_zone, GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
itemsmith_mart_page_new (ItemsmithWorkspace *workspace)
{
  ItemsmithMartPage *self = g_object_new (ITEMSMITH_TYPE_MART_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  for (guint tier = 0; tier <= PLATINUM_N_TIERS; tier++)
    {
      AdwPreferencesGroup *group =
        ADW_PREFERENCES_GROUP (itemsmith_mart_group_new (workspace, tier));
      g_autofree char *title = tier > 0 ? platinum_tier_describe (tier) : g_strdup ("");

      adw_preferences_group_set_title (group, title);
      adw_preferences_page_add (self->page, group);
      self->groups[tier] = ITEMSMITH_MART_GROUP (group);
    }

  return GTK_WIDGET (self);
}
