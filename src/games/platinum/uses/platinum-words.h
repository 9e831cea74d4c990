/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A name from the game's code as people would write it: both "ROUTE_211_WEST" and "Route211West"
 * give "Route 211 West". Floors and machines stay as they are: "B1F", "TM01". A negative @length
 * is all of @name. */
char *platinum_words (const char *name, gssize length);

/* The same, without @prefix where @name has it. */
char *platinum_words_after (const char *name, const char *prefix);

/* "res/trainers/data/ace_trainer_ada.json" is "Ace Trainer Ada", and both "events_route_203.json"
 * and "scripts_route_203.s" are "Route 203". */
char *platinum_words_of_file (const char *path);

G_END_DECLS
