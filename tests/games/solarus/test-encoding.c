/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-encoding"

#include "config.h"

#include "games/solarus/quest-support.h"

/* The files have "é" as Windows-1252 spells it. */

static void
assert_no_replacement (ItemEdit *edit)
{
  g_auto (GStrv) paths = item_edit_list_changed (edit);

  g_assert_nonnull (paths[0]);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) text = item_edit_read (edit, paths[i], NULL);

      g_assert_null (g_strstr_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                                   TEXT_REPLACEMENT));
    }
}

static void
test_dialog (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *longer = NULL;

  test_replace (folder, QUEST_DIALOGS, "text = [[\n", "text = [[\nCaf\xe9 ");
  edit = test_edit (folder);
  longer = g_strconcat (item_record_get_string (
                          item_project_lookup (item_edit_get_base (edit), "blade"), "dialogs.en.1"),
                        "!", NULL);
  g_assert_false (
    item_edit_set (edit, "blade", "dialogs.en.1", g_variant_new_string (longer), &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);

  /* What leaves the text alone works, and a copy has the same bytes. */
  g_assert_true (test_assign (edit, "blade", "dialogs.en.2", "Steel", NULL));
  g_free (item_edit_add (edit, "saber", "blade", NULL));
  assert_no_replacement (edit);
  test_save (edit);
  test_assert_file_has (folder, QUEST_DIALOGS, "\"_treasure.saber.1\",\n  text = [[\nCaf\xe9 ");
}

static void
test_new_accents (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  test_replace (folder, QUEST_DIALOGS, "text = [[\n", "text = [[\nCaf\xe9 ");
  edit = test_edit (folder);
  g_assert_false (test_assign (edit, "blade", "dialogs.en.2", "Épée", &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED);
  test_assert_contains (error->message, QUEST_DIALOGS ":4:4: ");
  test_assert_contains (error->message, "Convert the file to UTF-8");

  /* Once the last such text is typed anew, the whole file is UTF-8. */
  g_assert_true (test_assign (edit, "blade", "dialogs.en.1", "Café", NULL));
  g_assert_true (test_assign (edit, "blade", "dialogs.en.2", "Épée", NULL));
}

static void
test_description (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemEdit) edit = NULL;

  test_replace (folder, QUEST_LIST, "item{", "item{ id = 'cup', description = 'Caf\xe9' }\nitem{");
  edit = test_edit (folder);
  g_assert_true (test_assign (edit, "cup", "assignable", "true", NULL));
  g_free (item_edit_add (edit, "mug", "cup", NULL));
  assert_no_replacement (edit);
}

static void
test_ini_copy (void)
{
  g_autoptr (ItemProject) project = ini_open_text ("[item.cup]\nname = Caf\xe9\n");
  g_autoptr (ItemEdit) edit = item_edit_new (project, "");
  g_autoptr (GError) error = NULL;

  g_assert_null (item_edit_add (edit, "mug", "cup", &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED);
  test_assert_contains (error->message, "items.dat:2:11");
}

static void
test_upgrade_label (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *folder = test_folder_new ();
  g_autofree char *output = NULL;

  test_replace (quest, QUEST_LIST, "Grapple", "Grappl\xe9");
  output = test_cli (1, "upgrade", quest, "-o", folder, NULL);
  test_assert_contains (output, QUEST_LIST ":");
  test_assert_contains (output, "not UTF-8");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/solarus/encoding/dialog", test_dialog);
  g_test_add_func ("/solarus/encoding/new-accents", test_new_accents);
  g_test_add_func ("/solarus/encoding/description", test_description);
  g_test_add_func ("/solarus/encoding/ini-copy", test_ini_copy);
  g_test_add_func ("/solarus/encoding/upgrade-label", test_upgrade_label);

  return g_test_run ();
}
