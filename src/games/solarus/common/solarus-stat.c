/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-stat"

#include "config.h"

#include "games/solarus/common/solarus-stat.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *label;
} stats[SOLARUS_N_STATS] = {
  [SOLARUS_STAT_LIFE] = { "life", N_ ("Life") },
  [SOLARUS_STAT_MONEY] = { "money", N_ ("Money") },
  [SOLARUS_STAT_MAGIC] = { "magic", N_ ("Magic") },
  [SOLARUS_STAT_SMALL_KEYS] = { "small_keys", N_ ("Small Keys") },
};

const char *
solarus_stat_get_name (SolarusStat stat)
{
  return stats[stat].name;
}

const char *
solarus_stat_get_label (SolarusStat stat)
{
  return _ (stats[stat].label);
}

SolarusStat
solarus_stat_from_name (const char *name)
{
  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    if (g_strcmp0 (name, stats[stat].name) == 0)
      return stat;

  return SOLARUS_STAT_NONE;
}

SolarusStat
solarus_stat_from_limited (const char *name)
{
  SolarusStat stat = solarus_stat_from_name (name);

  return stat != SOLARUS_STAT_SMALL_KEYS ? stat : SOLARUS_STAT_NONE;
}
