/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-list-menu"

#include "config.h"

#include "app/shell/itemsmith-list-menu.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-workspace-private.h"
#include "model/core/item-value.h"

/* A field with more values than this offers the first of them. A search term reaches the rest. */
#define MAX_VALUES 40
/* The state of an action that neither filters nor sorts. */
#define UNSET ""

typedef struct
{
  ItemsmithWorkspace *workspace;
  GSimpleActionGroup *actions;
} ListMenu;

static void
list_menu_free (gpointer data)
{
  ListMenu *self = data;

  g_object_unref (self->workspace);
  g_object_unref (self->actions);
  g_free (self);
}

static void
on_order_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  ListMenu *self = user_data;
  g_autoptr (GVariant) order = NULL;
  g_autoptr (GVariant) reversed = NULL;
  GtkSortType direction;
  gboolean sorted;

  g_simple_action_set_state (action, state);
  order = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "order");
  reversed = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "reversed");
  sorted = !g_str_equal (g_variant_get_string (order, NULL), UNSET);
  direction = g_variant_get_boolean (reversed) ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING;

  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "reversed")),
    sorted);
  itemsmith_listing_set_order (self->workspace->listing,
                               sorted ? g_variant_get_string (order, NULL) : NULL, direction);
}

static void
on_value_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  ListMenu *self = user_data;
  const char *json = g_variant_get_string (state, NULL);

  g_simple_action_set_state (action, state);
  itemsmith_listing_set_value (self->workspace->listing,
                               g_object_get_data (G_OBJECT (action), "field"),
                               g_str_equal (json, UNSET) ? NULL : json);
}

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* Escape underscores, which would mark a mnemonic. */
  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

static void
append_values (GMenu *menu, ItemProject *project, const ItemField *field, const char *action)
{
  const GPtrArray *records = item_project_get_records (project);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  append_choice (menu, C_ ("filter", "Any"), action, UNSET);
  for (guint i = 0; i < records->len && g_hash_table_size (seen) < MAX_VALUES; i++)
    {
      GVariant *value = item_record_get (records->pdata[i], field);
      char *json = item_value_to_json (value);

      if (g_hash_table_add (seen, json) && value != NULL)
        {
          g_autofree char *label = item_project_describe (project, field, value);

          append_choice (menu, label, action, json);
        }
    }
}

static void
append_filter (ListMenu *self, GMenu *menu, const ItemField *field, guint number)
{
  const char *json = itemsmith_listing_get_value (self->workspace->listing, field);
  g_autofree char *name = g_strdup_printf ("filter-%u", number);
  g_autofree char *detailed = g_strconcat ("listing.", name, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
    name, G_VARIANT_TYPE_STRING, g_variant_new_string (json != NULL ? json : UNSET));
  g_autoptr (GMenu) values = g_menu_new ();

  g_object_set_data (G_OBJECT (action), "field", (gpointer) field);
  g_signal_connect (action, "change-state", G_CALLBACK (on_value_changed), self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));

  append_values (values, itemsmith_workspace_get_project (self->workspace), field, detailed);
  g_menu_append_submenu (menu, item_field_get_label (field), G_MENU_MODEL (values));
}

/* The values on offer are those in use, so the menu is made anew each time. */
static void
create_popup (GtkMenuButton *button, gpointer user_data)
{
  ListMenu *self = user_data;
  const GPtrArray *fields =
    item_project_get_fields (itemsmith_workspace_get_project (self->workspace));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) filters = g_menu_new ();
  g_autoptr (GMenu) orders = g_menu_new ();
  g_autoptr (GMenu) direction = g_menu_new ();

  append_choice (orders, _ ("Default Order"), "listing.order", UNSET);
  append_choice (orders, _ ("Name"), "listing.order", ITEMSMITH_ORDER_TITLE);
  append_choice (orders, _ ("Id"), "listing.order", ITEMSMITH_ORDER_ID);
  g_menu_append (direction, _ ("_Reversed"), "listing.reversed");

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (field->flags & ITEM_FIELD_FILTER)
        append_filter (self, filters, field, i);
      if ((field->flags & ITEM_FIELD_COLUMN) &&
          !g_str_equal (item_field_get_label (field), _ ("Name")))
        append_choice (orders, item_field_get_label (field), "listing.order", field->key);
    }

  g_menu_append_section (menu, _ ("Filter By"), G_MENU_MODEL (filters));
  g_menu_append_section (menu, _ ("Sort By"), G_MENU_MODEL (orders));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (direction));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
itemsmith_list_menu_attach (GtkMenuButton *button, ItemsmithWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { "order", NULL, "s", "''", on_order_changed },
    { "reversed", NULL, NULL, "false", on_order_changed },
  };
  ListMenu *self;

  g_return_if_fail (GTK_IS_MENU_BUTTON (button));
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_new (ListMenu, 1);
  self->workspace = g_object_ref (workspace);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "reversed")), FALSE);

  gtk_widget_insert_action_group (GTK_WIDGET (button), "listing", G_ACTION_GROUP (self->actions));
  gtk_menu_button_set_create_popup_func (button, create_popup, self, list_menu_free);
}
