/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses-data"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-species.h"
#include "games/platinum/uses/platinum-words.h"

/* The data of trainers, species and trades is thousands of JSON files, of which only the
 * surroundings of an item's name matter. Building their trees would take many times as long as the
 * whole search, so their tokens are merely walked. That also copes with a file that is broken. */

#define MAX_DEPTH 32

/* An object or array. */
typedef struct
{
  /* The member that is being read, and the first species and evolution method among its values. */
  CToken key;
  CToken species;
  CToken method;
  /* How many of the places had been found when it opened. */
  guint first_place;
} Level;

/* A string that is an item's name. The tokens lack their quotes, and are empty where absent. */
typedef struct
{
  ItemUse *use;
  /* The member of the root that it is in, and of the innermost object. */
  CToken section;
  CToken key;
  /* A species and an evolution method that stand beside it. */
  CToken species;
  CToken method;
  guint depth;
} Place;

typedef void (*Explain) (const char *path, const Place *place);

static CToken
unquote (CToken token)
{
  token.text++;
  token.length -= MIN (token.length, 2);
  return token;
}

static void
close_level (const Level *level, guint depth, GArray *places)
{
  for (guint i = level->first_place; i < places->len; i++)
    if (g_array_index (places, Place, i).depth == depth)
      {
        g_array_index (places, Place, i).species = level->species;
        g_array_index (places, Place, i).method = level->method;
      }
}

static gboolean
has_prefix (const CToken *token, const char *prefix)
{
  return token->length > strlen (prefix) && memcmp (token->text, prefix, strlen (prefix)) == 0;
}

static void
read_string (PlatinumMentions *mentions, CToken string, Level *levels, guint depth, GArray *places)
{
  Level *level = &levels[depth];
  ItemUse *use = *string.text == 'I' ? platinum_mentions_find (mentions, string.text) : NULL;

  if (use != NULL && c_token_is (&string, use->id))
    g_array_append_vals (places, &(Place){ use, levels[1].key, level->key, .depth = depth }, 1);
  else if (level->species.length == 0 && has_prefix (&string, "SPECIES_"))
    level->species = string;
  else if (has_prefix (&string, "EVO_"))
    level->method = string;
}

static void
walk (PlatinumMentions *mentions, Explain explain)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  Level levels[MAX_DEPTH + 1] = { 0 };
  CToken string = { 0 };
  guint depth = 0;
  CLexer lexer;
  CToken token;

  if (mentions->uses->len == 0)
    return;

  c_lexer_init (&lexer, mentions->text);
  while ((token = c_lexer_next (&lexer)).kind != C_TOKEN_END && depth < MAX_DEPTH)
    {
      if (string.length > 0 && *token.text == ':')
        levels[depth].key = string;
      else if (string.length > 0)
        read_string (mentions, string, levels, depth, places);

      string = token.kind == C_TOKEN_QUOTED ? unquote (token) : (CToken){ 0 };
      if (*token.text == '{' || *token.text == '[')
        levels[++depth] = (Level){ .first_place = places->len };
      else if ((*token.text == '}' || *token.text == ']') && depth > 0)
        {
          close_level (&levels[depth], depth, places);
          depth--;
        }
    }

  for (guint i = 0; i < places->len; i++)
    {
      const Place *place = &g_array_index (places, Place, i);

      explain (mentions->path, place);
      if (place->use->swap != NULL)
        g_hash_table_add (mentions->required, place->use);
    }
}

/* The species beside the item in plain words, or NULL. It becomes the detail "species" too. */
static char *
add_species_detail (const Place *place)
{
  gsize skipped = strlen ("SPECIES_");

  if (place->species.length == 0)
    return NULL;

  item_use_add_detail (place->use, "species",
                       g_variant_new_take_string (c_token_dup (&place->species)), NULL);
  return platinum_words (place->species.text + skipped, place->species.length - skipped);
}

static void
explain_trainer (const char *path, const Place *place)
{
  g_autofree char *trainer = platinum_words_of_file (path);
  g_autofree char *species = add_species_detail (place);
  char *summary;

  if (strstr (path, "/frontier/") != NULL)
    /* Translators: %s is one of the Battle Frontier’s sets, such as “Abomasnow 2”. */
    summary = g_strdup_printf (_ ("Battle Frontier: %s"), trainer);
  else if (species != NULL)
    /* Translators: a trainer, and the Pokémon that holds the item. */
    summary = g_strdup_printf (_ ("%s, held by %s"), trainer, species);
  else
    /* Translators: %s is a trainer. */
    summary = g_strdup_printf (_ ("%s, for use in battle"), trainer);

  platinum_use_explain (place->use, PLATINUM_USE_TRAINER, summary);
}

static void
explain_species (const char *path, const Place *place)
{
  g_autofree char *name = platinum_species_dup_title (path);

  if (c_token_is (&place->section, "held_items"))
    {
      gboolean rare = c_token_is (&place->key, "rare");

      item_use_add_detail (place->use, "rare", g_variant_new_boolean (rare), NULL);
      platinum_use_explain (
        place->use, PLATINUM_USE_WILD,
        /* Translators: how often a wild Pokémon of this species holds the item. */
        g_strdup_printf (rare ? _ ("%s, rarely") : _ ("%s, commonly"), name));
    }
  else if (c_token_is (&place->section, "evolutions"))
    {
      g_autofree char *result = add_species_detail (place);

      if (place->method.length > 0)
        item_use_add_detail (place->use, "method",
                             g_variant_new_take_string (c_token_dup (&place->method)), NULL);

      if (result == NULL)
        platinum_use_explain (place->use, PLATINUM_USE_EVOLUTION, g_strdup (name));
      else
        platinum_use_explain (place->use, PLATINUM_USE_EVOLUTION,
                              /* Translators: one species evolves into another. */
                              g_strdup_printf (_ ("%s into %s"), name, result));
    }
}

static void
explain_trade (const char *path, const Place *place)
{
  platinum_use_explain (place->use, PLATINUM_USE_TRADE, platinum_words_of_file (path));
}

void
platinum_explain_trainer (PlatinumMentions *mentions)
{
  walk (mentions, explain_trainer);
}

void
platinum_explain_species (PlatinumMentions *mentions)
{
  walk (mentions, explain_species);
}

void
platinum_explain_trade (PlatinumMentions *mentions)
{
  walk (mentions, explain_trade);
}
