/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-map.h"
#include "games/solarus/common/solarus-sprite.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* The maps and sprites of today's quests, as SolarusProjectClass wants them. */

extern const SolarusMapFormat solarus_quest_map_format;
extern const ItemParser solarus_quest_sprite_parser;

GBytes *solarus_quest_put_animation (GBytes *text,
                                     const SolarusAnimation *old,
                                     const SolarusAnimation *animation);

G_END_DECLS
