/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/quest/solarus-properties.h"

G_BEGIN_DECLS

/* Without this event, the hero would stand frozen once the item's key is pressed. */
#define SOLARUS_EMPTY_ON_USING                                                                     \
  "function item:on_using()\n  -- TODO: What using the item does.\n  self:set_finished()\nend"

/* A boolean, integer or string, or nil for NULL, as Lua spells it. Strings go in @quote. */
char *solarus_write_value (GVariant *value, char quote);

/* A line of project_db.dat, without its end. */
char *solarus_write_declaration (const char *id, const char *description);

/* The start of an item's script: @description as a comment, and "local item = ...". */
GString *solarus_write_script_head (const char *description);

/* Appends a line of on_created() that sets @property, unless @value is the default. */
void solarus_write_setter (GString *script, SolarusProperty property, GVariant *value);

G_END_DECLS
