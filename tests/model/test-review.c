/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/pngfile.h"
#include "model/core/item-place.h"
#include "model/store/item-review.h"
#include "support/test-projects.h"

typedef struct
{
  char *folder;
  ItemStore *store;
} Fixture;

static void
set_up (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemProject) project = NULL;

  f->folder = test_copy_sample (sample);
  project = test_open (f->folder);
  f->store = item_store_new (project);
}

static void
tear_down (Fixture *f, gconstpointer sample)
{
  test_store_free (f->store);
  g_free (f->folder);
}

static ItemProject *
get_project (Fixture *f)
{
  return item_store_get_project (f->store);
}

static void
commit (Fixture *f, ItemEdit *edit)
{
  g_autoptr (GError) error = NULL;

  item_store_commit (f->store, edit, &error);
  g_assert_no_error (error);
}

/* Returns the answers with which the window allows other items to move. */
static GArray *
allow_renumbering (Fixture *f, const ItemAddRequest *request)
{
  g_autoptr (GArray) options = item_project_list_add_options (get_project (f), request);
  const ItemOption *option = item_options_find (options, "renumber");
  GArray *answers = item_assignments_new ();

  if (option != NULL)
    item_assignments_set (answers, option->field, g_variant_new_boolean (TRUE));

  return answers;
}

static void
add_item (Fixture *f, const char *name, const char *like)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Add");
  ItemAddRequest request = { name, item_project_find (get_project (f), like, NULL) };
  g_autoptr (GArray) answers = allow_renumbering (f, &request);
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;

  request.options = answers;
  id = item_edit_add_full (edit, &request, &error);
  g_assert_no_error (error);
  item_edit_set_subject (edit, ITEM_EDIT_ADD, id);
  commit (f, edit);
}

static void
remove_item (Fixture *f, const char *id)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Remove");

  g_assert_true (item_edit_remove (edit, id, NULL));
  item_edit_set_subject (edit, ITEM_EDIT_REMOVE, id);
  commit (f, edit);
}

static void
set_field (Fixture *f, const char *id, const char *key, GVariant *value)
{
  g_assert_true (item_store_set (f->store, item_store_lookup (f->store, id),
                                 item_project_find_field (get_project (f), key, NULL), value,
                                 NULL));
}

static void
import_icon (Fixture *f, const char *id, const char *from)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Import Icon");
  g_autoptr (Image) image = item_project_render_icon (
    get_project (f), item_project_lookup (get_project (f), from), 1, NULL);
  g_autoptr (GBytes) png = pngfile_encode (image);
  g_auto (ItemIconImport) import = { .variant = 1, .contents = png };

  g_assert_true (item_edit_import_icon (edit, id, &import, NULL));
  item_edit_set_subject (edit, ITEM_EDIT_FILES, id);
  commit (f, edit);
}

static void
add_use (Fixture *f, const char *id, const char *key, const char *where)
{
  ItemProject *project = get_project (f);
  g_autoptr (ItemEdit) edit = item_edit_new (project, where);
  g_autoptr (ItemScan) scan = item_project_scan (project, NULL, NULL, NULL);
  const ItemPlaceKind *kind = item_project_find_place_kind (project, key, NULL);
  g_autoptr (GPtrArray) places = item_project_list_places (project, kind, scan);
  const ItemUseRequest request = { item_project_lookup (project, id), kind,
                                   item_places_find (places, where, NULL) };

  g_assert_true (item_edit_add_use (edit, &request, NULL));
  item_edit_set_subject (edit, ITEM_EDIT_FILES, id);
  commit (f, edit);
}

/* @expected has a line for each change. That of an undo step is its label. */
static void
assert_changes (Fixture *f, const char *expected)
{
  g_autoptr (GPtrArray) changes = item_review_list_changes (f->store);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      g_autofree char *line = item_change_to_string (change);

      g_string_append_printf (text, "%s\n", change->label != NULL ? change->label : line);
    }

  g_assert_cmpstr (text->str, ==, expected);
  g_assert_cmpint (item_store_get_unsaved (f->store), ==, changes->len > 0);
}

static void
revert (Fixture *f, guint index)
{
  g_autoptr (GPtrArray) changes = item_review_list_changes (f->store);

  test_store_revert (f->store, changes->pdata[index]);
}

static void
test_new_machine (Fixture *f, gconstpointer sample)
{
  add_item (f, "tm03", "tm01");
  set_field (f, "ITEM_TM03", "price", g_variant_new_int64 (12));
  set_field (f, "ITEM_DEW_TONIC", "price", g_variant_new_int64 (7));
  assert_changes (f, "ITEM_DEW_TONIC price: 250 → 7\nITEM_TM03: added\n");

  revert (f, 1);
  assert_changes (f, "ITEM_DEW_TONIC price: 250 → 7\n");
  revert (f, 0);
  assert_changes (f, "");
}

static void
test_rename (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Rename");
  g_autofree char *id = item_edit_rename (edit, "dew_tonic", "mist", NULL, NULL);

  commit (f, edit);
  set_field (f, id, "price", g_variant_new_int64 (7));
  assert_changes (f, "ITEM_DEW_TONIC → ITEM_MIST\nITEM_MIST price: 250 → 7\n");

  revert (f, 1);
  assert_changes (f, "ITEM_DEW_TONIC → ITEM_MIST\n");
  item_store_undo (f->store);
  revert (f, 0);
  assert_changes (f, "ITEM_DEW_TONIC price: 250 → 7\n");
  revert (f, 0);
  assert_changes (f, "");
}

static void
test_use (Fixture *f, gconstpointer sample)
{
  g_autoptr (GPtrArray) changes = NULL;
  g_autofree char *lines = NULL;
  ItemChange *change;

  add_use (f, "ITEM_SUN_TONIC", "ball", "old mill");
  assert_changes (f, "old mill\n");

  changes = item_review_list_changes (f->store);
  change = changes->pdata[0];
  lines = item_change_dup_lines (change, change->path);
  g_assert_true (g_regex_match_simple ("^\\+.*ITEM_SUN_TONIC", lines, G_REGEX_MULTILINE, 0));

  revert (f, 0);
  assert_changes (f, "");
}

/* A copy has a script, dialogs and an animation, which removing an item leaves behind. */
static void
test_duplicate (Fixture *f, gconstpointer sample)
{
  add_item (f, "pearl", "sling");
  add_item (f, "opal", "shell");
  set_field (f, "pearl", "dialogs.en.1", g_variant_new_string ("A pearl!"));
  assert_changes (f, "pearl: added\nopal: added\n");

  revert (f, 0);
  assert_changes (f, "opal: added\n");
  revert (f, 0);
  assert_changes (f, "");
}

/* The script stays, so the item could not be added anew. */
static void
test_removal (Fixture *f, gconstpointer sample)
{
  remove_item (f, "sling");
  assert_changes (f, "sling: removed\n");

  revert (f, 0);
  assert_changes (f, "");
}

static void
test_icon (Fixture *f, gconstpointer sample)
{
  import_icon (f, "sling", "shell");
  add_use (f, "sling", "chest", "grotto:280,45");
  assert_changes (f, "Import Icon\ngrotto:280,45\n");

  revert (f, 0);
  assert_changes (f, "grotto:280,45\n");
  revert (f, 0);
  assert_changes (f, "");
}

/* What has been saved is no longer a change, although it can still be undone. */
static void
test_saved_step (Fixture *f, gconstpointer sample)
{
  add_item (f, "pearl", "sling");
  g_assert_true (test_store_save (f->store, NULL));
  import_icon (f, "pearl", "shell");
  assert_changes (f, "Import Icon\n");

  revert (f, 0);
  assert_changes (f, "");
}

/* After undoing past a save, the earlier steps are no changes: they are in the saved files too. */
static void
test_undone_save (Fixture *f, gconstpointer sample)
{
  import_icon (f, "sling", "shell");
  import_icon (f, "sling", "plum");
  g_assert_true (test_store_save (f->store, NULL));
  item_store_undo (f->store);
  assert_changes (f, "data/sprites/entities/items/sling.png: changed\n");

  revert (f, 0);
  assert_changes (f, "");
}

/* The lines of these two are neighbours in the resource list. */
static void
test_removal_of_several (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Remove");

  g_assert_true (item_edit_remove_all (edit, (const char *[]){ "sling", "shell", NULL }, NULL));
  commit (f, edit);
  assert_changes (f, "shell: removed\nsling: removed\n");

  revert (f, 0);
  assert_changes (f, "sling: removed\n");
  revert (f, 0);
  assert_changes (f, "");
}

/* An edit with no subject, such as a recovered draft, may hold any number of changes. */
static void
test_mixed_edit (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit = item_edit_new (get_project (f), "Recover");
  g_autoptr (GBytes) text = test_bytes ("A remark.\n");
  g_autofree char *id = item_edit_add (edit, "moss", NULL, NULL);

  g_assert_true (item_edit_create (edit, "notes.txt", text, NULL));
  commit (f, edit);
  assert_changes (f, "ITEM_MOSS: added\nnotes.txt: changed\n");

  revert (f, 0);
  assert_changes (f, "notes.txt: changed\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add ("/review/new-machine", Fixture, "platinum", set_up, test_new_machine, tear_down);
  g_test_add ("/review/rename", Fixture, "platinum", set_up, test_rename, tear_down);
  g_test_add ("/review/use", Fixture, "platinum", set_up, test_use, tear_down);
  g_test_add ("/review/mixed-edit", Fixture, "platinum", set_up, test_mixed_edit, tear_down);
  g_test_add ("/review/duplicate", Fixture, "solarus", set_up, test_duplicate, tear_down);
  g_test_add ("/review/removal", Fixture, "solarus", set_up, test_removal, tear_down);
  g_test_add ("/review/icon", Fixture, "solarus", set_up, test_icon, tear_down);
  g_test_add ("/review/saved-step", Fixture, "solarus", set_up, test_saved_step, tear_down);
  g_test_add ("/review/undone-save", Fixture, "solarus", set_up, test_undone_save, tear_down);
  g_test_add ("/review/removal-of-several", Fixture, "solarus", set_up, test_removal_of_several,
              tear_down);

  return g_test_run ();
}
