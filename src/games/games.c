/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "games"

#include "config.h"

#include "games/games.h"

#include "model/disk/item-open.h"

#define GAME(prefix) GType prefix##_get_type (void);
#include "games/games-list.h"
#undef GAME

#define MAX_SEARCH_DEPTH 2
#define MAX_SEARCHED_FOLDERS 300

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
games_open (const char *path, const char *const *game_folders, ItemJob *job, GError **error)
{
  g_autoptr (GArray) types = list_types ();

  g_return_val_if_fail (path != NULL, NULL);

  return item_project_open (&g_array_index (types, GType, 0), types->len, path, game_folders, job,
                            error);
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

static gboolean
is_project (const char *path)
{
  g_autoptr (GArray) types = list_types ();

  for (guint i = 0; i < types->len; i++)
    {
      const ItemProjectClass *klass = g_type_class_get (g_array_index (types, GType, i));
      g_autofree char *root = NULL;
      g_autofree char *entry = NULL;

      if (klass->locate (path, &root, &entry))
        return TRUE;
    }

  return FALSE;
}

static void
add_subfolders (GPtrArray *folders, const char *parent)
{
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && folders->len < MAX_SEARCHED_FOLDERS &&
         (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (parent, name, NULL);

      if (name[0] != '.' && g_file_test (path, G_FILE_TEST_IS_DIR))
        g_ptr_array_add (folders, g_steal_pointer (&path));
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (a, b);
}

GStrv
games_find_below (const char *path)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  guint next = 0;

  g_return_val_if_fail (path != NULL, NULL);

  add_subfolders (folders, path);
  for (guint depth = 1; depth <= MAX_SEARCH_DEPTH; depth++)
    for (guint end = folders->len; next < end; next++)
      {
        const char *folder = folders->pdata[next];

        if (is_project (folder))
          g_ptr_array_add (found, g_strdup (folder));
        else if (depth < MAX_SEARCH_DEPTH)
          add_subfolders (folders, folder);
      }

  g_ptr_array_sort_values (found, compare_paths);
  g_ptr_array_add (found, NULL);

  return (GStrv) g_ptr_array_steal (found, NULL);
}
