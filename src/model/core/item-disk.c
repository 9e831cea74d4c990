/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-disk.h"

#include "model/core/item-io.h"

/* A file written this recently can change again without its time changing. */
#define TIME_GRANULARITY_SECONDS 2

typedef struct
{
  GBytes *first;
  GBytes *last;
  /* The result of stat() when the file held @last. While stat() gives the same, the file is not
   * read again. */
  gboolean has_info;
  struct stat info;
} Entry;

typedef struct
{
  char *path;
  const ItemParser *parser;
  GBytes *bytes;
  gpointer value;
} Parsed;

struct _ItemDisk
{
  GObject parent_instance;

  char *root;
  GStrv game_folders;
  GPtrArray *bases;
  GMutex lock;
  GHashTable *entries; /* path → Entry */
  GHashTable *parsed;  /* set of Parsed, by path and parser */
};

G_DEFINE_FINAL_TYPE (ItemDisk, item_disk, G_TYPE_OBJECT)

static void
entry_set_info (Entry *entry, const struct stat *info)
{
  entry->has_info =
    info != NULL && g_get_real_time () / G_USEC_PER_SEC - info->st_mtime > TIME_GRANULARITY_SECONDS;
  if (entry->has_info)
    entry->info = *info;
}

static Entry *
entry_new (GBytes *contents, const struct stat *info)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->first = item_bytes_ref (contents);
  entry->last = item_bytes_ref (contents);
  entry_set_info (entry, info);

  return entry;
}

static void
entry_free (Entry *entry)
{
  g_bytes_unref (entry->first);
  g_bytes_unref (entry->last);
  g_free (entry);
}

static Parsed *
parsed_copy (const Parsed *parsed)
{
  Parsed copy = { g_strdup (parsed->path), parsed->parser, g_bytes_ref (parsed->bytes),
                  g_atomic_rc_box_acquire (parsed->value) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
parsed_free (Parsed *parsed)
{
  g_free (parsed->path);
  g_bytes_unref (parsed->bytes);
  g_atomic_rc_box_release_full (parsed->value, parsed->parser->clear);
  g_free (parsed);
}

static guint
parsed_hash (gconstpointer key)
{
  return g_str_hash (((const Parsed *) key)->path);
}

static gboolean
parsed_equal (gconstpointer a, gconstpointer b)
{
  const Parsed *left = a;
  const Parsed *right = b;

  return left->parser == right->parser && g_str_equal (left->path, right->path);
}

static void
item_disk_finalize (GObject *object)
{
  ItemDisk *self = ITEM_DISK (object);

  g_free (self->root);
  g_strfreev (self->game_folders);
  g_ptr_array_unref (self->bases);
  g_mutex_clear (&self->lock);
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->parsed);

  G_OBJECT_CLASS (item_disk_parent_class)->finalize (object);
}

static void
item_disk_class_init (ItemDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_disk_finalize;
}

static void
item_disk_init (ItemDisk *self)
{
  self->game_folders = g_new0 (char *, 1);
  self->bases = g_ptr_array_new ();
  g_mutex_init (&self->lock);
  self->entries =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) entry_free);
  self->parsed =
    g_hash_table_new_full (parsed_hash, parsed_equal, (GDestroyNotify) parsed_free, NULL);
}

ItemDisk *
item_disk_new (const char *root)
{
  ItemDisk *self;

  g_return_val_if_fail (root != NULL, NULL);

  self = g_object_new (ITEM_TYPE_DISK, NULL);
  self->root = g_canonicalize_filename (root, NULL);

  return self;
}

const char *
item_disk_get_root (ItemDisk *self)
{
  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  return self->root;
}

void
item_disk_set_game (ItemDisk *self, const char *const *folders, GPtrArray *bases)
{
  g_return_if_fail (ITEM_IS_DISK (self));

  g_strfreev (self->game_folders);
  g_ptr_array_unref (self->bases);
  self->game_folders = g_strdupv ((GStrv) folders);
  self->bases = g_ptr_array_ref (bases);
}

const char *const *
item_disk_get_game_folders (ItemDisk *self)
{
  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  return (const char *const *) self->game_folders;
}

const GPtrArray *
item_disk_get_bases (ItemDisk *self)
{
  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  return self->bases;
}

/* Entries are never removed, so the entry and its @first may be used without the mutex. */
static Entry *
lookup_entry (ItemDisk *self, const char *path)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_hash_table_lookup (self->entries, path);
}

static GStrv
list_paths (ItemDisk *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return item_paths_sorted (self->entries);
}

static Entry *
load_entry (ItemDisk *self, const char *path, GError **error)
{
  Entry *entry = lookup_entry (self, path);
  g_autofree char *filename = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GError) read_error = NULL;
  struct stat info;

  if (entry != NULL)
    return entry;

  if (!item_path_check (path, error))
    return NULL;

  filename = g_build_filename (self->root, path, NULL);
  contents = item_io_read (filename, path, &info, &read_error);
  if (contents == NULL && !g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&read_error));
      return NULL;
    }

  /* Another thread may have read the file meanwhile. The first result wins. */
  g_mutex_lock (&self->lock);
  entry = g_hash_table_lookup (self->entries, path);
  if (entry == NULL)
    {
      entry = entry_new (contents, contents != NULL ? &info : NULL);
      g_hash_table_insert (self->entries, g_strdup (path), entry);
    }
  g_mutex_unlock (&self->lock);

  return entry;
}

gboolean
item_disk_read_first (ItemDisk *self, const char *path, GBytes **contents, GError **error)
{
  const Entry *entry;

  g_return_val_if_fail (ITEM_IS_DISK (self), FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  entry = load_entry (self, path, error);
  *contents = entry != NULL ? item_bytes_ref (entry->first) : NULL;

  return entry != NULL;
}

gboolean
item_disk_read_last (ItemDisk *self, const char *path, GBytes **contents, GError **error)
{
  const Entry *entry;
  g_autoptr (GMutexLocker) locker = NULL;

  g_return_val_if_fail (ITEM_IS_DISK (self), FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  entry = load_entry (self, path, error);
  locker = g_mutex_locker_new (&self->lock);
  *contents = entry != NULL ? item_bytes_ref (entry->last) : NULL;

  return entry != NULL;
}

gboolean
item_disk_lookup_first (ItemDisk *self, const char *path, GBytes **contents)
{
  const Entry *entry = lookup_entry (self, path);

  *contents = entry != NULL ? item_bytes_ref (entry->first) : NULL;

  return entry != NULL;
}

void
item_disk_note_written (ItemDisk *self, const char *path, GBytes *contents)
{
  Entry *entry = lookup_entry (self, path);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_return_if_fail (entry != NULL);

  g_bytes_unref (entry->last);
  if (item_bytes_equal (contents, entry->first))
    entry->last = item_bytes_ref (entry->first);
  else
    entry->last = item_bytes_ref (contents);
  entry->has_info = FALSE;
}

ItemFileSet *
item_disk_list_rewritten (ItemDisk *self)
{
  g_autoptr (GMutexLocker) locker = NULL;
  ItemFileSet *rewritten;
  GHashTableIter iter;
  const char *path;
  const Entry *entry;

  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  locker = g_mutex_locker_new (&self->lock);
  rewritten = item_file_set_new ();
  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, (gpointer *) &entry))
    if (entry->first != entry->last)
      item_file_set_take (rewritten, path, item_bytes_ref (entry->first));

  return rewritten;
}

static gboolean
same_state (const struct stat *a, const struct stat *b)
{
  return a->st_ino == b->st_ino && a->st_size == b->st_size && a->st_mtime == b->st_mtime &&
         a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static gboolean
has_changed (ItemDisk *self, const char *path)
{
  Entry *entry = lookup_entry (self, path);
  g_autofree char *filename = g_build_filename (self->root, path, NULL);
  g_autoptr (GBytes) contents = NULL;
  struct stat info;
  gboolean exists = stat (filename, &info) == 0;
  gboolean same;

  g_mutex_lock (&self->lock);
  same = exists ? entry->has_info && same_state (&entry->info, &info) : entry->last == NULL;
  g_mutex_unlock (&self->lock);
  if (same)
    return FALSE;

  contents = item_io_read (filename, path, &info, NULL);

  g_mutex_lock (&self->lock);
  same = item_bytes_equal (contents, entry->last);
  entry_set_info (entry, same && contents != NULL ? &info : NULL);
  g_mutex_unlock (&self->lock);

  return !same;
}

GStrv
item_disk_find_changes (ItemDisk *self)
{
  g_auto (GStrv) paths = NULL;
  g_autoptr (GStrvBuilder) changed = g_strv_builder_new ();

  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  paths = list_paths (self);

  for (guint i = 0; paths[i] != NULL; i++)
    if (has_changed (self, paths[i]))
      g_strv_builder_add (changed, paths[i]);

  return g_strv_builder_end (changed);
}

ItemDisk *
item_disk_renew (ItemDisk *self, const char *const *changed)
{
  g_autoptr (GMutexLocker) locker = NULL;
  ItemDisk *renewed;
  GHashTableIter iter;
  const char *path;
  const Entry *entry;
  const Parsed *parsed;

  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);
  g_return_val_if_fail (changed != NULL, NULL);

  locker = g_mutex_locker_new (&self->lock);
  renewed = item_disk_new (self->root);
  item_disk_set_game (renewed, item_disk_get_game_folders (self), self->bases);

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, (gpointer *) &entry))
    g_hash_table_insert (renewed->entries, g_strdup (path),
                         entry_new (entry->last, entry->has_info ? &entry->info : NULL));

  for (guint i = 0; changed[i] != NULL; i++)
    g_hash_table_remove (renewed->entries, changed[i]);

  g_hash_table_iter_init (&iter, self->parsed);
  while (g_hash_table_iter_next (&iter, (gpointer *) &parsed, NULL))
    g_hash_table_add (renewed->parsed, parsed_copy (parsed));

  return renewed;
}

static void
add_differences (ItemDisk *self, ItemDisk *other, GHashTable *different)
{
  g_auto (GStrv) paths = list_paths (self);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      const Entry *theirs = load_entry (other, paths[i], NULL);

      if (theirs == NULL || !item_bytes_equal (lookup_entry (self, paths[i])->first, theirs->first))
        g_hash_table_add (different, g_strdup (paths[i]));
    }
}

void
item_disk_compare (ItemDisk *self, ItemDisk *other, GHashTable *different)
{
  add_differences (self, other, different);
  add_differences (other, self, different);
}

GStrv
item_disk_list_folders (ItemDisk *self)
{
  g_auto (GStrv) paths = NULL;
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  paths = list_paths (self);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *filename = g_build_filename (self->root, paths[i], NULL);

      g_hash_table_add (folders, g_path_get_dirname (filename));
    }

  return item_paths_sorted (folders);
}

gpointer
item_disk_parse (
  ItemDisk *self, const char *path, GBytes *bytes, const ItemParser *parser, GError **error)
{
  Parsed wanted = { (char *) path, parser, bytes };
  const Parsed *known;

  g_return_val_if_fail (ITEM_IS_DISK (self), NULL);

  g_mutex_lock (&self->lock);
  known = g_hash_table_lookup (self->parsed, &wanted);
  if (known != NULL && known->bytes == bytes)
    wanted.value = g_atomic_rc_box_acquire (known->value);
  g_mutex_unlock (&self->lock);

  if (wanted.value != NULL)
    return wanted.value;

  wanted.value = parser->parse (path, bytes, error);
  if (wanted.value == NULL)
    return NULL;

  g_mutex_lock (&self->lock);
  g_hash_table_add (self->parsed, parsed_copy (&wanted));
  g_mutex_unlock (&self->lock);

  return wanted.value;
}
