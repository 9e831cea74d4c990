/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-row"

#include "config.h"

#include "games/platinum/build/platinum-row.h"

#define NO_GIFT_TYPE 31

/* Where the effects start, in whose place a ball, a rod or mail has its ordinal. */
#define ORDINAL_OFFSET 14

/* The game's text for what has no name. */
#define NAMELESS "???"

#define USUAL_MESSAGE_SIZE 255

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

static void
pack_item (PlatinumRow *self, const PlatinumValues *values)
{
  Packer packer = { values->numbers, self->record };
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
}

static void
pack_berry (PlatinumRow *self, const PlatinumValues *values)
{
  Packer packer = { values->numbers, self->berry };

  pack_field (&packer, PLATINUM_FIELD_BERRY_SIZE, 16);
  pack_fields (&packer, PLATINUM_FIELD_FIRMNESS, PLATINUM_FIELD_SMOOTHNESS, 8);
}

static const char *
get_text (const PlatinumItem *item, PlatinumFieldId id, const char *if_unused)
{
  return item != NULL ? platinum_item_get_string (item, id) : if_unused;
}

static void
write_message (GString *out, const char *text)
{
  g_string_append (out, "\"en_US\": ");
  json_text_append_string (out, text);
}

static void
write_name (GString *out, const PlatinumItem *item)
{
  write_message (out, get_text (item, PLATINUM_FIELD_NAME, NAMELESS));
}

static void
write_plural (GString *out, const PlatinumItem *item)
{
  write_message (out, get_text (item, PLATINUM_FIELD_PLURAL, NAMELESS));
}

static void
write_with_article (GString *out, const PlatinumItem *item)
{
  const char *article = get_text (item, PLATINUM_FIELD_ARTICLE, NULL);
  g_autofree char *text = NULL;

  if (!g_str_equal (get_text (item, PLATINUM_FIELD_PLURAL, NAMELESS), NAMELESS))
    text = g_strconcat (article != NULL ? article : "", article != NULL ? " " : "", "{COLOR 255}",
                        platinum_item_get_string (item, PLATINUM_FIELD_NAME), "{COLOR 0}", NULL);
  write_message (out, text != NULL ? text : NAMELESS);
}

static void
write_lines (GString *out, const JsonSpot *lines)
{
  g_string_append (out, "\"en_US\": [");
  for (const JsonSpot *line = lines->first; line != NULL; line = line->next)
    {
      g_string_append (out, "\n        ");
      json_text_append_string (out, line->string);
      g_string_append (out, line->next != NULL ? "," : "\n      ");
    }
  g_string_append_c (out, ']');
}

static void
write_description (GString *out, const PlatinumItem *item)
{
  const JsonSpot *lines = item != NULL ? item->spots[PLATINUM_FIELD_DESCRIPTION] : NULL;

  if (lines == NULL)
    g_string_append (out, "\"garbage\": 0");
  else if (lines->string != NULL)
    write_message (out, lines->string);
  else
    write_lines (out, lines);
}

static void
set_messages (PlatinumRow *self, const PlatinumItem *item)
{
  static void (*const writers[PLATINUM_N_BANKS]) (GString * out, const PlatinumItem *item) = {
    [PLATINUM_BANK_NAMES] = write_name,
    [PLATINUM_BANK_PLURALS] = write_plural,
    [PLATINUM_BANK_WITH_ARTICLES] = write_with_article,
    [PLATINUM_BANK_DESCRIPTIONS] = write_description,
  };
  g_autoptr (GString) out = g_string_sized_new (USUAL_MESSAGE_SIZE);

  for (PlatinumBank bank = 0; bank < PLATINUM_N_BANKS; bank++)
    {
      writers[bank](g_string_truncate (out, 0), item);
      self->messages[bank] = g_memdup2 (out->str, out->len + 1);
    }
}

void
platinum_row_init (PlatinumRow *self, const PlatinumValues *values)
{
  const PlatinumItem *item = values->item;

  *self = (PlatinumRow){
    .has_file = item != NULL,
    .kind = values->kind,
    .sprite = g_strdup (get_text (item, PLATINUM_FIELD_SPRITE, "none_NCGR")),
    .palette = g_strdup (get_text (item, PLATINUM_FIELD_PALETTE, "none_NCLR")),
    .gba_id = g_strdup (get_text (item, PLATINUM_FIELD_GBA_ID, "GBA_ITEM_NONE")),
  };
  set_messages (self, item);
  if (item == NULL)
    return;

  self->entry = g_strdup (self->kind == PLATINUM_KIND_MACHINE
                            ? platinum_item_get_string (item, PLATINUM_FIELD_MOVE)
                            : item->id);
  pack_item (self, values);
  if (self->kind == PLATINUM_KIND_BERRY)
    pack_berry (self, values);
}

void
platinum_row_clear (PlatinumRow *self)
{
  g_free (self->sprite);
  g_free (self->palette);
  g_free (self->gba_id);
  g_free (self->entry);
  for (PlatinumBank bank = 0; bank < PLATINUM_N_BANKS; bank++)
    g_free (self->messages[bank]);
}

GBytes *
platinum_row_encode (const PlatinumRow *self, guint ordinal)
{
  guint8 *record = g_memdup2 (self->record, sizeof self->record);

  if (self->kind == PLATINUM_KIND_BALL || self->kind == PLATINUM_KIND_ROD ||
      self->kind == PLATINUM_KIND_MAIL)
    record[ORDINAL_OFFSET] = ordinal & 0xff;

  return g_bytes_new_take (record, sizeof self->record);
}

GArray *
platinum_rows_new (guint count)
{
  GArray *rows = g_array_sized_new (FALSE, TRUE, sizeof (PlatinumRow), count);

  g_array_set_clear_func (rows, (GDestroyNotify) platinum_row_clear);
  return g_array_set_size (rows, count);
}
