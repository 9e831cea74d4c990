/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-marts"

#include "config.h"

#include "games/platinum/shops/platinum-marts.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-words.h"

#define SHOP_TABLE "PokeMartSpecialties"

/* The game's buffers, less the place of SHOP_ITEM_END. */
#define MAX_COMMON_STOCK 63
#define MAX_STOCK 255

typedef struct
{
  PlatinumMarts *marts;
  /* The names that SHOP_TABLE points to, and those that other tables do. */
  GHashTable *item_arrays;
  GHashTable *other_arrays;
} Reader;

guint
platinum_tier_get_badges (guint tier)
{
  static const guint badges[PLATINUM_N_TIERS] = { 0, 1, 3, 5, 7, 8 };

  g_return_val_if_fail (tier >= 1 && tier <= PLATINUM_N_TIERS, 0);

  return badges[tier - 1];
}

char *
platinum_tier_describe (guint tier)
{
  guint badges = platinum_tier_get_badges (tier);

  if (badges == 0)
    return g_strdup (_ ("From the start"));
  return g_strdup_printf (ngettext ("From %u badge", "From %u badges", badges), badges);
}

static char *
describe_tier (GVariant *value)
{
  gint64 tier = g_variant_get_int64 (value);

  return tier >= 1 && tier <= PLATINUM_N_TIERS ? platinum_tier_describe (tier) : NULL;
}

const ItemField platinum_tier_field = {
  .key = "tier",
  .label = N_ ("Tier"),
  .help = N_ ("Tiers 1 to 6 open at 0, 1, 3, 5, 7 and 8 badges"),
  .type = ITEM_FIELD_INTEGER,
  .flags = ITEM_FIELD_COLUMN,
  .minimum = 1,
  .maximum = PLATINUM_N_TIERS,
  .describe = describe_tier,
};

static void
stock_clear (gpointer data)
{
  g_free (((PlatinumStock *) data)->id);
}

static void
shop_free (gpointer data)
{
  PlatinumShop *shop = data;

  g_free (shop->name);
  g_free (shop->title);
  g_array_unref (shop->stock);
  c_list_free (shop->list);
  g_free (shop);
}

/* Reads { item, tier }, with or without designators, and leaves any other row alone. */
static void
read_common_row (CTokens row, PlatinumStock *stock)
{
  g_autoptr (GArray) cells = c_token_is (row.tokens, "{") ? c_tokens_split (row, NULL) : NULL;
  CTokens item = { 0 }, tier = { 0 };

  for (guint i = 0; cells != NULL && cells->len == 2 && i < 2; i++)
    {
      CTokens cell = g_array_index (cells, CTokens, i);
      gboolean is_item = i == 0;

      if (cell.count > 3 && c_token_is (cell.tokens, "."))
        {
          is_item = cell.tokens[1].length >= 4 && memcmp (cell.tokens[1].text, "item", 4) == 0;
          cell = (CTokens){ cell.tokens + 3, cell.count - 3 };
        }
      *(is_item ? &item : &tier) = cell;
    }

  if (item.count > 0 && tier.count > 0)
    *stock = (PlatinumStock){ NULL, item, tier };
}

static gboolean
ends_stock (const CSource *source, CTokens cell)
{
  gint64 value = 0;

  return c_token_is (cell.tokens, PLATINUM_SHOP_END) ||
         (c_source_evaluate ((const CSource *[]){ source, NULL }, cell, &value, NULL) &&
          value == G_MAXUINT16);
}

/* "VeilstoneDeptStoreStock_2F_UP" is "Veilstone Dept Store 2F Up". */
static char *
make_title (const char *name)
{
  g_autoptr (GString) title = g_string_new_take (platinum_words (name, -1));

  g_string_replace (title, " Specialties", "", 1);
  g_string_replace (title, " Stock", "", 1);
  return g_strdup (title->str);
}

static PlatinumShop *
shop_new_take (const CToken *declaration, CTokens size, CList *list)
{
  PlatinumShop *shop = g_new (PlatinumShop, 1);
  gboolean common = c_token_is (declaration, PLATINUM_COMMON_SHOP);
  char *name = c_token_dup (declaration);

  *shop = (PlatinumShop){ name,   common ? g_strdup (_ ("Every Poké Mart")) : make_title (name),
                          common, g_array_new (FALSE, FALSE, sizeof (PlatinumStock)),
                          list,   declaration,
                          size };
  g_array_set_clear_func (shop->stock, stock_clear);

  for (guint i = 0; i < list->elements->len; i++)
    {
      PlatinumStock stock = { .item = c_list_get (list, i) };

      if (common)
        read_common_row (stock.item, &stock);
      else if (ends_stock (list->source, stock.item))
        break;

      stock.id = c_source_dup_text (list->source, stock.item);
      g_array_append_val (shop->stock, stock);
    }

  return shop;
}

static void
read_table (Reader *self, const CToken *declaration, const CList *list)
{
  GHashTable *names = c_token_is (declaration, SHOP_TABLE) ? self->item_arrays : self->other_arrays;

  for (guint i = 0; i < list->elements->len; i++)
    {
      CTokens element = c_list_get (list, i);

      g_hash_table_add (names, c_token_dup (&element.tokens[element.count - 1]));
    }
}

static gboolean
is_table (const CToken *first, const CToken *declaration)
{
  return declaration - first >= 2 &&
         (c_token_is (declaration - 1, "*") || c_token_is (declaration - 2, "*"));
}

/* Reads "NAME [SIZE] = { … }" if it stands at @index. Returns the index of the last token read. */
static guint
read_array (Reader *self, CTokens all, guint index)
{
  const CToken *declaration = &all.tokens[index];
  g_autoptr (CList) list = NULL;
  guint close = index + 2;
  guint last;

  while (close < all.count && !c_token_is (&all.tokens[close], "]"))
    close++;
  if (close + 2 >= all.count || !c_token_is (&all.tokens[close + 1], "=") ||
      !c_token_is (&all.tokens[close + 2], "{"))
    return close;

  list = c_list_new (self->marts->file->source,
                     (CTokens){ all.tokens + close + 2, all.count - close - 2 });
  if (list == NULL)
    {
      platinum_cell_report (self->marts->file, (CTokens){ declaration, 1 }, NULL,
                            self->marts->diagnostics, ITEM_SEVERITY_ERROR,
                            _ ("%.*s is never closed, or has two commas in a row"),
                            (int) declaration->length, declaration->text);
      while (close < all.count && !c_token_is (&all.tokens[close], ";"))
        close++;
      return close;
    }

  last = list->close - all.tokens;
  if (is_table (all.tokens, declaration))
    read_table (self, declaration, list);
  else
    g_ptr_array_add (self->marts->shops,
                     shop_new_take (declaration, (CTokens){ declaration + 2, close - index - 2 },
                                    g_steal_pointer (&list)));
  return last;
}

/* An array that no table points to yet is told by what it holds. */
static gboolean
sells_items (const Reader *self, const PlatinumShop *shop)
{
  if (shop->common || g_hash_table_contains (self->item_arrays, shop->name))
    return TRUE;
  if (g_hash_table_contains (self->other_arrays, shop->name))
    return FALSE;

  if (shop->stock->len == shop->list->elements->len)
    return FALSE;

  for (guint i = 0; i < shop->stock->len; i++)
    if (g_str_has_prefix (platinum_shop_get_stock (shop, i)->id, "ITEM_"))
      return TRUE;
  return shop->stock->len == 0;
}

static void
drop_other_arrays (const Reader *self)
{
  gsize count;
  g_autofree gpointer *arrays = g_ptr_array_steal (self->marts->shops, &count);

  for (gsize i = 0; i < count; i++)
    if (sells_items (self, arrays[i]))
      g_ptr_array_add (self->marts->shops, arrays[i]);
    else
      shop_free (arrays[i]);
}

PlatinumMarts *
platinum_marts_new_take (PlatinumSource *file)
{
  PlatinumMarts *self = g_new (PlatinumMarts, 1);
  g_autoptr (GHashTable) item_arrays =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) other_arrays =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { self, item_arrays, other_arrays };
  CTokens tokens;

  *self =
    (PlatinumMarts){ file, g_ptr_array_new_with_free_func (shop_free), item_diagnostics_new () };
  if (!platinum_source_check (file, self->diagnostics))
    return self;

  tokens = c_source_get_tokens (file->source);
  for (guint i = 0; i + 1 < tokens.count; i++)
    if (tokens.tokens[i].kind == C_TOKEN_NAME && c_token_is (&tokens.tokens[i + 1], "["))
      i = read_array (&reader, tokens, i);

  drop_other_arrays (&reader);
  return self;
}

PlatinumMarts *
platinum_marts_load (ItemFiles *files)
{
  return platinum_marts_new_take (platinum_source_load (files, PLATINUM_MARTS_PATH));
}

void
platinum_marts_free (PlatinumMarts *self)
{
  g_ptr_array_unref (self->shops);
  g_ptr_array_unref (self->diagnostics);
  platinum_source_unref (self->file);
  g_free (self);
}

const PlatinumShop *
platinum_marts_find (const PlatinumMarts *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *message = NULL;

  for (guint i = 0; i < self->shops->len; i++)
    {
      const PlatinumShop *shop = g_ptr_array_index (self->shops, i);

      if (g_str_equal (shop->name, name))
        return shop;
      g_ptr_array_add (names, shop->name);
    }

  message = g_strdup_printf (_ ("%s has no item shop “%s”"), self->file->path, name);
  item_set_unknown_error (error, ITEM_ERROR_BAD_VALUE, message, name, names);
  return NULL;
}

guint
platinum_shop_get_limit (const PlatinumShop *self)
{
  return self->common ? MAX_COMMON_STOCK : MAX_STOCK;
}

const PlatinumStock *
platinum_shop_get_stock (const PlatinumShop *self, guint index)
{
  return &g_array_index (self->stock, PlatinumStock, index);
}

gboolean
platinum_shop_find (const PlatinumShop *self, const char *id, guint *index)
{
  for (*index = 0; *index < self->stock->len; ++*index)
    if (g_str_equal (platinum_shop_get_stock (self, *index)->id, id))
      return TRUE;

  return FALSE;
}

guint
platinum_stock_get_tier (const PlatinumMarts *marts,
                         const PlatinumStock *stock,
                         PlatinumConstants *constants)
{
  gint64 tier = platinum_cell_evaluate (marts->file, constants, stock->tier);

  /* The game sells all up to the player's tier, so 0 is as good as 1. */
  return tier >= 0 && tier <= PLATINUM_N_TIERS ? MAX (tier, 1) : 0;
}
