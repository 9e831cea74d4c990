/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-check-flags"

#include "config.h"

#include "games/botw/checks/botw-check.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-fixes.h"

/* clang-format off */
static const ItemRule unreadable_flags =
  { "unreadable-flags", N_ ("Flags that cannot be read"), ITEM_HARMS_GAME };

static const BotwFindingKind undeclared = {
  { "undeclared-flag", N_ ("Flags that are not declared"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING, NULL, N_ ("Declare"), botw_fix_by_declaring };

static const BotwFindingKind undeclared_sold_out = {
  { "undeclared-sold-out-flag", N_ ("Sold-out flags that are not declared"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING, BOTW_SOLD_OUT_FLAGS, N_ ("Declare"), botw_fix_by_declaring };

static const BotwFindingKind other_reset = {
  { "flag-never-reset", N_ ("Flags that are not reset at midnight"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_NOTE };

static const BotwFindingKind other_item = {
  { "display-item-differs", N_ ("Entries whose item is not the one on display"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING, BOTW_ITEM };
/* clang-format on */

static void
check_flag_item (BotwFindings *findings, guint32 hash, const BotwFlag *flag, const BotwValue *value)
{
  g_autofree char *item = botw_flag_dup_display_item (flag->name);

  if (item != NULL && value->item != NULL && !g_str_equal (item, value->item))
    botw_findings_add (
      findings, hash,
      _ (
        "Item is %s, but this is the hash of %s. The map decides what is on display, so change the object there or set Item back."),
      value->item, flag->name);
}

static void
check_entry_flags (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) missing = botw_findings_new (self, &undeclared, diagnostics);
  g_autoptr (BotwFindings) resets = botw_findings_new (self, &other_reset, diagnostics);
  g_autoptr (BotwFindings) items = botw_findings_new (self, &other_item, diagnostics);
  const BotwTable *entries = &botw_project_get_shop (self)->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwValue *value = g_ptr_array_index (entries->values, i);
      const BotwFlag *flag = botw_flags_lookup (botw_project_get_flags (self), hash);

      if (value->dealer != NULL &&
          botw_catalog_is_test_dealer (botw_project_get_catalog (self), value->dealer))
        continue;

      if (flag == NULL)
        {
          g_autofree char *name = botw_project_describe_flag (self, hash);

          botw_findings_add (
            missing, hash,
            _ ("The flag %s is not declared in gamedata.ssarc, so the entry does nothing"), name);
          continue;
        }

      check_flag_item (items, hash, flag, value);
      if (flag->reset_type != BOTW_RESET_AT_MIDNIGHT)
        botw_findings_add (
          resets, hash,
          _ ("The flag %s has reset type %d rather than %d, so it is not restocked at midnight"),
          flag->name, flag->reset_type, BOTW_RESET_AT_MIDNIGHT);
    }
}

static void
check_sold_out_flags (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) missing = botw_findings_new (self, &undeclared_sold_out, diagnostics);
  const BotwTable *sold_out = &botw_project_get_shop (self)->sold_out;

  for (guint i = 0; i < botw_table_get_n_pairs (sold_out); i++)
    {
      const BotwValue *value = g_ptr_array_index (sold_out->values, i);

      for (guint j = 0; value->flags != NULL && j < value->flags->len; j++)
        {
          guint32 flag = g_array_index (value->flags, BotwHash, j).value;
          g_autofree char *name = NULL;

          if (botw_flags_lookup (botw_project_get_flags (self), flag) != NULL)
            continue;

          name = botw_project_describe_flag (self, flag);
          botw_findings_add (missing, botw_table_get_hash (sold_out, i),
                             _ ("The flag %s in SoldOutFlags is not declared in gamedata.ssarc"),
                             name);
        }
    }
}

void
botw_check_flags (BotwProject *project, GPtrArray *diagnostics)
{
  const GError *error;

  g_return_if_fail (BOTW_IS_PROJECT (project));

  error = botw_project_get_flags_error (project);
  if (error != NULL)
    item_diagnostics_add (diagnostics, &unreadable_flags, ITEM_SEVERITY_WARNING,
                          botw_project_get_file (project), (TextPosition){ 0 },
                          _ ("The declarations of flags could not be read: %s"), error->message);

  if (botw_project_get_flags (project) == NULL)
    return;

  check_entry_flags (project, diagnostics);
  check_sold_out_flags (project, diagnostics);
}
