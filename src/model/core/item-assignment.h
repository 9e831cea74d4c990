/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-field.h"

G_BEGIN_DECLS

/* A value for a field. A NULL value is null for a nullable field, and otherwise removes the stored
 * value. @record is NULL where the item, row or use does not exist yet. */
typedef struct
{
  const ItemRecord *record;
  const ItemField *field;
  GVariant *value;
} ItemAssignment;

/* An array of ItemAssignments that owns their values. */
GArray *item_assignments_new (void);

/* Gives @field a value with no record, in place of an earlier one. @value may be floating. */
void item_assignments_set (GArray *assignments, const ItemField *field, GVariant *value);

/* These look for the field @key in @assignments, which may be NULL. If it is not there, or is null,
 * they return NULL, FALSE or @otherwise. */
const ItemAssignment *item_assignments_find (const GArray *assignments, const char *key);
const char *item_assignments_get_string (const GArray *assignments, const char *key);
gboolean item_assignments_get_boolean (const GArray *assignments, const char *key);
gint64 item_assignments_get_integer (const GArray *assignments, const char *key, gint64 otherwise);

G_END_DECLS
