/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-files.h"

G_BEGIN_DECLS

/* The maps' events call an item ball and a hidden item by these script numbers and up. */
#define PLATINUM_FIRST_BALL_SCRIPT 7000
#define PLATINUM_FIRST_HIDDEN_SCRIPT 8000

/* Reads the events of all maps, and returns a table for platinum_maps_dup_title(). Older checkouts
 * tell in no other way where an item lies. */
GHashTable *platinum_maps_index_scripts (ItemFiles *files);

/* The first map with an event that calls @script, such as "Route 203", or else words that say that
 * there is none. */
char *platinum_maps_dup_title (GHashTable *index, guint script);

G_END_DECLS
