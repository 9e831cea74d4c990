/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-properties"

#include "config.h"

#include "games/solarus/quest/solarus-properties.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-names.h"
#include "model/core/item-record.h"

#define DEFAULT_MAX_AMOUNT 1000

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

/* No field has a fallback, which would stand in for nil and for computed values as well. */
const ItemField solarus_properties[SOLARUS_N_PROPERTIES] = {
  [SOLARUS_PROPERTY_SAVEGAME_VARIABLE] = {
    .key = "savegame_variable",
    .label = N_("Possession Variable"),
      .help = N_("Where the variant that the player owns is saved. Without one, the item is used up when obtained."),
        .group = N_("Saving"),
                     .type = ITEM_FIELD_TEXT,
                     .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
    .accepts = accepts_variable,
                     .alias = "variable",
        },
      [SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE] = {
        .key = "amount_savegame_variable",
        .label = N_("Amount Variable"),
          .help = N_("Where the quantity is saved. It makes the item a counter."),
                      .group =
                        N_("Saving"),
                            .type = ITEM_FIELD_TEXT,
                            .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
    .accepts = accepts_variable,
                      },
          [SOLARUS_PROPERTY_MAX_AMOUNT] = {
            .key = "max_amount",
            .label = N_("Maximum Amount"),
              .help = N_("The most that the player can carry."),
                          .group = N_("Saving"),
                                       .type = ITEM_FIELD_INTEGER,
                                       .flags = ITEM_FIELD_COLUMN,
                                       .maximum = G_MAXINT32,
                                       .alias = "max",
                                       .applies = has_amount,
                          },
              [SOLARUS_PROPERTY_ASSIGNABLE] = {
                .key = "assignable",
                .label = N_("Assignable"),
                  .help =
                    N_("The player can put it on an item key. It needs a possession variable."),
                        .group = N_("Use"),
                                     .type = ITEM_FIELD_BOOLEAN,
                                     .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_FILTER,
                        },
                  [SOLARUS_PROPERTY_CAN_DISAPPEAR] = {
                    .key = "can_disappear",
                    .label = N_("Can Disappear"),
                      .help = N_("A dropped copy vanishes after some seconds."),
                                  .group = N_("On the Ground"),
                                               .type = ITEM_FIELD_BOOLEAN,
                                               .flags = ITEM_FIELD_FILTER,
                                  },
                      [SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED] = {
                        .key = "brandish_when_picked",
                        .label = N_("Held Up When Picked"),
                          .help = N_("The hero holds it up, and its dialog shows. From a chest or a shop, it always is."),
                            .group =
                              N_("On the Ground"), .type = ITEM_FIELD_BOOLEAN, .alias = "brandish",
                            },
                          [SOLARUS_PROPERTY_SHADOW] = {
                            .key = "shadow",
                            .label = N_("Shadow"),
                              .help = N_("An animation of the sprite entities/shadow."),
                                          .group = N_("On the Ground"),
                                                       .type = ITEM_FIELD_CHOICE,
                                                       .flags =
                                                         ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN,
                                          },
                              [SOLARUS_PROPERTY_SOUND_WHEN_PICKED] = {
                                .key = "sound_when_picked",
                                .label = N_("When Picked"),
                                  .help = N_("The sound of picking it off the ground."),
                                              .group = N_("Sounds"),
                                                           .type = ITEM_FIELD_CHOICE,
                                                           .flags =
                                                             ITEM_FIELD_NULLABLE | ITEM_FIELD_OPEN,
                                              },
                                  [SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED] = {
                                    .key = "sound_when_brandished",
                                    .label = N_("When Held Up"),
                                      .help = N_("The sound of the hero holding it up."),
                                                  .group = N_("Sounds"),
                                                               .type = ITEM_FIELD_CHOICE,
                                                               .flags = ITEM_FIELD_NULLABLE |
                                                                        ITEM_FIELD_OPEN,
                                                  },
                                      [SOLARUS_PROPERTY_OBTAINABLE] = {
                                        .key = "obtainable",
                                        .label = N_("Obtainable"),
                                          .help = N_("While it is not, every treasure of this item counts as empty."),
                                            .group = N_("Use"), .type = ITEM_FIELD_BOOLEAN,
                                            },
                                        };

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
solarus_property_get_default (SolarusProperty property)
{
  GVariant *value = new_default (property);

  return value != NULL ? g_variant_ref_sink (value) : NULL;
}
