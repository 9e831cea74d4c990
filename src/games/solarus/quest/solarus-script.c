/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-script"

#include "config.h"

#include "games/solarus/quest/solarus-script.h"

#include <string.h>

#include "formats/source/lua-outline.h"
#include "model/core/item-value.h"

#define SETTER_PREFIX "set_"
#define EVENT_PREFIX "on_"

typedef struct
{
  const LuaNode *function;
  gboolean certain;
} Handler;

typedef struct
{
  SolarusScript *script;
  const LuaOutline *outline;
  /* For each method and event of the item, an array of the Handlers that run. */
  GHashTable *methods;
  /* Sets of the parameters that stand for the item, and of the functions that have been read. */
  GHashTable *own;
  GHashTable *visited;
} Reader;

/* How a function comes to run. */
typedef struct
{
  gboolean at_start;
  gboolean certain;
  gboolean in_created;
  /* It is an event of play that the start calls as well, as is usual with on_variant_changed(). */
  gboolean borrowed;
  guint depth;
} Route;

static void
clear_call (gpointer data)
{
  SolarusCall *call = data;

  g_free (call->target);
  item_value_unref (call->value);
}

static void
clear_script (gpointer data)
{
  SolarusScript *self = data;

  g_array_unref (self->calls);
  g_free (self->item_name);
  g_free (self->created_name);
  g_free (self->fault);
}

void
solarus_script_unref (SolarusScript *self)
{
  g_atomic_rc_box_release_full (self, clear_script);
}

static char *
dup_text (const Reader *reader, const LuaToken *token)
{
  return lua_lexer_dup_text (&reader->outline->lexer, token);
}

static gboolean
is_own (const Reader *reader, const LuaNode *node)
{
  node = lua_node_resolve (node);

  return node != NULL && (node->type == LUA_NODE_DOTS || g_hash_table_contains (reader->own, node));
}

static char *
dup_string (const Reader *reader, const LuaNode *node)
{
  node = lua_node_resolve (node);

  return node != NULL && node->type == LUA_NODE_LITERAL && node->token.type == LUA_TOKEN_STRING
           ? dup_text (reader, &node->token)
           : NULL;
}

static gboolean
calls_method (const Reader *reader, const LuaNode *node, const char *name)
{
  return node != NULL && node->type == LUA_NODE_CALL && node->base->type == LUA_NODE_FIELD &&
         lua_lexer_is (&reader->outline->lexer, &node->base->token, name);
}

/* Takes @name. A definition replaces those before it, and register_event() adds to them. */
static void
add_handler (
  Reader *reader, char *name, const LuaNode *step, const LuaNode *value, gboolean certain)
{
  Handler handler = { lua_node_resolve (value), certain };
  GArray *handlers = g_hash_table_lookup (reader->methods, name);

  if (handlers == NULL)
    {
      handlers = g_array_new (FALSE, FALSE, sizeof (Handler));
      g_hash_table_insert (reader->methods, g_steal_pointer (&name), handlers);
    }
  g_free (name);

  if (step->type == LUA_NODE_STORE && certain)
    g_array_set_size (handlers, 0);
  if (handler.function == NULL || handler.function->type != LUA_NODE_FUNCTION)
    {
      reader->script->lends_item = TRUE;
      return;
    }

  g_array_append_val (handlers, handler);
  if (lua_node_get (handler.function, 0) != NULL)
    g_hash_table_add (reader->own, (LuaNode *) lua_node_get (handler.function, 0));
}

static gboolean
lends_item (const Reader *reader, const LuaNode *call)
{
  if (call->base->type == LUA_NODE_FIELD && is_own (reader, call->base->base))
    return FALSE;

  for (guint i = 0; i < call->list->len; i++)
    {
      if (is_own (reader, call->list->pdata[i]))
        return TRUE;
    }

  return FALSE;
}

static void
find_handlers (Reader *reader, const LuaNode *function)
{
  gboolean is_main = function == reader->outline->main;

  for (guint i = 0; i < function->steps->len; i++)
    {
      const LuaNode *step = function->steps->pdata[i];
      gboolean certain = is_main && step->certain;
      char *event;

      if (step->type == LUA_NODE_STORE && is_own (reader, step->base->base))
        add_handler (reader, dup_text (reader, &step->token), step, lua_node_get (step, 0),
                     certain);
      else if (calls_method (reader, step, "register_event") &&
               is_own (reader, lua_node_get (step, 0)) &&
               (event = dup_string (reader, lua_node_get (step, 1))) != NULL)
        add_handler (reader, event, step, lua_node_get (step, 2), certain);
      else if (is_main && step->type == LUA_NODE_CALL && lends_item (reader, step))
        reader->script->lends_item = TRUE;
    }
}

static gboolean
find_property (const char *method, SolarusProperty *property)
{
  if (!g_str_has_prefix (method, SETTER_PREFIX))
    return FALSE;

  for (*property = 0; *property < SOLARUS_N_PROPERTIES; (*property)++)
    {
      if (g_str_equal (method + strlen (SETTER_PREFIX), solarus_properties[*property].key))
        return TRUE;
    }

  return FALSE;
}

/* FALSE unless @node, which is NULL for no argument, is a literal that the setter takes. */
static gboolean
read_literal (const Reader *reader, const LuaNode *node, ItemFieldType type, GVariant **value)
{
  const LuaLexer *lexer = &reader->outline->lexer;
  const LuaToken *token = node != NULL ? &node->token : NULL;
  gboolean is_nil = token == NULL || lua_lexer_is (lexer, token, "nil");
  gint64 number = 0;

  if (node != NULL && node->type != LUA_NODE_LITERAL)
    return FALSE;

  if (type == ITEM_FIELD_BOOLEAN && (is_nil || token->type == LUA_TOKEN_WORD))
    *value = g_variant_new_boolean (is_nil || lua_lexer_is (lexer, token, "true"));
  else if (type == ITEM_FIELD_INTEGER && !is_nil && lua_lexer_get_integer (lexer, token, &number))
    *value = g_variant_new_int64 (number);
  else if (type == ITEM_FIELD_BOOLEAN || type == ITEM_FIELD_INTEGER)
    return FALSE;
  else if (is_nil || token->type != LUA_TOKEN_STRING)
    return is_nil;
  else
    *value = g_variant_new_take_string (dup_text (reader, token));

  g_variant_ref_sink (*value);
  return TRUE;
}

/* Caps and obtainability follow from what the player owns, so it is usual to set them in an event
 * that the start borrows. For other properties, that is behaviour of play. */
static gboolean
decides_start (SolarusProperty property, Route route)
{
  return route.at_start && (!route.borrowed || property == SOLARUS_PROPERTY_MAX_AMOUNT ||
                            property == SOLARUS_PROPERTY_OBTAINABLE);
}

static void
add_setter (Reader *reader, const LuaNode *node, SolarusProperty property, Route route)
{
  const LuaNode *receiver = lua_node_get (node, 0);
  const LuaNode *argument = lua_node_get (node, 1);
  SolarusCall call = { property, SOLARUS_CALL_COMPUTED, .position = node->token.position };

  if (calls_method (reader, lua_node_resolve (receiver), "get_item"))
    call.target = dup_string (reader, lua_node_get (lua_node_resolve (receiver), 1));
  if (call.target == NULL && !is_own (reader, receiver))
    return;

  call.span = node->span;
  call.receiver = receiver->span;
  call.certain = route.certain && node->certain && call.target == NULL;
  call.in_created = route.in_created;
  call.argument = argument != NULL ? argument->span
                                   : (TextSpan){ node->arguments.end - 1, node->arguments.end - 1 };
  call.bare = call.argument.start == node->arguments.start;

  if (!decides_start (property, route))
    call.kind = SOLARUS_CALL_LATER;
  else if (call.certain && (argument != NULL || receiver == node->base->base) &&
           read_literal (reader, argument, solarus_properties[property].type, &call.value))
    call.kind = SOLARUS_CALL_PLAIN;

  g_array_append_val (reader->script->calls, call);
}

static void visit (Reader *reader, const LuaNode *function, Route route);

static void
follow_call (Reader *reader, const LuaNode *call, const LuaNode *function, Route route)
{
  for (guint i = 0; i < MIN (call->list->len, function->list->len); i++)
    {
      if (is_own (reader, call->list->pdata[i]))
        g_hash_table_add (reader->own, function->list->pdata[i]);
    }

  route.certain = FALSE;
  route.depth++;
  visit (reader, function, route);
}

static void
visit_call (Reader *reader, const LuaNode *call, Route route)
{
  const LuaNode *callee = lua_node_resolve (call->base);
  g_autofree char *method = NULL;
  const GArray *handlers;
  SolarusProperty property;

  if (callee->type == LUA_NODE_FUNCTION)
    follow_call (reader, call, callee, route);
  if (call->base->type != LUA_NODE_FIELD)
    return;

  method = dup_text (reader, &callee->token);
  handlers = is_own (reader, callee->base) ? g_hash_table_lookup (reader->methods, method) : NULL;
  if (find_property (method, &property))
    add_setter (reader, call, property, route);

  route.borrowed |= g_str_has_prefix (method, EVENT_PREFIX);
  for (guint i = 0; handlers != NULL && i < MIN (handlers->len, LUA_MAX_DEPTH); i++)
    follow_call (reader, call, g_array_index (handlers, Handler, i).function, route);
}

static void
visit (Reader *reader, const LuaNode *function, Route route)
{
  if (route.depth > LUA_MAX_DEPTH || !g_hash_table_add (reader->visited, (LuaNode *) function))
    return;

  for (guint i = 0; i < function->steps->len; i++)
    {
      const LuaNode *step = function->steps->pdata[i];

      if (step->type == LUA_NODE_CALL)
        visit_call (reader, step, route);
    }
}

static void
note_created (Reader *reader, const LuaNode *function)
{
  SolarusScript *script = reader->script;
  const LuaNode *parameter = lua_node_get (function, 0);

  g_free (script->created_name);
  if (parameter == NULL)
    script->created_name = g_strdup (script->item_name);
  else if (parameter->token.type == LUA_TOKEN_END)
    script->created_name = g_strdup ("self");
  else
    script->created_name = dup_text (reader, &parameter->token);

  script->created_head = (TextSpan){ function->span.start, function->body.start };
  script->created_first = function->first.span.start;
  script->created_empty = lua_lexer_is (&reader->outline->lexer, &function->first, "end");
}

static void
visit_event (Reader *reader, const char *event, gboolean is_created)
{
  const GArray *handlers = g_hash_table_lookup (reader->methods, event);

  for (guint i = 0; handlers != NULL && i < handlers->len; i++)
    {
      const Handler *handler = &g_array_index (handlers, Handler, i);

      visit (reader, handler->function, (Route){ TRUE, handler->certain, is_created });
      if (is_created && handler->certain)
        note_created (reader, handler->function);
      else if (is_created)
        reader->script->lends_item = TRUE;
    }
}

static void
read_outline (SolarusScript *self, const LuaOutline *outline)
{
  g_autoptr (GHashTable) methods =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  Reader reader = { self, outline, methods, own, visited };

  if (outline->argument_name.type != LUA_TOKEN_END)
    self->item_name = dup_text (&reader, &outline->argument_name);
  self->item_name_end = outline->argument_end;
  self->end = outline->main->body.end;

  for (guint i = 0; i < outline->functions->len; i++)
    find_handlers (&reader, outline->functions->pdata[i]);
  self->handles_pickable = g_hash_table_contains (methods, "on_pickable_created");

  visit (&reader, outline->main, (Route){ .at_start = TRUE, .certain = TRUE });
  visit_event (&reader, "on_created", TRUE);
  visit_event (&reader, "on_started", FALSE);
  for (guint i = 0; i < outline->functions->len; i++)
    visit (&reader, outline->functions->pdata[i], (Route){ .at_start = FALSE });
}

SolarusScript *
solarus_script_new_faulty (const char *fault)
{
  SolarusScript *self = g_atomic_rc_box_new0 (SolarusScript);

  self->calls = g_array_new (FALSE, FALSE, sizeof (SolarusCall));
  self->fault = g_strdup (fault);
  g_array_set_clear_func (self->calls, clear_call);

  return self;
}

SolarusScript *
solarus_script_new (GBytes *text)
{
  g_autoptr (GError) error = NULL;
  TextPosition position = { 0 };
  g_autoptr (LuaOutline) outline = lua_outline_new (text, &position, &error);
  SolarusScript *self = solarus_script_new_faulty (outline == NULL ? error->message : NULL);

  self->fault_position = position;
  if (outline != NULL)
    read_outline (self, outline);

  return self;
}

static gpointer
parse_script (const char *path, GBytes *bytes, GError **error)
{
  return solarus_script_new (bytes);
}

const ItemParser solarus_script_parser = { parse_script, clear_script };

const SolarusCall *
solarus_script_find (const SolarusScript *self, SolarusProperty property)
{
  for (guint i = self->calls->len; i > 0; i--)
    {
      const SolarusCall *call = &g_array_index (self->calls, SolarusCall, i - 1);

      if (call->property == property && call->target == NULL && call->kind != SOLARUS_CALL_LATER)
        return call;
    }

  return NULL;
}
