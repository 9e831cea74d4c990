/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-lint"

#include "config.h"

#include "games/platinum/checks/platinum-lint.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-choices.h"
#include "games/platinum/checks/platinum-fixes.h"
#include "model/core/item-value.h"

#define MAX_STAGES 4
#define MAX_CRIT_STAGES 2

/* clang-format off */
static const ItemRule repeated_rule = { "repeated-member", N_("Members that appear twice in a file"), ITEM_HARMS_OUTPUT };
static const ItemRule unknown_effect_rule = { "unknown-effect", N_("Effects that the game does not read"), ITEM_HARMS_GAME };
static const ItemRule missing_params_rule = { "missing-use-params", N_("Item files without itemUseParams"), ITEM_HARMS_OUTPUT };
static const ItemRule ignored_rule = { "ignored-member", N_("Members that the game ignores"), ITEM_HARMS_GAME };
static const ItemRule odd_amount_rule = { "effect-out-of-range", N_("Effects outside their documented range"), ITEM_HARMS_GAME };
static const ItemRule stone_rule = { "stone-without-params", N_("Evolution stones that do nothing"), ITEM_HARMS_GAME };
static const ItemRule count_rule = { "count-as-value", N_("End markers used as values"), ITEM_HARMS_OUTPUT };
static const ItemRule bom_rule = { "byte-order-mark", N_("Files that start with a byte order mark"), ITEM_HARMS_GAME };
/* clang-format on */

G_GNUC_PRINTF (6, 7)
static ItemDiagnostic *
report_stray (const PlatinumItem *item,
              const PlatinumStray *stray,
              GPtrArray *diagnostics,
              const ItemRule *rule,
              ItemSeverity severity,
              const char *format,
              ...)
{
  g_autofree char *key = platinum_stray_dup_key (stray);
  g_autofree char *cause = NULL;
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  diagnostic = item_diagnostics_add (diagnostics, rule, severity, item->path,
                                     stray->node->key_position, "%s: %s", key, cause);
  item_diagnostic_set_item (diagnostic, item->id, stray->field != PLATINUM_FIELD_NONE ? key : NULL);
  return diagnostic;
}

static void
report_repeat (const PlatinumItem *item, const PlatinumStray *stray, GPtrArray *diagnostics)
{
  const JsonTextNode *first = json_text_node_find (item->nodes[stray->section], stray->node->key);
  ItemDiagnostic *diagnostic = report_stray (
    item, stray, diagnostics, &repeated_rule, ITEM_SEVERITY_ERROR,
    _ ("the member is already on line %u, and only that one counts"), first->key_position.line);

  if (stray->field != PLATINUM_FIELD_NONE)
    platinum_offer_first (diagnostic);
}

/* Every effect is optional, so nothing else would notice one that is misspelt. */
static void
report_unknown_effect (const PlatinumItem *item, const PlatinumStray *stray, GPtrArray *diagnostics)
{
  PlatinumFieldId meant = platinum_item_guess_field (item, stray);
  ItemDiagnostic *diagnostic;

  if (meant == PLATINUM_FIELD_NONE)
    {
      report_stray (item, stray, diagnostics, &unknown_effect_rule, ITEM_SEVERITY_WARNING,
                    _ ("the game has no such effect"));
      return;
    }

  diagnostic = report_stray (item, stray, diagnostics, &unknown_effect_rule, ITEM_SEVERITY_WARNING,
                             _ ("the game has no such effect; did you mean %s?"),
                             platinum_field_get_name (meant));
  item_diagnostic_set_item (diagnostic, item->id, platinum_fields[meant].key);
  platinum_offer_rename (diagnostic, stray->node);
}

static void
lint_strays (const PlatinumItem *item, GPtrArray *diagnostics)
{
  g_autoptr (GArray) strays = platinum_item_list_strays (item);

  for (guint i = 0; i < strays->len; i++)
    {
      const PlatinumStray *stray = &g_array_index (strays, PlatinumStray, i);

      if (stray->node->repeated)
        report_repeat (item, stray, diagnostics);
      else if (stray->section == PLATINUM_FIELD_PARAMS)
        report_unknown_effect (item, stray, diagnostics);
      else if (platinum_field_find_member (PLATINUM_FIELD_PARAMS, stray->node->key,
                                           PLATINUM_FIELD_NONE) != PLATINUM_FIELD_NONE)
        report_stray (item, stray, diagnostics, &unknown_effect_rule, ITEM_SEVERITY_WARNING,
                      _ ("the game reads an effect only inside itemUseParams, so move it there"));
    }
}

static void
lint_ignored (const PlatinumValues *values, PlatinumFieldId id, GPtrArray *diagnostics)
{
  const PlatinumItem *item = values->item;
  const JsonTextNode *node = item->nodes[id];
  ItemDiagnostic *diagnostic;

  if (values->kind == PLATINUM_KIND_UNKNOWN || platinum_kind_reads (values->kind, id))
    return;

  if (node == NULL && !platinum_field_is_optional (id))
    diagnostic = platinum_item_add_finding (item, id, diagnostics, &missing_params_rule,
                                            ITEM_SEVERITY_ERROR, _ ("the member is missing"));
  else if (node == NULL || !platinum_item_has (item, id) ||
           (json_text_node_is (node, JSON_TEXT_OBJECT) && node->first == NULL))
    return;
  else if (values->kind == PLATINUM_KIND_BALL)
    diagnostic =
      platinum_item_add_finding (item, id, diagnostics, &ignored_rule, ITEM_SEVERITY_WARNING,
                                 _ ("the game ignores this member for a Poké Ball"));
  else
    diagnostic =
      platinum_item_add_finding (item, id, diagnostics, &ignored_rule, ITEM_SEVERITY_WARNING,
                                 _ ("the game ignores this member for an item that uses %s"),
                                 platinum_item_get_string (item, PLATINUM_FIELD_USE));

  platinum_offer_value (diagnostic, NULL);
}

static void
lint_effects (const PlatinumValues *values, GPtrArray *diagnostics)
{
  const PlatinumItem *item = values->item;
  int pp = values->numbers[PLATINUM_FIELD_PP_RESTORED];

  for (PlatinumFieldId id = PLATINUM_FIELD_ATK_STAGES; id <= PLATINUM_FIELD_CRIT_STAGES; id++)
    {
      int limit = id == PLATINUM_FIELD_CRIT_STAGES ? MAX_CRIT_STAGES : MAX_STAGES;

      if (values->numbers[id] > limit)
        platinum_item_add_finding (item, id, diagnostics, &odd_amount_rule, ITEM_SEVERITY_WARNING,
                                   _ ("%d is above the documented range of 0 to %d"),
                                   values->numbers[id], limit);
    }

  if (pp < -1)
    platinum_item_add_finding (
      item, PLATINUM_FIELD_PP_RESTORED, diagnostics, &odd_amount_rule, ITEM_SEVERITY_WARNING,
      _ ("the game reads %d as %d; only -1, for all PP, may be negative"), pp, pp & G_MAXINT8);

  if (values->kind == PLATINUM_KIND_STONE && !platinum_item_has (item, PLATINUM_FIELD_PARAMS) &&
      (item->text == NULL || item->nodes[PLATINUM_FIELD_PARAMS] != NULL))
    {
      g_autoptr (GVariant) empty = item_value_new_section ();

      platinum_offer_value (
        platinum_item_add_finding (item, PLATINUM_FIELD_PARAMS, diagnostics, &stone_rule,
                                   ITEM_SEVERITY_WARNING,
                                   _ ("an evolution stone does nothing while this is null")),
        empty);
    }
}

/* Constants that fit the record but only count or end a list, such as POCKET_MAX. */
static void
lint_counts (const PlatinumValues *values, PlatinumConstants *constants, GPtrArray *diagnostics)
{
  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    {
      const PlatinumFamily *family;
      const PlatinumConstant *constant;

      if (values->numbers[id] <= 0 || platinum_fields[id].type != ITEM_FIELD_CHOICE)
        continue;

      family = platinum_constants_get (constants, platinum_field_get_family (id));
      constant = platinum_family_lookup (family, platinum_item_get_string (values->item, id));
      if (constant != NULL && !platinum_choice_is_offered (id, family, constant))
        platinum_item_add_finding (
          values->item, id, diagnostics, &count_rule, ITEM_SEVERITY_ERROR,
          _ (
            "%s only marks the end of its list, and the game has nothing for it. Choose another value."),
          constant->name);
    }
}

static void
lint_bom (const PlatinumItem *item, GPtrArray *diagnostics)
{
  ItemDiagnostic *diagnostic;

  if (text_bom_length (item->bytes) == 0)
    return;

  diagnostic = item_diagnostics_add (
    diagnostics, &bom_rule, ITEM_SEVERITY_NOTE, item->path, (TextPosition){ 1, 1 },
    _ ("The file starts with a byte order mark, which the checkout’s own itemproc refuses"));
  item_diagnostic_set_item (diagnostic, item->id, NULL);
  platinum_offer_without_bom (diagnostic);
}

void
platinum_lint (const PlatinumValues *values, PlatinumConstants *constants, GPtrArray *diagnostics)
{
  const PlatinumItem *item;
  const char *twin;

  g_return_if_fail (values != NULL);

  item = values->item;
  twin = platinum_item_get_string (item, PLATINUM_FIELD_GBA_ID);

  if (item->error != NULL)
    return;

  if (twin != NULL && platinum_is_identifier (twin))
    platinum_item_require_constant (item, PLATINUM_FIELD_GBA_ID, constants, diagnostics);

  lint_counts (values, constants, diagnostics);
  lint_effects (values, diagnostics);
  if (item->text == NULL)
    return;

  lint_bom (item, diagnostics);
  lint_strays (item, diagnostics);
  lint_ignored (values, PLATINUM_FIELD_PARAMS, diagnostics);
  lint_ignored (values, PLATINUM_FIELD_MOVE, diagnostics);
  lint_ignored (values, PLATINUM_FIELD_BERRY, diagnostics);
}
