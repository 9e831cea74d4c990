/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-checker"

#include "config.h"

#include "games/platinum/checks/platinum-checker.h"

#include <glib/gi18n.h>
#include "games/platinum/checks/platinum-bag-check.h"
#include "games/platinum/checks/platinum-lint.h"
#include "games/platinum/checks/platinum-tables-check.h"
#include "games/platinum/code/platinum-hold-effects.h"
#include "games/platinum/code/platinum-item-table.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-shops.h"
#include "games/platinum/text/platinum-text.h"
#include "games/platinum/uses/platinum-hidden.h"

static const ItemRule not_an_item_rule = {
  "not-an-item",
  N_ ("Lines in the list of items that are not items"),
  ITEM_HARMS_GAME,
};

/* What checking one item has found. */
typedef struct
{
  ItemRecord *record;
  PlatinumValues values;
  GPtrArray *diagnostics;
} CheckedItem;

struct _PlatinumChecker
{
  GMutex mutex;
  PlatinumConstants *constants;
  PlatinumText *text;
  /* ItemRecord → CheckedItem */
  GHashTable *results;
};

static void
result_free (CheckedItem *result)
{
  item_record_unref (result->record);
  g_ptr_array_unref (result->diagnostics);
  g_free (result);
}

static GHashTable *
results_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) result_free);
}

PlatinumChecker *
platinum_checker_new (void)
{
  PlatinumChecker *self = g_atomic_rc_box_new0 (PlatinumChecker);

  g_mutex_init (&self->mutex);
  self->results = results_new ();
  return self;
}

PlatinumChecker *
platinum_checker_ref (PlatinumChecker *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
checker_clear (PlatinumChecker *self)
{
  g_mutex_clear (&self->mutex);
  g_clear_pointer (&self->constants, platinum_constants_unref);
  g_clear_pointer (&self->text, platinum_text_free);
  g_hash_table_unref (self->results);
}

void
platinum_checker_unref (PlatinumChecker *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) checker_clear);
}

/* Drops the results if they rest on other constants or another font than @project has. */
static void
drop_stale_results (PlatinumChecker *self, ItemProject *project)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  PlatinumText *text = platinum_text_new (item_project_get_files (project));

  if (self->constants != constants || !platinum_text_equal (self->text, text))
    g_hash_table_remove_all (self->results);

  g_clear_pointer (&self->constants, platinum_constants_unref);
  g_clear_pointer (&self->text, platinum_text_free);
  self->constants = platinum_constants_ref (constants);
  self->text = text;
}

static CheckedItem *
check_item (PlatinumChecker *self, ItemRecord *record)
{
  CheckedItem *result = g_new (CheckedItem, 1);

  result->record = item_record_ref (record);
  result->diagnostics = item_diagnostics_new ();
  platinum_values_read (&result->values, platinum_record_get_item (record), self->constants,
                        result->diagnostics);
  platinum_lint (&result->values, self->constants, result->diagnostics);
  if (!record->broken)
    platinum_text_check_item (self->text, record, result->diagnostics);

  return result;
}

/* Returns the values of each item and unused slot, which the results keep. */
static const PlatinumValues **
check_items (PlatinumChecker *self, ItemProject *project, GPtrArray *diagnostics)
{
  static const PlatinumValues unused = { NULL };
  const PlatinumFamily *items = platinum_constants_get (self->constants, PLATINUM_FAMILY_ITEM);
  g_autoptr (GHashTable) earlier = self->results;
  guint count = platinum_count_slots (items);
  const PlatinumValues **slots = g_new (const PlatinumValues *, count);

  self->results = results_new ();
  for (guint i = 0; i < count; i++)
    {
      ItemRecord *record = item_project_lookup (project, items->members[i].name);
      CheckedItem *result = NULL;

      slots[i] = &unused;
      if (record == NULL)
        continue;

      if (!g_hash_table_steal_extended (earlier, record, NULL, (gpointer *) &result))
        result = check_item (self, record);
      g_hash_table_insert (self->results, record, result);
      item_diagnostics_extend (diagnostics, result->diagnostics);
      slots[i] = &result->values;
    }

  return slots;
}

static void
check_ids (const PlatinumFamily *items, GPtrArray *diagnostics)
{
  guint count = platinum_count_slots (items);

  platinum_check_slots (items, diagnostics);
  for (guint i = 0; i < count; i++)
    if (!g_str_has_prefix (items->members[i].name, PLATINUM_ID_PREFIX))
      item_diagnostics_add (diagnostics, &not_an_item_rule, ITEM_SEVERITY_WARNING, items->path,
                            platinum_family_locate (items, &items->members[i]),
                            g_str_has_prefix (items->members[i].name, "MAX_")
                              ? _ ("%s must come last, or it counts as an unused slot")
                              : _ ("%s does not start with ITEM_, so it counts as an unused slot"),
                            items->members[i].name);
}

typedef struct _Run Run;

/* The parts of a check run side by side. */
typedef void (*Part) (const Run *run, GPtrArray *diagnostics);

struct _Run
{
  PlatinumChecker *checker;
  ItemProject *project;
  ItemJob *job;
  const Part *parts;
  /* By part. */
  GPtrArray **findings;
};

static void
check_items_in_full (const Run *run, GPtrArray *diagnostics)
{
  PlatinumChecker *self = run->checker;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree const PlatinumValues **slots = NULL;

  drop_stale_results (self, run->project);
  platinum_text_check_files (self->text, diagnostics);

  slots = check_items (self, run->project, diagnostics);
  platinum_runs_check (run->project, slots, diagnostics);
  platinum_bag_check (run->project, slots, diagnostics);
  platinum_tables_check (run->project, slots, diagnostics);
}

static void
check_built_values (const Run *run, GPtrArray *diagnostics)
{
  PlatinumConstants *constants = platinum_project_get_constants (run->project);
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  guint count = platinum_count_slots (items);
  g_autofree PlatinumValues *values = g_new0 (PlatinumValues, count);
  g_autofree const PlatinumValues **slots = g_new (const PlatinumValues *, count);

  for (guint i = 0; i < count; i++)
    {
      const ItemRecord *record = item_project_lookup (run->project, items->members[i].name);

      slots[i] = &values[i];
      if (record == NULL)
        continue;

      platinum_values_read (&values[i], platinum_record_get_item (record), constants, diagnostics);
      platinum_lint (&values[i], constants, diagnostics);
    }

  platinum_runs_check (run->project, slots, diagnostics);
}

static void
check_icons (const Run *run, GPtrArray *diagnostics)
{
  platinum_icons_check (run->project, diagnostics, run->job);
}

static void
check_shared_files (const Run *run, GPtrArray *diagnostics)
{
  PlatinumConstants *constants = platinum_project_get_constants (run->project);

  platinum_constants_check (constants, diagnostics);
  check_ids (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM), diagnostics);
  platinum_storage_check (run->project, diagnostics);
  platinum_hidden_check (item_project_get_files (run->project), constants, diagnostics);
}

static void
check_code (const Run *run, GPtrArray *diagnostics)
{
  platinum_shops_check (run->project, diagnostics);
  platinum_item_table_check (run->project, diagnostics);
  platinum_hold_effects_check (run->project, diagnostics);
}

static void
run_part (guint index, gpointer data)
{
  const Run *run = data;

  run->parts[index](run, run->findings[index]);
}

static void
run_parts (Run *run, guint n_parts, GPtrArray *diagnostics)
{
  g_autofree GPtrArray **findings = g_new (GPtrArray *, n_parts);

  for (guint i = 0; i < n_parts; i++)
    findings[i] = item_diagnostics_new ();

  run->findings = findings;
  item_job_spread (run->job, n_parts, run_part, run, NULL);
  for (guint i = 0; i < n_parts; i++)
    g_ptr_array_extend_and_steal (diagnostics, findings[i]);
}

void
platinum_checker_run (PlatinumChecker *self,
                      ItemProject *project,
                      GPtrArray *diagnostics,
                      ItemJob *job)
{
  static const Part parts[] = { check_items_in_full, check_icons, check_shared_files, check_code };

  run_parts (&(Run){ self, project, job, parts }, G_N_ELEMENTS (parts), diagnostics);
}

void
platinum_check_for_build (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  static const Part parts[] = { check_built_values, check_icons, check_shared_files };

  run_parts (&(Run){ NULL, project, job, parts }, G_N_ELEMENTS (parts), diagnostics);
}
