/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"
#include "games/solarus/relations/solarus-rules.h"

G_BEGIN_DECLS

/* An item that limits or refills a counter. */
typedef struct
{
  char *id;
  /* Its amount for each variant, as "10 / 30 / 99", or NULL where a script computes it. */
  char *amounts;
} SolarusRelation;

/* A counter with all that acts on it. */
typedef struct
{
  /* One of the engine's, or else an item's id, which may name nothing. */
  SolarusStat stat;
  char *id;
  /* Its fixed maximum, or 0. */
  gint64 limit;
  /* SolarusRelations. */
  GArray *relations[SOLARUS_N_RELATION_KINDS];
} SolarusCounter;

/* The rules of a project of any version, and its SolarusCounters. */
SolarusRules *solarus_rules_read (SolarusProject *project);
GPtrArray *solarus_relations_read (SolarusProject *project);

gboolean solarus_counter_involves (const SolarusCounter *self, const char *id);

/* Whether the field is a counter's maximum, or says how an item limits or refills one. */
gboolean solarus_field_concerns_counters (const ItemField *field);

G_END_DECLS
