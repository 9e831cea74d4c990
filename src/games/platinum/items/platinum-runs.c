/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-runs"

#include "config.h"

#include "games/platinum/items/platinum-runs.h"

#include <glib/gi18n.h>
#include "games/platinum/shops/platinum-cells.h"
#include "games/platinum/platinum-project.h"

/* A species has this many bits for the machines that it can learn from. */
#define MAX_MACHINES 128

static const struct
{
  const char *first_name;
  const char *last_name;
  const char *duties;
} definitions[PLATINUM_N_KINDS] = {
  [PLATINUM_KIND_MACHINE] = { "FIRST_TMHM_IDX", "LAST_TMHM_IDX",
                              N_ (
                                "A machine at the end of the run counts as an HM. Add it to the species that learn from it.") },
  [PLATINUM_KIND_BERRY] = { "FIRST_BERRY_IDX", "LAST_BERRY_IDX",
                            N_ (
                              "A new berry also needs its plant in gBerryGraphicsTable, and its tag’s picture and text.") },
  [PLATINUM_KIND_MAIL] = { "FIRST_MAIL_IDX", "LAST_MAIL_IDX",
                           N_ ("New mail also needs the graphics of its stationery.") },
};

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

gboolean
platinum_run_find (PlatinumRun *self, PlatinumKind kind, PlatinumConstants *constants)
{
  const PlatinumConstant *first;
  const PlatinumConstant *last;

  *self = (PlatinumRun){ kind, definitions[kind].first_name, definitions[kind].last_name };
  if (self->first_name == NULL)
    return FALSE;

  first = platinum_family_lookup (get_bounds (constants), self->first_name);
  last = platinum_family_lookup (get_bounds (constants), self->last_name);
  if (first == NULL || last == NULL || first->value < 0 || first->value > last->value ||
      last->value >= platinum_count_slots (get_items (constants)))
    return FALSE;

  self->first = first->value;
  self->last = last->value;
  return TRUE;
}

char *
platinum_run_describe (const PlatinumRun *self, PlatinumConstants *constants)
{
  const char *first = get_items (constants)->members[self->first].name;
  const char *last = get_items (constants)->members[self->last].name;

  if (self->kind == PLATINUM_KIND_MACHINE)
    return g_strdup_printf (_ ("The game finds TMs and HMs by their place, from %s to %s."), first,
                            last);
  if (self->kind == PLATINUM_KIND_BERRY)
    return g_strdup_printf (_ ("The game finds berries by their place, from %s to %s."), first,
                            last);
  return g_strdup_printf (_ ("The game finds mail by its place, from %s to %s."), first, last);
}

const char *
platinum_run_get_duties (const PlatinumRun *self)
{
  return _ (definitions[self->kind].duties);
}

/* Where one bound is defined as another, it is the other that names the item. */
static const CSymbol *
follow_bound (const PlatinumFamily *bounds, const char *name)
{
  const CSymbol *symbol = platinum_family_lookup (bounds, name)->symbol;
  g_autofree char *body =
    symbol->kind == C_SYMBOL_MACRO ? c_source_dup_text (bounds->source, symbol->body) : NULL;

  return body != NULL && g_str_has_prefix (body, "LAST_") &&
             platinum_family_lookup (bounds, body) != NULL
           ? follow_bound (bounds, body)
           : symbol;
}

gboolean
platinum_run_set_last (const PlatinumRun *self,
                       PlatinumConstants *constants,
                       ItemEdit *edit,
                       const char *id,
                       GError **error)
{
  const PlatinumFamily *bounds = get_bounds (constants);
  const CSymbol *symbol = follow_bound (bounds, self->last_name);
  g_autoptr (GBytes) text = NULL;

  if (symbol->kind != C_SYMBOL_MACRO)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s:%u: %s can be kept in step only if it is a #define"), bounds->path,
                   symbol->line, symbol->name);
      return FALSE;
    }

  text = text_splice (c_source_get_text (bounds->source),
                      c_source_get_span (bounds->source, symbol->body), id);
  return item_edit_write (edit, bounds->path, text, error);
}

static gboolean
fix_last (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  PlatinumRun run;

  if (project == NULL)
    return FALSE;
  if (!platinum_run_find (&run, g_variant_get_uint32 (diagnostic->fix_data),
                          platinum_project_get_constants (project)))
    return platinum_fail_changed (diagnostic->path, error);

  return platinum_run_set_last (&run, platinum_project_get_constants (project), edit,
                                diagnostic->id, error);
}

static void
report_outsider (const PlatinumRun *run,
                 const char *rule,
                 const PlatinumItem *item,
                 guint place,
                 GPtrArray *diagnostics)
{
  ItemDiagnostic *diagnostic = platinum_item_report (
    item, PLATINUM_FIELD_USE, diagnostics, ITEM_SEVERITY_ERROR, _ ("%s lies outside %s to %s. %s"),
    item->id, run->first_name, run->last_name, rule);

  if (place == run->last + 1 && run->kind != PLATINUM_KIND_MACHINE)
    {
      g_autofree char *label = g_strdup_printf (_ ("Move %s Here"), run->last_name);

      item_diagnostic_set_fix (diagnostic, label, fix_last, g_variant_new_uint32 (run->kind));
    }
}

void
platinum_run_check_slot (const PlatinumRun *self,
                         const PlatinumValues *values,
                         guint slot,
                         PlatinumConstants *constants,
                         GPtrArray *diagnostics)
{
  const PlatinumFamily *items = get_items (constants);
  gboolean inside = slot >= self->first && slot <= self->last;
  g_autofree char *rule = NULL;

  if (inside == (values->kind == self->kind) || values->kind == PLATINUM_KIND_UNKNOWN)
    return;

  rule = platinum_run_describe (self, constants);
  if (!inside)
    report_outsider (self, rule, values->item, slot, diagnostics);
  else if (values->item != NULL)
    platinum_item_report (values->item, PLATINUM_FIELD_USE, diagnostics, ITEM_SEVERITY_ERROR,
                          _ ("%s is of another kind than the items around it. %s"),
                          values->item->id, rule);
  else
    item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_ERROR, items->path,
                          platinum_family_locate (items, &items->members[slot]),
                          _ ("%s leaves a gap. %s"), items->members[slot].name, rule);
}

static TextPosition
locate_bound (const PlatinumFamily *bounds, const char *name)
{
  const CSymbol *symbol = c_source_lookup (bounds->source, name);

  return symbol != NULL ? c_source_get_position (bounds->source, symbol->line, symbol->span.start)
                        : (TextPosition){ 1, 1 };
}

/* Within their run the TMs come first, and the HMs are found by counting on from them. */
static void
check_machines (const PlatinumRun *run, const PlatinumFamily *bounds, GPtrArray *diagnostics)
{
  const PlatinumConstant *last_tm = platinum_family_lookup (bounds, "LAST_TM_IDX");
  const PlatinumConstant *first_hm = platinum_family_lookup (bounds, "FIRST_HM_IDX");
  guint count = run->last - run->first + 1;

  if (count > MAX_MACHINES)
    item_diagnostics_add (
      diagnostics, NULL, ITEM_SEVERITY_ERROR, bounds->path, locate_bound (bounds, run->last_name),
      _ ("There are %u TMs and HMs, but a species has bits for only %d"), count, MAX_MACHINES);

  if (last_tm != NULL && first_hm != NULL &&
      (guint64) last_tm->value + 1 != (guint64) first_hm->value)
    item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_WARNING, bounds->path,
                          locate_bound (bounds, last_tm->name),
                          _ ("%s must be the item just before %s, or the game miscounts the HMs"),
                          last_tm->name, first_hm->name);
}

static gboolean
has_kind (const PlatinumValues *const *slots, guint count, PlatinumKind kind)
{
  for (guint i = 0; i < count; i++)
    if (slots[i]->kind == kind)
      return TRUE;

  return FALSE;
}

void
platinum_runs_check (const PlatinumValues *const *slots,
                     PlatinumConstants *constants,
                     GPtrArray *diagnostics)
{
  const PlatinumFamily *bounds = get_bounds (constants);
  guint count = platinum_count_slots (get_items (constants));

  for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS && bounds->source != NULL; kind++)
    {
      PlatinumRun run;

      if (platinum_run_find (&run, kind, constants))
        {
          for (guint slot = 0; slot < count; slot++)
            platinum_run_check_slot (&run, slots[slot], slot, constants, diagnostics);
          if (kind == PLATINUM_KIND_MACHINE)
            check_machines (&run, bounds, diagnostics);
        }
      else if (run.first_name != NULL && has_kind (slots, count, kind))
        {
          const char *culprit = platinum_family_lookup (bounds, run.first_name) == NULL
                                  ? run.first_name
                                  : run.last_name;

          item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_ERROR, bounds->path,
                                locate_bound (bounds, culprit),
                                _ ("%s and %s must name the first and the last item of their kind"),
                                run.first_name, run.last_name);
        }
    }
}
