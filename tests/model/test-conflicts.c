/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renames, removals and rows of shops against outside changes. Each case runs twice: with the
 * unsaved edits in a store, and with them in the draft that a crash has left. */

#include "config.h"

#include <glib/gstdio.h>

#include "model/disk/item-draft.h"
#include "support/test-projects.h"

#define TONIC "ITEM_DEW_TONIC"
#define TONIC_FILE "res/items/data/dew_tonic.json"
#define MARTS "include/data/mart_items.h"
#define MART "PokeMartCommonItems"
#define PLUM "data/items/plum.lua"

typedef struct
{
  gboolean crashes;
  char *folder;
  /* The game that the project is laid over, or NULL. */
  char *game;
  const char *shop;
  ItemStore *store;
  /* The conflicts that were last answered. */
  GPtrArray *asked;
} Fixture;

static void
set_up (Fixture *self, gconstpointer crashes)
{
  self->crashes = GPOINTER_TO_INT (crashes);
  self->shop = MART;
  self->asked = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
tear_down (Fixture *self, gconstpointer crashes)
{
  g_free (self->folder);
  g_free (self->game);
  g_clear_object (&self->store);
  g_ptr_array_unref (self->asked);
}

static ItemProject *
open_project (Fixture *self)
{
  return self->game != NULL ? test_open_over (self->folder, self->game) : test_open (self->folder);
}

static void
reopen (Fixture *self)
{
  g_autoptr (ItemProject) project = open_project (self);

  g_clear_object (&self->store);
  self->store = item_store_new (project);
}

static void
open_sample (Fixture *self, const char *sample)
{
  g_free (self->folder);
  self->folder = test_copy_sample (sample);
  reopen (self);
}

static ItemEdit *
begin (Fixture *self)
{
  return item_edit_new (item_store_get_project (self->store), "Edit");
}

/* Takes @edit. */
static void
commit (Fixture *self, ItemEdit *edit)
{
  g_autoptr (GPtrArray) renames = NULL;
  g_autoptr (ItemDraft) draft = NULL;
  g_autoptr (ItemDraft) earlier = NULL;

  g_assert_true (item_store_commit (self->store, edit, NULL));
  g_object_unref (edit);
  if (!self->crashes)
    return;

  earlier = item_draft_find (item_store_get_project (self->store));
  if (earlier != NULL)
    item_draft_delete (earlier);

  renames = item_store_dup_renames (self->store);
  draft = item_draft_new (item_store_get_project (self->store));
  g_assert_true (item_draft_write (draft, item_store_get_saved_project (self->store),
                                   item_store_get_project (self->store), renames, NULL));
}

static void
set (Fixture *self, const char *id, const char *key, const char *text)
{
  ItemEdit *edit = begin (self);

  g_assert_true (test_assign (edit, id, key, text, NULL));
  commit (self, edit);
}

static void
rename_item (Fixture *self, const char *id, const char *name)
{
  ItemEdit *edit = begin (self);
  g_autofree char *new_id = item_edit_rename (edit, id, name, NULL, NULL);

  g_assert_nonnull (new_id);
  commit (self, edit);
}

static void
remove_item (Fixture *self, const char *id)
{
  ItemEdit *edit = begin (self);

  g_assert_true (item_edit_remove (edit, id, NULL));
  commit (self, edit);
}

/* @key may be NULL. */
static void
change_our_row (Fixture *self, ItemShopAction action, guint row, const char *key, GVariant *value)
{
  ItemEdit *edit = begin (self);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  ItemShop *shop = item_project_find_shop (item_edit_get_base (edit), self->shop, NULL);
  ItemShopStep *step = item_shop_steps_add (steps, action, self->shop, row);

  if (key != NULL)
    item_assignments_set (step->values, item_shop_lookup_field (shop, key), value);
  g_assert_true (item_edit_change_shops (edit, steps, NULL, NULL));
  commit (self, edit);
}

static void
remove_outside (Fixture *self, const char *id)
{
  g_autoptr (ItemEdit) edit = test_edit (self->folder);

  g_assert_true (item_edit_remove (edit, id, NULL));
  test_save (edit);
}

static void
rename_outside (Fixture *self, const char *id, const char *name)
{
  g_autoptr (ItemEdit) edit = test_edit (self->folder);
  g_autofree char *new_id = item_edit_rename (edit, id, name, NULL, NULL);

  g_assert_nonnull (new_id);
  test_save (edit);
}

static GHashTable *
answer (Fixture *self, const GPtrArray *conflicts, guint n_conflicts, ItemAnswer side)
{
  g_ptr_array_set_size (self->asked, 0);
  for (guint i = 0; conflicts != NULL && i < conflicts->len; i++)
    {
      const ItemConflict *conflict = conflicts->pdata[i];

      g_test_message ("%s: %s / %s\n%s", conflict->title, conflict->ours, conflict->theirs,
                      conflict->details);
      g_ptr_array_add (self->asked, g_object_ref (conflicts->pdata[i]));
    }
  g_assert_cmpuint (self->asked->len, ==, n_conflicts);

  return test_answer_all (self->asked, side);
}

/* Merges and saves. There must be @n_conflicts, which all get the answer @side. */
static void
save (Fixture *self, guint n_conflicts, ItemAnswer side)
{
  g_autoptr (GHashTable) answers = NULL;
  g_autoptr (GError) error = NULL;

  if (self->crashes)
    {
      g_autoptr (ItemProject) project = open_project (self);
      g_autoptr (ItemDraft) draft = item_draft_find (project);
      g_autoptr (ItemMerge) merge = item_draft_read (draft, project, NULL);
      g_autoptr (ItemEdit) edit = NULL;

      answers = answer (self, item_merge_get_conflicts (merge), n_conflicts, side);
      edit = item_merge_apply (merge, answers, "Restore", &error);
      g_assert_no_error (error);
      test_save (edit);
      item_draft_delete (draft);
      return;
    }

  test_store_save (self->store, NULL);
  answers = answer (self, item_store_get_conflicts (self->store), n_conflicts, side);
  test_store_merge (self->store, answers, &error);
  g_assert_no_error (error);
  test_store_save (self->store, &error);
  g_assert_no_error (error);
}

static const ItemConflict *
get_asked (Fixture *self)
{
  return self->asked->pdata[0];
}

static gboolean
has_item (Fixture *self, const char *id)
{
  g_autoptr (ItemProject) project = open_project (self);

  return item_project_lookup (project, id) != NULL;
}

static gboolean
has_file (Fixture *self, const char *path)
{
  g_autofree char *filename = g_build_filename (self->folder, path, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

static void
append (Fixture *self, const char *path, const char *text)
{
  g_autofree char *before = test_read_text (self->folder, path);
  g_autofree char *after = g_strconcat (before, text, NULL);

  test_write_text (self->folder, path, after);
}

static void
test_line_follows_rename (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "solarus");
  rename_item (self, "plum", "fig");
  set (self, "fig", "shadow", "big");
  append (self, PLUM, "-- Theirs\n");
  save (self, 0, ITEM_ANSWER_NONE);

  test_assert_file_has (self->folder, "data/items/fig.lua", "-- Theirs");
  test_assert_value (self->folder, "fig", "shadow", "\"big\"");
  g_assert_false (has_file (self, PLUM));
}

static void
test_value_follows_rename (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "platinum");
  rename_item (self, TONIC, "ITEM_MILK");
  set (self, "ITEM_MILK", "flingPower", "7");
  rename_item (self, "ITEM_SUN_TONIC", TONIC);
  rename_item (self, "ITEM_MILK", "ITEM_TEA");
  test_set (self->folder, TONIC, "price", "12");
  test_set (self->folder, "ITEM_SUN_TONIC", "price", "34");
  save (self, 0, ITEM_ANSWER_NONE);

  test_assert_value (self->folder, "ITEM_TEA", "price", "12");
  test_assert_value (self->folder, "ITEM_TEA", "flingPower", "7");
  test_assert_value (self->folder, TONIC, "price", "34");
  g_assert_false (has_file (self, "res/items/data/sun_tonic.json"));
}

static void
test_new_use_follows_rename (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "platinum");
  rename_item (self, TONIC, "ITEM_TEA");
  test_write_text (self->folder, "src/new.c", "int gift = " TONIC ";\n");
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_file_has (self->folder, "src/new.c", "= ITEM_TEA;");

  reopen (self);
  rename_item (self, "ITEM_TEA", "ITEM_MILK");
  append (self, "src/orchard.c", "int prize = ITEM_TEA;\n");
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_file_has (self->folder, "src/orchard.c", "prize = ITEM_MILK;");
}

static void
test_edit_follows_their_rename (Fixture *self, gconstpointer crashes)
{
  static const char *const cases[][5] = {
    { "platinum", TONIC, "ITEM_TEA", "price", "1" },
    { "solarus", "plum", "fig", "shadow", "\"big\"" },
    { "solarus", "plum", "fig", "dialogs.en.1", "\"Ours\"" },
    { "solarus-0.9", "plum", "fig", "shadow", "\"none\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Item *item;

      open_sample (self, cases[i][0]);
      item = item_store_lookup (self->store, cases[i][1]);
      set (self, cases[i][1], cases[i][3], cases[i][4]);
      rename_outside (self, cases[i][1], cases[i][2]);
      save (self, 0, ITEM_ANSWER_NONE);

      test_assert_value (self->folder, cases[i][2], cases[i][3], cases[i][4]);
      g_assert_false (has_item (self, cases[i][1]));
      g_assert_false (has_file (self, PLUM) || has_file (self, TONIC_FILE));
      g_assert_true (self->crashes || item_store_lookup (self->store, cases[i][2]) == item);
    }
}

static void
test_their_rename_with_new_title (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "platinum");
  set (self, TONIC, "price", "1");
  rename_outside (self, TONIC, "ITEM_TEA");
  test_set (self->folder, "ITEM_TEA", "name", "Tea");
  test_set (self->folder, "ITEM_TEA", "plural", "Teas");
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_value (self->folder, "ITEM_TEA", "price", "1");
}

static void
test_new_item_is_no_rename (Fixture *self, gconstpointer crashes)
{
  static const char *const cases[][5] = {
    { "platinum", TONIC, "ITEM_TEA", "price", "1" },
    { "solarus", "plum", "pod", "shadow", "\"big\"" },
    { "solarus-0.9", "plum", "pod", "shadow", "\"none\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      open_sample (self, cases[i][0]);
      set (self, cases[i][1], cases[i][3], cases[i][4]);
      remove_outside (self, cases[i][1]);
      g_free (test_cli (0, "add", self->folder, cases[i][2], NULL));
      save (self, 1, ITEM_ANSWER_OURS);

      test_assert_value (self->folder, cases[i][1], cases[i][3], cases[i][4]);
      g_assert_true (has_item (self, cases[i][2]));
    }
}

static void
test_both_rename (Fixture *self, gconstpointer crashes)
{
  for (ItemAnswer side = ITEM_ANSWER_OURS; side <= ITEM_ANSWER_THEIRS; side++)
    {
      const char *winner = side == ITEM_ANSWER_OURS ? "ITEM_TEA" : "ITEM_MILK";

      open_sample (self, "platinum");
      rename_item (self, TONIC, "ITEM_TEA");
      set (self, "ITEM_TEA", "price", "1");
      rename_outside (self, TONIC, "ITEM_MILK");
      save (self, 1, side);

      g_assert_cmpstr (get_asked (self)->ours, ==, "ITEM_TEA");
      g_assert_cmpstr (get_asked (self)->theirs, ==, "ITEM_MILK");
      test_assert_value (self->folder, winner, "price", "1");
      test_assert_file_has (self->folder, "src/orchard.c", winner);
      g_assert_false (has_item (self, "ITEM_TEA") && has_item (self, "ITEM_MILK"));
    }
}

/* The hash of a menu entry follows from its dealer and its item. */
static void
test_id_follows_field (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "botw");
  set (self, "Npc_Baker_Item_OatCake", "Item", "Item_Fig");
  test_set (self->folder, "Npc_Baker_Item_OatCake", "Areas", "[[0,1]]");
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_value (self->folder, "Npc_Baker_Item_Fig", "Areas", "[[0,1]]");

  reopen (self);
  set (self, "Npc_Baker_Item_Fig", "Areas", "[[0,2]]");
  test_set (self->folder, "Npc_Baker_Item_Fig", "Item", "Item_Nut");
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_value (self->folder, "Npc_Baker_Item_Nut", "Areas", "[[0,2]]");
}

static void
test_keep_removed_item (Fixture *self, gconstpointer crashes)
{
  static const char *const cases[][4] = {
    { "platinum", TONIC, "price", "1" },
    { "solarus", "plum", "shadow", "\"big\"" },
    { "solarus-0.9", "sling", "shadow", "\"none\"" },
    { "solarus-0.9", "fins", "description", "\"Flippers\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *twin = test_copy_sample (cases[i][0]);
      g_autofree char *expected = NULL;

      test_set (twin, cases[i][1], cases[i][2], cases[i][3]);
      expected = test_fingerprint (twin);

      open_sample (self, cases[i][0]);
      set (self, cases[i][1], cases[i][2], cases[i][3]);
      remove_outside (self, cases[i][1]);
      save (self, 1, ITEM_ANSWER_OURS);

      g_assert_cmpstr (get_asked (self)->theirs, ==, "Removed");
      test_assert_unchanged (self->folder, expected);
    }
}

static void
test_keep_renamed_and_removed_item (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "platinum");
  rename_item (self, TONIC, "ITEM_TEA");
  remove_outside (self, TONIC);
  save (self, 1, ITEM_ANSWER_OURS);

  test_assert_value (self->folder, "ITEM_TEA", "name", "\"Dew Tonic\"");
  test_assert_file_has (self->folder, "src/orchard.c", "ITEM_TEA");
}

static void
test_remove_changed_file (Fixture *self, gconstpointer crashes)
{
  for (ItemAnswer side = ITEM_ANSWER_OURS; side <= ITEM_ANSWER_THEIRS; side++)
    {
      open_sample (self, "platinum");
      remove_item (self, TONIC);
      test_replace (self->folder, TONIC_FILE, "{", "{ \"mine\": 1,");
      save (self, 1, side);

      test_assert_contains (get_asked (self)->details, "+{ \"mine\": 1,");
      g_assert_cmpint (has_item (self, TONIC), ==, side == ITEM_ANSWER_THEIRS);
      g_assert_cmpint (has_file (self, TONIC_FILE), ==, side == ITEM_ANSWER_THEIRS);
    }
}

static void
test_rows_merge (Fixture *self, gconstpointer crashes)
{
  open_sample (self, "platinum");
  set (self, "ITEM_WAR_DRUM", "price", "1");
  change_our_row (self, ITEM_SHOP_SET, 1, "tier", g_variant_new_int64 (2));
  change_our_row (self, ITEM_SHOP_ADD, 2, "item", g_variant_new_string ("ITEM_WAR_DRUM"));
  test_replace (self->folder, MARTS, "{ ITEM_COMET_BALL,", "{ ITEM_TIDE_STONE,");
  rename_outside (self, "ITEM_WAR_DRUM", "ITEM_GONG");
  save (self, 0, ITEM_ANSWER_NONE);

  test_assert_file_has (self->folder, MARTS, "{ ITEM_TIDE_STONE, 0x2 },\n    { ITEM_GONG,");
}

static void
test_rows_conflict (Fixture *self, gconstpointer crashes)
{
  for (ItemAnswer side = ITEM_ANSWER_OURS; side <= ITEM_ANSWER_THEIRS; side++)
    {
      g_autofree char *marts = NULL;
      gboolean we_win = side == ITEM_ANSWER_OURS;

      open_sample (self, "platinum");
      change_our_row (self, ITEM_SHOP_SET, 0, "tier", g_variant_new_int64 (2));
      change_our_row (self, ITEM_SHOP_SET, 2, "tier", g_variant_new_int64 (2));
      change_our_row (self, ITEM_SHOP_SET, 4, "tier", g_variant_new_int64 (6));
      change_our_row (self, ITEM_SHOP_REMOVE, 5, NULL, NULL);
      test_replace (self->folder, MARTS, "ITEM_REED_BALL, 0x1", "ITEM_REED_BALL, 0x3");
      test_replace (self->folder, MARTS, "    { ITEM_DEW_TONIC, 0x1 },\n", "");
      test_replace (self->folder, MARTS, "ITEM_EMBER_FEATHER, 0x5", "ITEM_EMBER_FEATHER, 0x1");
      save (self, 3, side);

      marts = test_read_text (self->folder, MARTS);
      test_assert_contains (marts, we_win ? "ITEM_REED_BALL, 0x2" : "ITEM_REED_BALL, 0x3");
      test_assert_contains (marts, "ITEM_MINT_SALVE, 0x6");
      g_assert_cmpint (strstr (marts, "ITEM_DEW_TONIC, 0x2") != NULL, ==, we_win);
      g_assert_cmpint (strstr (marts, "ITEM_EMBER_FEATHER, 0x1") == NULL, ==, we_win);
    }
}

/* Both sides copy the dealer's archive into the mod, and both add to the same pack. */
static void
test_rows_in_archives (Fixture *self, gconstpointer crashes)
{
  g_autofree char *rows = NULL;

  self->game = test_copy_sample ("botw-game");
  self->shop = "Npc_Smith/Normal";
  open_sample (self, "botw");
  change_our_row (self, ITEM_SHOP_SET, 0, "stock", g_variant_new_int64 (9));
  change_our_row (self, ITEM_SHOP_SET, 1, "stock", g_variant_new_int64 (9));
  change_our_row (self, ITEM_SHOP_ADD, 3, "item", g_variant_new_string ("Item_Sagewort"));
  g_free (test_cli (0, "shop", self->folder, self->shop, "set", "Weapon_CinderAxe", "stock=8",
                    "--game", self->game, NULL));
  g_free (test_cli (0, "shop", self->folder, self->shop, "add", "Item_MoonMoss", "--game",
                    self->game, NULL));
  save (self, 1, ITEM_ANSWER_THEIRS);

  g_assert_cmpstr (get_asked (self)->ours, ==, "9");
  g_assert_cmpstr (get_asked (self)->theirs, ==, "8");
  rows = test_cli (0, "shop", self->folder, self->shop, "--game", self->game, NULL);
  test_assert_contains (rows, "(Cinder Axe) price=340 stock=8");
  test_assert_contains (rows, "(Slag Hammer) price=280 stock=9");
  test_assert_contains (rows, "4: Item_Sagewort");
  test_assert_contains (rows, "5: Item_MoonMoss");
  g_free (test_cli (0, "check", self->folder, "--game", self->game, NULL));
}

/* The second half arrives while the question about the first is open. */
static void
test_stale_answer (Fixture *self, gconstpointer crashes)
{
  g_autoptr (GHashTable) answers = NULL;

  open_sample (self, "solarus");
  set (self, "plum", "shadow", "big");
  append (self, PLUM, "\nfunction item:on_using()\n  first ()\n");
  g_assert_false (test_store_save (self->store, NULL));
  answers = answer (self, item_store_get_conflicts (self->store), 1, ITEM_ANSWER_OURS);
  test_assert_contains (get_asked (self)->details, "-  first ()");
  test_assert_contains (get_asked (self)->details, "+  self:set_shadow(\"big\")");

  /* The answer does not hold for a text that the user has not seen. */
  append (self, PLUM, "  second ()\n");
  g_assert_false (test_store_merge (self->store, answers, NULL));
  g_assert_nonnull (item_store_get_conflicts (self->store));

  append (self, PLUM, "end\n");
  g_assert_true (test_store_merge (self->store, answers, NULL));
  g_assert_true (test_store_save (self->store, NULL));
  test_assert_file_has (self->folder, PLUM, "on_using()\n  first ()\n  second ()\nend\n");
  test_assert_value (self->folder, "plum", "shadow", "\"big\"");
}

/* The second half arrives after the answer, and before the save. */
static void
test_change_after_answer (Fixture *self, gconstpointer crashes)
{
  g_autoptr (GHashTable) answers = NULL;

  open_sample (self, "solarus");
  set (self, "plum", "shadow", "big");
  append (self, PLUM, "\nfunction item:on_using()\n  first ()\n");
  g_assert_false (test_store_refresh (self->store, NULL));
  answers = answer (self, item_store_get_conflicts (self->store), 1, ITEM_ANSWER_OURS);
  g_assert_true (test_store_merge (self->store, answers, NULL));

  append (self, PLUM, "  second ()\nend\n");
  save (self, 1, ITEM_ANSWER_THEIRS);
  test_assert_file_has (self->folder, PLUM, "on_using()\n  first ()\n  second ()\nend\n");
}

/* Saving a rename searches for new uses, which must not cost the user the steps to undo. */
static void
test_undo_saved_rename (Fixture *self, gconstpointer crashes)
{
  g_autofree char *before = NULL;

  open_sample (self, "platinum");
  before = test_fingerprint (self->folder);
  set (self, TONIC, "price", "1");
  rename_item (self, TONIC, "ITEM_TEA");
  save (self, 0, ITEM_ANSWER_NONE);

  item_store_undo (self->store);
  g_assert_nonnull (item_store_get_undo_label (self->store));
  item_store_undo (self->store);
  save (self, 0, ITEM_ANSWER_NONE);
  test_assert_unchanged (self->folder, before);
}

typedef void (*TestFunc) (Fixture *self, gconstpointer crashes);

static void
add_test (const char *name, TestFunc func, gboolean crashes)
{
  g_autofree char *path =
    g_strconcat ("/model/conflicts/", crashes ? "draft/" : "store/", name, NULL);

  g_test_add (path, Fixture, GINT_TO_POINTER (crashes), set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  add_test ("stale-answer", test_stale_answer, FALSE);
  add_test ("change-after-answer", test_change_after_answer, FALSE);
  add_test ("undo-saved-rename", test_undo_saved_rename, FALSE);

  for (gboolean crashes = FALSE; crashes <= TRUE; crashes++)
    {
      add_test ("line-follows-rename", test_line_follows_rename, crashes);
      add_test ("value-follows-rename", test_value_follows_rename, crashes);
      add_test ("new-use-follows-rename", test_new_use_follows_rename, crashes);
      add_test ("edit-follows-their-rename", test_edit_follows_their_rename, crashes);
      add_test ("their-rename-with-new-title", test_their_rename_with_new_title, crashes);
      add_test ("new-item-is-no-rename", test_new_item_is_no_rename, crashes);
      add_test ("both-rename", test_both_rename, crashes);
      add_test ("id-follows-field", test_id_follows_field, crashes);
      add_test ("keep-removed-item", test_keep_removed_item, crashes);
      add_test ("keep-renamed-and-removed-item", test_keep_renamed_and_removed_item, crashes);
      add_test ("remove-changed-file", test_remove_changed_file, crashes);
      add_test ("rows-in-archives", test_rows_in_archives, crashes);
      add_test ("rows-merge", test_rows_merge, crashes);
      add_test ("rows-conflict", test_rows_conflict, crashes);
    }

  return g_test_run ();
}
