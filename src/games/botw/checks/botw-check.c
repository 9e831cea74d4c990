/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-check"

#include "config.h"

#include "games/botw/checks/botw-check.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-fixes.h"
#include "games/botw/checks/botw-repair.h"

/* clang-format off */
static const ItemRule unequal_lengths =
  { "unequal-lengths", N_ ("Hashes and values that differ in number"), ITEM_HARMS_OUTPUT };

static const BotwFindingKind unsorted = {
  { "unsorted-hashes", N_ ("Hashes that are not sorted"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, NULL, N_ ("Repair"), botw_fix_by_repair };

static const BotwFindingKind repeated = {
  { "repeated-hash", N_ ("Hashes that are listed twice"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR };

static const BotwFindingKind mistyped_hash = {
  { "mistyped-hash", N_ ("Hashes of the wrong type"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, NULL, N_ ("Correct the Type"), botw_fix_hash_types };

static const BotwFindingKind misplaced = {
  { "misplaced-value", N_ ("Values stored under the wrong hashes"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, NULL, N_ ("Repair"), botw_fix_by_repair };

static const BotwFindingKind malformed = {
  { "malformed-value", N_ ("Values that the game cannot read"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR };

static const BotwFindingKind nameless = {
  { "incomplete-entry", N_ ("Entries without a dealer or an item"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING };

static const BotwFindingKind off_grid = {
  { "cell-off-grid", N_ ("Cells outside the map"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, BOTW_AREAS, N_ ("Remove Stray Cells"), botw_fix_areas };

static const BotwFindingKind empty_areas = {
  { "empty-areas", N_ ("Empty lists of areas"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING, BOTW_AREAS, N_ ("Follow the Dealer"), botw_fix_areas };

static const BotwFindingKind orphan = {
  { "sold-out-without-entry", N_ ("Sold-out flags without a restock entry"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, NULL, N_ ("Remove From SoldOutInfo"), botw_fix_orphans };

static const BotwFindingKind mistyped_flag = {
  { "mistyped-sold-out-flag", N_ ("Sold-out flags of the wrong type"), ITEM_HARMS_OUTPUT },
  ITEM_SEVERITY_ERROR, BOTW_SOLD_OUT_FLAGS, N_ ("Correct the Type"), botw_fix_flag_types };
/* clang-format on */

static void
check_lengths (BotwProject *self,
               const BotwTable *table,
               const char *section,
               GPtrArray *diagnostics)
{
  if (table->hashes->len != table->values->len)
    item_diagnostics_add (diagnostics, &unequal_lengths, ITEM_SEVERITY_ERROR,
                          botw_project_get_file (self), (TextPosition){ 0 },
                          _ ("The arrays of %s differ in length: Hashes has %u and Values has %u"),
                          section, table->hashes->len, table->values->len);
}

/* Looks @hash up by binary search, as the game does. */
static gboolean
game_finds (const BotwTable *table, guint32 hash)
{
  guint low = 0;
  guint high = botw_table_get_n_pairs (table);

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (botw_table_get_hash (table, middle) == hash)
        return TRUE;

      if (botw_table_get_hash (table, middle) < hash)
        low = middle + 1;
      else
        high = middle;
    }

  return FALSE;
}

static void
check_order (BotwProject *self, const BotwTable *table, const char *section, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) findings = botw_findings_new (self, &unsorted, diagnostics);
  guint first = 1;
  guint missed = 0;

  while (first < table->hashes->len &&
         botw_table_get_hash (table, first - 1) <= botw_table_get_hash (table, first))
    first++;
  if (first >= table->hashes->len)
    return;

  for (guint i = 0; i < table->hashes->len; i++)
    missed += !game_finds (table, botw_table_get_hash (table, i));

  botw_findings_add (
    findings, botw_table_get_hash (table, first),
    ngettext (
      "The hashes of %s are not sorted from this one on, so the game’s search misses %u entry",
      "The hashes of %s are not sorted from this one on, so the game’s search misses %u entries",
      missed),
    section, missed);
}

static void
check_hashes (BotwProject *self,
              const BotwTable *table,
              const char *section,
              GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) repeats = botw_findings_new (self, &repeated, diagnostics);
  g_autoptr (BotwFindings) types = botw_findings_new (self, &mistyped_hash, diagnostics);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  check_lengths (self, table, section, diagnostics);
  check_order (self, table, section, diagnostics);

  for (guint i = 0; i < table->hashes->len; i++)
    {
      BotwHash hash = g_array_index (table->hashes, BotwHash, i);

      if (!g_hash_table_add (seen, GUINT_TO_POINTER (hash.value)))
        botw_findings_add (
          repeats, hash.value,
          _ ("The hash is repeated in %s, and the game finds only one of its values"), section);

      if (botw_hash_is_mistyped (hash) && hash.value <= G_MAXINT32)
        botw_findings_add (
          types, hash.value,
          _ ("The hash has the wrong type in %s: below 0x80000000 it must be a signed integer"),
          section);
      else if (botw_hash_is_mistyped (hash))
        botw_findings_add (
          types, hash.value,
          _ (
            "The hash has the wrong type in %s: from 0x80000000 on it must be an unsigned integer"),
          section);
    }
}

/* Only a menu item's hash can be computed from its value, so the count of mispaired entries is a
 * lower bound. */
static void
check_pairing (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) findings = botw_findings_new (self, &misplaced, diagnostics);
  const BotwTable *entries = &botw_project_get_shop (self)->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwValue *value = g_ptr_array_index (entries->values, i);
      const BotwValue *owner = botw_project_find_menu_value (self, hash);

      if (owner != NULL && !botw_value_is_menu (value, hash))
        botw_findings_add (
          findings, hash,
          _ (
            "This is the hash of %s_%s, but that dealer and item are stored under another hash. Items on display may be mixed up too. Sorting cannot fix this, so repair the file."),
          owner->dealer, owner->item);
    }
}

static void
check_form (BotwFindings *findings, guint32 hash, const BotwValue *value)
{
  if (value->stored.type != BYML_DICTIONARY)
    botw_findings_add (findings, hash, _ ("The value is not a dictionary"));
  if (value->malformed & BOTW_MEMBER_DEALER)
    botw_findings_add (findings, hash, _ ("%s is not text"), BOTW_DEALER);
  if (value->malformed & BOTW_MEMBER_ITEM)
    botw_findings_add (findings, hash, _ ("%s is not text"), BOTW_ITEM);
  if (value->malformed & BOTW_MEMBER_AREAS)
    botw_findings_add (findings, hash, _ ("%s must be a list of pairs of signed integers"),
                       BOTW_AREAS);
  if (value->malformed & BOTW_MEMBER_FLAGS)
    botw_findings_add (findings, hash, _ ("%s must be a list of hashes"), BOTW_SOLD_OUT_FLAGS);
}

static void
check_names (BotwFindings *findings, guint32 hash, const BotwValue *value)
{
  if (botw_value_is_malformed (value))
    return;

  if (value->dealer == NULL || *value->dealer == '\0')
    botw_findings_add (findings, hash, _ ("The entry has no %s"), BOTW_DEALER);
  else if (value->item == NULL || *value->item == '\0')
    botw_findings_add (findings, hash, _ ("The entry has no %s"), BOTW_ITEM);
}

static void
check_cells (BotwFindings *findings, guint32 hash, const GArray *areas)
{
  for (guint i = 0; areas != NULL && i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);

      if (!botw_cell_is_on_grid (cell))
        botw_findings_add (findings, hash,
                           _ ("Areas has the cell [%d, %d], which is off the grid of %d by %d"),
                           cell.column, cell.row, BOTW_COLUMNS, BOTW_ROWS);
    }
}

static void
check_values (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) forms = botw_findings_new (self, &malformed, diagnostics);
  g_autoptr (BotwFindings) names = botw_findings_new (self, &nameless, diagnostics);
  g_autoptr (BotwFindings) cells = botw_findings_new (self, &off_grid, diagnostics);
  g_autoptr (BotwFindings) empty = botw_findings_new (self, &empty_areas, diagnostics);
  const BotwTable *entries = &botw_project_get_shop (self)->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwValue *value = g_ptr_array_index (entries->values, i);

      check_form (forms, hash, value);
      check_names (names, hash, value);
      check_cells (cells, hash, value->areas);
      if (value->areas != NULL && value->areas->len == 0 && !(value->malformed & BOTW_MEMBER_AREAS))
        botw_findings_add (empty, hash,
                           _ ("Areas is an empty list, which the game reads as the cell A-1"));
    }
}

static void
check_sold_out (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) forms = botw_findings_new (self, &malformed, diagnostics);
  g_autoptr (BotwFindings) orphans = botw_findings_new (self, &orphan, diagnostics);
  g_autoptr (BotwFindings) types = botw_findings_new (self, &mistyped_flag, diagnostics);
  const BotwTable *sold_out = &botw_project_get_shop (self)->sold_out;

  for (guint i = 0; i < botw_table_get_n_pairs (sold_out); i++)
    {
      guint32 hash = botw_table_get_hash (sold_out, i);
      const BotwValue *value = g_ptr_array_index (sold_out->values, i);

      check_form (forms, hash, value);
      if (botw_project_get_value (self, hash) == NULL)
        botw_findings_add (orphans, hash,
                           _ ("This hash is in SoldOutInfo, but has no entry in ShopAreaInfo"));

      for (guint j = 0; value->flags != NULL && j < value->flags->len; j++)
        {
          BotwHash flag = g_array_index (value->flags, BotwHash, j);

          if (botw_hash_is_mistyped (flag))
            botw_findings_add (
              types, hash,
              _ (
                "The hash 0x%08x in SoldOutFlags has the wrong type: it must be signed below 0x80000000, and unsigned from there on"),
              flag.value);
        }
    }
}

void
botw_check_entries (BotwProject *project, GPtrArray *diagnostics)
{
  g_return_if_fail (BOTW_IS_PROJECT (project));

  check_hashes (project, &botw_project_get_shop (project)->entries, "ShopAreaInfo", diagnostics);
  check_hashes (project, &botw_project_get_shop (project)->sold_out, "SoldOutInfo", diagnostics);
  check_pairing (project, diagnostics);
  botw_repair_check (project, diagnostics);
  check_values (project, diagnostics);
  check_sold_out (project, diagnostics);
}
