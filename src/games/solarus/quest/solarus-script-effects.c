/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-script-effects"

#include "config.h"

#include "games/solarus/quest/solarus-script-private.h"

#include <string.h>

#include "games/solarus/common/solarus-names.h"

/* Reads what an item's events do to counters and abilities. Whatever has another form than the
 * usual few counts as unknown. */

typedef enum
{
  WHEN_STARTING = 1 << 0,
  WHEN_VARIANT_CHANGES = 1 << 1,
  WHEN_OBTAINED = 1 << 2,
  /* It runs whenever one of those events does. */
  WHEN_ALWAYS = 1 << 3,
} When;

/* clang-format off */
static const struct
{
  const char *name;
  When when;
} events[] = {
  { "on_created",         WHEN_STARTING },
  { "on_started",         WHEN_STARTING },
  { "on_variant_changed", WHEN_VARIANT_CHANGES },
  { "on_obtaining",       WHEN_OBTAINED },
  { "on_obtained",        WHEN_OBTAINED },
};

typedef struct
{
  const char *name;
  SolarusRelationKind kind;
  /* SOLARUS_STAT_NONE for a method of an item. */
  SolarusStat stat;
  /* Whether a field can stand for it. */
  gboolean is_field;
} CounterMethod;

static const CounterMethod counter_methods[] = {
  { "set_max_amount", SOLARUS_RELATION_LIMITS,  SOLARUS_STAT_NONE,       TRUE },
  { "set_max_life",   SOLARUS_RELATION_LIMITS,  SOLARUS_STAT_LIFE,       TRUE },
  { "add_max_life",   SOLARUS_RELATION_LIMITS,  SOLARUS_STAT_LIFE,       FALSE },
  { "set_max_money",  SOLARUS_RELATION_LIMITS,  SOLARUS_STAT_MONEY,      TRUE },
  { "set_max_magic",  SOLARUS_RELATION_LIMITS,  SOLARUS_STAT_MAGIC,      TRUE },
  { "add_amount",     SOLARUS_RELATION_REFILLS, SOLARUS_STAT_NONE,       TRUE },
  { "add_life",       SOLARUS_RELATION_REFILLS, SOLARUS_STAT_LIFE,       TRUE },
  { "add_money",      SOLARUS_RELATION_REFILLS, SOLARUS_STAT_MONEY,      TRUE },
  { "add_magic",      SOLARUS_RELATION_REFILLS, SOLARUS_STAT_MAGIC,      TRUE },
  { "add_small_key",  SOLARUS_RELATION_REFILLS, SOLARUS_STAT_SMALL_KEYS, FALSE },
  { "add_small_keys", SOLARUS_RELATION_REFILLS, SOLARUS_STAT_SMALL_KEYS, FALSE },
};
/* clang-format on */

typedef struct
{
  SolarusReader *reader;
  /* The When of each call and function that an event reaches. */
  GHashTable *reached;
  /* The parameters that stand for the item's variant. */
  GHashTable *variants;
  /* Whether the script asks if an item has that variable. */
  gboolean asks_for[SOLARUS_N_PROPERTIES];
} Effects;

static When
get_when (const Effects *self, const LuaNode *node)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->reached, node));
}

/* FALSE if there was nothing to add. */
static gboolean
add_when (Effects *self, const LuaNode *node, When when)
{
  When before = get_when (self, node);

  g_hash_table_insert (self->reached, (LuaNode *) node, GUINT_TO_POINTER (before | when));

  return (before | when) != before;
}

static gboolean
is_variant (const Effects *self, const LuaNode *node)
{
  node = lua_node_resolve (node);
  if (node == NULL || node->may_change)
    return FALSE;

  return g_hash_table_contains (self->variants, node) ||
         (solarus_reader_calls (self->reader, node, "get_variant") &&
          solarus_reader_is_own (self->reader, lua_node_get (node, 0)));
}

static void mark_function (Effects *self, const LuaNode *function, When when, guint depth);

static void
mark_callee (Effects *self, const LuaNode *call, const LuaNode *function, When when, guint depth)
{
  for (guint i = 0; i < MIN (call->list->len, function->list->len); i++)
    {
      if (is_variant (self, call->list->pdata[i]))
        g_hash_table_add (self->variants, function->list->pdata[i]);
    }

  mark_function (self, function, when, depth + 1);
}

static void
mark_function (Effects *self, const LuaNode *function, When when, guint depth)
{
  if (depth > LUA_MAX_DEPTH || !add_when (self, function, when))
    return;

  for (guint i = 0; i < function->steps->len; i++)
    {
      const LuaNode *call = function->steps->pdata[i];
      const LuaNode *callee = lua_node_resolve (call->base);
      When here = call->certain ? when : when & ~WHEN_ALWAYS;
      g_autofree char *name = NULL;
      const GArray *methods;

      if (call->type != LUA_NODE_CALL)
        continue;

      add_when (self, call, here);
      if (callee->type == LUA_NODE_FUNCTION)
        mark_callee (self, call, callee, here, depth);
      if (callee->type != LUA_NODE_FIELD || !solarus_reader_is_own (self->reader, callee->base))
        continue;

      name = lua_lexer_dup_text (&self->reader->outline->lexer, &callee->token);
      methods = g_hash_table_lookup (self->reader->methods, name);
      for (guint j = 0; methods != NULL && j < MIN (methods->len, LUA_MAX_DEPTH); j++)
        mark_callee (self, call, g_array_index (methods, SolarusMethod, j).function, here, depth);
    }
}

static void
mark_event (Effects *self, const char *name, When when)
{
  const GArray *methods = g_hash_table_lookup (self->reader->methods, name);

  for (guint i = 0; methods != NULL && i < methods->len; i++)
    {
      const SolarusMethod *method = &g_array_index (methods, SolarusMethod, i);
      const LuaNode *variant = lua_node_get (method->function, 1);

      if (variant != NULL && when != WHEN_STARTING)
        g_hash_table_add (self->variants, (LuaNode *) variant);
      mark_function (self, method->function, method->certain ? when | WHEN_ALWAYS : when, 0);
    }
}

static gboolean
read_number (const Effects *self, const LuaNode *node, gint64 *number)
{
  return node != NULL && node->type == LUA_NODE_LITERAL && !node->may_change &&
         lua_lexer_get_integer (&self->reader->outline->lexer, &node->token, number);
}

static gboolean
is_zero (const Effects *self, const LuaNode *node)
{
  gint64 number;

  return read_number (self, node, &number) && number == 0;
}

/* The list in "list[variant]", or NULL. */
static const LuaNode *
find_table (const Effects *self, const LuaNode *node)
{
  const LuaNode *table;

  if (node->type != LUA_NODE_FIELD || node->may_change || !is_variant (self, node->index))
    return NULL;

  table = lua_node_resolve (node->base);
  return table->type == LUA_NODE_LIST && !table->may_change ? table : NULL;
}

/* It takes one number, "list[variant]" and "list[variant] or 0". */
static void
read_amounts (const Effects *self, const LuaNode *argument, SolarusEffect *effect)
{
  g_autoptr (GArray) amounts = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (TextSpan));
  const LuaNode *node = lua_node_resolve (argument);
  const LuaNode *table;
  guint count;

  if (node == NULL || node->may_change)
    return;

  if (node->type == LUA_NODE_OR && is_zero (self, lua_node_get (node, 1)))
    {
      effect->starts_at_zero = TRUE;
      node = lua_node_resolve (lua_node_get (node, 0));
    }

  table = find_table (self, node);
  count = table != NULL ? table->list->len : 1;
  for (guint i = 0; i < count; i++)
    {
      const LuaNode *each = table != NULL ? table->list->pdata[i] : node;
      gint64 number;

      if (!read_number (self, each, &number))
        return;

      g_array_append_val (amounts, number);
      g_array_append_val (spans, each->span);
    }

  if (count == 0 || count > SOLARUS_MAX_VARIANTS)
    return;

  effect->is_one_number = table == NULL;
  effect->table = table != NULL ? table->span : node->span;
  effect->amounts = g_steal_pointer (&amounts);
  effect->amount_spans = g_steal_pointer (&spans);
}

/* A second call makes the effect unknown. */
static void
add_effect (Effects *self,
            const LuaNode *call,
            const CounterMethod *method,
            const char *id,
            gboolean has_target)
{
  SolarusEffect *effect = &self->reader->script->effects[method->kind];
  gboolean is_first = effect->line == 0;
  gboolean always = (get_when (self, call) & WHEN_ALWAYS) != 0;

  if (is_first)
    {
      effect->line = call->token.position.line;
      effect->stat = method->stat;
      effect->id = g_strdup (id);
      read_amounts (self, lua_node_get (call, 1), effect);
    }

  /* A table by variant usually stands in a branch: for a player who has the bag, or for a variant
   * that is in the table. */
  if (effect->amounts != NULL && !effect->is_one_number)
    always = TRUE;

  effect->is_known =
    is_first && has_target && always && solarus_stat_from_name (id) == SOLARUS_STAT_NONE;
  if (!effect->is_known)
    g_clear_pointer (&effect->amounts, g_array_unref);

  /* If the counter's id stands elsewhere, other code may depend on it. */
  if (method->kind == SOLARUS_RELATION_REFILLS && call->certain &&
      (id == NULL || lua_node_get (call, 0)->type == LUA_NODE_CALL))
    {
      effect->statement = call->span;
      effect->arguments_start = call->arguments.start;
    }
}

static void
read_counter_call (Effects *self, const LuaNode *call, const CounterMethod *method)
{
  SolarusScript *script = self->reader->script;
  const LuaNode *receiver = lua_node_get (call, 0);
  gboolean of_item = method->stat == SOLARUS_STAT_NONE;
  gboolean is_own = of_item && solarus_reader_is_own (self->reader, receiver);
  g_autofree char *id = of_item ? solarus_reader_dup_item (self->reader, receiver) : NULL;
  gboolean has_target = !of_item || is_own || id != NULL;
  gboolean limits = method->kind == SOLARUS_RELATION_LIMITS;
  When when = get_when (self, call);

  /* An item's own maximum is a property, unless it follows the variant. */
  if (limits && is_own && !(when & WHEN_VARIANT_CHANGES))
    return;

  if (has_target)
    g_array_append_vals (script->counter_calls,
                         &(SolarusCounterCall){ method->kind, method->stat, g_strdup (id) }, 1);

  if (!(when & (limits ? ~WHEN_ALWAYS : WHEN_OBTAINED)))
    return;

  if (!method->is_field)
    script->does_more = TRUE;
  else if (limits && is_zero (self, lua_node_get (call, 1)))
    script->effects[method->kind].starts_at_zero = TRUE;
  else
    add_effect (self, call, method, id, has_target);
}

static void
read_ability (Effects *self, const LuaNode *call)
{
  SolarusAbility *ability = &self->reader->script->ability;
  const LuaNode *name = lua_node_get (call, 1);
  When when = get_when (self, call);

  if (!(when & (WHEN_VARIANT_CHANGES | WHEN_OBTAINED)))
    return;

  if (ability->line > 0)
    {
      g_clear_pointer (&ability->name, g_free);
      return;
    }

  ability->line = call->token.position.line;
  if ((when & WHEN_ALWAYS) && is_variant (self, lua_node_get (call, 2)) &&
      name->type == LUA_NODE_LITERAL)
    {
      ability->name = solarus_reader_dup_string (self->reader, name);
      ability->name_span = name->span;
      ability->statement = call->span;
    }
}

/* What else may happen as the player gets the item. */
static void
read_gift (Effects *self, const LuaNode *call)
{
  static const char *const setters[] = { "set_amount", "set_life", "set_magic", "set_money", NULL };
  static const char *const maximums[] = { "get_max_amount", "get_max_life", "get_max_magic",
                                          "get_max_money", NULL };
  const LuaLexer *lexer = &self->reader->outline->lexer;
  SolarusScript *script = self->reader->script;
  const LuaNode *receiver = lua_node_get (call, 0);
  const LuaNode *argument = lua_node_resolve (lua_node_get (call, 1));
  gint64 variant;
  char *id = NULL;

  if (argument == NULL)
    return;

  if (lua_lexer_is_any (lexer, &call->token, setters))
    {
      if (argument->type != LUA_NODE_CALL || !lua_lexer_is_any (lexer, &argument->token, maximums))
        script->does_more = TRUE;
      else if (solarus_reader_is_own (self->reader, receiver))
        script->fills_own = TRUE;
      else
        script->fills_limited = TRUE;
    }
  else if (solarus_reader_calls (self->reader, call, "set_variant"))
    {
      if (read_number (self, argument, &variant) && variant == 1)
        id = solarus_reader_dup_item (self->reader, receiver);

      if (id != NULL)
        g_ptr_array_add (script->gifts, id);
      else
        script->does_more = TRUE;
    }
}

static void
read_variable_call (Effects *self, const LuaNode *call)
{
  static const char *const variant_methods[] = { "get_variant", "has_variant", "set_variant",
                                                 NULL };
  static const char *const amount_methods[] = { "add_amount",    "get_amount", "get_max_amount",
                                                "remove_amount", "set_amount", NULL };
  const LuaLexer *lexer = &self->reader->outline->lexer;
  const LuaNode *receiver = lua_node_get (call, 0);
  SolarusVariableCall found = { NULL, call->token.position, SOLARUS_PROPERTY_SAVEGAME_VARIABLE };

  if (solarus_reader_calls (self->reader, call, "get_savegame_variable"))
    self->asks_for[SOLARUS_PROPERTY_SAVEGAME_VARIABLE] = TRUE;
  if (solarus_reader_calls (self->reader, call, "get_amount_savegame_variable") ||
      (solarus_reader_calls (self->reader, call, "has_amount") && call->list->len == 1))
    self->asks_for[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE] = TRUE;

  if (lua_lexer_is_any (lexer, &call->token, amount_methods))
    found.variable = SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE;

  if (solarus_reader_calls (self->reader, call, "has_item"))
    found.id = solarus_reader_dup_string (self->reader, lua_node_get (call, 1));
  else if (receiver == NULL || !(lua_lexer_is_any (lexer, &call->token, variant_methods) ||
                                 lua_lexer_is_any (lexer, &call->token, amount_methods)))
    return;
  else if (!lua_node_resolve (receiver)->may_change)
    found.id = solarus_reader_dup_item (self->reader, receiver);

  if (found.id != NULL || (solarus_reader_is_own (self->reader, receiver) &&
                           !solarus_reader_calls (self->reader, call, "has_item")))
    g_array_append_val (self->reader->script->variable_calls, found);
}

static void
drop_guarded_calls (Effects *self)
{
  GArray *calls = self->reader->script->variable_calls;

  for (guint i = calls->len; i > 0; i--)
    {
      if (self->asks_for[g_array_index (calls, SolarusVariableCall, i - 1).variable])
        g_array_remove_index (calls, i - 1);
    }
}

static void
read_call (Effects *self, const LuaNode *call)
{
  read_variable_call (self, call);
  for (gsize i = 0; i < G_N_ELEMENTS (counter_methods); i++)
    {
      if (solarus_reader_calls (self->reader, call, counter_methods[i].name))
        read_counter_call (self, call, &counter_methods[i]);
    }

  if (solarus_reader_calls (self->reader, call, "set_ability"))
    read_ability (self, call);
  if (get_when (self, call) & WHEN_OBTAINED)
    read_gift (self, call);
}

/* A function with a comment in it is the user's, since writing it anew would drop the comment. */
static gboolean
is_generated (const SolarusReader *reader, SolarusRelationKind kind)
{
  const SolarusScript *script = reader->script;
  const SolarusEffect *effect = &script->effects[kind];
  g_autoptr (GPtrArray) refills = solarus_script_list_withheld (script);
  SolarusRelationCode code = { kind, effect->stat, effect->id, effect->amounts, refills };
  g_autoptr (GArray) functions = NULL;
  const char *source;
  TextSpan span;

  if (effect->amounts == NULL || script->item_name == NULL)
    return FALSE;
  if (kind == SOLARUS_RELATION_LIMITS && effect->id == NULL && effect->stat == SOLARUS_STAT_NONE)
    return FALSE;

  functions = solarus_relation_code_write (&code, script->item_name);
  source = g_array_index (functions, SolarusFunction, 0).code;
  if (!lua_find_code (reader->text, source, &span))
    return FALSE;

  return strstr (source, "--") != NULL || g_strstr_len (reader->outline->lexer.data + span.start,
                                                        span.end - span.start, "--") == NULL;
}

void
solarus_reader_read_effects (SolarusReader *reader)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) variants = g_hash_table_new (NULL, NULL);
  const GPtrArray *functions = reader->outline->functions;
  Effects self = { reader, reached, variants };

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    mark_event (&self, events[i].name, events[i].when);

  for (guint i = 0; i < functions->len; i++)
    {
      const GPtrArray *steps = ((LuaNode *) functions->pdata[i])->steps;

      for (guint j = 0; j < steps->len; j++)
        {
          if (((LuaNode *) steps->pdata[j])->type == LUA_NODE_CALL)
            read_call (&self, steps->pdata[j]);
        }
    }

  drop_guarded_calls (&self);
  reader->script->has_own_amount = g_hash_table_contains (reader->methods, "get_amount");

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    reader->script->effects[kind].is_generated = is_generated (reader, kind);
}
