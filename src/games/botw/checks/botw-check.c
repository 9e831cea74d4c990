/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-check"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-fixes.h"
#include "games/botw/checks/botw-repair.h"

static const BotwFindingKind unsorted = {
  .severity = ITEM_SEVERITY_ERROR,
  .fix_label = N_ ("Repair"),
  .fix = botw_fix_by_repair,
};

static const BotwFindingKind repeated = {
  .severity = ITEM_SEVERITY_ERROR,
  .summary = N_ ("Hashes are repeated"),
};

static const BotwFindingKind mistyped_hash = {
  .severity = ITEM_SEVERITY_ERROR,
  .summary = N_ ("Hashes have the wrong type"),
  .fix_label = N_ ("Correct the Type"),
  .fix = botw_fix_hash_types,
};

static const BotwFindingKind misplaced = {
  .severity = ITEM_SEVERITY_ERROR,
  .summary = N_ (
    "Values are out of step with their hashes, which sorting cannot repair. Only menu items can be counted"),
  .fix_label = N_ ("Repair"),
  .fix = botw_fix_by_repair,
};

static const BotwFindingKind malformed = {
  .severity = ITEM_SEVERITY_ERROR,
  .summary = N_ ("Values have a form that the game cannot read"),
};

static const BotwFindingKind nameless = {
  .severity = ITEM_SEVERITY_WARNING,
  .summary = N_ ("Entries lack a dealer or an item"),
};

static const BotwFindingKind off_grid = {
  .severity = ITEM_SEVERITY_ERROR,
  .key = BOTW_AREAS,
  .summary = N_ ("Cells are off the grid"),
  .fix_label = N_ ("Remove Stray Cells"),
  .fix = botw_fix_areas,
};

static const BotwFindingKind empty_areas = {
  .severity = ITEM_SEVERITY_WARNING,
  .key = BOTW_AREAS,
  .summary = N_ ("Lists of areas are empty"),
  .fix_label = N_ ("Follow the Dealer"),
  .fix = botw_fix_areas,
};

static const BotwFindingKind orphan = {
  .severity = ITEM_SEVERITY_ERROR,
  .summary = N_ ("Sold-out keys have no entry"),
  .fix_label = N_ ("Remove From SoldOutInfo"),
  .fix = botw_fix_orphans,
};

static const BotwFindingKind mistyped_flag = {
  .severity = ITEM_SEVERITY_ERROR,
  .key = BOTW_SOLD_OUT_FLAGS,
  .summary = N_ ("Sold-out flags have the wrong type"),
  .fix_label = N_ ("Correct the Type"),
  .fix = botw_fix_flag_types,
};

static void
check_lengths (BotwProject *self,
               const BotwTable *table,
               const char *section,
               GPtrArray *diagnostics)
{
  if (table->hashes->len != table->values->len)
    item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_ERROR, self->file, (TextPosition){ 0 },
                          _ ("The arrays of %s differ in length: Hashes has %u and Values has %u"),
                          section, table->hashes->len, table->values->len);
}

/* Searches as the game does. */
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

/* Only a menu item's value tells which hash is its own, so a count of these is a lower bound. */
static void
check_pairing (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) findings = botw_findings_new (self, &misplaced, diagnostics);
  const BotwTable *entries = &self->shop->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwValue *value = g_ptr_array_index (entries->values, i);
      const BotwValue *owner = g_hash_table_lookup (self->menus, GUINT_TO_POINTER (hash));

      if (owner != NULL && !botw_value_is_menu (value, hash))
        botw_findings_add (
          findings, hash,
          _ ("This is the hash of %s_%s, but that value is under another entry’s hash"),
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
check_entries (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) forms = botw_findings_new (self, &malformed, diagnostics);
  g_autoptr (BotwFindings) names = botw_findings_new (self, &nameless, diagnostics);
  g_autoptr (BotwFindings) cells = botw_findings_new (self, &off_grid, diagnostics);
  g_autoptr (BotwFindings) empty = botw_findings_new (self, &empty_areas, diagnostics);
  const BotwTable *entries = &self->shop->entries;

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
  const BotwTable *sold_out = &self->shop->sold_out;

  for (guint i = 0; i < botw_table_get_n_pairs (sold_out); i++)
    {
      guint32 hash = botw_table_get_hash (sold_out, i);
      const BotwValue *value = g_ptr_array_index (sold_out->values, i);

      check_form (forms, hash, value);
      if (botw_project_get_value (self, hash) == NULL)
        botw_findings_add (orphans, hash,
                           _ ("This sold-out key of SoldOutInfo has no entry in ShopAreaInfo"));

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
botw_project_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  BotwProject *self = BOTW_PROJECT (project);

  check_hashes (self, &self->shop->entries, "ShopAreaInfo", diagnostics);
  check_hashes (self, &self->shop->sold_out, "SoldOutInfo", diagnostics);
  check_pairing (self, diagnostics);
  botw_repair_check (self, diagnostics);
  check_entries (self, diagnostics);
  check_sold_out (self, diagnostics);
  botw_project_check_flags (self, diagnostics);
}
