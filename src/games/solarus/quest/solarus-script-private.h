/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/lua-outline.h"
#include "games/solarus/quest/solarus-script.h"

G_BEGIN_DECLS

/* One function that runs for a method or an event. */
typedef struct
{
  const LuaNode *function;
  gboolean certain;
} SolarusMethod;

/* The reading of one script. */
typedef struct
{
  SolarusScript *script;
  GBytes *text;
  const LuaOutline *outline;
  /* For each method and event of the item, an array of SolarusMethods. */
  GHashTable *methods;
  /* Sets of the parameters that stand for the item, and of the functions that have been read. */
  GHashTable *own;
  GHashTable *done;
} SolarusReader;

/* solarus-script.c. The nodes may be NULL. */
gboolean solarus_reader_is_own (const SolarusReader *reader, const LuaNode *node);
gboolean solarus_reader_calls (const SolarusReader *reader, const LuaNode *node, const char *name);
char *solarus_reader_dup_string (const SolarusReader *reader, const LuaNode *node);

/* The id in the get_item() that @node stands for, or NULL. */
char *solarus_reader_dup_item (const SolarusReader *reader, const LuaNode *node);

/* solarus-script-effects.c */
void solarus_reader_read_effects (SolarusReader *reader);

/* Whether the script has a handler for @event that no other code can have replaced. */
static inline gboolean
solarus_script_can_extend (const SolarusScript *self, SolarusEvent event)
{
  return self->handlers[event].exists && self->handlers[event].span.start >= self->lent_end;
}

/* solarus-script-edit.c: @text with @statement at the start of an event, which is added if need be.
 */
GBytes *solarus_script_add_statement (GBytes *text, SolarusEvent event, const char *statement);

G_END_DECLS
