/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-ids"

#include "config.h"

#include "games/platinum/items/platinum-ids.h"

#include <glib/gi18n.h>
#include <string.h>

#define ID_CHARACTERS G_CSET_A_2_Z G_CSET_DIGITS "_"

/* Leaves room in a file name for the suffixes of the item's file and of a save's staged copy. */
#define MAX_ID_LENGTH 128

const char *
platinum_id_get_stem (const char *id)
{
  return id + strnlen (id, strlen (PLATINUM_ID_PREFIX));
}

gboolean
platinum_id_has_file (const char *id)
{
  g_return_val_if_fail (id != NULL, FALSE);

  return g_str_has_prefix (id, PLATINUM_ID_PREFIX) &&
         !g_str_has_prefix (id, PLATINUM_UNUSED_PREFIX);
}

char *
platinum_id_to_basename (const char *id)
{
  g_autofree char *stem = g_ascii_strdown (platinum_id_get_stem (id), -1);

  return g_strconcat (stem, ".json", NULL);
}

char *
platinum_id_to_path (const char *id)
{
  g_autofree char *basename = platinum_id_to_basename (id);

  return g_strconcat (PLATINUM_DATA_FOLDER "/", basename, NULL);
}

static char *
spell_in_capitals (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (g_strstrip (valid), "C");

  return g_strdelimit (g_ascii_strup (ascii, -1), " -", '_');
}

char *
platinum_id_from_name (const char *name, GError **error)
{
  g_autofree char *capitals = spell_in_capitals (name);
  const char *stem =
    g_str_has_prefix (capitals, PLATINUM_ID_PREFIX) ? platinum_id_get_stem (capitals) : capitals;
  g_autofree char *id = g_strconcat (PLATINUM_ID_PREFIX, stem, NULL);

  if (stem[0] == '\0' || stem[strspn (stem, ID_CHARACTERS)] != '\0')
    g_set_error_literal (
      error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
      _ ("An id is made of letters, digits and underscores, like ITEM_MOSS_CHARM"));
  else if (strlen (id) > MAX_ID_LENGTH)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("An id has at most %d characters"),
                 MAX_ID_LENGTH);
  else if (!platinum_id_has_file (id))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("Ids that start with %s are kept for unused slots"), PLATINUM_UNUSED_PREFIX);
  else
    return g_steal_pointer (&id);

  return NULL;
}

char *
platinum_id_suggest (const char *title)
{
  g_autofree char *capitals = spell_in_capitals (title);
  GString *id = g_string_new (PLATINUM_ID_PREFIX);

  for (const char *c = capitals; *c != '\0'; c++)
    if (g_ascii_isalnum (*c) || (*c == '_' && id->str[id->len - 1] != '_'))
      g_string_append_c (id, *c);

  return g_string_free (id, FALSE);
}
