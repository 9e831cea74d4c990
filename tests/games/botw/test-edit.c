/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-edit"

#include "config.h"

#include "games/botw/botw-test.h"

#include "games/botw/entries/botw-choices.h"
#include "games/botw/entries/botw-paint.h"
#include "model/core/item-check.h"
#include "model/exchange/item-diff.h"
#include "model/core/item-value.h"

#define MENU "Npc_Baker_Item_OatCake"
#define DISPLAY "MainField_Obj_ReedArrow_1004"

static ItemEdit *
edit_sample (void)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autoptr (ItemProject) project = botw_test_open (sample);

  return item_edit_new (project, NULL);
}

static ItemRecord *
find (ItemEdit *edit, const char *name)
{
  return item_project_find (item_edit_get_project (edit, NULL), name, NULL);
}

static void
assert_field (ItemEdit *edit, const char *name, const char *key, const char *json)
{
  g_autofree char *found = item_value_to_json (item_record_get_stored (find (edit, name), key));

  g_assert_cmpstr (found, ==, json);
}

static void
assert_sound (ItemEdit *edit)
{
  g_autoptr (GPtrArray) diagnostics = item_project_check (item_edit_get_project (edit, NULL), NULL);

  g_assert_cmpuint (item_diagnostics_count (diagnostics, ITEM_SEVERITY_ERROR), ==, 0);
}

static void
set (ItemEdit *edit, const char *name, const char *key, const char *value)
{
  g_autoptr (GError) error = NULL;

  botw_test_set (edit, name, key, value, &error);
  g_assert_no_error (error);
}

static void
assert_set_refused (const char *key, const char *value, ItemError code)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (GError) error = NULL;

  g_assert_false (botw_test_set (edit, MENU, key, value, &error));
  g_assert_error (error, ITEM_ERROR, (int) code);
}

static void
test_areas (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();

  set (edit, MENU, BOTW_AREAS, "[[9, 7], [1, 2], [1, 0], [9, 7]]");
  assert_field (edit, MENU, BOTW_AREAS, "[[1,0],[1,2],[9,7]]");
  assert_field (edit, "Npc_Baker_Item_RyeRoll", BOTW_AREAS, "[[8,6]]");
  set (edit, MENU, BOTW_AREAS, "[]");
  assert_field (edit, MENU, BOTW_AREAS, "null");
}

static void
test_refusals (void)
{
  assert_set_refused (BOTW_AREAS, "[[10, 0]]", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_AREAS, "[[0, -1]]", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_AREAS, "[[4294967296, 0]]", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_AREAS, "[[1, 2, 3]]", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_DEALER, "''", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_ITEM, "'Item_OatCake '", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_SOLD_OUT_FLAGS, "['0x123456789']", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_SOLD_OUT_FLAGS, "['1234']", ITEM_ERROR_BAD_VALUE);
  assert_set_refused (BOTW_ITEM, "'Item_RyeRoll'", ITEM_ERROR_EXISTS);
}

static void
test_sold_out (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autofree char *name = NULL;
  BotwProject *project;

  set (edit, DISPLAY, BOTW_SOLD_OUT_FLAGS, "['0x80000000', 'Stall_Gone', '0X1', '0x00000001']");
  assert_field (edit, DISPLAY, BOTW_SOLD_OUT_FLAGS,
                "[\"0x00000001\",\"0x0a2ae90c\",\"0x80000000\"]");
  assert_sound (edit);
  project = BOTW_PROJECT (item_edit_get_project (edit, NULL));
  name = botw_project_dup_flag_name (project, botw_hash_name ("Stall_Gone"));
  g_assert_cmpstr (name, ==, "Stall_Gone");

  set (edit, DISPLAY, BOTW_SOLD_OUT_FLAGS, "[]");
  project = BOTW_PROJECT (item_edit_get_project (edit, NULL));
  g_assert_null (botw_project_get_sold_out (project, botw_hash_name (DISPLAY)));
}

static void
test_hash_moves (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();

  set (edit, MENU, BOTW_SOLD_OUT_FLAGS, "['0x1']");
  set (edit, MENU, BOTW_DEALER, "'Npc_Smith'");
  g_assert_null (find (edit, MENU));
  assert_field (edit, "Npc_Smith_Item_OatCake", BOTW_AREAS, "[[8,6]]");
  assert_field (edit, "Npc_Smith_Item_OatCake", BOTW_SOLD_OUT_FLAGS, "[\"0x00000001\"]");

  set (edit, DISPLAY, BOTW_DEALER, "'Npc_Smith'");
  set (edit, DISPLAY, BOTW_ITEM, "'Obj_Other'");
  assert_field (edit, DISPLAY, BOTW_ITEM, "\"Obj_Other\"");
  assert_sound (edit);
}

static void
test_hashes_trade_places (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  const ItemField *dealer = item_project_lookup_field (item_edit_get_base (edit), BOTW_DEALER);
  g_autoptr (GVariant) baker = g_variant_ref_sink (g_variant_new_string ("Npc_Baker"));
  g_autoptr (GVariant) pedlar = g_variant_ref_sink (g_variant_new_string ("Npc_Pedlar"));
  const ItemAssignment swap[] = {
    { find (edit, MENU), dealer, pedlar },
    { find (edit, "Npc_Pedlar_Item_OatCake"), dealer, baker },
  };

  g_assert_true (item_edit_set_all (edit, swap, G_N_ELEMENTS (swap), NULL));
  assert_field (edit, MENU, BOTW_AREAS, "null");
  assert_field (edit, "Npc_Pedlar_Item_OatCake", BOTW_AREAS, "[[8,6]]");
  assert_sound (edit);
}

static void
test_add (void)
{
  static const struct
  {
    const char *name;
    const char *dealer;
    const char *item;
    guint n_notes;
  } cases[] = {
    { "Npc_Baker_Scone", "Npc_Baker", "Scone" },
    { "Npc_Baker_2_Item_OatCake", "Npc_Baker_2", "Item_OatCake" },
    { "Npc_New_Stall_Armor_001_Head", "Npc_New_Stall", "Armor_001_Head" },
    { "Stall_Scone", "Stall", "Scone" },
    { "Npc_Stall_Warm_Scone", "Npc_Stall", "Warm_Scone", 1 },
    { "MainField_Obj_Lamp_A_01_4294967295", "", "Obj_Lamp_A_01", 1 },
    { "0x80000000", "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemEdit) edit = edit_sample ();
      g_autofree char *id = item_edit_add (edit, cases[i].name, NULL, NULL);
      const ItemRecord *record = find (edit, cases[i].name);

      g_assert_cmpstr (record->id, ==, id);
      g_assert_cmpstr (item_record_get_string (record, BOTW_DEALER), ==, cases[i].dealer);
      g_assert_cmpstr (item_record_get_string (record, BOTW_ITEM), ==, cases[i].item);
      g_assert_cmpuint (item_edit_get_notes (edit)->len, ==, cases[i].n_notes);
      assert_sound (edit);
    }
}

/* @answers are keys and texts in turn. */
static char *
add_with_answers (ItemEdit *edit, const char *name, const char *const *answers, GError **error)
{
  g_autoptr (GArray) options =
    item_project_list_add_options (item_edit_get_project (edit, NULL), &(ItemAddRequest){ 0 });
  g_autoptr (GArray) values = item_assignments_new ();

  for (guint i = 0; answers[i] != NULL; i += 2)
    item_assignments_set (values, item_options_find (options, answers[i])->field,
                          g_variant_new_string (answers[i + 1]));

  return item_edit_add_full (edit, &(ItemAddRequest){ name, .options = values }, error);
}

static void
test_add_with_options (void)
{
  const char *menu[] = { BOTW_DEALER, "Npc_Baker", BOTW_ITEM, "Item_Fig", NULL };
  const char *display[] = { BOTW_DEALER, "Npc_Fletcher", BOTW_ITEM, "Bow", "map_id", "0x10", NULL };
  const char *dealer[] = { BOTW_DEALER, "Npc_Stall_Warm", NULL };
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (GError) error = NULL;

  g_free (add_with_answers (edit, NULL, menu, NULL));
  g_free (add_with_answers (edit, NULL, display, NULL));
  g_free (add_with_answers (edit, "Npc_Stall_Warm_Scone", dealer, NULL));
  g_free (item_edit_add (edit, "Npc_Pedlar_Item_Fig", NULL, NULL));

  assert_field (edit, "Npc_Baker_Item_Fig", BOTW_AREAS, "[[8,6]]");
  assert_field (edit, "MainField_Bow_16", BOTW_AREAS, "[[1,2]]");
  assert_field (edit, "Npc_Stall_Warm_Scone", BOTW_ITEM, "\"Scone\"");
  assert_field (edit, "Npc_Pedlar_Item_Fig", BOTW_AREAS, "null");

  g_assert_null (add_with_answers (edit, "Npc_Smith_Item_Tea", menu, &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);
}

/* Painting decodes only the entry that it changes. */
static void
test_snapshots_share_values (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  guint32 hash = botw_hash_name (DISPLAY);
  const BotwValue *before = botw_project_get_value (BOTW_PROJECT (item_edit_get_base (edit)), hash);

  set (edit, MENU, BOTW_AREAS, "[[1, 1]]");
  set (edit, MENU, BOTW_AREAS, "[[2, 2]]");
  g_assert_true (botw_project_get_value (BOTW_PROJECT (item_edit_get_project (edit, NULL)), hash) ==
                 before);
}

static void
assert_add_refused (const char *name, ItemError code)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (GError) error = NULL;

  g_assert_null (item_edit_add (edit, name, NULL, &error));
  g_assert_error (error, ITEM_ERROR, (int) code);
}

static void
test_add_refusals (void)
{
  assert_add_refused (MENU, ITEM_ERROR_EXISTS);
  assert_add_refused (DISPLAY, ITEM_ERROR_EXISTS);
  assert_add_refused ("Scone", ITEM_ERROR_BAD_VALUE);
  assert_add_refused ("Npc_Baker_Oat Cake", ITEM_ERROR_BAD_VALUE);
  assert_add_refused ("MainField_Obj_Lamp_4294967296", ITEM_ERROR_BAD_VALUE);
  assert_add_refused ("MainField_Obj_Lamp_007", ITEM_ERROR_BAD_VALUE);
}

static void
test_duplicate_and_remove (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autofree char *path = item_project_dup_path (item_edit_get_base (edit));
  g_autofree char *before = test_fingerprint (path);
  g_autofree char *flags =
    item_value_to_json (item_record_get_stored (find (edit, DISPLAY), BOTW_SOLD_OUT_FLAGS));
  g_autofree char *id =
    item_edit_add (edit, "MainField_Obj_ReedArrow_7", find (edit, DISPLAY)->id, NULL);
  g_autofree char *after = NULL;

  assert_field (edit, id, BOTW_DEALER, "\"Npc_Fletcher\"");
  assert_field (edit, id, BOTW_AREAS, "[[1,2]]");
  assert_field (edit, id, BOTW_SOLD_OUT_FLAGS, flags);

  g_assert_true (item_edit_remove (edit, id, NULL));
  botw_test_save (edit);
  after = test_fingerprint (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_unknown_keys_stay (void)
{
  g_autofree char *path = botw_test_write_yaml (
    "{Notes: [a], ShopAreaInfo: {Hashes: [5], Values: [{Dealer: D, Item: I, Rank: !u 7}]}}");
  g_autoptr (ItemProject) project = botw_test_open (path);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autofree char *expected = botw_test_write_yaml (
    "{Notes: [a], ShopAreaInfo: {Hashes: [5], Values: [{Areas: [[1, 2]], Dealer: D, Item: I, Rank: !u 7}]}}");
  g_autoptr (GBytes) wanted = test_read (expected, NULL);
  g_autoptr (GBytes) written = NULL;

  g_assert_cmpuint (item_record_get_extras (find (edit, "0x5"))->len, ==, 1);
  set (edit, "0x5", BOTW_AREAS, "[[1, 2]]");
  botw_test_save (edit);
  written = test_read (path, NULL);
  test_assert_bytes (written, wanted);
}

static void
test_random_edits_stay_sound (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (ItemEdit) replay = item_edit_new (item_edit_get_base (edit), NULL);
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (GPtrArray) left = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;
  g_autoptr (ItemProject) reopened = NULL;
  g_autofree char *path = NULL;

  for (guint i = 0; i < 200; i++)
    {
      const GPtrArray *records = item_project_get_records (item_edit_get_project (edit, NULL));
      const ItemRecord *record = g_ptr_array_index (records, g_rand_int (rand) % records->len);
      g_autofree char *id = g_strdup (record->id);
      g_autofree char *name = g_strdup_printf ("Npc_Baker_Item_%u", i);
      g_autofree char *item = g_strdup_printf ("'Item_%u'", i);
      g_autofree char *flags = g_strdup_printf ("['0x%x']", g_rand_int (rand));

      if (i % 4 == 0)
        g_free (item_edit_add (edit, name, id, NULL));
      else if (i % 4 == 1)
        set (edit, id, BOTW_ITEM, item);
      else if (i % 4 == 2)
        set (edit, id, BOTW_SOLD_OUT_FLAGS, flags);
      else
        g_assert_true (item_edit_remove (edit, id, NULL));

      assert_sound (edit);
    }

  changes = item_diff (item_edit_get_base (edit), item_edit_get_project (edit, NULL));
  g_assert_true (item_edit_apply_changes (replay, changes, NULL));
  left = item_diff (item_edit_get_project (replay, NULL), item_edit_get_project (edit, NULL));
  g_assert_cmpuint (left->len, ==, 0);

  /* Each snapshot was handed its data, and the file must say the same. */
  botw_test_save (edit);
  path = item_project_dup_path (item_edit_get_base (edit));
  reopened = botw_test_open (path);
  unsaved = item_diff_with_extras (reopened, item_edit_get_project (edit, NULL));
  g_assert_cmpuint (unsaved->len, ==, 0);
}

static void
test_paint (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (GPtrArray) records = g_ptr_array_new ();
  g_autoptr (GArray) cells = g_array_append_vals (botw_areas_new (), &(BotwCell){ 0, 1 }, 1);
  BotwTally tally;

  g_ptr_array_add (records, find (edit, MENU));
  g_ptr_array_add (records, find (edit, "Npc_Pedlar_Obj_Rope"));
  g_assert_true (botw_paint (edit, records, cells, BOTW_PAINT_ADD, NULL));
  botw_tally_count (&tally, BOTW_PROJECT (item_edit_get_project (edit, NULL)), records);
  g_assert_cmpuint (tally.counts[0][1], ==, 2);
  g_assert_cmpuint (tally.counts[8][6], ==, 1);

  g_assert_true (botw_paint (edit, records, cells, BOTW_PAINT_ERASE, NULL));
  assert_field (edit, MENU, BOTW_AREAS, "[[8,6]]");
  assert_field (edit, "Npc_Pedlar_Obj_Rope", BOTW_AREAS, "null");
}

static void
assert_block (double x, double y, const char *cells)
{
  g_autoptr (GArray) block = botw_block_around (x, y);
  g_autofree char *text = botw_areas_to_string (block);

  g_assert_cmpstr (text, ==, cells);
}

static void
test_block (void)
{
  assert_block (6.2, 5.2, "F-5, F-6, G-5, G-6");
  assert_block (6.8, 5.2, "G-5, G-6, H-5, H-6");
  assert_block (6.2, 5.8, "F-6, F-7, G-6, G-7");
  assert_block (0.1, 0.1, "A-1");
  assert_block (9.9, 7.4, "J-7, J-8");
}

static GPtrArray *
get_item_choices (ItemEdit *edit)
{
  return botw_project_get_item_choices (BOTW_PROJECT (item_edit_get_project (edit, NULL)));
}

static void
test_snapshots_share_choices (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (GPtrArray) first = g_ptr_array_ref (get_item_choices (edit));

  g_assert_true (botw_test_set (edit, MENU, BOTW_AREAS, NULL, NULL));
  g_assert_true (get_item_choices (edit) == first);

  g_assert_true (botw_test_set (edit, DISPLAY, BOTW_ITEM, "'Obj_Unheard'", NULL));
  g_assert_true (get_item_choices (edit) != first);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/botw/edit/areas", test_areas);
  g_test_add_func ("/botw/edit/refusals", test_refusals);
  g_test_add_func ("/botw/edit/sold-out", test_sold_out);
  g_test_add_func ("/botw/edit/hash-moves", test_hash_moves);
  g_test_add_func ("/botw/edit/hashes-trade-places", test_hashes_trade_places);
  g_test_add_func ("/botw/edit/add", test_add);
  g_test_add_func ("/botw/edit/add-with-options", test_add_with_options);
  g_test_add_func ("/botw/edit/snapshots-share-values", test_snapshots_share_values);
  g_test_add_func ("/botw/edit/snapshots-share-choices", test_snapshots_share_choices);
  g_test_add_func ("/botw/edit/add-refusals", test_add_refusals);
  g_test_add_func ("/botw/edit/duplicate-and-remove", test_duplicate_and_remove);
  g_test_add_func ("/botw/edit/unknown-keys-stay", test_unknown_keys_stay);
  g_test_add_func ("/botw/edit/random", test_random_edits_stay_sound);
  g_test_add_func ("/botw/edit/paint", test_paint);
  g_test_add_func ("/botw/edit/block", test_block);

  return g_test_run ();
}
