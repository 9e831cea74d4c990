/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/code/platinum-cells.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each suggestion compares a name with a whole family, so a file full of faults gets only some. */
#define MAX_SUGGESTIONS 200

/* clang-format off */
static const ItemRule unknown_name_rule = { "unknown-name-in-table", N_("Unknown constants in tables"), ITEM_HARMS_OUTPUT };
static const ItemRule no_item_rule = { "unused-slot-in-table", N_("Unused item slots in tables"), ITEM_HARMS_GAME };
/* clang-format on */

gint64
platinum_cell_evaluate (const PlatinumSource *file, PlatinumConstants *constants, CTokens cell)
{
  gint64 value = 0;

  g_return_val_if_fail (file != NULL, 0);

  if (!platinum_constants_evaluate (constants, file->source, cell, &value, NULL))
    return PLATINUM_CELL_UNKNOWN;
  return value;
}

ItemDiagnostic *
platinum_cell_report_unknown (const PlatinumSource *file,
                              CTokens cell,
                              const PlatinumFamily *family,
                              GPtrArray *diagnostics)
{
  gboolean is_item;
  const ItemRule *rule;
  g_autofree char *name = NULL;
  const char *meant = NULL;
  ItemDiagnostic *diagnostic;

  g_return_val_if_fail (file != NULL, NULL);
  g_return_val_if_fail (family != NULL, NULL);
  g_return_val_if_fail (diagnostics != NULL, NULL);

  is_item = g_str_equal (family->path, PLATINUM_ITEM_LIST_PATH);
  rule = is_item ? &item_rule_unknown_item : &unknown_name_rule;
  name = c_source_dup_text (file->source, cell);

  if (diagnostics->len < MAX_SUGGESTIONS && cell.count == 1)
    meant = platinum_family_suggest (family, name);
  if (meant == NULL)
    return platinum_source_report (file, cell.tokens, diagnostics, rule, ITEM_SEVERITY_ERROR,
                                   _ ("%s is not in %s"), name, family->path);

  diagnostic =
    platinum_source_report (file, cell.tokens, diagnostics, rule, ITEM_SEVERITY_ERROR,
                            _ ("%s is not in %s. Did you mean %s?"), name, family->path, meant);
  platinum_source_offer (file, cell.tokens, meant, diagnostic);
  diagnostic->fix_is_guess = TRUE;
  return diagnostic;
}

ItemDiagnostic *
platinum_cell_check_item (const PlatinumSource *file,
                          CTokens cell,
                          PlatinumConstants *constants,
                          GPtrArray *diagnostics)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  g_autofree char *name = NULL;

  g_return_val_if_fail (file != NULL, NULL);

  name = c_source_dup_text (file->source, cell);

  if (platinum_family_lookup (items, name) == NULL)
    {
      if (items->source == NULL ||
          platinum_cell_evaluate (file, constants, cell) != PLATINUM_CELL_UNKNOWN)
        return NULL;
      return platinum_cell_report_unknown (file, cell, items, diagnostics);
    }

  if (g_str_has_prefix (name, "ITEM_UNUSED_") || g_str_has_prefix (name, "MAX_") ||
      g_str_equal (name, "ITEM_NONE"))
    return platinum_source_report (file, cell.tokens, diagnostics, &no_item_rule,
                                   ITEM_SEVERITY_WARNING,
                                   _ ("%s is not an item that a player can own"), name);
  return NULL;
}

gboolean
platinum_cell_write (
  const PlatinumSource *file, CTokens cell, GVariant *value, ItemEdit *edit, GError **error)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (file != NULL, FALSE);
  g_return_val_if_fail (value != NULL, FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    text = g_variant_dup_string (value, NULL);
  else
    text = platinum_cell_format_like (cell.tokens, g_variant_get_int64 (value));

  return platinum_source_replace (file, cell, text, edit, error);
}

char *
platinum_cell_format_like (const CToken *model, gint64 value)
{
  gboolean hexadecimal;

  g_return_val_if_fail (model != NULL, NULL);

  hexadecimal = model->length > 2 && g_ascii_strncasecmp (model->text, "0x", 2) == 0;

  return g_strdup_printf (hexadecimal ? "0x%X" : "%u", (guint) value);
}
