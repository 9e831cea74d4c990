/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-scan.h"

#include <glib/gi18n.h>

/* A limit on "did you mean" guesses, since each compares an id with that of every item. */
#define MAX_GUESSES 100
/* With more uses of one unknown item than this, a file gets a single finding. */
#define MAX_SEPARATE_USES 3

G_DEFINE_FINAL_TYPE (ItemScan, item_scan, G_TYPE_OBJECT)

static void
item_scan_finalize (GObject *object)
{
  ItemScan *self = ITEM_SCAN (object);

  g_clear_object (&self->files);
  g_hash_table_unref (self->uses_by_id);
  g_ptr_array_unref (self->uses);
  g_ptr_array_unref (self->unsearched);
  g_ptr_array_unref (self->findings);
  if (self->free_data != NULL)
    self->free_data (self->data);

  G_OBJECT_CLASS (item_scan_parent_class)->finalize (object);
}

static void
item_scan_class_init (ItemScanClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_scan_finalize;
}

static void
item_scan_init (ItemScan *self)
{
  self->uses = g_ptr_array_new_with_free_func (g_object_unref);
  self->unsearched = item_diagnostics_new ();
  self->findings = item_diagnostics_new ();
  self->uses_by_id =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
}

static void
index_uses (ItemScan *self)
{
  for (guint i = 0; i < self->uses->len; i++)
    {
      ItemUse *use = self->uses->pdata[i];
      GPtrArray *uses = g_hash_table_lookup (self->uses_by_id, use->id);

      if (uses == NULL)
        {
          uses = g_ptr_array_new ();
          g_hash_table_insert (self->uses_by_id, use->id, uses);
        }
      g_ptr_array_add (uses, use);
    }
}

ItemScan *
item_project_scan (ItemProject *project, ItemScan *earlier, ItemJob *job, GError **error)
{
  g_autoptr (ItemScan) self = NULL;
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) changed = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (earlier == NULL || ITEM_IS_SCAN (earlier), NULL);

  self = g_object_new (ITEM_TYPE_SCAN, NULL);
  self->files = g_object_ref (item_project_get_files (project));
  if (!item_project_can (project, ITEM_CAN_FIND_USES))
    return g_steal_pointer (&self);

  if (earlier != NULL && earlier->failed)
    earlier = NULL;
  if (earlier != NULL)
    changed = item_files_compare (earlier->files, self->files);

  self->failed = !ITEM_PROJECT_GET_CLASS (project)->find_uses (
    project, self, earlier, (const char *const *) changed, job, &failure);
  if (g_cancellable_set_error_if_cancelled (item_job_get_cancellable (job), error))
    return NULL;

  if (self->failed)
    item_note_unsearched (self->unsearched, ".", failure->message)->severity = ITEM_SEVERITY_ERROR;
  index_uses (self);

  return g_steal_pointer (&self);
}

const GPtrArray *
item_scan_get_uses (ItemScan *self, const char *id)
{
  static const GPtrArray none = { NULL, 0 };
  const GPtrArray *uses;

  g_return_val_if_fail (ITEM_IS_SCAN (self), &none);
  g_return_val_if_fail (id != NULL, &none);

  uses = g_hash_table_lookup (self->uses_by_id, id);

  return uses != NULL ? uses : &none;
}

gboolean
item_scan_equal (ItemScan *a, ItemScan *b)
{
  g_autofree char *unsearched_a = NULL;
  g_autofree char *unsearched_b = NULL;

  g_return_val_if_fail (ITEM_IS_SCAN (a) && ITEM_IS_SCAN (b), FALSE);

  if (a->uses->len != b->uses->len)
    return FALSE;

  for (guint i = 0; i < a->uses->len; i++)
    if (!item_use_equal (a->uses->pdata[i], b->uses->pdata[i]))
      return FALSE;

  unsearched_a = item_diagnostics_to_string (a->unsearched);
  unsearched_b = item_diagnostics_to_string (b->unsearched);

  return g_str_equal (unsearched_a, unsearched_b);
}

/* A set with "path" and "path:line" for each error. */
static GHashTable *
list_error_places (const GPtrArray *diagnostics)
{
  GHashTable *places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const ItemDiagnostic *finding = diagnostics->pdata[i];

      if (finding->severity != ITEM_SEVERITY_ERROR)
        continue;

      g_hash_table_add (places, g_strdup (finding->path));
      g_hash_table_add (places, g_strdup_printf ("%s:%u", finding->path, finding->position.line));
    }

  return places;
}

/* The item that @id may be a misspelling of, or NULL. @guesses remembers the answers. */
static const char *
guess_item (ItemProject *project, GHashTable *guesses, char *id)
{
  if (!g_hash_table_contains (guesses, id) && g_hash_table_size (guesses) < MAX_GUESSES)
    {
      const GPtrArray *records = item_project_get_records (project);
      g_autofree const char **ids = g_new (const char *, records->len);

      for (guint i = 0; i < records->len; i++)
        ids[i] = ((const ItemRecord *) records->pdata[i])->id;
      g_hash_table_insert (guesses, id, (char *) text_closest (id, ids, records->len));
    }

  return g_hash_table_lookup (guesses, id);
}

/* The uses of unknown items that are not at a @reported place, in an array for each item and file.
 */
static GPtrArray *
group_unknown_uses (ItemScan *self, ItemProject *project, GHashTable *reported)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < self->uses->len; i++)
    {
      ItemUse *use = self->uses->pdata[i];
      g_autofree char *place = NULL;
      g_autofree char *name = NULL;
      GPtrArray *group;

      if (item_project_lookup (project, use->id) != NULL)
        continue;

      place = g_strdup_printf ("%s:%u", use->path, use->line);
      if (g_hash_table_contains (reported, place))
        continue;

      name = g_strconcat (use->path, "\n", use->id, NULL);
      group = g_hash_table_lookup (by_name, name);
      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_ptr_array_add (groups, group);
          g_hash_table_insert (by_name, g_steal_pointer (&name), group);
        }
      g_ptr_array_add (group, use);
    }

  return groups;
}

/* @guess may be NULL. @more is a sentence to add to the message, or NULL. */
static void
report_unknown_use (const ItemUse *use, const char *guess, const char *more, GPtrArray *diagnostics)
{
  g_autofree char *text = NULL;

  if (guess != NULL)
    text = g_strdup_printf (_ ("There is no item “%s”; did you mean “%s”?"), use->id, guess);
  else
    text = g_strdup_printf (_ ("There is no item “%s”. Put another item here."), use->id);
  g_autofree char *message = g_strjoin (" ", text, more, NULL);

  item_diagnostic_set_item (item_diagnostics_add (diagnostics, &item_rule_unknown_item,
                                                  ITEM_SEVERITY_ERROR, use->path,
                                                  (TextPosition){ use->line, 1 }, "%s", message),
                            use->id, NULL);
}

static void
report_unknown_uses (const GPtrArray *group, const char *guess, GPtrArray *diagnostics)
{
  const ItemUse *last = group->pdata[group->len - 1];
  g_autofree char *more = NULL;

  if (group->len <= MAX_SEPARATE_USES)
    {
      for (guint i = 0; i < group->len; i++)
        report_unknown_use (group->pdata[i], guess, NULL, diagnostics);
      return;
    }

  more =
    g_strdup_printf (ngettext ("The file uses it %u more time, up to line %u.",
                               "The file uses it %u more times, up to line %u.", group->len - 1),
                     group->len - 1, last->line);
  report_unknown_use (group->pdata[0], guess, more, diagnostics);
}

void
item_scan_check (ItemScan *self, ItemProject *project, GPtrArray *diagnostics)
{
  g_autoptr (GHashTable) reported = NULL;
  g_autoptr (GPtrArray) groups = NULL;
  g_autoptr (GHashTable) guesses = g_hash_table_new (g_str_hash, g_str_equal);

  g_return_if_fail (ITEM_IS_SCAN (self));
  g_return_if_fail (ITEM_IS_PROJECT (project));

  reported = list_error_places (diagnostics);
  item_diagnostics_extend (diagnostics, self->findings);
  for (guint i = 0; i < self->unsearched->len; i++)
    {
      ItemDiagnostic *finding = self->unsearched->pdata[i];

      if (!g_hash_table_contains (reported, finding->path))
        g_ptr_array_add (diagnostics, g_object_ref (finding));
    }

  groups = group_unknown_uses (self, project, reported);
  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *group = groups->pdata[i];
      const ItemUse *first = group->pdata[0];

      report_unknown_uses (group, guess_item (project, guesses, first->id), diagnostics);
    }
}
