/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-resources"

#include "config.h"

#include "games/botw/mods/botw-resources.h"

#include <string.h>
#include <zlib.h>

#include "formats/botw/aamp.h"
#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"

#define DLC_PREFIX "Aoc/0010/"

enum
{
  ROUNDING = 32,
  HEADER_SIZE = 16,
  PARAMETERS_PER_WARE = 6,
};

/* What the game needs besides a file's bytes, on the Wii U and on the Switch. */
typedef struct
{
  guint32 wiiu;
  guint32 nx;
} Overhead;

/* clang-format off */
static const struct
{
  const char *extension;
  Overhead overhead;
} kinds[] = {
  { ".bactorpack",  { 384,  512 } },
  { ".baischedule", { 832, 1088 } },
  { ".beventpack",  { 512,  512 } },
  { ".bfevfl",      { 352,  448 } },
  { ".bshop",       { 928, 1224 } },
  { ".bumii",       { 832, 1088 } },
  { ".byml",        { 272,  448 } },
  { ".mubin",       { 288,  448 } },
  { ".sarc",        { 384,  512 } },
};
/* clang-format on */

static const Overhead least_overhead = { 260, 416 };
static const Overhead table_overhead = { 104, 176 };
static const Overhead ware_overhead = { 100, 200 };

/* A resource as one file has it. */
typedef struct
{
  gsize size;
  guint32 checksum;
  guint n_tables;
  guint n_wares;
} Measure;

/* From the path of each member of a pack to its Measure. The pack itself is under "". */
typedef struct
{
  GHashTable *measures;
} Contents;

static guint32
get_overhead (Overhead overhead, BinaryOrder order)
{
  return order == BINARY_BIG_ENDIAN ? overhead.wiiu : overhead.nx;
}

static guint32
round_up (gsize size)
{
  return (size + ROUNDING - 1) / ROUNDING * ROUNDING;
}

guint32
botw_resource_get_entry (const BotwResource *self, BinaryOrder order)
{
  g_return_val_if_fail (self != NULL, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_has_suffix (self->name, kinds[i].extension))
      return round_up (self->size) + get_overhead (kinds[i].overhead, order) +
             self->n_tables * get_overhead (table_overhead, order) +
             self->n_wares * get_overhead (ware_overhead, order);

  return 0;
}

guint32
botw_resource_get_least_entry (const BotwResource *self, BinaryOrder order)
{
  g_return_val_if_fail (self != NULL, 0);

  return round_up (self->size) + get_overhead (least_overhead, order);
}

/* Whether the members have entries of their own. Those of a .sarc have none. */
static gboolean
is_pack (const char *path)
{
  return g_str_has_suffix (path, ".pack") || g_str_has_suffix (path, "actorpack") ||
         g_str_has_suffix (path, "eventpack");
}

static void
count_wares (Measure *measure, GBytes *stored)
{
  g_autoptr (Aamp) shop = aamp_parse (stored, NULL);

  /* Every object but the header is a table. */
  for (guint i = 0; shop != NULL && i < shop->root->objects->len; i++)
    {
      const AampObject *table = g_ptr_array_index (shop->root->objects, i);

      if (table->hash == aamp_hash ("Header"))
        continue;

      measure->n_tables++;
      measure->n_wares += table->parameters->len / PARAMETERS_PER_WARE;
    }
}

static void
add_measure (Contents *self, const char *path, GBytes *stored)
{
  Measure *measure = g_new0 (Measure, 1);
  gsize size;
  const Bytef *data = g_bytes_get_data (stored, &size);

  measure->size = yaz0_get_unwrapped_size (stored, size);
  measure->checksum = crc32 (0, data, size);
  if (g_str_has_suffix (path, ".bshop"))
    count_wares (measure, stored);

  g_hash_table_insert (self->measures, g_strdup (path), measure);
}

/* The game has actor packs and event packs inside a .pack, and nothing deeper. */
static void
add_members (Contents *self, GBytes *stored, gboolean with_inner_packs)
{
  g_autoptr (GBytes) plain = yaz0_unwrap (stored, NULL);
  g_autoptr (Sarc) pack = plain != NULL ? sarc_parse (plain, NULL) : NULL;

  for (guint i = 0; pack != NULL && i < sarc_get_n_members (pack); i++)
    {
      const SarcMember *member = sarc_get_member (pack, i);

      if (member->name == NULL || member->name[0] == '\0')
        continue;

      add_measure (self, member->name, member->contents);
      if (with_inner_packs && is_pack (member->name))
        add_members (self, member->contents, FALSE);
    }
}

static gpointer
contents_new (const char *path, GBytes *stored, GError **error)
{
  Contents *self = g_atomic_rc_box_new (Contents);

  self->measures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  add_measure (self, "", stored);
  if (is_pack (path))
    add_members (self, stored, TRUE);

  return self;
}

static void
contents_clear (gpointer data)
{
  g_hash_table_unref (((Contents *) data)->measures);
}

static void
contents_unref (Contents *self)
{
  g_atomic_rc_box_release_full (self, contents_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contents, contents_unref)

static const ItemParser contents_parser = { contents_new, contents_clear };

/* A mod may have gigabytes of models and textures, so only their headers are read. Two of one size
 * then count as the same. */
static Contents *
contents_new_from_header (ItemFiles *files, const char *path)
{
  g_autoptr (GFile) file = g_file_new_build_filename (item_files_get_root (files), path, NULL);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GBytes) header = NULL;
  Contents *self;
  Measure *measure;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  header = g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEADER_SIZE, NULL, NULL);
  if (info == NULL || header == NULL)
    return NULL;

  self = contents_new ("", header, NULL);
  measure = g_hash_table_lookup (self->measures, "");
  measure->size = yaz0_get_unwrapped_size (header, g_file_info_get_size (info));

  return self;
}

static Contents *
read_contents (ItemFiles *files, const char *path, gboolean is_edited)
{
  if (is_edited || is_pack (path))
    return item_files_parse (files, path, &contents_parser, NULL);

  return contents_new_from_header (files, path);
}

static char *
make_name (const BotwRoot *root, const char *path)
{
  GString *name = g_string_new (root->is_dlc ? DLC_PREFIX : "");

  g_string_append (name, path);
  if (botw_part_is_named_as_compressed (name->str))
    g_string_erase (name, strrchr (name->str, '.') + 1 - name->str, 1);

  return g_string_free_and_steal (name);
}

static BotwResourceState
compare_measures (const Measure *ours, const Measure *original)
{
  if (original == NULL)
    return BOTW_RESOURCE_NEW;
  if (ours->size == original->size && ours->checksum == original->checksum)
    return BOTW_RESOURCE_SAME;

  return BOTW_RESOURCE_CHANGED;
}

static void
add_resources (
  GArray *resources, ItemFiles *files, const BotwRoot *root, const char *file, const Contents *ours)
{
  const char *game_path = file + strlen (root->prefix);
  ItemFiles *base = botw_layout_find_in_game (files, game_path);
  g_autoptr (Contents) theirs = base != NULL ? read_contents (base, game_path, FALSE) : NULL;
  g_auto (GStrv) members = item_paths_sorted (ours->measures);

  for (guint i = 0; members[i] != NULL; i++)
    {
      const char *path = members[i][0] != '\0' ? members[i] : game_path;
      const Measure *measure = g_hash_table_lookup (ours->measures, members[i]);
      const Measure *original =
        theirs != NULL ? g_hash_table_lookup (theirs->measures, members[i]) : NULL;
      BotwResource resource = { .size = measure->size,
                                .state = compare_measures (measure, original),
                                .n_tables = measure->n_tables,
                                .n_wares = measure->n_wares };

      /* The game loads these before it has the table. */
      if (g_str_has_suffix (path, ".pack") || g_str_has_suffix (path, "sizetable") ||
          g_str_has_suffix (path, "ActorInfo.product.sbyml"))
        continue;

      resource.file = g_strdup (file);
      resource.name = make_name (root, path);
      resource.has_grown = original != NULL && measure->size > original->size;
      g_array_append_val (resources, resource);
    }
}

static void
resource_clear (gpointer data)
{
  BotwResource *self = data;

  g_free (self->file);
  g_free (self->name);
}

GArray *
botw_resources_list (ItemFiles *files, const char *main_root, const ItemFileSet *newer)
{
  g_autoptr (GArray) roots = NULL;
  g_autoptr (GHashTable) edited = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) edited_paths = NULL;
  GArray *resources;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  roots = botw_layout_find_mod_roots (item_files_get_root (files), main_root);
  edited_paths = item_files_list_edited (files);
  resources = g_array_new (FALSE, FALSE, sizeof (BotwResource));
  g_array_set_clear_func (resources, resource_clear);
  for (guint i = 0; edited_paths[i] != NULL; i++)
    g_hash_table_add (edited, edited_paths[i]);

  for (guint i = 0; i < roots->len; i++)
    {
      const BotwRoot *root = &g_array_index (roots, BotwRoot, i);
      g_auto (GStrv) paths = botw_parts_list_root (files, roots, root);

      for (char **path = paths; *path != NULL; path++)
        {
          GBytes *packed = newer != NULL ? item_file_set_get (newer, *path) : NULL;
          g_autoptr (Contents) contents = NULL;

          if (packed != NULL)
            contents = contents_new (*path, packed, NULL);
          else
            contents = read_contents (files, *path, g_hash_table_contains (edited, *path));

          if (contents != NULL)
            add_resources (resources, files, root, *path, contents);
        }
    }

  return resources;
}
