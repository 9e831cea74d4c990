/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-value.h"
#include "support/test-projects.h"

#define TONIC "res/items/data/dew_tonic.json"

typedef struct
{
  const char *name;
  const char *prefix;
  const char *find;
  const char *text;
} Layout;

static const Layout layouts[] = {
  { "plain", "", "\n", "\n" },
  { "bom-and-crlf", "\xef\xbb\xbf", "\n", "\r\n" },
  { "tabs", "", "  ", "\t" },
  { "four-spaces", "", "  ", "    " },
};

/* Another value that the field can hold. */
static GVariant *
vary (ItemProject *project, const ItemField *field, GVariant *value)
{
  g_autoptr (GPtrArray) choices = item_project_ref_choices (project, field);

  if (field->type == ITEM_FIELD_BOOLEAN)
    return g_variant_new_boolean (!g_variant_get_boolean (value));
  if (field->type == ITEM_FIELD_INTEGER)
    return g_variant_new_int64 (g_variant_get_int64 (value) == 1 ? 0 : 1);
  if (field->type == ITEM_FIELD_LINES)
    return g_variant_new_strv ((const char *const[]){ "One\n", "“Two” é" }, 2);
  if (field->type == ITEM_FIELD_TEXT)
    return g_variant_new_string ("Ché");

  return g_variant_new_string (
    ((ItemChoice *) choices->pdata[g_test_rand_int_range (0, MIN (choices->len, 4))])->value);
}

/* Sets every stored field of every item, and then sets each back. */
static void
test_set_and_back (gconstpointer data)
{
  const Layout *layout = data;
  g_autofree char *folder = test_copy_corpus ("platinum/project");
  g_autoptr (GArray) there = item_assignments_new ();
  g_autoptr (GArray) back = item_assignments_new ();
  g_autoptr (ItemProject) retail = NULL;
  g_autofree char *original = NULL;
  const GPtrArray *records;
  const GPtrArray *fields;

  if (folder == NULL)
    return;

  retail = test_open (folder);
  records = item_project_get_records (retail);
  fields = item_project_get_fields (retail);
  g_assert_cmpuint (records->len, ==, 446);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];
      g_autoptr (GString) text = g_string_new_take (test_read_text (folder, record->path));

      g_string_replace (text, layout->find, layout->text, 0);
      test_write_text (folder, record->path, g_string_prepend (text, layout->prefix)->str);

      for (guint j = 0; j < fields->len; j++)
        {
          const ItemField *field = fields->pdata[j];
          GVariant *value = item_record_get_stored (record, field->key);

          /* Another use would bring the members that it needs. */
          if (value == NULL || field->type == ITEM_FIELD_SECTION ||
              g_str_equal (field->key, "fieldUseFunc"))
            continue;

          g_array_append_vals (
            there,
            &(ItemAssignment){ record, field, g_variant_ref_sink (vary (retail, field, value)) },
            1);
          g_array_append_vals (back, &(ItemAssignment){ record, field, g_variant_ref (value) }, 1);
        }
    }

  original = test_fingerprint (folder);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (ItemEdit) edit = test_edit (folder);
      g_autoptr (GError) error = NULL;
      g_auto (GStrv) changed = NULL;

      item_edit_assign (edit, i == 0 ? there : back, &error);
      g_assert_no_error (error);
      changed = item_edit_list_changed (edit);
      g_assert_cmpuint (g_strv_length (changed), ==, records->len);
      test_save (edit);
    }

  test_assert_unchanged (folder, original);
}

static void
test_one_line (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *original = NULL;

  test_replace (folder, TONIC, "{\n", "{\n  \"mine\" :  [1,2],\n");
  original = test_fingerprint (folder);
  test_set (folder, "ITEM_DEW_TONIC", "price", "999");
  test_replace (folder, TONIC, "\"price\": 999,", "\"price\": 250,");
  test_assert_unchanged (folder, original);
}

static void
test_sections (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  test_set (folder, "ITEM_DEW_TONIC", "itemUseParams", "{}");
  test_assert_file_has (folder, TONIC, "\"itemUseParams\": {}\n}");
  test_set (folder, "ITEM_DEW_TONIC", "itemUseParams", "null");
  test_assert_file_has (folder, TONIC, "\"itemUseParams\": null\n}");
  test_set (folder, "ITEM_DEW_TONIC", "itemUseParams.revive", "true");
  test_assert_file_has (folder, TONIC, "\"itemUseParams\": {\n    \"revive\": true\n  }\n}");
}

static void
test_refusals (void)
{
  static const char *const refused[][2] = {
    { "price=65536", "65535" },
    { "price=cheap", "price" },
    { "holdEffect=HOLD_EFFECT_NOEN", "did you mean HOLD_EFFECT_NONE?" },
    { "prise=1", "did you mean price?" },
    { "name=null", "name" },
  };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *original = test_fingerprint (folder);

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autofree char *said =
        test_cli (1, "set", folder, "dew_tonic", "flingPower=1", refused[i][0], NULL);

      test_assert_contains (said, refused[i][1]);
      test_assert_unchanged (folder, original);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/edit/one-line", test_one_line);
  g_test_add_func ("/platinum/edit/sections", test_sections);
  g_test_add_func ("/platinum/edit/refusals", test_refusals);
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *path = g_strconcat ("/platinum/edit/set-and-back/", layouts[i].name, NULL);

      g_test_add_data_func (path, &layouts[i], test_set_and_back);
    }

  return g_test_run ();
}
