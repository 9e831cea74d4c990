/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-relation-calls"

#include "config.h"

#include "games/solarus/relations/solarus-relation-calls.h"

#include "formats/source/lua-lexer.h"

static const struct
{
  const char *name;
  SolarusRelationKind kind;
  /* SOLARUS_STAT_NONE for a method of an item. */
  SolarusStat stat;
} methods[] = {
  { "set_max_amount", SOLARUS_RELATION_LIMITS, SOLARUS_STAT_NONE },
  { "add_amount", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_NONE },
  { "set_max_life", SOLARUS_RELATION_LIMITS, SOLARUS_STAT_LIFE },
  { "add_max_life", SOLARUS_RELATION_LIMITS, SOLARUS_STAT_LIFE },
  { "add_life", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_LIFE },
  { "set_max_money", SOLARUS_RELATION_LIMITS, SOLARUS_STAT_MONEY },
  { "add_money", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_MONEY },
  { "set_max_magic", SOLARUS_RELATION_LIMITS, SOLARUS_STAT_MAGIC },
  { "add_magic", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_MAGIC },
  { "add_small_key", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_SMALL_KEYS },
  { "add_small_keys", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_SMALL_KEYS },
};

/* The longest pattern is: get_item ( "id" ) : method */
#define N_RECENT 6

typedef struct
{
  LuaLexer lexer;
  /* The present token, then those before it. */
  LuaToken recent[N_RECENT];
  /* The variable that the present line assigns to, or NULL. */
  char *assigned;
  guint assigned_line;
  /* The id of the item that each variable holds. */
  GHashTable *variables;
  GArray *calls;
} Scan;

static gboolean
was (const Scan *scan, guint age, const char *spelling)
{
  return lua_lexer_is (&scan->lexer, &scan->recent[age], spelling);
}

static char *
dup_text (const Scan *scan, guint age)
{
  return lua_lexer_dup_text (&scan->lexer, &scan->recent[age]);
}

/* The id in a call of get_item() whose ")" is @age tokens back, or NULL. */
static char *
read_get_item (const Scan *scan, guint age)
{
  if (was (scan, age, ")") && scan->recent[age + 1].type == LUA_TOKEN_STRING &&
      was (scan, age + 2, "(") && was (scan, age + 3, "get_item"))
    return dup_text (scan, age + 1);

  return NULL;
}

static char *
read_receiver (const Scan *scan)
{
  g_autofree char *name = NULL;

  if (scan->recent[2].type != LUA_TOKEN_WORD)
    return read_get_item (scan, 2);

  name = dup_text (scan, 2);
  return g_strdup (g_hash_table_lookup (scan->variables, name));
}

static void
read_method (Scan *scan)
{
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    if (was (scan, 0, methods[i].name))
      {
        SolarusRelationCall call = { methods[i].kind, methods[i].stat, NULL };

        if (call.stat != SOLARUS_STAT_NONE || (call.id = read_receiver (scan)) != NULL)
          g_array_append_val (scan->calls, call);
      }
}

static void
read_token (Scan *scan)
{
  g_autofree char *id = read_get_item (scan, 1);

  /* In "x = game:get_item(id):get_amount()", x is no item. */
  if (id != NULL && scan->assigned != NULL &&
      scan->assigned_line == scan->recent[1].position.line && !was (scan, 0, ":"))
    g_hash_table_insert (scan->variables, g_steal_pointer (&scan->assigned), g_steal_pointer (&id));

  if (was (scan, 0, "=") && scan->recent[1].type == LUA_TOKEN_WORD)
    {
      g_free (scan->assigned);
      scan->assigned = dup_text (scan, 1);
      scan->assigned_line = scan->recent[0].position.line;
      g_hash_table_remove (scan->variables, scan->assigned);
    }
  else if (was (scan, 1, ":"))
    {
      read_method (scan);
    }
}

static void
clear_call (gpointer data)
{
  g_free (((SolarusRelationCall *) data)->id);
}

/* A script with a syntax error gives the calls before it. */
static gpointer
parse_calls (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) variables =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  SolarusRelationCalls *self;
  Scan scan = { .variables = variables };
  LuaToken token;

  if (!lua_lexer_init (&scan.lexer, bytes, error))
    return NULL;

  self = g_atomic_rc_box_new (SolarusRelationCalls);
  self->calls = scan.calls = g_array_new (FALSE, FALSE, sizeof (SolarusRelationCall));
  g_array_set_clear_func (self->calls, clear_call);

  while (lua_lexer_next (&scan.lexer, &token, NULL) && token.type != LUA_TOKEN_END)
    {
      for (guint age = N_RECENT - 1; age > 0; age--)
        scan.recent[age] = scan.recent[age - 1];
      scan.recent[0] = token;
      read_token (&scan);
    }

  g_free (scan.assigned);

  return self;
}

static void
clear_calls (gpointer data)
{
  g_array_unref (((SolarusRelationCalls *) data)->calls);
}

const ItemParser solarus_relation_calls_parser = { parse_calls, clear_calls };

void
solarus_relation_calls_unref (SolarusRelationCalls *self)
{
  g_atomic_rc_box_release_full (self, clear_calls);
}
