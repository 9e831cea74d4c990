/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses-tables"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/uses/platinum-maps.h"
#include "games/platinum/uses/platinum-words.h"

/* Pickup draws from a part of each list, which moves on by one entry every ten levels. */
#define N_PICKUP_BANDS 10
#define LEVELS_PER_BAND 10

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
  if (cell.count != 1)
    return NULL;

  return platinum_mentions_find (mentions, cell.tokens->text);
}

void
platinum_explain_hidden (PlatinumMentions *mentions)
{
  g_autoptr (PlatinumHidden) hidden =
    platinum_hidden_new_take (platinum_source_new (mentions->path, mentions->text));
  g_autoptr (GHashTable) maps = NULL;

  /* A flag's name ends with that of an item. */
  mentions->depends_on_items = TRUE;
  for (guint i = 0; i < hidden->rows->len; i++)
    {
      const PlatinumHiddenRow *row = &g_array_index (hidden->rows, PlatinumHiddenRow, i);
      ItemUse *use = find_cell (mentions, row->cells[PLATINUM_HIDDEN_ITEM]);
      CTokens flag = row->cells[PLATINUM_HIDDEN_FLAG];
      gint64 number;

      if (use == NULL)
        continue;

      /* Older checkouts have a number where later ones name the flag after its place. */
      if (flag.count == 1 && flag.tokens->kind == C_TOKEN_NUMBER &&
          c_expression_evaluate (flag, NULL, NULL, &number, NULL))
        {
          if (maps == NULL)
            maps = platinum_maps_index_scripts (mentions->files);
          platinum_use_explain (
            use, PLATINUM_USE_HIDDEN,
            platinum_maps_dup_title (maps, PLATINUM_FIRST_HIDDEN_SCRIPT + (guint) number));
        }
      else
        platinum_use_explain (use, PLATINUM_USE_HIDDEN,
                              platinum_hidden_dup_place (hidden, row, mentions->constants));

      for (guint column = PLATINUM_HIDDEN_QUANTITY; column < PLATINUM_HIDDEN_FLAG; column++)
        add_number (mentions, hidden->file, row->cells[column], use,
                    &platinum_hidden_fields[column]);

      use->place = c_source_dup_text (hidden->file->source, flag);
      item_use_add_detail (use, "flag", g_variant_new_string (use->place), NULL);
    }
}

/* @table is "Rare Pickup Items", which has @n_slots. */
static char *
summarize_pickup (const char *table, guint slot, guint n_slots)
{
  guint n_drawn = n_slots + 1 - N_PICKUP_BANDS;
  guint first_band = slot < n_drawn ? 0 : slot + 1 - n_drawn;
  guint last_band = MIN (slot, N_PICKUP_BANDS - 1);

  if (n_slots < N_PICKUP_BANDS)
    /* Translators: the name of a list, and a place in it. */
    return g_strdup_printf (_ ("%s, slot %u"), table, slot + 1);

  /* Translators: the name of a list, a place in it, and the levels of the Pokémon that find it. */
  return g_strdup_printf (_ ("%s, slot %u: levels %u–%u"), table, slot + 1,
                          first_band * LEVELS_PER_BAND + 1, (last_band + 1) * LEVELS_PER_BAND);
}

/* @tokens begin with the opening brace of the array @name. */
static void
explain_pickup_array (const PlatinumMentions *mentions, const CToken *name, CTokens tokens)
{
  g_autoptr (GArray) cells = c_tokens_split (tokens, NULL);
  gboolean has_prefix =
    name->length > 1 && g_ascii_islower (name->text[0]) && g_ascii_isupper (name->text[1]);
  g_autofree char *table = platinum_words (name->text + has_prefix, name->length - has_prefix);
  g_autofree char *first_word = g_ascii_strdown (table, strcspn (table, " "));

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    {
      ItemUse *use = find_cell (mentions, g_array_index (cells, CTokens, i));

      if (use == NULL)
        continue;

      platinum_use_explain (use, PLATINUM_USE_PICKUP, summarize_pickup (table, i, cells->len));
      g_free (use->place);
      use->place = g_strdup_printf ("%s-%u", first_word, i + 1);
    }
}

/* Pickup's lists are the arrays with names like sRarePickupItems, and all those of pickup.h. */
void
platinum_explain_pickup (PlatinumMentions *mentions)
{
  static const char mark[] = "PickupItems";
  gboolean is_own_file = g_str_has_suffix (mentions->path, "/pickup.h");
  g_autoptr (PlatinumSource) file = NULL;
  const CToken *name = NULL;
  gsize size;
  const char *data = g_bytes_get_data (mentions->text, &size);
  CTokens all;

  if (mentions->uses->len == 0 ||
      (!is_own_file && memmem (data, size, mark, strlen (mark)) == NULL))
    return;

  file = platinum_source_new (mentions->path, mentions->text);
  if (file->source == NULL)
    return;

  all = c_source_get_tokens (file->source);
  for (guint i = 1; i < all.count; i++)
    {
      const CToken *token = &all.tokens[i];

      if (c_token_is (token, "[") && token[-1].kind == C_TOKEN_NAME)
        name = token - 1;
      else if (c_token_is (token, ";"))
        name = NULL;
      else if (c_token_is (token, "{") && name != NULL)
        {
          if (c_token_is (token - 1, "=") &&
              (is_own_file || memmem (name->text, name->length, mark, strlen (mark)) != NULL))
            explain_pickup_array (mentions, name, (CTokens){ token, all.count - i });
          name = NULL;
        }
    }
}
