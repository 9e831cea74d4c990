/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-draft"

#include "config.h"

#include "model/disk/item-draft.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/disk/item-renames.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#define VERSION 1
#define INDEX_NAME "index"
#define HEAD_GROUP "Draft"
#define RENAMES_KEY "Renames"
#define MAX_TRIAL_REMOVALS 8
#define WRITE_FLAGS (G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE)

struct _ItemDraft
{
  GObject parent_instance;

  char *folder;
  /* The folder, locked for as long as it is ours. */
  int lock;
  gint64 time;
  /* From the GBytes of the last write to their hashes: an archive is large, and seldom changes. */
  GHashTable *hashes;
  /* The files that say which items there are, or NULL until the first write. */
  GStrv list_files;
};

G_DEFINE_FINAL_TYPE (ItemDraft, item_draft, G_TYPE_OBJECT)

static GHashTable *
hashes_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) g_bytes_unref, g_free);
}

static void
item_draft_finalize (GObject *object)
{
  ItemDraft *self = ITEM_DRAFT (object);

  g_free (self->folder);
  g_clear_fd (&self->lock, NULL);
  g_hash_table_unref (self->hashes);
  g_strfreev (self->list_files);

  G_OBJECT_CLASS (item_draft_parent_class)->finalize (object);
}

static void
item_draft_class_init (ItemDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_draft_finalize;
}

static void
item_draft_init (ItemDraft *self)
{
  self->lock = -1;
  self->hashes = hashes_new ();
}

static char *
dup_project_folder (ItemProject *project)
{
  g_autofree char *path = item_project_dup_path (project);
  g_autofree char *real = item_io_resolve (path, ".");
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, real, -1);

  return g_build_filename (g_get_user_state_dir (), "itemsmith", "drafts", hash, NULL);
}

static ItemDraft *
draft_new (const char *parent, const char *name)
{
  ItemDraft *self = g_object_new (ITEM_TYPE_DRAFT, NULL);

  self->folder = g_build_filename (parent, name, NULL);

  return self;
}

ItemDraft *
item_draft_new (ItemProject *project)
{
  g_autofree char *parent = NULL;
  g_autofree char *name = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  parent = dup_project_folder (project);
  name = g_uuid_string_random ();

  return draft_new (parent, name);
}

static gboolean
lock_folder (ItemDraft *self)
{
  if (self->lock < 0)
    self->lock = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  /* On a file system without locks, treat the draft as free. Offering a draft twice loses
   * nothing. */
  return self->lock >= 0 && (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

ItemDraft *
item_draft_find (ItemProject *project)
{
  g_autofree char *parent = NULL;
  g_autoptr (GDir) dir = NULL;
  ItemDraft *latest = NULL;
  const char *name;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  parent = dup_project_folder (project);
  dir = g_dir_open (parent, 0, NULL);

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (ItemDraft) draft = draft_new (parent, name);
      g_autofree char *index = g_build_filename (draft->folder, INDEX_NAME, NULL);
      struct stat info;

      if (stat (index, &info) < 0 || !lock_folder (draft))
        continue;

      draft->time = info.st_mtime;
      if (latest == NULL || draft->time > latest->time)
        g_set_object (&latest, draft);
    }

  return latest;
}

GDateTime *
item_draft_dup_time (ItemDraft *self)
{
  g_return_val_if_fail (ITEM_IS_DRAFT (self), NULL);

  return g_date_time_new_from_unix_local (self->time);
}

/* One write in progress. */
typedef struct
{
  ItemDraft *draft;
  GKeyFile *index;
  /* As in ItemDraft, and the set of the files that this write needs. */
  GHashTable *hashes;
  GHashTable *kept;
} Writer;

static const char *
get_hash (Writer *writer, GBytes *bytes)
{
  char *hash;

  if (bytes == NULL)
    return "";

  hash = g_hash_table_lookup (writer->hashes, bytes);
  if (hash != NULL)
    return hash;

  hash = g_strdup (g_hash_table_lookup (writer->draft->hashes, bytes));
  if (hash == NULL)
    hash = item_bytes_hash (bytes);
  g_hash_table_insert (writer->hashes, g_bytes_ref (bytes), hash);

  return hash;
}

static gboolean
write_side (Writer *writer,
            const char *group,
            const char *key,
            ItemProject *project,
            const char *path,
            GError **error)
{
  g_autoptr (GBytes) bytes = item_files_dup (item_project_get_files (project), path);
  const char *hash = get_hash (writer, bytes);
  g_autofree char *filename = g_build_filename (writer->draft->folder, hash, NULL);

  g_key_file_set_string (writer->index, group, key, hash);
  g_hash_table_add (writer->kept, (char *) hash);

  if (bytes == NULL || g_file_test (filename, G_FILE_TEST_EXISTS))
    return TRUE;

  return g_file_set_contents_full (filename, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes), WRITE_FLAGS, 0600, error);
}

static gboolean
write_path (
  Writer *writer, ItemProject *saved, ItemProject *edited, const char *path, GError **error)
{
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  g_autofree char *group = g_strconcat ("File ", escaped, NULL);
  g_autoptr (GBytes) on_disk = NULL;

  if (!item_path_is_part (path))
    {
      if (!item_disk_read_last (item_files_get_disk (item_project_get_files (saved)), path,
                                &on_disk, error))
        return FALSE;
      g_key_file_set_string (writer->index, group, "Disk", get_hash (writer, on_disk));
    }

  if (!write_side (writer, group, "Saved", saved, path, error))
    return FALSE;

  return write_side (writer, group, "Edited", edited, path, error);
}

/* The files that list the items: those that removing an item changes but does not delete. */
static GStrv
find_list_files (ItemProject *project)
{
  const GPtrArray *records = item_project_get_records (project);
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  /* A game may refuse to remove some of its items. */
  for (guint i = 0; i < MIN (records->len, MAX_TRIAL_REMOVALS); i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
      g_auto (GStrv) paths = NULL;

      if (!item_edit_remove (edit, ((ItemRecord *) records->pdata[i])->id, NULL))
        continue;

      paths = item_edit_list_changed (edit);
      for (guint j = 0; paths[j] != NULL; j++)
        if (!item_path_is_part (paths[j]) &&
            item_file_set_get (item_edit_get_changes (edit), paths[j]) != NULL)
          g_strv_builder_add (files, paths[j]);
      break;
    }

  return g_strv_builder_end (files);
}

static void
add_if_readable (ItemProject *project, const char *path, GHashTable *files)
{
  g_autofree char *file = item_path_dup_file (path);
  g_autoptr (GBytes) contents = item_files_dup (item_project_get_files (project), file);

  if (contents != NULL)
    g_hash_table_add (files, g_steal_pointer (&file));
}

/* Adds the files, edited or not, in which the edited items are defined. If another program renames
 * or removes such an item after a crash, the draft still knows what it was. */
static void
add_item_files (ItemDraft *self, ItemProject *saved, ItemProject *edited, GHashTable *files)
{
  const GPtrArray *records = item_project_get_records (saved);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];
      const ItemRecord *now = item_project_lookup (edited, record->id);

      if (now == NULL || !item_record_equal (record, now))
        add_if_readable (saved, record->path, files);
    }

  if (self->list_files == NULL)
    self->list_files = find_list_files (saved);
  for (guint i = 0; self->list_files[i] != NULL; i++)
    add_if_readable (saved, self->list_files[i], files);
}

/* The paths to keep. A part only has meaning with its file and that file's other parts. */
static GStrv
list_paths (ItemDraft *self, ItemProject *saved, ItemProject *edited)
{
  g_autoptr (GHashTable) set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) unsaved =
    item_files_compare (item_project_get_files (saved), item_project_get_files (edited));
  g_auto (GStrv) files = NULL;

  for (guint i = 0; unsaved[i] != NULL; i++)
    g_hash_table_add (set, item_path_dup_file (unsaved[i]));
  add_item_files (self, saved, edited, set);

  files = item_paths_sorted (set);
  for (guint i = 0; files[i] != NULL; i++)
    {
      g_strv_builder_add (paths, files[i]);
      item_files_add_parts (item_project_get_files (saved), files[i], paths);
      item_files_add_parts (item_project_get_files (edited), files[i], paths);
    }

  return g_strv_builder_end (paths);
}

static void
write_renames (GKeyFile *index, const GPtrArray *renames, ItemProject *edited)
{
  g_autoptr (GPtrArray) simple = item_renames_simplify (renames, edited);

  g_ptr_array_add (simple, NULL);
  g_key_file_set_string_list (index, HEAD_GROUP, RENAMES_KEY, (const char *const *) simple->pdata,
                              simple->len - 1);
}

/* Removes the files whose names are not in @kept, which may be NULL. */
static void
remove_files_except (ItemDraft *self, GHashTable *kept)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (kept == NULL || !g_hash_table_contains (kept, name))
      unlinkat (self->lock, name, 0);
}

gboolean
item_draft_write (ItemDraft *self,
                  ItemProject *saved,
                  ItemProject *edited,
                  const GPtrArray *renames,
                  GError **error)
{
  g_auto (GStrv) paths = NULL;
  g_autofree char *filename = NULL;
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (GHashTable) hashes = hashes_new ();
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *text = NULL;
  Writer writer = { self, index, hashes, kept };

  g_return_val_if_fail (ITEM_IS_DRAFT (self), FALSE);
  g_return_val_if_fail (ITEM_IS_PROJECT (saved) && ITEM_IS_PROJECT (edited), FALSE);

  paths = list_paths (self, saved, edited);
  filename = g_build_filename (self->folder, INDEX_NAME, NULL);
  if (g_mkdir_with_parents (self->folder, 0700) < 0 || !lock_folder (self))
    return item_io_fail (self->folder, error);

  g_key_file_set_integer (index, HEAD_GROUP, "Version", VERSION);
  write_renames (index, renames, edited);
  for (guint i = 0; paths[i] != NULL; i++)
    if (!write_path (&writer, saved, edited, paths[i], error))
      return FALSE;

  text = g_key_file_to_data (index, NULL, NULL);
  if (!g_file_set_contents_full (filename, text, -1, WRITE_FLAGS, 0600, error))
    return FALSE;

  g_hash_table_add (kept, (char *) INDEX_NAME);
  remove_files_except (self, kept);
  g_hash_table_unref (self->hashes);
  self->hashes = g_steal_pointer (&hashes);

  return TRUE;
}

static gboolean
read_side (ItemDraft *self,
           GKeyFile *index,
           const char *group,
           const char *key,
           const char *path,
           ItemFileSet *files,
           GError **error)
{
  g_autofree char *hash = g_key_file_get_string (index, group, key, error);
  g_autofree char *filename = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *found = NULL;

  if (hash == NULL)
    return FALSE;

  filename = g_build_filename (self->folder, hash, NULL);
  if (hash[0] != '\0')
    {
      bytes = item_io_read (filename, filename, NULL, error);
      if (bytes == NULL)
        return FALSE;
    }

  found = item_bytes_hash (bytes);
  if (!g_str_equal (found, hash))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is damaged"), filename);
      return FALSE;
    }

  item_file_set_take (files, path, g_steal_pointer (&bytes));

  return TRUE;
}

static gboolean
has_changed (GKeyFile *index, const char *group, ItemProject *project, const char *path)
{
  g_autofree char *then = g_key_file_get_string (index, group, "Disk", NULL);
  g_autoptr (GBytes) bytes = item_files_dup (item_project_get_files (project), path);
  g_autofree char *now = item_bytes_hash (bytes);

  return then != NULL && !g_str_equal (then, now);
}

static GKeyFile *
read_index (ItemDraft *self, GError **error)
{
  g_autofree char *filename = g_build_filename (self->folder, INDEX_NAME, NULL);
  g_autoptr (GKeyFile) index = g_key_file_new ();

  if (!g_key_file_load_from_file (index, filename, G_KEY_FILE_NONE, error))
    {
      g_prefix_error (error, "%s: ", filename);
      return NULL;
    }

  if (g_key_file_get_integer (index, HEAD_GROUP, "Version", NULL) == VERSION)
    return g_steal_pointer (&index);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
               _ ("%s was written by a later version of Itemsmith"), filename);

  return NULL;
}

/* Version 0.1.0 did not note renames. */
static GPtrArray *
read_renames (GKeyFile *index, ItemProject *saved, ItemProject *edited)
{
  gsize n_ids = 0;
  g_auto (GStrv) ids = g_key_file_get_string_list (index, HEAD_GROUP, RENAMES_KEY, &n_ids, NULL);
  GPtrArray *renames;

  if (ids == NULL)
    return item_renames_detect (saved, edited);

  renames = item_renames_new ();
  for (gsize i = 0; i + 1 < n_ids; i += 2)
    item_renames_add (renames, ids[i], ids[i + 1]);

  return renames;
}

ItemMerge *
item_draft_read (ItemDraft *self, ItemProject *project, GError **error)
{
  g_autoptr (GKeyFile) index = NULL;
  g_auto (GStrv) groups = NULL;
  g_autoptr (ItemFileSet) saved_files = item_file_set_new ();
  g_autoptr (ItemFileSet) edited_files = item_file_set_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (ItemProject) saved = NULL;
  g_autoptr (ItemProject) edited = NULL;
  g_autoptr (GPtrArray) renames = NULL;
  g_auto (GStrv) changed = NULL;

  g_return_val_if_fail (ITEM_IS_DRAFT (self), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  index = read_index (self, error);
  if (index == NULL)
    return NULL;

  groups = g_key_file_get_groups (index, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *path = NULL;

      if (g_str_has_prefix (groups[i], "File "))
        path = g_uri_unescape_string (groups[i] + strlen ("File "), NULL);
      if (path == NULL)
        continue;

      if (!item_path_check (path, error))
        return NULL;
      if (!read_side (self, index, groups[i], "Saved", path, saved_files, error))
        return NULL;
      if (!read_side (self, index, groups[i], "Edited", path, edited_files, error))
        return NULL;

      if (has_changed (index, groups[i], project, path))
        g_strv_builder_add (builder, path);
    }

  changed = g_strv_builder_end (builder);
  saved = item_project_reload_with (project, saved_files, error);
  if (saved == NULL)
    return NULL;

  edited = item_project_reload_with (project, edited_files, error);
  if (edited == NULL)
    return NULL;

  renames = read_renames (index, saved, edited);

  return item_merge_new (saved, edited, renames, project, (const char *const *) changed);
}

void
item_draft_delete (ItemDraft *self)
{
  g_autofree char *parent = NULL;

  g_return_if_fail (ITEM_IS_DRAFT (self));

  parent = g_path_get_dirname (self->folder);

  if (self->lock < 0)
    return;

  /* Delete the index first, so that a crash cannot leave half a draft. */
  unlinkat (self->lock, INDEX_NAME, 0);
  remove_files_except (self, NULL);
  g_rmdir (self->folder);
  g_rmdir (parent);
  g_clear_fd (&self->lock, NULL);
}
