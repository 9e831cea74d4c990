/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/jasc.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "JASC-PAL"
#define VERSION "0100"
#define MAX_DIGITS 3

typedef struct
{
  const char *at;
  const char *end;
  guint line;
  Jasc *palette;
} Scanner;

G_DEFINE_QUARK (JascError, jasc_error)

static void
note_flaw (Scanner *scanner, JascFlaw flaw)
{
  if (scanner->palette->flaw != JASC_FLAW_NONE)
    return;

  scanner->palette->flaw = flaw;
  scanner->palette->flaw_line = scanner->line;
}

static inline gboolean
take (Scanner *scanner, const char *text)
{
  gsize length = strlen (text);

  if ((gsize) (scanner->end - scanner->at) < length || memcmp (scanner->at, text, length) != 0)
    return FALSE;

  scanner->at += length;
  return TRUE;
}

/* Skips white space that should not be there. */
static inline void
skip_stray (Scanner *scanner, gboolean line_ends_too)
{
  for (; scanner->at < scanner->end && *scanner->at <= ' '; scanner->at++)
    {
      char c = *scanner->at;

      if (c != ' ' && c != '\t' && !(line_ends_too && (c == '\r' || c == '\n')))
        break;
      note_flaw (scanner, JASC_FLAW_SPACING);
      scanner->line += c == '\n';
    }
}

static inline gboolean
take_line_end (Scanner *scanner)
{
  skip_stray (scanner, FALSE);
  if (!take (scanner, "\r\n"))
    {
      if (!take (scanner, "\n") && !take (scanner, "\r") && scanner->at < scanner->end)
        return FALSE;
      note_flaw (scanner, JASC_FLAW_LINE_END);
    }

  scanner->line++;
  skip_stray (scanner, TRUE);
  return TRUE;
}

static inline gboolean
take_number (Scanner *scanner, guint minimum, guint maximum, guint *number)
{
  const char *start = scanner->at;
  const char *at = start;
  guint value = 0;

  for (; at < scanner->end && *at >= '0' && *at <= '9'; at++)
    value = value * 10 + (*at - '0');

  scanner->at = at;
  *number = value;
  return at > start && at - start <= MAX_DIGITS && value >= minimum && value <= maximum;
}

static gboolean
take_color (Scanner *scanner, guint8 color[3])
{
  for (guint channel = 0; channel < 3; channel++)
    {
      guint level;

      if (channel > 0)
        {
          take (scanner, " ");
          skip_stray (scanner, FALSE);
        }
      if (!take_number (scanner, 0, G_MAXUINT8, &level))
        return FALSE;
      color[channel] = level;
    }

  return take_line_end (scanner);
}

/* Returns what is wrong at the scanner's line, or NULL. */
static const char *
scan (Scanner *scanner)
{
  Jasc *palette = scanner->palette;

  if (take (scanner, TEXT_BOM))
    note_flaw (scanner, JASC_FLAW_BOM);

  if (!take (scanner, SIGNATURE) || !take_line_end (scanner) || !take (scanner, VERSION) ||
      !take_line_end (scanner))
    return _ ("A palette must begin with the lines JASC-PAL and 0100");

  if (!take_number (scanner, 1, JASC_MAX_COLORS, &palette->n_colors) || !take_line_end (scanner))
    return _ ("Expected the number of colors, from 1 to 256");

  for (guint i = 0; i < palette->n_colors; i++)
    {
      /* Most of an icon's palette is padding. */
      if (take (scanner, "0 0 0\r\n"))
        {
          scanner->line++;
          skip_stray (scanner, TRUE);
        }
      else if (scanner->at == scanner->end)
        return _ ("The palette has fewer colors than its third line says");
      else if (!take_color (scanner, palette->colors[i]))
        return _ ("Expected a color: three numbers from 0 to 255");
    }

  if (scanner->at < scanner->end)
    return _ ("The palette has more colors than its third line says");

  return NULL;
}

gboolean
jasc_recognize (GBytes *bytes)
{
  const char *start;

  g_return_val_if_fail (bytes != NULL, FALSE);

  start = g_bytes_get_region (bytes, 1, text_bom_length (bytes), strlen (SIGNATURE));

  return start != NULL && memcmp (start, SIGNATURE, strlen (SIGNATURE)) == 0;
}

gboolean
jasc_decode (GBytes *bytes, Jasc *palette, TextPosition *position, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  Scanner scanner = { text, text + size, 1, palette };
  const char *fault;

  *palette = (Jasc){ 0 };
  fault = scan (&scanner);
  if (fault == NULL)
    return TRUE;

  *position = (TextPosition){ scanner.line, 1 };
  g_set_error_literal (error, JASC_ERROR, JASC_ERROR_MALFORMED, fault);
  return FALSE;
}

GBytes *
jasc_encode (const Jasc *palette)
{
  GString *text =
    g_string_new (SIGNATURE "\r\n" VERSION "\r\n" G_STRINGIFY (JASC_MAX_COLORS) "\r\n");

  for (guint i = 0; i < JASC_MAX_COLORS; i++)
    {
      const guint8 *color = palette->colors[i];

      g_string_append_printf (text, "%u %u %u\r\n", color[0], color[1], color[2]);
    }

  return g_string_free_to_bytes (text);
}
