/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "games/solarus/relations/solarus-play.h"

G_BEGIN_DECLS

/* A counter in the playground. Its button runs the action "playground.empty" with the target's
 * stat and name. */
#define ITEMSMITH_TYPE_METER_ROW (itemsmith_meter_row_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithMeterRow, itemsmith_meter_row, ITEMSMITH, METER_ROW, AdwActionRow)

/* The rules of @target must outlast the row's updates. */
GtkWidget *itemsmith_meter_row_new (SolarusTarget target);
void itemsmith_meter_row_update (ItemsmithMeterRow *self, const SolarusPlay *play);

G_END_DECLS
