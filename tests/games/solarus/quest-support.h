/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/quest/solarus-quest.h"
#include "games/solarus/ini-support.h"

G_BEGIN_DECLS

#define QUEST_LIST "data/project_db.dat"
#define QUEST_SPRITE "data/sprites/entities/items.dat"
#define QUEST_DIALOGS "data/languages/en/text/dialogs.dat"

static inline void
quest_assert_same_image (const Image *a, const Image *b)
{
  g_assert_cmpuint (a->width, ==, b->width);
  g_assert_cmpmem (a->pixels, a->width * a->height * IMAGE_CHANNELS, b->pixels,
                   b->width * b->height * IMAGE_CHANNELS);
}

G_END_DECLS
