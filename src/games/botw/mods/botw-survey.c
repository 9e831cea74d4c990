/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-survey"

#include "config.h"

#include "games/botw/mods/botw-survey.h"

static void
reading_clear (gpointer data)
{
  BotwReading *self = data;

  botw_source_free (self->source);
  g_clear_pointer (&self->actor, botw_actor_free);
  g_clear_pointer (&self->unit, botw_unit_free);
  g_clear_error (&self->error);
}

/* Takes @sources. */
static GArray *
readings_new (GPtrArray *sources)
{
  GArray *readings = g_array_new (FALSE, TRUE, sizeof (BotwReading));

  g_array_set_clear_func (readings, reading_clear);
  g_array_set_size (readings, sources->len);
  for (guint i = 0; i < sources->len; i++)
    g_array_index (readings, BotwReading, i).source = g_ptr_array_index (sources, i);

  g_ptr_array_set_free_func (sources, NULL);
  g_ptr_array_unref (sources);

  return readings;
}

/* Units come first, since they are the largest files. Otherwise one core could still be reading one
 * after the others have finished. */
static BotwReading *
get_reading (const BotwSurvey *self, guint index)
{
  if (index < self->units->len)
    return &g_array_index (self->units, BotwReading, index);

  return &g_array_index (self->actors, BotwReading, index - self->units->len);
}

static void
read_one (guint index, gpointer data)
{
  const BotwSurvey *self = data;
  BotwReading *reading = get_reading (self, index);

  if (index < self->units->len)
    reading->unit = botw_unit_read (reading->source, &reading->error);
  else
    reading->actor = botw_actor_read (reading->source, &reading->error);
}

BotwSurvey *
botw_survey_new (const BotwGame *game, BotwSurveyScope scope, ItemJob *job, GError **error)
{
  GPtrArray *units;
  g_autoptr (BotwSurvey) self = NULL;
  g_autoptr (GString) faults = g_string_new (NULL);
  guint count;

  g_return_val_if_fail (game != NULL, NULL);

  units = botw_unit_list (game, error);
  if (units == NULL)
    return NULL;

  self = g_new (BotwSurvey, 1);
  self->units = readings_new (units);
  if (scope == BOTW_SURVEY_UNITS_AND_ACTORS)
    self->actors = readings_new (botw_game_list (game, BOTW_ACTOR_FOLDER, BOTW_ACTOR_SUFFIX));
  else
    self->actors = readings_new (g_ptr_array_new ());
  count = self->units->len + self->actors->len;

  if (!item_job_spread (job, count, read_one, self, error))
    return NULL;

  for (guint i = 0; i < count; i++)
    {
      const BotwReading *reading = get_reading (self, i);
      g_autofree char *location = NULL;

      if (reading->error == NULL || reading->source->replaced)
        continue;

      location = botw_source_dup_location (reading->source);
      g_string_append_printf (faults, "%s%s: %s", faults->len > 0 ? "\n" : "", location,
                              reading->error->message);
    }

  if (faults->len > 0)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_FAULTY, faults->str);
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
botw_survey_free (BotwSurvey *self)
{
  g_array_unref (self->actors);
  g_array_unref (self->units);
  g_free (self);
}

gboolean
botw_reading_is_in (const BotwReading *self, BotwView view)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->error != NULL)
    return FALSE;
  if (view == BOTW_VIEW_GAME)
    return !self->source->in_mod;

  return !self->source->replaced;
}

GArray *
botw_survey_locate (const BotwSurvey *self, BotwView view, const char *actor)
{
  GArray *areas;

  g_return_val_if_fail (self != NULL, NULL);

  areas = botw_areas_new ();

  for (guint i = 0; i < self->units->len; i++)
    {
      const BotwReading *reading = &g_array_index (self->units, BotwReading, i);

      if (botw_reading_is_in (reading, view) &&
          g_hash_table_contains (reading->unit->actors, actor))
        g_array_append_val (areas, reading->unit->cell);
    }

  botw_areas_normalize (areas);

  return areas;
}
