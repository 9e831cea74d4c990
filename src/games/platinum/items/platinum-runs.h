/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* A species has this many bits for the machines that it can learn from. */
#define PLATINUM_MAX_MACHINES 128

/* The game finds TMs and HMs, berries, mail and mulch by subtracting the first one's number, so
 * each of these kinds must be one unbroken run of slots, from FIRST_*_IDX to LAST_*_IDX. */
typedef struct
{
  /* Mulch is PLATINUM_KIND_PLAIN, since it is built like any other item. */
  PlatinumKind kind;
  const char *first_name;
  const char *last_name;
  guint first;
  guint last;
  /* The TMs come first, and the HMs from here on. In any other run it is the slot after the last.
   */
  guint first_hm;
} PlatinumRun;

/* FALSE if the kind has no run, or if the checkout's constants do not describe one. */
gboolean platinum_run_find (PlatinumRun *self, PlatinumKind kind, PlatinumConstants *constants);

/* The same for the run that items like @record belong in. */
gboolean platinum_run_find_for (PlatinumRun *self, ItemProject *project, const ItemRecord *record);

gboolean platinum_run_contains (const PlatinumRun *self, guint slot);

/* "The game finds berries by their place, from ITEM_CHERI_BERRY to ITEM_ROWAP_BERRY." */
char *platinum_run_describe (const PlatinumRun *self, PlatinumConstants *constants);

/* Makes a bound such as LAST_TM_IDX name the item @id. A checkout may lack the bound. */
gboolean platinum_run_set_bound (ItemEdit *edit, const char *bound, const char *id, GError **error);

/* Reports a slot that is in the run but not of its kind, or the other way round. */
void platinum_run_check_slot (const PlatinumRun *self,
                              const PlatinumValues *values,
                              guint slot,
                              PlatinumConstants *constants,
                              GPtrArray *diagnostics);

/* Checks all runs. @slots has the values of each item and unused slot. */
void platinum_runs_check (ItemProject *project,
                          const PlatinumValues *const *slots,
                          GPtrArray *diagnostics);

G_END_DECLS
