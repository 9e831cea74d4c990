/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-stat.h"
#include "model/core/item-field.h"

G_BEGIN_DECLS

/* What an item script can set, in the order in which a new script does. */
typedef enum
{
  SOLARUS_PROPERTY_SAVEGAME_VARIABLE,
  SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE,
  SOLARUS_PROPERTY_MAX_AMOUNT,
  SOLARUS_PROPERTY_ASSIGNABLE,
  SOLARUS_PROPERTY_CAN_DISAPPEAR,
  SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED,
  SOLARUS_PROPERTY_SHADOW,
  SOLARUS_PROPERTY_SOUND_WHEN_PICKED,
  SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED,
  SOLARUS_PROPERTY_OBTAINABLE,
  SOLARUS_N_PROPERTIES,
} SolarusProperty;

/* The script's method for a property is "set_" and its field's key. */
extern const ItemField solarus_properties[SOLARUS_N_PROPERTIES];

/* A reference to what the engine has until a script says otherwise. NULL is nil. */
GVariant *solarus_property_dup_default (SolarusProperty property);

/* "limit_for_counter" and "changes_counter", which ini items have too. */
extern const ItemField solarus_relation_fields[SOLARUS_N_RELATION_KINDS];
extern const ItemField solarus_ability_field;

/* The built-in abilities of today's engine, ending with NULL. */
extern const char *const solarus_abilities[];

/* The field "amount_N". */
const ItemField *solarus_get_amount_field (guint variant);

/* The N of such a key, or 0. */
guint solarus_parse_amount_key (const char *key);

G_END_DECLS
