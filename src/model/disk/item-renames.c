/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-renames.h"

/* Each removed item is compared with each added one, so there is a limit to the pairs. */
#define MAX_COMPARED_PAIRS 250000

#define NO_MATCH G_MAXUINT

GPtrArray *
item_renames_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

void
item_renames_add (GPtrArray *renames, const char *old_id, const char *new_id)
{
  g_return_if_fail (old_id != NULL && new_id != NULL);

  g_ptr_array_add (renames, g_strdup (old_id));
  g_ptr_array_add (renames, g_strdup (new_id));
}

void
item_renames_extend (GPtrArray *renames, const GPtrArray *more)
{
  for (guint i = 0; more != NULL && i < more->len; i += 2)
    item_renames_add (renames, more->pdata[i], more->pdata[i + 1]);
}

const char *
item_renames_follow (const GPtrArray *renames, const char *id)
{
  g_return_val_if_fail (renames != NULL, NULL);

  for (guint i = 0; i < renames->len; i += 2)
    if (g_str_equal (renames->pdata[i], id))
      id = renames->pdata[i + 1];

  return id;
}

/* Adds a rename, or joins it to the last one if that was of the same item. */
static void
add_or_join (GPtrArray *renames, const char *old_id, const char *new_id)
{
  g_autofree char *first_id = g_strdup (old_id);

  if (renames->len > 0 && g_str_equal (renames->pdata[renames->len - 1], old_id))
    {
      g_set_str (&first_id, renames->pdata[renames->len - 2]);
      g_ptr_array_set_size (renames, (int) renames->len - 2);
    }

  if (!g_str_equal (first_id, new_id))
    item_renames_add (renames, first_id, new_id);
}

GPtrArray *
item_renames_simplify (const GPtrArray *renames, ItemProject *result)
{
  g_autoptr (GHashTable) renamed_later =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *simple = item_renames_new ();

  g_return_val_if_fail (ITEM_IS_PROJECT (result), simple);

  for (guint i = 0; i < renames->len; i += 2)
    add_or_join (simple, renames->pdata[i], renames->pdata[i + 1]);

  /* Reverting a rename in the review brings the old id back without another rename. */
  for (guint end = simple->len; end > 0; end -= 2)
    {
      const char *old_id = simple->pdata[end - 2];
      const char *new_id = simple->pdata[end - 1];

      if (item_project_lookup (result, old_id) != NULL &&
          item_project_lookup (result, new_id) == NULL &&
          !g_hash_table_contains (renamed_later, new_id))
        g_ptr_array_remove_range (simple, end - 2, 2);
      else
        g_hash_table_add (renamed_later, g_strdup (old_id));
    }

  return simple;
}

/* An item that only one side has, and its place in that side's list. */
typedef struct
{
  const ItemRecord *record;
  guint place;
} Candidate;

/* The Candidates of @project that @other lacks. */
static GArray *
list_candidates (ItemProject *project, ItemProject *other)
{
  const GPtrArray *records = item_project_get_records (project);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < records->len; i++)
    {
      Candidate candidate = { records->pdata[i], i };

      if (!candidate.record->broken && item_project_lookup (other, candidate.record->id) == NULL)
        g_array_append_val (candidates, candidate);
    }

  return candidates;
}

/* In how many fields two items differ, or NO_MATCH if they are not alike enough to be one item. A
 * wrong match would give an edit to another item, while a missed one only costs a question. */
static guint
measure_distance (const GPtrArray *fields, const Candidate *first, const Candidate *second)
{
  const ItemRecord *a = first->record;
  const ItemRecord *b = second->record;
  guint n_same = 0;
  guint n_different = 0;
  guint n_one_sided = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      gboolean in_a = item_record_get_stored (a, field->key) != NULL;
      gboolean in_b = item_record_get_stored (b, field->key) != NULL;

      if (field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED))
        continue;

      if (in_a != in_b)
        n_one_sided++;
      else if (in_a && item_record_agree_on (a, b, field))
        n_same++;
      else if (in_a)
        n_different++;
    }

  if (n_same == 0 || n_same < 2 * n_different)
    return NO_MATCH;

  /* A rename by hand may leave texts behind under the old id, so an equal title is enough for a
   * match. */
  if (a->title != NULL && g_strcmp0 (a->title, b->title) == 0)
    return n_different + n_one_sided;

  /* An item that is renamed often gets a new title too. */
  if (first->place == second->place && n_same >= 5 * (n_different + n_one_sided))
    return n_different + n_one_sided;

  /* In a file of many items, an id may follow from a field, and change with it. */
  if (n_one_sided == 0 && n_different <= (g_str_equal (a->path, b->path) ? 1U : 0U))
    return n_different;

  return NO_MATCH;
}

/* The one of the @others that is closer to @candidate than any other, or NULL. */
static const Candidate *
find_closest (const GPtrArray *fields, const Candidate *candidate, const GArray *others)
{
  const Candidate *closest = NULL;
  guint shortest = NO_MATCH;

  for (guint i = 0; i < others->len; i++)
    {
      const Candidate *other = &g_array_index (others, Candidate, i);
      guint distance = measure_distance (fields, candidate, other);

      if (distance < shortest)
        closest = other;
      else if (distance == shortest)
        closest = NULL;
      shortest = MIN (shortest, distance);
    }

  return closest;
}

GPtrArray *
item_renames_detect (ItemProject *before, ItemProject *after)
{
  GPtrArray *renames = item_renames_new ();
  g_autoptr (GArray) removed = NULL;
  g_autoptr (GArray) added = NULL;
  const GPtrArray *fields;

  g_return_val_if_fail (ITEM_IS_PROJECT (before) && ITEM_IS_PROJECT (after), renames);

  fields = item_project_get_fields (before);
  removed = list_candidates (before, after);
  added = list_candidates (after, before);
  if ((guint64) removed->len * added->len > MAX_COMPARED_PAIRS)
    return renames;

  for (guint i = 0; i < removed->len; i++)
    {
      const Candidate *candidate = &g_array_index (removed, Candidate, i);
      const Candidate *match = find_closest (fields, candidate, added);

      if (match != NULL && find_closest (fields, match, removed) == candidate)
        item_renames_add (renames, candidate->record->id, match->record->id);
    }

  return renames;
}
