/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-sizes"

#include "config.h"

#include "games/botw/mods/botw-sizes.h"

#include <glib/gi18n.h>

#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"

/* The entries of the retail tables for the shop data. */
static const guint32 retail_entries[] = {
  [BINARY_BIG_ENDIAN] = 30224,
  [BINARY_LITTLE_ENDIAN] = 30400,
};

static const ItemRule rule_no_table = {
  "size-table-missing",
  N_ ("Mods that need a resource size table"),
  ITEM_HARMS_GAME,
};

static Rstb *
read_table (ItemFiles *files, const char *path, GError **error)
{
  g_autoptr (GBytes) plain = botw_part_read (files, path, error);
  Rstb *table;

  if (plain == NULL)
    return NULL;

  table = rstb_parse (plain, error);
  if (table == NULL)
    g_prefix_error (error, "%s: ", path);

  return table;
}

BotwSizes *
botw_sizes_new (ItemFiles *files, const char *main_root, BinaryOrder order, GError **error)
{
  g_autoptr (BotwSizes) self = NULL;
  ItemFiles *base;

  g_return_val_if_fail (ITEM_IS_FILES (files) && main_root != NULL, NULL);

  self = g_new0 (BotwSizes, 1);
  self->files = g_object_ref (files);
  self->main_root = g_strdup (main_root);
  self->path = g_strconcat (main_root, BOTW_SIZE_TABLE, NULL);
  self->is_own = item_files_exists (files, self->path);

  base = botw_layout_find_in_game (files, BOTW_SIZE_TABLE);
  if (base != NULL)
    {
      self->game_table = read_table (base, BOTW_SIZE_TABLE, error);
      if (self->game_table == NULL)
        {
          g_prefix_error (error, "%s: ", item_files_get_root (base));
          return NULL;
        }
      if (rstb_get_order (self->game_table) != order)
        g_clear_pointer (&self->game_table, rstb_free);
    }

  if (!self->is_own && self->game_table == NULL)
    return g_steal_pointer (&self);

  self->table = read_table (files, self->path, error);
  if (self->table == NULL)
    return NULL;

  if (self->is_own)
    self->stored = item_files_read (files, self->path, NULL);
  else
    self->stored = item_files_read (base, BOTW_SIZE_TABLE, NULL);

  return g_steal_pointer (&self);
}

void
botw_sizes_free (BotwSizes *self)
{
  g_free (self->path);
  g_clear_pointer (&self->table, rstb_free);
  g_clear_pointer (&self->game_table, rstb_free);
  g_object_unref (self->files);
  g_free (self->main_root);
  g_clear_pointer (&self->stored, g_bytes_unref);
  g_free (self);
}

/* Without an entry the game makes its own estimate, so one that is missing for a file of the game
 * was left out on purpose. */
static gboolean
needs_raising (const BotwResource *resource, guint32 entry, BinaryOrder order)
{
  if (entry >= botw_resource_get_entry (resource, order))
    return FALSE;
  if (entry == 0)
    return resource->state == BOTW_RESOURCE_NEW;

  return resource->state != BOTW_RESOURCE_SAME ||
         entry < botw_resource_get_least_entry (resource, order);
}

void
botw_sizes_raise (BotwSizes *self, const ItemFileSet *newer)
{
  g_autoptr (GArray) resources = NULL;

  g_return_if_fail (self != NULL);

  if (self->table == NULL)
    return;

  resources = botw_resources_list (self->files, self->main_root, newer);
  for (guint i = 0; i < resources->len; i++)
    {
      const BotwResource *resource = &g_array_index (resources, BotwResource, i);
      BinaryOrder order = rstb_get_order (self->table);

      if (needs_raising (resource, rstb_get (self->table, resource->name), order))
        rstb_set (self->table, resource->name, botw_resource_get_entry (resource, order));
    }
}

GBytes *
botw_sizes_dup_changed (const BotwSizes *self)
{
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) stored = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->table == NULL)
    return NULL;

  plain = rstb_write (self->table);
  stored = yaz0_rewrap (self->stored, plain);

  if (g_bytes_equal (stored, self->stored))
    return NULL;

  return g_steal_pointer (&stored);
}

gboolean
botw_sizes_write (BotwSizes *self, ItemEdit *edit, GError **error)
{
  g_autoptr (GBytes) changed = NULL;

  g_return_val_if_fail (self != NULL && ITEM_IS_EDIT (edit), FALSE);

  if (self->table == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("Neither the mod nor the game’s folders have a %s for the mod’s console"),
                   BOTW_SIZE_TABLE);
      return FALSE;
    }

  botw_sizes_raise (self, NULL);
  changed = botw_sizes_dup_changed (self);

  return item_edit_write (edit, self->path, changed != NULL ? changed : self->stored, error);
}

static gboolean
has_table (ItemFiles *files, const char *main_root)
{
  g_autofree char *path = g_strconcat (main_root, BOTW_SIZE_TABLE, NULL);

  return item_files_exists (files, path) ||
         botw_layout_find_in_game (files, BOTW_SIZE_TABLE) != NULL;
}

void
botw_sizes_check_shop_data (
  ItemFiles *files, const char *file, gsize size, BinaryOrder order, GPtrArray *diagnostics)
{
  g_autofree char *root = botw_layout_dup_root (file);
  char name[] = "GameData/ShopGameDataInfo.byml";
  guint32 needed = botw_resource_get_entry (&(BotwResource){ .name = name, .size = size }, order);

  if (needed <= retail_entries[order] || (root != NULL && has_table (files, root)))
    return;

  if (root != NULL)
    item_diagnostics_add (diagnostics, &rule_no_table, ITEM_SEVERITY_WARNING, file,
                          (TextPosition){ 0 },
                          _ ("The shop data has outgrown the game’s resource size table (it needs "
                             "%u, not %u), and the mod has no table of its own. Choose the game’s "
                             "folders to have one made, or install the mod with a mod manager."),
                          needed, retail_entries[order]);
  else
    item_diagnostics_add (diagnostics, &rule_no_table, ITEM_SEVERITY_NOTE, file,
                          (TextPosition){ 0 },
                          _ ("The shop data has outgrown the game’s resource size table (it needs "
                             "%u, not %u). The mod that it goes into needs a table of its own, or "
                             "a mod manager."),
                          needed, retail_entries[order]);
}
