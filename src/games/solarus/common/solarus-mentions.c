/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-mentions"

#include "config.h"

#include "games/solarus/common/solarus-mentions.h"

#include <string.h>

#include "formats/source/lua-lexer.h"
#include "games/solarus/common/solarus-names.h"

#define WORD_CHUNK_SIZE 512

/* The engine's functions and table keys whose string names something other than an item. Sounds,
 * abilities and animations are often called what an item is. */
static const char *const other_namers[] = {
  "ability_get",
  "animation",
  "attack",
  "breed",
  "create",
  "create_sprite",
  "destruction_sound",
  "equipment_get_ability",
  "equipment_set_ability",
  "get_ability",
  "get_attack_consequence",
  "get_entities",
  "get_entity",
  "get_sprite",
  "has_ability",
  "has_entity",
  "model",
  "play_music",
  "play_sound",
  "set_ability",
  "set_animation",
  "set_attack_consequence",
  "set_can_traverse",
  "set_shadow",
  "set_sound_when_brandished",
  "set_sound_when_picked",
  "set_traversable_by",
  "sound",
  "sprite",
  NULL,
};

/* The functions whose first argument is an item, today and in 0.9, and a key for one. */
static const char *const item_takers[] = {
  "equipment_add_item_amount",
  "equipment_get_item",
  "equipment_get_item_amount",
  "equipment_has_item",
  "equipment_has_item_amount",
  "equipment_remove_item_amount",
  "equipment_set_item",
  "get_can_use_item",
  "get_item",
  "has_item",
  "pickable_item_create",
  "set_can_use_item",
  "set_treasure",
  "start_treasure",
  "treasure_give",
  NULL,
};

static const char *const treasure_givers[] = { "set_treasure", "start_treasure", NULL };

/* The longest pattern before a string is: start_treasure ( "id" , 1 , */
#define N_RECENT 6

/* A list counts as a list of items if it has this many, and they are at least three quarters of
 * it. */
#define MIN_LISTED_ITEMS 3

/* A "{" or a "(" that is open. */
typedef struct
{
  gboolean is_table;
  gsize offset;
} Bracket;

typedef struct
{
  SolarusMentions *mentions;
  LuaLexer lexer;
  /* The tokens before the present one, the nearest first. */
  LuaToken recent[N_RECENT];
  GArray *brackets;
  /* The number of each list, by its place and key. */
  GHashTable *lists;
  gboolean has_items_sprite;
} Scan;

static void
clear_mentions (gpointer data)
{
  SolarusMentions *self = data;

  g_free (self->path);
  g_free (self->fault);
  g_array_unref (self->mentions);
  g_array_unref (self->slots);
  g_string_chunk_free (self->words);
}

void
solarus_mentions_unref (SolarusMentions *self)
{
  g_atomic_rc_box_release_full (self, clear_mentions);
}

static gboolean
recent_token_is (const Scan *scan, guint age, const char *spelling)
{
  return lua_lexer_is (&scan->lexer, &scan->recent[age], spelling);
}

/* The function or key that the present string is the first argument or the value of. */
static const LuaToken *
get_namer (const Scan *scan)
{
  if (recent_token_is (scan, 0, "(") || recent_token_is (scan, 0, "=") ||
      recent_token_is (scan, 0, "=="))
    return &scan->recent[1];

  return &scan->recent[0];
}

static gboolean
is_compared_with_item (const Scan *scan)
{
  if (!recent_token_is (scan, 0, "==") && !recent_token_is (scan, 0, "~="))
    return FALSE;

  return recent_token_is (scan, 1, "item_name") || recent_token_is (scan, 1, "item_id") ||
         (recent_token_is (scan, 3, "get_name") && recent_token_is (scan, 5, "item"));
}

static SolarusMentionKind
classify (const Scan *scan, const LuaToken *next, const LuaToken *second)
{
  static const char *const ends[] = { ")", ",", ";", "}", NULL };
  const LuaLexer *lexer = &scan->lexer;
  const LuaToken *namer = get_namer (scan);
  gboolean is_whole = lua_lexer_is_any (lexer, next, ends);

  if (recent_token_is (scan, 0, "..") || lua_lexer_is (lexer, next, ".."))
    return SOLARUS_MENTION_PART;
  if (is_compared_with_item (scan))
    return SOLARUS_MENTION_OF_ITEM;

  /* The string may be an argument without parentheses. */
  if (!is_whole && namer != &scan->recent[0])
    return SOLARUS_MENTION_OTHER;

  if (recent_token_is (scan, 0, "=") && lua_lexer_is (lexer, namer, "treasure_name"))
    return SOLARUS_MENTION_ITEM;
  if (!recent_token_is (scan, 0, "=") && lua_lexer_is_any (lexer, namer, item_takers))
    return SOLARUS_MENTION_ITEM;
  if (lua_lexer_is (lexer, namer, "get_value"))
    return SOLARUS_MENTION_READ;
  if (lua_lexer_is (lexer, namer, "set_value"))
    {
      if (second->type == LUA_TOKEN_STRING || lua_lexer_is (lexer, second, "true") ||
          lua_lexer_is (lexer, second, "false"))
        return SOLARUS_MENTION_FLAG;

      return SOLARUS_MENTION_WRITE;
    }
  if (lua_lexer_is (lexer, namer, "set_savegame_variable") ||
      lua_lexer_is (lexer, namer, "set_amount_savegame_variable"))
    return SOLARUS_MENTION_SETTING;
  if (lua_lexer_is (lexer, namer, "treasure_savegame_variable") ||
      (recent_token_is (scan, 0, ",") && recent_token_is (scan, 2, ",") &&
       lua_lexer_is_any (lexer, &scan->recent[5], treasure_givers)))
    return SOLARUS_MENTION_FLAG;

  return SOLARUS_MENTION_OTHER;
}

/* Takes @name. */
static guint
get_list_number (Scan *scan, char *name)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (scan->lists, name));

  if (number == 0)
    number = g_hash_table_size (scan->lists) + 1;
  g_hash_table_insert (scan->lists, name, GUINT_TO_POINTER (number));

  return number;
}

static guint
number_keys (Scan *scan, const Bracket *table)
{
  return get_list_number (scan, g_strdup_printf ("%" G_GSIZE_FORMAT, table->offset));
}

/* The table of which the present string is a whole entry, or NULL. */
static const Bracket *
get_table (const Scan *scan, const LuaToken *next)
{
  static const char *const ends[] = { ",", ";", "}", NULL };
  const Bracket *innermost;

  if (scan->brackets->len == 0 || !lua_lexer_is_any (&scan->lexer, next, ends))
    return NULL;

  innermost = &g_array_index (scan->brackets, Bracket, scan->brackets->len - 1);

  return innermost->is_table ? innermost : NULL;
}

static guint
number_list (Scan *scan, const LuaToken *next)
{
  gboolean has_key = recent_token_is (scan, 0, "=");
  guint depth = has_key ? 2 : 1;
  const Bracket *list;
  g_autofree char *key = NULL;

  if (scan->brackets->len < depth || get_table (scan, next) == NULL ||
      !(has_key || recent_token_is (scan, 0, "{") || recent_token_is (scan, 0, ",")))
    return 0;

  list = &g_array_index (scan->brackets, Bracket, scan->brackets->len - depth);
  key = has_key ? lua_lexer_dup_text (&scan->lexer, &scan->recent[1]) : g_strdup ("");

  return get_list_number (scan, g_strdup_printf ("%" G_GSIZE_FORMAT " %s", list->offset, key));
}

/* At a "=", adds the name before it if that is a key. */
static void
add_key (Scan *scan)
{
  const LuaToken *name = &scan->recent[0];
  SolarusMention mention = { SOLARUS_MENTION_KEY, .position = name->position, .span = name->span };
  g_autofree char *text = NULL;
  const Bracket *table;

  if (scan->brackets->len == 0 || name->type != LUA_TOKEN_WORD ||
      !(recent_token_is (scan, 1, "{") || recent_token_is (scan, 1, ",")))
    return;

  table = &g_array_index (scan->brackets, Bracket, scan->brackets->len - 1);
  if (!table->is_table)
    return;

  text = lua_lexer_dup_text (&scan->lexer, name);
  mention.text = mention.word = g_string_chunk_insert_const (scan->mentions->words, text);
  mention.list = number_keys (scan, table);
  g_array_append_val (scan->mentions->mentions, mention);
}

/* The id in a string that is made from an item's, or NULL. */
static char *
dup_inner_id (const char *text)
{
  const char *id;

  if (g_str_has_prefix (text, SOLARUS_BEHAVIOR_PREFIX))
    return g_strdup (text + strlen (SOLARUS_BEHAVIOR_PREFIX));
  if (!g_str_has_prefix (text, SOLARUS_SCRIPTS_FOLDER))
    return solarus_treasure_dialog_dup_item (text);

  id = text + strlen (SOLARUS_SCRIPTS_FOLDER);
  return g_strndup (id, strlen (id) - (g_str_has_suffix (id, ".lua") ? strlen (".lua") : 0));
}

static gboolean
names_something_else (const Scan *scan)
{
  const LuaToken *namer = get_namer (scan);
  gsize length = strlen ("_sound");

  if (namer->type == LUA_TOKEN_WORD && namer->span.end - namer->span.start > length &&
      memcmp (scan->lexer.data + namer->span.end - length, "_sound", length) == 0)
    return TRUE;

  return lua_lexer_is_any (&scan->lexer, namer, other_namers) ||
         recent_token_is (scan, 3, "set_attack_consequence_sprite");
}

/* Reads the 2 in: start_treasure ("id", 2), where the present string is the id. */
static gboolean
read_variant (const Scan *scan, gint64 *variant)
{
  static const char *const ends[] = { ",", ")", NULL };
  LuaLexer ahead = scan->lexer;
  LuaToken tokens[3];

  if (!recent_token_is (scan, 0, "(") ||
      !lua_lexer_is_any (&ahead, get_namer (scan), treasure_givers))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (tokens); i++)
    {
      if (!lua_lexer_next (&ahead, &tokens[i], NULL))
        return FALSE;
    }

  return lua_lexer_is (&ahead, &tokens[0], ",") && lua_lexer_is_any (&ahead, &tokens[2], ends) &&
         lua_lexer_get_integer (&ahead, &tokens[1], variant);
}

/* For the value of a key, as in: arrow = "bow", or: apple = "apples.1". */
static void
note_value (Scan *scan, const Bracket *table, SolarusMention *mention)
{
  const char *dot = strrchr (mention->text, '.');

  mention->keys = number_keys (scan, table);
  if (dot != NULL && g_ascii_string_to_unsigned (dot + 1, 10, 1, G_MAXINT, NULL, NULL))
    {
      g_autofree char *id = g_strndup (mention->text, dot - mention->text);

      mention->word = g_string_chunk_insert_const (scan->mentions->words, id);
    }
}

static void
add_string (Scan *scan, const LuaToken *token)
{
  g_autofree char *text = lua_lexer_dup_text (&scan->lexer, token);
  g_autofree char *id = dup_inner_id (text);
  SolarusMention mention = { .position = token->position, .span = token->span };
  LuaLexer ahead = scan->lexer;
  gboolean is_animation =
    scan->has_items_sprite && lua_lexer_is (&scan->lexer, get_namer (scan), "set_animation");
  LuaToken next, second;
  gint64 number = 0;

  if (text[0] == '\0' || strchr (text, '\n') != NULL)
    return;
  if (!is_animation && names_something_else (scan))
    return;

  if (!lua_lexer_next (&ahead, &next, NULL))
    next.type = LUA_TOKEN_END;
  if (!lua_lexer_next (&ahead, &second, NULL))
    second.type = LUA_TOKEN_END;

  mention.kind = is_animation ? SOLARUS_MENTION_ANIMATION : classify (scan, &next, &second);
  mention.writes_number = lua_lexer_get_integer (&scan->lexer, &second, &number) && number != 0;
  mention.has_variant = read_variant (scan, &mention.variant);
  mention.list = number_list (scan, &next);
  mention.text = mention.word = g_string_chunk_insert_const (scan->mentions->words, text);
  if (id != NULL && mention.kind == SOLARUS_MENTION_OTHER)
    {
      mention.kind = SOLARUS_MENTION_OF_ITEM;
      mention.word = g_string_chunk_insert_const (scan->mentions->words, id);
    }
  else if (recent_token_is (scan, 0, "=") && get_table (scan, &next) != NULL)
    {
      note_value (scan, get_table (scan, &next), &mention);
    }

  g_array_append_val (scan->mentions->mentions, mention);
}

static void
read_token (Scan *scan, const LuaToken *token)
{
  static const char *const openers[] = { "{", "(", NULL };
  static const char *const closers[] = { "}", ")", NULL };
  const LuaLexer *lexer = &scan->lexer;
  gint64 number = 0;

  if (token->type == LUA_TOKEN_STRING)
    add_string (scan, token);
  else if (lua_lexer_is (lexer, token, "="))
    add_key (scan);
  else if (lua_lexer_is_any (lexer, token, openers))
    g_array_append_vals (scan->brackets,
                         &(Bracket){ lua_lexer_is (lexer, token, "{"), token->span.start }, 1);
  else if (lua_lexer_is_any (lexer, token, closers) && scan->brackets->len > 0)
    g_array_set_size (scan->brackets, scan->brackets->len - 1);
  else if (lua_lexer_is (lexer, token, "add_amount") || lua_lexer_is (lexer, token, "set_amount"))
    scan->mentions->sets_amounts = TRUE;
  else if (lua_lexer_get_integer (lexer, token, &number) && number >= SOLARUS_FIRST_SLOT &&
           number <= SOLARUS_LAST_SLOT)
    g_array_append_val (scan->mentions->slots, number);

  memmove (scan->recent + 1, scan->recent, (N_RECENT - 1) * sizeof (LuaToken));
  scan->recent[0] = *token;
}

static gpointer
parse_mentions (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GArray) brackets = g_array_new (FALSE, FALSE, sizeof (Bracket));
  g_autoptr (GHashTable) lists = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) fault = NULL;
  Scan scan = { .brackets = brackets, .lists = lists };
  SolarusMentions *self;
  LuaToken token;

  if (!lua_lexer_init (&scan.lexer, bytes, error))
    return NULL;

  scan.has_items_sprite = scan.lexer.size > 0 &&
                          g_strstr_len (scan.lexer.data, scan.lexer.size, "entities/items") != NULL;
  self = scan.mentions = g_atomic_rc_box_new0 (SolarusMentions);
  self->path = g_strdup (path);
  self->mentions = g_array_new (FALSE, FALSE, sizeof (SolarusMention));
  self->slots = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->words = g_string_chunk_new (WORD_CHUNK_SIZE);

  while (lua_lexer_next (&scan.lexer, &token, &fault) && token.type != LUA_TOKEN_END)
    read_token (&scan, &token);
  self->n_lists = g_hash_table_size (lists);

  /* The engine also loads compiled Lua, and LuaJIT passes over a first line with "#!". */
  if (fault != NULL && scan.lexer.data[0] != '\033' && scan.lexer.data[0] != '#')
    {
      self->fault = g_strdup (fault->message);
      self->fault_position = token.position;
    }

  return self;
}

const ItemParser solarus_mentions_parser = { parse_mentions, clear_mentions };

GPtrArray *
solarus_mentions_read_all (SolarusProject *project,
                           GPtrArray *unsearched,
                           ItemJob *job,
                           GError **error)
{
  g_autoptr (GPtrArray) all =
    g_ptr_array_new_with_free_func ((GDestroyNotify) solarus_mentions_unref);
  ItemFiles *files;
  g_auto (GStrv) paths = NULL;
  guint n_paths;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);

  files = item_project_get_files (ITEM_PROJECT (project));
  paths = solarus_project_list_files (project, "", ".lua", unsearched);
  n_paths = g_strv_length (paths);

  for (guint i = 0; i < n_paths; i++)
    {
      g_autoptr (GError) failure = NULL;
      SolarusMentions *mentions;

      if (!item_job_advance (job, i, n_paths, error))
        return NULL;

      mentions = item_files_parse (files, paths[i], &solarus_mentions_parser, &failure);
      if (mentions != NULL)
        g_ptr_array_add (all, mentions);
      else if (unsearched != NULL)
        item_note_unsearched (unsearched, paths[i], failure->message);
    }

  return g_steal_pointer (&all);
}

/* Whether the engine itself loads the script @name, which is from the data folder and has no
 * ending. */
static gboolean
is_loaded_by_engine (SolarusProject *project, GHashTable *map_scripts, const char *name)
{
  if (g_str_has_prefix (name, SOLARUS_SCRIPTS_FOLDER))
    return item_project_lookup (ITEM_PROJECT (project), name + strlen (SOLARUS_SCRIPTS_FOLDER)) !=
           NULL;

  return g_str_equal (name, "main") || g_hash_table_contains (map_scripts, name) ||
         g_str_has_prefix (name, "enemies/") || g_str_has_prefix (name, "entities/");
}

/* @path without its first @skip bytes and its ending. */
static char *
dup_stem (const char *path, gsize skip)
{
  return g_strndup (path + skip, strrchr (path, '.') - path - skip);
}

/* Moves the scripts that @mention may load from @idle to @queue. */
static void
follow_mention (const SolarusMention *mention, GHashTable *idle, GPtrArray *queue)
{
  g_autofree char *name = NULL;
  GHashTableIter iter;
  gpointer key, script;

  if (mention->kind == SOLARUS_MENTION_KEY)
    return;

  if (g_str_has_suffix (mention->text, ".lua"))
    name = dup_stem (mention->text, 0);
  else
    name = g_strdup (mention->text);

  if (mention->kind == SOLARUS_MENTION_PART && strchr (name, '/') != NULL)
    {
      g_hash_table_iter_init (&iter, idle);
      while (g_hash_table_iter_next (&iter, &key, &script))
        {
          if (!g_str_has_prefix (key, name))
            continue;
          g_ptr_array_add (queue, script);
          g_hash_table_iter_remove (&iter);
        }
      return;
    }

  /* require() also takes dots between folders. */
  if (!g_hash_table_contains (idle, name))
    g_strdelimit (name, ".", '/');
  script = g_hash_table_lookup (idle, name);
  if (g_hash_table_remove (idle, name))
    g_ptr_array_add (queue, script);
}

GHashTable *
solarus_mentions_find_running (SolarusProject *project, const GPtrArray *scripts)
{
  g_autofree char *folder = NULL;
  g_autoptr (GHashTable) map_scripts =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) idle = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  const GArray *maps;
  GHashTable *running;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);
  g_return_val_if_fail (scripts != NULL, NULL);

  folder = solarus_project_path (project, "%s", "");
  maps = solarus_project_get_maps (project);
  running = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < maps->len; i++)
    g_hash_table_add (map_scripts,
                      dup_stem (g_array_index (maps, SolarusMapEntry, i).path, strlen (folder)));

  for (guint i = 0; i < scripts->len; i++)
    {
      SolarusMentions *script = scripts->pdata[i];
      g_autofree char *name = dup_stem (script->path, strlen (folder));

      if (is_loaded_by_engine (project, map_scripts, name))
        g_ptr_array_add (queue, script);
      else
        g_hash_table_insert (idle, g_steal_pointer (&name), script);
    }

  for (guint i = 0; i < queue->len; i++)
    {
      SolarusMentions *script = queue->pdata[i];

      g_hash_table_add (running, script);
      for (guint j = 0; j < script->mentions->len; j++)
        follow_mention (&g_array_index (script->mentions, SolarusMention, j), idle, queue);
    }

  return running;
}

/* How many strings a list has, and how many of them are items. */
typedef struct
{
  guint n_strings;
  guint n_items;
} Tally;

static void
tally_add (Tally *self, ItemProject *project, const char *id)
{
  self->n_strings++;
  self->n_items += item_project_lookup (project, id) != NULL;
}

static gboolean
is_mostly_items (const Tally *tallies, guint list)
{
  const Tally *tally = &tallies[list];

  return list > 0 && tally->n_items >= MIN_LISTED_ITEMS &&
         4 * tally->n_items >= 3 * tally->n_strings;
}

GHashTable *
solarus_mentions_find_items (const SolarusMentions *self, ItemProject *project)
{
  g_autofree Tally *lists = NULL;
  g_autofree Tally *values = NULL;
  GHashTable *items;

  g_return_val_if_fail (self != NULL, NULL);

  lists = g_new0 (Tally, self->n_lists + 1);
  values = g_new0 (Tally, self->n_lists + 1);
  items = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (self->mentions, SolarusMention, i);

      tally_add (&lists[mention->list], project, mention->text);
      tally_add (&values[mention->keys], project, mention->word);
    }

  for (guint i = 0; i < self->mentions->len; i++)
    {
      SolarusMention *mention = &g_array_index (self->mentions, SolarusMention, i);
      gboolean listed =
        is_mostly_items (lists, mention->list) ||
        (is_mostly_items (lists, mention->keys) && is_mostly_items (values, mention->keys));

      /* "_none" and "_random" are 0.9's own. */
      if ((listed || mention->kind == SOLARUS_MENTION_ITEM) &&
          !g_str_equal (mention->text, "_none") && !g_str_equal (mention->text, "_random"))
        g_hash_table_add (items, mention);
    }

  return items;
}

static void
add_name (GHashTable *names, const char *name)
{
  if (name != NULL)
    g_hash_table_add (names, g_strdup (name));
}

static void
add_slot (GHashTable *names, gint64 slot)
{
  g_hash_table_add (names, g_strdup_printf ("i%" G_GINT64_FORMAT, slot));
}

GHashTable *
solarus_project_collect_variables (SolarusProject *self)
{
  GHashTable *names;
  g_autoptr (GPtrArray) maps = NULL;
  g_autoptr (GPtrArray) scripts = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  maps = solarus_project_read_maps (self, NULL, NULL);
  scripts = solarus_mentions_read_all (self, NULL, NULL, NULL);

  for (guint i = 0; i < maps->len; i++)
    {
      const SolarusMap *map = maps->pdata[i];

      add_slot (names, map->small_keys_variable);
      for (guint j = 0; j < map->entities->len; j++)
        {
          const SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, j);

          add_name (names, entity->flag);
          add_name (names, entity->state);
          add_name (names, entity->condition);
        }
    }

  for (guint i = 0; i < scripts->len; i++)
    {
      const SolarusMentions *script = scripts->pdata[i];

      for (guint j = 0; j < script->mentions->len; j++)
        add_name (names, g_array_index (script->mentions, SolarusMention, j).word);
      for (guint j = 0; j < script->slots->len; j++)
        add_slot (names, g_array_index (script->slots, gint64, j));
    }

  return names;
}
