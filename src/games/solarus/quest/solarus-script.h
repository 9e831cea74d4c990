/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "games/solarus/common/solarus-relation-code.h"
#include "games/solarus/quest/solarus-properties.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* What an item's script does to its properties and to counters, as far as its text tells. */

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

/* The function that the script has for an event. */
typedef struct
{
  gboolean exists;
  /* What it calls the item, and the variant. The second is NULL if it has no such parameter. */
  char *item_name;
  char *variant_name;
  TextSpan span;
  /* Where its parameters end, and the token that follows. */
  gsize head_end;
  gsize first;
  gboolean is_empty;
} SolarusHandler;

/* A call anywhere in the script that limits or refills a counter. */
typedef struct
{
  SolarusRelationKind kind;
  /* As in SolarusRelationCode. */
  SolarusStat stat;
  char *id;
} SolarusCounterCall;

/* A call that fails on an item without a savegame variable, as get_variant() and get_amount() do.
 */
typedef struct
{
  /* NULL for the script's own item. */
  char *id;
  TextPosition position;
  SolarusProperty variable;
} SolarusVariableCall;

/* What getting or owning the item does to a counter. */
typedef struct
{
  /* The line of the call, or 0 if there is none. */
  guint line;
  /* If it is not known, only running the script would tell. */
  gboolean is_known;
  /* As in SolarusRelationCode. */
  SolarusStat stat;
  char *id;

  /* A gint64 for each variant, or NULL if the script works them out. */
  GArray *amounts;
  /* The table that has them and a TextSpan for each, or the one number that is for all variants. */
  TextSpan table;
  GArray *amount_spans;
  gboolean is_one_number;
  /* It sets the maximum to 0 for a player who lacks the item. */
  gboolean starts_at_zero;

  /* The script has the very function that solarus_relation_code_write() gives. */
  gboolean is_generated;
  /* Or else it is this one statement, which can be replaced. Empty if not. */
  TextSpan statement;
  gsize arguments_start;
} SolarusEffect;

/* The ability that the item gives. */
typedef struct
{
  /* The line of the call, or 0 if there is none. */
  guint line;
  /* NULL unless it is one ability, always given, at the level of the variant. */
  char *name;
  TextSpan name_span;
  TextSpan statement;
} SolarusAbility;

/* The value of solarus_script_parser and of solarus_module_parser. */
typedef struct
{
  /* SolarusCalls: first those of the start, in the order in which they run. */
  GArray *calls;
  /* SolarusCalls that may set the maximum or the obtainability of an item as a game starts, where
   * only running would tell which item, as in a loop over ids. */
  GArray *open_calls;
  /* It has on_pickable_created(), by which an item on the ground may become another. */
  gboolean handles_pickable;

  SolarusEffect effects[SOLARUS_N_RELATION_KINDS];
  SolarusAbility ability;
  /* SolarusCounterCalls. */
  GArray *counter_calls;
  /* SolarusVariableCalls. There are none for a variable that the script first asks about. */
  GArray *variable_calls;
  /* It defines get_amount() itself, and so needs no amount variable. */
  gboolean has_own_amount;
  /* As the player gets the item: the ids of the items that it gives too, whether it fills its own
   * counter and the one that it limits, and whether it changes a counter in any other way. */
  GPtrArray *gifts;
  gboolean fills_own;
  gboolean fills_limited;
  gboolean does_more;

  /* The script's name for its item, or NULL, and where that statement ends. */
  char *item_name;
  gsize item_name_end;
  gboolean item_name_is_local;
  /* The end of the last call that gives the item to other code, which may add events, or 0. */
  gsize lent_end;
  /* The modules that get the item as a game starts, as require() names them. */
  GPtrArray *modules;
  /* The first line at which code that cannot be found gets the item as a game starts, or 0. */
  guint unknown_code_line;
  /* Where a last statement could be added. */
  gsize end;

  SolarusHandler handlers[SOLARUS_N_EVENTS];

  /* Why the file could not be read, or NULL. */
  char *fault;
  TextPosition fault_position;
} SolarusScript;

extern const ItemParser solarus_script_parser;

/* For a module that item scripts share. Any parameter may be the item, so no call is plain, and its
 * modules are all that it requires. */
extern const ItemParser solarus_module_parser;

SolarusScript *solarus_script_new (GBytes *text);
SolarusScript *solarus_script_new_faulty (const char *fault);
void solarus_script_unref (SolarusScript *self);

/* The call that decides a property of the script's own item in a new game, or NULL. */
const SolarusCall *solarus_script_find (const SolarusScript *self, SolarusProperty property);

/* solarus-script-edit.c: @text with @property set to @value. Without an amount variable a maximum
 * is an error, so that call is commented out until there is one. */
GBytes *
solarus_script_set (GBytes *text, SolarusProperty property, GVariant *value, GError **error);

/* @text with the call of @property, which is plain, moved into on_created(). */
GBytes *solarus_script_set_early (GBytes *text, SolarusProperty property, GError **error);

/* solarus-script-relations.c. These fail with ITEM_ERROR_LOCKED where the script's own code is in
 * the way. A NULL @code or @name removes what is there. */
GBytes *solarus_script_set_relation (GBytes *text,
                                     SolarusRelationKind kind,
                                     const SolarusRelationCode *code,
                                     GError **error);
GBytes *solarus_script_set_amounts (GBytes *text,
                                    SolarusRelationKind kind,
                                    const GArray *amounts,
                                    GError **error);
GBytes *solarus_script_set_ability (GBytes *text, const char *name, GError **error);

/* The ids of the other items whose obtainability it sets. The script keeps them. */
GPtrArray *solarus_script_list_withheld (const SolarusScript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusScript, solarus_script_unref)

G_END_DECLS
