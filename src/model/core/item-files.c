/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-files-private.h"

#include "model/core/item-io.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define PART_SEPARATOR "//"

struct _ItemFiles
{
  GObject parent_instance;

  ItemDisk *disk;
  /* Only what differs from the disk's first bytes. */
  ItemFileSet *edited;
  /* Those of its paths that are parts. */
  GPtrArray *parts;
};

G_DEFINE_FINAL_TYPE (ItemFiles, item_files, G_TYPE_OBJECT)

static void
item_files_finalize (GObject *object)
{
  ItemFiles *self = ITEM_FILES (object);

  g_object_unref (self->disk);
  item_file_set_free (self->edited);
  g_ptr_array_unref (self->parts);

  G_OBJECT_CLASS (item_files_parent_class)->finalize (object);
}

static void
item_files_class_init (ItemFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_files_finalize;
}

static void
item_files_init (ItemFiles *self)
{
  self->parts = g_ptr_array_new_with_free_func (g_free);
}

static ItemFiles *
files_new_take (ItemDisk *disk, ItemFileSet *edited)
{
  ItemFiles *self = g_object_new (ITEM_TYPE_FILES, NULL);

  self->disk = g_object_ref (disk);
  self->edited = edited;

  return self;
}

ItemFiles *
item_files_new_for_disk (ItemDisk *disk)
{
  return files_new_take (disk, item_file_set_new ());
}

ItemFiles *
item_files_new (const char *root)
{
  g_autoptr (ItemDisk) disk = NULL;

  g_return_val_if_fail (root != NULL, NULL);

  disk = item_disk_new (root);

  return item_files_new_for_disk (disk);
}

ItemFiles *
item_files_new_over (const char *root, const char *const *game_folders, const char *const *bases)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  ItemFiles *self;

  g_return_val_if_fail (root != NULL && game_folders != NULL && bases != NULL, NULL);

  for (guint i = 0; bases[i] != NULL; i++)
    g_ptr_array_add (files, item_files_new (bases[i]));

  self = item_files_new (root);
  item_disk_set_game (self->disk, game_folders, files);

  return self;
}

const char *const *
item_files_get_game_folders (ItemFiles *self)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return item_disk_get_game_folders (self->disk);
}

const GPtrArray *
item_files_get_bases (ItemFiles *self)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return item_disk_get_bases (self->disk);
}

/* The nearest of @filename and its parents that exists, with links resolved. */
static GFile *
resolve_nearest (const char *filename)
{
  g_autofree char *nearest = g_strdup (filename);
  g_autofree char *real = NULL;

  while ((real = realpath (nearest, NULL)) == NULL)
    {
      g_autofree char *missing = g_steal_pointer (&nearest);

      nearest = g_path_get_dirname (missing);
      if (g_str_equal (nearest, missing))
        return g_file_new_for_path (filename);
    }

  return g_file_new_for_path (real);
}

static gboolean
is_in_folder (const char *filename, const char *folder)
{
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autoptr (GFile) parent = real_folder != NULL ? g_file_new_for_path (real_folder) : NULL;
  g_autoptr (GFile) file = resolve_nearest (filename);

  return parent != NULL && (g_file_equal (file, parent) || g_file_has_prefix (file, parent));
}

gboolean
item_check_outside_game (const char *const *game_folders, const char *filename, GError **error)
{
  g_autofree char *canonical = NULL;

  g_return_val_if_fail (filename != NULL, FALSE);

  /* "missing/../game" reaches the game once the missing folder has been made. */
  canonical = g_canonicalize_filename (filename, NULL);

  for (guint i = 0; game_folders != NULL && game_folders[i] != NULL; i++)
    if (is_in_folder (filename, game_folders[i]) || is_in_folder (canonical, game_folders[i]))
      {
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                     _ ("%s is in the game’s own folder, which Itemsmith never changes"), filename);
        return FALSE;
      }

  return TRUE;
}

ItemDisk *
item_files_get_disk (ItemFiles *self)
{
  return self->disk;
}

const char *
item_files_get_root (ItemFiles *self)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return item_disk_get_root (self->disk);
}

gboolean
item_path_is_part (const char *path)
{
  return strstr (path, PART_SEPARATOR) != NULL;
}

char *
item_path_dup_file (const char *path)
{
  const char *end;

  g_return_val_if_fail (path != NULL, NULL);

  end = strstr (path, PART_SEPARATOR);

  return end != NULL ? g_strndup (path, end - path) : g_strdup (path);
}

/* Whether @path is @file or a part of it. */
static gboolean
path_is_in_file (const char *path, const char *file)
{
  gsize length = strlen (file);

  return g_str_has_prefix (path, file) &&
         (path[length] == '\0' || g_str_has_prefix (path + length, PART_SEPARATOR));
}

ItemFiles *
item_files_with (ItemFiles *self, const ItemFileSet *changes, GError **error)
{
  g_autoptr (ItemFileSet) edited = item_file_set_copy (self->edited);
  g_auto (GStrv) paths = item_file_set_list (changes);
  ItemFiles *changed;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GBytes *contents = item_file_set_get (changes, paths[i]);
      g_autoptr (GBytes) first = NULL;

      if (!item_path_is_part (paths[i]) &&
          !item_disk_read_first (self->disk, paths[i], &first, error))
        return NULL;

      if (item_bytes_equal (contents, first))
        item_file_set_remove (edited, paths[i]);
      else
        item_file_set_take (edited, paths[i], item_bytes_ref (contents));
    }

  changed = files_new_take (self->disk, g_steal_pointer (&edited));
  for (guint i = 0; i < self->parts->len; i++)
    if (!item_file_set_contains (changes, self->parts->pdata[i]))
      g_ptr_array_add (changed->parts, g_strdup (self->parts->pdata[i]));
  for (guint i = 0; paths[i] != NULL; i++)
    if (item_path_is_part (paths[i]) && item_file_set_get (changes, paths[i]) != NULL)
      g_ptr_array_add (changed->parts, g_strdup (paths[i]));

  return changed;
}

void
item_files_add_parts (ItemFiles *self, const char *file, GStrvBuilder *paths)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (path_is_in_file (self->parts->pdata[i], file))
      g_strv_builder_add (paths, self->parts->pdata[i]);
}

/* Gives the contents, or NULL for an absent file. Returns FALSE if the file has yet to be read. */
static gboolean
lookup_cached (ItemFiles *self, const char *path, GBytes **contents)
{
  if (!item_file_set_contains (self->edited, path) && !item_path_is_part (path))
    return item_disk_lookup_first (self->disk, path, contents);

  *contents = item_bytes_ref (item_file_set_get (self->edited, path));

  return TRUE;
}

static GBytes *
fail_if_absent (GBytes *contents, const char *path, GError **error)
{
  if (contents == NULL)
    {
      errno = ENOENT;
      item_io_fail (path, error);
    }

  return contents;
}

GBytes *
item_files_read (ItemFiles *self, const char *path, GError **error)
{
  GBytes *contents = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  if (!lookup_cached (self, path, &contents) &&
      !item_disk_read_first (self->disk, path, &contents, error))
    return NULL;

  return fail_if_absent (contents, path, error);
}

GBytes *
item_files_dup (ItemFiles *self, const char *path)
{
  return item_files_read (self, path, NULL);
}

GBytes *
item_files_peek (ItemFiles *self, const char *path, GError **error)
{
  g_autofree char *filename = NULL;
  GBytes *contents = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  if (lookup_cached (self, path, &contents))
    return fail_if_absent (contents, path, error);

  if (!item_path_check (path, error))
    return NULL;

  filename = g_strconcat (item_files_get_root (self), "/", path, NULL);

  return item_io_read (filename, path, NULL, error);
}

gpointer
item_files_parse (ItemFiles *self, const char *path, const ItemParser *parser, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  contents = item_files_read (self, path, error);
  if (contents == NULL)
    return NULL;

  return item_disk_parse (self->disk, path, contents, parser, error);
}

GBytes *
item_files_ref_original (ItemFiles *self, const char *path)
{
  GBytes *contents = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  item_disk_read_first (self->disk, path, &contents, NULL);

  return contents;
}

gboolean
item_files_exists (ItemFiles *self, const char *path)
{
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *filename = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (self), FALSE);

  if (lookup_cached (self, path, &contents))
    return contents != NULL;

  filename = g_build_filename (item_files_get_root (self), path, NULL);
  if (item_path_check (path, NULL) && g_file_test (filename, G_FILE_TEST_EXISTS))
    return TRUE;

  /* The disk records that the file is absent, so that a refresh notices when it appears. */
  return item_disk_read_first (self->disk, path, &contents, NULL) && contents != NULL;
}

ItemDiagnostic *
item_note_unsearched (GPtrArray *diagnostics, const char *path, const char *reason)
{
  static const ItemRule rule = { "not-searched", N_ ("Places that were not searched for items"),
                                 ITEM_HARMS_GAME };

  g_return_val_if_fail (diagnostics != NULL && path != NULL && reason != NULL, NULL);

  if (g_str_has_prefix (reason, path) && g_str_has_prefix (reason + strlen (path), ": "))
    reason += strlen (path) + strlen (": ");

  return item_diagnostics_add (diagnostics, &rule, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 },
                               _ ("This was not searched for uses of items: %s"), reason);
}

typedef struct
{
  const char *root;
  /* The folder that was asked for. */
  const char *top;
  ItemListDepth depth;
  GHashTable *paths;
  /* NULL if the caller does not care what is left out. */
  GPtrArray *unsearched;
} Listing;

/* Notes a link that leads to no file, unless it leads to a folder that is listed anyway. */
static void
note_link (const Listing *listing, const char *path)
{
  g_autofree char *filename = g_build_filename (listing->root, path, NULL);
  g_autofree char *folder = g_build_filename (listing->root, listing->top, NULL);
  g_autofree char *top = realpath (folder, NULL);
  g_autofree char *target = realpath (filename, NULL);

  if (target == NULL)
    item_note_unsearched (listing->unsearched, path, _ ("it is a link that leads nowhere"));
  else if (top == NULL || !g_str_has_prefix (target, top) ||
           (target[strlen (top)] != '/' && target[strlen (top)] != '\0'))
    item_note_unsearched (listing->unsearched, path, _ ("it is a link to another folder"));
}

static void
list_disk (const Listing *listing, const char *prefix)
{
  g_autofree char *folder = g_build_filename (listing->root, prefix, NULL);
  DIR *dir = opendir (folder);
  const struct dirent *entry;

  if (dir == NULL)
    {
      if (listing->unsearched != NULL && errno != ENOENT && errno != ENOTDIR)
        item_note_unsearched (listing->unsearched, prefix, g_strerror (errno));
      return;
    }

  /* Unlike GDir, readdir() gives most entries' types, which saves a stat() for each. */
  while ((entry = readdir (dir)) != NULL)
    {
      g_autofree char *path = g_strconcat (prefix, entry->d_name, NULL);
      guchar type = entry->d_type;
      struct stat info;

      if (entry->d_name[0] == '.')
        continue;

      if (type == DT_UNKNOWN &&
          fstatat (dirfd (dir), entry->d_name, &info, AT_SYMLINK_NOFOLLOW) == 0)
        type = IFTODT (info.st_mode);
      if (type == DT_LNK && fstatat (dirfd (dir), entry->d_name, &info, 0) == 0 &&
          S_ISREG (info.st_mode))
        type = DT_REG;

      if (type == DT_REG)
        g_hash_table_add (listing->paths, g_steal_pointer (&path));
      else if (type == DT_LNK && listing->unsearched != NULL)
        note_link (listing, path);
      else if (type == DT_DIR && listing->depth == ITEM_LIST_RECURSIVE)
        {
          g_autofree char *below = g_strconcat (path, "/", NULL);

          list_disk (listing, below);
        }
    }

  closedir (dir);
}

static void
list_changes (const ItemFileSet *changes,
              const char *prefix,
              ItemListDepth depth,
              GHashTable *paths)
{
  g_auto (GStrv) changed = item_file_set_list (changes);

  for (guint i = 0; changed[i] != NULL; i++)
    {
      if (!g_str_has_prefix (changed[i], prefix) || item_path_is_part (changed[i]) ||
          (depth == ITEM_LIST_FLAT && strchr (changed[i] + strlen (prefix), '/') != NULL))
        continue;

      if (item_file_set_get (changes, changed[i]) != NULL)
        g_hash_table_add (paths, g_strdup (changed[i]));
      else
        g_hash_table_remove (paths, changed[i]);
    }
}

static GStrv
list_files (ItemFiles *self, const char *folder, ItemListDepth depth, GPtrArray *unsearched)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_prefix = folder[0] == '\0' || g_str_has_suffix (folder, "/");
  g_autofree char *prefix = g_strconcat (folder, is_prefix ? "" : "/", NULL);

  if (prefix[0] == '\0' || item_path_check (prefix, NULL))
    {
      g_autoptr (ItemFileSet) rewritten = item_disk_list_rewritten (self->disk);

      list_disk (&(Listing){ item_files_get_root (self), prefix, depth, paths, unsearched },
                 prefix);
      list_changes (rewritten, prefix, depth, paths);
      list_changes (self->edited, prefix, depth, paths);
    }

  return item_paths_sorted (paths);
}

GStrv
item_files_list (ItemFiles *self, const char *folder, ItemListDepth depth)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return list_files (self, folder, depth, NULL);
}

GStrv
item_files_list_for_search (ItemFiles *self, const char *folder, GPtrArray *unsearched)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return list_files (self, folder, ITEM_LIST_RECURSIVE, unsearched);
}

GStrv
item_files_list_edited (ItemFiles *self)
{
  g_return_val_if_fail (ITEM_IS_FILES (self), NULL);

  return item_file_set_list (self->edited);
}

static void
add_differences (ItemFiles *self, ItemFiles *other, GHashTable *different)
{
  g_auto (GStrv) paths = item_file_set_list (self->edited);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) theirs = item_files_dup (other, paths[i]);

      if (!item_bytes_equal (item_file_set_get (self->edited, paths[i]), theirs))
        g_hash_table_add (different, g_strdup (paths[i]));
    }
}

GStrv
item_files_compare (ItemFiles *self, ItemFiles *other)
{
  g_autoptr (GHashTable) different = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_return_val_if_fail (ITEM_IS_FILES (self) && ITEM_IS_FILES (other), NULL);

  add_differences (self, other, different);
  add_differences (other, self, different);
  if (self->disk != other->disk)
    item_disk_compare (self->disk, other->disk, different);

  return item_paths_sorted (different);
}

ItemFileSet *
item_files_select (ItemFiles *self, const char *const *paths)
{
  ItemFileSet *selection = item_file_set_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    item_file_set_take (selection, paths[i], item_files_dup (self, paths[i]));

  return selection;
}

static gboolean
have_same_contents (ItemFiles *self, ItemFiles *other, const char *path)
{
  g_autoptr (GBytes) ours = item_files_dup (self, path);
  g_autoptr (GBytes) theirs = item_files_dup (other, path);

  return item_bytes_equal (ours, theirs);
}

gboolean
item_files_agree (ItemFiles *self, ItemFiles *other, const char *path, GError **error)
{
  g_autofree char *file = item_path_dup_file (path);

  if (have_same_contents (self, other, path) && have_same_contents (self, other, file))
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
               _ ("%s has changed in the meantime; try again"), file);

  return FALSE;
}
