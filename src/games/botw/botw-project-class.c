/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-project-class"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"
#include "games/botw/botw-locate.h"
#include "games/botw/checks/botw-check.h"
#include "games/botw/checks/botw-repair.h"
#include "games/botw/entries/botw-add.h"
#include "games/botw/entries/botw-choices.h"
#include "games/botw/entries/botw-edit.h"
#include "games/botw/mods/botw-dump.h"
#include "games/botw/mods/botw-output.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/entries/botw-records.h"
#include "games/botw/mods/botw-rules.h"
#include "games/botw/mods/botw-sizes-check.h"
#include "games/botw/shops/botw-shops.h"

/* How a project is loaded, and which code serves each of its abilities. That code depends on
 * botw-project.h, and never on this file. */

G_DEFINE_FINAL_TYPE (BotwProject, botw_project, ITEM_TYPE_PROJECT)

static gboolean
find_file (BotwProject *self, BotwProject *previous, GError **error)
{
  ItemProject *project = ITEM_PROJECT (self);
  const char *root = item_files_get_root (item_project_get_files (project));
  g_autofree char *lower = NULL;

  self->file = g_strdup (previous != NULL ? previous->file : item_project_get_entry (project));
  if (self->file == NULL)
    self->file = botw_locate_in_folder (root);

  if (self->file == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT, _ ("“%s” has no %s"), root,
                   BOTW_PACK);
      return FALSE;
    }

  lower = g_ascii_strdown (self->file, -1);
  if (strstr (lower, BOTW_MOD_ARCHIVE_SUFFIX) != NULL && item_project_get_entry (project) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _ ("%s is an archive of the mod manager BCML. Install it in BCML or UKMM, "
                      "export it from there as a folder, and open that. Unpacking it with 7-Zip "
                      "gives a folder that opens too, but without the changes kept in its logs."),
                   self->file);
      return FALSE;
    }

  return TRUE;
}

/* The platform that the names of the folders around the shop data's file stand for. */
static BotwPlatform
get_named_platform (BotwProject *self)
{
  const char *root = item_files_get_root (item_project_get_files (ITEM_PROJECT (self)));
  g_autofree char *folder = g_build_filename (root, self->mod_root, NULL);

  return botw_layout_get_platform (folder);
}

/* A mod without a Bootup.pack opens with empty shop data if the game's folders do not have one
 * either. */
static void
use_empty_shop (BotwProject *self)
{
  g_clear_pointer (&self->shop, botw_shop_free);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  self->shop = botw_shop_new (botw_platform_get_order (get_named_platform (self)));
  self->bytes = botw_shop_encode (self->shop);
}

/* A copy of the shop data that @previous has read from @bytes or written to them, or NULL. */
static BotwShop *
reuse_shop (BotwProject *previous, GBytes *bytes)
{
  G_MUTEX_AUTO_LOCK (&previous->written_mutex, locker);

  if (bytes == previous->bytes)
    return botw_shop_copy (previous->shop);
  if (bytes == previous->written_bytes && previous->written_shop != NULL)
    return botw_shop_copy (previous->written_shop);

  return NULL;
}

static gboolean
read_shop (BotwProject *self, BotwProject *previous, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autofree char *whole = botw_part_path (self->file, NULL);
  g_autoptr (GBytes) contents = botw_part_read (files, whole, error);

  if (contents == NULL)
    return FALSE;

  self->packed = sarc_is_archive (contents);
  self->part = botw_part_path (self->file, self->packed ? BOTW_SHOP_MEMBER : NULL);
  self->mod_root = self->packed ? botw_layout_dup_root (self->file) : NULL;
  self->bytes = botw_part_read (files, self->part, error);
  if (self->bytes == NULL)
    return FALSE;

  if (previous != NULL)
    self->shop = reuse_shop (previous, self->bytes);
  if (self->shop == NULL)
    self->shop = botw_shop_decode (self->bytes, error);
  if (self->shop == NULL)
    g_prefix_error (error, "%s: ", self->file);

  return self->shop != NULL;
}

/* Reads the mod's shop data, or else the game's. */
static gboolean
load_shop (BotwProject *self, BotwProject *previous, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  const char *game_path;

  if (item_files_exists (files, self->file) || !g_str_has_suffix (self->file, BOTW_PACK))
    return read_shop (self, previous, error);

  if (botw_layout_find_original (files, self->file, &game_path) == NULL)
    {
      self->packed = TRUE;
      self->part = botw_part_path (self->file, BOTW_SHOP_MEMBER);
      self->mod_root = botw_layout_dup_root (self->file);
      if (item_files_get_bases (files)->len > 0)
        g_set_error_literal (
          &self->shop_error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
          _ ("Neither the mod nor the game’s folders have a Pack/Bootup.pack, which holds the "
             "restock entries. Add the game’s update folder."));
      else
        g_set_error_literal (
          &self->shop_error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
          _ ("The mod has no Pack/Bootup.pack, which holds the restock entries. Choose the "
             "game’s folders, or pass --game, to take it from there."));
      use_empty_shop (self);
      return TRUE;
    }

  if (!read_shop (self, previous, error))
    return FALSE;

  if (!botw_platforms_check (botw_platform_from_order (self->shop->order),
                             get_named_platform (self), &self->shop_error))
    use_empty_shop (self);

  return TRUE;
}

static void
load_game (BotwProject *self, BotwProject *previous)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));

  if (previous != NULL && previous->roots != NULL)
    self->roots = g_array_ref (previous->roots);
  else if (self->mod_root != NULL)
    self->roots = botw_layout_find_mod_roots (item_files_get_root (files), self->mod_root);

  self->game = botw_game_new_for_files (files, self->roots, self->mod_root);

  if (previous != NULL)
    self->is_dump = previous->is_dump;
  else if (self->mod_root != NULL && botw_is_dump (files, self->mod_root, self->shop))
    {
      self->is_dump = TRUE;
      item_project_set_read_only (
        ITEM_PROJECT (self),
        _ (
          "This is a dump of the game, and Itemsmith never changes it. Make a mod to change the game."));
    }
}

static void
index_shop (BotwProject *self)
{
  const GPtrArray *values = self->shop->entries.values;

  self->entries = botw_table_index (&self->shop->entries);
  self->sold_out = botw_table_index (&self->shop->sold_out);
  self->menus = g_hash_table_new (NULL, NULL);
  self->dealer_flags = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < values->len; i++)
    {
      BotwValue *value = g_ptr_array_index (values, i);

      if (value->dealer == NULL || value->item == NULL)
        continue;

      g_hash_table_insert (self->menus,
                           GUINT_TO_POINTER (botw_hash_menu (value->dealer, value->item)), value);
      g_hash_table_insert (self->dealer_flags,
                           GUINT_TO_POINTER (botw_hash_menu (value->dealer, BOTW_SOLD_OUT_WORD)),
                           value->dealer);
    }
}

static void
load_flags (BotwProject *self, BotwProject *previous)
{
  g_autofree char *part = botw_part_path (self->file, BOTW_FLAGS_MEMBER);

  self->flags = botw_flags_load (item_project_get_files (ITEM_PROJECT (self)), part,
                                 previous != NULL ? previous->flags : NULL, &self->flags_error);

  if (g_error_matches (self->flags_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_error (&self->flags_error);

  if (previous != NULL && previous->first_flags != NULL)
    self->first_flags = botw_flags_ref (previous->first_flags);
  else if (self->flags != NULL)
    self->first_flags = botw_flags_ref (self->flags);
}

static gboolean
has_same_bases (BotwProject *self, BotwProject *other)
{
  return item_files_get_bases (item_project_get_files (ITEM_PROJECT (self))) ==
         item_files_get_bases (item_project_get_files (ITEM_PROJECT (other)));
}

static void
load_catalog (BotwProject *self, BotwProject *previous)
{
  self->catalog = botw_catalog_load (self->game, previous != NULL ? previous->catalog : NULL);

  if (previous != NULL && previous->catalog == self->catalog && has_same_bases (self, previous))
    self->dealer_cache = botw_dealer_cache_ref (previous->dealer_cache);
  else
    self->dealer_cache = botw_dealer_cache_new ();
}

static gboolean
names_same_actors (const GPtrArray *values, const GPtrArray *others)
{
  if (values->len != others->len)
    return FALSE;

  for (guint i = 0; i < values->len; i++)
    {
      const BotwValue *a = g_ptr_array_index (values, i);
      const BotwValue *b = g_ptr_array_index (others, i);

      if (a != b && (g_strcmp0 (a->dealer, b->dealer) != 0 || g_strcmp0 (a->item, b->item) != 0))
        return FALSE;
    }

  return TRUE;
}

/* Another thread may be filling in *@choices, so it is read atomically. */
static GPtrArray *
ref_choices (GPtrArray **choices)
{
  GPtrArray *made = g_atomic_pointer_get (choices);

  return made != NULL ? g_ptr_array_ref (made) : NULL;
}

static void
reuse_choices (BotwProject *self, BotwProject *previous)
{
  if (previous == NULL || previous->catalog != self->catalog ||
      !names_same_actors (self->shop->entries.values, previous->shop->entries.values))
    return;

  self->dealer_choices = ref_choices (&previous->dealer_choices);
  self->item_choices = ref_choices (&previous->item_choices);
  self->goods_choices = ref_choices (&previous->goods_choices);
}

static gboolean
botw_project_load (ItemProject *project, ItemProject *earlier, ItemJob *job, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  BotwProject *previous = BOTW_PROJECT (earlier);
  ItemAbilities abilities =
    ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE | ITEM_CAN_BUILD | ITEM_CAN_REPAIR;

  if (!find_file (self, previous, error))
    return FALSE;
  if (!load_shop (self, previous, error))
    return FALSE;

  /* A file that was opened alone has no shops, and the game's are not those of its mod. */
  if (self->mod_root != NULL)
    abilities |= ITEM_CAN_LIST_SHOPS;
  item_project_set_abilities (project, abilities);

  load_game (self, previous);
  load_catalog (self, previous);
  self->learnt = previous != NULL ? botw_names_ref (previous->learnt) : botw_names_new ();
  index_shop (self);
  reuse_choices (self, previous);
  if (self->packed && self->shop_error == NULL)
    load_flags (self, previous);

  botw_records_load (self, previous);

  return TRUE;
}

static void
botw_project_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  BotwProject *self = BOTW_PROJECT (project);

  botw_check_entries (self, diagnostics);
  botw_check_flags (self, diagnostics);
  botw_check_shops (self, diagnostics, job);
  botw_sizes_check (self, diagnostics);
}

static GPtrArray *
botw_project_ref_choices (ItemProject *project, const ItemField *field)
{
  BotwProject *self = BOTW_PROJECT (project);

  if (g_str_equal (field->key, BOTW_DEALER))
    return g_ptr_array_ref (botw_project_get_dealer_choices (self));
  if (g_str_equal (field->key, BOTW_ITEM))
    return g_ptr_array_ref (botw_project_get_item_choices (self));
  if (g_str_equal (field->key, ITEM_SHOP_ITEM))
    return g_ptr_array_ref (botw_project_get_goods_choices (self));

  return NULL;
}

static char *
botw_project_resolve_id (ItemProject *project, const char *name)
{
  g_autofree char *id = NULL;
  guint32 hash;

  if (!botw_hash_parse (name, &hash))
    hash = botw_hash_name (name);

  id = botw_hash_to_string (hash);

  if (item_project_lookup (project, id) == NULL)
    return NULL;

  return g_steal_pointer (&id);
}

/* The shop data as its file or its pack stores it. */
static GBytes *
read_stored (BotwProject *self, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autoptr (GBytes) pack = NULL;
  g_autoptr (Sarc) archive = NULL;

  if (!botw_project_require_shop_data (self, error))
    return NULL;
  if (!self->packed)
    return item_files_read (files, self->file, error);

  pack = botw_part_read (files, self->file, error);
  if (pack == NULL)
    return NULL;

  archive = sarc_parse (pack, error);
  if (archive == NULL)
    return NULL;

  return g_bytes_ref (sarc_lookup (archive, BOTW_SHOP_MEMBER));
}

static gboolean
botw_project_build (ItemProject *project,
                    const char *folder,
                    ItemFileSet *outputs,
                    GPtrArray *notes,
                    ItemJob *job,
                    GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (GBytes) stored = read_stored (self, error);

  if (stored == NULL)
    return FALSE;

  if (yaz0_is_compressed (stored))
    item_file_set_take (outputs, BOTW_SHOP_FILE, yaz0_rewrap (stored, self->bytes));
  else
    item_file_set_take (outputs, BOTW_SHOP_FILE, yaz0_compress (self->bytes, 0));

  botw_sizes_check_shop_data (item_project_get_files (project), self->file,
                              g_bytes_get_size (self->bytes), self->shop->order, notes);

  return TRUE;
}

static gboolean
botw_project_repair (ItemProject *project, ItemEdit *edit, ItemProject *good, GError **error)
{
  const BotwShop *known = botw_project_get_shop (BOTW_PROJECT (good));

  if (!botw_project_require_shop_data (BOTW_PROJECT (good), error) ||
      !botw_repair_require_paired (known, error))
    {
      g_autofree char *path = item_project_dup_path (good);

      g_prefix_error (error, "%s: ", path);
      return FALSE;
    }

  return botw_repair_edit (edit, known, error);
}

/* Marks for deletion each of the @packed files that equals the game's own file again. */
static void
drop_unchanged (BotwProject *self, ItemFileSet *packed)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_auto (GStrv) paths = item_file_set_list (packed);

  if (self->roots == NULL || item_project_get_entry (ITEM_PROJECT (self)) != NULL)
    return;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      /* A file in a later root may be there to override one in an earlier root. */
      if (botw_layout_get_file_root (self->roots, paths[i]) !=
          &g_array_index (self->roots, BotwRoot, 0))
        continue;

      /* Without a rules.txt, this file may be all that identifies the folder as a mod, so it is
       * kept. */
      if (g_str_equal (paths[i], self->file) &&
          botw_rules_read_platform (item_files_get_root (files)) == BOTW_PLATFORM_UNKNOWN)
        continue;

      if (botw_parts_equal_game (files, paths[i], item_file_set_get (packed, paths[i])))
        item_file_set_take (packed, paths[i], NULL);
    }
}

static gboolean
botw_project_assemble (ItemProject *project, ItemFileSet *files, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autofree char *root = botw_layout_dup_root (self->file);
  g_autoptr (BotwSizes) sizes = NULL;
  GBytes *table;

  if (!botw_parts_assemble (item_project_get_files (project), files, error))
    return FALSE;
  if (root == NULL)
    return TRUE;

  sizes = botw_sizes_new_for_project (self, error);
  if (sizes == NULL)
    return FALSE;

  botw_sizes_raise (sizes, files);
  drop_unchanged (self, files);
  table = botw_sizes_dup_changed (sizes);
  if (table != NULL)
    item_file_set_take (files, sizes->path, table);

  return TRUE;
}

static void
botw_project_finalize (GObject *object)
{
  BotwProject *self = BOTW_PROJECT (object);

  g_free (self->file);
  g_free (self->part);
  g_free (self->mod_root);
  g_clear_pointer (&self->roots, g_array_unref);
  g_clear_pointer (&self->game, botw_game_free);
  g_clear_error (&self->shop_error);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->shop, botw_shop_free);
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_clear_pointer (&self->sold_out, g_hash_table_unref);
  g_clear_pointer (&self->menus, g_hash_table_unref);
  g_clear_pointer (&self->dealer_flags, g_hash_table_unref);
  g_clear_pointer (&self->flags, botw_flags_unref);
  g_clear_pointer (&self->first_flags, botw_flags_unref);
  g_clear_pointer (&self->learnt, botw_names_unref);
  g_clear_pointer (&self->catalog, botw_catalog_unref);
  g_clear_pointer (&self->dealer_cache, botw_dealer_cache_unref);
  g_clear_pointer (&self->dealers, g_ptr_array_unref);
  g_clear_pointer (&self->dealer_choices, g_ptr_array_unref);
  g_clear_pointer (&self->item_choices, g_ptr_array_unref);
  g_clear_pointer (&self->goods_choices, g_ptr_array_unref);
  g_clear_pointer (&self->written_bytes, g_bytes_unref);
  g_clear_pointer (&self->written_shop, botw_shop_free);
  g_mutex_clear (&self->written_mutex);
  g_clear_error (&self->flags_error);

  G_OBJECT_CLASS (botw_project_parent_class)->finalize (object);
}

static void
botw_project_class_init (BotwProjectClass *klass)
{
  ItemProjectClass *project_class = ITEM_PROJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = botw_project_finalize;

  project_class->game = BOTW_GAME;
  project_class->title = N_ ("Breath of the Wild");
  project_class->looks_for =
    N_ ("a mod folder of Breath of the Wild, a Bootup.pack, or a ShopGameDataInfo.sbyml or .byml");
  /* An entry is named after its item, so "Removed" alone would read as taken off sale. */
  project_class->record_noun = N_ ("Restock entry");
  project_class->locate = botw_locate;
  project_class->find_bases = botw_layout_find_bases;
  project_class->check_output = botw_check_output;
  project_class->load = botw_project_load;
  project_class->check = botw_project_check;
  project_class->resolve_id = botw_project_resolve_id;
  project_class->ref_choices = botw_project_ref_choices;
  project_class->set = botw_set_entries;
  project_class->list_add_options = botw_list_add_options;
  project_class->add = botw_add_entry;
  project_class->add_copies = botw_add_copies;
  project_class->remove = botw_remove_entries;
  project_class->list_shops = botw_list_shops;
  project_class->change_shops = botw_change_shops;
  project_class->resolve_goods = botw_resolve_goods;
  project_class->build = botw_project_build;
  project_class->repair = botw_project_repair;
  project_class->assemble = botw_project_assemble;
}

static void
botw_project_init (BotwProject *self)
{
  g_mutex_init (&self->written_mutex);
}
