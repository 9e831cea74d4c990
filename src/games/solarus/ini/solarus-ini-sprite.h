/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-sprite.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* Gives the SolarusSprite of a 0.9 sprite file. */
extern const ItemParser solarus_ini_sprite_parser;

/* See SolarusProjectClass.put_animation. */
GBytes *solarus_ini_sprite_put (GBytes *text,
                                const SolarusAnimation *old,
                                const SolarusAnimation *animation);

G_END_DECLS
