/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-rename"

#include "config.h"

#include "games/solarus/ini/solarus-ini-rename.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/ini/solarus-ini-project-private.h"

/* A key is one of these, the id, a dot and the variant. */
static const char *const key_prefixes[] = { "_treasure.", "_item_description.",
                                            "inventory.caption.item." };

/* Dialogs were ini, then Lua, and strings are lines. A key is spelled alike in all of them. */
static void
replace_keys (
  GBytes *text, const char *prefix, const char *old_id, const char *new_id, GArray *edits)
{
  g_autofree char *start = g_strconcat (prefix, old_id, ".", NULL);
  gsize length = strlen (start);
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  for (gsize at = 0; at + length < size; at++)
    {
      gboolean inside_word =
        at > 0 && (g_ascii_isalnum (data[at - 1]) || data[at - 1] == '_' || data[at - 1] == '.');

      if (!inside_word && memcmp (data + at, start, length) == 0 &&
          g_ascii_isdigit (data[at + length]))
        text_edits_take (edits, (TextSpan){ at + strlen (prefix), at + length - 1 },
                         g_strdup (new_id));
    }
}

static gboolean
rename_in_language (
  ItemEdit *edit, const char *path, const char *old_id, const char *new_id, GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, path, error);
  g_autoptr (GArray) edits = text_edits_new ();

  if (text == NULL)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (key_prefixes); i++)
    {
      g_autoptr (GArray) in_the_way = text_edits_new ();
      guint n_before = edits->len;

      replace_keys (text, key_prefixes[i], old_id, new_id, edits);
      replace_keys (text, key_prefixes[i], new_id, old_id, in_the_way);
      if (edits->len > n_before && in_the_way->len > 0)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already has a text for “%s”"),
                       path, new_id);
          return FALSE;
        }
    }

  return item_edit_splice (edit, path, edits, error);
}

static gboolean
rename_in_inventory (
  SolarusProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  g_autofree char *path = solarus_project_path (project, "hud/inventory.dat");
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (IniFile) file = NULL;
  const IniGroup *items;

  if (!item_files_exists (files, path))
    return TRUE;

  file = item_files_parse (files, path, &solarus_ini_parser, error);
  if (file == NULL)
    return FALSE;

  items = ini_file_lookup (file, "items");
  for (guint i = 0; items != NULL && i < items->entries->len; i++)
    {
      const IniEntry *entry = &g_array_index (items->entries, IniEntry, i);

      if (g_str_equal (entry->value, old_id))
        text_edits_take (edits, entry->value_span, g_strdup (new_id));
    }

  return item_edit_splice (edit, path, edits, error);
}

gboolean
solarus_ini_rename_texts (
  SolarusProject *project, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  g_autofree char *folder = NULL;
  g_auto (GStrv) paths = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), FALSE);

  folder = solarus_project_path (project, "languages");
  paths =
    item_files_list (item_project_get_files (ITEM_PROJECT (project)), folder, ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    if ((g_str_has_suffix (paths[i], ".dat") || g_str_has_suffix (paths[i], ".lua")) &&
        !rename_in_language (edit, paths[i], old_id, new_id, error))
      return FALSE;

  return rename_in_inventory (project, edit, old_id, new_id, error);
}
