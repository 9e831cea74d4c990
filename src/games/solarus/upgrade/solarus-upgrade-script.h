/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/relations/solarus-rules.h"

G_BEGIN_DECLS

/* The text of items/ID.lua for one of @rules, which must have no errors. */
char *solarus_upgrade_write_script (const SolarusRules *rules, const SolarusRule *rule);

/* The script of an item that turns into a random drop. */
char *solarus_upgrade_write_random (const SolarusRules *rules);

/* Whether today's engine has this ability. */
gboolean solarus_upgrade_keeps_ability (const char *ability);

G_END_DECLS
