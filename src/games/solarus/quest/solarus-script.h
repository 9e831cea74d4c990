/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "games/solarus/quest/solarus-properties.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* What an item's script does to its properties, as far as its text tells. */

typedef enum
{
  /* It always runs when a game starts, and its argument is a literal. */
  SOLARUS_CALL_PLAIN,
  /* It runs, or may run, when a game starts, and only running would tell the outcome. */
  SOLARUS_CALL_COMPUTED,
  /* It runs during play. */
  SOLARUS_CALL_LATER,
} SolarusCallKind;

/* A call of a property's setter. */
typedef struct
{
  SolarusProperty property;
  SolarusCallKind kind;
  /* The item that it is called on, or NULL for the script's own. */
  char *target;
  /* For a plain call. NULL is nil. */
  GVariant *value;

  TextPosition position;
  TextSpan span;
  /* Whether it is a statement that always runs at the start, and whether in on_created(). */
  gboolean certain;
  gboolean in_created;
  TextSpan receiver;
  /* Where the value is, or would go. A @bare one is a string without parentheses. */
  TextSpan argument;
  gboolean bare;
} SolarusCall;

/* The value of solarus_script_parser. */
typedef struct
{
  /* SolarusCalls: first those of the start, in the order in which they run. */
  GArray *calls;
  /* It has on_pickable_created(), by which an item on the ground may become another. */
  gboolean handles_pickable;

  /* The script's name for its item, or NULL, and where that statement ends. */
  char *item_name;
  gsize item_name_end;
  /* It gives its item to other code as it loads, which may add events. */
  gboolean lends_item;
  /* Where a last statement could be added. */
  gsize end;

  /* What on_created() calls the item, or NULL without that event. */
  char *created_name;
  /* From the start of the event to the end of its parameters, and the token that follows. */
  TextSpan created_head;
  gsize created_first;
  gboolean created_empty;

  /* Why the file could not be read, or NULL. */
  char *fault;
  TextPosition fault_position;
} SolarusScript;

extern const ItemParser solarus_script_parser;

SolarusScript *solarus_script_new (GBytes *text);
SolarusScript *solarus_script_new_faulty (const char *fault);
void solarus_script_unref (SolarusScript *self);

/* The call that decides a property of the script's own item in a new game, or NULL. */
const SolarusCall *solarus_script_find (const SolarusScript *self, SolarusProperty property);

/* solarus-script-edit.c: @text with @property set to @value. Without an amount variable a maximum
 * is an error, so that call is a comment for as long as there is none. */
GBytes *
solarus_script_set (GBytes *text, SolarusProperty property, GVariant *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusScript, solarus_script_unref)

G_END_DECLS
