/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-quest-corpus"

#include "config.h"

#include "formats/image/image-decode.h"
#include "games/solarus/quest-support.h"

#define CELL(row, column) ((const char *) g_hash_table_lookup (row, column))

static void
assert_detail (ItemUse *use, GHashTable *row, const char *key)
{
  GVariant *value = item_use_get_detail (use, key);
  g_autofree char *text = value == NULL ? g_strdup ("")
                          : g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
                            ? g_variant_dup_string (value, NULL)
                            : item_value_to_json (value);

  g_assert_cmpstr (text, ==, CELL (row, key));
}

/* The treasures of each map, in file order. */
static GHashTable *
queue_treasures (const GPtrArray *uses)
{
  GHashTable *maps =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < uses->len; i++)
    {
      const char *map;

      if (item_use_get_detail (uses->pdata[i], "variant") == NULL)
        continue;

      map = g_variant_get_string (item_use_get_detail (uses->pdata[i], "map"), NULL);
      if (!g_hash_table_contains (maps, map))
        g_hash_table_insert (maps, (char *) map, g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (maps, map), uses->pdata[i]);
    }

  return maps;
}

static void
assert_treasures (ItemProject *project, const char *folder)
{
  static const char *const keys[] = { "name",  "layer", "x", "y", "variant", "savegame_variable",
                                      "price", "dialog" };
  g_autoptr (GPtrArray) rows = ini_read_table (folder, "expected-treasures.tsv");
  g_autoptr (GPtrArray) uses = test_find_uses (project);
  g_autoptr (GHashTable) maps = queue_treasures (uses);

  for (guint i = 0; i < rows->len; i++)
    {
      GQueue *queue = g_hash_table_lookup (maps, CELL (rows->pdata[i], "map"));
      ItemUse *use;

      if (CELL (rows->pdata[i], "item")[0] == '\0')
        continue;

      use = g_queue_pop_head (queue);
      g_assert_cmpstr (use->id, ==, CELL (rows->pdata[i], "item"));
      g_assert_cmpstr (use->kind->key, ==, CELL (rows->pdata[i], "kind"));
      for (guint j = 0; j < G_N_ELEMENTS (keys); j++)
        assert_detail (use, rows->pdata[i], keys[j]);
      if (g_queue_is_empty (queue))
        g_hash_table_remove (maps, CELL (rows->pdata[i], "map"));
    }

  g_assert_cmpuint (g_hash_table_size (maps), ==, 0);
}

static guint
get_number (GHashTable *row, const char *column)
{
  return g_ascii_strtoull (CELL (row, column), NULL, 10);
}

static void
assert_icon (ItemProject *project, const char *folder, GHashTable *row)
{
  const ItemRecord *record = item_project_lookup (project, CELL (row, "animation"));
  g_autofree char *path = g_strconcat ("data/sprites/", CELL (row, "image"), NULL);
  g_autoptr (GBytes) bytes = test_read (folder, path);
  g_autoptr (Image) sheet = image_decode (bytes, NULL);
  g_autoptr (Image) expected = NULL;
  g_autoptr (Image) icon = NULL;

  if (record == NULL)
    return;

  icon = item_project_render_icon (project, record, get_number (row, "variant"), NULL);
  if (get_number (row, "x") >= sheet->width)
    {
      g_assert_null (icon);
      return;
    }

  expected = image_crop (sheet, get_number (row, "x"), get_number (row, "y"),
                         get_number (row, "width"), get_number (row, "height"));
  quest_assert_same_image (icon, expected);
}

static void
assert_item (const ItemRecord *record, GHashTable *row)
{
  g_auto (GStrv) variants = g_strsplit (CELL (row, "treasure_dialog_variants"), ",", -1);

  g_assert_cmpstr (record->id, ==, CELL (row, "id"));
  g_assert_cmpstr (item_record_get_string (record, "description"), ==, CELL (row, "description"));
  g_assert_cmpuint (record->n_variants, ==, get_number (row, "directions"));

  for (guint variant = 1; variant < 20; variant++)
    {
      g_autofree char *key = g_strdup_printf ("dialogs.en.%u", variant);

      g_assert_true ((item_record_get_stored (record, key) != NULL) ==
                     g_strv_contains ((const char *const *) variants, strrchr (key, '.') + 1));
    }
}

static void
test_tables (gconstpointer name)
{
  g_autofree char *folder = test_corpus_path (name);
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GPtrArray) items = NULL;
  g_autoptr (GPtrArray) icons = NULL;

  if (folder == NULL)
    return;

  project = test_open (folder);
  items = ini_read_table (folder, "expected-items.tsv");
  g_assert_cmpuint (item_project_get_records (project)->len, ==, items->len);
  for (guint i = 0; i < items->len; i++)
    assert_item (item_project_get_records (project)->pdata[i], items->pdata[i]);

  icons = ini_read_table (folder, "expected-icons.tsv");
  for (guint i = 0; i < icons->len; i++)
    assert_icon (project, folder, icons->pdata[i]);

  assert_treasures (project, folder);
}

static void
test_findings (void)
{
  g_autofree char *folder = test_corpus_path ("solarus/zsdx-1.6");
  g_autofree char *findings = NULL;

  if (folder == NULL)
    return;

  findings = test_check (folder);
  g_assert_true (g_regex_match_simple (
    "\\Adata/maps/28.dat:1020:1: warning: .* b10 .*maps/129.dat:2080.*\n\\z", findings, 0, 0));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/solarus/quest-corpus/tables/1.5", "solarus/sample-1.5", test_tables);
  g_test_add_data_func ("/solarus/quest-corpus/tables/1.6", "solarus/zsdx-1.6", test_tables);
  g_test_add_func ("/solarus/quest-corpus/findings", test_findings);

  return g_test_run ();
}
