/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-check.h"
#include "model/disk/item-save.h"
#include "support/test-projects.h"

#include "model/core/item-value.h"

char *
test_copy_sample (const char *name)
{
  return test_copy (g_test_get_filename (G_TEST_DIST, "..", "data", "samples", name, NULL));
}

char *
test_copy_corpus (const char *relative)
{
  g_autofree char *path = test_corpus_path (relative);

  return path != NULL ? test_copy (path) : NULL;
}

ItemProject *
test_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, NULL, NULL, &error);

  g_assert_no_error (error);

  return project;
}

ItemProject *
test_open_over (const char *path, const char *game)
{
  const char *const folders[] = { game, NULL };
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, folders, NULL, &error);

  g_assert_no_error (error);

  return project;
}

ItemEdit *
test_edit (const char *path)
{
  g_autoptr (ItemProject) project = test_open (path);

  return item_edit_new (project, "Test");
}

void
test_save (ItemEdit *edit)
{
  g_autoptr (GError) error = NULL;

  item_edit_save (edit, &error);
  g_assert_no_error (error);
}

gboolean
test_assign (ItemEdit *edit, const char *id, const char *key, const char *text, GError **error)
{
  const ItemField *field = item_project_find_field (item_edit_get_base (edit), key, error);
  g_autoptr (GVariant) value = NULL;

  return field != NULL && item_value_from_argument (field, text, &value, error) &&
         item_edit_set (edit, id, key, value, error);
}

void
test_set (const char *path, const char *id, const char *key, const char *text)
{
  g_autoptr (ItemEdit) edit = test_edit (path);
  g_autoptr (GError) error = NULL;

  test_assign (edit, id, key, text, &error);
  g_assert_no_error (error);
  test_save (edit);
}

char *
test_get (ItemProject *project, const char *id, const char *key)
{
  const ItemRecord *record = item_project_find (project, id, NULL);
  const ItemField *field = item_project_find_field (project, key, NULL);
  g_autoptr (GVariant) value = NULL;

  g_assert_nonnull (record);
  g_assert_nonnull (field);
  value = item_project_dup_value (project, record, field);

  return item_value_to_json (value);
}

void
test_assert_value (const char *path, const char *id, const char *key, const char *json)
{
  g_autoptr (ItemProject) project = test_open (path);
  g_autofree char *value = test_get (project, id, key);

  g_assert_cmpstr (value, ==, json);
}

char *
test_list_findings (ItemProject *project)
{
  g_autoptr (GPtrArray) findings = item_project_check (project, NULL);

  return item_diagnostics_to_string (findings);
}

char *
test_check (const char *path)
{
  g_autoptr (ItemProject) project = test_open (path);

  return test_list_findings (project);
}

void
test_assert_unchanged (const char *folder, const char *fingerprint)
{
  g_autofree char *now = test_fingerprint (folder);

  g_assert_cmpstr (now, ==, fingerprint);
}

void
test_assert_file_has (const char *folder, const char *relative, const char *part)
{
  g_autofree char *text = test_read_text (folder, relative);

  test_assert_contains (text, part);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static void
wait_for (ItemStore *store, GAsyncResult *const *result)
{
  while (*result == NULL || item_store_get_checking (store))
    g_main_context_iteration (NULL, TRUE);
}

gboolean
test_store_save (ItemStore *store, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  item_store_save_async (store, keep_result, &result);
  wait_for (store, &result);

  return item_store_save_finish (store, result, error);
}

gboolean
test_store_refresh (ItemStore *store, GError **error)
{
  return test_store_merge (store, NULL, error);
}

gboolean
test_store_merge (ItemStore *store, GHashTable *answers, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  item_store_refresh_async (store, answers, keep_result, &result);
  wait_for (store, &result);

  return item_store_refresh_finish (store, result, error);
}

GHashTable *
test_answer_all (const GPtrArray *conflicts, ItemAnswer answer)
{
  GHashTable *answers = item_answers_new ();

  for (guint i = 0; i < conflicts->len; i++)
    item_answers_set (answers, conflicts->pdata[i], answer);

  return answers;
}

char *
test_cli (int status, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  const char *argument;
  char *output = NULL;
  va_list arguments;

  g_ptr_array_add (argv, g_test_build_filename (G_TEST_BUILT, "..", "src", "itemsmith-cli", NULL));
  va_start (arguments, status);
  while ((argument = va_arg (arguments, const char *)) != NULL)
    g_ptr_array_add (argv, g_strdup (argument));
  va_end (arguments);

  process =
    g_subprocess_newv ((const char *const *) argv->pdata,
                       G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) != status)
    g_error ("itemsmith-cli did not exit with %d. It printed: %s", status, output);

  return output;
}

void
test_assert_diff (const char *before, const char *after, const char *expected)
{
  g_autofree char *said = test_cli (*expected != '\0', "diff", before, after, NULL);

  g_assert_cmpstr (said, ==, expected);
}

char *
test_write_item_enum (const char *project)
{
  g_autoptr (GString) text = g_string_new_take (test_read_text (project, "generated/items.txt"));

  g_string_replace (text, "\n", ",\n", 0);
  g_string_append (g_string_prepend (text, "enum Item {\n"), "};\n");
  test_write_text (project, "build/items.h", text->str);

  return g_build_filename (project, "build", "items.h", NULL);
}

GPtrArray *
test_find_uses (ItemProject *project)
{
  g_autoptr (ItemScan) scan = item_project_scan (project, NULL, NULL, NULL);

  return g_ptr_array_ref (scan->uses);
}

void
test_store_revert (ItemStore *store, ItemChange *change)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemEdit) edit = item_review_new_revert (store, change, &error);

  g_assert_no_error (error);
  g_assert_true (item_store_commit (store, edit, NULL));
}

ItemStore *
test_store_new_with_edit (ItemEdit *edit)
{
  ItemStore *store = item_store_new (item_edit_get_base (edit));

  g_assert_true (item_store_commit (store, edit, NULL));

  return store;
}

void
test_store_free (ItemStore *store)
{
  while (item_store_get_checking (store))
    g_main_context_iteration (NULL, TRUE);

  g_object_unref (store);
}
