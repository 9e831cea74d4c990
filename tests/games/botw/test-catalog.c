/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-catalog"

#include "config.h"

#include "games/botw/botw-test.h"

#include <glib/gstdio.h>

#include "model/exchange/item-diff.h"

#define ENGLISH "content/Pack/Bootup_USen.pack"

static ItemProject *
open_sample_over (const char *game)
{
  g_autofree char *mod = test_copy_sample ("botw");

  return test_open_over (mod, game);
}

static ItemProject *
open_sample (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");

  return open_sample_over (game);
}

static void
test_records (void)
{
  g_autoptr (ItemProject) project = open_sample ();
  g_autofree char *mod = test_copy_sample ("botw");
  g_autoptr (ItemProject) alone = test_open (mod);
  g_autoptr (GPtrArray) changes = item_diff (alone, project);
  const ItemRecord *rope = item_project_find (project, "Npc_Carter_Obj_Rope", NULL);

  /* The carter has no name of his own, and counts as the pedlar. */
  g_assert_cmpstr (rope->title, ==, "Rope");
  g_assert_cmpstr (rope->heading, ==, "Wren (Npc_Carter)");
  g_assert_cmpstr (item_record_get_string (rope, "dealer_name"), ==, "Wren");
  g_assert_cmpint (item_record_get_integer (rope, "base_price", -1), ==, 12);

  g_assert_cmpstr (item_project_find (alone, "Npc_Carter_Obj_Rope", NULL)->title, ==, "Obj_Rope");
  g_assert_null (item_project_lookup_field (alone, "item_name"));
  g_assert_cmpuint (changes->len, ==, 0);
}

static void
test_resolve (void)
{
  static const struct
  {
    const char *text;
    const char *id;
    const char *error;
  } cases[] = {
    { "Item_Fig", "Item_Fig" },
    { "sun-dried FIG", "Item_Fig" },
    { "item_fig", "Item_Fig" },
    /* A mannequin borrows this name. */
    { "Heron Cloak", "Armor_Heron_Upper" },
    { "Heron Hood", NULL, "Armor_Heron2_Head, Armor_Heron_Head" },
    { "Meadow Tee", NULL, "did you mean Meadow Tea?" },
    { "Item_Fgi", NULL, "did you mean Item_Fig?" },
    { "Odile", NULL, "no item" },
  };
  g_autoptr (ItemProject) project = open_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *id = item_project_resolve_goods (project, cases[i].text, &error);

      g_assert_cmpstr (id, ==, cases[i].id);
      if (id == NULL)
        test_assert_contains (error->message, cases[i].error);
    }
}

static gboolean
has_names (const char *game)
{
  g_autoptr (ItemProject) project = open_sample_over (game);

  return botw_catalog_get_name (botw_project_get_catalog (BOTW_PROJECT (project)), "Obj_Rope") !=
         NULL;
}

/* The English pack is damaged, so names can only come from the other. */
static void
test_languages (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *english = g_build_filename (game, ENGLISH, NULL);
  g_autoptr (GBytes) pack = test_read (game, ENGLISH);
  g_autoptr (ItemProject) project = NULL;
  g_autofree char *findings = NULL;

  test_write (game, "content/Pack/Bootup_USfr.pack", pack);
  test_write_text (game, ENGLISH, "SARC, but cut short");

  g_setenv ("LANGUAGE", "fr_FR", TRUE);
  g_assert_true (has_names (game));

  g_setenv ("LANGUAGE", "sv_SE", TRUE);
  g_assert_false (has_names (game));
  project = open_sample_over (game);
  findings = botw_test_check (project);
  test_assert_contains (findings, "Names or prices cannot be shown");
  test_assert_contains (findings, ENGLISH);

  g_assert_no_errno (g_remove (english));
  g_assert_true (has_names (game));
  g_unsetenv ("LANGUAGE");
}

static const ItemRecord *
find_entry_with (ItemProject *project, const char *key, const char *actor)
{
  const GPtrArray *records = item_project_get_records (project);

  for (guint i = 0; i < records->len; i++)
    if (g_str_equal (item_record_get_string (records->pdata[i], key), actor))
      return records->pdata[i];

  g_assert_not_reached ();
}

static void
test_retail (void)
{
  g_autofree char *game = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  g_autofree char *shop = test_corpus_path ("botw/shop/switch/" BOTW_SHOP_FILE);
  g_autofree char *table = test_corpus_path ("botw/shop/expected-names.tsv");
  g_autoptr (ItemProject) project = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint n_checked = 0;

  if (game == NULL)
    return;

  project = test_open_over (shop, game);
  text = test_read_text (table, NULL);
  lines = g_strsplit (text, "\n", -1);

  for (guint i = 1; lines[i] != NULL && *lines[i] != '\0'; i++, n_checked++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);
      gboolean is_dealer = g_str_equal (cells[1], "dealer");
      const ItemRecord *entry =
        find_entry_with (project, is_dealer ? BOTW_DEALER : BOTW_ITEM, cells[0]);

      g_assert_cmpstr (item_record_get_string (entry, is_dealer ? "dealer_name" : "item_name"), ==,
                       *cells[2] != '\0' ? cells[2] : NULL);
      if (is_dealer)
        g_assert_cmpint (entry->unused, ==, *cells[2] == '\0');
      else
        g_assert_cmpint (item_record_get_integer (entry, "base_price", -1), ==,
                         *cells[3] != '\0' ? g_ascii_strtoll (cells[3], NULL, 10) : -1);
    }

  g_assert_cmpuint (n_checked, ==, 95 + 207);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/botw/catalog/records", test_records);
  g_test_add_func ("/botw/catalog/resolve", test_resolve);
  g_test_add_func ("/botw/catalog/languages", test_languages);
  g_test_add_func ("/botw/catalog/retail", test_retail);

  return g_test_run ();
}
