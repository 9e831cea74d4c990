/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-assignment.h"

G_BEGIN_DECLS

/* A question that a game asks before it adds something, such as the slot of a new item. The window
 * shows a row for each, and the command line takes it as FIELD=VALUE. */
typedef struct
{
  const ItemField *field;
  /* The answer for as long as the user has given none, or NULL. */
  GVariant *initial;
  /* ItemChoices in place of the project's own for the field, or NULL. */
  GPtrArray *choices;
} ItemOption;

/* An array that owns its ItemOptions. */
GArray *item_options_new (void);

/* @initial may be floating. The array takes @choices. */
void
item_options_add (GArray *options, const ItemField *field, GVariant *initial, GPtrArray *choices);
const ItemOption *item_options_find (const GArray *options, const char *key);

G_END_DECLS
