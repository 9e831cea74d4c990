/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/relations/solarus-rules.h"

G_BEGIN_DECLS

/* A player's equipment as the engine keeps it, to try a project's rules on. As in the engine,
 * it is kept by savegame slot, so two items that share one disturb each other. */
typedef struct _SolarusPlay SolarusPlay;

#define SOLARUS_PLAY_ERROR (solarus_play_error_quark ())

typedef enum
{
  /* The engine would drop nothing instead. */
  SOLARUS_PLAY_ERROR_WITHHELD,
  /* The engine would stop. */
  SOLARUS_PLAY_ERROR_FATAL,
  /* Only running the script would tell what happens. */
  SOLARUS_PLAY_ERROR_UNKNOWN,
} SolarusPlayError;

typedef struct
{
  int amount;
  int maximum;
} SolarusMeter;

GQuark solarus_play_error_quark (void);

/* A new game, with the initial items that the engine can give. */
SolarusPlay *solarus_play_new (SolarusRules *rules);
void solarus_play_free (SolarusPlay *self);

/* After a failure, nothing has changed. */
gboolean
solarus_play_give (SolarusPlay *self, const SolarusRule *item, int variant, GError **error);

/* Uses up all of an item's counter, or of one of the engine's. */
void solarus_play_empty (SolarusPlay *self, SolarusTarget target);

int solarus_play_get_variant (const SolarusPlay *self, const SolarusRule *item);
SolarusMeter solarus_play_get_meter (const SolarusPlay *self, SolarusTarget target);
int solarus_play_get_ability (const SolarusPlay *self, const char *ability);

/* The random drop for a @draw below SOLARUS_DROP_SCALE, or NULL for none. */
const SolarusRule *solarus_play_draw (const SolarusRules *rules, int draw, int *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusPlay, solarus_play_free)

G_END_DECLS
