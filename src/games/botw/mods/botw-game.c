/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-game"

#include "config.h"

#include "games/botw/mods/botw-game.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "formats/botw/yaz0.h"

#define MAX_ROOT_DEPTH 5

/* What the names of the folders that lead to a root say about it. */
typedef enum
{
  TRAIT_DLC = 1 << 0,
  TRAIT_WIIU = 1 << 1,
  TRAIT_SWITCH = 1 << 2,
} Traits;

/* The folders that lead to roots, in any case. A later one wins over an earlier one. */
static const struct
{
  const char *name;
  Traits traits;
} waypoints[] = {
  { "base" },
  { "game" },
  { "atmosphere", TRAIT_SWITCH },
  { "contents" },
  { "content", TRAIT_WIIU },
  { "01007EF00011E000", TRAIT_SWITCH },
  { "01007EF00011E800", TRAIT_SWITCH },
  { "romfs", TRAIT_SWITCH },
  { "update" },
  { "dlc", TRAIT_DLC },
  { "aoc", TRAIT_DLC | TRAIT_WIIU },
  { "0010", TRAIT_DLC | TRAIT_WIIU },
  { "01007EF00011F001", TRAIT_DLC | TRAIT_SWITCH },
};

typedef struct
{
  ItemFiles *files;
  /* "" or a path with a slash at its end. */
  char *prefix;
  Traits traits;
  gboolean in_mod;
} Root;

struct _BotwGame
{
  /* A later one wins. */
  GArray *roots;
};

static void
root_clear (gpointer data)
{
  Root *root = data;

  g_object_unref (root->files);
  g_free (root->prefix);
}

static gboolean
folder_has (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The traits in the last two names of @folder, for a root that is given by its own path. */
static Traits
get_own_traits (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *outer = g_path_get_basename (parent);
  g_autofree char *inner = g_path_get_basename (folder);
  Traits traits = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (waypoints); i++)
    if (g_ascii_strcasecmp (inner, waypoints[i].name) == 0 ||
        g_ascii_strcasecmp (outer, waypoints[i].name) == 0)
      traits |= waypoints[i].traits;

  return traits;
}

/* Adds the roots in and below @here, whose members it borrows. */
static void
find_roots (BotwGame *self, Root here, guint depth)
{
  g_autofree char *folder = g_build_filename (item_files_get_root (here.files), here.prefix, NULL);
  g_autoptr (GDir) dir = depth < MAX_ROOT_DEPTH ? g_dir_open (folder, 0, NULL) : NULL;

  if (folder_has (folder, "Actor") || folder_has (folder, "Map") || folder_has (folder, "Pack") ||
      folder_has (folder, "System"))
    {
      Root root = { g_object_ref (here.files), g_strdup (here.prefix), here.traits, here.in_mod };

      if (folder_has (folder, "Pack/AocMainField.pack"))
        root.traits |= TRAIT_DLC;
      g_array_append_val (self->roots, root);
    }

  for (gsize i = 0; dir != NULL && i < G_N_ELEMENTS (waypoints); i++)
    {
      const char *name;

      g_dir_rewind (dir);
      while ((name = g_dir_read_name (dir)) != NULL)
        if (g_ascii_strcasecmp (name, waypoints[i].name) == 0)
          {
            g_autofree char *prefix = g_strconcat (here.prefix, name, "/", NULL);
            Root below = { here.files, prefix, here.traits | waypoints[i].traits, here.in_mod };

            find_roots (self, below, depth + 1);
          }
    }
}

static gboolean
add_folder (BotwGame *self, ItemFiles *files, gboolean in_mod, GError **error)
{
  const char *folder = item_files_get_root (files);
  guint n_before = self->roots->len;
  char prefix[] = "";

  find_roots (self, (Root){ files, prefix, get_own_traits (folder), in_mod }, 0);
  if (self->roots->len > n_before)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
               _ ("%s is not a folder of the game or of a mod: there is no Actor or Map folder in "
                  "it, nor in content, aoc/0010 or a title’s romfs"),
               folder);
  return FALSE;
}

static int
compare_roots (gconstpointer first, gconstpointer second)
{
  const Root *a = first;
  const Root *b = second;

  if (a->in_mod != b->in_mod)
    return a->in_mod - b->in_mod;

  return (int) (a->traits & TRAIT_DLC) - (int) (b->traits & TRAIT_DLC);
}

BotwGame *
botw_game_new (const char *const *folders, ItemFiles *mod, GError **error)
{
  g_autoptr (BotwGame) self = g_new (BotwGame, 1);

  self->roots = g_array_new (FALSE, FALSE, sizeof (Root));
  g_array_set_clear_func (self->roots, root_clear);

  for (gsize i = 0; folders[i] != NULL; i++)
    {
      g_autofree char *folder = g_canonicalize_filename (folders[i], NULL);
      g_autoptr (ItemFiles) files = item_files_new (folder);

      if (!add_folder (self, files, FALSE, error))
        return NULL;
    }
  if (mod != NULL && !add_folder (self, mod, TRUE, error))
    return NULL;

  g_array_sort (self->roots, compare_roots);

  return g_steal_pointer (&self);
}

void
botw_game_free (BotwGame *self)
{
  g_array_unref (self->roots);
  g_free (self);
}

gboolean
botw_game_get_order (const BotwGame *self, BinaryOrder *order)
{
  Traits traits = g_array_index (self->roots, Root, 0).traits;

  if (!(traits & (TRAIT_SWITCH | TRAIT_WIIU)))
    return FALSE;

  *order = traits & TRAIT_SWITCH ? BINARY_LITTLE_ENDIAN : BINARY_BIG_ENDIAN;

  return TRUE;
}

/* The nearest of @path and its parents that exists, with links resolved. */
static GFile *
resolve_nearest (const char *path)
{
  g_autofree char *nearest = g_canonicalize_filename (path, NULL);
  g_autofree char *real = NULL;

  while ((real = realpath (nearest, NULL)) == NULL)
    {
      g_autofree char *missing = g_steal_pointer (&nearest);

      nearest = g_path_get_dirname (missing);
    }

  return g_file_new_for_path (real);
}

gboolean
botw_game_check_outside (const BotwGame *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = resolve_nearest (path);

  for (guint i = 0; i < self->roots->len; i++)
    {
      const Root *root = &g_array_index (self->roots, Root, i);
      g_autofree char *name =
        g_build_filename (item_files_get_root (root->files), root->prefix, NULL);
      g_autoptr (GFile) folder = resolve_nearest (name);

      if (!root->in_mod && (g_file_equal (file, folder) || g_file_has_prefix (file, folder)))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                       _ ("%s is in the game’s own folder, which is only read"), path);
          return FALSE;
        }
    }

  return TRUE;
}

static BotwSource *
source_new (const Root *root, const char *path)
{
  BotwSource *self = g_new0 (BotwSource, 1);
  g_autofree char *name = g_path_get_basename (path);

  self->files = g_object_ref (root->files);
  self->path = g_strdup (path);
  self->name = g_strndup (name, strcspn (name, "."));
  self->in_mod = root->in_mod;

  return self;
}

void
botw_source_free (BotwSource *self)
{
  g_object_unref (self->files);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

static int
compare_sources (gconstpointer a, gconstpointer b)
{
  return strcmp (((const BotwSource *) a)->name, ((const BotwSource *) b)->name);
}

GPtrArray *
botw_game_list (const BotwGame *self, const char *folder, const char *suffix)
{
  GPtrArray *sources = g_ptr_array_new_with_free_func ((GDestroyNotify) botw_source_free);
  g_autoptr (GHashTable) in_game = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) in_mod = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = self->roots->len; i-- > 0;)
    {
      const Root *root = &g_array_index (self->roots, Root, i);
      GHashTable *seen = root->in_mod ? in_mod : in_game;
      g_autofree char *start = g_strconcat (root->prefix, folder, NULL);
      g_auto (GStrv) paths = item_files_list (root->files, start, ITEM_LIST_RECURSIVE);

      for (gsize j = 0; paths[j] != NULL; j++)
        {
          g_autoptr (BotwSource) source = source_new (root, paths[j]);
          g_autofree char *ending = g_strconcat ("/", source->name, suffix, NULL);

          if (!g_str_has_suffix (paths[j], ending) || g_hash_table_contains (seen, source->name))
            continue;

          source->replaced = g_hash_table_contains (in_mod, source->name);
          g_hash_table_add (seen, source->name);
          g_ptr_array_add (sources, g_steal_pointer (&source));
        }
    }

  g_ptr_array_sort_values (sources, compare_sources);

  return sources;
}

BotwSource *
botw_game_find (const BotwGame *self, const char *path)
{
  for (guint i = self->roots->len; i-- > 0;)
    {
      const Root *root = &g_array_index (self->roots, Root, i);
      g_autofree char *whole = g_strconcat (root->prefix, path, NULL);

      if (item_files_exists (root->files, whole))
        return source_new (root, whole);
    }

  return NULL;
}

char *
botw_source_dup_location (const BotwSource *self)
{
  return g_build_filename (item_files_get_root (self->files), self->path, NULL);
}

GBytes *
botw_source_read (const BotwSource *self, GError **error)
{
  g_autoptr (GBytes) stored = item_files_peek (self->files, self->path, error);

  return stored != NULL ? yaz0_unwrap (stored, error) : NULL;
}
