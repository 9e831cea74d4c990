/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-merge-files"

#include "config.h"

#include "games/botw/merge/botw-merge-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"
#include "games/botw/flags/botw-declarations.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/shops/botw-wares.h"
#include "model/core/item-io.h"

/* A prefix for the name of a file that belongs in the DLC's root. */
#define DLC_MARK "DLC/"
/* The game nests its archives no deeper than this. */
#define MAX_DEPTH 4

/* The files of a mod, with its unsaved edits. */
typedef struct
{
  BotwProject *project;
  GHashTable *paths;
  ItemFileSet *assembled;
} Tree;

/* A file or a member as one mod stores it. */
typedef struct
{
  guint mod;
  GBytes *stored;
} Version;

GHashTable *
botw_merge_list_files (BotwProject *mod)
{
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (mod));
  g_autoptr (GArray) roots = NULL;

  if (botw_project_get_mod_root (mod) == NULL)
    return paths;

  roots = botw_layout_find_mod_roots (item_files_get_root (files), botw_project_get_mod_root (mod));
  for (guint i = 0; i < roots->len; i++)
    {
      const BotwRoot *root = &g_array_index (roots, BotwRoot, i);
      g_auto (GStrv) own = botw_parts_list_root (files, roots, root);

      for (guint j = 0; own[j] != NULL; j++)
        g_hash_table_insert (
          paths, g_strconcat (root->is_dlc ? DLC_MARK : "", own[j] + strlen (root->prefix), NULL),
          g_strdup (own[j]));
    }

  return paths;
}

static void
tree_free (Tree *self)
{
  g_hash_table_unref (self->paths);
  item_file_set_free (self->assembled);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

/* Files for the other platform are of no use, so such a mod has none. */
static Tree *
tree_new (const BotwMerge *merge, BotwProject *project, GError **error)
{
  g_autoptr (Tree) self = g_new (Tree, 1);

  self->project = project;
  self->paths = botw_merge_list_files (project);
  self->assembled = item_file_set_new ();
  if (botw_project_get_shop (project)->order != botw_project_get_shop (merge->target)->order)
    g_hash_table_remove_all (self->paths);

  if (!botw_parts_assemble (item_project_get_files (ITEM_PROJECT (project)), self->assembled,
                            error))
    return NULL;

  return g_steal_pointer (&self);
}

/* Leaves @stored NULL if the mod has no such file. */
static gboolean
tree_read (const Tree *self, const char *name, GBytes **stored, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->project));
  const char *path = g_hash_table_lookup (self->paths, name);

  *stored = path != NULL ? item_bytes_ref (item_file_set_get (self->assembled, path)) : NULL;
  if (path == NULL || *stored != NULL || !item_files_exists (files, path))
    return TRUE;

  *stored = item_files_peek (files, path, error);
  if (*stored == NULL)
    g_prefix_error (error, "%s: ", item_files_get_root (files));

  return *stored != NULL;
}

static const char *
skip_dlc_mark (const char *name)
{
  return g_str_has_prefix (name, DLC_MARK) ? name + strlen (DLC_MARK) : name;
}

/* NULL if the game has no such file for the platform of the result. */
static GBytes *
read_from_game (const BotwMerge *self, const char *name)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->target));
  ItemFiles *base = botw_layout_find_in_game (files, skip_dlc_mark (name));
  BotwPlatform platform = botw_platform_from_order (botw_project_get_shop (self->target)->order);

  if (base == NULL ||
      botw_platforms_differ (botw_layout_get_platform (item_files_get_root (base)), platform))
    return NULL;

  return item_files_peek (base, skip_dlc_mark (name), NULL);
}

/* Tools compress differently, so it is the decompressed bytes that count. Either may be NULL. */
static gboolean
have_same_contents (GBytes *a, GBytes *b)
{
  g_autoptr (GBytes) plain_a = NULL;
  g_autoptr (GBytes) plain_b = NULL;

  if (a == NULL || b == NULL || g_bytes_equal (a, b))
    return item_bytes_equal (a, b);

  plain_a = yaz0_unwrap (a, NULL);
  plain_b = yaz0_unwrap (b, NULL);

  return plain_a != NULL && item_bytes_equal (plain_a, plain_b);
}

/* NULL if @stored is NULL or no archive. */
static Sarc *
parse_archive (GBytes *stored)
{
  g_autoptr (GBytes) plain = stored != NULL ? yaz0_unwrap (stored, NULL) : NULL;

  if (plain == NULL || !sarc_is_archive (plain))
    return NULL;

  return sarc_parse (plain, NULL);
}

static GArray *
versions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Version));
}

static GBytes *
get_stored (const GArray *versions, guint index)
{
  return g_array_index (versions, Version, index).stored;
}

/* Those that differ from @base. It sets @agree to whether they are all the same. */
static GArray *
find_changed (GBytes *base, const GArray *versions, gboolean *agree)
{
  GArray *changed = versions_new ();

  *agree = TRUE;
  for (guint i = 0; i < versions->len; i++)
    if (!have_same_contents (base, get_stored (versions, i)))
      {
        g_array_append_val (changed, g_array_index (versions, Version, i));
        *agree = *agree && have_same_contents (get_stored (changed, 0), get_stored (versions, i));
      }

  return changed;
}

/* The names of the tables in a .bshop, or NULL if it cannot be read. */
static char *
list_tables (GBytes *stored)
{
  g_autoptr (Aamp) shop = stored != NULL ? aamp_parse (stored, NULL) : NULL;
  g_autoptr (GArray) tables = shop != NULL ? botw_wares_read (shop, NULL) : NULL;
  GString *names;

  if (tables == NULL)
    return NULL;

  names = g_string_new (NULL);
  for (guint i = 0; i < tables->len; i++)
    g_string_append_printf (names, "%s\n", g_array_index (tables, BotwWareTable, i).name);

  return g_string_free_and_steal (names);
}

static gboolean
differ_only_in_rows (GBytes *base, const GArray *changed)
{
  g_autofree char *expected = list_tables (base);

  for (guint i = 0; expected != NULL && i < changed->len; i++)
    {
      g_autofree char *tables = list_tables (get_stored (changed, i));

      if (g_strcmp0 (tables, expected) != 0)
        return FALSE;
    }

  return expected != NULL;
}

static gboolean
is_merged_later (const char *part)
{
  return g_str_has_suffix (part, BOTW_SHOP_MEMBER) || g_str_has_suffix (part, BOTW_FLAGS_MEMBER) ||
         g_str_has_suffix (part, BOTW_SAVE_FORMAT_MEMBER) ||
         g_str_has_suffix (part, BOTW_SIZE_TABLE);
}

/* The actor whose pack holds @part, or NULL. */
static char *
dup_actor (const char *part)
{
  g_autofree char *file = item_path_dup_file (part);
  g_autofree char *name = g_path_get_basename (file);

  if (!g_str_has_suffix (name, BOTW_ACTOR_SUFFIX))
    return NULL;

  return g_strndup (name, strlen (name) - strlen (BOTW_ACTOR_SUFFIX));
}

static GBytes *
choose_version (BotwMerge *self, const char *part, GBytes *base, const GArray *changed)
{
  const char *reason = _ ("Itemsmith cannot merge this kind of change");
  BotwConflict *conflict;

  if (base == NULL && !botw_project_has_game (self->target))
    reason = _ ("The mods’ files differ. Without the game’s files, Itemsmith cannot tell which mod "
                "changed what.");

  conflict = botw_conflict_new (BOTW_CONFLICT_FILE, part, reason);
  for (guint i = 0; i < changed->len; i++)
    {
      g_autofree char *size = g_format_size (g_bytes_get_size (get_stored (changed, i)));
      /* Translators: %s is a file's size. */
      g_autofree char *text = g_strdup_printf (_ ("This mod’s file (%s)"), size);

      botw_conflict_add_option (conflict, g_array_index (changed, Version, i).mod, text);
    }

  return g_bytes_ref (get_stored (changed, botw_answers_choose (self->answers, conflict)));
}

static GBytes *merge_versions (BotwMerge *self,
                               const char *part,
                               GBytes *base,
                               const GArray *versions,
                               guint depth,
                               GError **error);

/* The Sarcs of all versions, or NULL unless each is an archive whose members have names. */
static GPtrArray *
parse_archives (const GArray *versions)
{
  g_autoptr (GPtrArray) archives = g_ptr_array_new_with_free_func ((GDestroyNotify) sarc_free);

  for (guint i = 0; i < versions->len; i++)
    {
      Sarc *archive = parse_archive (get_stored (versions, i));

      if (archive == NULL)
        return NULL;

      g_ptr_array_add (archives, archive);
      for (guint j = 0; j < sarc_get_n_members (archive); j++)
        if (sarc_get_member (archive, j)->name == NULL)
          return NULL;
    }

  return g_steal_pointer (&archives);
}

static GStrv
list_members (const GPtrArray *archives)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < archives->len; i++)
    for (guint j = 0; j < sarc_get_n_members (archives->pdata[i]); j++)
      g_hash_table_add (names, (gpointer) sarc_get_member (archives->pdata[i], j)->name);

  return item_paths_sorted (names);
}

static void
member_clear (gpointer data)
{
  g_bytes_unref (((SarcMember *) data)->contents);
}

/* The first version with the merged members in it. A member that any mod has stays. */
static GBytes *
merge_archives (BotwMerge *self,
                const char *part,
                const Sarc *base,
                const GArray *versions,
                const GPtrArray *archives,
                guint depth,
                GError **error)
{
  g_auto (GStrv) names = list_members (archives);
  g_autoptr (GArray) replaced = g_array_new (FALSE, FALSE, sizeof (SarcMember));
  g_autoptr (GBytes) plain = NULL;

  g_array_set_clear_func (replaced, member_clear);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *member_part = botw_part_path (part, names[i]);
      g_autoptr (GArray) members = versions_new ();
      g_autoptr (GBytes) merged = NULL;

      for (guint j = 0; j < archives->len; j++)
        {
          Version member = { g_array_index (versions, Version, j).mod,
                             sarc_lookup (archives->pdata[j], names[i]) };

          if (member.stored != NULL)
            g_array_append_val (members, member);
        }

      merged =
        merge_versions (self, member_part, base != NULL ? sarc_lookup (base, names[i]) : NULL,
                        members, depth + 1, error);
      if (merged == NULL)
        return NULL;

      if (!item_bytes_equal (merged, sarc_lookup (archives->pdata[0], names[i])))
        g_array_append_vals (replaced, &(SarcMember){ names[i], g_steal_pointer (&merged) }, 1);
    }

  if (replaced->len == 0)
    return g_bytes_ref (get_stored (versions, 0));

  plain =
    sarc_write (archives->pdata[0], &g_array_index (replaced, SarcMember, 0), replaced->len, error);

  return plain != NULL ? yaz0_rewrap (get_stored (versions, 0), plain) : NULL;
}

/* What to store at @part. There is at least one version, and @base may be NULL. */
static GBytes *
merge_versions (BotwMerge *self,
                const char *part,
                GBytes *base,
                const GArray *versions,
                guint depth,
                GError **error)
{
  gboolean agree;
  g_autoptr (GArray) changed = find_changed (base, versions, &agree);
  g_autoptr (GPtrArray) archives = NULL;
  g_autoptr (Sarc) base_archive = NULL;
  g_autofree char *actor = dup_actor (part);
  /* A dealer is in the set already if a mod for the other platform changes it. */
  gboolean needs_rows = actor != NULL && g_hash_table_contains (self->dealers, actor);

  if (changed->len == 0)
    return g_bytes_ref (get_stored (versions, 0));

  if (actor != NULL && (needs_rows || !agree) && g_str_has_suffix (part, ".bshop") &&
      differ_only_in_rows (base, changed))
    {
      g_hash_table_add (self->dealers, g_steal_pointer (&actor));
      return g_bytes_ref (base);
    }

  if (!agree && is_merged_later (part))
    return g_bytes_ref (base != NULL ? base : get_stored (changed, 0));

  if ((needs_rows || !agree) && depth < MAX_DEPTH)
    archives = parse_archives (changed);
  if (archives == NULL && agree)
    return g_bytes_ref (get_stored (changed, 0));
  if (archives == NULL)
    return choose_version (self, part, base, changed);

  base_archive = parse_archive (base);

  return merge_archives (self, part, base_archive, changed, archives, depth, error);
}

/* Where the result has the file @name, or would have it. */
static char *
dup_target_path (const BotwMerge *self, const Tree *target, const char *name)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->target));
  const char *main_root = botw_project_get_mod_root (self->target);
  g_autoptr (GArray) roots = NULL;
  const BotwRoot *last;

  if (g_hash_table_contains (target->paths, name))
    return g_strdup (g_hash_table_lookup (target->paths, name));
  if (!g_str_has_prefix (name, DLC_MARK))
    return g_strconcat (main_root, name, NULL);

  roots = botw_layout_find_mod_roots (item_files_get_root (files), main_root);
  last = &g_array_index (roots, BotwRoot, roots->len - 1);
  if (!last->is_dlc)
    return NULL;

  return g_strconcat (last->prefix, skip_dlc_mark (name), NULL);
}

/* The new file already has the edits to the old one's parts, which must not be laid over it. */
static gboolean
replace_file (BotwMerge *self, const char *path, GBytes *contents, GError **error)
{
  g_auto (GStrv) edited =
    item_files_list_edited (item_project_get_files (ITEM_PROJECT (self->target)));

  for (guint i = 0; edited[i] != NULL; i++)
    {
      g_autofree char *file = item_path_dup_file (edited[i]);

      if (g_str_equal (file, path) && !item_edit_delete (self->edit, edited[i], error))
        return FALSE;
    }

  return item_edit_write (self->edit, path, contents, error);
}

static gboolean
write_merged (BotwMerge *self, const Tree *target, const char *name, GBytes *merged, GError **error)
{
  g_autoptr (GBytes) present = NULL;
  g_autofree char *path = NULL;

  if (!tree_read (target, name, &present, error))
    return FALSE;
  if (present == NULL)
    present = read_from_game (self, name);
  if (have_same_contents (present, merged))
    return TRUE;

  path = dup_target_path (self, target, name);
  if (path == NULL)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ (
          "%s is a DLC file, and this folder cannot hold DLC files. Open the mod’s top folder, not its content folder."),
        skip_dlc_mark (name));
      return FALSE;
    }

  return replace_file (self, path, merged, error);
}

static gboolean
merge_file (BotwMerge *self,
            const Tree *target,
            const Tree *base,
            const GPtrArray *trees,
            const char *name,
            GError **error)
{
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) versions = versions_new ();
  g_autoptr (GBytes) original = NULL;
  g_autoptr (GBytes) merged = NULL;

  for (guint i = 0; i < trees->len; i++)
    {
      Version version = { i };

      if (!tree_read (trees->pdata[i], name, &version.stored, error))
        return FALSE;
      if (version.stored == NULL)
        continue;

      g_ptr_array_add (held, version.stored);
      g_array_append_val (versions, version);
    }
  if (versions->len == 0)
    return TRUE;

  if (!tree_read (base, name, &original, error))
    return FALSE;
  if (original == NULL)
    original = read_from_game (self, name);

  merged = merge_versions (self, skip_dlc_mark (name), original, versions, 0, error);
  if (merged == NULL)
    return FALSE;

  return write_merged (self, target, name, merged, error);
}

gboolean
botw_merge_files (BotwMerge *self, GError **error)
{
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) tree_free);
  g_autoptr (GHashTable) all = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (Tree) target = tree_new (self, self->target, error);
  g_autoptr (Tree) base = NULL;
  g_auto (GStrv) names = NULL;

  if (target == NULL)
    return FALSE;

  base = tree_new (self, self->base, error);
  if (base == NULL)
    return FALSE;

  for (guint i = 0; i < self->mods->len; i++)
    {
      Tree *tree = tree_new (self, self->mods->pdata[i], error);
      GHashTableIter iter;
      gpointer name;

      if (tree == NULL)
        return FALSE;

      g_ptr_array_add (trees, tree);
      g_hash_table_iter_init (&iter, tree->paths);
      while (g_hash_table_iter_next (&iter, &name, NULL))
        g_hash_table_add (all, name);
    }

  names = item_paths_sorted (all);
  for (guint i = 0; names[i] != NULL; i++)
    {
      if (!item_job_advance (self->job, i, g_hash_table_size (all), error))
        return FALSE;
      if (!merge_file (self, target, base, trees, names[i], error))
        return FALSE;
    }

  return TRUE;
}
