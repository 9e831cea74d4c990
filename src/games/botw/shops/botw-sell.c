/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-sell"

#include "config.h"

#include "games/botw/shops/botw-sell.h"

#include <glib/gi18n.h>

#include "games/botw/catalog/botw-goods.h"

static void
fail_no_dealer (BotwProject *project, const GPtrArray *shops, const char *name, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *message = g_strdup_printf (_ ("No dealer called “%s” has a shop"), name);

  if (!botw_project_has_game (project))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM,
                   _ ("The mod has no shop of “%s”. Pass --game to take it from the game."), name);
      return;
    }

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = g_ptr_array_index (shops, i);

      g_ptr_array_add (known, botw_shop_id_dup_dealer (shop->id));
      g_ptr_array_add (known, g_strdup (shop->title));
    }

  item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_ITEM, message, name, known);
}

GPtrArray *
botw_sell_find_shops (BotwProject *project, const char *name, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  const ItemShop *display = NULL;
  const GPtrArray *shops;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && name != NULL, NULL);

  if (!item_project_can (ITEM_PROJECT (project), ITEM_CAN_LIST_SHOPS))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("A single file has no shops. Open the mod’s folder instead."));
      return NULL;
    }

  shops = item_project_get_shops (ITEM_PROJECT (project), NULL, error);
  if (shops == NULL)
    return NULL;

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = g_ptr_array_index (shops, i);
      g_autofree char *dealer = botw_shop_id_dup_dealer (shop->id);

      if (!g_str_equal (dealer, name) &&
          !botw_catalog_is_named (botw_project_get_catalog (project), dealer, name))
        continue;

      if (shop->flags & ITEM_SHOP_CAN_ADD)
        g_ptr_array_add (found, shop);
      else
        display = shop;
    }

  if (found->len > 0)
    return g_steal_pointer (&found);

  if (display != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, "%s: %s", name, display->note);
  else
    fail_no_dealer (project, shops, name, error);

  return NULL;
}

static void
add_once (GPtrArray *strings, const char *string)
{
  if (!g_ptr_array_find_with_equal_func (strings, string, g_str_equal, NULL))
    g_ptr_array_add (strings, g_strdup (string));
}

static void
add_note (ItemEdit *edit, const ItemShop *shop, const char *message)
{
  item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, shop->path,
                        (TextPosition){ 0 }, "%s", message);
}

/* Those of the dealers' @shops that @sell is for. */
static GPtrArray *
choose_tables (ItemEdit *edit, const BotwSell *sell, const GPtrArray *shops, GError **error)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (GPtrArray) dealers = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) left_out = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *other_tables = NULL;

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = g_ptr_array_index (shops, i);
      g_autofree char *dealer = botw_shop_id_dup_dealer (shop->id);
      const char *table = botw_shop_id_get_table (shop->id);
      gboolean is_first = !g_ptr_array_find_with_equal_func (dealers, dealer, g_str_equal, NULL);

      if (sell->table == NULL && botw_table_is_for_recipes (table))
        continue;

      if (g_strcmp0 (table, sell->table) == 0 ||
          (sell->table == NULL && (sell->all_tables || is_first)))
        {
          g_ptr_array_add (chosen, shop);
          add_once (dealers, dealer);
        }
      else
        add_once (left_out, table);
    }

  if (chosen->len == 0 && sell->table == NULL)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ ("%s has no shop menu, only a table of recipes. The map decides what is on display."),
        sell->dealer);
      return NULL;
    }

  other_tables = g_strjoinv (", ", (GStrv) left_out->pdata);
  if (chosen->len == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s has no table “%s”, only %s"),
                   sell->dealer, sell->table, other_tables);
      return NULL;
    }

  if (dealers->len > 1)
    {
      g_autofree char *ids = g_strjoinv (", ", (GStrv) dealers->pdata);
      g_autofree char *message = g_strdup_printf (
        ngettext ("“%s” stands for %u actor: %s", "“%s” stands for %u actors: %s", dealers->len),
        sell->dealer, dealers->len, ids);

      add_note (edit, g_ptr_array_index (chosen, 0), message);
    }

  if (sell->table == NULL && left_out->len > 0)
    {
      ItemShop *first = g_ptr_array_index (chosen, 0);
      g_autofree char *message = g_strdup_printf (
        _ (
          "Only the first table, %s, was changed. Pass --table or --all-tables for the others: %s"),
        botw_shop_id_get_table (first->id), other_tables);

      add_note (edit, first, message);
    }

  return g_steal_pointer (&chosen);
}

/* Many items share a name, so one that the shops already sell is preferred. */
static char *
resolve_item (BotwProject *project, const GPtrArray *shops, const char *name, GError **error)
{
  g_autoptr (GPtrArray) sold = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < shops->len; i++)
    {
      const GPtrArray *rows = ((ItemShop *) g_ptr_array_index (shops, i))->rows;

      for (guint j = 0; j < rows->len; j++)
        {
          const char *item = item_record_get_string (g_ptr_array_index (rows, j), ITEM_SHOP_ITEM);

          if (g_str_equal (item, name))
            return g_strdup (item);
          if (botw_catalog_is_named (botw_project_get_catalog (project), item, name))
            add_once (sold, item);
        }
    }

  if (sold->len == 0)
    return item_project_resolve_goods (ITEM_PROJECT (project), name, error);
  if (sold->len == 1)
    return g_strdup (g_ptr_array_index (sold, 0));

  botw_goods_fail_ambiguous (name, sold, error);

  return NULL;
}

static void
copy_values (ItemShop *shop, GVariant *values, ItemShopStep *step)
{
  for (gsize i = 0; values != NULL && i < g_variant_n_children (values); i++)
    {
      g_autoptr (GVariant) value = NULL;
      const char *key;

      g_variant_get_child (values, i, "{&sv}", &key, &value);
      item_assignments_set (step->values, item_shop_lookup_field (shop, key), value);
    }
}

static void
add_steps (ItemShop *shop, const BotwSell *sell, const char *item, GArray *steps)
{
  ItemShopAction action = sell->remove ? ITEM_SHOP_REMOVE : ITEM_SHOP_SET;
  guint n_steps = steps->len;
  ItemShopStep *step;

  /* Go backwards, so that a removal does not move the rows that are still to come. */
  for (guint i = shop->rows->len; i-- > 0;)
    if (g_str_equal (item_record_get_string (shop->rows->pdata[i], ITEM_SHOP_ITEM), item))
      copy_values (shop, sell->values, item_shop_steps_add (steps, action, shop->id, i));

  if (sell->remove || steps->len > n_steps)
    return;

  step = item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, shop->rows->len);
  item_assignments_set (step->values, item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                        g_variant_new_string (item));
  copy_values (shop, sell->values, step);
}

gboolean
botw_sell (ItemEdit *edit, const BotwSell *sell, GError **error)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (GPtrArray) all_shops = NULL;
  g_autoptr (GPtrArray) shops = NULL;
  g_autofree char *item = NULL;
  BotwProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (sell != NULL && sell->item != NULL, FALSE);

  project = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;

  all_shops = botw_sell_find_shops (project, sell->dealer, error);
  if (all_shops == NULL)
    return FALSE;

  shops = choose_tables (edit, sell, all_shops, error);
  if (shops == NULL)
    return FALSE;

  item = resolve_item (project, shops, sell->item, error);
  if (item == NULL)
    return FALSE;

  if (!g_str_equal (item, sell->item))
    {
      g_autofree char *message = g_strdup_printf (_ ("“%s” stands for %s"), sell->item, item);

      add_note (edit, g_ptr_array_index (shops, 0), message);
    }

  for (guint i = 0; i < shops->len; i++)
    add_steps (g_ptr_array_index (shops, i), sell, item, steps);

  if (steps->len == 0)
    {
      item_shop_set_not_sold_error (g_ptr_array_index (shops, 0), item, error);
      return FALSE;
    }

  return item_edit_change_shops (edit, steps, NULL, error);
}
