/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-game"

#include "config.h"

#include "games/botw/mods/botw-game.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-rules.h"

#define TITLE_PACK "Pack/TitleBG.pack"
#define UNIT_SUFFIX ".smubin"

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
  const char *root = mod != NULL ? item_files_get_root (mod) : NULL;
  const char *const mod_folder[] = { root, NULL };
  g_auto (GStrv) bases = NULL;
  g_autoptr (GArray) mod_roots = NULL;
  g_autoptr (ItemFiles) game = NULL;

  g_return_val_if_fail (folders != NULL, NULL);

  bases = botw_layout_find_bases (root, folders, error);
  mod_roots = root != NULL ? botw_layout_find_roots (root) : NULL;

  if (bases == NULL)
    return NULL;

  /* A new mod has no root yet. For any other folder without one, this gives the error. */
  if (root != NULL && botw_rules_read_platform (root) == BOTW_PLATFORM_UNKNOWN)
    {
      g_auto (GStrv) own = botw_layout_find_bases (NULL, mod_folder, error);

      if (own == NULL)
        return NULL;
    }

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
  const Root *root;
  BotwPlatform platform;

  g_return_val_if_fail (self != NULL, FALSE);

  root = self->roots->len > 0 ? &g_array_index (self->roots, Root, 0) : NULL;
  platform = root != NULL ? get_platform (root->files, root->prefix) : BOTW_PLATFORM_UNKNOWN;
  if (platform == BOTW_PLATFORM_UNKNOWN)
    return FALSE;

  *order = botw_platform_get_order (platform);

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
  g_free (self->member);
  g_clear_pointer (&self->stored, g_bytes_unref);
  g_free (self);
}

static int
compare_sources (gconstpointer a, gconstpointer b)
{
  return strcmp (((const BotwSource *) a)->name, ((const BotwSource *) b)->name);
}

/* Collects sources, which must be added in order of falling priority. */
typedef struct
{
  const char *folder;
  const char *suffix;
  GPtrArray *sources;
  /* The sets of the names that have been added so far. */
  GHashTable *in_game;
  GHashTable *in_mod;
} Listing;

static Listing
listing_new (const char *folder, const char *suffix)
{
  return (Listing){ folder, suffix,
                    g_ptr_array_new_with_free_func ((GDestroyNotify) botw_source_free),
                    g_hash_table_new (g_str_hash, g_str_equal),
                    g_hash_table_new (g_str_hash, g_str_equal) };
}

static void
listing_clear (Listing *self)
{
  g_ptr_array_unref (self->sources);
  g_hash_table_unref (self->in_game);
  g_hash_table_unref (self->in_mod);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Listing, listing_clear)

/* Returns the source, which the listing keeps, or NULL if it is not wanted. */
static BotwSource *
listing_add (Listing *self, const Root *root, const char *path)
{
  g_autoptr (BotwSource) source = source_new (root, path);
  g_autofree char *ending = g_strconcat ("/", source->name, self->suffix, NULL);
  GHashTable *seen = root->in_mod ? self->in_mod : self->in_game;

  if (!g_str_has_suffix (path, ending) || g_hash_table_contains (seen, source->name) ||
      g_hash_table_contains (self->in_game, source->name))
    return NULL;

  source->replaced = g_hash_table_contains (self->in_mod, source->name);
  g_hash_table_add (seen, source->name);
  g_ptr_array_add (self->sources, source);

  return g_steal_pointer (&source);
}

static void
listing_add_loose (Listing *self, const Root *root)
{
  g_autofree char *start = g_strconcat (root->prefix, self->folder, NULL);
  g_auto (GStrv) paths = botw_parts_list_files (root->files, start);

  for (gsize i = 0; paths[i] != NULL; i++)
    listing_add (self, root, paths[i]);
}

/* Mod managers leave an empty file in place of a pack whose members they have made loose. */
static gboolean
listing_add_packed (Listing *self, const Root *root, const char *pack_path, GError **error)
{
  g_autofree char *path = g_strconcat (root->prefix, pack_path, NULL);
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) bytes = item_files_peek (root->files, path, &read_error);
  g_autoptr (Sarc) pack = NULL;

  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    pack = sarc_parse (bytes, &read_error);

  if (read_error != NULL && !g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&read_error),
                                  "%s/%s: ", item_files_get_root (root->files), path);
      return FALSE;
    }

  for (guint i = 0; pack != NULL && i < sarc_get_n_members (pack); i++)
    {
      const SarcMember *member = sarc_get_member (pack, i);
      BotwSource *source = NULL;

      if (member->name != NULL && g_str_has_prefix (member->name, self->folder))
        source = listing_add (self, root, member->name);
      if (source == NULL)
        continue;

      g_set_str (&source->path, path);
      source->member = g_strdup (member->name);
      source->stored = g_bytes_ref (member->contents);
    }

  return TRUE;
}

static GPtrArray *
listing_finish (Listing *self)
{
  g_ptr_array_sort_values (self->sources, compare_sources);

  return g_ptr_array_ref (self->sources);
}

GPtrArray *
botw_game_list (const BotwGame *self, const char *folder, const char *suffix)
{
  g_auto (Listing) listing = listing_new (folder, suffix);

  g_return_val_if_fail (self != NULL && folder != NULL && suffix != NULL, NULL);

  for (guint i = self->roots->len; i-- > 0;)
    listing_add_loose (&listing, &g_array_index (self->roots, Root, i));

  return listing_finish (&listing);
}

static gboolean
is_game_without_dlc (const Root *root)
{
  return !root->in_mod && !botw_layout_is_dlc (item_files_get_root (root->files));
}

/* A pack wins over loose files of its own root. */
GPtrArray *
botw_game_list_units (const BotwGame *self, const char *folder, GError **error)
{
  g_auto (Listing) listing = listing_new (folder, UNIT_SUFFIX);

  g_return_val_if_fail (self != NULL && folder != NULL, NULL);

  for (guint i = self->roots->len; i-- > 0;)
    {
      const Root *root = &g_array_index (self->roots, Root, i);

      if (is_game_without_dlc (root))
        continue;
      if (!listing_add_packed (&listing, root, BOTW_DLC_PACK, error))
        return NULL;

      listing_add_loose (&listing, root);
    }

  /* Mods change TitleBG.pack for many reasons, and the game passes over its units if it has the
   * DLC's. So even the mod's copy has the lowest priority. */
  for (guint i = self->roots->len; i-- > 0;)
    {
      const Root *root = &g_array_index (self->roots, Root, i);

      if (!listing_add_packed (&listing, root, TITLE_PACK, error))
        return NULL;

      if (is_game_without_dlc (root))
        listing_add_loose (&listing, root);
    }

  return listing_finish (&listing);
}

BotwSource *
botw_game_find (const BotwGame *self, const char *path)
{
  g_return_val_if_fail (self != NULL && path != NULL, NULL);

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
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ (
          "This needs a mod folder, not a single file, since it changes other files of the game too"));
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
  const char *path;
  ItemFiles *files;

  g_return_val_if_fail (self != NULL, NULL);

  path = self->path;
  files = botw_parts_find_stored (self->files, &path);

  return g_build_filename (item_files_get_root (files), path, self->member, NULL);
}

GBytes *
botw_source_read (const BotwSource *self, GError **error)
{
  const char *path;
  ItemFiles *files;
  g_autoptr (GBytes) stored = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  path = self->path;
  files = botw_parts_find_stored (self->files, &path);
  stored = item_bytes_ref (self->stored);
  if (stored == NULL)
    stored = item_files_peek (files, path, error);
  if (stored == NULL)
    return NULL;

  return yaz0_unwrap (stored, error);
}

gpointer
botw_source_parse (const BotwSource *self, const ItemParser *parser, GError **error)
{
  const char *path;
  ItemFiles *files;

  g_return_val_if_fail (self != NULL, NULL);

  path = self->path;
  files = botw_parts_find_stored (self->files, &path);

  return item_files_parse (files, path, parser, error);
}
