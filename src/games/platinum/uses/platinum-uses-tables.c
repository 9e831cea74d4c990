/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses-tables"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/shops/platinum-stock.h"
#include "games/platinum/uses/platinum-words.h"

/* A number that cannot be worked out is left out. */
static void
add_number (const PlatinumMentions *mentions,
            const PlatinumSource *file,
            CTokens cell,
            ItemUse *use,
            const ItemField *field)
{
  gint64 value = platinum_cell_evaluate (file, mentions->constants, cell);

  if (value != PLATINUM_CELL_UNKNOWN)
    item_use_add_detail (use, field->key, g_variant_new_int64 (value), field);
}

static ItemUse *
find_cell (const PlatinumMentions *mentions, CTokens cell)
{
  return cell.count == 1 ? platinum_mentions_find (mentions, cell.tokens->text) : NULL;
}

void
platinum_explain_marts (const PlatinumMentions *mentions)
{
  g_autoptr (PlatinumMarts) marts =
    platinum_marts_new_take (platinum_source_new (mentions->path, mentions->text));

  for (guint i = 0; i < marts->shops->len; i++)
    {
      const PlatinumShop *shop = g_ptr_array_index (marts->shops, i);

      for (guint j = 0; j < shop->stock->len; j++)
        {
          const PlatinumStock *stock = platinum_shop_get_stock (shop, j);
          ItemUse *use = find_cell (mentions, stock->item);

          if (use == NULL)
            continue;

          platinum_use_explain (use, PLATINUM_USE_SHOP, g_strdup (shop->title));
          item_use_add_detail (use, "shop", g_variant_new_string (shop->name), NULL);
          if (stock->tier.count > 0)
            add_number (mentions, marts->file, stock->tier, use, &platinum_tier_field);
        }
    }
}

gboolean
platinum_use_set_tier (ItemEdit *edit, const ItemUse *use, guint tier, GError **error)
{
  PlatinumSource *file = platinum_source_edit (edit, use->path, error);
  g_autoptr (PlatinumMarts) marts = file != NULL ? platinum_marts_new_take (file) : NULL;
  const PlatinumShop *shop =
    marts != NULL ? platinum_marts_find (marts, PLATINUM_COMMON_SHOP, error) : NULL;

  if (shop == NULL)
    return FALSE;

  for (guint i = 0; i < shop->stock->len; i++)
    if (c_source_get_span (file->source, platinum_shop_get_stock (shop, i)->item).start ==
        use->offset)
      return platinum_stock_set_tier (edit, shop->name, i, tier, error);

  return platinum_fail_changed (use->path, error);
}

void
platinum_explain_hidden (const PlatinumMentions *mentions)
{
  g_autoptr (PlatinumHidden) hidden =
    platinum_hidden_new_take (platinum_source_new (mentions->path, mentions->text));

  for (guint i = 0; i < hidden->rows->len; i++)
    {
      const PlatinumHiddenRow *row = &g_array_index (hidden->rows, PlatinumHiddenRow, i);
      ItemUse *use = find_cell (mentions, row->cells[PLATINUM_HIDDEN_ITEM]);
      char *flag;

      if (use == NULL)
        continue;

      platinum_use_explain (use, PLATINUM_USE_HIDDEN,
                            platinum_hidden_dup_place (hidden, row, mentions->constants));
      for (guint column = PLATINUM_HIDDEN_QUANTITY; column < PLATINUM_HIDDEN_FLAG; column++)
        add_number (mentions, hidden->file, row->cells[column], use,
                    &platinum_hidden_fields[column]);

      flag = c_source_dup_text (hidden->file->source, row->cells[PLATINUM_HIDDEN_FLAG]);
      item_use_add_detail (use, "flag", g_variant_new_take_string (flag), NULL);
    }
}

/* Each item is summed up by the array that it stands in: "sRarePickupItems". */
void
platinum_explain_pickup (const PlatinumMentions *mentions)
{
  g_autoptr (PlatinumSource) file = platinum_source_new (mentions->path, mentions->text);
  CTokens all = file->source != NULL ? c_source_get_tokens (file->source) : (CTokens){ 0 };
  g_autofree char *table = NULL;

  for (guint i = 1; i < all.count; i++)
    {
      const CToken *before = &all.tokens[i - 1];
      ItemUse *use = platinum_mentions_find (mentions, all.tokens[i].text);

      if (c_token_is (&all.tokens[i], "[") && before->kind == C_TOKEN_NAME)
        {
          gboolean prefixed = before->length > 1 && g_ascii_islower (before->text[0]) &&
                              g_ascii_isupper (before->text[1]);

          g_free (table);
          table = platinum_words (before->text + prefixed, before->length - prefixed);
        }
      else if (use != NULL && table != NULL)
        platinum_use_explain (use, PLATINUM_USE_PICKUP, g_strdup (table));
    }
}
