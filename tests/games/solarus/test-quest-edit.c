/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-quest-edit"

#include "config.h"

#include "formats/image/pngfile.h"
#include "model/disk/item-save.h"
#include "model/store/item-store.h"
#include "games/solarus/quest-support.h"
#include "support/test-pictures.h"

typedef enum
{
  LAYOUT_PLAIN,
  LAYOUT_BOM_AND_CRLF,
} Layout;

typedef struct
{
  char *folder;
  char *original;
  Layout layout;
} Fixture;

static GStrv
list_texts (const char *folder)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    if (!g_str_has_suffix (paths[i], ".png"))
      g_strv_builder_add (texts, paths[i]);

  return g_strv_builder_end (texts);
}

static void
set_up (Fixture *f, gconstpointer layout)
{
  g_auto (GStrv) paths = NULL;

  f->folder = test_copy_sample ("solarus");
  f->layout = GPOINTER_TO_UINT (layout);
  paths = list_texts (f->folder);
  for (guint i = 0; f->layout == LAYOUT_BOM_AND_CRLF && paths[i] != NULL; i++)
    {
      g_autoptr (GString) text = g_string_new_take (test_read_text (f->folder, paths[i]));

      g_string_replace (text, "\n", "\r\n", 0);
      test_write_text (f->folder, paths[i], g_string_prepend (text, "\xef\xbb\xbf")->str);
    }

  f->original = test_fingerprint (f->folder);
}

/* Whatever a test has done, no file has come to mix its line endings. */
static void
tear_down (Fixture *f, gconstpointer layout)
{
  g_auto (GStrv) paths = list_texts (f->folder);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *text = test_read_text (f->folder, paths[i]);

      g_assert_false (strchr (text, '\r') != NULL &&
                      g_regex_match_simple ("[^\r]\n", text, G_REGEX_RAW, 0));
    }

  g_free (f->folder);
  g_free (f->original);
}

static void
assert_original (Fixture *f)
{
  g_autofree char *now = test_fingerprint (f->folder);

  g_assert_cmpstr (now, ==, f->original);
}

static void
assert_clean (Fixture *f)
{
  g_autofree char *findings = test_check (f->folder);

  g_assert_cmpstr (findings, ==, "");
}

static void
test_set_and_back (Fixture *f, gconstpointer layout)
{
  static const char *const changes[][3] = {
    { "sling", "savegame_variable", "\"owned\"" },
    { "sling", "savegame_variable", "null" },
    { "sling", "amount_savegame_variable", "null" },
    { "sling", "assignable", "false" },
    { "shell", "shadow", "null" },
    { "shell", "sound_when_picked", "\"fanfare\"" },
    { "shell", "description", "\"A \\\"shell\\\" ]] \\\\ é\\n\"" },
    { "blade", "dialogs.fr.2", "\"a ]] b \\\\[ c [[ d ]=]\\n\\n\"" },
    { "blade", "dialogs.en.1", "\"\\nends in ]\"" },
    { "blade", "dialogs.en.1", "\"\"" },
    { "blade", "dialogs.en.3", "null" },
    { "plum", "dialogs.en.7", "\"Seven]\\nplums\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (ItemProject) project = test_open (f->folder);
      g_autofree char *before = test_get (project, changes[i][0], changes[i][1]);

      g_test_message ("%s", changes[i][2]);
      test_set (f->folder, changes[i][0], changes[i][1], changes[i][2]);
      test_assert_value (f->folder, changes[i][0], changes[i][1], changes[i][2]);
      test_set (f->folder, changes[i][0], changes[i][1], before);
      assert_original (f);
    }
}

static ItemUse *
find_use (ItemEdit *edit, const char *id, const char *kind)
{
  g_autoptr (GPtrArray) uses = test_find_uses (item_edit_get_project (edit, NULL));

  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = uses->pdata[i];

      if (g_str_equal (use->id, id) && g_str_equal (use->kind->key, kind))
        return g_object_ref (use);
    }

  g_assert_not_reached ();
}

static gboolean
set_offer (ItemEdit *edit, const char *id, const char *key, GVariant *value)
{
  g_autoptr (ItemUse) use = find_use (edit, id, "shop_treasure");
  const ItemField *field = use->swap;

  for (guint i = 0; i < use->details->len; i++)
    if (g_str_equal (g_array_index (use->details, ItemUseDetail, i).key, key))
      field = g_array_index (use->details, ItemUseDetail, i).field;

  return item_edit_set_use (edit, use, field, value, NULL);
}

static void
test_shop (Fixture *f, gconstpointer layout)
{
  g_autoptr (ItemEdit) edit = test_edit (f->folder);
  g_autoptr (ItemUse) use = NULL;
  g_auto (GStrv) changed = NULL;

  g_assert_true (set_offer (edit, "seeds", "price", g_variant_new_int64 (1234)));
  g_assert_true (set_offer (edit, "seeds", "price", g_variant_new_int64 (10)));
  changed = item_edit_list_changed (edit);
  g_assert_null (changed[0]);

  g_assert_false (set_offer (edit, "seed_pouch", "variant", g_variant_new_int64 (3)));
  g_assert_false (set_offer (edit, "seed_pouch", "item", g_variant_new_string ("nothing")));
  g_assert_true (set_offer (edit, "seed_pouch", "variant", g_variant_new_int64 (2)));
  g_assert_true (set_offer (edit, "seeds", "item", g_variant_new_string ("grapple")));
  use = find_use (edit, "grapple", "shop_treasure");
  g_assert_cmpint (g_variant_get_int64 (item_use_get_detail (use, "variant")), ==, 1);

  test_save (edit);
  test_assert_file_has (f->folder, "data/maps/market.dat", "\n  treasure_variant = 2,");
  assert_clean (f);
}

static char *
rename_item (Fixture *f, const char *from, const char *to)
{
  g_autoptr (ItemEdit) edit = test_edit (f->folder);
  g_autofree char *id = item_edit_rename (edit, from, to, NULL, NULL);

  g_assert_cmpstr (id, ==, to);
  test_save (edit);

  return item_diagnostics_to_string (item_edit_get_notes (edit));
}

static void
test_rename (Fixture *f, gconstpointer layout)
{
  g_autofree char *notes = NULL;

  test_replace (f->folder, QUEST_DIALOGS, "\"harbor.locksmith\",",
                "\"harbor.locksmith\", next = '_treasure.grapple.1',");
  test_replace (f->folder, "data/maps/grotto.dat", "condition = \"moss_key\"",
                "condition = \"moss_key:1\"");
  test_replace (f->folder, "data/maps/market.dat", "market.plum", "_treasure.grapple.1");
  g_free (f->original);
  f->original = test_fingerprint (f->folder);

  notes = rename_item (f, "grapple", "tools/hook");
  test_assert_contains (notes, "saved with “grapple” on a key");
  test_assert_file_has (f->folder, "data/maps/grotto.lua", "get_name() == \"tools/hook\"");
  g_free (rename_item (f, "moss_key", "key"));
  assert_clean (f);
  test_assert_value (f->folder, "tools/hook", "assignable", "true");
  test_assert_file_has (f->folder, QUEST_LIST, "path = \"items/tools/hook.lua\"");
  test_assert_file_has (f->folder, QUEST_DIALOGS, "next = '_treasure.tools/hook.1'");
  test_assert_file_has (f->folder, "data/maps/harbor.dat", "\"item#key\"");
  test_assert_file_has (f->folder, "data/maps/grotto.dat", "\"key:1\"");

  g_free (rename_item (f, "tools/hook", "grapple"));
  g_free (rename_item (f, "key", "moss_key"));
  assert_original (f);
}

static void
test_taken_ids (Fixture *f, gconstpointer layout)
{
  static const char *const ids[] = { "blade", "Blade", "module", "../x", "/x", "a\"b", "a b", "" };

  test_write_text (f->folder, "data/items/module.lua", "return {}");
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (ItemEdit) adding = test_edit (f->folder);
      g_autoptr (ItemEdit) renaming = test_edit (f->folder);

      g_assert_null (item_edit_add (adding, ids[i], NULL, NULL));
      g_assert_null (item_edit_rename (renaming, "plum", ids[i], NULL, NULL));
    }
}

static void
test_add_and_remove (Fixture *f, gconstpointer layout)
{
  g_autofree char *list = test_read_text (f->folder, QUEST_LIST);
  g_autoptr (ItemEdit) adding = test_edit (f->folder);
  g_autoptr (ItemEdit) removing = NULL;
  g_autofree char *after = NULL;

  g_free (item_edit_add (adding, "bow", "sling", NULL));
  g_assert_true (test_assign (adding, "bow", "changes_counter", "bow", NULL));
  test_save (adding);
  assert_clean (f);
  test_assert_value (f->folder, "bow", "savegame_variable", "\"possession_bow\"");
  test_assert_value (f->folder, "bow", "amount_savegame_variable", "\"amount_bow\"");
  test_assert_value (f->folder, "bow", "dialogs.en.1", "\"A sling!\\nNow to find some seeds.\"");

  removing = test_edit (f->folder);
  g_assert_true (item_edit_remove (removing, "bow", NULL));
  test_save (removing);
  after = test_read_text (f->folder, QUEST_LIST);
  g_assert_cmpstr (after, ==, list);
  test_assert_file_has (f->folder, "data/items/bow.lua", "on_using");
}

static Image *
get_icon (ItemEdit *edit, const char *id, guint variant)
{
  ItemProject *project = item_edit_get_project (edit, NULL);

  return item_project_render_icon (project, item_project_lookup (project, id), variant, NULL);
}

static gboolean
import (ItemEdit *edit, const char *id, guint variant, const Image *picture)
{
  g_autoptr (GBytes) contents = pngfile_encode (picture);
  g_auto (ItemIconImport) request = { .variant = variant, .contents = contents };

  return item_edit_import_icon (edit, id, &request, NULL);
}

static void
assert_icon (ItemEdit *edit, const char *id, guint variant, const Image *expected)
{
  g_autoptr (Image) icon = get_icon (edit, id, variant);

  quest_assert_same_image (icon, expected);
}

static void
test_import_icon (Fixture *f, gconstpointer layout)
{
  g_autoptr (ItemEdit) edit = test_edit (f->folder);
  g_autoptr (Image) first = get_icon (edit, "blade", 1);
  g_autoptr (Image) third = get_icon (edit, "blade", 3);
  g_autoptr (Image) picture = test_picture_new (20, 24, 200);
  g_autoptr (Image) enlarged = test_picture_enlarge (picture, 8);
  g_auto (GStrv) changed = NULL;

  g_assert_false (import (edit, "blade", 5, picture));
  g_assert_true (import (edit, "blade", 2, picture));
  g_assert_true (import (edit, "blade", 4, enlarged));
  changed = item_edit_list_changed (edit);
  g_assert_cmpstrv (
    changed, ((const char *[]){ QUEST_SPRITE, "data/sprites/entities/items/blade.png", NULL }));

  /* The copy shares the image, which may then no longer be written over. */
  g_free (item_edit_add (edit, "dagger", "blade", NULL));
  g_assert_true (import (edit, "blade", 1, third));
  assert_icon (edit, "dagger", 1, first);
  assert_icon (edit, "blade", 1, third);
  assert_icon (edit, "blade", 2, picture);
  assert_icon (edit, "blade", 3, third);
  assert_icon (edit, "blade", 4, picture);

  g_free (item_edit_add (edit, "lamp", NULL, NULL));
  g_assert_true (import (edit, "lamp", 1, picture));
  assert_icon (edit, "lamp", 1, picture);
  test_save (edit);
  assert_clean (f);
}

static void
test_undo (Fixture *f, gconstpointer layout)
{
  g_autoptr (ItemEdit) edit = test_edit (f->folder);
  g_autoptr (ItemStore) store = item_store_new (item_edit_get_base (edit));
  g_autoptr (Image) picture = test_picture_new (16, 16, 9);
  g_autofree char *edited = NULL;

  g_assert_true (test_assign (edit, "plum", "assignable", "true", NULL));
  g_assert_true (test_assign (edit, "plum", "dialogs.fr.2", "Deux", NULL));
  g_assert_true (set_offer (edit, "seed_pouch", "variant", g_variant_new_int64 (2)));
  g_assert_true (import (edit, "shell", 1, picture));
  g_free (item_edit_add (edit, "bow", "sling", NULL));
  g_free (item_edit_rename (edit, "seeds", "pips", NULL, NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
  g_assert_true (item_project_save (item_store_get_project (store), NULL));
  edited = test_fingerprint (f->folder);
  g_assert_cmpstr (edited, !=, f->original);

  item_store_undo (store);
  g_assert_true (item_project_save (item_store_get_project (store), NULL));
  assert_original (f);

  while (item_store_get_checking (store))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_records_are_reused (Fixture *f, gconstpointer layout)
{
  g_autoptr (ItemEdit) edit = test_edit (f->folder);
  ItemProject *before = item_edit_get_base (edit);
  ItemProject *after;

  g_assert_true (test_assign (edit, "blade", "dialogs.en.1", "One\nmore\nline", NULL));
  g_assert_true (test_assign (edit, "blade", "description", "Sword", NULL));
  after = item_edit_get_project (edit, NULL);
  g_assert_true (item_project_lookup (before, "sling") == item_project_lookup (after, "sling"));
  g_assert_cmpstr (item_project_lookup (after, "blade")->title, ==, "Sword");
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *plain = g_strconcat ("/solarus/quest-edit/", name, "/plain", NULL);
  g_autofree char *crlf = g_strconcat ("/solarus/quest-edit/", name, "/crlf", NULL);

  g_test_add (plain, Fixture, GUINT_TO_POINTER (LAYOUT_PLAIN), set_up, test, tear_down);
  g_test_add (crlf, Fixture, GUINT_TO_POINTER (LAYOUT_BOM_AND_CRLF), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("set-and-back", test_set_and_back);
  add ("shop", test_shop);
  add ("rename", test_rename);
  add ("taken-ids", test_taken_ids);
  add ("add-and-remove", test_add_and_remove);
  add ("import-icon", test_import_icon);
  add ("undo", test_undo);
  add ("records-are-reused", test_records_are_reused);

  return g_test_run ();
}
