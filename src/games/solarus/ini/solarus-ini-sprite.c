/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-sprite"

#include "config.h"

#include "games/solarus/ini/solarus-ini-sprite.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/ini/solarus-ini-lines.h"

static void
read_direction (SolarusIniLines *lines, SolarusAnimation *animation)
{
  SolarusDirection direction;

  direction.x = solarus_ini_lines_read_integer (lines);
  direction.y = solarus_ini_lines_read_integer (lines);
  direction.width = solarus_ini_lines_read_integer (lines);
  direction.height = solarus_ini_lines_read_integer (lines);
  direction.origin_x = solarus_ini_lines_read_integer (lines);
  direction.origin_y = solarus_ini_lines_read_integer (lines);
  direction.n_frames = solarus_ini_lines_read_integer (lines);
  direction.n_columns = solarus_ini_lines_read_integer (lines);
  g_array_append_val (animation->directions, direction);
}

static SolarusAnimation *
read_animation (SolarusIniLines *lines)
{
  g_autofree char *name = solarus_ini_lines_read_word (lines);
  TextSpan name_span = lines->word;
  g_autofree char *image = solarus_ini_lines_read_word (lines);
  gint64 n_directions = solarus_ini_lines_read_integer (lines);
  g_autoptr (SolarusAnimation) animation = solarus_animation_new (name, image);

  animation->name_span = name_span;
  animation->position = solarus_ini_lines_get_position (lines);
  animation->frame_delay = solarus_ini_lines_read_integer (lines);
  animation->loop_frame = solarus_ini_lines_read_integer (lines);

  while (animation->directions->len < n_directions && solarus_ini_lines_next (lines))
    read_direction (lines, animation);

  if (animation->directions->len < n_directions)
    solarus_ini_lines_fail (
      lines, g_strdup_printf (_ ("The file ends before the last direction of “%s”"), name));

  animation->span = (TextSpan){ name_span.start, lines->word.end };

  return lines->fault == NULL ? g_steal_pointer (&animation) : NULL;
}

static gpointer
parse_sprite (const char *path, GBytes *bytes, GError **error)
{
  SolarusSprite *sprite = solarus_sprite_new ();
  SolarusIniLines lines;

  solarus_ini_lines_init (&lines, bytes);
  while (solarus_ini_lines_next (&lines))
    {
      SolarusAnimation *animation = read_animation (&lines);

      if (animation != NULL)
        solarus_sprite_add (sprite, animation);
    }

  sprite->fault = lines.fault;
  sprite->fault_position = lines.fault_position;

  return sprite;
}

const ItemParser solarus_ini_sprite_parser = { parse_sprite,
                                               (GDestroyNotify) solarus_sprite_clear };

/* Without the end of its last line. */
static char *
format_animation (const SolarusAnimation *animation)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %u %lld %lld", animation->name, animation->image,
                   animation->directions->len, (long long) animation->frame_delay,
                   (long long) animation->loop_frame);

  for (guint i = 0; i < animation->directions->len; i++)
    {
      const SolarusDirection *each = &g_array_index (animation->directions, SolarusDirection, i);
      const gint64 numbers[] = { each->x,        each->y,        each->width,    each->height,
                                 each->origin_x, each->origin_y, each->n_frames, each->n_columns };

      for (gsize j = 0; j < G_N_ELEMENTS (numbers); j++)
        g_string_append_printf (text, "%c%" G_GINT64_FORMAT, j == 0 ? '\n' : '\t', numbers[j]);
    }

  return g_string_free_and_steal (text);
}

GBytes *
solarus_ini_sprite_put (GBytes *text,
                        const SolarusAnimation *old,
                        const SolarusAnimation *animation)
{
  g_autoptr (GArray) edits = text_edits_new ();
  g_autofree char *lines = NULL;
  g_autofree char *block = NULL;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (animation != NULL, NULL);

  lines = format_animation (animation);
  block = g_strconcat (g_bytes_get_size (text) > 0 ? "\n" : "", lines, "\n", NULL);

  if (old != NULL)
    text_edits_take (edits, old->span, solarus_match_newlines (text, lines));
  else
    solarus_edits_append (edits, text, block);

  return text_edits_apply (edits, text);
}
