/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-check"

#include "config.h"

#include "games/botw/botw-test.h"

#include "model/core/item-check.h"
#include "support/test-mods.h"

#include <string.h>

#define VALUE "{Dealer: A, Item: B}"
#define SHOP(hashes, values) "ShopAreaInfo: {Hashes: [" hashes "], Values: [" values "]}\n"
#define SOLD_OUT(hashes, values) "SoldOutInfo: {Hashes: [" hashes "], Values: [" values "]}\n"

typedef struct
{
  const char *name;
  const char *yaml;
  /* A part of the only finding. */
  const char *finding;
  gboolean fixable;
} Fault;

/* clang-format off */
static const Fault faults[] = {
  { "unsorted", SHOP ("2, 1", VALUE "," VALUE),
    "error: 0x00000001: The hashes of ShopAreaInfo are not sorted", TRUE },
  { "sorted-as-signed", SHOP ("!u 0x80000000, 1", VALUE "," VALUE), "not sorted", TRUE },
  { "repeated", SHOP ("1, 1", VALUE "," VALUE), "error: 0x00000001: The hash is repeated" },
  { "negative", SHOP ("-1", VALUE), "error: 0xffffffff: The hash has the wrong type", TRUE },
  { "small-unsigned", SHOP ("!u 1", VALUE), "must be a signed integer", TRUE },
  { "few-values", SHOP ("1, 2", VALUE), "Hashes has 2 and Values has 1" },
  { "few-hashes", SHOP ("1", VALUE "," VALUE), "Hashes has 1 and Values has 2" },
  { "misplaced", SHOP ("1, !u 0xbaf144a1", "{Dealer: D, Item: I}," VALUE),
    "error: 0xbaf144a1: This is the hash of D_I", TRUE },
  { "off-grid", SHOP ("1", "{Dealer: A, Item: B, Areas: [[1, 1], [10, 0]]}"),
    "error: 0x00000001: Areas has the cell [10, 0]", TRUE },
  { "empty-areas", SHOP ("1", "{Dealer: A, Item: B, Areas: []}"), "warning: 0x00000001: Areas is an empty", TRUE },
  { "unsigned-cell", SHOP ("1", "{Dealer: A, Item: B, Areas: [[!u 1, 1]]}"), "pairs of signed" },
  { "no-dictionary", SHOP ("1", "3"), "not a dictionary" },
  { "no-dealer", SHOP ("1", "{Item: B}"), "warning: 0x00000001: The entry has no Dealer" },
  { "orphan", SHOP ("1", VALUE) SOLD_OUT ("2", "{SoldOutFlags: [3]}"),
    "error: 0x00000002: This hash is in SoldOutInfo", TRUE },
  { "negative-flag", SHOP ("1", VALUE) SOLD_OUT ("1", "{SoldOutFlags: [-3]}"),
    "0xfffffffd in SoldOutFlags has the wrong type", TRUE },
};
/* clang-format on */

static void
assert_fix_works (ItemProject *project, ItemDiagnostic *diagnostic)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autofree char *left = NULL;

  g_assert_true (item_edit_fix (edit, diagnostic, NULL));
  left = botw_test_check (item_edit_get_project (edit, NULL));
  g_assert_null (strstr (left, diagnostic->message));
}

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autofree char *path = botw_test_write_yaml (fault->yaml);
  g_autoptr (ItemProject) project = botw_test_open (path);
  g_autoptr (GPtrArray) diagnostics = item_project_check (project, NULL);
  g_autofree char *findings = item_diagnostics_to_string (diagnostics);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autofree char *id = item_edit_add (edit, "Npc_New_Item_New", NULL, NULL);
  g_autofree char *later = NULL;

  test_assert_contains (findings, fault->finding);
  g_assert_cmpuint (diagnostics->len, ==, 1);
  if (fault->fixable)
    assert_fix_works (project, g_ptr_array_index (diagnostics, 0));

  /* Edits elsewhere leave the fault to be seen. */
  g_assert_true (item_edit_remove (edit, id, NULL));
  later = botw_test_check (item_edit_get_project (edit, NULL));
  g_assert_cmpstr (later, ==, findings);
}

static void
test_declarations (void)
{
  g_autofree char *sample = botw_test_copy_sample ();
  g_autoptr (ItemProject) project = botw_test_open (sample);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autofree char *clean = botw_test_check (project);
  g_autoptr (BotwShop) shop = botw_shop_copy (botw_project_get_shop (BOTW_PROJECT (project)));
  g_autofree char *findings = NULL;

  g_assert_cmpstr (clean, ==, "");
  test_shop_put (shop, "Npc_Baker_Item_Scone", "Npc_Baker", "Item_Scone", NULL);
  g_assert_true (botw_project_write_shop (BOTW_PROJECT (project), edit, shop, NULL));
  g_assert_true (
    botw_test_set (edit, "Npc_Baker_Item_Scone", BOTW_SOLD_OUT_FLAGS, "['Scones_Gone']", NULL));
  g_assert_true (
    botw_test_set (edit, "MainField_Obj_ReedArrow_1004", BOTW_ITEM, "'Obj_Rope'", NULL));
  findings = botw_test_check (item_edit_get_project (edit, NULL));

  test_assert_contains (findings, "The flag Npc_Baker_Item_Scone is not declared");
  test_assert_contains (findings, "The flag Scones_Gone in SoldOutFlags is not declared");
  test_assert_contains (findings, "Item is Obj_Rope, but this is the hash of MainField_Obj_Reed");
  g_assert_null (strstr (findings, "error"));
}

static void
test_retail (void)
{
  g_autofree char *path = test_corpus_path ("botw/assembled/wiiu/Bootup.pack");
  g_autoptr (ItemProject) project = path != NULL ? botw_test_open (path) : NULL;
  g_autoptr (GPtrArray) diagnostics = NULL;

  if (path == NULL)
    return;

  diagnostics = item_project_check (project, NULL);
  g_assert_cmpuint (diagnostics->len, ==, 4);
  g_assert_cmpuint (item_diagnostics_count (diagnostics, ITEM_SEVERITY_NOTE), ==, 4);
}

static void
test_broken_mod (void)
{
  g_autofree char *original = test_corpus_path ("botw/shop/wiiu-mod/" BOTW_SHOP_FILE);
  g_autofree char *path = original != NULL ? test_copy (original) : NULL;
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (ItemProject) saved = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;
  g_autofree char *findings = NULL;

  if (original == NULL)
    return;

  project = botw_test_open (path);
  before = item_project_check (project, NULL);
  findings = item_diagnostics_to_string (before);
  g_assert_cmpuint (item_diagnostics_count (before, ITEM_SEVERITY_ERROR), ==, 4);
  test_assert_contains (findings, "search misses 99 entries");
  test_assert_contains (findings, "under the wrong hashes");

  edit = item_edit_new (project, NULL);
  g_assert_true (botw_test_set (edit, "0x00bd4d58", BOTW_AREAS, "[[0, 0]]", NULL));
  g_free (item_edit_add (edit, "Npc_New_Item_New", NULL, NULL));
  botw_test_save (edit);
  saved = botw_test_open (path);
  after = item_project_check (saved, NULL);
  g_assert_cmpuint (item_diagnostics_count (after, ITEM_SEVERITY_ERROR), ==, 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/botw/check/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }

  g_test_add_func ("/botw/check/declarations", test_declarations);
  g_test_add_func ("/botw/check/retail", test_retail);
  g_test_add_func ("/botw/check/broken-mod", test_broken_mod);

  return g_test_run ();
}
