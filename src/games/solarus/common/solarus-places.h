/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-place.h"

G_BEGIN_DECLS

/* Every entity that can hold a treasure is a place, whether or not it has one. The two versions
 * differ in what they call a shop's entity. */
extern const ItemPlaceKind *const solarus_quest_place_kinds[];
extern const ItemPlaceKind *const solarus_ini_place_kinds[];

G_END_DECLS
