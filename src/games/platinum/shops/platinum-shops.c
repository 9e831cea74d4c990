/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-shops"

#include "config.h"

#include "games/platinum/shops/platinum-shops.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-frontier-private.h"
#include "games/platinum/shops/platinum-game-corner-private.h"
#include "games/platinum/uses/platinum-words.h"

static const ItemField item_field = {
  .key = ITEM_SHOP_ITEM,
  .label = N_ ("Item"),
  .type = ITEM_FIELD_CHOICE,
  .flags = ITEM_FIELD_NAMES_ITEM,
};

static const ItemField money_field = {
  .key = ITEM_SHOP_PRICE,
  .label = N_ ("Price"),
  .help = N_ ("The item’s own price, which is the same in every Poké Mart"),
  .type = ITEM_FIELD_INTEGER,
  .flags = ITEM_FIELD_DERIVED,
  .maximum = G_MAXUINT16,
  .unit = "₽",
};

static const ItemField battle_points_field = {
  .key = ITEM_SHOP_PRICE,
  .label = N_ ("Price"),
  .help = N_ ("An item costs the same at both counters"),
  .type = ITEM_FIELD_INTEGER,
  .maximum = G_MAXUINT16,
  .unit = N_ ("BP"),
};

static const ItemField coins_field = {
  .key = ITEM_SHOP_PRICE,
  .label = N_ ("Price"),
  .type = ITEM_FIELD_INTEGER,
  .maximum = G_MAXUINT16,
  .unit = N_ ("coins"),
};

static const ItemField tier_field = {
  .key = PLATINUM_SHOP_TIER,
  .label = N_ ("Tier"),
  .help = N_ ("How many badges the player needs before it is sold"),
  .type = ITEM_FIELD_INTEGER,
  .flags = ITEM_FIELD_COLUMN,
  .minimum = 1,
  .maximum = 6,
};

/* For a hack whose tiers are not the game's six. */
static const ItemField any_tier_field = {
  .key = PLATINUM_SHOP_TIER,
  .label = N_ ("Tier"),
  .help = N_ ("How far the player must be before it is sold"),
  .type = ITEM_FIELD_INTEGER,
  .flags = ITEM_FIELD_COLUMN,
  .minimum = 1,
  .maximum = G_MAXUINT16,
};

static char *
describe_badges (guint badges)
{
  if (badges == 0)
    return g_strdup (_ ("From the start"));

  return g_strdup_printf (ngettext ("From %u badge", "From %u badges", badges), badges);
}

GPtrArray *
platinum_shops_list_choices (ItemProject *project, const ItemField *field)
{
  g_autoptr (GArray) tiers = NULL;
  GPtrArray *choices;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);

  if (field != &tier_field && field != &any_tier_field)
    return NULL;

  tiers = platinum_list_tiers (project);
  if (tiers->len == 0)
    return NULL;

  choices = item_choices_new ();
  for (guint i = 0; i < tiers->len; i++)
    {
      g_autofree char *value = g_strdup_printf ("%u", i + 1);
      g_autofree char *label = describe_badges (g_array_index (tiers, guint, i));

      item_choices_add (choices, value, label);
    }

  return choices;
}

/* "VeilstoneDeptStoreStock_2F_UP" is "Veilstone Dept Store 2F Up". */
static char *
make_title (const char *name)
{
  GString *title = g_string_new_take (platinum_words (name, -1));

  g_string_replace (title, " Specialties", "", 1);
  g_string_replace (title, " Stock", "", 1);
  g_string_replace (title, " Exchange Service Corner", "", 1);
  return g_string_free_and_steal (title);
}

static void
describe_common (ItemShop *shop, ItemProject *project)
{
  g_autoptr (GArray) tiers = platinum_list_tiers (project);

  shop->title = g_strdup (_ ("Every Poké Mart"));
  shop->heading = g_strdup (_ ("Poké Marts"));
  item_shop_add_field (shop, &money_field);
  item_shop_add_field (shop, tiers->len == tier_field.maximum ? &tier_field : &any_tier_field);
}

static void
describe_mart (ItemShop *shop)
{
  shop->title = make_title (shop->id);
  shop->heading = g_strdup (_ ("Poké Marts"));
  item_shop_add_field (shop, &money_field);
}

static void
describe_counter (ItemShop *shop, ItemProject *project, const PlatinumStock *prices)
{
  g_autoptr (PlatinumStock) prize_list = platinum_frontier_load_prize_list (project);

  shop->title = make_title (shop->id);
  shop->heading = g_strdup (_ ("Prizes"));
  item_shop_add_field (shop, &battle_points_field);
  if (prices != NULL)
    item_shop_add_file (shop, prices->array->file->path);
  if (prize_list != NULL)
    item_shop_add_file (shop, prize_list->array->file->path);
}

static void
describe_game_corner (ItemShop *shop, ItemProject *project)
{
  g_autoptr (PlatinumSource) script = platinum_game_corner_load_script (project);

  shop->title = g_strdup (_ ("Game Corner"));
  shop->heading = g_strdup (_ ("Prizes"));
  item_shop_add_field (shop, &coins_field);
  if (script != NULL)
    item_shop_add_file (shop, script->path);
}

static void
add_row (ItemShop *shop,
         ItemProject *project,
         const PlatinumStock *stock,
         guint index,
         const PlatinumStock *frontier_prices)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  const PlatinumStockRow *source = platinum_stock_get_row (stock, index);
  const ItemRecord *item = item_project_lookup (project, source->id);
  guint line = source->item.tokens->line;
  ItemRecord *row = item_shop_add_row (shop, NULL, source->id, line);
  g_autofree char *move = item != NULL ? platinum_machine_dup_move_name (item) : NULL;
  gint64 number = platinum_stock_get_number (stock, index, constants);
  gint64 price = -1;

  if (move != NULL)
    row->title = g_strdup_printf ("%s %s", item->title, move);

  if (stock->kind == PLATINUM_STOCK_GAME_CORNER)
    price = number;
  else if (stock->kind == PLATINUM_STOCK_FRONTIER)
    price = platinum_frontier_get_price (frontier_prices, source->id, constants);
  else if (item != NULL)
    price = item_record_get_integer (item, "price", -1);

  if (price >= 0)
    item_record_set (row, item_shop_lookup_field (shop, ITEM_SHOP_PRICE),
                     g_variant_new_int64 (price), line);

  /* The game sells everything up to the player's tier, so 0 is as good as 1. */
  if (stock->kind == PLATINUM_STOCK_COMMON && number >= 0)
    item_record_set (row, item_shop_lookup_field (shop, PLATINUM_SHOP_TIER),
                     g_variant_new_int64 (MAX (number, 1)), line);
}

static ItemShop *
declare_shop (ItemProject *project, const PlatinumStock *stock)
{
  ItemShop *shop = item_shop_new (stock->array->name, stock->array->file->path);
  g_autoptr (PlatinumStock) frontier_prices = NULL;

  shop->line = stock->array->declaration->line;
  shop->flags = ITEM_SHOP_CAN_ADD | ITEM_SHOP_CAN_REMOVE | ITEM_SHOP_CAN_MOVE;
  shop->max_rows = platinum_stock_kind_get_limit (stock->kind, project);
  item_shop_add_field (shop, &item_field);

  switch (stock->kind)
    {
    case PLATINUM_STOCK_COMMON:
      describe_common (shop, project);
      break;
    case PLATINUM_STOCK_MART:
      describe_mart (shop);
      break;
    case PLATINUM_STOCK_FRONTIER:
      frontier_prices = platinum_frontier_load_prices (project);
      describe_counter (shop, project, frontier_prices);
      break;
    case PLATINUM_STOCK_GAME_CORNER:
      describe_game_corner (shop, project);
      break;
    case PLATINUM_STOCK_PRICES:
    default:
      g_assert_not_reached ();
    }

  for (guint i = 0; i < stock->rows->len; i++)
    add_row (shop, project, stock, i, frontier_prices);

  return shop;
}

gboolean
platinum_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) stocks = NULL;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), FALSE);

  stocks = platinum_stocks_load (project, NULL);
  for (guint i = 0; i < stocks->len; i++)
    g_ptr_array_add (shops, declare_shop (project, stocks->pdata[i]));

  return TRUE;
}
