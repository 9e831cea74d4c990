/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-game"

#include "config.h"

#include "games/botw/mods/botw-game.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"

/* A root of the game or of the mod. */
typedef struct
{
  ItemFiles *files;
  /* "" or a path with a slash at its end. */
  char *prefix;
  gboolean in_mod;
} Root;

struct _BotwGame
{
  /* A later one wins. */
  GArray *roots;
  /* NULL without a mod. */
  ItemFiles *mod;
  char *main_root;
};

static void
root_clear (gpointer data)
{
  Root *root = data;

  g_object_unref (root->files);
  g_free (root->prefix);
}

static void
add_root (BotwGame *self, ItemFiles *files, const char *prefix, gboolean in_mod)
{
  Root root = { g_object_ref (files), g_strdup (prefix), in_mod };

  g_array_append_val (self->roots, root);
}

static BotwGame *
game_new (const GPtrArray *bases, ItemFiles *mod, const GArray *mod_roots, const char *main_root)
{
  BotwGame *self = g_new0 (BotwGame, 1);

  self->roots = g_array_new (FALSE, FALSE, sizeof (Root));
  g_array_set_clear_func (self->roots, root_clear);
  self->mod = mod_roots != NULL ? g_object_ref (mod) : NULL;
  self->main_root = g_strdup (main_root);

  for (guint i = 0; i < bases->len; i++)
    add_root (self, bases->pdata[i], "", FALSE);
  for (guint i = 0; mod_roots != NULL && i < mod_roots->len; i++)
    add_root (self, mod, g_array_index (mod_roots, BotwRoot, i).prefix, TRUE);

  return self;
}

BotwGame *
botw_game_new_for_files (ItemFiles *files, const GArray *mod_roots, const char *main_root)
{
  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  return game_new (item_files_get_bases (files), files, mod_roots, main_root);
}

BotwGame *
botw_game_new (const char *const *folders, ItemFiles *mod, GError **error)
{
  const char *const mod_folder[] = { mod != NULL ? item_files_get_root (mod) : NULL, NULL };
  g_auto (GStrv) bases = botw_layout_find_bases (mod_folder[0], folders, error);
  g_auto (GStrv) own = bases != NULL ? botw_layout_find_bases (NULL, mod_folder, error) : NULL;
  g_autoptr (GArray) mod_roots = mod != NULL ? botw_layout_find_roots (mod_folder[0]) : NULL;
  g_autoptr (ItemFiles) game = NULL;

  if (own == NULL)
    return NULL;

  game = item_files_new_over ("/", folders, (const char *const *) bases);

  return game_new (item_files_get_bases (game), mod, mod_roots, NULL);
}

void
botw_game_free (BotwGame *self)
{
  g_array_unref (self->roots);
  g_clear_object (&self->mod);
  g_free (self->main_root);
  g_free (self);
}

static BotwPlatform
get_platform (ItemFiles *files, const char *prefix)
{
  g_autofree char *folder = g_build_filename (item_files_get_root (files), prefix, NULL);

  return botw_layout_get_platform (folder);
}

gboolean
botw_game_get_order (const BotwGame *self, BinaryOrder *order)
{
  const Root *root = self->roots->len > 0 ? &g_array_index (self->roots, Root, 0) : NULL;
  BotwPlatform platform =
    root != NULL ? get_platform (root->files, root->prefix) : BOTW_PLATFORM_UNKNOWN;

  if (platform == BOTW_PLATFORM_UNKNOWN)
    return FALSE;

  *order = botw_platform_get_order (platform);

  return TRUE;
}

gboolean
botw_game_check_outside (const BotwGame *self, const char *path, GError **error)
{
  for (guint i = 0; i < self->roots->len; i++)
    {
      const Root *root = &g_array_index (self->roots, Root, i);
      const char *const folders[] = { item_files_get_root (root->files), NULL };

      if (!root->in_mod && !item_check_outside_game (folders, path, error))
        return FALSE;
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
      g_auto (GStrv) paths = botw_parts_list_files (root->files, start);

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

      if (botw_parts_have_file (root->files, whole))
        return source_new (root, whole);
    }

  return NULL;
}

char *
botw_game_dup_mod_path (const BotwGame *self, const BotwSource *source, GError **error)
{
  g_return_val_if_fail (self != NULL && source != NULL, NULL);

  if (source->in_mod)
    return g_strdup (source->path);

  if (self->main_root == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("This needs a mod folder: a file alone has no place for the game’s "
                              "other files"));
      return NULL;
    }

  if (!botw_platforms_check (get_platform (source->files, ""),
                             get_platform (self->mod, self->main_root), error))
    return NULL;

  return g_strconcat (self->main_root, source->path, NULL);
}

char *
botw_source_dup_location (const BotwSource *self)
{
  const char *path = self->path;
  ItemFiles *files = botw_parts_find_stored (self->files, &path);

  return g_build_filename (item_files_get_root (files), path, NULL);
}

GBytes *
botw_source_read (const BotwSource *self, GError **error)
{
  const char *path = self->path;
  ItemFiles *files = botw_parts_find_stored (self->files, &path);
  g_autoptr (GBytes) stored = item_files_peek (files, path, error);

  return stored != NULL ? yaz0_unwrap (stored, error) : NULL;
}

gpointer
botw_source_parse (const BotwSource *self, const ItemParser *parser, GError **error)
{
  const char *path = self->path;
  ItemFiles *files = botw_parts_find_stored (self->files, &path);

  return item_files_parse (files, path, parser, error);
}
