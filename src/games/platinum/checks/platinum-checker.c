/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-checker"

#include "config.h"

#include "games/platinum/checks/platinum-checker.h"

#include <glib/gi18n.h>
#include "games/platinum/build/platinum-build.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/checks/platinum-lint.h"
#include "games/platinum/shops/platinum-marts.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/text/platinum-text.h"

typedef struct
{
  ItemRecord *record;
  PlatinumValues values;
  GPtrArray *diagnostics;
} Verdict;

struct _PlatinumChecker
{
  GMutex mutex;
  PlatinumConstants *constants;
  PlatinumText *text;
  /* ItemRecord → Verdict */
  GHashTable *verdicts;
};

static void
verdict_free (Verdict *verdict)
{
  item_record_unref (verdict->record);
  g_ptr_array_unref (verdict->diagnostics);
  g_free (verdict);
}

static GHashTable *
verdicts_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) verdict_free);
}

PlatinumChecker *
platinum_checker_new (void)
{
  PlatinumChecker *self = g_atomic_rc_box_new0 (PlatinumChecker);

  g_mutex_init (&self->mutex);
  self->verdicts = verdicts_new ();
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
  g_hash_table_unref (self->verdicts);
}

void
platinum_checker_unref (PlatinumChecker *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) checker_clear);
}

/* Drops the verdicts if they rest on other constants or another font than @project has. */
static void
follow_project (PlatinumChecker *self, ItemProject *project)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  PlatinumText *text = platinum_text_new (item_project_get_files (project));

  if (self->constants != constants || !platinum_text_equal (self->text, text))
    g_hash_table_remove_all (self->verdicts);

  g_clear_pointer (&self->constants, platinum_constants_unref);
  g_clear_pointer (&self->text, platinum_text_free);
  self->constants = platinum_constants_ref (constants);
  self->text = text;
}

static Verdict *
judge (PlatinumChecker *self, ItemRecord *record)
{
  Verdict *verdict = g_new (Verdict, 1);

  verdict->record = item_record_ref (record);
  verdict->diagnostics = item_diagnostics_new ();
  platinum_values_read (&verdict->values, platinum_record_get_item (record), self->constants,
                        verdict->diagnostics);
  platinum_lint (&verdict->values, self->constants, verdict->diagnostics);
  if (!record->broken)
    platinum_text_check_item (self->text, record, verdict->diagnostics);

  return verdict;
}

/* Returns the values of each item and unused slot, which the verdicts keep. */
static const PlatinumValues **
check_items (PlatinumChecker *self, ItemProject *project, GPtrArray *diagnostics)
{
  static const PlatinumValues unused = { NULL };
  const PlatinumFamily *items = platinum_constants_get (self->constants, PLATINUM_FAMILY_ITEM);
  g_autoptr (GHashTable) earlier = self->verdicts;
  guint count = platinum_count_slots (items);
  const PlatinumValues **slots = g_new (const PlatinumValues *, count);

  self->verdicts = verdicts_new ();
  for (guint i = 0; i < count; i++)
    {
      ItemRecord *record = item_project_lookup (project, items->members[i].name);
      Verdict *verdict = NULL;

      slots[i] = &unused;
      if (record == NULL)
        continue;

      if (!g_hash_table_steal_extended (earlier, record, NULL, (gpointer *) &verdict))
        verdict = judge (self, record);
      g_hash_table_insert (self->verdicts, record, verdict);
      item_diagnostics_extend (diagnostics, verdict->diagnostics);
      slots[i] = &verdict->values;
    }

  return slots;
}

/* Slot 0 is no item, and the Great Marsh counts its own balls. */
static gboolean
enters_bag (const PlatinumValues *values, guint place)
{
  return place > 0 && values->item != NULL && values->item->text != NULL &&
         !g_str_equal (values->item->id, "ITEM_SAFARI_BALL") &&
         g_strcmp0 (platinum_item_get_string (values->item, PLATINUM_FIELD_GBA_ID),
                    "GBA_ITEM_SAFARI_BALL") != 0;
}

static void
check_pockets (const PlatinumValues *const *slots,
               PlatinumConstants *constants,
               GPtrArray *diagnostics)
{
  static const char *const names[][2] = {
    { "POCKET_ITEMS", "ITEM_POCKET_SIZE" },
    { "POCKET_KEY_ITEMS", "KEY_ITEM_POCKET_SIZE" },
    { "POCKET_TMHMS", "TMHM_POCKET_SIZE" },
    { "POCKET_BERRIES", "BERRY_POCKET_SIZE" },
    { "POCKET_BALLS", "POKEBALL_POCKET_SIZE" },
    { "POCKET_BATTLE_ITEMS", "BATTLE_ITEM_POCKET_SIZE" },
    { "POCKET_MAIL", "MAIL_POCKET_SIZE" },
    { "POCKET_MEDICINE", "MEDICINE_POCKET_SIZE" },
  };
  const PlatinumFamily *pockets = platinum_constants_get (constants, PLATINUM_FAMILY_POCKET);
  const PlatinumFamily *sizes = platinum_constants_get (constants, PLATINUM_FAMILY_POCKET_SIZE);
  guint n_slots = platinum_count_slots (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const PlatinumConstant *pocket = platinum_family_lookup (pockets, names[i][0]);
      const PlatinumConstant *size = platinum_family_lookup (sizes, names[i][1]);
      guint count = 0;

      if (pocket == NULL || size == NULL)
        continue;

      for (guint place = 0; place < n_slots; place++)
        count += slots[place]->numbers[PLATINUM_FIELD_POCKET] == pocket->value &&
                 enters_bag (slots[place], place);

      if (count > size->value)
        item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_WARNING, sizes->path,
                              platinum_family_locate (sizes, size),
                              ngettext ("%s has %u item, but %s gives it room for %lld",
                                        "%s has %u items, but %s gives it room for %lld", count),
                              pocket->name, count, size->name, (long long) size->value);
    }
}

static void
check_unlisted_files (ItemProject *project, GPtrArray *diagnostics)
{
  g_auto (GStrv) paths =
    item_files_list (item_project_get_files (project), PLATINUM_DATA_FOLDER, ITEM_LIST_FLAT);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *records = item_project_get_records (project);

  for (guint i = 0; i < records->len; i++)
    g_hash_table_add (listed, ((ItemRecord *) g_ptr_array_index (records, i))->path);

  for (char **path = paths; *path != NULL; path++)
    if (g_str_has_suffix (*path, ".json") && !g_hash_table_contains (listed, *path))
      item_diagnostics_add (
        diagnostics, NULL, ITEM_SEVERITY_WARNING, *path, (TextPosition){ 1, 1 },
        _ ("No member of %s names this file, so the game does not have the item"),
        PLATINUM_ITEM_LIST_PATH);
}

static void
check_ids (const PlatinumFamily *items, GPtrArray *diagnostics)
{
  guint count = platinum_count_slots (items);

  platinum_check_slots (items, diagnostics);
  for (guint i = 0; i < count; i++)
    if (!g_str_has_prefix (items->members[i].name, PLATINUM_ID_PREFIX))
      item_diagnostics_add (
        diagnostics, NULL, ITEM_SEVERITY_WARNING, items->path,
        platinum_family_locate (items, &items->members[i]),
        g_str_has_prefix (items->members[i].name, "MAX_")
          ? _ ("%s must come last, or it counts as an unused slot")
          : _ ("%s counts as an unused slot, since an item’s id starts with ITEM_"),
        items->members[i].name);
}

static void
check_with_verdicts (PlatinumChecker *self, ItemProject *project, GPtrArray *diagnostics)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autofree const PlatinumValues **slots = NULL;

  follow_project (self, project);
  platinum_text_check_files (self->text, diagnostics);

  slots = check_items (self, project, diagnostics);
  platinum_runs_check (slots, self->constants, diagnostics);
  check_pockets (slots, self->constants, diagnostics);
}

typedef enum
{
  PART_ITEMS,
  PART_ICONS,
  PART_TABLES,
  N_PARTS
} Part;

typedef struct
{
  PlatinumChecker *checker;
  ItemProject *project;
  ItemJob *job;
  GPtrArray *findings[N_PARTS];
} Run;

static void
check_part (guint part, gpointer data)
{
  const Run *run = data;
  PlatinumConstants *constants = platinum_project_get_constants (run->project);
  ItemFiles *files = item_project_get_files (run->project);
  GPtrArray *diagnostics = run->findings[part];

  if (part == PART_ITEMS)
    check_with_verdicts (run->checker, run->project, diagnostics);
  else if (part == PART_ICONS)
    platinum_icons_check (run->project, diagnostics, run->job);
  else
    {
      platinum_constants_check (constants, diagnostics);
      check_ids (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM), diagnostics);
      check_unlisted_files (run->project, diagnostics);
      platinum_templates_check (files, diagnostics);
      platinum_hidden_check (files, constants, diagnostics);
      platinum_marts_check (files, constants, diagnostics);
    }
}

void
platinum_checker_run (PlatinumChecker *self,
                      ItemProject *project,
                      GPtrArray *diagnostics,
                      ItemJob *job)
{
  Run run = { self, project, job };

  for (Part part = 0; part < N_PARTS; part++)
    run.findings[part] = item_diagnostics_new ();

  item_job_spread (NULL, N_PARTS, check_part, &run, NULL);
  for (Part part = 0; part < N_PARTS; part++)
    g_ptr_array_extend_and_steal (diagnostics, run.findings[part]);
}
