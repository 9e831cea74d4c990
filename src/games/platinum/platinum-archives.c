/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-archives"

#include "config.h"

#include "games/platinum/platinum-archives.h"

#include "formats/narc.h"

#define ITEM_RECORD_SIZE 34
#define BERRY_RECORD_SIZE 12
#define NO_GIFT_TYPE 31

/* Writes the members of a C struct as the game's compiler lays them out, from the lowest bit. */
typedef struct
{
  const gint32 *numbers;
  guint8 *data;
  guint n_bits;
} Packer;

static void
pack (Packer *packer, gint32 value, guint width)
{
  guint32 bits = ((guint32) value & ((1u << width) - 1)) << packer->n_bits % 8;

  for (guint8 *byte = packer->data + packer->n_bits / 8; bits != 0; bits >>= 8)
    *byte++ |= bits & 0xff;

  packer->n_bits += width;
}

static void
pack_field (Packer *packer, PlatinumFieldId id, guint width)
{
  pack (packer, packer->numbers[id], width);
}

static void
pack_fields (Packer *packer, PlatinumFieldId first, PlatinumFieldId last, guint width)
{
  for (PlatinumFieldId id = first; id <= last; id++)
    pack_field (packer, id, width);
}

static void
pack_effects (Packer *packer, gboolean evolves)
{
  const gint32 *numbers = packer->numbers;
  gint32 pp = numbers[PLATINUM_FIELD_PP_RESTORED] & G_MAXINT8;

  pack_fields (packer, PLATINUM_FIELD_HEAL_SLEEP, PLATINUM_FIELD_LEVEL_UP, 1);
  pack (packer, evolves, 1);
  pack_fields (packer, PLATINUM_FIELD_ATK_STAGES, PLATINUM_FIELD_ACC_STAGES, 4);
  pack_field (packer, PLATINUM_FIELD_CRIT_STAGES, 2);
  pack_fields (packer, PLATINUM_FIELD_PP_UP, PLATINUM_FIELD_PP_MAX, 1);

  pack (packer, pp != 0 && !numbers[PLATINUM_FIELD_PP_ALL_MOVES], 1);
  pack_field (packer, PLATINUM_FIELD_PP_ALL_MOVES, 1);
  pack (packer, numbers[PLATINUM_FIELD_HP_RESTORED] != 0, 1);
  for (PlatinumFieldId id = PLATINUM_FIELD_HP_EVS; id <= PLATINUM_FIELD_FRIENDSHIP_HIGH; id++)
    pack (packer, numbers[id] != 0, 1);
  pack (packer, 0, 4);

  pack_fields (packer, PLATINUM_FIELD_HP_EVS, PLATINUM_FIELD_SPDEF_EVS, 8);
  pack_field (packer, PLATINUM_FIELD_HP_RESTORED, 8);
  pack (packer, pp, 8);
  pack_fields (packer, PLATINUM_FIELD_FRIENDSHIP_LOW, PLATINUM_FIELD_FRIENDSHIP_HIGH, 8);
}

/* @ordinal counts the earlier items of the same kind. */
static GBytes *
encode_item (const PlatinumValues *values, gint32 ordinal)
{
  Packer packer = { values->numbers, g_malloc0 (ITEM_RECORD_SIZE) };
  gboolean has_gift = platinum_item_has (values->item, PLATINUM_FIELD_GIFT_TYPE);

  pack_field (&packer, PLATINUM_FIELD_PRICE, 16);
  pack_field (&packer, PLATINUM_FIELD_HOLD_EFFECT, 8);
  pack_field (&packer, PLATINUM_FIELD_EFFECT_PARAM, 8);
  pack_fields (&packer, PLATINUM_FIELD_PLUCK_EFFECT, PLATINUM_FIELD_GIFT_POWER, 8);
  pack (&packer, has_gift ? values->numbers[PLATINUM_FIELD_GIFT_TYPE] : NO_GIFT_TYPE, 5);
  pack_fields (&packer, PLATINUM_FIELD_PREVENT_TOSS, PLATINUM_FIELD_CAN_REGISTER, 1);
  pack_field (&packer, PLATINUM_FIELD_POCKET, 4);
  pack_field (&packer, PLATINUM_FIELD_BATTLE_POCKET, 5);
  pack_fields (&packer, PLATINUM_FIELD_USE, PLATINUM_FIELD_PARAMS, 8);
  pack (&packer, 0, 8);

  if (platinum_kind_reads (values->kind, PLATINUM_FIELD_PARAMS))
    pack_effects (&packer, values->kind == PLATINUM_KIND_STONE);
  else if (values->kind != PLATINUM_KIND_MACHINE)
    pack (&packer, ordinal, 8);

  return g_bytes_new_take (packer.data, ITEM_RECORD_SIZE);
}

GBytes *
platinum_encode_items (const PlatinumValues *slots, guint n_slots)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_full (n_slots, (GDestroyNotify) g_bytes_unref);
  gint32 ordinals[PLATINUM_N_KINDS] = { 0 };

  for (guint i = 0; i < n_slots; i++)
    if (slots[i].item != NULL)
      g_ptr_array_add (records, encode_item (&slots[i], ordinals[slots[i].kind]++));

  return narc_encode (records);
}

static GBytes *
encode_berry (const PlatinumValues *values)
{
  Packer packer = { values->numbers, g_malloc0 (BERRY_RECORD_SIZE) };

  pack_field (&packer, PLATINUM_FIELD_BERRY_SIZE, 16);
  pack_fields (&packer, PLATINUM_FIELD_FIRMNESS, PLATINUM_FIELD_SMOOTHNESS, 8);

  return g_bytes_new_take (packer.data, BERRY_RECORD_SIZE);
}

GBytes *
platinum_encode_berries (const PlatinumValues *slots, guint n_slots)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < n_slots; i++)
    if (slots[i].kind == PLATINUM_KIND_BERRY)
      g_ptr_array_add (records, encode_berry (&slots[i]));

  return narc_encode (records);
}
