/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The game finds TMs and HMs, berries and mail by subtracting the first one's id, so each of these
 * kinds must be one unbroken run of ids, from FIRST_*_IDX to LAST_*_IDX. */
typedef struct
{
  PlatinumKind kind;
  const char *first_name;
  const char *last_name;
  /* Places in the list of items. */
  guint first;
  guint last;
} PlatinumRun;

/* FALSE if the kind has no run, or if its constants do not describe one. */
gboolean platinum_run_find (PlatinumRun *self, PlatinumKind kind, PlatinumConstants *constants);

/* "The game finds berries by their place, from ITEM_CHERI_BERRY to ITEM_ROWAP_BERRY" */
char *platinum_run_describe (const PlatinumRun *self, PlatinumConstants *constants);

/* What the game needs besides the item when the run grows by one. */
const char *platinum_run_get_duties (const PlatinumRun *self);

/* Makes the run end with the item @id. */
gboolean platinum_run_set_last (const PlatinumRun *self,
                                PlatinumConstants *constants,
                                ItemEdit *edit,
                                const char *id,
                                GError **error);

/* Reports a slot that is in the run but not of its kind, or the other way round. */
void platinum_run_check_slot (const PlatinumRun *self,
                              const PlatinumValues *values,
                              guint slot,
                              PlatinumConstants *constants,
                              GPtrArray *diagnostics);

/* Checks all runs. @slots has the values of each item and unused slot. */
void platinum_runs_check (const PlatinumValues *const *slots,
                          PlatinumConstants *constants,
                          GPtrArray *diagnostics);

G_END_DECLS
