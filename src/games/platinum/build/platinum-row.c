/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-row"

#include "config.h"

#include "games/platinum/build/platinum-row.h"

#include "games/platinum/text/platinum-text.h"

/* The game's text for what has no name. */
#define NAMELESS "???"

static const char *
get_text (const PlatinumItem *item, PlatinumFieldId id, const char *if_unused)
{
  return item != NULL ? platinum_item_get_string (item, id) : if_unused;
}

static char *
format_message (const char *text)
{
  GString *out = g_string_new ("\"en_US\": ");

  json_text_append_string (out, text);

  return g_string_free_and_steal (out);
}

static char *
format_with_article (const PlatinumItem *item)
{
  g_autofree char *text = NULL;

  if (g_str_equal (get_text (item, PLATINUM_FIELD_PLURAL, NAMELESS), NAMELESS))
    return format_message (NAMELESS);

  text = platinum_text_join_article (platinum_item_get_string (item, PLATINUM_FIELD_ARTICLE),
                                     platinum_item_get_string (item, PLATINUM_FIELD_NAME));

  return format_message (text);
}

static char *
format_lines (const JsonTextNode *lines)
{
  GString *out = g_string_new ("\"en_US\": [");

  for (const JsonTextNode *line = lines->first; line != NULL; line = line->next)
    {
      g_string_append (out, "\n        ");
      json_text_append_string (out, line->string);
      g_string_append (out, line->next != NULL ? "," : "\n      ");
    }
  g_string_append_c (out, ']');

  return g_string_free_and_steal (out);
}

static char *
format_description (const PlatinumItem *item)
{
  const JsonTextNode *description;

  if (item == NULL)
    return g_strdup ("\"garbage\": 0");

  description = item->nodes[PLATINUM_FIELD_DESCRIPTION];
  if (description->string != NULL)
    return format_message (description->string);

  return format_lines (description);
}

void
platinum_row_init (PlatinumRow *self, const PlatinumValues *values)
{
  const PlatinumItem *item;

  g_return_if_fail (self != NULL && values != NULL);

  item = values->item;
  *self = (PlatinumRow){
    .is_item = item != NULL,
    .kind = values->kind,
    .sprite = g_strdup (get_text (item, PLATINUM_FIELD_SPRITE, "none_NCGR")),
    .palette = g_strdup (get_text (item, PLATINUM_FIELD_PALETTE, "none_NCLR")),
    .gba_id = g_strdup (get_text (item, PLATINUM_FIELD_GBA_ID, PLATINUM_NO_GBA_ITEM)),
    .move = g_strdup (get_text (item, PLATINUM_FIELD_MOVE, NULL)),
    .messages = {
      [PLATINUM_MESSAGE_NAME] = format_message (get_text (item, PLATINUM_FIELD_NAME, NAMELESS)),
      [PLATINUM_MESSAGE_PLURAL] = format_message (get_text (item, PLATINUM_FIELD_PLURAL, NAMELESS)),
      [PLATINUM_MESSAGE_WITH_ARTICLE] = format_with_article (item),
      [PLATINUM_MESSAGE_DESCRIPTION] = format_description (item),
    },
  };

  if (self->is_item)
    platinum_encode_item (self->record, values);
  if (self->kind == PLATINUM_KIND_BERRY)
    platinum_encode_berry (self->berry_record, values);
}

static void
row_clear (PlatinumRow *self)
{
  g_free (self->sprite);
  g_free (self->palette);
  g_free (self->gba_id);
  g_free (self->move);
  for (PlatinumMessage message = 0; message < PLATINUM_N_MESSAGES; message++)
    g_free (self->messages[message]);
}

GArray *
platinum_rows_new (guint count)
{
  GArray *rows = g_array_sized_new (FALSE, TRUE, sizeof (PlatinumRow), count);

  g_array_set_clear_func (rows, (GDestroyNotify) row_clear);

  return g_array_set_size (rows, count);
}
