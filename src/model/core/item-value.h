/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>
#include "model/core/item-field.h"

G_BEGIN_DECLS

void item_value_unref (GVariant *value);
GVariant *item_value_ref (GVariant *value);
gboolean item_value_equal (GVariant *a, GVariant *b);

/* The empty "a{sv}" that stands for a section that is there. */
GVariant *item_value_new_section (void);

/* Compact JSON, the same in every locale. */
char *item_value_to_json (GVariant *value);

/* Reads a command-line value: JSON, or a bare string. */
gboolean item_value_from_argument (const ItemField *field,
                                   const char *text,
                                   GVariant **value,
                                   GError **error);

/* The form in a text entry or a table cell: text as it is, lists as JSON, and null as "". */
char *item_value_to_text (const ItemField *field, GVariant *value);
gboolean
item_value_from_text (const ItemField *field, const char *text, GVariant **value, GError **error);

G_END_DECLS
