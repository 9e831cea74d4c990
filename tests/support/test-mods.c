/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-mods"

#include "config.h"

#include "support/test-mods.h"

#include "formats/botw/byml-yaml.h"
#include "formats/botw/yaz0.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-regenerate.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/games.h"

BotwProject *
test_mod_open (const char *path)
{
  return BOTW_PROJECT (test_open (path));
}

BotwShop *
test_mod_read_shop (const char *path)
{
  g_autoptr (BotwProject) project = test_mod_open (path);

  return botw_shop_copy (botw_project_get_shop (project));
}

static GBytes *convert_file (GBytes *stored);

static GBytes *
convert_archive (GBytes *plain)
{
  g_autoptr (Sarc) archive = sarc_parse (plain, NULL);
  g_autoptr (GPtrArray) converted = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree SarcMember *members = g_new (SarcMember, sarc_get_n_members (archive));

  for (guint i = 0; i < sarc_get_n_members (archive); i++)
    {
      members[i].name = sarc_get_member (archive, i)->name;
      members[i].contents = convert_file (sarc_get_member (archive, i)->contents);
      g_ptr_array_add (converted, members[i].contents);
    }

  return test_archive_new (BINARY_LITTLE_ENDIAN, members, converted->len);
}

/* Archives and BYML become little-endian. AAMP always is, and messages state their own order. */
static GBytes *
convert_file (GBytes *stored)
{
  g_autoptr (GBytes) plain = yaz0_unwrap (stored, NULL);
  g_autoptr (GBytes) converted = NULL;

  if (sarc_is_archive (plain))
    converted = convert_archive (plain);
  else if (byml_has_magic (plain))
    {
      g_autoptr (Byml) byml = byml_decode (plain, NULL);

      byml->order = BINARY_LITTLE_ENDIAN;
      converted = byml_encode (byml);
    }

  return converted != NULL ? yaz0_rewrap (stored, converted) : g_bytes_ref (stored);
}

char *
test_mod_convert_to_switch (const char *game)
{
  g_autoptr (ItemFiles) files = item_files_new (game);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);
  char *folder = test_folder_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GString) path = g_string_new (paths[i]);
      g_autoptr (GBytes) stored = test_read (game, paths[i]);
      g_autoptr (GBytes) converted = convert_file (stored);

      g_string_replace (path, BOTW_WIIU_ROOT, BOTW_SWITCH_ROOT, 1);
      g_string_replace (path, BOTW_WIIU_DLC_ROOT, "01007EF00011F002/romfs/", 1);
      if (!g_str_has_suffix (path->str, BOTW_SIZE_TABLE))
        test_write (folder, path->str, converted);
    }

  return folder;
}

char *
test_mod_copy_game (BotwPlatform platform)
{
  g_autofree char *sample = test_copy_sample ("botw-game");
  g_autoptr (Rstb) table = rstb_new (BINARY_LITTLE_ENDIAN);
  g_autoptr (ItemFiles) files = NULL;
  g_autoptr (GArray) resources = NULL;
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) stored = NULL;
  char *game;

  if (platform == BOTW_PLATFORM_WIIU)
    return g_steal_pointer (&sample);

  game = test_mod_convert_to_switch (sample);
  files = item_files_new (game);
  resources = botw_resources_list (files, BOTW_SWITCH_ROOT, NULL);
  for (guint i = 0; i < resources->len; i++)
    {
      const BotwResource *resource = &g_array_index (resources, BotwResource, i);

      if (botw_resource_get_entry (resource, BINARY_LITTLE_ENDIAN) != 0)
        rstb_set (table, resource->name, botw_resource_get_entry (resource, BINARY_LITTLE_ENDIAN));
    }

  plain = rstb_write (table);
  stored = yaz0_compress (plain, 0);
  test_write (game, BOTW_SWITCH_ROOT BOTW_SIZE_TABLE, stored);

  return game;
}

GBytes *
test_mod_read_part (const char *folder, const char *part)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = botw_part_read (files, part, &error);

  g_assert_no_error (error);

  return bytes;
}

void
test_mod_write_unit (const char *folder, const char *root, const char *unit, const char *objects)
{
  g_autofree char *path = g_strdup_printf ("%s/Map/MainField/%.3s/%s.smubin", root, unit, unit);
  g_autofree char *yaml = g_strconcat ("Objs:\n ", objects, NULL);
  g_autoptr (GBytes) text = test_bytes (yaml);
  g_autoptr (GError) error = NULL;
  TextPosition position;
  g_autoptr (Byml) byml = byml_from_yaml (text, &position, &error);
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) stored = NULL;

  g_assert_no_error (error);
  plain = byml_encode (byml);
  stored = yaz0_compress (plain, 0);
  test_write (folder, path, stored);
}

static char *
get_pack_path (const char *dealer)
{
  return g_strconcat ("content/" BOTW_ACTOR_FOLDER "/", dealer, BOTW_ACTOR_SUFFIX, NULL);
}

static char *
get_shop_member (const char *dealer)
{
  return g_strconcat ("Actor/ShopData/", dealer, ".bshop", NULL);
}

Aamp *
test_mod_read_wares (const char *folder, const char *dealer)
{
  g_autofree char *path = get_pack_path (dealer);
  g_autofree char *member = get_shop_member (dealer);
  g_autofree char *part = botw_part_path (path, member);
  g_autoptr (GBytes) bytes = test_mod_read_part (folder, part);

  return aamp_parse (bytes, NULL);
}

void
test_mod_write_wares (const char *folder, const char *game, const char *dealer, const Aamp *shop)
{
  g_autofree char *path = get_pack_path (dealer);
  g_autofree char *name = get_shop_member (dealer);
  g_autoptr (GBytes) before = test_mod_read_part (game, path);
  g_autoptr (Sarc) pack = sarc_parse (before, NULL);
  g_autoptr (GBytes) contents = aamp_write (shop, NULL);
  g_autoptr (GBytes) after = sarc_write (pack, &(SarcMember){ name, contents }, 1, NULL);
  g_autoptr (GBytes) stored = yaz0_compress (after, 0);

  test_write (folder, path, stored);
}

BotwShop *
test_mod_regenerate (const char *game, const char *mod, const BotwShop *base, GString *notes)
{
  const char *folders[] = { game, NULL };
  g_autoptr (ItemFiles) files = mod != NULL ? item_files_new (mod) : NULL;
  g_autoptr (GPtrArray) found = item_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (BotwGame) layers = botw_game_new (folders, files, &error);
  BotwShop *shop =
    layers != NULL ? botw_regenerate (layers, base, found, NULL, NULL, &error) : NULL;
  g_autofree char *text = item_diagnostics_to_string (found);

  g_assert_no_error (error);
  if (notes != NULL)
    g_string_assign (notes, text);
  else
    g_assert_cmpstr (text, ==, "");

  return shop;
}

/* Takes @value, which may be NULL. */
static void
put (BotwTable *table, const char *name, BotwValue *value)
{
  g_autoptr (GHashTable) change = g_hash_table_new (NULL, NULL);
  g_autoptr (BotwValue) owned = value;

  g_hash_table_insert (change, GUINT_TO_POINTER (botw_hash_name (name)), owned);
  botw_table_apply (table, change);
}

void
test_shop_put (
  BotwShop *shop, const char *name, const char *dealer, const char *item, const char *cells)
{
  g_auto (GStrv) names = g_strsplit (cells != NULL ? cells : "", " ", -1);
  g_autoptr (GArray) areas = botw_areas_new ();
  BotwValue *value = botw_value_new ();

  for (gsize i = 0; names[i] != NULL; i++)
    g_array_append_vals (areas, &(BotwCell){ names[i][0] - 'A', names[i][1] - '1' }, 1);

  botw_value_set_dealer (value, dealer);
  botw_value_set_item (value, item);
  botw_value_set_areas (value, areas);
  put (&shop->entries, name, value);
}

void
test_shop_put_flags (BotwShop *shop, const char *name, const char *flags)
{
  g_auto (GStrv) names = g_strsplit (flags != NULL ? flags : "", " ", -1);
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  g_autoptr (BotwValue) value = botw_value_new ();

  for (gsize i = 0; names[i] != NULL; i++)
    g_array_append_vals (hashes, &(BotwHash){ botw_hash_name (names[i]) }, 1);

  botw_value_set_flags (value, hashes);
  put (&shop->sold_out, name, flags != NULL ? g_steal_pointer (&value) : NULL);
}

void
test_shop_remove (BotwShop *shop, const char *name)
{
  put (&shop->entries, name, NULL);
  put (&shop->sold_out, name, NULL);
}

void
test_shop_assert_areas (const BotwShop *shop, const char *name, const char *expected)
{
  g_autoptr (GHashTable) index = botw_table_index (&shop->entries);
  const BotwValue *value = g_hash_table_lookup (index, GUINT_TO_POINTER (botw_hash_name (name)));
  g_autofree char *found = value != NULL && value->areas != NULL
                             ? botw_areas_to_string (value->areas)
                             : g_strdup (value != NULL ? "follows" : "absent");

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_tables_equal (const BotwTable *a, const BotwTable *b)
{
  g_assert_cmpmem (a->hashes->data, a->hashes->len * sizeof (BotwHash), b->hashes->data,
                   b->hashes->len * sizeof (BotwHash));
  g_assert_cmpuint (a->values->len, ==, b->values->len);
  g_assert_cmpuint (g_hash_table_size (a->undecided), ==, g_hash_table_size (b->undecided));

  for (guint i = 0; i < a->values->len; i++)
    g_assert_true (botw_value_equal (a->values->pdata[i], b->values->pdata[i]));
}

void
test_shop_assert_equal (const BotwShop *a, const BotwShop *b)
{
  assert_tables_equal (&a->entries, &b->entries);
  assert_tables_equal (&a->sold_out, &b->sold_out);
}

GBytes *
test_archive_new (BinaryOrder order, const SarcMember *members, gsize n_members)
{
  /* The file's header, and those of its tables of members and of names. */
  static const char big[] = "SARC\0\x14\xfe\xff\0\0\0\x28\0\0\0\x28\x01\0\0\0"
                            "SFAT\0\x0c\0\0\0\0\0\x65"
                            "SFNT\0\x08\0\0";
  static const char little[] = "SARC\x14\0\xff\xfe\x28\0\0\0\x28\0\0\0\0\x01\0\0"
                               "SFAT\x0c\0\0\0\x65\0\0\0"
                               "SFNT\x08\0\0\0";
  g_autoptr (GBytes) bytes =
    g_bytes_new_static (order == BINARY_BIG_ENDIAN ? big : little, sizeof big - 1);
  g_autoptr (Sarc) empty = sarc_parse (bytes, NULL);

  return sarc_write (empty, members, n_members, NULL);
}
