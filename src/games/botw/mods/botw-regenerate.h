/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-survey.h"

G_BEGIN_DECLS

/* The shop data that the actors and maps of @game call for, for the game's platform.
 *
 * Entries of @base, which may be NULL, that no actor explains are kept, except those of a shop that
 * the mod has changed. Warnings are appended to @notes as ItemDiagnostics. The names of the flags
 * of items on display, which the shop data has no place for, go into @flag_names unless that is
 * NULL. */
BotwShop *botw_regenerate (const BotwGame *game,
                           const BotwShop *base,
                           GPtrArray *notes,
                           GStrvBuilder *flag_names,
                           ItemJob *job,
                           GError **error);

G_END_DECLS
