/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-shops"

#include "config.h"

#include "games/botw/botw-test.h"

#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-rules.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/shops/botw-restock.h"
#include "games/botw/shops/botw-sell.h"
#include "model/core/item-check.h"
#include "model/core/item-value.h"
#include "model/disk/item-save.h"
#include "model/exchange/item-diff.h"
#include "model/store/item-review.h"
#include "model/exchange/item-sheet-shops.h"
#include "model/exchange/item-sheet.h"
#include "support/test-mods.h"

#define BAKER_PACK "content/Actor/Pack/Npc_Baker.sbactorpack"
#define BAKER_LINK BAKER_PACK "//Actor/ActorLink/Npc_Baker.bxml"
#define BAKER "Npc_Baker/Normal"
#define CAKE "Npc_Baker_Item_OatCake"
#define FIG "Npc_Baker_Item_Fig"

/* The sample mod over the sample game, and an edit of it. */
typedef struct
{
  char *game;
  char *mod;
  ItemEdit *edit;
} Fixture;

static void
reopen (Fixture *f)
{
  g_autoptr (ItemProject) project = test_open_over (f->mod, f->game);

  g_clear_object (&f->edit);
  f->edit = item_edit_new (project, NULL);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->game = test_copy_sample ("botw-game");
  f->mod = test_copy_sample ("botw");
  reopen (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->edit);
  g_free (f->game);
  g_free (f->mod);
}

static void
save (Fixture *f)
{
  test_save (f->edit);
  reopen (f);
}

static ItemProject *
get_project (Fixture *f)
{
  return item_edit_get_project (f->edit, NULL);
}

/* @values are like "'stock': <@x 4>". */
static gboolean
try_sell (Fixture *f, BotwSell request, const char *values, GError **error)
{
  g_autofree char *text = g_strconcat ("{", values, "}", NULL);
  g_autoptr (GVariant) parsed = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  g_assert_nonnull (parsed);
  request.values = parsed;

  return botw_sell (f->edit, &request, error);
}

static void
sell (Fixture *f, BotwSell request, const char *values)
{
  g_autoptr (GError) error = NULL;

  try_sell (f, request, values, &error);
  g_assert_no_error (error);
}

static void
set (Fixture *f, const char *entry, const char *key, const char *value)
{
  g_autoptr (GError) error = NULL;

  botw_test_set (f->edit, entry, key, value, &error);
  g_assert_no_error (error);
}

/* Compares one field of all rows, as JSON with spaces between. */
static void
assert_column (Fixture *f, const char *shop_id, const char *key, const char *expected)
{
  ItemShop *shop = item_project_find_shop (get_project (f), shop_id, NULL);
  g_autoptr (GString) column = g_string_new (NULL);

  g_assert_nonnull (shop);
  for (guint i = 0; i < shop->rows->len; i++)
    {
      g_autofree char *json =
        item_value_to_json (item_record_get_stored (shop->rows->pdata[i], key));

      g_string_append_printf (column, "%s%s", i > 0 ? " " : "", json);
    }

  g_string_replace (column, "\"", "", 0);
  g_assert_cmpstr (column->str, ==, expected);
}

static void
assert_entry (Fixture *f, const char *flag, const char *areas, gboolean is_declared)
{
  BotwProject *project = BOTW_PROJECT (get_project (f));

  test_shop_assert_areas (botw_project_get_shop (project), flag, areas);
  g_assert_cmpint (!botw_project_lacks_flag (project, botw_hash_name (flag)), ==, is_declared);
}

/* @expected are the rules of all findings, each followed by a space. */
static void
assert_findings (Fixture *f, const char *expected)
{
  g_autoptr (GPtrArray) findings = item_project_check (get_project (f), NULL);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const char *rule = ((ItemDiagnostic *) findings->pdata[i])->rule->name;

      /* A new actor's pack has members whose sizes cannot be worked out. */
      if (!g_str_equal (rule, "size-unknown"))
        g_string_append_printf (rules, "%s ", rule);
    }

  g_assert_cmpstr (rules->str, ==, expected);
}

static void
fix_first_finding (Fixture *f)
{
  g_autoptr (GPtrArray) findings = item_project_check (get_project (f), NULL);

  g_assert_true (item_edit_fix (f->edit, findings->pdata[0], NULL));
}

static void
assert_noted (Fixture *f, const char *part)
{
  g_autofree char *notes = item_diagnostics_to_string (item_edit_get_notes (f->edit));

  test_assert_contains (notes, part);
}

static void
assert_regenerates_alike (Fixture *f)
{
  const BotwShop *shop = botw_project_get_shop (BOTW_PROJECT (get_project (f)));
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (BotwShop) regenerated = test_mod_regenerate (f->game, f->mod, shop, notes);

  test_shop_assert_equal (regenerated, shop);
}

static void
test_list (Fixture *f, gconstpointer data)
{
  ItemShop *baker = item_project_find_shop (get_project (f), BAKER, NULL);
  ItemShop *carter = item_project_find_shop (get_project (f), "Npc_Carter/Normal", NULL);
  ItemShop *tailor = item_project_find_shop (get_project (f), "Npc_Tailor/Display", NULL);

  g_assert_cmpstr (baker->title, ==, "Odile");
  g_assert_cmpstr (((ItemRecord *) baker->rows->pdata[0])->title, ==, "Honey Loaf");
  assert_column (f, BAKER, ITEM_SHOP_PRICE, "14 6 23 4 3 5");
  g_assert_cmpint (tailor->flags, ==, 0);
  assert_findings (f, "");

  /* Later snapshots share the shops that have not changed. */
  sell (f, (BotwSell){ "Odile", "Item_Fig" }, "");
  g_assert_true (item_project_find_shop (get_project (f), carter->id, NULL) == carter);
}

/* Regenerating writes such a file, and comparing it with its mod must not show the game's rows. */
static void
test_file_alone (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "shop.byml", NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (ItemProject) file = NULL;
  g_autoptr (GPtrArray) changes = NULL;

  sell (f, (BotwSell){ "Odile", "Item_Fig" }, "");
  bytes = botw_shop_encode (botw_project_get_shop (BOTW_PROJECT (get_project (f))));
  test_write (path, NULL, bytes);
  file = test_open_over (path, f->game);
  changes = item_diff_with_rows (get_project (f), file);
  g_assert_cmpuint (changes->len, ==, 0);
}

static void
test_add (Fixture *f, gconstpointer data)
{
  g_autofree char *before = test_fingerprint (f->game);
  g_autoptr (GBytes) old_link = test_mod_read_part (f->game, BAKER_LINK);
  g_autoptr (GBytes) new_link = NULL;
  g_autoptr (Aamp) wares = NULL;
  const AampObject *table;

  sell (f, (BotwSell){ "odile", "Sun-Dried Fig" },
        "'price': <@x 6>, 'stock': <@x -1>, 'amount': <@x 3>, 'look_get_flag': <true>");
  save (f);

  wares = test_mod_read_wares (f->mod, "Npc_Baker");
  table = aamp_find_object (wares, aamp_hash ("Normal"));
  g_assert_cmpint (aamp_object_get_integer (table, "ColumnNum", 0), ==, 7);
  g_assert_cmpstr (aamp_object_get_string (table, "ItemName007"), ==, "Item_Fig");
  g_assert_cmpint (aamp_object_get_integer (table, "ItemSort007", 0), ==, 6);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemNum007", 0), ==, -1);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemAdjustPrice007", 0), ==, -2);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemAmount007", 0), ==, 3);
  g_assert_cmpint (aamp_object_get_integer (table, "ItemLookGetFlg007", 0), ==, 1);
  g_assert_cmpint (aamp_object_find (table, "ItemLookGetFlg007")->type, ==, AAMP_BOOLEAN);
  new_link = test_mod_read_part (f->mod, BAKER_LINK);
  test_assert_bytes (new_link, old_link);

  assert_entry (f, FIG, "I-7", TRUE);
  assert_findings (f, "");
  assert_regenerates_alike (f);
  test_assert_unchanged (f->game, before);
}

static void
test_name_means_every_actor (Fixture *f, gconstpointer data)
{
  sell (f, (BotwSell){ "Wren", "Scone" }, "'price': <@x 20>");
  assert_noted (f, "2 actors: Npc_Carter, Npc_Pedlar");
  assert_noted (f, "for the others: Rain");
  assert_column (f, "Npc_Carter/Normal", ITEM_SHOP_PRICE, "12 20");
  assert_column (f, "Npc_Pedlar/Normal", ITEM_SHOP_PRICE, "6 12 10 20");
  assert_column (f, "Npc_Pedlar/Rain", ITEM_SHOP_PRICE, "12 10 6");

  sell (f, (BotwSell){ "Wren", "Rope", .all_tables = TRUE }, "'price': <@x 1>");
  assert_column (f, "Npc_Pedlar/Rain", ITEM_SHOP_PRICE, "1 10 6");
  assert_column (f, "Npc_Carter/Normal", ITEM_SHOP_PRICE, "1 20");
}

/* The pedlar roams, and has rope in both tables. */
static void
test_entry_follows_stock (Fixture *f, gconstpointer data)
{
  sell (f, (BotwSell){ "Npc_Pedlar", "Obj_Rope", "Normal", .remove = TRUE }, "");
  assert_entry (f, "Npc_Pedlar_Obj_Rope", "follows", TRUE);

  sell (f, (BotwSell){ "Npc_Pedlar", "Obj_Rope", "Rain" }, "'stock': <@x 0>");
  save (f);
  assert_entry (f, "Npc_Pedlar_Obj_Rope", "absent", TRUE);
  assert_regenerates_alike (f);

  sell (f, (BotwSell){ "Npc_Pedlar", "Obj_Rope", "Rain" }, "'stock': <@x 2>");
  save (f);
  assert_entry (f, "Npc_Pedlar_Obj_Rope", "follows", TRUE);
  assert_regenerates_alike (f);
}

static void
test_new_row_takes_painted_cells (Fixture *f, gconstpointer data)
{
  set (f, CAKE, BOTW_AREAS, "[[0, 0], [8, 6]]");
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  assert_entry (f, FIG, "A-1, I-7", TRUE);
}

static void
test_removed_entry_stays_away (Fixture *f, gconstpointer data)
{
  g_assert_true (item_edit_remove (f->edit, CAKE, NULL));
  sell (f, (BotwSell){ "Npc_Baker", "Item_OatCake" }, "'stock': <@x 9>");
  assert_entry (f, CAKE, "absent", TRUE);

  assert_findings (f, "row-without-entry ");
  fix_first_finding (f);
  assert_entry (f, CAKE, "I-7", TRUE);
}

static void
test_add_then_sell (Fixture *f, gconstpointer data)
{
  g_free (item_edit_add (f->edit, FIG, NULL, NULL));
  assert_noted (f, "add it to the dealer’s shop");
  save (f);
  assert_entry (f, FIG, "I-7", TRUE);
  assert_findings (f, "entry-without-row ");

  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  assert_findings (f, "");
}

static void
test_row_follows_entry (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  set (f, CAKE, BOTW_ITEM, "'Sun-Dried Fig'");
  assert_column (f, BAKER, ITEM_SHOP_ITEM,
                 "Item_HoneyLoaf Item_Fig Item_PlumTart Item_RyeRoll Item_SaltKnot Item_SeedBun");
  assert_column (f, BAKER, BOTW_ROW_SORT, "0 1 2 3 4 5");
  assert_entry (f, FIG, "I-7", TRUE);

  set (f, FIG, BOTW_DEALER, "'Pim'");
  assert_column (f, BAKER, BOTW_ROW_STOCK, "5 2 8 10 4");
  assert_column (f, "Npc_Tinker/Normal", ITEM_SHOP_ITEM, "Obj_TinKettle Obj_IronNails Item_Fig");
  assert_entry (f, FIG, "absent", FALSE);
  assert_findings (f, "");

  set (f, "MainField_Obj_ReedArrow_1004", BOTW_ITEM, "'Item_Tea'");
  assert_noted (f, "The map decides");

  g_assert_false (
    botw_test_set (f->edit, "Npc_Baker_Item_RyeRoll", BOTW_ITEM, "'Item_Te'", &error));
  test_assert_contains (error->message, "did you mean Item_Tea?");
}

static void
test_moved_goods_take_cells (Fixture *f, gconstpointer data)
{
  set (f, "Npc_Baker_Item_SaltKnot", BOTW_DEALER, "'Pim'");
  save (f);
  assert_regenerates_alike (f);

  set (f, "Npc_Tinker_Item_SaltKnot", BOTW_DEALER, "'Npc_Pedlar'");
  assert_entry (f, "Npc_Pedlar_Item_SaltKnot", "follows", TRUE);

  set (f, "Npc_Pedlar_Item_SaltKnot", BOTW_DEALER, "'Npc_Baker'");
  assert_entry (f, "Npc_Baker_Item_SaltKnot", "I-7", TRUE);
}

static void
test_person_on_sale (Fixture *f, gconstpointer data)
{
  sell (f, (BotwSell){ "Npc_Baker", "Npc_Tinker" }, "");
  assert_findings (f, "not-goods ");
}

static gboolean
try_import (Fixture *f, const char *text, GError **error)
{
  g_autoptr (GBytes) table = test_bytes (text);

  return item_edit_import_sheet (f->edit, table, "shops.csv", error);
}

static gint64
get_baker_price (Fixture *f, guint row)
{
  ItemShop *shop = item_project_find_shop (get_project (f), BAKER, NULL);

  return item_record_get_integer (shop->rows->pdata[row], ITEM_SHOP_PRICE, -1);
}

static void
test_import_twice (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) exported = item_sheet_export_shops (get_project (f), NULL, NULL);
  g_autoptr (GString) table =
    g_string_new_len (g_bytes_get_data (exported, NULL), (gssize) g_bytes_get_size (exported));
  gint64 price = get_baker_price (f, 0);
  gint64 cake_price = get_baker_price (f, 1);
  g_autofree char *line = g_strdup_printf (BAKER ",1,Item_HoneyLoaf,%d,", (int) price);
  g_autofree char *remark = g_strdup_printf ("(price: %d → 77)", (int) price);
  g_autoptr (GPtrArray) changes = NULL;
  g_autofree char *change = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_string_replace (table, line, BAKER ",1,Item_HoneyLoaf,77,", 0), ==, 1);
  g_assert_true (try_import (f, table->str, NULL));
  changes = item_diff_with_rows (item_edit_get_base (f->edit), get_project (f));
  g_assert_cmpuint (changes->len, ==, 1);
  change = item_change_to_string (changes->pdata[0]);
  test_assert_contains (change, remark);

  g_string_replace (table, BAKER ",2,Item_OatCake,", BAKER ",2,Item_Tea,", 0);
  g_string_append (table, BAKER ",,Item_Fig,33,,,,,\r\n");
  for (guint i = 0; i < 2; i++)
    {
      try_import (f, table->str, &error);
      g_assert_no_error (error);
      g_assert_cmpint (get_baker_price (f, 0), ==, 77);
      g_assert_cmpint (get_baker_price (f, 1), ==, cake_price);
      g_assert_cmpint (get_baker_price (f, 6), ==, 33);
    }

  g_assert_true (try_import (f, "shop,item,price,adjustment\n" BAKER ",Item_Fig,,1\n", NULL));
  g_assert_cmpint (get_baker_price (f, 6), !=, 33);
  g_assert_false (try_import (f, "shop,item,price,adjustment\n" BAKER ",Item_Fig,50,1\n", &error));
  test_assert_contains (error->message, "empty one of them");
}

static void
test_removal_takes_flag (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) flags = test_mod_read_part (f->mod, TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER);
  g_autoptr (GBytes) flags_after = NULL;

  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  save (f);
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig", .remove = TRUE }, "");
  assert_entry (f, FIG, "absent", FALSE);

  /* The game's own flag stays. */
  sell (f, (BotwSell){ "Npc_Baker", "Item_OatCake", .remove = TRUE }, "");
  assert_entry (f, CAKE, "absent", TRUE);

  save (f);
  flags_after = test_mod_read_part (f->mod, TEST_MOD_PACK "//" BOTW_FLAGS_MEMBER);
  test_assert_bytes (flags_after, flags);
}

static void
revert_rows (Fixture *f)
{
  ItemStore *store = test_store_new_with_edit (f->edit);
  g_autoptr (GPtrArray) changes = item_review_list_changes (store);
  g_autoptr (GPtrArray) left = NULL;

  g_assert_cmpuint (changes->len, ==, 2);
  g_assert_nonnull (item_change_get_shop (changes->pdata[0]));
  test_store_revert (store, changes->pdata[0]);

  left = item_review_list_changes (store);
  g_assert_cmpuint (left->len, ==, 0);
  test_store_free (store);
  reopen (f);
}

static void
test_revert (Fixture *f, gconstpointer data)
{
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  revert_rows (f);

  sell (f, (BotwSell){ "Npc_Baker", "Item_OatCake", .remove = TRUE }, "");
  revert_rows (f);
}

static void
test_sort_keys (Fixture *f, gconstpointer data)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (ItemEdit) back = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GPtrArray) left = NULL;
  ItemShop *shop = item_project_find_shop (get_project (f), BAKER, NULL);

  item_shop_steps_add (steps, ITEM_SHOP_REMOVE, BAKER, 4);
  item_shop_steps_add (steps, ITEM_SHOP_MOVE, BAKER, 0)->to = 2;
  item_assignments_set (item_shop_steps_add (steps, ITEM_SHOP_ADD, BAKER, 1)->values,
                        item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                        g_variant_new_string ("Scone"));
  g_assert_true (item_edit_change_shops (f->edit, steps, NULL, NULL));
  assert_column (f, BAKER, ITEM_SHOP_ITEM,
                 "Item_OatCake Item_Scone Item_PlumTart Item_HoneyLoaf Item_RyeRoll Item_SeedBun");
  assert_column (f, BAKER, BOTW_ROW_SORT, "0 1 2 3 4 5");

  back = item_edit_new (get_project (f), NULL);
  changes = item_diff_with_rows (get_project (f), item_edit_get_base (f->edit));
  g_assert_true (item_edit_apply_changes (back, changes, NULL));
  left = item_diff_with_rows (item_edit_get_project (back, NULL), item_edit_get_base (f->edit));
  g_assert_cmpuint (left->len, ==, 0);
}

static void
test_always_restocks (Fixture *f, gconstpointer data)
{
  const char *baker[] = { "Npc_Baker", NULL };

  g_assert_true (botw_restock_set_always (f->edit, baker, TRUE, NULL, NULL));
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  save (f);
  assert_entry (f, CAKE, "absent", TRUE);
  assert_entry (f, FIG, "absent", TRUE);
  assert_findings (f, "");

  /* No entry is left to copy, so the cells come from the maps. */
  g_assert_true (botw_restock_set_always (f->edit, baker, FALSE, NULL, NULL));
  assert_entry (f, CAKE, "I-7", TRUE);
  assert_entry (f, FIG, "I-7", TRUE);
}

/* A copy of the baker's pack names the same .bshop. */
static void
test_shared_file (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) pack = test_read (f->game, BAKER_PACK);

  test_write (f->mod, "content/Actor/Pack/Npc_Apprentice.sbactorpack", pack);
  reopen (f);
  assert_findings (f, "row-without-flag ");

  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "'stock': <@x 7>");
  assert_noted (f, "the same goods and flags of their own: Npc_Apprentice");
  assert_column (f, "Npc_Apprentice/Normal", BOTW_ROW_STOCK, "5 3 2 8 10 4 7");
  assert_entry (f, "Npc_Apprentice_Item_Fig", "follows", TRUE);
  save (f);
  assert_findings (f, "");

  test_write (f->mod, "content/Actor/Pack/Npc_Rival.sbactorpack", pack);
  reopen (f);
  assert_findings (f, "row-without-flag shared-shop-differs ");
  sell (f, (BotwSell){ "Npc_Baker", "Item_Tea" }, "");
  assert_column (f, "Npc_Rival/Normal", BOTW_ROW_STOCK, "5 3 2 8 10 4");
}

static void
test_faults_in_tables (Fixture *f, gconstpointer data)
{
  g_autoptr (Aamp) wares = test_mod_read_wares (f->game, "Npc_Tinker");
  AampObject *table = aamp_find_object (wares, aamp_hash ("Normal"));

  aamp_object_set_integer (table, "ItemAdjustPrice001", AAMP_INTEGER, -46);
  aamp_object_set_integer (table, "ColumnNum", AAMP_INTEGER, 4);
  aamp_object_set_string (table, "ItemName004", AAMP_STRING64, "Item_Nothing");
  test_mod_write_wares (f->mod, f->game, "Npc_Tinker", wares);
  test_write_text (f->mod, BAKER_PACK, "not a pack");
  reopen (f);
  assert_findings (f, "unreadable-actor unknown-goods negative-price row-numbering ");

  sell (f, (BotwSell){ "Pim", "Tin Kettle" }, "'price': <@x 0>");
  sell (f, (BotwSell){ "Pim", "Item_Nothing", .remove = TRUE }, "");
  assert_findings (f, "unreadable-actor ");
}

static void
test_no_change_writes_nothing (Fixture *f, gconstpointer data)
{
  g_autofree char *before = test_fingerprint (f->mod);

  sell (f, (BotwSell){ "Npc_Carter", "Obj_Rope" }, "'stock': <@x 5>");
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig", .remove = TRUE }, "");
  save (f);
  test_assert_unchanged (f->mod, before);
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  static const struct
  {
    BotwSell request;
    const char *values;
    const char *error;
  } cases[] = {
    { { "Odille", "Item_Fig" }, "", "did you mean Odile?" },
    { { "../Pack/Npc_Baker", "Item_Fig" }, "", "No dealer" },
    { { "Quill", "Item_Fig" }, "", "change them in a map editor" },
    { { "Odile", "Item_Fig", "Snow" }, "", "only Normal" },
    { { "Odile", "Scane" }, "", "did you mean Scone?" },
    { { "Odile", "Heron Hood" }, "", "Several actors" },
    { { "Odile", "Item_Fig" }, "'stock': <@x -2>", "stock" },
    { { "Odile", "Item_Fig" }, "'price': <@x -1>", "price" },
    { { "Odile", "Item_Fig" }, "'adjustment': <@x -9>", "below zero" },
    { { "Odile", "Obj_Mannequin_Heron" }, "'price': <@x 5>", "is not known" },
    { { "Odile", "Item_Fig", .remove = TRUE }, "", "Item_Fig" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (try_sell (f, cases[i].request, cases[i].values, &error));
      test_assert_contains (error->message, cases[i].error);
    }
}

static void
test_switch (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) pack = NULL;
  g_autoptr (Sarc) archive = NULL;

  g_free (f->game);
  g_free (f->mod);
  f->game = test_mod_copy_game (BOTW_PLATFORM_SWITCH);
  f->mod = test_folder_new ();
  test_write_text (f->mod, "01007EF00011E000/romfs/Actor/notes.txt", "");
  reopen (f);

  sell (f, (BotwSell){ "Odile", "Scone" }, "'price': <@x 20>");
  save (f);
  assert_column (f, BAKER, ITEM_SHOP_PRICE, "14 6 23 4 3 5 20");
  assert_entry (f, "Npc_Baker_Item_Scone", "I-7", TRUE);

  pack = test_mod_read_part (f->mod, "01007EF00011E000/romfs/Actor/Pack/Npc_Baker.sbactorpack");
  archive = sarc_parse (pack, NULL);
  g_assert_cmpint (sarc_get_order (archive), ==, BINARY_LITTLE_ENDIAN);
}

/* Lays the corpus's mod with a new dealer over its dump. Returns FALSE without a corpus. */
static gboolean
open_retail (Fixture *f, gboolean for_switch)
{
  g_autofree char *overlay = test_corpus_path ("botw/assembled/dump-overlay-wiiu");

  if (overlay == NULL)
    return FALSE;

  g_free (f->game);
  g_free (f->mod);
  f->game = test_copy_corpus ("botw/assembled/game-wiiu");
  f->mod = test_copy_corpus ("botw/mods/new-dealer");
  test_copy_into (overlay, f->game);

  if (for_switch)
    {
      g_autofree char *game = g_steal_pointer (&f->game);
      g_autofree char *mod = g_steal_pointer (&f->mod);
      g_autofree char *folder = test_corpus_path ("botw/rstb/switch");
      g_autoptr (GBytes) sizes = test_read (folder, "ResourceSizeTable.product.srsizetable");

      f->game = test_mod_convert_to_switch (game);
      f->mod = test_mod_convert_to_switch (mod);
      test_write (f->game, "01007EF00011E000/romfs/" BOTW_SIZE_TABLE, sizes);
    }
  reopen (f);

  return TRUE;
}

static void
test_retail (Fixture *f, gconstpointer platform)
{
  if (!open_retail (f, g_strcmp0 (platform, "switch") == 0))
    return;

  assert_column (f, "Npc_TripMaster_00/Normal", ITEM_SHOP_PRICE, "6 30 10 10 20");
  assert_column (f, "Npc_MamonoShop/Mamono_A", ITEM_SHOP_PRICE, "9 19 99");
  assert_findings (f, "row-without-flag flag-never-reset flag-never-reset ");

  sell (f, (BotwSell){ "SwordCherry_HeroShade_Teacher", "Apple" }, "");
  sell (f, (BotwSell){ "Beedle", "Hylian Rice" }, "'price': <@x 20>");
  sell (f, (BotwSell){ "Maike", "Hylian Rice" }, "");
  assert_noted (f, "16 actors");

  /* Several actors stand for each of these, and shops sell the one that borrows the name. */
  sell (f, (BotwSell){ "Teba", "Ancient Arrow" }, "");
  sell (f, (BotwSell){ "Teba", "Swift Carrot" }, "");
  assert_noted (f, "stands for Obj_AncientArrow_A_01");
  assert_noted (f, "stands for Item_Plant_M");
  g_assert_false (try_sell (f, (BotwSell){ "Teba", "Hylian Hood" }, "", NULL));
  g_assert_false (try_sell (f, (BotwSell){ "Pruce", "Apple" }, "", NULL));
  save (f);

  for (guint i = 0; i < 16; i++)
    {
      g_autofree char *id = g_strdup_printf ("Npc_TripMaster_%02u/Normal", i);
      const GPtrArray *rows = item_project_find_shop (get_project (f), id, NULL)->rows;
      const ItemRecord *last = rows->pdata[rows->len - 1];

      g_assert_cmpstr (last->title, ==, "Hylian Rice");
      g_assert_cmpint (item_record_get_integer (last, ITEM_SHOP_PRICE, 0), ==, 20);
    }

  assert_column (f, "Npc_oasis046/Normal", BOTW_ROW_STOCK, "5 1");
  assert_findings (f, "flag-never-reset flag-never-reset ");
  assert_regenerates_alike (f);
}

static void
assert_in_mod (Fixture *f, const char *path, gboolean expected)
{
  g_autofree char *filename = g_build_filename (f->mod, path, NULL);

  g_assert_cmpint (g_file_test (filename, G_FILE_TEST_EXISTS), ==, expected);
}

static void
test_unchanged_pack_goes (Fixture *f, gconstpointer data)
{
  g_autoptr (ItemEdit) before_removal = NULL;

  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig" }, "");
  save (f);
  assert_in_mod (f, BAKER_PACK, TRUE);

  before_removal = item_edit_new (get_project (f), NULL);
  sell (f, (BotwSell){ "Npc_Baker", "Item_Fig", .remove = TRUE }, "");
  test_save (f->edit);
  assert_in_mod (f, BAKER_PACK, FALSE);

  /* Undoing the removal brings the pack back. */
  g_assert_true (item_project_save (item_edit_get_base (before_removal), NULL));
  assert_in_mod (f, BAKER_PACK, TRUE);

  save (f);
  assert_in_mod (f, BAKER_PACK, FALSE);
  assert_column (f, BAKER, ITEM_SHOP_PRICE, "14 6 23 4 3 5");
  assert_findings (f, "");
}

static void
test_retail_unchanged_packs_go (Fixture *f, gconstpointer data)
{
  g_autofree char *rules = botw_rules_new ("Rice", BOTW_PLATFORM_WIIU);

  if (!open_retail (f, FALSE))
    return;

  g_free (f->mod);
  f->mod = test_folder_new ();
  test_write_text (f->mod, BOTW_RULES_FILE, rules);
  reopen (f);

  sell (f, (BotwSell){ "Beedle", "Hylian Rice" }, "");
  save (f);
  assert_in_mod (f, "content/Actor/Pack/Npc_TripMaster_00.sbactorpack", TRUE);
  assert_in_mod (f, TEST_MOD_PACK, TRUE);

  sell (f, (BotwSell){ "Beedle", "Hylian Rice", .remove = TRUE }, "");
  save (f);
  assert_in_mod (f, "content/Actor/Pack/Npc_TripMaster_00.sbactorpack", FALSE);
  assert_in_mod (f, TEST_MOD_PACK, FALSE);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/botw/shops/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  add ("list", test_list);
  add ("file-alone", test_file_alone);
  add ("add", test_add);
  add ("name-means-every-actor", test_name_means_every_actor);
  add ("entry-follows-stock", test_entry_follows_stock);
  add ("new-row-takes-painted-cells", test_new_row_takes_painted_cells);
  add ("removed-entry-stays-away", test_removed_entry_stays_away);
  add ("add-then-sell", test_add_then_sell);
  add ("row-follows-entry", test_row_follows_entry);
  add ("moved-goods-take-cells", test_moved_goods_take_cells);
  add ("person-on-sale", test_person_on_sale);
  add ("import-twice", test_import_twice);
  add ("removal-takes-flag", test_removal_takes_flag);
  add ("revert", test_revert);
  add ("sort-keys", test_sort_keys);
  add ("always-restocks", test_always_restocks);
  add ("shared-file", test_shared_file);
  add ("faults-in-tables", test_faults_in_tables);
  add ("no-change-writes-nothing", test_no_change_writes_nothing);
  add ("unchanged-pack-goes", test_unchanged_pack_goes);
  add ("refusals", test_refusals);
  add ("switch", test_switch);
  add ("retail", test_retail);
  add ("retail-unchanged-packs-go", test_retail_unchanged_packs_go);
  g_test_add ("/botw/shops/retail-switch", Fixture, "switch", set_up, test_retail, tear_down);

  return g_test_run ();
}
