/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-marts-check"

#include "config.h"

#include "games/platinum/shops/platinum-marts.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlatinumSource *file;
  PlatinumConstants *constants;
  GPtrArray *diagnostics;
} Check;

static void
check_tier (const Check *self, const PlatinumStock *stock)
{
  gint64 tier = platinum_cell_evaluate (self->file, self->constants, stock->tier);

  /* A name from another header may well be right. */
  if (tier != PLATINUM_CELL_UNKNOWN && (tier < 0 || tier > PLATINUM_N_TIERS))
    platinum_cell_report (
      self->file, stock->tier, stock->id, self->diagnostics, ITEM_SEVERITY_WARNING,
      _ ("%s is never sold, since the tiers go from 1 to %d"), stock->id, PLATINUM_N_TIERS);
}

/* Two names in a row are a forgotten comma, which would otherwise read as one unknown item. */
static gboolean
check_comma (const Check *self, CTokens row)
{
  for (guint i = 1; i < row.count; i++)
    if ((row.tokens[i - 1].kind == C_TOKEN_NAME && row.tokens[i].kind == C_TOKEN_NAME) ||
        (c_token_is (&row.tokens[i - 1], "}") && c_token_is (&row.tokens[i], "{")))
      {
        platinum_cell_report (self->file, (CTokens){ &row.tokens[i], 1 }, NULL, self->diagnostics,
                              ITEM_SEVERITY_ERROR, _ ("A comma is missing before this"));
        return FALSE;
      }

  return TRUE;
}

/* A row that calls a macro may be right, but there is no telling what it holds. */
static gboolean
check_form (const Check *self, const PlatinumShop *shop, const PlatinumStock *stock)
{
  gboolean calls_macro = stock->item.count > 1 && stock->item.tokens->kind == C_TOKEN_NAME &&
                         c_token_is (&stock->item.tokens[1], "(");

  if (shop->common && stock->tier.count == 0)
    platinum_cell_report (self->file, stock->item, NULL, self->diagnostics,
                          calls_macro ? ITEM_SEVERITY_WARNING : ITEM_SEVERITY_ERROR,
                          _ ("Expected { item, tier }"));

  return !calls_macro && (!shop->common || stock->tier.count > 0);
}

static gboolean
check_rows (const Check *self, const PlatinumShop *shop)
{
  g_autoptr (GHashTable) sold = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean readable = TRUE;

  for (guint i = 0; i < shop->stock->len; i++)
    {
      const PlatinumStock *stock = platinum_shop_get_stock (shop, i);

      if (!check_comma (self, c_list_get (shop->list, i)))
        readable = FALSE;
      else if (check_form (self, shop, stock) &&
               !platinum_cell_check_item (self->file, stock->item, self->constants,
                                          self->diagnostics))
        {
          if (!g_hash_table_add (sold, stock->id))
            platinum_cell_report (self->file, stock->item, stock->id, self->diagnostics,
                                  ITEM_SEVERITY_WARNING, _ ("%s is listed twice in %s"), stock->id,
                                  shop->name);
          if (shop->common)
            check_tier (self, stock);
        }
    }

  return readable;
}

static void
check_end (const Check *self, const PlatinumShop *shop)
{
  guint n_elements = shop->list->elements->len;

  if (shop->stock->len == n_elements)
    platinum_cell_report (self->file, (CTokens){ shop->list->close, 1 }, NULL, self->diagnostics,
                          ITEM_SEVERITY_ERROR, _ ("%s does not end with %s"), shop->name,
                          PLATINUM_SHOP_END);
  else if (shop->stock->len + 1 < n_elements)
    platinum_cell_report (self->file, c_list_get (shop->list, shop->stock->len + 1), NULL,
                          self->diagnostics, ITEM_SEVERITY_WARNING,
                          _ ("%s never sells what follows %s"), shop->name, PLATINUM_SHOP_END);
}

static void
check_shop (const Check *self, const PlatinumShop *shop)
{
  guint limit = platinum_shop_get_limit (shop);

  if (shop->stock->len > limit)
    platinum_cell_report (self->file, c_list_get (shop->list, limit), NULL, self->diagnostics,
                          ITEM_SEVERITY_ERROR, _ ("%s has %u items, but the game has room for %u"),
                          shop->name, shop->stock->len, limit);

  if (check_rows (self, shop) && !shop->common)
    check_end (self, shop);
}

void
platinum_marts_check (ItemFiles *files, PlatinumConstants *constants, GPtrArray *diagnostics)
{
  g_autoptr (PlatinumMarts) marts = platinum_marts_load (files);
  g_autoptr (GPtrArray) found = item_diagnostics_new ();
  Check check = { marts->file, constants, found };

  /* Nothing that is built from the items needs this file. */
  if (g_error_matches (marts->file->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return;

  for (guint i = 0; i < marts->shops->len; i++)
    check_shop (&check, g_ptr_array_index (marts->shops, i));

  item_diagnostics_extend (diagnostics, marts->diagnostics);
  item_diagnostics_extend (diagnostics, found);
}
