/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-assignment.h"

#include "model/core/item-value.h"

static void
assignment_clear (ItemAssignment *assignment)
{
  item_value_unref (assignment->value);
}

GArray *
item_assignments_new (void)
{
  GArray *assignments = g_array_new (FALSE, FALSE, sizeof (ItemAssignment));

  g_array_set_clear_func (assignments, (GDestroyNotify) assignment_clear);

  return assignments;
}

void
item_assignments_set (GArray *assignments, const ItemField *field, GVariant *value)
{
  ItemAssignment assignment = { NULL, field, item_value_ref (value) };

  g_return_if_fail (assignments != NULL);
  g_return_if_fail (field != NULL);

  for (guint i = assignments->len; i-- > 0;)
    if (g_str_equal (g_array_index (assignments, ItemAssignment, i).field->key, field->key))
      g_array_remove_index (assignments, i);
  g_array_append_val (assignments, assignment);
}

const ItemAssignment *
item_assignments_find (const GArray *assignments, const char *key)
{
  for (guint i = 0; assignments != NULL && i < assignments->len; i++)
    {
      const ItemAssignment *assignment = &g_array_index (assignments, ItemAssignment, i);

      if (g_str_equal (assignment->field->key, key))
        return assignment;
    }

  return NULL;
}

static GVariant *
find_value (const GArray *assignments, const char *key)
{
  const ItemAssignment *assignment = item_assignments_find (assignments, key);

  return assignment != NULL ? assignment->value : NULL;
}

const char *
item_assignments_get_string (const GArray *assignments, const char *key)
{
  GVariant *value = find_value (assignments, key);

  return value != NULL ? g_variant_get_string (value, NULL) : NULL;
}

gboolean
item_assignments_get_boolean (const GArray *assignments, const char *key)
{
  GVariant *value = find_value (assignments, key);

  return value != NULL && g_variant_get_boolean (value);
}

gint64
item_assignments_get_integer (const GArray *assignments, const char *key, gint64 otherwise)
{
  GVariant *value = find_value (assignments, key);

  return value != NULL ? g_variant_get_int64 (value) : otherwise;
}
