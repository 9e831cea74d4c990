/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "lua-outline"

#include "config.h"

#include "formats/source/lua-outline.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct _Binding Binding;

struct _Binding
{
  char *name;
  LuaNode *value;
  Binding *shadowed;
};

typedef struct
{
  LuaNode *node;
  /* How many branches and loops are open, and whether a return or a goto may have been taken. */
  guint n_conditions;
  gboolean may_have_left;
} Frame;

/* After a fault, the parser acts as if the text had ended, so that every loop stops. */
typedef struct
{
  LuaOutline *outline;
  LuaToken next;
  gsize previous_end;
  guint depth;
  Frame frame;

  /* The Bindings in scope, in order and by name. */
  GPtrArray *scope;
  GHashTable *names;

  GError *error;
  TextPosition error_position;
} Parser;

static LuaNode *read_expression (Parser *self);
static gsize read_statements (Parser *self);

static void
fail (Parser *self, TextPosition position, LuaError code, const char *message)
{
  if (self->error == NULL)
    {
      self->error = g_error_new_literal (LUA_ERROR, code, message);
      self->error_position = position;
    }

  self->next.type = LUA_TOKEN_END;
}

static void
advance (Parser *self)
{
  self->previous_end = self->next.span.end;

  if (self->error == NULL && !lua_lexer_next (&self->outline->lexer, &self->next, &self->error))
    self->error_position = self->next.position;
  if (self->error != NULL)
    self->next.type = LUA_TOKEN_END;
}

static gboolean
next_is (const Parser *self, const char *spelling)
{
  return lua_lexer_is (&self->outline->lexer, &self->next, spelling);
}

static gboolean
next_is_any (const Parser *self, const char *const *spellings)
{
  return lua_lexer_is_any (&self->outline->lexer, &self->next, spellings);
}

static LuaToken
look_past_next (const Parser *self)
{
  LuaLexer lexer = self->outline->lexer;
  LuaToken token;

  if (lua_lexer_next (&lexer, &token, NULL))
    return token;

  return (LuaToken){ LUA_TOKEN_END };
}

static gboolean
take (Parser *self, const char *spelling)
{
  if (!next_is (self, spelling))
    return FALSE;

  advance (self);
  return TRUE;
}

static void
expect (Parser *self, const char *spelling)
{
  g_autofree char *message = NULL;

  if (take (self, spelling))
    return;

  message = g_strdup_printf (_ ("“%s” is missing here"), spelling);
  fail (self, self->next.position, LUA_ERROR_SYNTAX, message);
}

static void
expect_end (Parser *self, const LuaToken *opener)
{
  if (self->next.type == LUA_TOKEN_END)
    fail (self, opener->position, LUA_ERROR_SYNTAX, _ ("This block has no “end”"));
  expect (self, "end");
}

static gboolean
descend (Parser *self)
{
  if (++self->depth > LUA_MAX_DEPTH)
    fail (self, self->next.position, LUA_ERROR_TOO_LARGE, _ ("The code is nested too deeply"));

  return self->error == NULL;
}

static LuaToken
read_name (Parser *self)
{
  LuaToken name = self->next;

  if (name.type != LUA_TOKEN_WORD || next_is_any (self, lua_keywords))
    fail (self, name.position, LUA_ERROR_SYNTAX, _ ("A name is missing here"));
  advance (self);

  return name;
}

static void
free_node (gpointer data)
{
  LuaNode *node = data;

  g_clear_pointer (&node->list, g_ptr_array_unref);
  g_clear_pointer (&node->steps, g_ptr_array_unref);
  g_free (node);
}

static LuaNode *
add_node (Parser *self, LuaNodeType type, LuaToken token, LuaNode *base)
{
  LuaNode *node = g_new (LuaNode, 1);

  *node = (LuaNode){ .type = type, .token = token, .span = token.span, .base = base };
  if (base != NULL && type != LUA_NODE_NAME)
    node->span = (TextSpan){ base->span.start, self->previous_end };
  if (type == LUA_NODE_CALL || type == LUA_NODE_FUNCTION || type == LUA_NODE_STORE ||
      type == LUA_NODE_LIST || type == LUA_NODE_OR)
    node->list = g_ptr_array_new ();
  g_ptr_array_add (self->outline->nodes, node);

  return node;
}

static char *
dup_name (const Parser *self, const LuaToken *name)
{
  return lua_lexer_dup_text (&self->outline->lexer, name);
}

/* Takes @name. */
static void
bind (Parser *self, char *name, LuaNode *value)
{
  Binding binding = { name, (LuaNode *) lua_node_resolve (value),
                      g_hash_table_lookup (self->names, name) };
  Binding *kept = g_memdup2 (&binding, sizeof binding);

  g_ptr_array_add (self->scope, kept);
  g_hash_table_replace (self->names, name, kept);
}

static void
close_scope (Parser *self, guint size)
{
  while (self->scope->len > size)
    {
      g_autofree Binding *binding = g_ptr_array_steal_index (self->scope, self->scope->len - 1);

      if (binding->shadowed != NULL)
        g_hash_table_replace (self->names, binding->shadowed->name, binding->shadowed);
      else
        g_hash_table_remove (self->names, binding->name);
      g_free (binding->name);
    }
}

static Binding *
find_binding (const Parser *self, const LuaToken *name)
{
  g_autofree char *text = dup_name (self, name);

  return g_hash_table_lookup (self->names, text);
}

static LuaNode *
read_variable (Parser *self)
{
  LuaToken name = read_name (self);
  const Binding *binding = find_binding (self, &name);

  return add_node (self, LUA_NODE_NAME, name, binding != NULL ? binding->value : NULL);
}

static void
read_expressions (Parser *self, GPtrArray *list)
{
  do
    g_ptr_array_add (list, read_expression (self));
  while (take (self, ","));
}

static LuaNode *
add_function (Parser *self, LuaToken keyword)
{
  LuaNode *function = add_node (self, LUA_NODE_FUNCTION, keyword, NULL);

  function->steps = g_ptr_array_new ();
  g_ptr_array_add (self->outline->functions, function);

  return function;
}

static void
add_parameter (Parser *self, LuaNode *function, LuaToken token, char *name)
{
  LuaNode *parameter = add_node (self, LUA_NODE_PARAMETER, token, NULL);

  g_ptr_array_add (function->list, parameter);
  bind (self, name, parameter);
}

static void
read_body (Parser *self, LuaNode *function)
{
  Frame outer = self->frame;

  self->frame = (Frame){ function };
  function->first = self->next;
  function->body.start = self->previous_end;
  function->body.end = read_statements (self);
  self->frame = outer;
}

static LuaNode *
read_function (Parser *self, LuaToken keyword, gboolean is_method)
{
  LuaNode *function = add_function (self, keyword);
  guint scope = self->scope->len;

  if (is_method)
    add_parameter (self, function, (LuaToken){ LUA_TOKEN_END }, g_strdup ("self"));

  expect (self, "(");
  for (gboolean more = !next_is (self, ")"); more && !take (self, "..."); more = take (self, ","))
    {
      LuaToken name = read_name (self);

      add_parameter (self, function, name, dup_name (self, &name));
    }
  expect (self, ")");

  read_body (self, function);
  expect_end (self, &keyword);
  close_scope (self, scope);

  function->span.end = self->previous_end;
  return function;
}

static LuaNode *
read_table (Parser *self)
{
  LuaNode *table = add_node (self, LUA_NODE_LIST, self->next, NULL);

  for (advance (self); !next_is (self, "}");)
    {
      LuaToken after = look_past_next (self);

      if (take (self, "["))
        {
          table->type = LUA_NODE_OTHER;
          read_expression (self);
          expect (self, "]");
          expect (self, "=");
        }
      else if (lua_lexer_is (&self->outline->lexer, &after, "="))
        {
          table->type = LUA_NODE_OTHER;
          read_name (self);
          advance (self);
        }

      g_ptr_array_add (table->list, read_expression (self));
      if (!take (self, ",") && !take (self, ";"))
        break;
    }

  expect (self, "}");
  table->span.end = self->previous_end;
  return table;
}

static LuaNode *
read_token (Parser *self, LuaNodeType type)
{
  LuaNode *node = add_node (self, type, self->next, NULL);

  advance (self);
  return node;
}

static LuaNode *
read_call (Parser *self, LuaNode *callee, LuaNode *object)
{
  LuaNode *call = add_node (self, LUA_NODE_CALL, callee->token, callee);

  call->arguments.start = self->next.span.start;
  if (object != NULL)
    g_ptr_array_add (call->list, object);

  if (self->next.type == LUA_TOKEN_STRING)
    g_ptr_array_add (call->list, read_token (self, LUA_NODE_LITERAL));
  else if (next_is (self, "{"))
    g_ptr_array_add (call->list, read_table (self));
  else
    {
      expect (self, "(");
      if (!next_is (self, ")"))
        read_expressions (self, call->list);
      expect (self, ")");
    }

  call->span.end = call->arguments.end = self->previous_end;
  g_ptr_array_add (self->frame.node->steps, call);
  return call;
}

static LuaNode *
read_field (Parser *self, LuaNode *table)
{
  LuaToken key = read_name (self);

  return add_node (self, LUA_NODE_FIELD, key, table);
}

static LuaNode *
read_index (Parser *self, LuaNode *table)
{
  LuaNode *key = read_expression (self);
  LuaNode *field;

  expect (self, "]");
  if (key->type == LUA_NODE_LITERAL)
    field = add_node (self, LUA_NODE_FIELD, key->token, table);
  else
    field = add_node (self, LUA_NODE_FIELD, (LuaToken){ LUA_TOKEN_END }, table);
  field->index = key;

  return field;
}

/* A name or a parenthesis, with the fields and calls that follow it. */
static LuaNode *
read_chain (Parser *self)
{
  LuaNode *node;

  if (next_is (self, "("))
    {
      node = read_token (self, LUA_NODE_NAME);
      node->base = (LuaNode *) lua_node_resolve (read_expression (self));
      expect (self, ")");
      node->span.end = self->previous_end;
    }
  else
    node = read_variable (self);

  for (;;)
    {
      LuaToken after = next_is (self, ":") ? look_past_next (self) : self->next;

      if (take (self, "."))
        node = read_field (self, node);
      else if (take (self, "["))
        node = read_index (self, node);
      else if (!lua_lexer_is (&self->outline->lexer, &after, ":") && take (self, ":"))
        node = read_call (self, read_field (self, node), node);
      else if (self->next.type == LUA_TOKEN_STRING || next_is (self, "(") || next_is (self, "{"))
        node = read_call (self, node, NULL);
      else
        return node;
    }
}

static LuaNode *
read_operand (Parser *self)
{
  static const char *const constants[] = { "nil", "true", "false", NULL };
  LuaToken first = self->next;

  if (first.type == LUA_TOKEN_STRING || first.type == LUA_TOKEN_NUMBER ||
      next_is_any (self, constants))
    return read_token (self, LUA_NODE_LITERAL);
  if (next_is (self, "..."))
    return read_token (self,
                       self->frame.node == self->outline->main ? LUA_NODE_DOTS : LUA_NODE_OTHER);
  if (next_is (self, "{"))
    return read_table (self);
  if (take (self, "function"))
    return read_function (self, first, FALSE);

  if (first.type != LUA_TOKEN_WORD && !next_is (self, "("))
    fail (self, first.position, LUA_ERROR_SYNTAX, _ ("A value is missing here"));
  return read_chain (self);
}

/* Precedence does not matter, since nothing is evaluated. */
static LuaNode *
read_expression (Parser *self)
{
  static const char *const unary[] = { "not", "-", "#", NULL };
  static const char *const binary[] = {
    "..", "==", "~=", "and", "or", "+", "-", "*", "/", "%", "^", "<", "<=", ">", ">=", NULL,
  };
  LuaToken first = self->next;
  LuaNode *alternative = NULL;
  LuaNode *node;
  LuaNode *whole;
  gsize start;

  descend (self);
  for (;; advance (self))
    {
      start = self->next.span.start;
      while (next_is_any (self, unary))
        advance (self);
      node = read_operand (self);
      if (!next_is_any (self, binary))
        break;
      alternative = next_is (self, "or") && node->span.start == first.span.start ? node : NULL;
    }
  self->depth--;

  if (node->span.start == first.span.start)
    return node;

  if (alternative != NULL && node->span.start == start)
    whole = add_node (self, LUA_NODE_OR, first, NULL);
  else
    whole = add_node (self, LUA_NODE_OTHER, first, NULL);
  whole->span.end = self->previous_end;
  if (whole->type == LUA_NODE_OR)
    {
      g_ptr_array_add (whole->list, alternative);
      g_ptr_array_add (whole->list, node);
    }

  return whole;
}

static gboolean
is_certain (const Parser *self)
{
  return self->frame.n_conditions == 0 && !self->frame.may_have_left;
}

static void
note_argument (Parser *self, const LuaToken *name, const LuaNode *value, gboolean is_local)
{
  if (value != NULL && value->type == LUA_NODE_DOTS && self->depth == 1 &&
      self->outline->argument_name.type == LUA_TOKEN_END)
    {
      self->outline->argument_name = *name;
      self->outline->argument_is_local = is_local;
      self->outline->argument_end = self->previous_end;
    }
}

/* A global counts as a local from its first assignment on. */
static void
assign (Parser *self, LuaNode *target, LuaNode *value)
{
  Binding *binding = target->type == LUA_NODE_NAME ? find_binding (self, &target->token) : NULL;
  LuaNode *store;

  if (binding != NULL && binding->value != NULL)
    binding->value->may_change = TRUE;
  if (binding != NULL && value != NULL && !is_certain (self))
    ((LuaNode *) lua_node_resolve (value))->may_change = TRUE;
  if (target->type == LUA_NODE_FIELD)
    ((LuaNode *) lua_node_resolve (target->base))->may_change = TRUE;

  if (binding != NULL && (binding->value == NULL || is_certain (self)))
    binding->value = (LuaNode *) lua_node_resolve (value);
  else if (binding == NULL && target->type == LUA_NODE_NAME)
    {
      bind (self, dup_name (self, &target->token), value);
      note_argument (self, &target->token, value, FALSE);
    }
  else if (target->type == LUA_NODE_FIELD && value != NULL)
    {
      store = add_node (self, LUA_NODE_STORE, target->token, target);
      store->certain = is_certain (self);
      g_ptr_array_add (store->list, value);
      g_ptr_array_add (self->frame.node->steps, store);
    }
}

static void
read_call_or_assignment (Parser *self)
{
  g_autoptr (GPtrArray) targets = NULL;
  g_autoptr (GPtrArray) values = NULL;
  LuaNode *node = read_chain (self);

  if (node->type == LUA_NODE_CALL)
    {
      node->certain = is_certain (self);
      if (take (self, ";"))
        node->span.end = self->previous_end;
      return;
    }

  targets = g_ptr_array_new ();
  values = g_ptr_array_new ();
  g_ptr_array_add (targets, node);
  while (take (self, ","))
    g_ptr_array_add (targets, read_chain (self));
  expect (self, "=");
  read_expressions (self, values);
  take (self, ";");

  for (guint i = 0; i < targets->len; i++)
    assign (self, targets->pdata[i], i < values->len ? values->pdata[i] : NULL);
}

static void
read_function_statement (Parser *self, LuaToken keyword)
{
  LuaNode *target = read_variable (self);
  gboolean is_method;

  while (take (self, "."))
    target = read_field (self, target);
  is_method = take (self, ":");
  if (is_method)
    target = read_field (self, target);

  assign (self, target, read_function (self, keyword, is_method));
}

static GArray *
read_names (Parser *self)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (LuaToken));

  do
    {
      LuaToken name = read_name (self);

      g_array_append_val (names, name);
    }
  while (take (self, ","));

  return names;
}

static void
read_local (Parser *self)
{
  LuaToken keyword = self->next;
  gboolean is_function = take (self, "function");
  g_autoptr (GArray) names = read_names (self);
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  if (is_function)
    g_ptr_array_add (values, read_function (self, keyword, FALSE));
  else if (take (self, "="))
    read_expressions (self, values);
  take (self, ";");

  for (guint i = 0; i < names->len; i++)
    {
      const LuaToken *name = &g_array_index (names, LuaToken, i);
      LuaNode *value = i < values->len ? values->pdata[i] : NULL;

      bind (self, dup_name (self, name), value);
      note_argument (self, name, value, TRUE);
    }
}

static void
read_block (Parser *self)
{
  guint scope = self->scope->len;

  read_statements (self);
  close_scope (self, scope);
}

static void
read_if (Parser *self)
{
  do
    {
      read_expression (self);
      expect (self, "then");
      read_block (self);
    }
  while (take (self, "elseif"));

  if (take (self, "else"))
    read_block (self);
}

static void
read_for (Parser *self)
{
  g_autoptr (GArray) names = read_names (self);
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  if (!take (self, "="))
    expect (self, "in");
  read_expressions (self, values);
  expect (self, "do");

  for (guint i = 0; i < names->len; i++)
    bind (self, dup_name (self, &g_array_index (names, LuaToken, i)), NULL);
  read_statements (self);
}

static void
read_branch_or_loop (Parser *self)
{
  LuaToken keyword = self->next;
  gboolean is_repeat = next_is (self, "repeat");
  guint scope = self->scope->len;

  self->frame.n_conditions++;
  if (take (self, "if"))
    read_if (self);
  else if (take (self, "for"))
    read_for (self);
  else if (take (self, "while"))
    {
      read_expression (self);
      expect (self, "do");
      read_statements (self);
    }
  else
    {
      advance (self);
      read_statements (self);
      expect (self, "until");
      read_expression (self);
    }

  if (!is_repeat)
    expect_end (self, &keyword);
  self->frame.n_conditions--;
  close_scope (self, scope);
}

/* LuaJIT's "goto name" and "::name::". In Lua 5.1, goto is a name like any other. */
static gboolean
take_goto_or_label (Parser *self)
{
  if (next_is (self, "goto") && look_past_next (self).type == LUA_TOKEN_WORD)
    {
      advance (self);
      read_name (self);
      self->frame.may_have_left = TRUE;
      return TRUE;
    }

  if (!take (self, ":"))
    return FALSE;

  expect (self, ":");
  read_name (self);
  expect (self, ":");
  expect (self, ":");
  return TRUE;
}

static void
read_statement (Parser *self)
{
  static const char *const conditional[] = { "if", "for", "while", "repeat", NULL };
  LuaToken first = self->next;

  if (next_is_any (self, conditional))
    read_branch_or_loop (self);
  else if (take (self, "function"))
    read_function_statement (self, first);
  else if (take (self, "local"))
    read_local (self);
  else if (take (self, "do"))
    {
      read_block (self);
      expect_end (self, &first);
    }
  else if (!take (self, ";") && !take (self, "break") && !take_goto_or_label (self))
    read_call_or_assignment (self);
}

static gboolean
block_is_over (const Parser *self)
{
  static const char *const closers[] = { "end", "else", "elseif", "until", NULL };

  return self->next.type == LUA_TOKEN_END || next_is_any (self, closers);
}

/* Returns where the block's return statement begins, or else what closes it. */
static gsize
read_statements (Parser *self)
{
  g_autoptr (GPtrArray) results = NULL;
  gsize last;

  descend (self);
  while (!block_is_over (self) && !next_is (self, "return"))
    read_statement (self);

  last = self->next.span.start;
  if (take (self, "return"))
    {
      results = g_ptr_array_new ();
      if (!block_is_over (self) && !next_is (self, ";"))
        read_expressions (self, results);
      take (self, ";");
      self->frame.may_have_left = TRUE;
    }

  self->depth--;
  return last;
}

LuaOutline *
lua_outline_new (GBytes *text, TextPosition *fault_position, GError **error)
{
  g_autoptr (LuaOutline) self = g_new0 (LuaOutline, 1);
  g_autoptr (GPtrArray) scope = g_ptr_array_new ();
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  Parser parser = { .outline = self, .scope = scope, .names = names };

  g_return_val_if_fail (text != NULL, NULL);

  self->functions = g_ptr_array_new ();
  self->nodes = g_ptr_array_new_with_free_func (free_node);
  if (g_bytes_get_size (text) > LUA_OUTLINE_MAX_SIZE)
    fail (&parser, (TextPosition){ 0 }, LUA_ERROR_TOO_LARGE, _ ("The file is too large"));
  else
    lua_lexer_init (&self->lexer, text, &parser.error);

  advance (&parser);
  self->main = add_function (&parser, parser.next);
  read_body (&parser, self->main);
  if (parser.next.type != LUA_TOKEN_END)
    fail (&parser, parser.next.position, LUA_ERROR_SYNTAX,
          _ ("This is not expected here: there may be one “end” too many"));
  close_scope (&parser, 0);

  if (parser.error == NULL)
    return g_steal_pointer (&self);

  *fault_position = parser.error_position;
  g_propagate_error (error, parser.error);
  return NULL;
}

void
lua_outline_free (LuaOutline *self)
{
  g_ptr_array_unref (self->functions);
  g_ptr_array_unref (self->nodes);
  g_free (self);
}

const LuaNode *
lua_node_resolve (const LuaNode *node)
{
  if (node != NULL && node->type == LUA_NODE_NAME && node->base != NULL)
    return node->base;

  return node;
}

const LuaNode *
lua_node_get (const LuaNode *node, guint index)
{
  return index < node->list->len ? node->list->pdata[index] : NULL;
}
