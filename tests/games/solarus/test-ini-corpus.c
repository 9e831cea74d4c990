/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/image-decode.h"
#include "games/solarus/ini/solarus-ini-fields.h"
#include "games/solarus/ini-support.h"
#include "model/core/item-check.h"

#include <string.h>

static const char *
cell (const GPtrArray *rows, guint index, const char *column)
{
  return g_hash_table_lookup (rows->pdata[index], column);
}

static char *
format_series (const ItemRecord *record, SolarusIniSeries series)
{
  GString *text = g_string_new (NULL);

  for (int variant = 1; variant <= (int) record->n_variants; variant++)
    g_string_append_printf (
      text, "%s%" G_GINT64_FORMAT, variant > 1 ? "," : "",
      g_variant_get_int64 (item_record_get (record, solarus_ini_variant_field (series, variant))));

  return g_string_free_and_steal (text);
}

static void
test_items (gconstpointer name)
{
  g_autofree char *folder = test_corpus_path (name);
  g_autoptr (ItemProject) project = folder != NULL ? test_open (folder) : NULL;
  g_autoptr (GPtrArray) rows =
    folder != NULL ? ini_read_table (folder, "expected-items.tsv") : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpuint (item_project_get_records (project)->len, ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const ItemRecord *record = item_project_get_records (project)->pdata[i];
      g_autofree char *amounts = format_series (record, SOLARUS_INI_AMOUNT);
      g_autofree char *probabilities = format_series (record, SOLARUS_INI_PROBABILITY);

      g_assert_cmpstr (record->id, ==, cell (rows, i, "id"));
      g_assert_cmpstr (amounts, ==, cell (rows, i, "amounts"));
      g_assert_cmpstr (probabilities, ==, cell (rows, i, "probabilities"));

      for (const ItemField *field = solarus_ini_fields;
           field < solarus_ini_fields + SOLARUS_INI_N_KEYS; field++)
        {
          g_autofree char *text = item_value_to_text (field, item_record_get (record, field));

          g_assert_cmpstr (text, ==, cell (rows, i, field->key));
        }
    }
}

/* Each raw finding of the 2010 files is a true fault, and they have no other. */
static void
test_faults (gconstpointer name)
{
  g_autofree char *folder = test_corpus_path (name);
  g_autoptr (ItemProject) project = folder != NULL ? test_open (folder) : NULL;
  g_autoptr (GPtrArray) rows =
    folder != NULL ? ini_read_table (folder, "expected-findings.tsv") : NULL;
  g_autoptr (GPtrArray) findings = folder != NULL ? item_project_check (project, NULL) : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpuint (findings->len, ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *key =
        g_strndup (cell (rows, i, "detail"), strcspn (cell (rows, i, "detail"), "=."));
      guint index = 0;

      for (; index < findings->len; index++)
        {
          const ItemDiagnostic *finding = findings->pdata[index];

          if (strstr (finding->message, cell (rows, i, "subject")) != NULL &&
              strstr (finding->message, key) != NULL && finding->severity >= ITEM_SEVERITY_WARNING)
            break;
        }

      g_assert_cmpuint (index, <, findings->len);
      g_ptr_array_remove_index (findings, index);
    }
}

static void
test_quest_findings (void)
{
  g_autofree char *folder = test_corpus_path ("solarus/zsdx-0.9");
  g_autoptr (ItemProject) project = folder != NULL ? test_open (folder) : NULL;
  g_autoptr (GPtrArray) findings = folder != NULL ? item_project_check (project, NULL) : NULL;

  if (folder == NULL)
    return;

  g_assert_cmpuint (findings->len, ==, 1);
  test_assert_contains (ITEM_DIAGNOSTIC (findings->pdata[0])->message, "flag 10 ");
}

static void
test_treasures (void)
{
  g_autofree char *folder = test_corpus_path ("solarus/zsdx-0.9");
  g_autoptr (ItemProject) project = folder != NULL ? test_open (folder) : NULL;
  g_autoptr (GPtrArray) rows =
    folder != NULL ? ini_read_table (folder, "expected-treasures.tsv") : NULL;
  g_autoptr (GPtrArray) uses = folder != NULL ? test_find_uses (project) : NULL;
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (folder == NULL)
    return;

  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = uses->pdata[i];
      GString *text;

      if (item_use_get_detail (use, "variant") == NULL)
        continue;

      text = g_string_new (NULL);
      g_string_printf (text, "%s %u %s %s",
                       g_variant_get_string (item_use_get_detail (use, "map"), NULL), use->line,
                       use->kind->key, use->id);
      for (const char *const *key = (const char *const[]){ "x", "y", "variant", NULL };
           *key != NULL; key++)
        g_string_append_printf (text, " %" G_GINT64_FORMAT,
                                g_variant_get_int64 (item_use_get_detail (use, *key)));
      g_assert_true (g_hash_table_add (found, g_string_free_and_steal (text)));
    }

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *text =
        g_strjoin (" ", cell (rows, i, "map"), cell (rows, i, "line"), cell (rows, i, "kind"),
                   cell (rows, i, "item"), cell (rows, i, "x"), cell (rows, i, "y"),
                   cell (rows, i, "variant"), NULL);

      g_assert_cmpint (g_hash_table_remove (found, text), ==, cell (rows, i, "item")[0] != '_');
    }

  g_assert_cmpuint (g_hash_table_size (found), ==, 0);
}

static guint
number_cell (const GPtrArray *rows, guint index, const char *column)
{
  return g_ascii_strtoull (cell (rows, index, column), NULL, 10);
}

static void
test_icons (void)
{
  g_autofree char *folder = test_corpus_path ("solarus/zsdx-0.9");
  g_autoptr (ItemProject) project = folder != NULL ? test_open (folder) : NULL;
  g_autoptr (GPtrArray) rows =
    folder != NULL ? ini_read_table (folder, "expected-icons.tsv") : NULL;
  g_autoptr (GBytes) png =
    folder != NULL ? test_read (folder, "data/sprites/entities/items.png") : NULL;
  g_autoptr (Image) sheet = folder != NULL ? image_decode (png, NULL) : NULL;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (folder == NULL)
    return;

  for (guint i = 0; i < rows->len; i++)
    {
      ItemRecord *record = item_project_lookup (project, cell (rows, i, "animation"));
      g_autoptr (Image) icon = NULL;
      g_autoptr (Image) expected = NULL;

      if (record == NULL)
        continue;

      icon = item_project_render_icon (project, record, number_cell (rows, i, "variant"), NULL);
      expected = image_crop (sheet, number_cell (rows, i, "x"), number_cell (rows, i, "y"),
                             number_cell (rows, i, "width"), number_cell (rows, i, "height"));
      g_assert_nonnull (icon);
      g_assert_cmpmem (icon->pixels, (gsize) icon->width * icon->height * IMAGE_CHANNELS,
                       expected->pixels,
                       (gsize) expected->width * expected->height * IMAGE_CHANNELS);
      g_hash_table_add (seen, record);
    }

  g_assert_cmpuint (g_hash_table_size (seen), ==, item_project_get_records (project)->len);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_data_func ("/ini-corpus/items/blog-09-05", "solarus/blog-2010-09-05", test_items);
  g_test_add_data_func ("/ini-corpus/items/blog-09-10", "solarus/blog-2010-09-10", test_items);
  g_test_add_data_func ("/ini-corpus/items/first", "solarus/first-items-2010-09-12", test_items);
  g_test_add_data_func ("/ini-corpus/items/quest", "solarus/zsdx-0.9", test_items);
  g_test_add_data_func ("/ini-corpus/faults/blog-09-05", "solarus/blog-2010-09-05", test_faults);
  g_test_add_data_func ("/ini-corpus/faults/blog-09-10", "solarus/blog-2010-09-10", test_faults);
  g_test_add_data_func ("/ini-corpus/faults/first", "solarus/first-items-2010-09-12", test_faults);
  g_test_add_func ("/ini-corpus/faults/quest", test_quest_findings);
  g_test_add_func ("/ini-corpus/treasures", test_treasures);
  g_test_add_func ("/ini-corpus/icons", test_icons);

  return g_test_run ();
}
