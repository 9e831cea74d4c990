/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-project"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

#include "formats/botw/yaz0.h"
#include "games/botw/botw-locate.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/entries/botw-records.h"
#include "games/botw/mods/botw-sizes.h"

G_DEFINE_FINAL_TYPE (BotwProject, botw_project, ITEM_TYPE_PROJECT)

static gboolean
find_file (BotwProject *self, BotwProject *previous, GError **error)
{
  ItemProject *project = ITEM_PROJECT (self);
  const char *root = item_files_get_root (item_project_get_files (project));

  self->file = g_strdup (previous != NULL ? previous->file : item_project_get_entry (project));
  if (self->file == NULL)
    self->file = botw_locate_in_folder (root);

  if (self->file == NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT, _ ("“%s” has no %s"), root,
                 BOTW_PACK);

  return self->file != NULL;
}

static gboolean
read_shop (BotwProject *self, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autofree char *whole = botw_part_path (self->file, NULL);
  g_autoptr (GBytes) contents = botw_part_read (files, whole, error);

  if (contents == NULL)
    return FALSE;

  self->packed = sarc_is_archive (contents);
  self->part = botw_part_path (self->file, self->packed ? BOTW_SHOP_MEMBER : NULL);
  self->mod_root = self->packed ? botw_sizes_get_root (self->part) : NULL;
  self->bytes = botw_part_read (files, self->part, error);
  if (self->bytes == NULL)
    return FALSE;

  self->shop = botw_shop_decode (self->bytes, error);
  if (self->shop == NULL)
    g_prefix_error (error, "%s: ", self->file);

  return self->shop != NULL;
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
}

static gboolean
botw_project_load (ItemProject *project, ItemProject *earlier, ItemJob *job, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  BotwProject *previous = BOTW_PROJECT (earlier);

  item_project_set_abilities (project,
                              ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE | ITEM_CAN_BUILD);
  if (!find_file (self, previous, error) || !read_shop (self, error))
    return FALSE;

  self->learnt = previous != NULL ? botw_names_ref (previous->learnt) : botw_names_new ();
  index_shop (self);
  if (self->packed)
    load_flags (self, previous);

  botw_records_load (self, previous);

  return TRUE;
}

static char *
botw_project_resolve_id (ItemProject *project, const char *name)
{
  g_autofree char *id = NULL;
  guint32 hash;

  if (!botw_hash_parse (name, &hash))
    hash = botw_hash_name (name);

  id = botw_hash_to_string (hash);

  return item_project_lookup (project, id) != NULL ? g_steal_pointer (&id) : NULL;
}

/* The shop data as its file or its pack stores it. */
static GBytes *
read_stored (BotwProject *self, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autoptr (GBytes) pack = NULL;
  g_autoptr (Sarc) archive = NULL;

  if (!self->packed)
    return item_files_read (files, self->file, error);

  pack = botw_part_read (files, self->file, error);
  archive = pack != NULL ? sarc_parse (pack, error) : NULL;

  return archive != NULL ? g_bytes_ref (sarc_lookup (archive, BOTW_SHOP_MEMBER)) : NULL;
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

  item_file_set_take (outputs, BOTW_SHOP_FILE,
                      yaz0_is_compressed (stored) ? yaz0_rewrap (stored, self->bytes)
                                                  : yaz0_compress (self->bytes, 0));
  botw_project_check_growth (self, self->bytes, notes);

  return TRUE;
}

static gboolean
botw_project_assemble (ItemProject *project, ItemFileSet *files, GError **error)
{
  return botw_parts_assemble (item_project_get_files (project), files, error);
}

static void
botw_project_finalize (GObject *object)
{
  BotwProject *self = BOTW_PROJECT (object);

  g_free (self->file);
  g_free (self->part);
  g_free (self->mod_root);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->shop, botw_shop_free);
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_clear_pointer (&self->sold_out, g_hash_table_unref);
  g_clear_pointer (&self->menus, g_hash_table_unref);
  g_clear_pointer (&self->dealer_flags, g_hash_table_unref);
  g_clear_pointer (&self->flags, botw_flags_unref);
  g_clear_pointer (&self->learnt, botw_names_unref);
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
    N_ ("a ShopGameDataInfo.sbyml or .byml, a Bootup.pack, or a mod folder with Pack/Bootup.pack");
  project_class->locate = botw_locate;
  project_class->load = botw_project_load;
  project_class->check = botw_project_check;
  project_class->resolve_id = botw_project_resolve_id;
  project_class->get_choices = botw_records_get_choices;
  project_class->set = botw_project_set;
  project_class->add = botw_project_add;
  project_class->remove = botw_project_remove;
  project_class->build = botw_project_build;
  project_class->assemble = botw_project_assemble;
}

static void
botw_project_init (BotwProject *self)
{
}

const BotwShop *
botw_project_get_shop (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->shop;
}

gboolean
botw_project_write_shop (BotwProject *self, ItemEdit *edit, const BotwShop *shop, GError **error)
{
  BotwShop ordered = *shop;
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  ordered.order = self->shop->order;
  bytes = botw_shop_encode (&ordered);

  if (g_bytes_get_size (bytes) > g_bytes_get_size (self->bytes))
    botw_project_check_growth (self, bytes, item_edit_get_notes (edit));

  return item_edit_write (edit, self->part, bytes, error);
}

const char *
botw_project_get_file (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->file;
}

const char *
botw_project_get_part (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->part;
}

const char *
botw_project_get_mod_root (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->mod_root;
}

BotwFlags *
botw_project_get_flags (BotwProject *self)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return self->flags;
}

char *
botw_project_dup_flag_name (BotwProject *self, guint32 hash)
{
  const BotwFlag *flag;
  const BotwValue *value;
  const char *dealer;

  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  value = g_hash_table_lookup (self->menus, GUINT_TO_POINTER (hash));
  if (value != NULL)
    return botw_flag_name_menu (value->dealer, value->item);

  flag = self->flags != NULL ? botw_flags_lookup (self->flags, hash) : NULL;
  if (flag != NULL)
    return g_strdup (flag->name);

  dealer = g_hash_table_lookup (self->dealer_flags, GUINT_TO_POINTER (hash));
  if (dealer != NULL)
    return botw_flag_name_menu (dealer, BOTW_SOLD_OUT_WORD);

  return g_strdup (botw_names_lookup (self->learnt, hash));
}

guint32
botw_project_learn_name (BotwProject *self, const char *name)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), 0);

  return botw_names_learn (self->learnt, name);
}

const BotwValue *
botw_project_get_value (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (self->entries, GUINT_TO_POINTER (hash));
}

const BotwValue *
botw_project_get_sold_out (BotwProject *self, guint32 hash)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), NULL);

  return g_hash_table_lookup (self->sold_out, GUINT_TO_POINTER (hash));
}

gboolean
botw_project_is_menu (BotwProject *self, guint32 hash)
{
  const BotwValue *value = botw_project_get_value (self, hash);

  return value != NULL && botw_value_is_menu (value, hash);
}

gboolean
botw_project_parse_flag (BotwProject *self, const char *text, guint32 *hash, GError **error)
{
  g_return_val_if_fail (BOTW_IS_PROJECT (self), FALSE);

  if (botw_hash_parse (text, hash))
    return TRUE;
  if (!botw_name_check (text, error))
    return FALSE;

  /* A mistyped hash must not be taken for a name and hashed again. */
  if (g_ascii_strncasecmp (text, "0x", 2) == 0 || text[strspn (text, "-0123456789")] == '\0')
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("“%s” is neither the name of a flag nor a hash such as 0x00bd4d58"), text);
      return FALSE;
    }

  *hash = botw_names_learn (self->learnt, text);

  return TRUE;
}

GPtrArray *
botw_project_suggest_sold_out (BotwProject *self)
{
  const GPtrArray *values = self->shop->sold_out.values;
  g_autoptr (GHashTable) hashes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) declared =
    self->flags != NULL ? botw_flags_search (self->flags, BOTW_SOLD_OUT_WORD) : NULL;

  for (guint i = 0; declared != NULL && i < declared->len; i++)
    g_hash_table_add (names, g_strdup (g_ptr_array_index (declared, i)));

  for (guint i = 0; i < values->len; i++)
    {
      const GArray *flags = ((const BotwValue *) g_ptr_array_index (values, i))->flags;

      for (guint j = 0; flags != NULL && j < flags->len; j++)
        if (g_hash_table_add (hashes, GUINT_TO_POINTER (g_array_index (flags, BotwHash, j).value)))
          g_hash_table_add (
            names, botw_project_describe_flag (self, g_array_index (flags, BotwHash, j).value));
    }

  return botw_choices_new (names);
}

char *
botw_project_describe_flag (BotwProject *self, guint32 hash)
{
  char *name = botw_project_dup_flag_name (self, hash);

  return name != NULL ? name : botw_hash_to_string (hash);
}
