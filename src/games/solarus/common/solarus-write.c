/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-write"

#include "config.h"

#include "games/solarus/common/solarus-write.h"

#include <string.h>

#include "formats/source/lua-lexer.h"
#include "model/core/item-value.h"

char *
solarus_write_value (GVariant *value, char quote)
{
  if (value == NULL)
    return g_strdup ("nil");
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return lua_quote (g_variant_get_string (value, NULL), quote);

  return g_variant_print (value, FALSE);
}

char *
solarus_write_declaration (const char *id, const char *description)
{
  g_autofree char *quoted_id = lua_quote (id, '"');
  g_autofree char *quoted_description = lua_quote (description, '"');

  return g_strdup_printf ("item{ id = %s, description = %s }", quoted_id, quoted_description);
}

GString *
solarus_write_script_head (const char *description)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (description), "\r\n", ' '));
  GString *script = g_string_new (NULL);

  /* The space keeps a "[[" from opening a long comment. */
  if (line[0] != '\0' && strstr (line, TEXT_REPLACEMENT) == NULL)
    g_string_append_printf (script, "-- %s\n\n", line);

  return g_string_append (script, "local item = ...\n");
}

void
solarus_write_setter (GString *script, SolarusProperty property, GVariant *value)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (GVariant) usual = solarus_property_dup_default (property);
  g_autofree char *literal = solarus_write_value (held, '"');

  if (!item_value_equal (held, usual))
    g_string_append_printf (script, "  self:set_%s(%s)\n", solarus_properties[property].key,
                            literal);
}
