/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-properties"

#include "config.h"

#include "games/solarus/quest/solarus-properties.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-names.h"
#include "model/core/item-record.h"

#define DEFAULT_MAX_AMOUNT 1000
#define AMOUNT_PREFIX "amount_"

static gboolean
has_amount (const ItemRecord *record)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key;

  return item_record_get_string (record, key) != NULL || item_record_get_lock (record, key) != NULL;
}

/* The empty name is no variable. */
static gboolean
accepts_variable (GVariant *value, GError **error)
{
  const char *name = g_variant_get_string (value, NULL);

  return name[0] == '\0' || solarus_variable_check (name, error);
}

/* No field has a fallback, since it would also be shown for nil and for computed values. */
/* clang-format off */
const ItemField solarus_properties[SOLARUS_N_PROPERTIES] = {
  [SOLARUS_PROPERTY_SAVEGAME_VARIABLE] = {
    .key = "savegame_variable", .alias = "variable",
    .label = N_ ("Possession Variable"), .group = N_ ("Saving"),
    .help = N_ ("Where the variant that the player owns is saved. Without one, the item is used up when obtained."),
    .type = ITEM_FIELD_TEXT, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
    .accepts = accepts_variable,
  },
  [SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE] = {
    .key = "amount_savegame_variable", .label = N_ ("Amount Variable"), .group = N_ ("Saving"),
    .help = N_ ("Where the quantity is saved. It makes the item a counter."),
    .type = ITEM_FIELD_TEXT, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
    .accepts = accepts_variable,
  },
  [SOLARUS_PROPERTY_MAX_AMOUNT] = {
    .key = "max_amount", .alias = "max", .label = N_ ("Maximum Amount"), .group = N_ ("Saving"),
    .help = N_ ("The most that the player can carry."),
    .type = ITEM_FIELD_INTEGER, .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_SUMMARY,
    .maximum = G_MAXINT32,
    .applies = has_amount,
  },
  [SOLARUS_PROPERTY_ASSIGNABLE] = {
    .key = "assignable", .label = N_ ("Assignable"), .group = N_ ("Use"),
    .help = N_ ("The player can put it on an item key. It needs a possession variable."),
    .type = ITEM_FIELD_BOOLEAN, .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_FILTER,
  },
  [SOLARUS_PROPERTY_CAN_DISAPPEAR] = {
    .key = "can_disappear", .label = N_ ("Can Disappear"), .group = N_ ("On the Ground"),
    .help = N_ ("A dropped copy vanishes after some seconds."),
    .type = ITEM_FIELD_BOOLEAN, .flags = ITEM_FIELD_FILTER,
  },
  [SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED] = {
    .key = "brandish_when_picked", .alias = "brandish",
    .label = N_ ("Held Up When Picked Up"), .group = N_ ("On the Ground"),
    .help = N_ ("The hero holds it up, and its dialog shows. A treasure from a chest or a shop is always held up."),
    .type = ITEM_FIELD_BOOLEAN,
  },
  [SOLARUS_PROPERTY_SHADOW] = {
    .key = "shadow", .label = N_ ("Shadow"), .group = N_ ("On the Ground"),
    .help = N_ ("An animation of the sprite entities/shadow."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN,
  },
  [SOLARUS_PROPERTY_SOUND_WHEN_PICKED] = {
    .key = "sound_when_picked", .label = N_ ("When Picked Up"), .group = N_ ("Sounds"),
    .help = N_ ("The sound of picking it off the ground."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN,
  },
  [SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED] = {
    .key = "sound_when_brandished", .label = N_ ("When Held Up"), .group = N_ ("Sounds"),
    .help = N_ ("The sound of the hero holding it up."),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN,
  },
  [SOLARUS_PROPERTY_OBTAINABLE] = {
    .key = "obtainable", .label = N_ ("Obtainable"), .group = N_ ("Use"),
    .help = N_ ("When this is off, every treasure of this item counts as empty."),
    .type = ITEM_FIELD_BOOLEAN,
  },
};

const ItemField solarus_relation_fields[SOLARUS_N_RELATION_KINDS] = {
  [SOLARUS_RELATION_LIMITS] = {
    .key = "limit_for_counter", .alias = "limits", .label = N_ ("Limits"), .group = N_ ("Use"),
    .help = N_ ("The counter whose maximum it sets, as a bag does."),
    .type = ITEM_FIELD_CHOICE,
    .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_NAMES_ITEM | ITEM_FIELD_SUMMARY,
  },
  [SOLARUS_RELATION_REFILLS] = {
    .key = "changes_counter", .alias = "refills", .label = N_ ("Adds To"), .group = N_ ("Use"),
    .help = N_ ("The counter that grows when the player gets it. A collectible adds to itself."),
    .type = ITEM_FIELD_CHOICE,
    .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_NAMES_ITEM | ITEM_FIELD_SUMMARY,
  },
};

const ItemField solarus_ability_field = {
  .key = "ability", .label = N_ ("Ability"), .group = N_ ("Use"),
  .help = N_ ("The built-in ability that the item gives, at the level of its variant."),
  .type = ITEM_FIELD_CHOICE,
  .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_SEARCHED | ITEM_FIELD_SUMMARY,
};

const char *const solarus_abilities[] = {
  "detect_weak_walls", "grab", "jump_over_water", "lift", "pull", "push", "run", "shield", "swim",
  "sword", "sword_knowledge", "tunic", NULL,
};
/* clang-format on */

static gboolean
has_first_amount (const ItemRecord *record)
{
  return item_record_get_stored (record, AMOUNT_PREFIX "1") != NULL ||
         item_record_get_lock (record, AMOUNT_PREFIX "1") != NULL;
}

const ItemField *
solarus_get_amount_field (guint variant)
{
  static const ItemField later = {
    .help = N_ ("The maximum that this variant sets, or how much it adds."),
    .group = N_ ("Use"),
    .type = ITEM_FIELD_INTEGER,
    .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_SPARSE,
    .maximum = G_MAXINT32,
  };
  /* It also has a row to say that the script works the amounts out. */
  static const ItemField first = {
    .help = N_ ("The maximum that this variant sets, or how much it adds."),
    .group = N_ ("Use"),
    .type = ITEM_FIELD_INTEGER,
    .flags = ITEM_FIELD_NULLABLE,
    .maximum = G_MAXINT32,
    .applies = has_first_amount,
  };
  g_autofree char *key = g_strdup_printf (AMOUNT_PREFIX "%u", variant);
  g_autofree char *label = g_strdup_printf (_ ("Amount of Variant %d"), (int) variant);

  return item_field_derive (variant == 1 ? &first : &later, key, label);
}

guint
solarus_parse_amount_key (const char *key)
{
  guint64 variant = 0;

  g_return_val_if_fail (key != NULL, 0);

  if (g_str_has_prefix (key, AMOUNT_PREFIX) && key[strlen (AMOUNT_PREFIX)] != '0')
    g_ascii_string_to_unsigned (key + strlen (AMOUNT_PREFIX), 10, 1, SOLARUS_MAX_VARIANTS, &variant,
                                NULL);

  return variant;
}

static GVariant *
new_default (SolarusProperty property)
{
  switch (property)
    {
    case SOLARUS_PROPERTY_MAX_AMOUNT:
      return g_variant_new_int64 (DEFAULT_MAX_AMOUNT);
    case SOLARUS_PROPERTY_ASSIGNABLE:
    case SOLARUS_PROPERTY_CAN_DISAPPEAR:
      return g_variant_new_boolean (FALSE);
    case SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED:
    case SOLARUS_PROPERTY_OBTAINABLE:
      return g_variant_new_boolean (TRUE);
    case SOLARUS_PROPERTY_SHADOW:
      return g_variant_new_string ("big");
    case SOLARUS_PROPERTY_SOUND_WHEN_PICKED:
      return g_variant_new_string ("picked_item");
    case SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED:
      return g_variant_new_string ("treasure");
    default:
      return NULL;
    }
}

GVariant *
solarus_property_dup_default (SolarusProperty property)
{
  GVariant *value = new_default (property);

  return item_value_ref (value);
}
