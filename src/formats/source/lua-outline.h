/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/lua-lexer.h"

G_BEGIN_DECLS

#define LUA_OUTLINE_MAX_SIZE (1024 * 1024)

typedef enum
{
  /* The result of an operator, or anything else that only running would tell. */
  LUA_NODE_OTHER,
  /* A string, a number, true, false or nil. */
  LUA_NODE_LITERAL,
  LUA_NODE_DOTS,
  LUA_NODE_NAME,
  LUA_NODE_PARAMETER,
  LUA_NODE_FIELD,
  LUA_NODE_CALL,
  LUA_NODE_FUNCTION,
  /* A table without keys. Its list has the values. */
  LUA_NODE_LIST,
  /* "a or b". Its list has the two. */
  LUA_NODE_OR,
  /* A value stored in a field, as by "function item:on_created()". */
  LUA_NODE_STORE,
} LuaNodeType;

typedef struct _LuaNode LuaNode;

struct _LuaNode
{
  LuaNodeType type;
  /* The literal, the name or the field's key; else the first token. The parameter that a ":"
   * implies has LUA_TOKEN_END. */
  LuaToken token;
  TextSpan span;

  /* A field's table, what a call calls, the field of a store, or what a name last stood for at this
   * point of the text (never another name), if that is known. */
  LuaNode *base;
  /* A function's parameters, a call's arguments, or a store's value. The object before a ":" comes
   * first. */
  GPtrArray *list;

  /* What stands between a field's brackets, or NULL. */
  LuaNode *index;
  /* The name that stands for it may be given another value, or something is stored in it. */
  gboolean may_change;

  /* A call or store that is a whole statement, and runs whenever its function does. */
  gboolean certain;
  /* What stands for a call's arguments, with any parentheses. */
  TextSpan arguments;

  /* A function's calls and stores, in the order in which they would run. */
  GPtrArray *steps;
  /* From the end of its parameters to where a last statement could be added, and the first token
   * after the parameters. */
  TextSpan body;
  LuaToken first;
};

/* The functions of a Lua 5.1 script and what they call, found without running anything. It borrows
 * the text. */
typedef struct
{
  LuaLexer lexer;
  /* The script as a whole, and every function, beginning with that one. */
  LuaNode *main;
  GPtrArray *functions;
  /* The first name that the script gives to its own "...", and where that statement ends. */
  LuaToken argument_name;
  gsize argument_end;
  gboolean argument_is_local;

  /*< private >*/
  GPtrArray *nodes;
} LuaOutline;

LuaOutline *lua_outline_new (GBytes *text, TextPosition *fault_position, GError **error);
void lua_outline_free (LuaOutline *self);

/* What the name @node stands for, if that is known, or else @node. It may be NULL. */
const LuaNode *lua_node_resolve (const LuaNode *node);

/* A member of the node's list, or NULL. */
const LuaNode *lua_node_get (const LuaNode *node, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuaOutline, lua_outline_free)

G_END_DECLS
