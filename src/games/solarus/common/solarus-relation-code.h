/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-stat.h"

G_BEGIN_DECLS

/* The Lua by which an item limits or refills a counter. Editing a field and upgrading both write
 * it. It is local functions that the item's events call, so it can stand beside any other code. */

typedef enum
{
  SOLARUS_EVENT_CREATED,
  SOLARUS_EVENT_STARTED,
  SOLARUS_EVENT_VARIANT_CHANGED,
  SOLARUS_EVENT_OBTAINING,
  SOLARUS_N_EVENTS,
} SolarusEvent;

/* "on_created", and so on. */
const char *solarus_event_get_name (SolarusEvent event);
gboolean solarus_event_has_variant (SolarusEvent event);

typedef struct
{
  SolarusRelationKind kind;
  /* The counter: one of the engine's, or else the item @id, or else the script's own item. */
  SolarusStat stat;
  const char *id;
  /* A gint64 for each variant. */
  const GArray *amounts;
  /* For a bag, the ids of the items that the player cannot get without it, or NULL. */
  const GPtrArray *refills;
} SolarusRelationCode;

/* One local function. */
typedef struct
{
  const char *name;
  const char *comment;
  char *code;
  /* The events that call it. One that @takes_variant is given theirs. */
  gboolean events[SOLARUS_N_EVENTS];
  gboolean takes_variant;
} SolarusFunction;

/* The SolarusFunctions, beginning with the one that has the amounts. @item is the script's name for
 * its item. */
GArray *solarus_relation_code_write (const SolarusRelationCode *self, const char *item);

/* "{ 1, 5, 20 }" */
char *solarus_write_amounts (const GArray *amounts);

G_END_DECLS
