/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "games"

#include "config.h"

#include "games/games.h"

#define GAME(prefix) GType prefix##_get_type (void);
#include "games/games-list.h"
#undef GAME

ItemProject *
games_open (const char *path, ItemJob *job, GError **error)
{
  const GType types[] = {
#define GAME(prefix) prefix##_get_type (),
#include "games/games-list.h"
#undef GAME
  };

  return item_project_open (types, G_N_ELEMENTS (types), path, job, error);
}
