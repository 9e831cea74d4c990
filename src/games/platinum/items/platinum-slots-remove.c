/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-slots"

#include "config.h"

#include "games/platinum/items/platinum-slots.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-item-table.h"
#include "games/platinum/code/platinum-renumber.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/items/platinum-source.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"

typedef struct
{
  ItemProject *project;
  ItemEdit *edit;
  /* By slot. */
  const gboolean *removed;
} Removal;

/* The last slot of the run that stays. */
static guint
find_new_last (const Removal *self, const PlatinumRun *run)
{
  guint last = run->last;

  while (last > run->first && self->removed[last])
    last--;

  return last;
}

/* A gap among mulches shifts no other one. */
static gboolean
require_no_gap (const Removal *self, const PlatinumRun *run, guint last, GError **error)
{
  for (guint slot = run->first; slot <= last && run->kind != PLATINUM_KIND_PLAIN; slot++)
    if (self->removed[slot])
      {
        g_autofree char *reason =
          platinum_run_describe (run, platinum_project_get_constants (self->project));

        g_set_error (
          error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
          /* Translators: the first %s is a sentence, “The game finds mail by its place…” */
          _ (
            "%s Only the last of them can be removed without leaving a gap. Rename and edit %s instead."),
          reason, platinum_list_get_name (self->project, slot));
        return FALSE;
      }

  return TRUE;
}

static gboolean
shrink_bound (const Removal *self, const PlatinumRun *run, GError **error)
{
  guint last = find_new_last (self, run);

  if (!require_no_gap (self, run, last, error))
    return FALSE;
  if (last == run->last)
    return TRUE;

  return platinum_run_set_bound (self->edit, run->last_name,
                                 platinum_list_get_name (self->project, last), error);
}

/* Like shrink_bound(), for code that does not use the bound's name. */
static gboolean
shrink_code (const Removal *self, const PlatinumRun *run, GError **error)
{
  guint last = find_new_last (self, run);

  if (last == run->last)
    return TRUE;
  if (!platinum_renumber_comparisons (self->project, self->edit,
                                      platinum_list_get_name (self->project, run->last),
                                      platinum_list_get_name (self->project, last), error))
    return FALSE;
  if (run->kind != PLATINUM_KIND_MACHINE || last < run->first_hm)
    return TRUE;

  return platinum_renumber_machine_count (self->edit, run->last + 1 - run->first_hm,
                                          -(int) (run->last - last), error);
}

/* The PlatinumRuns that any of @records are in. */
static GArray *
list_runs (ItemProject *project, const GPtrArray *records)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (PlatinumRun));
  gboolean listed[PLATINUM_N_KINDS] = { FALSE };

  for (guint i = 0; i < records->len; i++)
    {
      PlatinumRun run;

      if (!platinum_run_find_for (&run, project, records->pdata[i]) || listed[run.kind] ||
          !platinum_run_contains (&run, platinum_list_get_slot (project, records->pdata[i])))
        continue;

      listed[run.kind] = TRUE;
      g_array_append_val (runs, run);
    }

  return runs;
}

static const PlatinumFamily *
get_bounds (ItemProject *project)
{
  return platinum_constants_get (platinum_project_get_constants (project),
                                 PLATINUM_FAMILY_ITEM_RANGE);
}

/* Fails if a removed item is another bound, such as FIRST_HM_IDX. Only the user can decide what
 * that should become. */
static gboolean
require_bounds_kept (const Removal *self, GError **error)
{
  const PlatinumFamily *bounds = get_bounds (self->project);
  ItemProject *after = item_edit_get_project (self->edit, error);

  if (after == NULL)
    return FALSE;

  for (guint i = 0; i < bounds->n_members; i++)
    {
      const PlatinumConstant *bound = &bounds->members[i];

      if (platinum_family_lookup (get_bounds (after), bound->name) == NULL)
        {
          g_autofree char *body = c_source_dup_text (bounds->source, bound->symbol->body);

          g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                       _ ("%s:%u: %s depends on %s. Give it another item first."), bounds->path,
                       bound->symbol->line, bound->name, body);
          return FALSE;
        }
    }

  return TRUE;
}

/* How many slots stay, once the list no longer ends with unused ones. */
static guint
count_remaining (const Removal *self)
{
  guint count = platinum_list_count (self->project);

  while (count > 1 &&
         (self->removed[count - 1] || platinum_list_get_item (self->project, count - 1) == NULL))
    count--;

  return count;
}

/* Whether adding the item in @slot has renumbered the next one since the checkout was opened. An
 * item that was only renamed has not. */
static gboolean
has_renumbered (ItemProject *project, guint slot)
{
  const PlatinumFamily *list = platinum_list_get (project);
  const char *next = platinum_list_get_name (project, slot + 1);
  g_autoptr (GBytes) text = item_files_ref_original (item_project_get_files (project), list->path);
  g_autoptr (PlatinumSource) opened = text != NULL ? platinum_source_new (list->path, text) : NULL;
  const CSymbol *next_before;

  if (next == NULL || opened == NULL || opened->source == NULL ||
      c_source_lookup (opened->source, list->members[slot].name) != NULL)
    return FALSE;

  next_before = c_source_lookup (opened->source, next);
  for (guint i = slot; next_before != NULL && i > 0; i--)
    {
      const PlatinumConstant *earlier = &list->members[i - 1];
      const CSymbol *earlier_before = c_source_lookup (opened->source, earlier->name);

      if (earlier_before != NULL)
        return next_before->line - earlier_before->line <
               list->members[slot + 1].symbol->line - earlier->symbol->line;
    }

  return FALSE;
}

/* The opposite of adding the item in @slot at the end of @run, or of its TMs, with renumbering. */
static gboolean
remove_end_of_run (
  ItemProject *project, ItemEdit *edit, const PlatinumRun *run, guint slot, GError **error)
{
  const char *id = platinum_list_get_name (project, slot);
  const char *previous = platinum_list_get_name (project, slot - 1);
  gboolean is_machine = run->kind == PLATINUM_KIND_MACHINE;
  gboolean is_tm = is_machine && slot < run->first_hm;
  guint count = slot + 1 - (is_tm ? run->first : run->first_hm);

  if (is_tm && !platinum_run_set_bound (edit, "LAST_TM_IDX", previous, error))
    return FALSE;
  if (slot == run->last && !platinum_run_set_bound (edit, run->last_name, previous, error))
    return FALSE;
  if (!platinum_list_drop (project, edit, slot, error))
    return FALSE;
  if (!platinum_storage_follow_list (project, edit, NULL, error))
    return FALSE;
  if (!platinum_renumber_comparisons (project, edit, id, previous, error))
    return FALSE;
  if (is_machine && !platinum_renumber_machine_count (edit, count, -1, error))
    return FALSE;

  item_diagnostics_add (
    item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, PLATINUM_ITEM_LIST_PATH,
    (TextPosition){ platinum_list_get (project)->members[slot].symbol->line, 1 },
    _ ("%s and all later items have the numbers that they had without %s."),
    platinum_list_get_name (project, slot + 1), id);
  return platinum_renumber_bag_calls (project, edit, slot + 1, -1, error);
}

/* Whether @slot is the last of the TMs, with HMs after it. */
static gboolean
is_last_tm (const PlatinumRun *run, guint slot)
{
  return slot > run->first && slot + 1 == run->first_hm && slot < run->last;
}

/* The slot of the name that @offer is about, or 0 if the list no longer has it. */
static guint
find_offered_slot (ItemProject *project, const ItemDiagnostic *offer)
{
  const PlatinumFamily *list = platinum_list_get (project);
  const PlatinumConstant *member =
    platinum_family_lookup (list, g_variant_get_string (offer->fix_data, NULL));

  return member != NULL ? member - list->members : 0;
}

static gboolean
fail_outdated (GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
               _ ("The list of items has changed since renumbering was offered"));
  return FALSE;
}

static gboolean
remove_last_tm (ItemEdit *edit, ItemDiagnostic *offer, GError **error)
{
  g_autoptr (ItemProject) project = NULL;
  const ItemRecord *machine;
  PlatinumRun run;
  guint slot;

  g_set_object (&project, item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;

  slot = find_offered_slot (project, offer);
  machine = platinum_list_get_item (project, slot);
  if (!platinum_run_find_for (&run, project, machine) || !is_last_tm (&run, slot))
    return fail_outdated (error);

  /* A script that has the TM's own number gets its id, so that check reports the leftover use. */
  if (!platinum_renumber_scripts (project, edit, slot, error))
    return FALSE;
  if (!platinum_machine_drop_learners (project, edit, machine, error))
    return FALSE;
  if (!remove_end_of_run (project, edit, &run, slot, error))
    return FALSE;

  return require_bounds_kept (&(Removal){ project, edit, NULL }, error);
}

static gboolean
drop_unused_slot (ItemEdit *edit, ItemDiagnostic *offer, GError **error)
{
  g_autoptr (ItemProject) project = NULL;
  guint slot;

  g_set_object (&project, item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;

  slot = find_offered_slot (project, offer);
  if (slot == 0 || platinum_list_get_item (project, slot) != NULL)
    return fail_outdated (error);

  if (!platinum_renumber_scripts (project, edit, slot, error))
    return FALSE;
  if (!platinum_list_drop (project, edit, slot, error))
    return FALSE;
  if (!platinum_storage_follow_list (project, edit, NULL, error))
    return FALSE;

  return platinum_renumber_bag_calls (project, edit, slot + 1, -1, error);
}

/* Adds a note whose fix removes @slot. That breaks saved games, so it is never applied
 * automatically. */
static const ItemDiagnostic *
offer_renumbering (
  ItemProject *project, ItemEdit *edit, guint slot, const char *label, ItemFixFunc fix)
{
  const PlatinumConstant *member = &platinum_list_get (project)->members[slot];
  ItemDiagnostic *offer = item_diagnostics_add (
    item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, PLATINUM_ITEM_LIST_PATH,
    (TextPosition){ member->symbol->line, 1 },
    _ (
      "Renumbering removes slot %u and moves %s and all later items down by one. Games saved with the current numbers will then hold other items."),
    slot, platinum_list_get_name (project, slot + 1));

  item_diagnostic_set_item (offer, member->name, NULL);
  item_diagnostic_set_fix (offer, label, fix, g_variant_new_string (member->name));
  return offer;
}

/* An unused slot between the TMs and the HMs would shift the HMs' moves. */
static gboolean
refuse_last_tm (ItemProject *project, ItemEdit *edit, guint slot, GError **error)
{
  const ItemDiagnostic *offer =
    offer_renumbering (project, edit, slot, _ ("Remove and Renumber"), remove_last_tm);

  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    /* Translators: the second %s is “Renumbering takes slot 420 away…” */
    _ ("The HMs must follow the TMs, so %s can only be removed by renumbering (--renumber). %s"),
    platinum_list_get_name (project, slot), offer->message);
  return FALSE;
}

static gboolean
drop_learners (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  for (guint i = 0; i < records->len; i++)
    if (!platinum_machine_drop_learners (project, edit, records->pdata[i], error))
      return FALSE;

  return TRUE;
}

gboolean
platinum_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  g_autofree gboolean *removed = g_new0 (gboolean, platinum_list_count (project));
  g_autoptr (GArray) runs = list_runs (project, records);
  Removal removal = { project, edit, removed };
  const ItemRecord *last;
  guint vacated = 0;
  guint count;

  for (guint i = 0; i < records->len; i++)
    removed[platinum_list_get_slot (project, records->pdata[i])] = TRUE;

  if (removed[0])
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s means “no item”, and the game cannot do without it"),
                   platinum_list_get_name (project, 0));
      return FALSE;
    }

  if (records->len == 1 && runs->len == 1)
    {
      const PlatinumRun *run = &g_array_index (runs, PlatinumRun, 0);
      guint slot = platinum_list_get_slot (project, records->pdata[0]);
      gboolean ends_run = slot > run->first && (slot == run->last || slot + 1 == run->first_hm);

      if (ends_run && has_renumbered (project, slot))
        {
          if (!drop_learners (project, edit, records, error))
            return FALSE;

          return remove_end_of_run (project, edit, run, slot, error);
        }
      if (is_last_tm (run, slot))
        return refuse_last_tm (project, edit, slot, error);
      if (ends_run)
        vacated = slot;
    }

  if (!drop_learners (project, edit, records, error))
    return FALSE;

  count = count_remaining (&removal);
  for (guint i = 0; i < runs->len; i++)
    if (!shrink_bound (&removal, &g_array_index (runs, PlatinumRun, i), error))
      return FALSE;

  if (!platinum_list_vacate (project, edit, records, count, error))
    return FALSE;
  if (!platinum_storage_follow_list (project, edit, NULL, error))
    return FALSE;
  if (!require_bounds_kept (&removal, error))
    return FALSE;

  for (guint i = 0; i < runs->len; i++)
    if (!shrink_code (&removal, &g_array_index (runs, PlatinumRun, i), error))
      return FALSE;

  if (vacated > 0 && vacated < count)
    {
      ItemProject *after = item_edit_get_project (edit, error);

      if (after == NULL)
        return FALSE;
      offer_renumbering (after, edit, vacated, _ ("Renumber"), drop_unused_slot);
    }

  last = platinum_list_get_item (project, count - 1);
  if (count == platinum_list_count (project) || last == NULL ||
      !platinum_item_is_read_in_battle (last))
    return TRUE;

  return platinum_item_table_correct (edit, error);
}
