/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/gpl.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "GIMP Palette"

gboolean
gpl_recognize (GBytes *bytes)
{
  const char *start;

  g_return_val_if_fail (bytes != NULL, FALSE);

  start = g_bytes_get_region (bytes, 1, text_bom_length (bytes), strlen (SIGNATURE));

  return start != NULL && memcmp (start, SIGNATURE, strlen (SIGNATURE)) == 0;
}

/* Reads "255 0 255", which a name may follow. */
static gboolean
read_color (const char *line, guint8 color[3])
{
  for (guint channel = 0; channel < 3; channel++)
    {
      char *end;
      guint64 level = g_ascii_strtoull (line, &end, 10);

      if (end == line || level > G_MAXUINT8 || (*end != '\0' && !g_ascii_isspace (*end)))
        return FALSE;

      color[channel] = level;
      line = end;
    }

  return TRUE;
}

gboolean
gpl_decode (GBytes *bytes, Jasc *palette, TextPosition *position, GError **error)
{
  g_autofree char *text = NULL;
  char *rest;

  g_return_val_if_fail (gpl_recognize (bytes), FALSE);

  *palette = (Jasc){ 0 };
  *position = (TextPosition){ 0, 1 };
  rest = text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (rest != NULL && palette->n_colors < JASC_MAX_COLORS)
    {
      const char *line = g_strchug (strsep (&rest, "\n"));
      gboolean is_header = ++position->line == 1 || (g_ascii_isalpha (*line) && strchr (line, ':'));

      if (is_header || *line == '#' || *line == '\0')
        continue;

      if (!read_color (line, palette->colors[palette->n_colors++]))
        {
          g_set_error_literal (error, JASC_ERROR, JASC_ERROR_MALFORMED,
                               _ ("Expected a color: three numbers from 0 to 255"));
          return FALSE;
        }
    }

  if (palette->n_colors == 0)
    {
      g_set_error_literal (error, JASC_ERROR, JASC_ERROR_MALFORMED,
                           _ ("The palette has no colors"));
      return FALSE;
    }

  return TRUE;
}
