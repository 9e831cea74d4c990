/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-files.h"

G_BEGIN_DECLS

/* What can be told from the script of a 0.9 item without running it. */
typedef struct
{
  /* The ability that event_variant_changed() begins by setting to the variant, or NULL. */
  char *ability;
  /* The first line of any other code, or 0 if there is none. */
  guint behavior_line;
} SolarusIniScript;

extern const ItemParser solarus_ini_script_parser;

void solarus_ini_script_unref (SolarusIniScript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusIniScript, solarus_ini_script_unref)

G_END_DECLS
