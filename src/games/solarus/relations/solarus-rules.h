/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/ini/solarus-ini-fields.h"
#include "games/solarus/common/solarus-names.h"

G_BEGIN_DECLS

/* What the items of an ini project mean to the 0.9 engine, as plain values with their references
 * resolved. Rules never change, and need no project once made. */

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

typedef struct _SolarusRule SolarusRule;

/* The counter that an item limits or adds to. */
typedef struct
{
  /* As the file has it, or NULL if there is none. With neither of the others, it names nothing. */
  const char *name;
  const SolarusRule *item;
  SolarusStat stat;
} SolarusTarget;

typedef struct
{
  int amount;
  int probability;
} SolarusVariant;

struct _SolarusRule
{
  ItemRecord *record;
  const char *id;
  /* Its place in the file. */
  guint index;
  /* NULL if it confers none. */
  char *ability;
  /* Where its 0.9 script first does anything else, or 0. */
  guint behavior_line;
  int variable;
  int counter;
  int limit;
  int initial_variant;
  int n_variants;
  /* Indexed from 1. Variant 0, which is not owning the item, has zeros. */
  SolarusVariant *variants;
  SolarusTarget limits;
  SolarusTarget changes;
  /* The last item that limits this one, which is the one that counts, or NULL. */
  const SolarusRule *limiter;
  /* The SolarusRules that add to this one. */
  GPtrArray *refills;
};

typedef struct
{
  /* SolarusRules in file order, and in the order of their ids. */
  GPtrArray *items;
  GPtrArray *sorted;
  /* For each of the engine's counters, the items that limit it and those that add to it. */
  GPtrArray *stat_limiters[SOLARUS_N_STATS];
  GPtrArray *stat_refills[SOLARUS_N_STATS];
  /* The life that a new game starts with. */
  int max_life;

  /*< private >*/
  GHashTable *by_id;
} SolarusRules;

/* What only a project knows is left to it: abilities, scripts and the life of a new game. */
SolarusRules *solarus_rules_new (const GPtrArray *records);
SolarusRules *solarus_rules_ref (SolarusRules *self);
void solarus_rules_unref (SolarusRules *self);

const SolarusRule *solarus_rules_lookup (const SolarusRules *self, const char *id);

/* What later engines call a slot when they load an old savegame. */
char *solarus_slot_to_name (gint64 slot);

/* The word in the file, and a translated label. */
const char *solarus_stat_get_name (SolarusStat stat);
const char *solarus_stat_get_label (SolarusStat stat);
SolarusStat solarus_stat_from_name (const char *name);

/* The same for what an item limits: small keys have no maximum. */
SolarusStat solarus_stat_from_limited (const char *name);

static inline gboolean
solarus_rule_is_saved (const SolarusRule *self)
{
  return self->variable != SOLARUS_NO_SLOT;
}

static inline gboolean
solarus_rule_has_counter (const SolarusRule *self)
{
  return self->counter != SOLARUS_NO_SLOT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusRules, solarus_rules_unref)

G_END_DECLS
