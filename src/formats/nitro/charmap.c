/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/charmap.h"

#include <glib/gi18n.h>
#include <string.h>

/* Limits in bytes, which keep the time to scan a text linear. */
#define MAX_ENTRY_LENGTH 32
#define MAX_COMMAND_LENGTH 128

struct _Charmap
{
  /* The file, cut up into the tables' keys. */
  char *text;
  GHashTable *codes;
  GHashTable *commands;
};

G_DEFINE_QUARK (CharmapError, charmap_error)

void
charmap_clear (gpointer self)
{
  Charmap *charmap = self;

  g_hash_table_unref (charmap->commands);
  g_hash_table_unref (charmap->codes);
  g_free (charmap->text);
}

void
charmap_unref (Charmap *self)
{
  g_atomic_rc_box_release_full (self, charmap_clear);
}

/* Spaces at the end of a line are part of the entry. If two entries have the same text, the later
 * one wins. */
static gboolean
add_line (Charmap *self, char *line)
{
  char *comment = strstr (line, "//");
  char *entry;
  guint64 code;
  gsize length;

  if (comment != NULL)
    *comment = '\0';
  line[strcspn (line, "\r")] = '\0';
  line += strspn (line, " \t");
  if (*line == '\0')
    return TRUE;

  code = g_ascii_strtoull (line, &entry, 16);
  if (entry == line || code > G_MAXUINT16)
    return FALSE;
  entry += strspn (entry, " \t");
  if (*entry++ != '=')
    return FALSE;

  length = strlen (entry);
  if (length > 2 && entry[0] == '{' && entry[length - 1] == '}')
    {
      entry[length - 1] = '\0';
      g_hash_table_add (self->commands, entry + 1);
    }
  else
    g_hash_table_insert (self->codes, entry, GUINT_TO_POINTER (code));

  return TRUE;
}

static gboolean
check_text (GBytes *bytes, TextPosition *position, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = NULL;

  if (size > CHARMAP_MAX_SIZE)
    {
      g_set_error_literal (error, CHARMAP_ERROR, CHARMAP_ERROR_TOO_LARGE,
                           _ ("The character map is larger than 4 MiB"));
      return FALSE;
    }
  if (size > 0 && !g_utf8_validate_len (data, size, &end))
    {
      *position = text_position_at (bytes, end - data);
      g_set_error_literal (error, CHARMAP_ERROR, CHARMAP_ERROR_MALFORMED,
                           _ ("The character map is not UTF-8 text"));
      return FALSE;
    }

  return TRUE;
}

Charmap *
charmap_parse (GBytes *bytes, TextPosition *position, GError **error)
{
  g_autoptr (Charmap) self = NULL;
  gsize size;
  char *rest;

  g_return_val_if_fail (bytes != NULL, NULL);

  size = g_bytes_get_size (bytes);

  if (!check_text (bytes, position, error))
    return NULL;

  self = g_atomic_rc_box_new (Charmap);
  self->text = g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);
  self->codes = g_hash_table_new (g_str_hash, g_str_equal);
  self->commands = g_hash_table_new (g_str_hash, g_str_equal);

  rest = self->text + text_bom_length (bytes);
  for (guint line = 1; rest != NULL; line++)
    if (!add_line (self, strsep (&rest, "\n")))
      {
        *position = (TextPosition){ line, 1 };
        g_set_error_literal (error, CHARMAP_ERROR, CHARMAP_ERROR_MALFORMED,
                             _ ("Expected a code in hexadecimal, “=” and a character"));
        return NULL;
      }

  return g_steal_pointer (&self);
}

static gboolean
are_arguments (const char *text)
{
  g_auto (GStrv) arguments = g_strsplit (text, ",", -1);

  for (guint i = 0; arguments[i] != NULL; i++)
    if (!g_ascii_string_to_signed (g_strstrip (arguments[i]), 10, G_MININT16, G_MAXUINT16, NULL,
                                   NULL))
      return FALSE;

  return arguments[0] != NULL;
}

/* "{NAME}", "{NAME 1, 2}", or a character by its code, "{01A8}". */
static CharmapToken
scan_command (const Charmap *self, const char *text)
{
  const char *close = memchr (text, '}', strnlen (text, MAX_COMMAND_LENGTH));
  g_autofree char *name = NULL;
  char *arguments;
  gsize length;
  guint64 code;

  if (close == NULL)
    return (CharmapToken){ CHARMAP_TOKEN_UNKNOWN, 1 };

  length = close + 1 - text;
  name = g_strndup (text + 1, length - 2);
  if (g_ascii_string_to_unsigned (name, 16, 0, G_MAXUINT16, &code, NULL))
    return (CharmapToken){ CHARMAP_TOKEN_CHARACTER, length, code };

  arguments = name;
  strsep (&arguments, " ");
  if (g_hash_table_contains (self->commands, name) &&
      (arguments == NULL || are_arguments (arguments)))
    return (CharmapToken){ CHARMAP_TOKEN_COMMAND, length };

  return (CharmapToken){ CHARMAP_TOKEN_UNKNOWN, length };
}

CharmapToken
charmap_scan (const Charmap *self, const char *text)
{
  char entry[MAX_ENTRY_LENGTH + 1];

  if (*text == '{')
    return scan_command (self, text);
  if (*text == '\n' || *text == '\r' || *text == '\f')
    return (CharmapToken){ CHARMAP_TOKEN_LINE_BREAK, 1 };
  if (text[0] == '\\' && (text[1] == 'n' || text[1] == 'r' || text[1] == 'f'))
    return (CharmapToken){ CHARMAP_TOKEN_LINE_BREAK, 2 };

  /* The game's encoder takes the shortest entry that fits. */
  for (gsize length = 1; length <= MAX_ENTRY_LENGTH && text[length - 1] != '\0'; length++)
    {
      gpointer code;

      entry[length - 1] = text[length - 1];
      entry[length] = '\0';
      if (g_hash_table_lookup_extended (self->codes, entry, NULL, &code))
        return (CharmapToken){ CHARMAP_TOKEN_CHARACTER, length, GPOINTER_TO_UINT (code) };
    }

  return (CharmapToken){ CHARMAP_TOKEN_UNKNOWN, g_utf8_next_char (text) - text };
}
