/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>

#include "formats/image/pngfile.h"
#include "support/test-pictures.h"
#include "support/test-projects.h"

#define TONIC "res/items/data/dew_tonic.json"
#define ICONS "res/items/icons/"

static gboolean
has_line_with (const char *findings, const char *severity, const char *const *parts)
{
  g_auto (GStrv) lines = g_strsplit (findings, "\n", -1);
  g_autofree char *mark = g_strdup_printf (": %s: ", severity);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      gboolean all = strstr (lines[i], mark) != NULL;

      for (guint j = 0; parts[j] != NULL; j++)
        all &= strstr (lines[i], parts[j]) != NULL;
      if (all)
        return TRUE;
    }

  return FALSE;
}

static void
assert_finding (const char *folder, const char *severity, const char *const *parts)
{
  g_autofree char *findings = test_check (folder);

  if (!has_line_with (findings, severity, parts))
    g_error ("No %s that names %s in:\n%s", severity, parts[0], findings);
}

static void
assert_sound (const char *folder)
{
  g_autofree char *findings = test_check (folder);

  g_assert_null (strstr (findings, ": error: "));
  g_assert_null (strstr (findings, ": warning: "));
}

static void
assert_fault (const char *folder,
              const char *file,
              const char *find,
              const char *text,
              const char *severity,
              const char *const *parts)
{
  g_autoptr (GBytes) original = test_read (folder, file);

  test_replace (folder, file, find, text);
  assert_finding (folder, severity, parts);
  test_write (folder, file, original);
}

static void
test_corpus_faults (void)
{
  g_autofree char *folder = test_copy_corpus ("platinum/project");
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonArray *faults;

  if (folder == NULL)
    return;

  path = test_corpus_path ("platinum/faults.json");
  text = test_read_text (path, NULL);
  root = json_from_string (text, NULL);
  faults = json_node_get_array (root);
  g_assert_cmpuint (json_array_get_length (faults), ==, 20);
  assert_sound (folder);

  for (guint i = 0; i < json_array_get_length (faults); i++)
    {
      JsonObject *fault = json_array_get_object_element (faults, i);
      JsonArray *mentions = json_object_get_array_member (fault, "mentions");
      g_autofree const char **parts = g_new0 (const char *, json_array_get_length (mentions) + 1);

      for (guint j = 0; j < json_array_get_length (mentions); j++)
        parts[j] = json_array_get_string_element (mentions, j);
      assert_fault (folder, json_object_get_string_member (fault, "file"),
                    json_object_get_string_member (fault, "find"),
                    json_object_get_string_member (fault, "replace"),
                    json_object_get_string_member (fault, "severity"), parts);
    }
}

static void
test_kinds (void)
{
  static const struct
  {
    const char *file, *find, *text, *severity;
    const char *parts[4];
  } faults[] = {
    { TONIC, "250", "-1", "error", { "dew_tonic.json:14", "price" } },
    { TONIC, "250", "2.5", "error", { "dew_tonic.json:14", "price" } },
    { TONIC, "250", "18446744073709551617", "error", { "dew_tonic.json:14", "price" } },
    { TONIC, "Power\": 30", "Power\": 256", "error", { "flingPower", "255" } },
    { TONIC, "\"hpRestored\": 30", "\"critStages\": 4", "error", { "critStages" } },
    { TONIC, "\"hpRestored\": 30", "\"atkStages\": 5", "warning", { "atkStages" } },
    { TONIC, "\"hpRestored\": 30", "\"ppRestored\": -2", "warning", { "ppRestored" } },
    { TONIC, "\"hpRestored\": 30", "\"hpEVs\": 128", "error", { "hpEVs", "127" } },
    { TONIC, "dew_tonic_NCLR", "dew_tonic_NCGR", "error", { "icon.palette" } },
    { TONIC, "ITEM_USE_FUNC_HEALING", "ITEM_USE_FUNC_BERRY", "error", { "berryData" } },
    { TONIC, "ITEM_USE_FUNC_HEALING", "ITEM_USE_FUNC_MAIL", "error", { "ITEM_KITE_MAIL" } },
    { TONIC, "\"Dew Tonic\"", "\"Dew Tonic of the Morning\"", "warning", { "name", "17" } },
    { TONIC, "Morning", "{NOSUCH 1}", "error", { "dew_tonic.json:6" } },
    { "generated/items.txt", "ITEM_WAR_DRUM\n", "", "warning", { "war_drum.json" } },
    { ICONS "dew_tonic.pal", "0100\r\n", "0100\n", "error", { "dew_tonic.pal", "CRLF" } },
    { "res/items/item_icon.order", "tm.NCGR", "../tm.NCGR", "error", { "item_icon.order" } },
  };
  g_autofree char *folder = test_copy_sample ("platinum");

  assert_sound (folder);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_fault (folder, faults[i].file, faults[i].find, faults[i].text, faults[i].severity,
                  faults[i].parts);
}

static void
test_fixes (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (GBytes) palette = test_read (folder, ICONS "dew_tonic.pal");
  g_autoptr (GBytes) png = test_read (folder, ICONS "dew_tonic.png");
  g_autoptr (IndexedImage) sprite = pngfile_decode_indexed (png, NULL);
  g_autoptr (IndexedImage) fixed = NULL;
  g_autoptr (GBytes) deep = NULL;
  g_autoptr (GBytes) mended = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  sprite->depth = 8;
  deep = pngfile_encode_indexed (sprite);
  test_write (folder, ICONS "dew_tonic.png", deep);
  test_replace (folder, ICONS "dew_tonic.pal", "0100\r\n", "0100\n");
  test_replace (folder, TONIC, "Morning", "It's");
  assert_finding (folder, "error", (const char *const[]){ "dew_tonic.png", "4", NULL });

  g_free (test_cli (0, "check", folder, "--fix", NULL));
  assert_sound (folder);
  test_assert_file_has (folder, TONIC, "It’s");
  mended = test_read (folder, ICONS "dew_tonic.pal");
  test_assert_bytes (mended, palette);
  rewritten = test_read (folder, ICONS "dew_tonic.png");
  fixed = pngfile_decode_indexed (rewritten, NULL);
  g_assert_cmpuint (fixed->depth, ==, 4);
  g_assert_cmpmem (fixed->indices, 32 * 32, sprite->indices, 32 * 32);
}

static void
test_one_bad_file (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *refusal = NULL;

  test_write_text (folder, TONIC, "{ \"name\": ");
  test_set (folder, "ITEM_WAR_DRUM", "price", "7");
  test_assert_value (folder, "war_drum", "price", "7");
  refusal = test_cli (1, "set", folder, "dew_tonic", "price=1", NULL);
  test_assert_contains (refusal, "dew_tonic.json");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/check/corpus-faults", test_corpus_faults);
  g_test_add_func ("/platinum/check/kinds", test_kinds);
  g_test_add_func ("/platinum/check/fixes", test_fixes);
  g_test_add_func ("/platinum/check/one-bad-file", test_one_bad_file);

  return g_test_run ();
}
