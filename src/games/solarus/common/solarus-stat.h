/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

/* The counters that the engine has itself. */
typedef enum
{
  SOLARUS_STAT_NONE,
  SOLARUS_STAT_LIFE,
  SOLARUS_STAT_MONEY,
  SOLARUS_STAT_MAGIC,
  SOLARUS_STAT_SMALL_KEYS,
  SOLARUS_N_STATS,
} SolarusStat;

/* What an item does to a counter: a bag limits it, and a refill adds to it. */
typedef enum
{
  SOLARUS_RELATION_LIMITS,
  SOLARUS_RELATION_REFILLS,
  SOLARUS_N_RELATION_KINDS,
} SolarusRelationKind;

/* The word in the file, and a translated label. */
const char *solarus_stat_get_name (SolarusStat stat);
const char *solarus_stat_get_label (SolarusStat stat);
SolarusStat solarus_stat_from_name (const char *name);

/* Like solarus_stat_from_name(), for what an item limits. Small keys are left out, since they have
 * no maximum. */
SolarusStat solarus_stat_from_limited (const char *name);

G_END_DECLS
