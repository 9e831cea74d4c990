/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "games"

#include "config.h"

#include "games/games.h"

#define GAME(prefix) GType prefix##_get_type (void);
#include "games/games-list.h"
#undef GAME

static GArray *
list_types (void)
{
  const GType types[] = {
#define GAME(prefix) prefix##_get_type (),
#include "games/games-list.h"
#undef GAME
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (GType)), types,
                              G_N_ELEMENTS (types));
}

ItemProject *
games_open_over (const char *path, const char *const *game_folders, ItemJob *job, GError **error)
{
  g_autoptr (GArray) types = list_types ();

  g_return_val_if_fail (path != NULL, NULL);

  return item_project_open (&g_array_index (types, GType, 0), types->len, path, game_folders, job,
                            error);
}

ItemProject *
games_open (const char *path, ItemJob *job, GError **error)
{
  return games_open_over (path, NULL, job, error);
}

gboolean
games_check_folder (const char *folder, GError **error)
{
  const char *const folders[] = { folder, NULL };
  g_autoptr (GArray) types = list_types ();

  g_return_val_if_fail (folder != NULL, FALSE);

  for (guint i = 0; i < types->len; i++)
    {
      const ItemProjectClass *klass = g_type_class_get (g_array_index (types, GType, i));
      g_auto (GStrv) bases = NULL;

      if (klass->find_bases == NULL)
        continue;

      g_clear_error (error);
      bases = klass->find_bases (NULL, folders, error);
      if (bases != NULL)
        return TRUE;
    }

  return FALSE;
}
