/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-mentions"

#include "config.h"

#include "games/platinum/uses/platinum-mentions.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-scan.h"

#define MAX_ID_LENGTH 255

/* How much of a line of code is shown on each side of the name. */
#define EXCERPT_REACH 60

const ItemUseKind platinum_use_kinds[PLATINUM_N_USES] = {
  [PLATINUM_USE_SHOP] = { "shop", N_ ("Sold") },
  [PLATINUM_USE_HIDDEN] = { "hidden", N_ ("Hidden") },
  [PLATINUM_USE_BALL] = { "ball", N_ ("In Item Balls") },
  [PLATINUM_USE_GIFT] = { "gift", N_ ("Given by Scripts") },
  [PLATINUM_USE_SCRIPT] = { "script", N_ ("Mentioned in Scripts") },
  [PLATINUM_USE_TRAINER] = { "trainer", N_ ("Held by Trainers") },
  [PLATINUM_USE_WILD] = { "wild", N_ ("Held by Wild Pokémon") },
  [PLATINUM_USE_EVOLUTION] = { "evolution", N_ ("Needed to Evolve") },
  [PLATINUM_USE_TRADE] = { "trade", N_ ("Held by Traded Pokémon") },
  [PLATINUM_USE_PICKUP] = { "pickup", N_ ("Found with Pickup") },
  [PLATINUM_USE_CODE] = { "code", N_ ("Mentioned in Code") },
};

const ItemField platinum_use_item_field = {
  .key = "item",
  .label = N_ ("Item"),
  .type = ITEM_FIELD_CHOICE,
  .flags = ITEM_FIELD_NAMES_ITEM,
};

static void
mentions_clear (gpointer data)
{
  PlatinumMentions *self = data;

  g_free (self->path);
  g_ptr_array_unref (self->uses);
  g_hash_table_unref (self->required);
  g_ptr_array_unref (self->defined);
  g_clear_error (&self->error);
}

PlatinumMentions *
platinum_mentions_ref (PlatinumMentions *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
platinum_mentions_unref (PlatinumMentions *self)
{
  g_atomic_rc_box_release_full (self, mentions_clear);
}

static ItemUse *
use_new (const PlatinumMentions *self, const char *id, guint line, gsize offset)
{
  ItemUse *use = item_use_new (id, &platinum_use_kinds[PLATINUM_USE_CODE], self->path, line);

  use->offset = offset;
  return use;
}

PlatinumMentions *
platinum_mentions_begin (ItemFiles *files,
                         PlatinumConstants *constants,
                         const char *path,
                         GBytes *text)
{
  PlatinumMentions *self = g_atomic_rc_box_new0 (PlatinumMentions);
  PlatinumScan scan;

  self->path = g_strdup (path);
  self->uses = g_ptr_array_new_with_free_func (g_object_unref);
  self->required = g_hash_table_new (NULL, NULL);
  self->defined = g_ptr_array_new_with_free_func (g_free);
  self->files = files;
  self->constants = constants;
  self->text = text;
  self->unnamed = g_ptr_array_new_with_free_func (g_object_unref);
  if (text == NULL)
    return self;

  platinum_scan_init (&scan, text, "ITEM_");
  while (self->uses->len <= PLATINUM_MAX_USES && platinum_scan_next (&scan))
    {
      TextSpan span = scan.word.span;
      g_autofree char *id =
        g_strndup (scan.data + span.start, MIN (span.end - span.start, MAX_ID_LENGTH));

      g_ptr_array_add (self->uses, use_new (self, id, scan.word.line, span.start));
    }

  return self;
}

static int
compare_offset_to_use (const void *key, const void *element)
{
  gsize wanted = *(const gsize *) key;
  gsize offset = (*(ItemUse *const *) element)->offset;

  return (wanted > offset) - (wanted < offset);
}

ItemUse *
platinum_mentions_find (const PlatinumMentions *self, const char *place)
{
  gsize offset = place - (const char *) g_bytes_get_data (self->text, NULL);
  ItemUse **use;

  if (self->uses->len == 0)
    return NULL;

  use =
    bsearch (&offset, self->uses->pdata, self->uses->len, sizeof (gpointer), compare_offset_to_use);
  return use != NULL ? *use : NULL;
}

ItemUse *
platinum_mentions_add (PlatinumMentions *self, const char *id, const CToken *token)
{
  const char *data;
  ItemUse *use;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (token != NULL, NULL);

  data = g_bytes_get_data (self->text, NULL);
  use = use_new (self, id, token->line, token->text - data);
  g_ptr_array_add (self->unnamed, use);
  g_hash_table_add (self->required, use);
  return use;
}

void
platinum_use_explain (ItemUse *use, PlatinumUseId kind, char *summary)
{
  g_return_if_fail (ITEM_IS_USE (use));

  use->kind = &platinum_use_kinds[kind];
  use->swap = &platinum_use_item_field;
  g_free (use->summary);
  use->summary = summary;
}

static gboolean
is_inside_character (char c)
{
  return (c & 0xc0) == 0x80;
}

static char *
dup_excerpt (GBytes *text, const ItemUse *use)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  gsize first = MAX (use->offset - MIN (use->offset, EXCERPT_REACH), text_bom_length (text));
  gsize last = MIN (use->offset + strlen (use->id) + EXCERPT_REACH, size);
  gsize start = use->offset;
  gsize end = use->offset;

  while (start > first && data[start - 1] != '\n')
    start--;
  while (end < last && data[end] != '\n')
    end++;
  while (is_inside_character (data[start]))
    start++;
  while (end < size && is_inside_character (data[end]))
    end--;

  return g_strstrip (g_strdelimit (g_utf8_make_valid (data + start, end - start), "\t\r", ' '));
}

static int
compare_offsets (gconstpointer a, gconstpointer b)
{
  return compare_offset_to_use (&((const ItemUse *) a)->offset, &b);
}

void
platinum_mentions_end (PlatinumMentions *self)
{
  g_autoptr (GHashTable) last_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all = NULL;

  g_return_if_fail (self != NULL);

  all = g_steal_pointer (&self->uses);
  g_ptr_array_extend_and_steal (all, g_steal_pointer (&self->unnamed));
  g_ptr_array_sort_values (all, compare_offsets);

  self->uses = g_ptr_array_new_full (all->len, g_object_unref);
  for (guint i = 0; i < all->len; i++)
    {
      ItemUse *use = all->pdata[i];

      if (use->kind == &platinum_use_kinds[PLATINUM_USE_CODE])
        {
          ItemUse *last = g_hash_table_lookup (last_by_id, use->id);

          /* A line of code that names an item twice is one use. */
          if (last != NULL && last->line == use->line)
            {
              if (g_hash_table_remove (self->required, use))
                g_hash_table_add (self->required, last);
              continue;
            }

          g_hash_table_insert (last_by_id, use->id, use);
          use->summary = dup_excerpt (self->text, use);
        }
      g_ptr_array_add (self->uses, g_object_ref (use));
    }

  self->files = NULL;
  self->constants = NULL;
  self->text = NULL;
}
