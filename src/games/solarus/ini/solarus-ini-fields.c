/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-fields"

#include "config.h"

#include "games/solarus/ini/solarus-ini-fields.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/ini.h"
#include "games/solarus/common/solarus-names.h"

static gboolean
has_key (const ItemRecord *record, SolarusIniKey key)
{
  return item_record_get_stored (record, solarus_ini_fields[key].key) != NULL;
}

static gboolean
has_slot (const ItemRecord *record, SolarusIniKey key)
{
  return item_record_get_integer (record, solarus_ini_fields[key].key, SOLARUS_NO_SLOT) !=
         SOLARUS_NO_SLOT;
}

static gboolean
is_blog (const ItemRecord *record)
{
  const SolarusIniSource *source = item_record_get_data (record);

  return source->blog;
}

/* A key that is in the file is always shown, or a wrong one could not be fixed. */

static gboolean
name_applies (const ItemRecord *record)
{
  return is_blog (record) || has_key (record, SOLARUS_INI_NAME);
}

static gboolean
ability_applies (const ItemRecord *record)
{
  return is_blog (record) || has_key (record, SOLARUS_INI_ABILITY);
}

static gboolean
initial_variant_applies (const ItemRecord *record)
{
  return has_slot (record, SOLARUS_INI_VARIABLE) || has_key (record, SOLARUS_INI_INITIAL_VARIANT);
}

static gboolean
counter_applies (const ItemRecord *record)
{
  return has_slot (record, SOLARUS_INI_VARIABLE) || has_key (record, SOLARUS_INI_COUNTER);
}

static gboolean
limit_applies (const ItemRecord *record)
{
  return has_slot (record, SOLARUS_INI_COUNTER) || has_key (record, SOLARUS_INI_LIMIT);
}

static gboolean
assignable_applies (const ItemRecord *record)
{
  return has_slot (record, SOLARUS_INI_VARIABLE) || has_key (record, SOLARUS_INI_ASSIGNABLE);
}

static gboolean
limits_applies (const ItemRecord *record)
{
  return has_slot (record, SOLARUS_INI_VARIABLE) || has_key (record, SOLARUS_INI_LIMITS);
}

static gboolean
changes_applies (const ItemRecord *record)
{
  return !has_slot (record, SOLARUS_INI_VARIABLE) || has_key (record, SOLARUS_INI_CHANGES);
}

static gboolean
amount_applies (const ItemRecord *record)
{
  return has_key (record, SOLARUS_INI_LIMITS) || has_key (record, SOLARUS_INI_CHANGES);
}

static char *
describe_variable (GVariant *value)
{
  if (g_variant_get_int64 (value) != SOLARUS_NO_SLOT)
    return NULL;

  return g_strdup (_ ("Not saved"));
}

static char *
describe_counter (GVariant *value)
{
  if (g_variant_get_int64 (value) != SOLARUS_NO_SLOT)
    return NULL;

  return g_strdup (_ ("No counter"));
}

static char *
describe_initial_variant (GVariant *value)
{
  if (g_variant_get_int64 (value) != 0)
    return NULL;

  return g_strdup (_ ("Not owned at first"));
}

static char *
describe_limit (GVariant *value)
{
  if (g_variant_get_int64 (value) != 0)
    return NULL;

  return g_strdup (_ ("No fixed maximum"));
}

static char *
describe_probability (GVariant *value)
{
  gint64 chances = g_variant_get_int64 (value);

  if (chances == 0)
    return g_strdup (_ ("Never dropped"));

  /* xgettext: c-format */
  return g_strdup_printf (_ ("%.1f%% of drops"), 100.0 * (double) chances / SOLARUS_DROP_SCALE);
}

const ItemField solarus_ini_description_field = {
  .key = "description",
  .label = N_ ("Description"),
  .help = N_ ("What the quest editor calls the item. Players never see it."),
  .group = N_ ("General"),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_NULLABLE,
  .accepts = solarus_accepts_text,
};

/* clang-format off */
const ItemField solarus_ini_fields[SOLARUS_INI_N_KEYS] = {
  [SOLARUS_INI_NAME] = {
    .key = "name", .label = N_ ("Name"), .group = N_ ("General"),
    .help = N_ ("What editors call the item. Players never see it."),
    .type = ITEM_FIELD_TEXT, .flags = ITEM_FIELD_NULLABLE,
    .applies = name_applies,
  },
  [SOLARUS_INI_N_VARIANTS] = {
    .key = "nb_variants", .alias = "variants", .label = N_ ("Variants"), .group = N_ ("General"),
    .help = N_ ("How many forms the item has, such as the sizes of a bag."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_COLUMN,
    .minimum = 1, .maximum = SOLARUS_INI_MAX_VARIANTS, .fallback = "1",
  },
  [SOLARUS_INI_VARIABLE] = {
    .key = "savegame_variable", .alias = "variable",
    .label = N_ ("Possession Variable"), .group = N_ ("Saving"),
    .help = N_ ("The slot, from 1024 to 2047, that holds the variant that the player owns. With -1, the item is used up when obtained."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_COLUMN,
    .minimum = SOLARUS_NO_SLOT, .maximum = SOLARUS_LAST_SLOT, .fallback = "-1",
    .describe = describe_variable,
  },
  [SOLARUS_INI_INITIAL_VARIANT] = {
    .key = "initial_variant", .alias = "initial",
    .label = N_ ("Initial Variant"), .group = N_ ("Saving"),
    .help = N_ ("The variant that the player is given when a new game starts."),
    .type = ITEM_FIELD_INTEGER,
    .maximum = SOLARUS_INI_MAX_VARIANTS, .fallback = "0",
    .applies = initial_variant_applies, .describe = describe_initial_variant,
  },
  [SOLARUS_INI_COUNTER] = {
    .key = "counter", .label = N_ ("Amount Variable"), .group = N_ ("Saving"),
    .help = N_ ("The slot, from 1024 to 2047, that holds the quantity. It makes the item a counter."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_COLUMN,
    .minimum = SOLARUS_NO_SLOT, .maximum = SOLARUS_LAST_SLOT, .fallback = "-1",
    .applies = counter_applies, .describe = describe_counter,
  },
  [SOLARUS_INI_LIMIT] = {
    .key = "limit", .alias = "max", .label = N_ ("Maximum Amount"), .group = N_ ("Saving"),
    .help = N_ ("The most that the player can carry. With 0, another item must limit the counter."),
    .type = ITEM_FIELD_INTEGER,
    .maximum = G_MAXINT32, .fallback = "0",
    .applies = limit_applies, .describe = describe_limit,
  },
  [SOLARUS_INI_ASSIGNABLE] = {
    .key = "can_be_assigned", .alias = "assignable",
    .label = N_ ("Assignable"), .group = N_ ("Use"),
    .help = N_ ("The player can put it on an item key."),
    .type = ITEM_FIELD_BOOLEAN, .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_FILTER,
    .fallback = "false",
    .applies = assignable_applies,
  },
  [SOLARUS_INI_ABILITY] = {
    .key = "ability", .label = N_ ("Ability"), .group = N_ ("Use"),
    .help = N_ ("The built-in ability that the item gives, at the level of its variant."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN | ITEM_FIELD_SEARCHED,
    .applies = ability_applies,
  },
  [SOLARUS_INI_LIMITS] = {
    .key = "limit_for_counter", .alias = "limits", .label = N_ ("Limits"), .group = N_ ("Use"),
    .help = N_ ("The counter whose maximum it sets, as a bag does."),
    .type = ITEM_FIELD_CHOICE,
    .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_NAMES_ITEM | ITEM_FIELD_COLUMN,
    .applies = limits_applies,
  },
  [SOLARUS_INI_CHANGES] = {
    .key = "changes_counter", .alias = "refills", .label = N_ ("Adds To"), .group = N_ ("Use"),
    .help = N_ ("The counter that it refills."),
    .type = ITEM_FIELD_CHOICE,
    .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_NAMES_ITEM | ITEM_FIELD_COLUMN,
    .applies = changes_applies,
  },
  [SOLARUS_INI_CAN_DISAPPEAR] = {
    .key = "can_disappear", .label = N_ ("Can Disappear"), .group = N_ ("On the Ground"),
    .help = N_ ("A dropped copy vanishes after some seconds."),
    .type = ITEM_FIELD_BOOLEAN, .flags = ITEM_FIELD_FILTER,
    .fallback = "false",
  },
  [SOLARUS_INI_BRANDISH] = {
    .key = "brandish_when_picked", .alias = "brandish",
    .label = N_ ("Held Up When Picked Up"), .group = N_ ("On the Ground"),
    .help = N_ ("The hero holds it up, and its dialog shows. A treasure from a chest or a shop is always held up."),
    .type = ITEM_FIELD_BOOLEAN,
    .fallback = "true",
  },
  [SOLARUS_INI_SHADOW] = {
    .key = "shadow", .label = N_ ("Shadow"), .group = N_ ("On the Ground"),
    .help = N_ ("The size of the shadow under it."),
    .type = ITEM_FIELD_CHOICE,
    .fallback = "\"big\"",
  },
  [SOLARUS_INI_SOUND_PICKED] = {
    .key = "sound_when_picked", .label = N_ ("When Picked Up"), .group = N_ ("Sounds"),
    .help = N_ ("The sound of picking it off the ground."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_OPEN,
    .fallback = "\"picked_item\"",
  },
  [SOLARUS_INI_SOUND_BRANDISHED] = {
    .key = "sound_when_brandished", .label = N_ ("When Held Up"), .group = N_ ("Sounds"),
    .help = N_ ("The sound of the hero holding it up."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_OPEN,
    .fallback = "\"treasure\"",
  },
};
const ItemField solarus_ini_series[SOLARUS_INI_N_SERIES] = {
  [SOLARUS_INI_AMOUNT] = {
    .key = "amount", .group = N_ ("Use"),
    .help = N_ ("The maximum that this variant sets, or how much it adds."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_SPARSE,
    .maximum = G_MAXINT32, .fallback = "1",
    .applies = amount_applies,
  },
  [SOLARUS_INI_PROBABILITY] = {
    .key = "probability", .group = N_ ("On the Ground"),
    .help = N_ ("How many random drops in a thousand are this variant."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_SPARSE,
    .maximum = SOLARUS_DROP_SCALE, .fallback = "0",
    .describe = describe_probability,
  },
};
/* clang-format on */

static const ItemField *
derive_variant_field (SolarusIniSeries series, int variant)
{
  static ItemField models[SOLARUS_INI_N_SERIES];
  g_autofree char *key = g_strdup_printf ("%s_%d", solarus_ini_series[series].key, variant);
  g_autofree char *label = NULL;

  if (series == SOLARUS_INI_AMOUNT)
    label = g_strdup_printf (_ ("Amount of Variant %d"), variant);
  else
    label = g_strdup_printf (_ ("Chance of Variant %d"), variant);

  /* A variant that the item lacks has no value at all. */
  models[series] = solarus_ini_series[series];
  models[series].fallback = NULL;

  return item_field_derive (&models[series], key, label);
}

const ItemField *
solarus_ini_variant_field (SolarusIniSeries series, int variant)
{
  static const ItemField *fields[SOLARUS_INI_N_SERIES][SOLARUS_INI_MAX_VARIANTS];
  static gsize made;

  g_return_val_if_fail (variant >= 1 && variant <= SOLARUS_INI_MAX_VARIANTS, NULL);

  if (g_once_init_enter (&made))
    {
      for (SolarusIniSeries each = 0; each < SOLARUS_INI_N_SERIES; each++)
        for (int i = 0; i < SOLARUS_INI_MAX_VARIANTS; i++)
          fields[each][i] = derive_variant_field (each, i + 1);
      g_once_init_leave (&made, 1);
    }

  return fields[series][variant - 1];
}

int
solarus_ini_parse_variant_key (const char *key, SolarusIniSeries *series)
{
  g_return_val_if_fail (series != NULL, 0);

  for (*series = 0; *series < SOLARUS_INI_N_SERIES; ++*series)
    {
      const char *stem = solarus_ini_series[*series].key;
      gsize length = strlen (stem);
      guint64 variant;

      if (g_ascii_strncasecmp (key, stem, length) != 0)
        continue;
      if (key[length] == '\0')
        return 1;
      if (key[length] == '_' && key[length + 1] != '0' &&
          g_ascii_string_to_unsigned (key + length + 1, 10, 1, SOLARUS_INI_MAX_VARIANTS, &variant,
                                      NULL))
        return (int) variant;
    }

  return 0;
}

const ItemField *
solarus_ini_find_field (const char *key)
{
  SolarusIniSeries series;
  int variant = solarus_ini_parse_variant_key (key, &series);

  if (variant > 0)
    return solarus_ini_variant_field (series, variant);

  for (SolarusIniKey each = 0; each < SOLARUS_INI_N_KEYS; each++)
    if (g_ascii_strcasecmp (key, solarus_ini_fields[each].key) == 0)
      return &solarus_ini_fields[each];

  return NULL;
}

GVariant *
solarus_ini_parse_value (const ItemField *field, const char *text)
{
  gint64 number;
  gboolean truth;

  g_return_val_if_fail (field != NULL, NULL);

  if (field->type == ITEM_FIELD_INTEGER && ini_parse_integer (text, &number))
    return g_variant_ref_sink (g_variant_new_int64 (number));
  if (field->type == ITEM_FIELD_BOOLEAN && ini_parse_boolean (text, &truth))
    return g_variant_ref_sink (g_variant_new_boolean (truth));
  if (field->type == ITEM_FIELD_INTEGER || field->type == ITEM_FIELD_BOOLEAN)
    return NULL;

  /* An empty target or ability is none. */
  if (*text == '\0' && field->type == ITEM_FIELD_CHOICE && (field->flags & ITEM_FIELD_NULLABLE))
    return NULL;

  return g_variant_ref_sink (g_variant_new_string (text));
}

char *
solarus_ini_format_value (GVariant *value)
{
  g_return_val_if_fail (value != NULL, NULL);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_dup_string (value, NULL);

  return g_variant_print (value, FALSE);
}

GVariant *
solarus_ini_get_default (const ItemField *field)
{
  SolarusIniSeries series;

  if (solarus_ini_parse_variant_key (field->key, &series) > 0)
    field = &solarus_ini_series[series];

  return item_field_get_fallback (field);
}
