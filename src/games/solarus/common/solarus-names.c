/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-names"

#include "config.h"

#include "games/solarus/common/solarus-names.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/source/lua-lexer.h"

/* Leaves room for an ending within the 255 bytes of a file name. */
#define MAX_ID_LENGTH 200

static gboolean
is_id_part (const char *part)
{
  if (part[0] == '\0' || part[0] == '.')
    return FALSE;

  for (const char *at = part; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (!g_unichar_isalnum (g_utf8_get_char (at)) && strchr ("_-.", *at) == NULL)
        return FALSE;
    }

  return TRUE;
}

gboolean
solarus_id_check (const char *id, GError **error)
{
  g_auto (GStrv) parts = NULL;
  gboolean valid;

  g_return_val_if_fail (id != NULL, FALSE);

  parts = g_strsplit (id, "/", -1);
  valid = id[0] != '\0' && strlen (id) <= MAX_ID_LENGTH && g_utf8_validate (id, -1, NULL);

  for (guint i = 0; valid && parts[i] != NULL; i++)
    valid = is_id_part (parts[i]);

  if (!valid)
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
      _ ("“%s” cannot be an id: use letters, digits, “_” and “-”, with “/” after a folder"), id);

  return valid;
}

gboolean
solarus_variable_check (const char *name, GError **error)
{
  g_return_val_if_fail (name != NULL, FALSE);

  if (name[0] == '_')
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("“%s” begins with “_”, which is reserved for the engine’s variables"), name);
  else if (!g_ascii_isalpha (name[0]) ||
           name[strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] != '\0')
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
      _ ("“%s” cannot be a variable: begin with a letter, then use letters, digits and “_”"), name);
  /* LuaJIT has one keyword more than Lua 5.1. */
  else if (g_strv_contains (lua_keywords, name) || g_str_equal (name, "goto"))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("“%s” is a Lua keyword, so a saved game would not load again"), name);
  else
    return TRUE;

  return FALSE;
}

gboolean
solarus_accepts_text (GVariant *value, GError **error)
{
  g_return_val_if_fail (value != NULL, FALSE);

  if (strstr (g_variant_get_string (value, NULL), TEXT_REPLACEMENT) == NULL)
    return TRUE;

  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
    _ ("“%s” stands for a letter that could not be read. Convert its file to UTF-8 first."),
    TEXT_REPLACEMENT);
  return FALSE;
}

gboolean
solarus_variable_is_slot (const char *name)
{
  g_return_val_if_fail (name != NULL, FALSE);

  return name[0] == 'i' && name[1] != '\0' && name[1 + strspn (name + 1, G_CSET_DIGITS)] == '\0';
}

char *
solarus_variable_make_unique (const char *stem, GHashTable *taken)
{
  g_autofree char *plain =
    g_strcanon (g_str_to_ascii (stem, "C"), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  char *name;

  g_return_val_if_fail (taken != NULL, NULL);

  name = g_strdup (plain);

  for (guint n = 2; g_hash_table_contains (taken, name); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s_%u", plain, n);
    }

  return name;
}

gint64
solarus_next_free_slot (GHashTable *taken)
{
  for (int slot = SOLARUS_FIRST_SLOT; slot <= SOLARUS_LAST_SLOT; slot++)
    {
      g_autofree char *name = g_strdup_printf ("i%d", slot);

      if (!g_hash_table_contains (taken, name))
        return slot;
    }

  return -1;
}

char *
solarus_treasure_dialog_id (const char *id, gint64 variant)
{
  return g_strdup_printf (SOLARUS_TREASURE_PREFIX "%s.%" G_GINT64_FORMAT, id, variant);
}

char *
solarus_treasure_dialog_dup_item (const char *dialog_id)
{
  const char *id;

  g_return_val_if_fail (dialog_id != NULL, NULL);

  if (!g_str_has_prefix (dialog_id, SOLARUS_TREASURE_PREFIX))
    return NULL;

  id = dialog_id + strlen (SOLARUS_TREASURE_PREFIX);
  for (const char *dot = strchr (id, '.'); dot != NULL; dot = strchr (dot + 1, '.'))
    {
      gsize n_digits = strspn (dot + 1, G_CSET_DIGITS);

      if (n_digits > 0 && (dot[n_digits + 1] == '\0' || dot[n_digits + 1] == '.'))
        return g_strndup (id, dot - id);
    }

  return NULL;
}

char *
solarus_treasure_dialog_rename (const char *dialog_id, const char *old_id, const char *new_id)
{
  g_autofree char *id = NULL;

  g_return_val_if_fail (dialog_id != NULL, NULL);

  id = solarus_treasure_dialog_dup_item (dialog_id);

  if (g_strcmp0 (id, old_id) != 0)
    return NULL;

  return g_strconcat (SOLARUS_TREASURE_PREFIX, new_id,
                      dialog_id + strlen (SOLARUS_TREASURE_PREFIX) + strlen (id), NULL);
}

char *
solarus_text_key_rename (const char *key, const char *old_id, const char *new_id)
{
  g_return_val_if_fail (key != NULL && old_id != NULL && old_id[0] != '\0', NULL);

  for (const char *at = strstr (key, old_id); at != NULL; at = strstr (at + 1, old_id))
    {
      const char *rest = at + strlen (old_id);
      gboolean has_variant = rest[0] == '.' && g_ascii_isdigit (rest[1]);
      gboolean is_last = rest[0] == '\0' || g_str_equal (rest, ".");

      if ((at == key && has_variant) || (at != key && at[-1] == '.' && (has_variant || is_last)))
        return g_strdup_printf ("%.*s%s%s", (int) (at - key), key, new_id, rest);
    }

  return NULL;
}
