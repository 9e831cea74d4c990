/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "model/core/item-value.h"
#include "support/test-layouts.h"

#define ITEMS "res/items/pl_item_data.csv"
#define CODE "src/item.c"

static void
assert_clean (const char *folder)
{
  g_autofree char *findings = test_check (folder);

  g_assert_cmpstr (findings, ==, "");
}

static void
assert_same_icon (ItemProject *project, ItemProject *other, const char *id)
{
  g_autoptr (Image) ours =
    item_project_render_icon (project, item_project_lookup (project, id), 1, NULL);
  g_autoptr (Image) theirs =
    item_project_render_icon (other, item_project_lookup (other, id), 1, NULL);
  gsize size = (gsize) theirs->width * theirs->height * IMAGE_CHANNELS;

  g_assert_nonnull (ours);
  g_assert_cmpmem (ours->pixels, size, theirs->pixels, size);
}

/* The early layout has only numbers for these. */
static gboolean
is_numbered (const char *layout, const char *key)
{
  return g_str_equal (layout, "early") &&
         (g_str_has_prefix (key, "icon") || g_str_equal (key, "gbaID"));
}

static void
test_same_items (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *json_folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (ItemProject) json = test_open (json_folder);
  const GPtrArray *records = item_project_get_records (json);
  const GPtrArray *fields = item_project_get_fields (json);

  assert_clean (folder);
  g_assert_cmpuint (item_project_get_records (project)->len, ==, records->len);
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *expected = records->pdata[i];
      const ItemRecord *record = item_project_get_records (project)->pdata[i];

      g_assert_cmpstr (record->id, ==, expected->id);
      assert_same_icon (project, json, record->id);
      for (guint j = 0; j < fields->len; j++)
        {
          const ItemField *field = fields->pdata[j];
          g_autofree char *ours = item_value_to_text (field, item_record_get (record, field));
          g_autofree char *theirs = item_value_to_text (field, item_record_get (expected, field));

          if (!is_numbered (layout, field->key))
            g_assert_cmpstr (ours, ==, theirs);
        }
    }
}

static void
assert_checksum (const char *folder, const char *name, const char *expected)
{
  g_autoptr (GBytes) bytes = test_read (folder, name);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);

  g_assert_cmpstr (sum, ==, expected);
}

/* The sums are those of what the game's csv2bin makes from these files. */
static void
test_build (gconstpointer layout)
{
  gboolean is_early = g_str_equal (layout, "early");
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *json = test_copy_sample ("platinum");
  g_autofree char *out = test_folder_new ();
  g_autofree char *said = test_cli (0, "build", folder, "-o", out, NULL);
  g_autoptr (GBytes) icons = test_read (out, "item_icon.narc");
  g_autoptr (GBytes) expected = NULL;

  test_assert_contains (said, is_early ? "Built 3 files" : "Built 4 files");
  assert_checksum (out, "pl_item_data.narc",
                   is_early ? "8bad3730f785bcf686fdd2c1bc17ffa98d08ebab"
                            : "04303d411440c9e1e1d613df318a8ef524a49b6b");
  assert_checksum (out, "nuts_data.narc", "4021770f52900750338ef4298ae4d87092a1f22f");

  g_free (test_cli (0, "build", json, "-o", out, NULL));
  expected = test_read (out, "item_icon.narc");
  test_assert_bytes (icons, expected);
}

/* Some value that the field can have, other than @old. */
static GVariant *
dup_other_value (ItemProject *project, const ItemField *field, GVariant *old)
{
  g_autoptr (GPtrArray) choices = item_project_ref_choices (project, field);
  const ItemChoice *choice;

  switch (field->type)
    {
    case ITEM_FIELD_BOOLEAN:
      return g_variant_ref_sink (g_variant_new_boolean (!g_variant_get_boolean (old)));
    case ITEM_FIELD_INTEGER:
      return g_variant_ref_sink (
        g_variant_new_int64 (g_variant_get_int64 (old) == 0 ? field->maximum - 1 : 0));
    case ITEM_FIELD_CHOICE:
      choice = choices->pdata[0];
      if (old != NULL && g_str_equal (choice->value, g_variant_get_string (old, NULL)))
        return g_variant_ref_sink (g_variant_new_string (
          choices->len > 1 ? ((ItemChoice *) choices->pdata[1])->value : "7"));
      return g_variant_ref_sink (g_variant_new_string (choice->value));
    case ITEM_FIELD_SECTION:
      return NULL;
    default:
      return g_variant_ref_sink (g_variant_new_string ("<Tea> & \"cake\""));
    }
}

static void
set_and_set_back (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autoptr (GVariant) old = item_project_dup_value (project, record, field);
  g_autoptr (GVariant) other = dup_other_value (project, field, old);
  g_autoptr (GVariant) read = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) changed = NULL;
  ItemProject *after;

  item_edit_set (edit, record->id, field->key, other, &error);
  g_assert_no_error (error);
  after = item_edit_get_project (edit, NULL);
  read = item_project_dup_value (after, item_project_lookup (after, record->id), field);
  if (!item_value_equal (read, other))
    g_error ("%s of %s is not read as it was set", field->key, record->id);

  item_edit_set (edit, record->id, field->key, old, &error);
  g_assert_no_error (error);
  changed = item_edit_list_changed (edit);
  if (changed[0] != NULL)
    g_error ("%s of %s leaves %s changed", field->key, record->id, changed[0]);
}

static void
test_set_back (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autoptr (ItemProject) project = test_open (folder);
  const GPtrArray *records = item_project_get_records (project);
  const GPtrArray *fields = item_project_get_fields (project);
  guint count = 0;

  for (guint i = 0; i < records->len; i++)
    for (guint j = 0; j < fields->len; j++)
      {
        const ItemRecord *record = records->pdata[i];
        const ItemField *field = fields->pdata[j];
        gboolean can_be_null =
          g_str_equal (field->key, "itemUseParams") && item_record_get (record, field) != NULL;

        if (item_project_field_applies (project, record, field) &&
            (field->type != ITEM_FIELD_SECTION || can_be_null))
          {
            set_and_set_back (project, record, field);
            count++;
          }
      }

  g_assert_cmpuint (count, >, 600);
}

/* The item's cell in the column @name. */
static void
assert_cell (const char *folder, const char *label, const char *name, const char *expected)
{
  g_autofree char *text = test_read_text (folder, ITEMS);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (GStrv) names = g_strsplit (lines[0], ",", -1);
  g_auto (GStrv) cells = NULL;
  guint row = 0;
  guint column = 0;

  while (!g_str_has_prefix (lines[row], label))
    row++;
  while (!g_str_equal (names[column], name))
    column++;

  cells = g_strsplit (lines[row], ",", -1);
  g_assert_cmpstr (cells[column], ==, expected);
}

static void
test_spelling_and_flags (gconstpointer layout)
{
  gboolean is_early = g_str_equal (layout, "early");
  g_autofree char *folder = test_copy_layout (layout);

  test_set (folder, "acorn_charm", "fieldUseFunc", "ITEM_USE_FUNC_EVO_STONE");
  assert_cell (folder, "ITEM_ACORN", "fieldUseFunc", is_early ? "20" : "ITEM_USE_FUNC_EVO_STONE");
  assert_cell (folder, "ITEM_ACORN", "evolve", "true");

  test_set (folder, "acorn_charm", "itemUseParams.hpRestored", "-56");
  assert_cell (folder, "ITEM_ACORN", "hpRestored", "200");
  assert_cell (folder, "ITEM_ACORN", "hpRestore", "true");
  assert_cell (folder, "ITEM_ACORN", "partyUse", "1");

  test_set (folder, "acorn_charm", "itemUseParams.ppRestored", "-1");
  assert_cell (folder, "ITEM_ACORN", "ppRestored", "127");
  assert_cell (folder, "ITEM_ACORN", "ppRestore", "true");
  test_set (folder, "acorn_charm", "itemUseParams.restorePPAllMoves", "true");
  assert_cell (folder, "ITEM_ACORN", "ppRestore", "false");

  test_set (folder, "acorn_charm", "naturalGiftType", "TYPE_FIRE");
  assert_cell (folder, "ITEM_ACORN", "naturalGiftType", "TYPE_FIRE");

  test_set (folder, "acorn_charm", "name", "Oak & Ash");
  test_assert_file_has (
    folder,
    is_early ? "res/text/item_names_with_articles.gmm" : "res/text/item_names_with_articles.json",
    is_early ? "an {COLOR 255}Oak &amp; Ash{COLOR 0}" : "an {COLOR 255}Oak & Ash{COLOR 0}");
}

static void
test_own_columns (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  g_autofree char *said = NULL;

  test_assert_value (folder, "ITEM_AMBER_LUMP", "rarity", "3");
  test_assert_value (folder, "ITEM_AMBER_LUMP", "sparkles", "true");
  test_set (folder, "brass_key", "rarity", "255");
  test_set (folder, "brass_key", "price", "70000");
  assert_cell (folder, "ITEM_BRASS", "rarity", "255");
  assert_cell (folder, "ITEM_BRASS", "price", "70000");

  said = test_cli (1, "set", folder, "brass_key", "rarity=256", NULL);
  test_assert_contains (said, "0 to 255");
}

static void
test_row_by_data_id (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  g_autofree char *findings = NULL;

  test_replace (folder, ITEMS, "ITEM_WAR_DRUM,", "ITEM_BRASS_KEY,");
  test_set (folder, "war_drum", "price", "123");
  assert_cell (folder, "ITEM_BRASS", "price", "123");
  test_assert_value (folder, "ITEM_BRASS_KEY", "price", "0");

  findings = test_check (folder);
  test_assert_contains (findings, ":10:1: note: This is the row of ITEM_WAR_DRUM");
  g_assert_null (strstr (findings, "error"));
}

static void
test_oldest_bank_names (void)
{
  g_autofree char *folder = test_copy_layout ("early");
  g_autofree char *from = g_build_filename (folder, "res/text/item_names.gmm", NULL);
  g_autofree char *to = g_build_filename (folder, "res/text/message_bank_item_names.gmm", NULL);

  g_assert_no_errno (g_rename (from, to));
  test_assert_value (folder, "ITEM_WAR_DRUM", "name", "\"War Drum\"");
}

/* A hack may have filled a free slot without renaming it. */
static void
test_unused_name_with_row (void)
{
  g_autofree char *folder = test_copy_layout ("late");

  test_replace (folder, CODE, "[ITEM_UNUSED_12] = {\n        .dataID = 0x0",
                "[ITEM_UNUSED_12] = {\n        .dataID = 0xB");
  test_assert_value (folder, "ITEM_UNUSED_12", "rarity", "3");
}

/* A hack may list a berry behind the others, and have its own code find it. */
static void
test_berry_outside_run (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  g_autofree char *rows = test_read_text (folder, "res/items/nuts_data.csv");
  g_autofree char *longer =
    g_strconcat (rows, "ITEM_ACORN_CHARM,77,FIRMNESS_SOFT,1,1,1,0,0,0,0,0,1\n", NULL);

  test_write_text (folder, "res/items/nuts_data.csv", longer);
  test_replace (folder, CODE, "= ITEM_FROST_BERRY,", "= ITEM_FROST_BERRY,\n    ITEM_ACORN_CHARM,");
  test_replace (
    folder, CODE, "const u16 sMail",
    "u8 Item_BerryNumber(u16 item) { return item == ITEM_ACORN_CHARM ? 2 : 0; }\nconst u16 sMail");
  test_set (folder, "acorn_charm", "fieldUseFunc", "ITEM_USE_FUNC_BERRY");
  assert_clean (folder);

  g_free (test_cli (0, "add", folder, "plum_berry", "--like", "frost_berry", "--renumber", NULL));
  test_assert_value (folder, "ITEM_ACORN_CHARM", "berryData.size", "77");
}

/* The game's build packs these last, and gives them names like any other. */
static void
test_icons_outside_order (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  g_autofree char *json_folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) json = test_open (json_folder);
  g_autoptr (ItemProject) project = NULL;
  g_autofree char *findings = NULL;

  test_replace (folder, "res/graphics/item_icons/item_icon.order", "war_drum.NCGR\nwar_drum.NCLR\n",
                "");
  project = test_open (folder);
  assert_same_icon (project, json, "ITEM_WAR_DRUM");

  findings = test_list_findings (project);
  test_assert_contains (findings, "note: item_icon.order lacks 2 members, from war_drum.NCGR");
  g_assert_true (strchr (findings, '\n') == strrchr (findings, '\n'));
}

static void
test_unknown_icon_layout (void)
{
  g_autofree char *folder = test_copy_layout ("late");
  g_autofree char *icons = g_build_filename (folder, "res", "graphics", "item_icons", NULL);
  g_autofree char *moved = g_build_filename (folder, "res", "items", "pictures", NULL);
  g_autofree char *png = g_build_filename (moved, "war_drum.png", NULL);
  g_autofree char *order = test_read_text (icons, "item_icon.order");
  g_autofree char *findings = NULL;
  g_autofree char *before = NULL;
  g_autofree char *refusal = NULL;

  g_assert_no_errno (g_rename (icons, moved));
  test_write_text (folder, "res/items/item_icon.order", order);
  findings = test_check (folder);
  test_assert_contains (findings, "but no files in res/items/icons");
  g_assert_true (strchr (findings, '\n') == strrchr (findings, '\n'));

  before = test_fingerprint (folder);
  refusal = test_cli (1, "icon", "import", folder, "dew_tonic", png, NULL);
  test_assert_contains (refusal, "not supported");
  test_assert_unchanged (folder, before);

  test_set (folder, "dew_tonic", "price", "5");
  test_assert_value (folder, "dew_tonic", "price", "5");
}

static void
test_add_and_remove (gconstpointer layout)
{
  static const char *const calls[][4] = {
    { "pine_cone" },
    { "sun_drum", "--like", "war_drum" },
    { "wave_mail", "--like", "kite_mail" },
    { "plum_berry", "--like", "frost_berry", "--renumber" },
    { "tm03", "--like", "tm02", "--renumber" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *folder = test_copy_layout (layout);
      g_autofree char *text = g_build_filename (folder, "res", NULL);
      g_autofree char *before = test_fingerprint (text);
      g_autofree char *code = test_read_text (folder, CODE);
      g_autoptr (ItemProject) old = test_open (folder);
      g_autoptr (ItemProject) project = NULL;
      g_autofree char *findings = NULL;
      g_autofree char *code_after = NULL;
      const ItemRecord *record;

      g_free (
        test_cli (0, "add", folder, calls[i][0], calls[i][1], calls[i][2], calls[i][3], NULL));
      project = test_open (folder);
      record = item_project_find (project, calls[i][0], NULL);
      findings = test_list_findings (project);
      g_assert_null (strstr (findings, "error"));
      for (guint j = 0; j < item_project_get_records (old)->len; j++)
        {
          const ItemRecord *other = item_project_get_records (old)->pdata[j];

          g_assert_true (item_record_equal (other, item_project_lookup (project, other->id)));
        }

      if (calls[i][2] != NULL)
        {
          static const char *const copied[] = { "price", "description", "icon.sprite",
                                                "teachesMove", "berryData.size" };
          const ItemRecord *model = item_project_find (project, calls[i][2], NULL);

          for (gsize j = 0; j < G_N_ELEMENTS (copied); j++)
            g_assert_true (
              item_record_agree_on (record, model, item_project_lookup_field (project, copied[j])));
        }

      /* Removing leaves the slot that renumbering has made. */
      if (calls[i][3] != NULL)
        continue;

      g_free (test_cli (0, "remove", folder, calls[i][0], NULL));
      test_assert_unchanged (text, before);
      code_after = test_read_text (folder, CODE);
      g_assert_cmpstr (code_after, ==, code);
    }
}

static void
test_remove_renumbers_rows (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *rows = NULL;

  g_free (test_cli (0, "remove", folder, "war_drum", NULL));
  rows = test_read_text (folder, ITEMS);
  g_assert_null (strstr (rows, "WAR_DRUM"));
  test_assert_value (folder, "ITEM_BRASS_KEY", "fieldPocket", "\"POCKET_KEY_ITEMS\"");
  test_assert_file_has (folder, CODE,
                        g_str_equal (layout, "early") ? "{ 0x13, " : ".dataID = 0x13,");
}

static void
test_own_rows_are_no_uses (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *uses = test_cli (0, "uses", folder, "frost_berry", NULL);

  test_assert_contains (uses, "src/orchard.c");
  g_assert_null (strstr (uses, CODE));
  g_assert_null (strstr (uses, ".csv"));
}

static void
test_rename (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  g_autofree char *before = NULL;
  g_autofree char *said = NULL;

  test_replace (folder, "src/orchard.c", "BERRY_ID(FROST)", "1");
  before = test_fingerprint (folder);
  said = test_cli (0, "rename", folder, "frost_berry", "ice_plum", NULL);
  g_assert_null (strstr (said, CODE));
  assert_clean (folder);
  assert_cell (folder, "ITEM_ICE_PLUM", "fieldPocket", "POCKET_BERRIES");

  g_free (test_cli (0, "rename", folder, "ice_plum", "frost_berry", NULL));
  test_assert_unchanged (folder, before);
}

static void
test_import_icon (gconstpointer layout)
{
  /* One icon is the item's own, one is shared, and one is the blank one. */
  static const char *const ids[] = { "ITEM_WAR_DRUM", "ITEM_TM01", "ITEM_PINE_CONE" };
  g_autofree char *folder = test_copy_layout (layout);
  g_autoptr (ItemProject) before = test_open (folder);
  g_autofree char *pictures = test_folder_new ();
  g_autofree char *png = g_build_filename (pictures, "key.png", NULL);
  g_autoptr (Image) key =
    item_project_render_icon (before, item_project_lookup (before, "ITEM_BRASS_KEY"), 1, NULL);
  g_autoptr (ItemProject) after = NULL;
  gsize size = (gsize) key->width * key->height * IMAGE_CHANNELS;
  g_autofree char *json_folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) json = test_open (json_folder);

  g_free (test_cli (0, "add", folder, "pine_cone", NULL));
  g_free (test_cli (0, "icon", "export", folder, "brass_key", png, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_free (test_cli (0, "icon", "import", folder, ids[i], png, NULL));

  after = test_open (folder);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (Image) icon =
        item_project_render_icon (after, item_project_lookup (after, ids[i]), 1, NULL);

      g_assert_cmpmem (icon->pixels, size, key->pixels, size);
    }
  assert_same_icon (after, json, "ITEM_TM02");
  assert_same_icon (after, json, "ITEM_NONE");
  assert_clean (folder);
}

static void
test_findings (void)
{
  /* clang-format off */
  static const char *const faults[][5] = {
    { "late", CODE, "[ITEM_WAR_DRUM]", "[ITEM_TIDE_STONE]", "items.txt:9:1: error: ITEM_WAR_DRUM has no row in sItemArchiveIDs" },
    { "late", CODE, ".dataID = 0x14", ".dataID = 0x15", "error: ITEM_BRASS_KEY has the data id 21, but the last row" },
    { "late", CODE, ".dataID = 0x8", ".dataID = 0", "warning: ITEM_WAR_DRUM has the data id of ITEM_NONE" },
    { "late", CODE, "    [TMHM_ID(TM02)]", "    // ", "error: ITEM_TM02 has no row in sTMHMMoves" },
    { "late", CODE, "= MOVE_", "= MOVES_", "error: teachesMove: “MOVES_" },
    { "late", CODE, "war_drum_NCGR", "war_drun_NCGR", "src/item.c:54:19: error: icon.sprite" },
    { "late", CODE, "};", "}; /*", "error: The comment is never closed" },
    { "early", CODE, "{ 0x1, 0x2,", "{ 0x1, 0x3,", "src/item.c:5:12: error: icon.sprite: “3” is not a sprite in item_icon.narc" },
    { "early", ITEMS, "ITEM_NONE,0,", "ITEM_NONE,65536,", ":2:11: error: price: 65536 is outside the column’s range of 0 to 65535" },
    { "early", ITEMS, "ITEM_NONE,0,", "ITEM_NONE,0x10,", ":2:11: error: price: “0x10” is not a decimal number" },
    { "early", ITEMS, "ITEM_NONE,0,", "ITEM_NONE,", ":2:1: error: The row has 59 cells, but the format has 60" },
    { "early", ITEMS, "POCKET_BALLS", "POCKET_BELLS", "error: fieldPocket: “POCKET_BELLS” is neither a number nor" },
    { "early", ITEMS, "false", "FALSE", "error: prevent_toss: csv2bin stops at “FALSE”" },
    { "early", ITEMS, "item,", "\xef\xbb\xbfitem,", ":1:1: error: csv2bin misreads" },
    { "early", "include/constants/items.h", "POCKET_MAIL ", "POCKET_MAIL 0 + ", "csv2bin knows POCKET_MAIL only if" },
    { "early", "res/items/pl_item_data_format.txt", "price:u16", "price:u17", "format.txt:2:1: error: Expected a column’s name" },
    { "early", "res/text/item_names.gmm", "</body>", "", "item_names.gmm:101:1: error: " },
    { "early", "res/text/item_names.gmm", ">War Drum<", ">War'Drum<", "item_names.gmm:38:28: error: name: The game has no straight" },
    { "early", "generated/items.txt", "MAX_ITEMS", "ITEM_NEW\nMAX_ITEMS", "error: The text bank ends before ITEM_NEW, so 1 item has no text" },
    { "early", "include/constants/items.h", "ITEM_FROST_BERRY", "ITEM_TM01", "ITEM_TM01 has no row in res/items/nuts_data.csv" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *folder = test_copy_layout (faults[i][0]);
      g_autofree char *findings = NULL;

      test_replace (folder, faults[i][1], faults[i][2], faults[i][3]);
      findings = test_check (folder);
      test_assert_contains (findings, faults[i][4]);
    }
}

static void
test_crlf (gconstpointer layout)
{
  g_autofree char *folder = test_copy_layout (layout);
  const char *paths[] = { ITEMS, CODE, "res/items/pl_item_data_format.txt",
                          g_str_equal (layout, "early") ? "res/text/unk_0391.gmm"
                                                        : "res/text/item_descriptions.json" };
  g_autoptr (GRegex) bare_newline =
    g_regex_new ("[^\r]\n", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GString) text = g_string_new_take (test_read_text (folder, paths[i]));

      g_string_replace (text, "\n", "\r\n", 0);
      test_write_text (folder, paths[i], text->str);
    }

  assert_clean (folder);
  g_free (test_cli (0, "add", folder, "tm03", "--like", "tm02", "--renumber", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *text = test_read_text (folder, paths[i]);

      g_assert_false (g_regex_match (bare_newline, text, G_REGEX_MATCH_DEFAULT, NULL));
    }
}

static void
test_unknown_layouts (void)
{
  static const char *const cases[][2] = {
    { "generated/items.txt", "but no generated/items.txt" },
    { ITEMS, "but no item data in res/items" },
    { CODE, "src/item.c has no table sItemArchiveIDs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = test_copy_layout ("late");
      g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
      g_autofree char *before = NULL;
      g_autofree char *said = NULL;

      test_write_text (folder, "platinum.us/meson.build", "");
      g_assert_no_errno (g_unlink (path));
      before = test_fingerprint (folder);

      said = test_cli (1, "add", folder, "pine_cone", NULL);
      test_assert_contains (said, cases[i][1]);
      test_assert_contains (said, "Itemsmith opens checkouts that have");
      g_assert_true (strchr (said, '\n') == strrchr (said, '\n'));
      test_assert_unchanged (folder, before);
    }
}

static void
add_for_layouts (const char *name, GTestDataFunc test)
{
  static const char *const layouts[] = { "early", "late" };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *path = g_strdup_printf ("/platinum/layouts/%s/%s", layouts[i], name);

      g_test_add_data_func (path, layouts[i], test);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  add_for_layouts ("same-items", test_same_items);
  add_for_layouts ("build", test_build);
  add_for_layouts ("set-back", test_set_back);
  add_for_layouts ("spelling-and-flags", test_spelling_and_flags);
  add_for_layouts ("add-and-remove", test_add_and_remove);
  add_for_layouts ("remove-renumbers-rows", test_remove_renumbers_rows);
  add_for_layouts ("own-rows-are-no-uses", test_own_rows_are_no_uses);
  add_for_layouts ("rename", test_rename);
  add_for_layouts ("import-icon", test_import_icon);
  add_for_layouts ("crlf", test_crlf);
  g_test_add_func ("/platinum/layouts/own-columns", test_own_columns);
  g_test_add_func ("/platinum/layouts/row-by-data-id", test_row_by_data_id);
  g_test_add_func ("/platinum/layouts/unused-name-with-row", test_unused_name_with_row);
  g_test_add_func ("/platinum/layouts/berry-outside-run", test_berry_outside_run);
  g_test_add_func ("/platinum/layouts/icons-outside-order", test_icons_outside_order);
  g_test_add_func ("/platinum/layouts/unknown-icon-layout", test_unknown_icon_layout);
  g_test_add_func ("/platinum/layouts/oldest-bank-names", test_oldest_bank_names);
  g_test_add_func ("/platinum/layouts/findings", test_findings);
  g_test_add_func ("/platinum/layouts/unknown", test_unknown_layouts);

  return g_test_run ();
}
