/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/shops/botw-actor.h"
#include "games/botw/mods/botw-unit.h"
#include "model/core/item-diagnostic.h"
#include "model/core/item-job.h"

G_BEGIN_DECLS

/* A file, read as an actor pack or as a map unit. */
typedef struct
{
  BotwSource *source;
  BotwActor *actor;
  BotwUnit *unit;
  GError *error;
} BotwReading;

typedef enum
{
  BOTW_SURVEY_UNITS,
  BOTW_SURVEY_UNITS_AND_ACTORS,
} BotwSurveyScope;

/* All that a game and its mod say about shops, as BotwReadings sorted by name. */
typedef struct
{
  GArray *actors;
  GArray *units;
} BotwSurvey;

/* The game as it ships, or with the mod over it. */
typedef enum
{
  BOTW_VIEW_GAME,
  BOTW_VIEW_MOD,
} BotwView;

/* Reads the files on all cores. If one that is in effect cannot be read, it fails, and names it. */
BotwSurvey *
botw_survey_new (const BotwGame *game, BotwSurveyScope scope, ItemJob *job, GError **error);
void botw_survey_free (BotwSurvey *self);

gboolean botw_reading_is_in (const BotwReading *self, BotwView view);

/* The cells of the units that @actor is stored in. */
GArray *botw_survey_locate (const BotwSurvey *self, BotwView view, const char *actor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwSurvey, botw_survey_free)

G_END_DECLS
