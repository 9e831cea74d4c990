/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-runs"

#include "config.h"

#include "games/platinum/items/platinum-runs.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/platinum-project.h"

/* clang-format off */
static const ItemRule broken_run_rule = { "broken-run", N_("TMs, berries or mail that are not numbered in a row"), ITEM_HARMS_OUTPUT };
static const ItemRule bounds_rule = { "run-bounds", N_("Wrong bounds for TMs, berries or mail"), ITEM_HARMS_OUTPUT };
static const ItemRule after_run_rule = { "after-run", N_("TMs, berries or mail after the end of their range"), ITEM_HARMS_GAME };
static const ItemRule mulch_rule = { "mulch-outside-run", N_("Mulch that is apart from the other mulch"), ITEM_HARMS_GAME };
static const ItemRule machine_count_rule = { "machine-count", N_("TMs and HMs that the game miscounts"), ITEM_HARMS_GAME };

static const struct
{
  const char *use;
  const char *first_name;
  const char *last_name;
  /* The game's function that turns an item into its place in the run. */
  const char *function;
} definitions[PLATINUM_N_KINDS] = {
  [PLATINUM_KIND_MACHINE] = { "ITEM_USE_FUNC_TM_HM", "FIRST_TMHM_IDX",  "LAST_TMHM_IDX",  "Item_MoveForTMHM" },
  [PLATINUM_KIND_BERRY]   = { "ITEM_USE_FUNC_BERRY", "FIRST_BERRY_IDX", "LAST_BERRY_IDX", "Item_BerryNumber" },
  [PLATINUM_KIND_MAIL]    = { "ITEM_USE_FUNC_MAIL",  "FIRST_MAIL_IDX",  "LAST_MAIL_IDX",  "Item_GetMailType" },
  [PLATINUM_KIND_PLAIN]   = { "ITEM_USE_FUNC_MULCH", "FIRST_MULCH_IDX", "LAST_MULCH_IDX" },
};
/* clang-format on */

static const PlatinumFamily *
get_items (PlatinumConstants *constants)
{
  return platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
}

static const PlatinumFamily *
get_bounds (PlatinumConstants *constants)
{
  return platinum_constants_get (constants, PLATINUM_FAMILY_ITEM_RANGE);
}

/* Before the bounds of machines and mulch had names, the game's code counted from the first one. */
static gboolean
find_run_by_name (PlatinumRun *self, const PlatinumFamily *items)
{
  gboolean is_mulch = self->kind == PLATINUM_KIND_PLAIN;
  const char *pattern = is_mulch ? "_MULCH$" : "^ITEM_[TH]M[0-9]";
  const PlatinumConstant *first =
    platinum_family_lookup (items, is_mulch ? "ITEM_GROWTH_MULCH" : "ITEM_TM01");

  if (first == NULL)
    return FALSE;

  self->first = first - items->members;
  self->last = self->first;
  while (self->last + 1 < items->n_members &&
         g_regex_match_simple (pattern, items->members[self->last + 1].name, 0, 0))
    self->last++;

  return TRUE;
}

static guint
find_first_hm (const PlatinumRun *self, PlatinumConstants *constants)
{
  const PlatinumConstant *bound = platinum_family_lookup (get_bounds (constants), "FIRST_HM_IDX");
  guint slot = self->first;

  if (self->kind != PLATINUM_KIND_MACHINE)
    return self->last + 1;
  if (bound != NULL && bound->value > self->first && bound->value <= self->last)
    return bound->value;

  while (slot <= self->last &&
         !g_str_has_prefix (get_items (constants)->members[slot].name, "ITEM_HM"))
    slot++;

  return slot;
}

static gboolean
find_run (PlatinumRun *self, PlatinumKind kind, PlatinumConstants *constants)
{
  const PlatinumConstant *first;
  const PlatinumConstant *last;

  *self = (PlatinumRun){ kind, definitions[kind].first_name, definitions[kind].last_name };
  if (self->first_name == NULL || get_bounds (constants)->source == NULL)
    return FALSE;

  first = platinum_family_lookup (get_bounds (constants), self->first_name);
  last = platinum_family_lookup (get_bounds (constants), self->last_name);
  if ((kind == PLATINUM_KIND_MACHINE || kind == PLATINUM_KIND_PLAIN) &&
      c_source_lookup (get_bounds (constants)->source, self->first_name) == NULL &&
      c_source_lookup (get_bounds (constants)->source, self->last_name) == NULL)
    {
      if (!find_run_by_name (self, get_items (constants)))
        return FALSE;
    }
  else if (first != NULL && last != NULL && first->value >= 0 && first->value <= last->value &&
           last->value < platinum_count_slots (get_items (constants)))
    {
      self->first = first->value;
      self->last = last->value;
    }
  else
    {
      return FALSE;
    }

  self->first_hm = find_first_hm (self, constants);
  return TRUE;
}

gboolean
platinum_run_find (PlatinumRun *self, PlatinumKind kind, PlatinumConstants *constants)
{
  g_return_val_if_fail (kind < PLATINUM_N_KINDS, FALSE);

  return find_run (self, kind, constants) && kind != PLATINUM_KIND_PLAIN;
}

gboolean
platinum_run_find_for (PlatinumRun *self, ItemProject *project, const ItemRecord *record)
{
  const char *use = record != NULL ? item_record_get_string (record, "fieldUseFunc") : NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  for (PlatinumKind kind = 0; use != NULL && kind < PLATINUM_N_KINDS; kind++)
    if (g_strcmp0 (use, definitions[kind].use) == 0)
      return find_run (self, kind, platinum_project_get_constants (project));

  return FALSE;
}

gboolean
platinum_run_contains (const PlatinumRun *self, guint slot)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return slot >= self->first && slot <= self->last;
}

char *
platinum_run_describe (const PlatinumRun *self, PlatinumConstants *constants)
{
  const char *first;
  const char *last;

  g_return_val_if_fail (self != NULL, NULL);

  first = get_items (constants)->members[self->first].name;
  last = get_items (constants)->members[self->last].name;

  if (self->kind == PLATINUM_KIND_MACHINE)
    return g_strdup_printf (_ ("The game needs all TMs and HMs numbered in a row, from %s to %s."),
                            first, last);
  if (self->kind == PLATINUM_KIND_BERRY)
    return g_strdup_printf (_ ("The game needs all berries numbered in a row, from %s to %s."),
                            first, last);
  if (self->kind == PLATINUM_KIND_MAIL)
    return g_strdup_printf (_ ("The game needs all mail numbered in a row, from %s to %s."), first,
                            last);

  return g_strdup_printf (_ ("The game needs all mulch numbered in a row, from %s to %s."), first,
                          last);
}

/* Where one bound is defined as another, it is the other that names the item. */
static const CSymbol *
follow_bound (const CSource *source, const char *name)
{
  const CSymbol *symbol = c_source_lookup (source, name);

  for (guint depth = 0; symbol != NULL && symbol->body.count == 1 && depth < 8; depth++)
    {
      g_autofree char *body = c_token_dup (symbol->body.tokens);

      if (!g_str_has_prefix (body, "LAST_"))
        break;
      symbol = c_source_lookup (source, body);
    }

  return symbol;
}

gboolean
platinum_run_set_bound (ItemEdit *edit, const char *bound, const char *id, GError **error)
{
  g_autoptr (PlatinumSource) file = NULL;
  const CSymbol *symbol;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  file = platinum_source_edit (edit, PLATINUM_ITEM_CONSTANTS_PATH, error);
  if (file == NULL)
    return FALSE;

  symbol = follow_bound (file->source, bound);
  if (symbol == NULL)
    return TRUE;
  if (symbol->kind == C_SYMBOL_MACRO && symbol->body.count > 0)
    return platinum_source_replace (file, symbol->body, id, edit, error);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
               _ ("%s:%u: Itemsmith can update %s only if it is a #define"), file->path,
               symbol->line, symbol->name);
  return FALSE;
}

static gboolean
fix_last (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return platinum_run_set_bound (edit, g_variant_get_string (diagnostic->fix_data, NULL),
                                 diagnostic->id, error);
}

static void
offer_to_extend (const PlatinumRun *run, guint slot, ItemDiagnostic *finding)
{
  g_autofree char *label = g_strdup_printf (_ ("Move %s Here"), run->last_name);

  if (slot == run->last + 1)
    item_diagnostic_set_fix (finding, label, fix_last, g_variant_new_string (run->last_name));
}

void
platinum_run_check_slot (const PlatinumRun *self,
                         const PlatinumValues *values,
                         guint slot,
                         PlatinumConstants *constants,
                         GPtrArray *diagnostics)
{
  const PlatinumFamily *items = get_items (constants);
  gboolean inside;
  g_autofree char *reason = NULL;

  g_return_if_fail (self != NULL);
  g_return_if_fail (values != NULL);

  inside = platinum_run_contains (self, slot);
  if (inside == (values->kind == self->kind) || values->kind == PLATINUM_KIND_UNKNOWN)
    return;

  reason = platinum_run_describe (self, constants);
  if (!inside)
    platinum_item_add_finding (values->item, PLATINUM_FIELD_USE, diagnostics, &broken_run_rule,
                               ITEM_SEVERITY_ERROR, _ ("%s is outside the range %s to %s. %s"),
                               values->item->id, self->first_name, self->last_name, reason);
  else if (values->item != NULL)
    platinum_item_add_finding (
      values->item, PLATINUM_FIELD_USE, diagnostics, &broken_run_rule, ITEM_SEVERITY_ERROR,
      _ ("%s is of another kind than the items around it. %s"), values->item->id, reason);
  else
    item_diagnostics_add (diagnostics, &broken_run_rule, ITEM_SEVERITY_ERROR, items->path,
                          platinum_family_locate (items, &items->members[slot]),
                          _ ("%s leaves a gap. %s"), items->members[slot].name, reason);
}

static TextPosition
locate_bound (const PlatinumFamily *bounds, const char *name)
{
  const CSymbol *symbol = c_source_lookup (bounds->source, name);

  if (symbol == NULL)
    return (TextPosition){ 1, 1 };

  return c_source_get_position (bounds->source, symbol->line, symbol->span.start);
}

static void
check_machine_count (const PlatinumRun *run, const PlatinumFamily *bounds, GPtrArray *diagnostics)
{
  const PlatinumConstant *last_tm = platinum_family_lookup (bounds, "LAST_TM_IDX");
  const PlatinumConstant *first_hm = platinum_family_lookup (bounds, "FIRST_HM_IDX");
  guint count = run->last - run->first + 1;

  if (count > PLATINUM_MAX_MACHINES)
    item_diagnostics_add (
      diagnostics, &machine_count_rule, ITEM_SEVERITY_ERROR, bounds->path,
      locate_bound (bounds, run->last_name),
      _ ("There are %u TMs and HMs, but a species’ learnset has room for only %d"), count,
      PLATINUM_MAX_MACHINES);

  if (last_tm != NULL && first_hm != NULL &&
      (guint64) last_tm->value + 1 != (guint64) first_hm->value)
    item_diagnostics_add (diagnostics, &machine_count_rule, ITEM_SEVERITY_WARNING, bounds->path,
                          locate_bound (bounds, last_tm->name),
                          _ ("%s must be the item just before %s, or the game miscounts the HMs"),
                          last_tm->name, first_hm->name);
}

static gboolean
is_bound (const PlatinumFamily *bounds, guint slot)
{
  for (guint i = 0; i < bounds->n_members; i++)
    if (bounds->members[i].value == slot)
      return TRUE;

  return FALSE;
}

/* A hack may name the item in the function that works out its place. */
static gboolean
has_own_code (ItemProject *project, const PlatinumRun *run, const char *id)
{
  CTokens body;
  g_autoptr (PlatinumSource) file =
    platinum_code_find_function (project, definitions[run->kind].function, "src/item.c", &body);

  return file != NULL && platinum_tokens_find (body, id) != NULL;
}

/* The items from @first to @last are of the run's kind but come after it, so they shift no other.
 * Several machines in a row, or one that a bound names, are a hack's own second run. */
static void
report_later_items (
  ItemProject *project, const PlatinumRun *run, guint first, guint last, GPtrArray *diagnostics)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  g_autofree char *reason = platinum_run_describe (run, constants);
  const PlatinumItem *item = platinum_record_get_item (platinum_list_get_item (project, first));

  if (run->kind == PLATINUM_KIND_MACHINE &&
      (last > first || is_bound (get_bounds (constants), first) ||
       has_own_code (project, run, item->id)))
    {
      platinum_item_add_finding (
        item, PLATINUM_FIELD_USE, diagnostics, &after_run_rule, ITEM_SEVERITY_WARNING,
        _ (
          "%s to %s are a second range of TMs or HMs, which teach nothing unless the hack has code for them. %s"),
        item->id, platinum_list_get_name (project, last), reason);
      return;
    }

  for (guint slot = first; slot <= last; slot++)
    {
      ItemDiagnostic *finding;

      item = platinum_record_get_item (platinum_list_get_item (project, slot));
      if (has_own_code (project, run, item->id))
        continue;

      finding = platinum_item_add_finding (
        item, PLATINUM_FIELD_USE, diagnostics, &after_run_rule, ITEM_SEVERITY_ERROR,
        _ (
          "%s is outside the range %s to %s, so it does not work. %s Remove it, and add it again as a copy of one of those."),
        item->id, run->first_name, run->last_name, reason);
      if (run->kind != PLATINUM_KIND_MACHINE)
        offer_to_extend (run, slot, finding);
    }
}

/* The tables of a CSV checkout are not built from the items' kinds. So an item that comes before
 * its run shifts no other item there, and works if the hack has code for it. */
static gboolean
is_handled_apart (ItemProject *project,
                  const PlatinumRun *run,
                  const PlatinumValues *values,
                  guint slot)
{
  return slot < run->first && values->kind == run->kind && values->item->text == NULL &&
         has_own_code (project, run, values->item->id);
}

static void
check_run (ItemProject *project,
           const PlatinumRun *run,
           const PlatinumValues *const *slots,
           GPtrArray *diagnostics)
{
  guint count = platinum_list_count (project);

  for (guint slot = 0; slot <= run->last; slot++)
    if (!is_handled_apart (project, run, slots[slot], slot))
      platinum_run_check_slot (run, slots[slot], slot, platinum_project_get_constants (project),
                               diagnostics);

  for (guint slot = run->last + 1; slot < count; slot++)
    {
      guint first = slot;

      if (slots[slot]->kind != run->kind)
        continue;
      while (slot + 1 < count && slots[slot + 1]->kind == run->kind)
        slot++;

      report_later_items (project, run, first, slot, diagnostics);
    }
}

static void
check_mulch (ItemProject *project, GPtrArray *diagnostics)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  g_autofree char *reason = NULL;
  PlatinumRun run;

  if (!find_run (&run, PLATINUM_KIND_PLAIN, constants))
    return;

  reason = platinum_run_describe (&run, constants);
  for (guint slot = 0; slot < platinum_list_count (project); slot++)
    {
      const ItemRecord *item = platinum_list_get_item (project, slot);
      ItemDiagnostic *finding;

      if (item == NULL || platinum_run_contains (&run, slot) ||
          g_strcmp0 (item_record_get_string (item, "fieldUseFunc"), definitions[run.kind].use) != 0)
        continue;

      finding = platinum_item_add_finding (
        platinum_record_get_item (item), PLATINUM_FIELD_USE, diagnostics, &mulch_rule,
        ITEM_SEVERITY_WARNING,
        /* Translators: the second %s is a sentence, “The game finds mulch by its place…” */
        _ ("%s is apart from the other mulch, so the game does not treat it as mulch on soil. %s"),
        item->id, reason);
      if (platinum_family_lookup (get_bounds (constants), run.last_name) != NULL)
        offer_to_extend (&run, slot, finding);
    }
}

static void
check_bounds_exist (const PlatinumRun *run,
                    const PlatinumValues *const *slots,
                    PlatinumConstants *constants,
                    GPtrArray *diagnostics)
{
  const PlatinumFamily *bounds = get_bounds (constants);
  const char *culprit =
    platinum_family_lookup (bounds, run->first_name) == NULL ? run->first_name : run->last_name;

  for (guint slot = 0; slot < platinum_count_slots (get_items (constants)); slot++)
    if (slots[slot]->kind == run->kind)
      {
        item_diagnostics_add (diagnostics, &bounds_rule, ITEM_SEVERITY_ERROR, bounds->path,
                              locate_bound (bounds, culprit),
                              _ ("%s and %s must name the first and the last item of their kind"),
                              run->first_name, run->last_name);
        return;
      }
}

void
platinum_runs_check (ItemProject *project,
                     const PlatinumValues *const *slots,
                     GPtrArray *diagnostics)
{
  static const PlatinumKind kinds[] = { PLATINUM_KIND_BERRY, PLATINUM_KIND_MAIL,
                                        PLATINUM_KIND_MACHINE };
  PlatinumConstants *constants;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  constants = platinum_project_get_constants (project);

  if (get_bounds (constants)->source == NULL)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      PlatinumRun run;

      if (!find_run (&run, kinds[i], constants))
        {
          check_bounds_exist (&run, slots, constants, diagnostics);
          continue;
        }

      check_run (project, &run, slots, diagnostics);
      if (run.kind == PLATINUM_KIND_MACHINE)
        check_machine_count (&run, get_bounds (constants), diagnostics);
    }

  check_mulch (project, diagnostics);
}
