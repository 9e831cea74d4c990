/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-record.h"

G_BEGIN_DECLS

/* The keys of an item's group, in the order of the detail pane. */
typedef enum
{
  SOLARUS_INI_NAME,
  SOLARUS_INI_N_VARIANTS,
  SOLARUS_INI_VARIABLE,
  SOLARUS_INI_INITIAL_VARIANT,
  SOLARUS_INI_COUNTER,
  SOLARUS_INI_LIMIT,
  SOLARUS_INI_ASSIGNABLE,
  SOLARUS_INI_ABILITY,
  SOLARUS_INI_LIMITS,
  SOLARUS_INI_CHANGES,
  SOLARUS_INI_CAN_DISAPPEAR,
  SOLARUS_INI_BRANDISH,
  SOLARUS_INI_SHADOW,
  SOLARUS_INI_SOUND_PICKED,
  SOLARUS_INI_SOUND_BRANDISHED,
  SOLARUS_INI_N_KEYS,
} SolarusIniKey;

/* The keys that each variant has: "amount_2". Without a number they are for the first. */
typedef enum
{
  SOLARUS_INI_AMOUNT,
  SOLARUS_INI_PROBABILITY,
  SOLARUS_INI_N_SERIES,
} SolarusIniSeries;

/* A savegame variable of this number is no variable. */
#define SOLARUS_NO_SLOT (-1)

#define SOLARUS_INI_MAX_VARIANTS 255

/* Chances of a random drop are out of this. */
#define SOLARUS_DROP_SCALE 1000

/* A record's data. */
typedef struct
{
  gboolean blog;
  /* All that the record was made from, to tell whether it can be used again. */
  char *signature;
} SolarusIniSource;

extern const ItemField solarus_ini_fields[SOLARUS_INI_N_KEYS];

/* Their keys have no number. */
extern const ItemField solarus_ini_series[SOLARUS_INI_N_SERIES];

/* An item's label in the resource list of a quest. It is no key of the item file. */
extern const ItemField solarus_ini_description_field;

/* A record has a value for each variant that the item has, and none for the others. */
const ItemField *solarus_ini_variant_field (SolarusIniSeries series, int variant);

/* The variant that @key is for, in any case, or 0 if it is no such key. */
int solarus_ini_parse_variant_key (const char *key, SolarusIniSeries *series);

/* The field that @key stands for, in any case, or NULL. */
const ItemField *solarus_ini_find_field (const char *key);

/* What the engine makes of @text, or NULL if it takes the default instead. */
GVariant *solarus_ini_parse_value (const ItemField *field, const char *text);
char *solarus_ini_format_value (GVariant *value);

/* What the engine takes without the key, or NULL. The caller gets no reference. */
GVariant *solarus_ini_get_default (const ItemField *field);

G_END_DECLS
