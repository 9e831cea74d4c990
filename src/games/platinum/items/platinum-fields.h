/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-constants.h"
#include "model/core/item-record.h"

G_BEGIN_DECLS

/* The members of an item's file, in the order of the game's own files. */
typedef enum
{
  PLATINUM_FIELD_NAME,
  PLATINUM_FIELD_PLURAL,
  PLATINUM_FIELD_ARTICLE,
  PLATINUM_FIELD_DESCRIPTION,

  PLATINUM_FIELD_ICON,
  PLATINUM_FIELD_SPRITE,
  PLATINUM_FIELD_PALETTE,

  PLATINUM_FIELD_GBA_ID,
  PLATINUM_FIELD_PRICE,
  PLATINUM_FIELD_EFFECT_PARAM,
  PLATINUM_FIELD_HOLD_EFFECT,
  PLATINUM_FIELD_PLUCK_EFFECT,
  PLATINUM_FIELD_FLING_EFFECT,
  PLATINUM_FIELD_FLING_POWER,
  PLATINUM_FIELD_GIFT_POWER,
  PLATINUM_FIELD_GIFT_TYPE,
  PLATINUM_FIELD_PREVENT_TOSS,
  PLATINUM_FIELD_CAN_REGISTER,
  PLATINUM_FIELD_POCKET,
  PLATINUM_FIELD_BATTLE_POCKET,
  PLATINUM_FIELD_USE,
  PLATINUM_FIELD_BATTLE_USE,

  PLATINUM_FIELD_PARAMS,
  PLATINUM_FIELD_HEAL_SLEEP,
  PLATINUM_FIELD_HEAL_POISON,
  PLATINUM_FIELD_HEAL_BURN,
  PLATINUM_FIELD_HEAL_FREEZE,
  PLATINUM_FIELD_HEAL_PARALYSIS,
  PLATINUM_FIELD_HEAL_CONFUSION,
  PLATINUM_FIELD_HEAL_ATTRACT,
  PLATINUM_FIELD_GUARD_SPEC,
  PLATINUM_FIELD_REVIVE,
  PLATINUM_FIELD_REVIVE_ALL,
  PLATINUM_FIELD_LEVEL_UP,
  PLATINUM_FIELD_PP_UP,
  PLATINUM_FIELD_PP_MAX,
  PLATINUM_FIELD_PP_ALL_MOVES,
  PLATINUM_FIELD_ATK_STAGES,
  PLATINUM_FIELD_DEF_STAGES,
  PLATINUM_FIELD_SPATK_STAGES,
  PLATINUM_FIELD_SPDEF_STAGES,
  PLATINUM_FIELD_SPEED_STAGES,
  PLATINUM_FIELD_ACC_STAGES,
  PLATINUM_FIELD_CRIT_STAGES,
  PLATINUM_FIELD_HP_RESTORED,
  PLATINUM_FIELD_PP_RESTORED,
  PLATINUM_FIELD_HP_EVS,
  PLATINUM_FIELD_ATK_EVS,
  PLATINUM_FIELD_DEF_EVS,
  PLATINUM_FIELD_SPEED_EVS,
  PLATINUM_FIELD_SPATK_EVS,
  PLATINUM_FIELD_SPDEF_EVS,
  PLATINUM_FIELD_FRIENDSHIP_LOW,
  PLATINUM_FIELD_FRIENDSHIP_MED,
  PLATINUM_FIELD_FRIENDSHIP_HIGH,

  PLATINUM_FIELD_MOVE,

  PLATINUM_FIELD_BERRY,
  PLATINUM_FIELD_BERRY_SIZE,
  PLATINUM_FIELD_FIRMNESS,
  PLATINUM_FIELD_BASE_YIELD,
  PLATINUM_FIELD_STAGE_DURATION,
  PLATINUM_FIELD_DRAIN_RATE,
  PLATINUM_FIELD_SPICINESS,
  PLATINUM_FIELD_DRYNESS,
  PLATINUM_FIELD_SWEETNESS,
  PLATINUM_FIELD_BITTERNESS,
  PLATINUM_FIELD_SOURNESS,
  PLATINUM_FIELD_SMOOTHNESS,

  PLATINUM_N_FIELDS,
  /* The file's outermost object, where a section is asked for. */
  PLATINUM_FIELD_ROOT = PLATINUM_N_FIELDS,
  PLATINUM_FIELD_NONE,
} PlatinumFieldId;

/* A choice's maximum is the largest value of a constant that the game's record can hold. */
extern const ItemField platinum_fields[PLATINUM_N_FIELDS];

/* The group of the columns that a hack has added to pl_item_data.csv. */
#define PLATINUM_GROUP_ADDED N_ ("Added by This Hack")

/* Gives @project its fields, group by group. @own, which may be NULL, has results of
 * platinum_field_intern() that take the place of the usual fields or are added to them. */
void platinum_fields_add (ItemProject *project, const GPtrArray *own);

/* A lasting copy of @field, which is the field @id with a checkout's own limits and flags, or a new
 * field if @id is PLATINUM_FIELD_NONE. The same field gives the same pointer. */
const ItemField *platinum_field_intern (PlatinumFieldId id, const ItemField *field);

/* PLATINUM_FIELD_NONE for a field of another table, or an unknown key. */
PlatinumFieldId platinum_field_get_id (const ItemField *field);
PlatinumFieldId platinum_field_find (const char *key);

PlatinumFieldId platinum_field_get_section (PlatinumFieldId id);

/* The member's name in its object: "sprite" for "icon.sprite". */
const char *platinum_field_get_name (PlatinumFieldId id);

/* Walks the members of a section, and ends with PLATINUM_FIELD_NONE. */
PlatinumFieldId platinum_field_first (PlatinumFieldId section);
PlatinumFieldId platinum_field_next (PlatinumFieldId id);

/* The member of @section called @name. The search begins at @guess, another member or none. */
PlatinumFieldId
platinum_field_find_member (PlatinumFieldId section, const char *name, PlatinumFieldId guess);

/* Whether a file may do without the member. */
gboolean platinum_field_is_optional (PlatinumFieldId id);

/* The constants that the field names, or PLATINUM_N_FAMILIES. */
PlatinumFamilyId platinum_field_get_family (PlatinumFieldId id);

G_END_DECLS
