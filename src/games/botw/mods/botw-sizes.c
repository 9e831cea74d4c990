/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/mods/botw-sizes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/aamp.h"
#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"

enum
{
  ROUNDING = 32,
  PARAMETERS_PER_WARE = 6,
};

/* What the game needs besides the file's bytes, as the retail tables show it. */
typedef struct
{
  guint32 byml;
  guint32 archive;
  guint32 shop;
  guint32 shop_table;
  guint32 shop_ware;
} Overheads;

static const Overheads overheads[] = {
  [BINARY_BIG_ENDIAN] = { 272, 384, 928, 104, 100 },
  [BINARY_LITTLE_ENDIAN] = { 448, 512, 1224, 176, 200 },
};

/* The folders, under a root, of the files that are edited. */
static const char *const folders[] = { "Actor/Pack/", "Pack/", "GameData/" };

/* Where in the path @file its root ends, or NULL. */
static const char *
find_root_end (const char *file)
{
  const char *slash = strrchr (file, '/');
  gsize length = slash != NULL ? slash + 1 - file : 0;

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    if (length >= strlen (folders[i]))
      {
        const char *start = file + length - strlen (folders[i]);

        if (g_str_has_prefix (start, folders[i]) && (start == file || start[-1] == '/'))
          return start;
      }

  return NULL;
}

char *
botw_sizes_get_root (const char *part)
{
  g_autofree char *file = botw_part_get_file (part);
  const char *end = find_root_end (file);

  return end != NULL ? g_strndup (file, end - file) : NULL;
}

char *
botw_sizes_get_table_path (const char *part)
{
  g_autofree char *root = botw_sizes_get_root (part);

  return root != NULL ? g_strconcat (root, BOTW_SIZE_TABLE, NULL) : NULL;
}

gboolean
botw_sizes_have_table (ItemFiles *files, const char *part)
{
  g_autofree char *path = botw_sizes_get_table_path (part);
  const char *stored_path = path;
  ItemFiles *holder = path != NULL ? botw_parts_find_stored (files, &stored_path) : NULL;

  return holder != NULL && item_files_exists (holder, stored_path);
}

char *
botw_sizes_get_name (const char *part)
{
  g_auto (GStrv) names = botw_part_split (part);
  guint last = g_strv_length (names) - 1;
  const char *end = last == 0 ? find_root_end (names[0]) : NULL;
  GString *name = g_string_new (end != NULL ? end : names[last]);
  const char *extension = strrchr (name->str, '.');

  if (botw_part_is_named_as_compressed (name->str))
    g_string_erase (name, extension + 1 - name->str, 1);

  return g_string_free_and_steal (name);
}

static guint32
estimate_shop (GBytes *contents, const Overheads *overhead)
{
  g_autoptr (Aamp) shop = aamp_parse (contents, NULL);
  guint32 size = overhead->shop;

  /* Every object but the header is a table. */
  for (guint i = 0; shop != NULL && i < shop->root->objects->len; i++)
    {
      const AampObject *table = g_ptr_array_index (shop->root->objects, i);

      if (table->hash != aamp_hash ("Header"))
        size +=
          overhead->shop_table + table->parameters->len / PARAMETERS_PER_WARE * overhead->shop_ware;
    }

  return size;
}

guint32
botw_sizes_estimate (const char *name, GBytes *contents, BinaryOrder order)
{
  const Overheads *overhead = &overheads[order];
  guint32 rounded = (g_bytes_get_size (contents) + ROUNDING - 1) / ROUNDING * ROUNDING;

  if (g_str_has_suffix (name, ".byml"))
    return rounded + overhead->byml;
  if (g_str_has_suffix (name, ".sarc") || g_str_has_suffix (name, ".bactorpack"))
    return rounded + overhead->archive;
  if (g_str_has_suffix (name, ".bshop"))
    return rounded + estimate_shop (contents, overhead);

  return 0;
}

/* The table @stored, which is at @table_path, with room for those of @resources that it covers. */
static GBytes *
raise_entries (const char *table_path, GBytes *stored, const ItemFileSet *resources, GError **error)
{
  g_autoptr (GBytes) before = yaz0_unwrap (stored, error);
  g_autoptr (Rstb) table = before != NULL ? rstb_parse (before, error) : NULL;
  g_auto (GStrv) parts = item_file_set_list (resources);
  g_autoptr (GBytes) after = NULL;

  if (table == NULL)
    {
      g_prefix_error (error, "%s: ", table_path);
      return NULL;
    }

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *its_table = botw_sizes_get_table_path (parts[i]);
      g_autofree char *name = botw_sizes_get_name (parts[i]);
      guint32 needed =
        botw_sizes_estimate (name, item_file_set_get (resources, parts[i]), rstb_get_order (table));

      if (g_strcmp0 (its_table, table_path) == 0 && needed > rstb_get (table, name))
        rstb_set (table, name, needed);
    }

  after = rstb_write (table);

  return yaz0_rewrap (stored, after);
}

gboolean
botw_sizes_follow (ItemFiles *files,
                   const ItemFileSet *changed,
                   ItemFileSet *outputs,
                   GError **error)
{
  g_auto (GStrv) parts = item_file_set_list (changed);
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *path = botw_sizes_get_table_path (parts[i]);
      g_autoptr (GBytes) stored = NULL;
      g_autoptr (GBytes) raised = NULL;
      const char *stored_path = path;
      ItemFiles *holder;

      if (!botw_sizes_have_table (files, parts[i]) || !g_hash_table_add (done, g_strdup (path)))
        continue;

      holder = botw_parts_find_stored (files, &stored_path);
      stored = item_files_read (holder, stored_path, error);
      raised = stored != NULL ? raise_entries (path, stored, changed, error) : NULL;
      if (raised == NULL)
        return FALSE;

      if (!g_bytes_equal (stored, raised))
        item_file_set_take (outputs, path, g_steal_pointer (&raised));
    }

  return TRUE;
}

/* Adds @part, if it can be read: a file that cannot needs no room. */
static void
gather (ItemFiles *files, const char *part, ItemFileSet *resources)
{
  GBytes *contents = botw_part_read (files, part, NULL);

  if (contents != NULL)
    item_file_set_take (resources, part, contents);
}

static void
gather_members (ItemFiles *files, const char *file, const char *folder, ItemFileSet *resources)
{
  g_auto (GStrv) names = botw_part_list (files, file, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (g_str_has_prefix (names[i], folder))
      {
        g_autofree char *part = botw_part_path (file, names[i]);

        gather (files, part, resources);
      }
}

gboolean
botw_sizes_create_table (ItemEdit *edit, const char *part, GBytes *stored, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autofree char *file = botw_part_get_file (part);
  g_autofree char *root = botw_sizes_get_root (part);
  g_autofree char *path = botw_sizes_get_table_path (part);
  g_autofree char *actor_folder = NULL;
  g_autoptr (ItemFileSet) resources = item_file_set_new ();
  g_autoptr (GBytes) raised = NULL;
  g_auto (GStrv) actors = NULL;
  ItemFiles *files;

  if (project == NULL)
    return FALSE;
  if (root == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Only a mod folder can have a size table"));
      return FALSE;
    }

  files = item_project_get_files (project);
  gather (files, part, resources);
  gather_members (files, file, "GameData/", resources);

  actor_folder = g_strconcat (root, "Actor/Pack", NULL);
  actors = item_files_list (files, actor_folder, ITEM_LIST_FLAT);
  for (guint i = 0; actors[i] != NULL; i++)
    {
      gather (files, actors[i], resources);
      gather_members (files, actors[i], "Actor/ShopData/", resources);
    }

  raised = raise_entries (path, stored, resources, error);

  return raised != NULL && item_edit_create (edit, path, raised, error);
}
