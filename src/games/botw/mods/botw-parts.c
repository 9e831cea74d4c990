/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/mods/botw-parts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"

#define SEPARATOR "//"
/* The member name that stands for a file's own contents. */
#define WHOLE "*"

/* A file or a member. What is in it is unpacked when first asked for, and then kept. */
typedef struct
{
  GBytes *plain;
  Sarc *archive;
  /* From name to Node. */
  GHashTable *members;
} Node;

typedef struct
{
  GMutex mutex;
  Node *root;
} Unpacked;

static void
node_free (gpointer data)
{
  Node *node = data;

  g_hash_table_unref (node->members);
  g_clear_pointer (&node->archive, sarc_free);
  g_bytes_unref (node->plain);
  g_free (node);
}

static Node *
node_new (GBytes *stored, GError **error)
{
  GBytes *plain = yaz0_unwrap (stored, error);
  Node *node;

  if (plain == NULL)
    return NULL;

  node = g_new0 (Node, 1);
  node->plain = plain;
  node->members = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, node_free);

  return node;
}

static const Sarc *
node_get_archive (Node *node, GError **error)
{
  if (node->archive == NULL)
    node->archive = sarc_parse (node->plain, error);

  return node->archive;
}

static Node *
node_get_member (Node *node, const char *name, GError **error)
{
  Node *member = g_hash_table_lookup (node->members, name);
  GBytes *stored;

  if (member != NULL)
    return member;
  if (node_get_archive (node, error) == NULL)
    return NULL;

  stored = sarc_lookup (node->archive, name);
  if (stored == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The archive has no “%s”"), name);
      return NULL;
    }

  member = node_new (stored, error);
  if (member == NULL)
    g_prefix_error (error, "%s: ", name);
  else
    g_hash_table_insert (node->members, g_strdup (name), member);

  return member;
}

static gpointer
unpack (const char *path, GBytes *bytes, GError **error)
{
  Node *root = node_new (bytes, error);
  Unpacked *unpacked;

  if (root == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return NULL;
    }

  unpacked = g_atomic_rc_box_new0 (Unpacked);
  g_mutex_init (&unpacked->mutex);
  unpacked->root = root;

  return unpacked;
}

static void
unpacked_clear (gpointer data)
{
  Unpacked *unpacked = data;

  node_free (unpacked->root);
  g_mutex_clear (&unpacked->mutex);
}

static void
unpacked_release (Unpacked *unpacked)
{
  g_atomic_rc_box_release_full (unpacked, unpacked_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Unpacked, unpacked_release)

static const ItemParser unpacker = { unpack, unpacked_clear };

char *
botw_part_path (const char *container, const char *member)
{
  g_return_val_if_fail (container != NULL, NULL);

  return g_strconcat (container, SEPARATOR, member != NULL ? member : WHOLE, NULL);
}

/* The file and the members that lead to @part. */
static GStrv
split_part (const char *part)
{
  GStrv names = g_strsplit (part, SEPARATOR, -1);
  guint length = g_strv_length (names);

  if (length > 1 && g_str_equal (names[length - 1], WHOLE))
    g_clear_pointer (&names[length - 1], g_free);

  return names;
}

ItemFiles *
botw_parts_find_stored (ItemFiles *files, const char **path)
{
  const char *game_path;
  ItemFiles *base;

  g_return_val_if_fail (ITEM_IS_FILES (files) && path != NULL, NULL);

  if (item_files_get_bases (files)->len == 0 || item_files_exists (files, *path))
    return files;

  base = botw_layout_find_original (files, *path, &game_path);
  if (base == NULL)
    return files;

  *path = game_path;

  return base;
}

/* The node at @part as the file has it, which lives as long as @unpacked. If @archive is not NULL,
 * the node must be one. */
static const Node *
find_node (
  ItemFiles *files, const char *part, Unpacked **unpacked, const Sarc **archive, GError **error)
{
  g_auto (GStrv) names = split_part (part);
  const char *path = names[0];
  ItemFiles *holder = botw_parts_find_stored (files, &path);
  Node *node;

  *unpacked = item_files_parse (holder, path, &unpacker, error);
  if (*unpacked == NULL)
    return NULL;

  g_mutex_lock (&(*unpacked)->mutex);
  node = (*unpacked)->root;
  for (guint i = 1; node != NULL && names[i] != NULL; i++)
    node = node_get_member (node, names[i], error);
  if (node != NULL && archive != NULL)
    {
      *archive = node_get_archive (node, error);
      if (*archive == NULL)
        node = NULL;
    }
  g_mutex_unlock (&(*unpacked)->mutex);

  if (node == NULL)
    g_prefix_error (error, "%s: ", names[0]);

  return node;
}

GBytes *
botw_part_read (ItemFiles *files, const char *part, GError **error)
{
  g_autoptr (Unpacked) unpacked = NULL;
  const Node *node;

  g_return_val_if_fail (ITEM_IS_FILES (files) && part != NULL, NULL);

  if (strstr (part, SEPARATOR) != NULL && item_files_exists (files, part))
    return item_files_read (files, part, error);

  node = find_node (files, part, &unpacked, NULL, error);

  return node != NULL ? g_bytes_ref (node->plain) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (a, b);
}

/* The members of @container that are, or hold, one of the @edited parts. */
static GPtrArray *
list_edited_members (const char *container, const GStrv edited)
{
  g_autofree char *prefix = g_strconcat (container, SEPARATOR, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; edited[i] != NULL; i++)
    if (g_str_has_prefix (edited[i], prefix))
      {
        g_autofree char *name = item_path_dup_file (edited[i] + strlen (prefix));

        if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
          g_ptr_array_add (names, g_steal_pointer (&name));
      }

  return names;
}

/* The parts that edits have written and not deleted again. */
static GStrv
list_edited_parts (ItemFiles *files)
{
  g_auto (GStrv) edited = item_files_list_edited (files);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  for (guint i = 0; edited[i] != NULL; i++)
    if (strstr (edited[i], SEPARATOR) != NULL && item_files_exists (files, edited[i]))
      g_strv_builder_add (parts, edited[i]);

  return g_strv_builder_end (parts);
}

gboolean
botw_parts_have_file (ItemFiles *files, const char *path)
{
  g_autoptr (GPtrArray) members = NULL;
  g_auto (GStrv) edited = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (files) && path != NULL, FALSE);

  if (item_files_exists (files, path))
    return TRUE;

  edited = item_files_list_edited (files);
  members = list_edited_members (path, edited);

  return members->len > 0;
}

GStrv
botw_parts_list_files (ItemFiles *files, const char *folder)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) present = NULL;
  g_auto (GStrv) edited = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  present = item_files_list (files, folder, ITEM_LIST_RECURSIVE);
  edited = list_edited_parts (files);

  for (guint i = 0; present[i] != NULL; i++)
    g_hash_table_add (paths, g_strdup (present[i]));
  for (guint i = 0; edited[i] != NULL; i++)
    if (g_str_has_prefix (edited[i], folder))
      g_hash_table_add (paths, item_path_dup_file (edited[i]));

  return item_paths_sorted (paths);
}

GStrv
botw_parts_list_root (ItemFiles *files, const GArray *roots, const BotwRoot *root)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) folders = botw_root_list_folders (root);

  for (guint i = 0; folders[i] != NULL; i++)
    {
      g_auto (GStrv) found = botw_parts_list_files (files, folders[i]);

      for (guint j = 0; found[j] != NULL; j++)
        if (botw_layout_get_file_root (roots, found[j]) == root)
          g_strv_builder_add (paths, found[j]);
    }

  return g_strv_builder_end (paths);
}

GStrv
botw_part_list (ItemFiles *files, const char *part, GError **error)
{
  g_autoptr (Unpacked) unpacked = NULL;
  g_autoptr (GPtrArray) added = NULL;
  g_auto (GStrv) edited = NULL;
  const Sarc *archive;
  GPtrArray *names;

  g_return_val_if_fail (ITEM_IS_FILES (files) && part != NULL, NULL);

  if (find_node (files, part, &unpacked, &archive, error) == NULL)
    return NULL;

  names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < sarc_get_n_members (archive); i++)
    if (sarc_get_member (archive, i)->name != NULL)
      g_ptr_array_add (names, g_strdup (sarc_get_member (archive, i)->name));

  edited = list_edited_parts (files);
  added = list_edited_members (part, edited);
  for (guint i = 0; i < added->len; i++)
    if (sarc_lookup (archive, g_ptr_array_index (added, i)) == NULL)
      g_ptr_array_add (names, g_strdup (g_ptr_array_index (added, i)));

  g_ptr_array_sort_values (names, compare_names);

  return (GStrv) g_ptr_array_free (names, FALSE);
}

typedef struct
{
  ItemFiles *files;
  GStrv edited;
} Packer;

static GBytes *pack (Packer *packer, const char *path, GBytes *stored, GError **error);

static void
clear_member (gpointer data)
{
  g_bytes_unref (((SarcMember *) data)->contents);
}

/* The archive @plain, which is at @path, with the members @names packed anew. */
static GBytes *
pack_members (
  Packer *packer, const char *path, GBytes *plain, const GPtrArray *names, GError **error)
{
  g_autoptr (Sarc) archive = sarc_parse (plain, error);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SarcMember));

  if (archive == NULL)
    return NULL;

  g_array_set_clear_func (members, clear_member);
  for (guint i = 0; i < names->len; i++)
    {
      SarcMember member = { g_ptr_array_index (names, i) };
      g_autofree char *part = botw_part_path (path, member.name);

      member.contents = pack (packer, part, sarc_lookup (archive, member.name), error);
      if (member.contents == NULL)
        return NULL;
      g_array_append_val (members, member);
    }

  return sarc_write (archive, (const SarcMember *) members->data, members->len, error);
}

gboolean
botw_part_is_named_as_compressed (const char *path)
{
  const char *extension;

  g_return_val_if_fail (path != NULL, FALSE);

  extension = strrchr (path, '.');

  return extension != NULL && extension[1] == 's' && !g_str_equal (extension, ".sarc");
}

/* What the file or member at @path must now store. @stored is NULL for a new member. */
static GBytes *
pack (Packer *packer, const char *path, GBytes *stored, GError **error)
{
  g_autoptr (GPtrArray) names = list_edited_members (path, packer->edited);
  g_autofree char *whole = botw_part_path (path, NULL);
  g_autoptr (GBytes) plain = NULL;

  if (g_strv_contains ((const char *const *) packer->edited, whole))
    plain = item_files_read (packer->files, whole, error);
  else if (names->len == 0 || stored == NULL)
    plain = item_files_read (packer->files, path, error);
  else
    {
      g_autoptr (GBytes) before = yaz0_unwrap (stored, error);

      if (before == NULL)
        return NULL;

      plain = pack_members (packer, path, before, names, error);
    }
  if (plain == NULL)
    return NULL;

  if (stored != NULL)
    return yaz0_rewrap (stored, plain);

  if (botw_part_is_named_as_compressed (path))
    return yaz0_compress (plain, 0);

  return g_bytes_ref (plain);
}

gboolean
botw_parts_assemble (ItemFiles *files, ItemFileSet *outputs, GError **error)
{
  g_auto (GStrv) edited = list_edited_parts (files);
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Packer packer = { files, edited };

  for (guint i = 0; edited[i] != NULL; i++)
    {
      g_autofree char *file = item_path_dup_file (edited[i]);
      g_autoptr (GBytes) stored = NULL;
      g_autoptr (GBytes) packed = NULL;
      const char *path = file;
      ItemFiles *holder;

      if (!g_hash_table_add (done, g_strdup (file)))
        continue;

      holder = botw_parts_find_stored (files, &path);
      stored = item_files_read (holder, path, error);
      if (stored == NULL)
        return FALSE;

      packed = pack (&packer, file, stored, error);
      if (packed == NULL)
        {
          g_prefix_error (error, "%s: ", file);
          return FALSE;
        }

      /* A mod holds only what it changes. */
      if (holder == files || !g_bytes_equal (stored, packed))
        item_file_set_take (outputs, file, g_steal_pointer (&packed));
    }

  return TRUE;
}

/* Whether two files differ at most in how they and their members are compressed and laid out. */
static gboolean
have_same_contents (GBytes *ours, GBytes *theirs)
{
  g_autoptr (GBytes) our_plain = NULL;
  g_autoptr (GBytes) their_plain = NULL;
  g_autoptr (Sarc) our_archive = NULL;
  g_autoptr (Sarc) their_archive = NULL;

  if (g_bytes_equal (ours, theirs))
    return TRUE;

  our_plain = yaz0_unwrap (ours, NULL);
  their_plain = yaz0_unwrap (theirs, NULL);
  if (our_plain == NULL || their_plain == NULL)
    return FALSE;
  if (g_bytes_equal (our_plain, their_plain))
    return TRUE;

  our_archive = sarc_parse (our_plain, NULL);
  their_archive = sarc_parse (their_plain, NULL);
  if (our_archive == NULL || their_archive == NULL ||
      sarc_get_n_members (our_archive) != sarc_get_n_members (their_archive))
    return FALSE;

  for (guint i = 0; i < sarc_get_n_members (our_archive); i++)
    {
      const SarcMember *member = sarc_get_member (our_archive, i);
      GBytes *other = member->name != NULL ? sarc_lookup (their_archive, member->name) : NULL;

      if (other == NULL || !have_same_contents (member->contents, other))
        return FALSE;
    }

  return TRUE;
}

gboolean
botw_parts_equal_game (ItemFiles *files, const char *path, GBytes *contents)
{
  g_autoptr (GBytes) original = NULL;
  const char *game_path;
  ItemFiles *base;

  g_return_val_if_fail (ITEM_IS_FILES (files) && path != NULL && contents != NULL, FALSE);

  base = botw_layout_find_original (files, path, &game_path);
  if (base != NULL)
    original = item_files_peek (base, game_path, NULL);

  return original != NULL && have_same_contents (contents, original);
}
