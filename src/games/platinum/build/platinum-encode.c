/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-encode"

#include "config.h"

#include "games/platinum/build/platinum-encode.h"

#define NO_GIFT_TYPE 31

/* Where the effects start, in whose place a ball, a rod or mail has its ordinal. */
#define ORDINAL_OFFSET 14

typedef enum
{
  STORE_NUMBER,
  /* The number, or NO_GIFT_TYPE for null. */
  STORE_GIFT_TYPE,
  /* These are flags that follow from the field. */
  STORE_NOT_ZERO,
  STORE_IS_STONE,
  STORE_FOR_ONE_MOVE,
} Store;

/* Some bits of a record. They start at @bit of @byte, and go on into the next byte. */
typedef struct
{
  guint byte;
  guint bit;
  guint width;
  PlatinumFieldId field;
  Store store;
} Member;

/* clang-format off */
static const Member item_layout[] = {
  {  0, 0, 16, PLATINUM_FIELD_PRICE },
  {  2, 0,  8, PLATINUM_FIELD_HOLD_EFFECT },
  {  3, 0,  8, PLATINUM_FIELD_EFFECT_PARAM },
  {  4, 0,  8, PLATINUM_FIELD_PLUCK_EFFECT },
  {  5, 0,  8, PLATINUM_FIELD_FLING_EFFECT },
  {  6, 0,  8, PLATINUM_FIELD_FLING_POWER },
  {  7, 0,  8, PLATINUM_FIELD_GIFT_POWER },
  {  8, 0,  5, PLATINUM_FIELD_GIFT_TYPE, STORE_GIFT_TYPE },
  {  8, 5,  1, PLATINUM_FIELD_PREVENT_TOSS },
  {  8, 6,  1, PLATINUM_FIELD_CAN_REGISTER },
  {  8, 7,  4, PLATINUM_FIELD_POCKET },
  {  9, 3,  5, PLATINUM_FIELD_BATTLE_POCKET },
  { 10, 0,  8, PLATINUM_FIELD_USE },
  { 11, 0,  8, PLATINUM_FIELD_BATTLE_USE },
  { 12, 0,  8, PLATINUM_FIELD_PARAMS },
  { 14, 0,  1, PLATINUM_FIELD_HEAL_SLEEP },
  { 14, 1,  1, PLATINUM_FIELD_HEAL_POISON },
  { 14, 2,  1, PLATINUM_FIELD_HEAL_BURN },
  { 14, 3,  1, PLATINUM_FIELD_HEAL_FREEZE },
  { 14, 4,  1, PLATINUM_FIELD_HEAL_PARALYSIS },
  { 14, 5,  1, PLATINUM_FIELD_HEAL_CONFUSION },
  { 14, 6,  1, PLATINUM_FIELD_HEAL_ATTRACT },
  { 14, 7,  1, PLATINUM_FIELD_GUARD_SPEC },
  { 15, 0,  1, PLATINUM_FIELD_REVIVE },
  { 15, 1,  1, PLATINUM_FIELD_REVIVE_ALL },
  { 15, 2,  1, PLATINUM_FIELD_LEVEL_UP },
  { 15, 3,  1, PLATINUM_FIELD_USE, STORE_IS_STONE },
  { 15, 4,  4, PLATINUM_FIELD_ATK_STAGES },
  { 16, 0,  4, PLATINUM_FIELD_DEF_STAGES },
  { 16, 4,  4, PLATINUM_FIELD_SPATK_STAGES },
  { 17, 0,  4, PLATINUM_FIELD_SPDEF_STAGES },
  { 17, 4,  4, PLATINUM_FIELD_SPEED_STAGES },
  { 18, 0,  4, PLATINUM_FIELD_ACC_STAGES },
  { 18, 4,  2, PLATINUM_FIELD_CRIT_STAGES },
  { 18, 6,  1, PLATINUM_FIELD_PP_UP },
  { 18, 7,  1, PLATINUM_FIELD_PP_MAX },
  { 19, 0,  1, PLATINUM_FIELD_PP_RESTORED, STORE_FOR_ONE_MOVE },
  { 19, 1,  1, PLATINUM_FIELD_PP_ALL_MOVES },
  { 19, 2,  1, PLATINUM_FIELD_HP_RESTORED, STORE_NOT_ZERO },
  { 19, 3,  1, PLATINUM_FIELD_HP_EVS, STORE_NOT_ZERO },
  { 19, 4,  1, PLATINUM_FIELD_ATK_EVS, STORE_NOT_ZERO },
  { 19, 5,  1, PLATINUM_FIELD_DEF_EVS, STORE_NOT_ZERO },
  { 19, 6,  1, PLATINUM_FIELD_SPEED_EVS, STORE_NOT_ZERO },
  { 19, 7,  1, PLATINUM_FIELD_SPATK_EVS, STORE_NOT_ZERO },
  { 20, 0,  1, PLATINUM_FIELD_SPDEF_EVS, STORE_NOT_ZERO },
  { 20, 1,  1, PLATINUM_FIELD_FRIENDSHIP_LOW, STORE_NOT_ZERO },
  { 20, 2,  1, PLATINUM_FIELD_FRIENDSHIP_MED, STORE_NOT_ZERO },
  { 20, 3,  1, PLATINUM_FIELD_FRIENDSHIP_HIGH, STORE_NOT_ZERO },
  { 21, 0,  8, PLATINUM_FIELD_HP_EVS },
  { 22, 0,  8, PLATINUM_FIELD_ATK_EVS },
  { 23, 0,  8, PLATINUM_FIELD_DEF_EVS },
  { 24, 0,  8, PLATINUM_FIELD_SPEED_EVS },
  { 25, 0,  8, PLATINUM_FIELD_SPATK_EVS },
  { 26, 0,  8, PLATINUM_FIELD_SPDEF_EVS },
  { 27, 0,  8, PLATINUM_FIELD_HP_RESTORED },
  { 28, 0,  7, PLATINUM_FIELD_PP_RESTORED },
  { 29, 0,  8, PLATINUM_FIELD_FRIENDSHIP_LOW },
  { 30, 0,  8, PLATINUM_FIELD_FRIENDSHIP_MED },
  { 31, 0,  8, PLATINUM_FIELD_FRIENDSHIP_HIGH },
};

static const Member berry_layout[] = {
  {  0, 0, 16, PLATINUM_FIELD_BERRY_SIZE },
  {  2, 0,  8, PLATINUM_FIELD_FIRMNESS },
  {  3, 0,  8, PLATINUM_FIELD_BASE_YIELD },
  {  4, 0,  8, PLATINUM_FIELD_STAGE_DURATION },
  {  5, 0,  8, PLATINUM_FIELD_DRAIN_RATE },
  {  6, 0,  8, PLATINUM_FIELD_SPICINESS },
  {  7, 0,  8, PLATINUM_FIELD_DRYNESS },
  {  8, 0,  8, PLATINUM_FIELD_SWEETNESS },
  {  9, 0,  8, PLATINUM_FIELD_BITTERNESS },
  { 10, 0,  8, PLATINUM_FIELD_SOURNESS },
  { 11, 0,  8, PLATINUM_FIELD_SMOOTHNESS },
};
/* clang-format on */

static gint32
get_number (const Member *member, const PlatinumValues *values)
{
  gint32 number = values->numbers[member->field];

  switch (member->store)
    {
    case STORE_GIFT_TYPE:
      return platinum_item_has (values->item, member->field) ? number : NO_GIFT_TYPE;
    case STORE_NOT_ZERO:
      return number != 0;
    case STORE_IS_STONE:
      return values->kind == PLATINUM_KIND_STONE;
    case STORE_FOR_ONE_MOVE:
      return (number & G_MAXINT8) != 0 && !values->numbers[PLATINUM_FIELD_PP_ALL_MOVES];
    default:
      return number;
    }
}

static void
fill_record (guint8 *record, const Member *layout, gsize n_members, const PlatinumValues *values)
{
  for (const Member *member = layout; member < layout + n_members; member++)
    {
      guint32 mask = (1u << member->width) - 1;
      guint32 bits = ((guint32) get_number (member, values) & mask) << member->bit;

      for (guint8 *byte = record + member->byte; bits != 0; bits >>= 8)
        *byte++ |= bits & 0xff;
    }
}

void
platinum_encode_item (guint8 *record, const PlatinumValues *values)
{
  g_return_if_fail (record != NULL && values != NULL && values->item != NULL);

  fill_record (record, item_layout, G_N_ELEMENTS (item_layout), values);
}

void
platinum_encode_berry (guint8 *record, const PlatinumValues *values)
{
  g_return_if_fail (record != NULL && values != NULL && values->item != NULL);

  fill_record (record, berry_layout, G_N_ELEMENTS (berry_layout), values);
}

void
platinum_encode_ordinal (guint8 *record, PlatinumKind kind, guint ordinal)
{
  g_return_if_fail (record != NULL);

  if (kind == PLATINUM_KIND_BALL || kind == PLATINUM_KIND_ROD || kind == PLATINUM_KIND_MAIL)
    record[ORDINAL_OFFSET] = ordinal & 0xff;
}
