/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-script"

#include "config.h"

#include "games/solarus/quest/solarus-script-private.h"

#include <string.h>

#include "model/core/item-value.h"

#define SETTER_PREFIX "set_"
#define EVENT_PREFIX "on_"

/* How a function comes to run. */
typedef struct
{
  gboolean at_start;
  gboolean certain;
  gboolean in_created;
  /* It is an event of gameplay that the script also calls when a game starts, as is usual with
   * on_variant_changed(). */
  gboolean is_play_event;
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
clear_counter_call (gpointer data)
{
  g_free (((SolarusCounterCall *) data)->id);
}

static void
clear_variable_call (gpointer data)
{
  g_free (((SolarusVariableCall *) data)->id);
}

static void
clear_script (gpointer data)
{
  SolarusScript *self = data;

  for (SolarusEvent event = 0; event < SOLARUS_N_EVENTS; event++)
    {
      g_free (self->handlers[event].item_name);
      g_free (self->handlers[event].variant_name);
    }

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    {
      g_free (self->effects[kind].id);
      g_clear_pointer (&self->effects[kind].amounts, g_array_unref);
      g_clear_pointer (&self->effects[kind].amount_spans, g_array_unref);
    }

  g_array_unref (self->calls);
  g_array_unref (self->open_calls);
  g_array_unref (self->counter_calls);
  g_array_unref (self->variable_calls);
  g_ptr_array_unref (self->gifts);
  g_ptr_array_unref (self->modules);
  g_free (self->ability.name);
  g_free (self->item_name);
  g_free (self->fault);
}

void
solarus_script_unref (SolarusScript *self)
{
  g_atomic_rc_box_release_full (self, clear_script);
}

static char *
dup_text (const SolarusReader *reader, const LuaToken *token)
{
  return lua_lexer_dup_text (&reader->outline->lexer, token);
}

gboolean
solarus_reader_is_own (const SolarusReader *reader, const LuaNode *node)
{
  node = lua_node_resolve (node);

  return node != NULL && (node->type == LUA_NODE_DOTS || g_hash_table_contains (reader->own, node));
}

char *
solarus_reader_dup_string (const SolarusReader *reader, const LuaNode *node)
{
  node = lua_node_resolve (node);
  if (node == NULL || node->type != LUA_NODE_LITERAL || node->token.type != LUA_TOKEN_STRING)
    return NULL;

  return dup_text (reader, &node->token);
}

gboolean
solarus_reader_calls (const SolarusReader *reader, const LuaNode *node, const char *name)
{
  return node != NULL && node->type == LUA_NODE_CALL && node->base->type == LUA_NODE_FIELD &&
         lua_lexer_is (&reader->outline->lexer, &node->base->token, name);
}

char *
solarus_reader_dup_item (const SolarusReader *reader, const LuaNode *node)
{
  node = lua_node_resolve (node);
  if (!solarus_reader_calls (reader, node, "get_item"))
    return NULL;

  return solarus_reader_dup_string (reader, lua_node_get (node, 1));
}

static void
note_lending (SolarusReader *reader, gsize end)
{
  reader->script->lent_end = MAX (reader->script->lent_end, end);
}

static void
note_unknown_code (SolarusReader *reader, const LuaNode *node)
{
  if (reader->script->unknown_code_line == 0)
    reader->script->unknown_code_line = node->token.position.line;
}

/* Takes @name. A definition replaces those before it, and register_event() adds to them. */
static void
add_handler (
  SolarusReader *reader, char *name, const LuaNode *step, const LuaNode *value, gboolean certain)
{
  SolarusMethod handler = { lua_node_resolve (value), certain };
  GArray *handlers = g_hash_table_lookup (reader->methods, name);
  gboolean is_event = g_str_has_prefix (name, EVENT_PREFIX);
  gboolean runs_at_start = g_str_equal (name, "on_created") || g_str_equal (name, "on_started");

  if (handlers == NULL)
    {
      handlers = g_array_new (FALSE, FALSE, sizeof (SolarusMethod));
      g_hash_table_insert (reader->methods, g_steal_pointer (&name), handlers);
    }
  g_free (name);

  if (step->type == LUA_NODE_STORE && certain)
    g_array_set_size (handlers, 0);
  if (handler.function == NULL || handler.function->type != LUA_NODE_FUNCTION)
    {
      if (is_event)
        note_lending (reader, step->span.end);
      if (runs_at_start)
        note_unknown_code (reader, step);
      return;
    }

  g_array_append_val (handlers, handler);
  if (lua_node_get (handler.function, 0) != NULL)
    g_hash_table_add (reader->own, (LuaNode *) lua_node_get (handler.function, 0));
}

static gboolean
lends_item (const SolarusReader *reader, const LuaNode *call)
{
  if (call->base->type == LUA_NODE_FIELD && solarus_reader_is_own (reader, call->base->base))
    return FALSE;

  for (guint i = 0; i < call->list->len; i++)
    {
      if (solarus_reader_is_own (reader, call->list->pdata[i]))
        return TRUE;
    }

  return FALSE;
}

static void
find_handlers (SolarusReader *reader, const LuaNode *function)
{
  gboolean is_main = function == reader->outline->main;

  for (guint i = 0; i < function->steps->len; i++)
    {
      const LuaNode *step = function->steps->pdata[i];
      gboolean certain = is_main && step->certain;
      char *event;

      if (step->type == LUA_NODE_STORE && solarus_reader_is_own (reader, step->base->base))
        add_handler (reader, dup_text (reader, &step->token), step, lua_node_get (step, 0),
                     certain);
      else if (solarus_reader_calls (reader, step, "register_event") &&
               solarus_reader_is_own (reader, lua_node_get (step, 0)) &&
               (event = solarus_reader_dup_string (reader, lua_node_get (step, 1))) != NULL)
        add_handler (reader, event, step, lua_node_get (step, 2), certain);
      else if (is_main && step->type == LUA_NODE_CALL && lends_item (reader, step))
        note_lending (reader, step->span.end);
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
read_literal (const SolarusReader *reader,
              const LuaNode *node,
              ItemFieldType type,
              GVariant **value)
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

static gboolean
follows_possessions (SolarusProperty property)
{
  return property == SOLARUS_PROPERTY_MAX_AMOUNT || property == SOLARUS_PROPERTY_OBTAINABLE;
}

/* Whether a call decides the property's value at the start of a game. Maximums and obtainability
 * depend on what the player owns, so scripts often set them in a gameplay event that they also call
 * at the start. For other properties, such a call counts as gameplay. */
static gboolean
decides_start (SolarusProperty property, Route route)
{
  return route.at_start && (!route.is_play_event || follows_possessions (property));
}

static void
add_setter (SolarusReader *reader,
            const LuaNode *node,
            const LuaNode *receiver,
            SolarusProperty property,
            Route route)
{
  const LuaNode *argument = lua_node_get (node, 1);
  SolarusCall call = { property, SOLARUS_CALL_COMPUTED, .position = node->token.position };

  call.target = solarus_reader_dup_item (reader, receiver);
  if (call.target == NULL && !solarus_reader_is_own (reader, receiver))
    {
      if (route.at_start && follows_possessions (property))
        g_array_append_val (reader->script->open_calls, call);
      return;
    }

  call.span = node->span;
  call.receiver = receiver->span;
  call.certain = route.certain && node->certain && call.target == NULL;
  call.in_created = route.in_created;
  if (argument != NULL)
    call.argument = argument->span;
  else
    call.argument = (TextSpan){ node->arguments.end - 1, node->arguments.end - 1 };
  call.bare = call.argument.start == node->arguments.start;

  if (!decides_start (property, route))
    call.kind = SOLARUS_CALL_LATER;
  else if (call.certain && (argument != NULL || receiver == node->base->base) &&
           read_literal (reader, argument, solarus_properties[property].type, &call.value))
    call.kind = SOLARUS_CALL_PLAIN;

  g_array_append_val (reader->script->calls, call);
}

/* In "get_item(a) or get_item(b)", either may be meant. */
static void
add_setters (SolarusReader *reader, const LuaNode *node, SolarusProperty property, Route route)
{
  const LuaNode *receiver = lua_node_get (node, 0);
  const LuaNode *choice = lua_node_resolve (receiver);

  if (choice == NULL || choice->type != LUA_NODE_OR)
    {
      add_setter (reader, node, receiver, property, route);
      return;
    }

  route.certain = FALSE;
  for (guint i = 0; i < choice->list->len; i++)
    add_setter (reader, node, choice->list->pdata[i], property, route);
}

/* The name in a call of require() or the like, or NULL. */
static char *
dup_module (const SolarusReader *reader, const LuaNode *node)
{
  static const char *const loaders[] = { "require", "load_file", "do_file", NULL };

  if (node->type != LUA_NODE_CALL ||
      !lua_lexer_is_any (&reader->outline->lexer, &node->token, loaders))
    return NULL;

  return solarus_reader_dup_string (reader, lua_node_get (node, 0));
}

/* Notes where @call, which is given the item as a game starts, has its code. */
static void
trace_callee (SolarusReader *reader, const LuaNode *call)
{
  static const char *const harmless[] = {
    "assert", "ipairs", "pairs",    "print", "rawget", "set_item_assigned",
    "sol",    "table",  "tostring", "type",  NULL,
  };
  const LuaLexer *lexer = &reader->outline->lexer;
  const LuaNode *node = lua_node_resolve (call->base);

  if (node->type == LUA_NODE_FUNCTION || lua_lexer_is_any (lexer, &node->token, harmless))
    return;

  for (; node->base != NULL; node = lua_node_resolve (node->base))
    {
      char *module = dup_module (reader, node);

      if (module != NULL)
        {
          g_ptr_array_add (reader->script->modules, module);
          return;
        }

      /* It is an event that the script has kept, to call it from a new one. */
      if (node->type == LUA_NODE_FIELD && solarus_reader_is_own (reader, node->base))
        return;
    }

  if (!lua_lexer_is_any (lexer, &node->token, harmless))
    note_unknown_code (reader, call);
}

/* A quest can give all items more methods, through their metatable. */
static gboolean
is_engine_method (const char *method)
{
  static const char *const prefixes[] = { "add_", "get_",           "has_",    "is_",
                                          "on_",  "register_event", "remove_", "set_" };

  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    {
      if (g_str_has_prefix (method, prefixes[i]))
        return TRUE;
    }

  return FALSE;
}

static void read_function (SolarusReader *reader, const LuaNode *function, Route route);

static void
follow_call (SolarusReader *reader, const LuaNode *call, const LuaNode *function, Route route)
{
  for (guint i = 0; i < MIN (call->list->len, function->list->len); i++)
    {
      if (solarus_reader_is_own (reader, call->list->pdata[i]))
        g_hash_table_add (reader->own, function->list->pdata[i]);
    }

  route.certain = FALSE;
  route.depth++;
  read_function (reader, function, route);
}

static void
read_call (SolarusReader *reader, const LuaNode *call, Route route)
{
  const LuaNode *callee = lua_node_resolve (call->base);
  g_autofree char *method = NULL;
  const GArray *handlers = NULL;
  SolarusProperty property;

  if (route.at_start && !route.is_play_event && lends_item (reader, call))
    trace_callee (reader, call);
  if (callee->type == LUA_NODE_FUNCTION)
    follow_call (reader, call, callee, route);
  if (call->base->type != LUA_NODE_FIELD)
    return;

  method = dup_text (reader, &callee->token);
  if (solarus_reader_is_own (reader, callee->base))
    handlers = g_hash_table_lookup (reader->methods, method);
  if (find_property (method, &property))
    add_setters (reader, call, property, route);
  if (route.at_start && !route.is_play_event && handlers == NULL &&
      solarus_reader_is_own (reader, callee->base) && !is_engine_method (method))
    note_unknown_code (reader, call);

  route.is_play_event |= g_str_has_prefix (method, EVENT_PREFIX);
  for (guint i = 0; handlers != NULL && i < MIN (handlers->len, LUA_MAX_DEPTH); i++)
    follow_call (reader, call, g_array_index (handlers, SolarusMethod, i).function, route);
}

static void
read_function (SolarusReader *reader, const LuaNode *function, Route route)
{
  if (route.depth > LUA_MAX_DEPTH || !g_hash_table_add (reader->done, (LuaNode *) function))
    return;

  for (guint i = 0; i < function->steps->len; i++)
    {
      const LuaNode *step = function->steps->pdata[i];

      if (step->type == LUA_NODE_CALL)
        read_call (reader, step, route);
    }
}

static void
note_handler (SolarusReader *reader, SolarusEvent event, const LuaNode *function)
{
  SolarusHandler *handler = &reader->script->handlers[event];
  const LuaNode *item = lua_node_get (function, 0);
  const LuaNode *variant = lua_node_get (function, 1);

  g_free (handler->item_name);
  g_free (handler->variant_name);
  *handler = (SolarusHandler){
    .exists = TRUE,
    .variant_name = variant != NULL ? dup_text (reader, &variant->token) : NULL,
    .span = function->span,
    .head_end = function->body.start,
    .first = function->first.span.start,
    .is_empty = lua_lexer_is (&reader->outline->lexer, &function->first, "end"),
  };

  if (item == NULL)
    handler->item_name = g_strdup (reader->script->item_name);
  else if (item->token.type == LUA_TOKEN_END)
    handler->item_name = g_strdup ("self");
  else
    handler->item_name = dup_text (reader, &item->token);
}

/* In a module, nothing is certain to run. */
static void
read_event (SolarusReader *reader, SolarusEvent event, gboolean is_module)
{
  const GArray *methods = g_hash_table_lookup (reader->methods, solarus_event_get_name (event));

  for (guint i = 0; methods != NULL && i < methods->len; i++)
    {
      const SolarusMethod *method = &g_array_index (methods, SolarusMethod, i);

      if (event <= SOLARUS_EVENT_STARTED)
        read_function (
          reader, method->function,
          (Route){ TRUE, method->certain && !is_module, event == SOLARUS_EVENT_CREATED });

      if (method->certain || is_module)
        note_handler (reader, event, method->function);
      else if (event == SOLARUS_EVENT_CREATED)
        note_lending (reader, method->function->span.end);
      else
        reader->script->lent_end = G_MAXSIZE;
    }
}

/* Any function of a module may run as a game starts, except in the events of play. */
static void
read_module_functions (SolarusReader *reader)
{
  g_autoptr (GHashTable) events = g_hash_table_new (NULL, NULL);
  const GPtrArray *functions = reader->outline->functions;
  GHashTableIter iter;
  gpointer name, value;
  gsize event_end = 0;

  g_hash_table_iter_init (&iter, reader->methods);
  while (g_hash_table_iter_next (&iter, &name, &value))
    {
      const GArray *methods = value;

      for (guint i = 0; g_str_has_prefix (name, EVENT_PREFIX) && i < methods->len; i++)
        g_hash_table_add (events, (LuaNode *) g_array_index (methods, SolarusMethod, i).function);
    }

  for (guint i = 0; i < functions->len; i++)
    {
      const LuaNode *function = functions->pdata[i];

      if (g_hash_table_contains (events, function))
        event_end = MAX (event_end, function->span.end);
      if (function->span.start >= event_end)
        read_function (reader, function, (Route){ .at_start = TRUE });

      for (guint j = 0; j < function->steps->len; j++)
        {
          char *module = dup_module (reader, function->steps->pdata[j]);

          if (module != NULL)
            g_ptr_array_add (reader->script->modules, module);
        }
    }
}

static void
read_outline (SolarusScript *self, GBytes *text, const LuaOutline *outline, gboolean is_module)
{
  g_autoptr (GHashTable) methods =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  SolarusReader reader = { self, text, outline, methods, own, done };

  if (outline->argument_name.type != LUA_TOKEN_END)
    self->item_name = dup_text (&reader, &outline->argument_name);
  self->item_name_end = outline->argument_end;
  self->item_name_is_local = outline->argument_is_local;
  self->end = outline->main->body.end;

  for (guint i = 0; i < outline->functions->len; i++)
    {
      const LuaNode *function = outline->functions->pdata[i];

      for (guint j = 0; is_module && j < function->list->len; j++)
        g_hash_table_add (own, function->list->pdata[j]);
      find_handlers (&reader, function);
    }
  self->handles_pickable = g_hash_table_contains (methods, "on_pickable_created");

  read_function (&reader, outline->main, (Route){ .at_start = TRUE, .certain = !is_module });
  for (SolarusEvent event = 0; event < SOLARUS_N_EVENTS; event++)
    read_event (&reader, event, is_module);
  if (is_module)
    read_module_functions (&reader);
  for (guint i = 0; i < outline->functions->len; i++)
    read_function (&reader, outline->functions->pdata[i], (Route){ .at_start = FALSE });

  solarus_reader_read_effects (&reader);
}

SolarusScript *
solarus_script_new_faulty (const char *fault)
{
  SolarusScript *self = g_atomic_rc_box_new0 (SolarusScript);

  self->calls = g_array_new (FALSE, FALSE, sizeof (SolarusCall));
  self->open_calls = g_array_new (FALSE, FALSE, sizeof (SolarusCall));
  self->counter_calls = g_array_new (FALSE, FALSE, sizeof (SolarusCounterCall));
  self->variable_calls = g_array_new (FALSE, FALSE, sizeof (SolarusVariableCall));
  self->gifts = g_ptr_array_new_with_free_func (g_free);
  self->modules = g_ptr_array_new_with_free_func (g_free);
  self->fault = g_strdup (fault);
  g_array_set_clear_func (self->variable_calls, clear_variable_call);
  g_array_set_clear_func (self->counter_calls, clear_counter_call);
  g_array_set_clear_func (self->calls, clear_call);

  return self;
}

static SolarusScript *
read_script (GBytes *text, gboolean is_module)
{
  g_autoptr (GError) error = NULL;
  TextPosition position = { 0 };
  g_autoptr (LuaOutline) outline = lua_outline_new (text, &position, &error);
  SolarusScript *self = solarus_script_new_faulty (outline == NULL ? error->message : NULL);

  self->fault_position = position;
  if (outline != NULL)
    read_outline (self, text, outline, is_module);

  return self;
}

SolarusScript *
solarus_script_new (GBytes *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return read_script (text, FALSE);
}

static gpointer
parse_script (const char *path, GBytes *bytes, GError **error)
{
  return read_script (bytes, FALSE);
}

static gpointer
parse_module (const char *path, GBytes *bytes, GError **error)
{
  return read_script (bytes, TRUE);
}

const ItemParser solarus_script_parser = { parse_script, clear_script };
const ItemParser solarus_module_parser = { parse_module, clear_script };

const SolarusCall *
solarus_script_find (const SolarusScript *self, SolarusProperty property)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = self->calls->len; i > 0; i--)
    {
      const SolarusCall *call = &g_array_index (self->calls, SolarusCall, i - 1);

      if (call->property == property && call->target == NULL && call->kind != SOLARUS_CALL_LATER)
        return call;
    }

  return NULL;
}

GPtrArray *
solarus_script_list_withheld (const SolarusScript *self)
{
  GPtrArray *ids;

  g_return_val_if_fail (self != NULL, NULL);

  ids = g_ptr_array_new ();

  for (guint i = 0; i < self->calls->len; i++)
    {
      const SolarusCall *call = &g_array_index (self->calls, SolarusCall, i);

      if (call->property == SOLARUS_PROPERTY_OBTAINABLE && call->target != NULL)
        g_ptr_array_add (ids, call->target);
    }

  return ids;
}
