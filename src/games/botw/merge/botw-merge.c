/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-merge"

#include "config.h"

#include "games/botw/merge/botw-merge-private.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-repair.h"
#include "games/botw/flags/botw-declare.h"
#include "games/botw/merge/botw-merge-entries.h"
#include "games/botw/mods/botw-sizes-check.h"
#include "games/botw/shops/botw-actor.h"

BotwProject *
botw_open_empty_mod (BotwPlatform platform, const char *const *game_folders, GError **error)
{
  const char *const none[] = { NULL };
  g_auto (GStrv) bases = NULL;
  g_autoptr (ItemFiles) files = NULL;
  g_autofree char *pack = NULL;

  g_return_val_if_fail (platform != BOTW_PLATFORM_UNKNOWN, NULL);

  if (game_folders == NULL)
    game_folders = none;

  bases = botw_layout_find_bases_for (platform, game_folders, error);
  if (bases == NULL)
    return NULL;

  /* No file can lie below this root. */
  files = item_files_new_over ("/dev/null", game_folders, (const char *const *) bases);
  pack = g_strconcat (botw_platform_get_root (platform, FALSE), BOTW_PACK, NULL);

  return BOTW_PROJECT (item_project_load (BOTW_TYPE_PROJECT, files, pack, NULL, error));
}

static gboolean
require_paired_shop (BotwProject *project, GError **error)
{
  g_autofree char *path = item_project_dup_path (ITEM_PROJECT (project));

  if (botw_repair_require_paired (botw_project_get_shop (project), error))
    return TRUE;

  g_prefix_error (error, "%s: ", path);

  return FALSE;
}

/* A mod without shop data of its own leaves the base's as it is. */
static BotwShop *
merge_entries (BotwProject *base, const GPtrArray *mods, GPtrArray *conflicts, GError **error)
{
  g_autoptr (GPtrArray) shops = g_ptr_array_new ();

  if (!botw_project_require_shop_data (base, error))
    return NULL;
  if (!require_paired_shop (base, error))
    return NULL;

  for (guint i = 0; i < mods->len; i++)
    {
      BotwProject *mod = botw_project_has_own_shop_file (mods->pdata[i]) ? mods->pdata[i] : base;

      if (!require_paired_shop (mod, error))
        return NULL;

      g_ptr_array_add (shops, (gpointer) botw_project_get_shop (mod));
    }

  return botw_merge_entries (botw_project_get_shop (base), shops, conflicts);
}

/* How many files the mod has besides its Bootup.pack and its size table. */
static guint
count_other_files (BotwProject *mod)
{
  g_autoptr (GHashTable) files = botw_merge_list_files (mod);

  g_hash_table_remove (files, BOTW_PACK);
  g_hash_table_remove (files, BOTW_SIZE_TABLE);

  return g_hash_table_size (files);
}

static void
warn (GPtrArray *notes, BotwProject *mod, const char *message)
{
  g_autofree char *path = item_project_dup_path (ITEM_PROJECT (mod));

  item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 }, "%s",
                        message);
}

static void
warn_of_other_files (const GPtrArray *mods, GPtrArray *notes)
{
  for (guint i = 0; i < mods->len; i++)
    if (count_other_files (mods->pdata[i]) > 0)
      warn (
        notes, mods->pdata[i],
        _ (
          "This mod’s goods and other files were left out, since the output is a single file. Merge into a mod folder to include them."));
}

BotwShop *
botw_merge_shop_data (
  BotwProject *base, const GPtrArray *mods, GPtrArray *conflicts, GPtrArray *notes, GError **error)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (base) && mods != NULL, NULL);

  warn_of_other_files (mods, notes);

  return merge_entries (base, mods, conflicts, error);
}

static gboolean
is_for_target (const BotwMerge *self, BotwProject *mod)
{
  return botw_project_get_shop (mod)->order == botw_project_get_shop (self->target)->order;
}

/* Of a mod for the other platform, only rows, entries and flags can be carried over. */
static void
add_foreign_dealers (BotwMerge *self, BotwProject *mod)
{
  g_autoptr (GPtrArray) packs =
    botw_game_list (botw_project_get_game (mod), BOTW_ACTOR_FOLDER, BOTW_ACTOR_SUFFIX);

  for (guint i = 0; i < packs->len; i++)
    {
      const BotwSource *pack = packs->pdata[i];

      if (pack->in_mod)
        g_hash_table_add (self->dealers, g_strdup (pack->name));
    }

  if (count_other_files (mod) > 0)
    warn (
      item_edit_get_notes (self->edit), mod,
      _ (
        "This mod is for the other console, so only its entries, its flags and its changes to the game’s own shops were merged"));
}

static gboolean
merge_folders (BotwMerge *self, GError **error)
{
  for (guint i = 0; i < self->mods->len; i++)
    {
      BotwProject *mod = self->mods->pdata[i];
      g_auto (GStrv) logs =
        item_files_list (item_project_get_files (ITEM_PROJECT (mod)), "logs", ITEM_LIST_FLAT);

      if (!is_for_target (self, mod))
        add_foreign_dealers (self, mod);
      if (logs[0] != NULL && mod != self->target && botw_project_get_mod_root (mod) != NULL)
        warn (item_edit_get_notes (self->edit), mod,
              _ ("The changes that BCML keeps in this mod’s logs were left out. To have them, "
                 "export the mod from BCML or UKMM, and merge that."));
    }

  if (!botw_merge_files (self, error))
    return FALSE;

  return botw_merge_rows (self, error);
}

/* Restores the entries and flags of the rows that are kept although a mod has removed them. */
static gboolean
write_entries (BotwMerge *self, BotwShop *shop, GError **error)
{
  BotwProject *result = BOTW_PROJECT (item_edit_get_project (self->edit, error));
  g_autoptr (GHashTable) merged = botw_table_index (&shop->entries);
  g_autoptr (GHashTable) restored = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (guint32));
  GHashTableIter iter;
  gpointer key;
  gpointer mod;

  if (result == NULL)
    return FALSE;

  g_hash_table_iter_init (&iter, self->kept);
  while (g_hash_table_iter_next (&iter, &key, &mod))
    {
      guint32 hash = GPOINTER_TO_UINT (key);
      const BotwValue *value = botw_project_get_value (mod, hash);

      if (value == NULL || g_hash_table_contains (merged, key))
        continue;

      g_hash_table_insert (restored, key, (gpointer) value);
      g_array_append_val (hashes, hash);
    }

  botw_table_apply (&shop->entries, restored);
  if (!botw_project_write_shop (result, self->edit, shop, error))
    return FALSE;

  if (hashes->len == 0 || botw_project_get_flags (result) == NULL)
    return TRUE;

  return botw_declare (self->edit, &g_array_index (hashes, guint32, 0), hashes->len, error);
}

/* The mods' tables have entries for kinds of files that we cannot work out. */
static gboolean
merge_size_tables (BotwMerge *self, GError **error)
{
  BotwProject *result = BOTW_PROJECT (item_edit_get_project (self->edit, error));
  g_autoptr (BotwSizes) sizes = NULL;
  g_autoptr (GBytes) changed = NULL;

  if (result == NULL)
    return FALSE;

  sizes = botw_sizes_new_for_project (result, error);
  if (sizes == NULL)
    return FALSE;

  for (guint i = 0; sizes->table != NULL && i < self->mods->len; i++)
    {
      BotwProject *mod = self->mods->pdata[i];
      g_autoptr (BotwSizes) theirs = NULL;

      if (botw_project_get_mod_root (mod) == NULL || !is_for_target (self, mod))
        continue;

      theirs = botw_sizes_new_for_project (mod, error);
      if (theirs == NULL)
        return FALSE;
      if (theirs->is_own && rstb_get_order (theirs->table) == rstb_get_order (sizes->table))
        rstb_merge (sizes->table, sizes->game_table, theirs->table);
    }

  changed = botw_sizes_dup_changed (sizes);

  return changed == NULL || item_edit_write (self->edit, sizes->path, changed, error);
}

static gboolean
any_has_shop_file (const GPtrArray *mods)
{
  for (guint i = 0; i < mods->len; i++)
    if (botw_project_has_own_shop_file (mods->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
botw_merge_mods (ItemEdit *edit,
                 BotwProject *base,
                 const GPtrArray *mods,
                 GPtrArray *conflicts,
                 ItemJob *job,
                 GError **error)
{
  g_autoptr (GHashTable) dealers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  g_autoptr (BotwAnswers) answers = NULL;
  g_autoptr (BotwShop) shop = NULL;
  BotwMerge self = {
    edit, .base = base, .mods = mods, .job = job, .dealers = dealers, .kept = kept
  };
  gboolean is_folder;

  g_return_val_if_fail (ITEM_IS_EDIT (edit) && BOTW_IS_PROJECT (base) && mods != NULL, FALSE);

  self.target = BOTW_PROJECT (item_edit_get_base (edit));
  is_folder = botw_project_get_mod_root (self.target) != NULL;
  if (any_has_shop_file (mods))
    {
      shop = merge_entries (base, mods, conflicts, error);
      if (shop == NULL)
        return FALSE;
    }

  answers = botw_answers_new (conflicts);
  self.answers = answers;

  if (!is_folder)
    warn_of_other_files (mods, item_edit_get_notes (edit));
  else if (!merge_folders (&self, error))
    return FALSE;

  if (!botw_merge_flags (&self, error))
    return FALSE;
  if (shop != NULL && !write_entries (&self, shop, error))
    return FALSE;

  return !is_folder || merge_size_tables (&self, error);
}
