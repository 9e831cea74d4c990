/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

void item_value_unref (GVariant *value);
GVariant *item_value_ref (GVariant *value);
gboolean item_value_equal (GVariant *a, GVariant *b);

/* The empty "a{sv}" that stands for a section that is there. */
GVariant *item_value_new_section (void);

/* Compact JSON, the same in every locale. */
char *item_value_to_json (GVariant *value);

G_END_DECLS
