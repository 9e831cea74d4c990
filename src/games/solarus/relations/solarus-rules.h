/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/ini/solarus-ini-fields.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-stat.h"

G_BEGIN_DECLS

/* What the items of a project do to counters and abilities, as plain values with their references
 * resolved. Rules never change, and need no project once made. */

/* The maximum of a counter that has none, or none that is known. */
#define SOLARUS_NO_MAXIMUM (-1)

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

  /* In 0.9 the engine decides the rest. Today the scripts do. */

  /* The script works out its amounts, or does more than these rules tell. */
  gboolean hides_amounts;
  gboolean does_more;
  /* Whether getting it fills its own counter, and the one that it limits. */
  gboolean fills_own;
  gboolean fills_limited;
  /* Whether the counter that it limits holds nothing without it. */
  gboolean starts_at_zero;
  /* The SolarusRules that come with it. */
  GPtrArray *gifts;
  /* The bag without which the player cannot get it, or NULL. */
  const SolarusRule *needs;
};

typedef struct
{
  /* SolarusRules in file order, and in the order of their ids. */
  GPtrArray *items;
  GPtrArray *sorted;
  /* For each of the engine's counters, the items that limit it and those that add to it. */
  GPtrArray *stat_limiters[SOLARUS_N_STATS];
  GPtrArray *stat_refills[SOLARUS_N_STATS];
  /* Whether the items are those of 0.9. */
  gboolean is_ini;
  /* The life that a new game starts with. */
  int max_life;

  /*< private >*/
  GHashTable *by_id;
} SolarusRules;

/* The rules of ini items. What only a project knows is left to it: abilities, scripts and the life
 * of a new game. */
SolarusRules *solarus_rules_new (const GPtrArray *records);

/* For other items: add a rule for each, fill it in, and then link them all. */
SolarusRules *solarus_rules_new_empty (void);
SolarusRule *solarus_rules_add (SolarusRules *self, ItemRecord *record, int n_variants);
void solarus_rules_link (SolarusRules *self);

SolarusRules *solarus_rules_ref (SolarusRules *self);
void solarus_rules_unref (SolarusRules *self);

const SolarusRule *solarus_rules_lookup (const SolarusRules *self, const char *id);

/* What later engines call a slot when they load an old savegame. */
char *solarus_slot_to_name (gint64 slot);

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
