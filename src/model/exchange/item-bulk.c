/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-bulk"

#include "config.h"

#include "model/exchange/item-bulk.h"

#include "model/core/item-value.h"

#include <math.h>

/* 300 × 1.1 is a little over 330 in binary, and must not round up to 331. */
#define TOLERANCE 1e-7

/* Beyond every field's range, and within a gint64's. */
#define MAX_RESULT 1e18

static gint64
compute (const ItemBulk *bulk, gint64 number)
{
  double step = MAX (bulk->step, 1);
  double steps;

  if (bulk->operation == ITEM_BULK_ADD)
    steps = ((double) number + bulk->amount) / step;
  else
    steps = ((double) number * bulk->amount) / step;

  if (bulk->rounding == ITEM_ROUND_UP)
    steps = ceil (steps - TOLERANCE);
  else if (bulk->rounding == ITEM_ROUND_DOWN)
    steps = floor (steps + TOLERANCE);
  else
    steps = round (steps + copysign (TOLERANCE, steps));

  return (gint64) CLAMP (steps * step, -MAX_RESULT, MAX_RESULT);
}

static gboolean
is_quantity (const ItemField *field, const GPtrArray *special, GVariant *value)
{
  g_autofree char *text = item_value_to_text (field, value);

  return value != NULL &&
         (g_variant_get_int64 (value) == 0 || item_choices_find (special, text) == NULL);
}

gboolean
item_edit_bulk (ItemEdit *edit, const GPtrArray *records, const ItemBulk *bulk, GError **error)
{
  const ItemField *field = bulk->field;
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (GPtrArray) special =
    project != NULL ? item_project_ref_choices (project, field) : NULL;
  g_autoptr (GArray) assignments = item_assignments_new ();

  g_return_val_if_fail (bulk->operation == ITEM_BULK_SET || field->type == ITEM_FIELD_INTEGER,
                        FALSE);

  for (guint i = 0; project != NULL && i < records->len; i++)
    {
      ItemAssignment assignment = { records->pdata[i], field };
      GVariant *present = item_record_get (assignment.record, field);

      if (!item_project_field_applies (project, assignment.record, field) ||
          item_record_get_lock (assignment.record, field->key) != NULL)
        continue;

      if (bulk->operation == ITEM_BULK_SET)
        assignment.value = item_value_ref (bulk->value);
      else if (is_quantity (field, special, present))
        assignment.value = item_value_ref (g_variant_new_int64 (item_field_from_shown (
          field, compute (bulk, item_field_to_shown (field, g_variant_get_int64 (present))))));
      else
        continue;

      g_array_append_val (assignments, assignment);
    }

  if (project == NULL)
    return FALSE;

  return item_edit_assign (edit, assignments, error);
}
