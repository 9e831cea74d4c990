/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-lines"

#include "config.h"

#include "games/solarus/ini/solarus-ini-lines.h"

#include <glib/gi18n.h>
#include <string.h>

void
solarus_ini_lines_init (SolarusIniLines *self, GBytes *text)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (text != NULL);

  *self = (SolarusIniLines){ .line.end = text_bom_length (text) };
  self->data = g_bytes_get_data (text, &self->size);

  if (self->size > SOLARUS_INI_MAX_SIZE)
    self->fault =
      g_strdup_printf (_ ("The file is larger than %d MiB"), SOLARUS_INI_MAX_SIZE / (1024 * 1024));
}

/* Starts an empty word after the blanks that follow the last one. FALSE at the end of the line. */
static gboolean
start_word (SolarusIniLines *self)
{
  gsize at = self->word.end;

  while (at < self->line.end && (self->data[at] == ' ' || self->data[at] == '\t'))
    at++;
  self->word = (TextSpan){ at, at };

  return at < self->line.end && self->data[at] != '\r' && self->data[at] != '\n';
}

gboolean
solarus_ini_lines_next (SolarusIniLines *self)
{
  while (self->fault == NULL && self->line.end < self->size)
    {
      gsize start = self->line.end;
      const char *end = memchr (self->data + start, '\n', self->size - start);

      self->line = (TextSpan){ start, end != NULL ? (gsize) (end - self->data) + 1 : self->size };
      self->word = (TextSpan){ start, start };
      self->number++;
      if (start_word (self))
        return TRUE;
    }

  return FALSE;
}

TextPosition
solarus_ini_lines_get_position (const SolarusIniLines *self)
{
  return (TextPosition){ self->number, 1 };
}

void
solarus_ini_lines_fail (SolarusIniLines *self, char *message)
{
  g_autofree char *before = NULL;

  g_return_if_fail (self != NULL);

  if (self->fault != NULL)
    {
      g_free (message);
      return;
    }

  before = g_utf8_make_valid (self->data + self->line.start,
                              (gssize) (self->word.start - self->line.start));
  self->fault = message;
  self->fault_position = (TextPosition){ self->number, g_utf8_strlen (before, -1) + 1 };
}

static char *
dup_word (const SolarusIniLines *self)
{
  return g_utf8_make_valid (self->data + self->word.start,
                            (gssize) (self->word.end - self->word.start));
}

void
solarus_ini_lines_skip (SolarusIniLines *self, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    {
      if (!start_word (self))
        solarus_ini_lines_fail (self, g_strdup (_ ("The line ends before its last value")));

      while (self->word.end < self->line.end && !g_ascii_isspace (self->data[self->word.end]))
        self->word.end++;
    }
}

char *
solarus_ini_lines_read_word (SolarusIniLines *self)
{
  solarus_ini_lines_skip (self, 1);

  return dup_word (self);
}

gint64
solarus_ini_lines_read_integer (SolarusIniLines *self)
{
  g_autofree char *word = solarus_ini_lines_read_word (self);
  gint64 number = 0;

  if (!g_ascii_string_to_signed (word, 10, G_MININT32, G_MAXINT32, &number, NULL))
    solarus_ini_lines_fail (self, g_strdup_printf (_ ("Expected a whole number, not “%s”"), word));

  return number;
}

char *
solarus_ini_lines_read_cell (SolarusIniLines *self, gboolean to_end)
{
  start_word (self);
  while (self->word.end < self->line.end && (to_end || self->data[self->word.end] != '\t'))
    self->word.end++;
  while (self->word.end > self->word.start && g_ascii_isspace (self->data[self->word.end - 1]))
    self->word.end--;

  return dup_word (self);
}
