/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-catalog"

#include "config.h"

#include "games/botw/catalog/botw-catalog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/byml.h"
#include "formats/botw/msbt.h"
#include "formats/botw/sarc.h"
#include "formats/botw/yaz0.h"

#define ACTOR_INFO "Actor/ActorInfo.product.sbyml"
#define NAME_SUFFIX "_Name"

/* The game's languages, by the locales that they serve. The first that fits is taken. */
static const struct
{
  const char *locale;
  const char *code;
} languages[] = {
  /* clang-format off */
  { "en",    "USen" },
  { "en",    "EUen" },
  { "en_GB", "EUen" },
  { "de",    "EUde" },
  { "es",    "EUes" },
  { "es",    "USes" },
  { "es_MX", "USes" },
  { "fr",    "EUfr" },
  { "fr",    "USfr" },
  { "fr_CA", "USfr" },
  { "it",    "EUit" },
  { "ja",    "JPja" },
  { "ko",    "KRko" },
  { "nl",    "EUnl" },
  { "ru",    "EUru" },
  { "zh",    "CNzh" },
  { "zh",    "TWzh" },
  { "zh_TW", "TWzh" },
  /* clang-format on */
};

static const char *const price_keys[BOTW_N_PRICES] = {
  [BOTW_PRICE_BUYING] = "itemBuyingPrice",
  [BOTW_PRICE_CRAFTING] = "itemCreatingPrice",
  [BOTW_PRICE_MON] = "monsterShopBuyMamo",
};

/* What ActorInfo holds. */
typedef struct
{
  GPtrArray *list;
  GHashTable *by_id;
} Actors;

/* What a language's pack holds. */
typedef struct
{
  GHashTable *by_id;
} Names;

/* Each member may be NULL. */
struct _BotwCatalog
{
  Actors *actors;
  Names *names;
  GError *error;
};

static void
actor_info_free (gpointer data)
{
  BotwActorInfo *info = data;

  g_free (info->id);
  g_free (info->group);
  g_free (info);
}

static BotwActorInfo *
actor_info_new (const BymlNode *node)
{
  static const char *const people[] = { "NPC", "DemoNPC", NULL };
  static const char *const horse_gear[] = { "HorseObject", "HorseReins", "HorseSaddle", NULL };
  const char *profile = byml_lookup_string (node, "profile");
  BotwActorInfo *info = g_new0 (BotwActorInfo, 1);

  if (profile == NULL)
    profile = "";

  info->id = g_strdup (byml_lookup_string (node, "name"));
  info->group = g_strdup (byml_lookup_string (node, "systemSameGroupActorName"));
  info->is_npc = g_strv_contains (people, profile);
  if (byml_lookup (node, price_keys[BOTW_PRICE_BUYING]) != NULL)
    info->is_goods = !g_str_equal (profile, "Bullet");
  else
    info->is_goods = g_strv_contains (horse_gear, profile);

  for (BotwPriceKind kind = 0; kind < BOTW_N_PRICES; kind++)
    {
      const BymlNode *price = byml_lookup (node, price_keys[kind]);
      gboolean is_number = price != NULL && (price->type == BYML_INT || price->type == BYML_UINT);

      info->prices[kind] = is_number ? price->s32 : -1;
    }

  return info;
}

static gpointer
parse_actors (const char *path, GBytes *stored, GError **error)
{
  g_autoptr (GBytes) bytes = yaz0_unwrap (stored, error);
  g_autoptr (Byml) byml = NULL;
  const BymlNode *nodes;
  Actors *actors;

  if (bytes == NULL)
    return NULL;

  byml = byml_decode (bytes, error);
  if (byml == NULL)
    return NULL;

  nodes = byml_lookup_typed (&byml->root, "Actors", BYML_ARRAY);
  if (nodes == NULL || nodes->length > BOTW_MAX_ACTORS)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("ActorInfo needs a list “Actors” of at most %d actors"), BOTW_MAX_ACTORS);
      return NULL;
    }

  actors = g_atomic_rc_box_new (Actors);
  actors->list = g_ptr_array_new_with_free_func (actor_info_free);
  actors->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < nodes->length; i++)
    {
      const char *id = byml_lookup_string (&nodes->children[i], "name");
      BotwActorInfo *info;

      if (id == NULL || g_hash_table_contains (actors->by_id, id))
        continue;

      info = actor_info_new (&nodes->children[i]);
      g_ptr_array_add (actors->list, info);
      g_hash_table_insert (actors->by_id, info->id, info);
    }

  return actors;
}

static void
actors_clear (gpointer data)
{
  Actors *actors = data;

  g_hash_table_unref (actors->by_id);
  g_ptr_array_unref (actors->list);
}

static Sarc *
open_archive (GBytes *stored, GError **error)
{
  g_autoptr (GBytes) bytes = yaz0_unwrap (stored, error);

  if (bytes == NULL)
    return NULL;

  return sarc_parse (bytes, error);
}

/* Opens Message/Msg_<Language>.product.ssarc. */
static Sarc *
open_messages (GBytes *stored_pack, GError **error)
{
  g_autoptr (Sarc) pack = open_archive (stored_pack, error);

  if (pack == NULL)
    return NULL;

  for (guint i = 0; i < sarc_get_n_members (pack); i++)
    {
      const SarcMember *member = sarc_get_member (pack, i);

      if (member->name != NULL && g_str_has_prefix (member->name, "Message/Msg_"))
        return open_archive (member->contents, error);
    }

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("The pack has no messages"));

  return NULL;
}

static gboolean
add_names (GHashTable *names, const SarcMember *member, GError **error)
{
  g_autoptr (GHashTable) messages = msbt_read (member->contents, error);
  GHashTableIter iter;
  gpointer label;
  gpointer text;

  if (messages == NULL)
    {
      g_prefix_error (error, "%s: ", member->name);
      return FALSE;
    }

  g_hash_table_iter_init (&iter, messages);
  while (g_hash_table_iter_next (&iter, &label, &text))
    {
      const char *name = g_strstrip (g_strdelimit (text, "\t\r\n", ' '));

      if (g_str_has_suffix (label, NAME_SUFFIX) && *name != '\0')
        g_hash_table_insert (names, g_strndup (label, strlen (label) - strlen (NAME_SUFFIX)),
                             g_strdup (name));
    }

  return TRUE;
}

static gpointer
parse_names (const char *path, GBytes *stored, GError **error)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (Sarc) messages = open_messages (stored, error);
  Names *names;

  if (messages == NULL)
    return NULL;

  for (guint i = 0; i < sarc_get_n_members (messages); i++)
    {
      const SarcMember *member = sarc_get_member (messages, i);

      if (member->name == NULL || !g_str_has_prefix (member->name, "ActorType/"))
        continue;
      if (!add_names (by_id, member, error))
        return NULL;
    }

  names = g_atomic_rc_box_new (Names);
  names->by_id = g_steal_pointer (&by_id);

  return names;
}

static void
names_clear (gpointer data)
{
  g_hash_table_unref (((Names *) data)->by_id);
}

static const ItemParser actors_parser = { parse_actors, actors_clear };
static const ItemParser names_parser = { parse_names, names_clear };

/* With a NULL @locale, the pack may be in any language. */
static BotwSource *
find_pack_for_locale (const BotwGame *game, const char *locale)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *path = NULL;
      BotwSource *source;

      if (locale != NULL && !g_str_equal (locale, languages[i].locale))
        continue;

      path = g_strdup_printf ("Pack/Bootup_%s.pack", languages[i].code);
      source = botw_game_find (game, path);
      if (source != NULL)
        return source;
    }

  return NULL;
}

static BotwSource *
find_language_pack (const BotwGame *game)
{
  for (const char *const *locale = g_get_language_names (); *locale != NULL; locale++)
    {
      BotwSource *source = find_pack_for_locale (game, *locale);

      if (source != NULL)
        return source;
    }

  return find_pack_for_locale (game, NULL);
}

/* @source may be NULL. The catalog keeps the first error. */
static gpointer
parse_source (BotwCatalog *self, const BotwSource *source, const ItemParser *parser)
{
  g_autoptr (GError) error = NULL;
  gpointer value = source != NULL ? botw_source_parse (source, parser, &error) : NULL;

  if (error != NULL && self->error == NULL)
    {
      g_autofree char *location = botw_source_dup_location (source);

      g_propagate_prefixed_error (&self->error, g_steal_pointer (&error), "%s: ", location);
    }

  return value;
}

BotwCatalog *
botw_catalog_load (const BotwGame *game, BotwCatalog *previous)
{
  g_autoptr (BotwCatalog) self = g_atomic_rc_box_new0 (BotwCatalog);
  g_autoptr (BotwSource) actor_info = NULL;
  g_autoptr (BotwSource) language_pack = NULL;

  g_return_val_if_fail (game != NULL, NULL);

  actor_info = botw_game_find (game, ACTOR_INFO);
  language_pack = find_language_pack (game);
  self->actors = parse_source (self, actor_info, &actors_parser);
  self->names = parse_source (self, language_pack, &names_parser);

  if (previous != NULL && previous->actors == self->actors && previous->names == self->names &&
      (previous->error == NULL) == (self->error == NULL))
    return botw_catalog_ref (previous);

  return g_steal_pointer (&self);
}

BotwCatalog *
botw_catalog_ref (BotwCatalog *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
botw_catalog_clear (gpointer data)
{
  BotwCatalog *self = data;

  if (self->actors != NULL)
    g_atomic_rc_box_release_full (self->actors, actors_clear);
  if (self->names != NULL)
    g_atomic_rc_box_release_full (self->names, names_clear);
  g_clear_error (&self->error);
}

void
botw_catalog_unref (BotwCatalog *self)
{
  g_atomic_rc_box_release_full (self, botw_catalog_clear);
}

gboolean
botw_catalog_is_empty (const BotwCatalog *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  return self->actors == NULL && self->names == NULL;
}

const GError *
botw_catalog_get_error (const BotwCatalog *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->error;
}

const GPtrArray *
botw_catalog_get_actors (const BotwCatalog *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->actors != NULL ? self->actors->list : NULL;
}

const BotwActorInfo *
botw_catalog_lookup (const BotwCatalog *self, const char *id)
{
  g_return_val_if_fail (self != NULL && id != NULL, NULL);

  if (self->actors == NULL)
    return NULL;

  return g_hash_table_lookup (self->actors->by_id, id);
}

const char *
botw_catalog_get_own_name (const BotwCatalog *self, const char *id)
{
  g_return_val_if_fail (self != NULL && id != NULL, NULL);

  if (self->names == NULL)
    return NULL;

  return g_hash_table_lookup (self->names->by_id, id);
}

const char *
botw_catalog_get_name (const BotwCatalog *self, const char *id)
{
  const char *name = botw_catalog_get_own_name (self, id);
  const BotwActorInfo *info = botw_catalog_lookup (self, id);

  if (name == NULL && info != NULL && info->group != NULL)
    return botw_catalog_get_own_name (self, info->group);

  return name;
}

static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *folded = g_string_new_take (g_utf8_casefold (normal, -1));

  g_string_replace (folded, "’", "'", 0);

  return g_string_free_and_steal (folded);
}

gboolean
botw_catalog_is_named (const BotwCatalog *self, const char *id, const char *name)
{
  const char *real_name;
  g_autofree char *ours = NULL;
  g_autofree char *theirs = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  real_name = botw_catalog_get_name (self, id);
  if (real_name == NULL)
    return FALSE;

  ours = fold_name (real_name);
  theirs = fold_name (name);

  return g_str_equal (ours, theirs);
}

char *
botw_catalog_describe (const BotwCatalog *self, const char *id)
{
  const char *name;

  g_return_val_if_fail (self != NULL, NULL);

  name = botw_catalog_get_name (self, id);

  return name != NULL ? g_strdup_printf ("%s (%s)", name, id) : g_strdup (id);
}

gint32
botw_catalog_get_price (const BotwCatalog *self, const char *id, BotwPriceKind kind)
{
  const BotwActorInfo *info = botw_catalog_lookup (self, id);

  return info != NULL ? info->prices[kind] : -1;
}

gboolean
botw_catalog_is_test_dealer (const BotwCatalog *self, const char *id)
{
  g_return_val_if_fail (self != NULL && id != NULL, FALSE);

  return self->actors != NULL && strstr (id, "Test") != NULL &&
         botw_catalog_lookup (self, id) == NULL;
}
