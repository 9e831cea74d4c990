/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/flags/botw-flags.h"
#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

#define BOTW_UNPAIRED G_MAXUINT

/* Works out which value of @table belongs to which hash, from the values' own names, from the same
 * table of a @known good file and from declared @flags. Either may be NULL.
 *
 * Returns, for each hash, the position of its value, or BOTW_UNPAIRED if nothing shows it. */
guint *botw_pairing_find (const BotwTable *table, const BotwTable *known, const BotwFlags *flags);

G_END_DECLS
