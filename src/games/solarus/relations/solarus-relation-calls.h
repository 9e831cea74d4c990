/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/relations/solarus-relations.h"

G_BEGIN_DECLS

/* A call by which one of today's item scripts acts on a counter. */
typedef struct
{
  SolarusRelationKind kind;
  /* One of the engine's counters, or else an item's id. */
  SolarusStat stat;
  char *id;
} SolarusRelationCall;

typedef struct
{
  GArray *calls;
} SolarusRelationCalls;

extern const ItemParser solarus_relation_calls_parser;

void solarus_relation_calls_unref (SolarusRelationCalls *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusRelationCalls, solarus_relation_calls_unref)

G_END_DECLS
