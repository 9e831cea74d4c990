/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-check-mod"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-declare.h"
#include "games/botw/checks/botw-fixes.h"

static const BotwFindingKind undeclared = {
  .severity = ITEM_SEVERITY_WARNING,
  .summary = N_ ("Flags are not declared"),
  .fix_label = N_ ("Declare"),
  .fix = botw_fix_by_declaring,
};

static const BotwFindingKind undeclared_sold_out = {
  .severity = ITEM_SEVERITY_WARNING,
  .key = BOTW_SOLD_OUT_FLAGS,
  .summary = N_ ("Sold-out flags are not declared"),
  .fix_label = N_ ("Declare"),
  .fix = botw_fix_by_declaring,
};

static const BotwFindingKind other_reset = {
  .severity = ITEM_SEVERITY_NOTE,
  .summary = N_ ("Flags are not reset at midnight"),
};

static const BotwFindingKind other_item = {
  .severity = ITEM_SEVERITY_WARNING,
  .key = BOTW_ITEM,
  .summary = N_ ("Entries sell another item than their flags name"),
};

static void
check_flag_item (BotwFindings *findings, guint32 hash, const BotwFlag *flag, const BotwValue *value)
{
  g_autofree char *item = botw_flag_get_display_item (flag->name);

  if (item != NULL && value->item != NULL && !g_str_equal (item, value->item))
    botw_findings_add (findings, hash, _ ("Item is %s, but this is the hash of %s"), value->item,
                       flag->name);
}

static void
check_entry_flags (BotwProject *self, GPtrArray *diagnostics)
{
  g_autoptr (BotwFindings) missing = botw_findings_new (self, &undeclared, diagnostics);
  g_autoptr (BotwFindings) resets = botw_findings_new (self, &other_reset, diagnostics);
  g_autoptr (BotwFindings) items = botw_findings_new (self, &other_item, diagnostics);
  const BotwTable *entries = &self->shop->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwFlag *flag = botw_flags_lookup (self->flags, hash);

      if (flag == NULL)
        {
          g_autofree char *name = botw_project_describe_flag (self, hash);

          botw_findings_add (
            missing, hash,
            _ ("The flag %s is not declared in gamedata.ssarc, so the entry does nothing"), name);
          continue;
        }

      check_flag_item (items, hash, flag, g_ptr_array_index (entries->values, i));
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
  const BotwTable *sold_out = &self->shop->sold_out;

  for (guint i = 0; i < botw_table_get_n_pairs (sold_out); i++)
    {
      const BotwValue *value = g_ptr_array_index (sold_out->values, i);

      for (guint j = 0; value->flags != NULL && j < value->flags->len; j++)
        {
          guint32 flag = g_array_index (value->flags, BotwHash, j).value;
          g_autofree char *name = NULL;

          if (botw_flags_lookup (self->flags, flag) != NULL)
            continue;

          name = botw_project_describe_flag (self, flag);
          botw_findings_add (missing, botw_table_get_hash (sold_out, i),
                             _ ("The flag %s in SoldOutFlags is not declared in gamedata.ssarc"),
                             name);
        }
    }
}

void
botw_project_check_flags (BotwProject *self, GPtrArray *diagnostics)
{
  if (self->flags_error != NULL)
    item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_WARNING, self->file, (TextPosition){ 0 },
                          _ ("The declarations of flags could not be read: %s"),
                          self->flags_error->message);

  if (self->flags == NULL)
    return;

  check_entry_flags (self, diagnostics);
  check_sold_out_flags (self, diagnostics);
}
