/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-value.h"

void
item_value_unref (GVariant *value)
{
  if (value != NULL)
    g_variant_unref (value);
}

GVariant *
item_value_ref (GVariant *value)
{
  return value != NULL ? g_variant_ref_sink (value) : NULL;
}

gboolean
item_value_equal (GVariant *a, GVariant *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;

  return g_variant_equal (a, b);
}

GVariant *
item_value_new_section (void)
{
  return g_variant_ref_sink (g_variant_new_array (G_VARIANT_TYPE ("{sv}"), NULL, 0));
}

char *
item_value_to_json (GVariant *value)
{
  /* This frees a floating @value. */
  g_autoptr (GVariant) held = item_value_ref (value);
  char *json = NULL;

  if (value != NULL)
    json = json_gvariant_serialize_data (value, NULL);

  return json != NULL ? json : g_strdup ("null");
}
