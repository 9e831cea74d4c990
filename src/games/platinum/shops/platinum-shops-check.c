/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-shops-check"

#include "config.h"

#include "games/platinum/shops/platinum-shops.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"
#include "games/platinum/shops/platinum-frontier-private.h"
#include "games/platinum/shops/platinum-game-corner-private.h"

/* clang-format off */
static const ItemRule syntax_rule = { "shop-syntax", N_("Shops whose array is malformed"), ITEM_HARMS_GAME };
static const ItemRule full_rule = { "shop-overfull", N_("Shops with too many items"), ITEM_HARMS_GAME };
static const ItemRule twice_rule = { "sold-twice", N_("Shops that list an item twice"), ITEM_HARMS_GAME };
static const ItemRule unsold_rule = { "never-sold", N_("Shop rows that are never sold"), ITEM_HARMS_GAME };
static const ItemRule free_rule = { "sold-for-nothing", N_("Items on sale at a price of 0"), ITEM_HARMS_GAME };
static const ItemRule digits_rule = { "price-too-long", N_("Prices with too many digits"), ITEM_HARMS_GAME };
static const ItemRule no_bp_rule = { "no-bp-price", N_("Battle Frontier items without a price"), ITEM_HARMS_GAME };
/* clang-format on */

typedef struct
{
  ItemProject *project;
  PlatinumConstants *constants;
  GPtrArray *diagnostics;
  guint n_tiers;
  /* The highest price that the shop menu can print. */
  gint64 max_price;
  PlatinumStock *frontier_prices;
  /* The ItemRecords whose own price has been checked. */
  GHashTable *priced;
} Check;

static gint64
read_max_price (ItemProject *project)
{
  CTokens body;
  g_autoptr (PlatinumSource) menu =
    platinum_code_find_function (project, "Shop_GetItemPrice", PLATINUM_SHOP_MENU_PATH, &body);
  const CToken *call = NULL;
  gint64 limit = 1;
  gint64 digits = 4;

  /* StringTemplate_SetNumber (template, 0, price, 4, …) */
  if (menu != NULL)
    call = platinum_tokens_find (c_source_get_tokens (menu->source), ", # , price , # ,");
  if (call != NULL)
    digits = platinum_token_get_number (call + 5);

  for (gint64 i = 0; i < MIN (digits, 9); i++)
    limit *= 10;

  return limit - 1;
}

static void
check_own_price (const Check *self, const PlatinumStock *stock, const PlatinumStockRow *row)
{
  ItemRecord *item = item_project_lookup (self->project, row->id);
  gint64 price = item != NULL ? item_record_get_integer (item, "price", -1) : -1;

  if (price < 0 || price > G_MAXUINT16 || !g_hash_table_add (self->priced, item))
    return;

  if (price == 0)
    platinum_item_add_finding (
      platinum_record_get_item (item), PLATINUM_FIELD_PRICE, self->diagnostics, &free_rule,
      ITEM_SEVERITY_WARNING,
      _ (
        "%s sells it for 0, so the shop menu divides the player’s money by zero. Give it a price."),
      stock->array->name);
  else if (price > self->max_price)
    platinum_item_add_finding (
      platinum_record_get_item (item), PLATINUM_FIELD_PRICE, self->diagnostics, &digits_rule,
      ITEM_SEVERITY_WARNING, _ ("%s sells it for %u, but the shop menu can print no more than %u"),
      stock->array->name, (guint) price, (guint) self->max_price);
}

static ItemDiagnostic *
check_frontier_price (const Check *self, const PlatinumStock *stock, const PlatinumStockRow *row)
{
  const PlatinumStock *prices = self->frontier_prices;
  int index = platinum_stock_find (prices, row->id);
  const CToken *cell;
  gint64 price;

  if (index < 0)
    return platinum_source_report (
      stock->array->file, row->item.tokens, self->diagnostics, &no_bp_rule, ITEM_SEVERITY_WARNING,
      _ ("%s has no BP price in %s, so it costs nothing. Give it a price in Shops."), row->id,
      prices->array->name);

  price = platinum_stock_get_number (prices, index, self->constants);
  cell = platinum_stock_get_row (prices, index)->number.tokens;
  if (price == 0)
    return platinum_source_report (
      prices->array->file, cell, self->diagnostics, &free_rule, ITEM_SEVERITY_WARNING,
      _ ("%s costs 0 BP, so the shop menu divides the player’s points by zero. Give it a price."),
      row->id);
  if (price > self->max_price)
    return platinum_source_report (
      prices->array->file, cell, self->diagnostics, &digits_rule, ITEM_SEVERITY_WARNING,
      _ ("%s costs %u BP, but the shop menu can print no more than %u"), row->id, (guint) price,
      (guint) self->max_price);

  return NULL;
}

/* Two names in a row are a forgotten comma, which would otherwise read as one unknown item. */
static gboolean
check_comma (const Check *self, const PlatinumStock *stock, CTokens element)
{
  for (guint i = 1; i < element.count; i++)
    {
      const CToken *before = &element.tokens[i - 1];
      const CToken *token = &element.tokens[i];

      if ((before->kind == C_TOKEN_NAME && token->kind == C_TOKEN_NAME) ||
          (c_token_is (before, "}") && c_token_is (token, "{")))
        {
          platinum_source_report (stock->array->file, token, self->diagnostics, &syntax_rule,
                                  ITEM_SEVERITY_ERROR, _ ("A comma is missing before this"));
          return FALSE;
        }
    }

  return TRUE;
}

/* A row that calls a macro may be right, but its contents cannot be checked. */
static gboolean
check_form (const Check *self, const PlatinumStock *stock, const PlatinumStockRow *row)
{
  gboolean calls_macro = row->item.count > 1 && row->item.tokens->kind == C_TOKEN_NAME &&
                         c_token_is (&row->item.tokens[1], "(");
  ItemSeverity severity = calls_macro ? ITEM_SEVERITY_WARNING : ITEM_SEVERITY_ERROR;

  if (!platinum_stock_has_pairs (stock) || row->number.count > 0)
    return !calls_macro;

  if (stock->kind == PLATINUM_STOCK_COMMON)
    platinum_source_report (stock->array->file, row->item.tokens, self->diagnostics, &syntax_rule,
                            severity, _ ("Expected { item, tier }"));
  else
    platinum_source_report (stock->array->file, row->item.tokens, self->diagnostics, &syntax_rule,
                            severity, _ ("Expected { item, price }"));

  return FALSE;
}

static void
check_row (const Check *self, const PlatinumStock *stock, guint index)
{
  const PlatinumStockRow *row = platinum_stock_get_row (stock, index);
  const ItemRecord *item = item_project_lookup (self->project, row->id);
  const PlatinumSource *file = stock->array->file;
  gint64 number = platinum_stock_get_number (stock, index, self->constants);
  ItemDiagnostic *finding = NULL;

  if (!check_form (self, stock, row))
    return;
  /* Some hacks keep real items under the names of unused slots. */
  if ((item == NULL || item->is_placeholder) &&
      platinum_cell_check_item (file, row->item, self->constants, self->diagnostics) != NULL)
    return;

  if (platinum_stock_find (stock, row->id) != (int) index)
    finding = platinum_source_report (file, row->item.tokens, self->diagnostics, &twice_rule,
                                      ITEM_SEVERITY_WARNING, _ ("%s is listed twice in %s"),
                                      row->id, stock->array->name);
  else if (stock->kind == PLATINUM_STOCK_COMMON && self->n_tiers > 0 && number > self->n_tiers)
    finding = platinum_source_report (
      file, row->number.tokens, self->diagnostics, &unsold_rule, ITEM_SEVERITY_WARNING,
      _ ("%s is never sold, since the tiers go from 1 to %u"), row->id, self->n_tiers);
  else if (stock->kind == PLATINUM_STOCK_COMMON || stock->kind == PLATINUM_STOCK_MART)
    check_own_price (self, stock, row);
  else if (stock->kind == PLATINUM_STOCK_FRONTIER && self->frontier_prices != NULL)
    finding = check_frontier_price (self, stock, row);

  if (finding != NULL)
    item_diagnostic_set_item (finding, row->id, NULL);
}

static void
check_end (const Check *self, const PlatinumStock *stock)
{
  const PlatinumArray *array = stock->array;
  guint length = platinum_array_get_length (array);

  if (stock->rows->len == length)
    platinum_source_report (array->file, array->list->close, self->diagnostics, &syntax_rule,
                            ITEM_SEVERITY_ERROR, _ ("%s does not end with %s"), array->name,
                            PLATINUM_SHOP_END);
  else if (stock->rows->len + 1 < length)
    platinum_source_report (array->file, c_list_get (array->list, stock->rows->len + 1).tokens,
                            self->diagnostics, &unsold_rule, ITEM_SEVERITY_WARNING,
                            _ ("%s never sells what follows %s"), array->name, PLATINUM_SHOP_END);
}

static void
check_stock (const Check *self, const PlatinumStock *stock)
{
  const PlatinumArray *array = stock->array;
  guint limit = platinum_stock_kind_get_limit (stock->kind, self->project);
  gboolean has_commas = TRUE;

  if (stock->rows->len > limit)
    platinum_source_report (array->file, c_list_get (array->list, limit).tokens, self->diagnostics,
                            &full_rule, ITEM_SEVERITY_ERROR,
                            _ ("%s has %u items, but the game has room for %u"), array->name,
                            stock->rows->len, limit);

  for (guint i = 0; i < stock->rows->len; i++)
    {
      if (check_comma (self, stock, c_list_get (array->list, i)))
        check_row (self, stock, i);
      else
        has_commas = FALSE;
    }

  if (has_commas && !platinum_stock_has_pairs (stock))
    check_end (self, stock);
  if (has_commas && stock->kind == PLATINUM_STOCK_GAME_CORNER)
    platinum_game_corner_check (self->project, stock, self->diagnostics);
}

void
platinum_shops_check (ItemProject *project, GPtrArray *diagnostics)
{
  g_autoptr (GPtrArray) stocks = platinum_stocks_load (project, diagnostics);
  g_autoptr (GArray) tiers = platinum_list_tiers (project);
  g_autoptr (PlatinumStock) frontier_prices = platinum_frontier_load_prices (project);
  g_autoptr (GHashTable) priced = g_hash_table_new (NULL, NULL);
  Check check = {
    .project = project,
    .constants = platinum_project_get_constants (project),
    .diagnostics = diagnostics,
    .n_tiers = tiers->len,
    .max_price = read_max_price (project),
    .frontier_prices = frontier_prices,
    .priced = priced,
  };

  for (guint i = 0; i < stocks->len; i++)
    check_stock (&check, stocks->pdata[i]);
}
