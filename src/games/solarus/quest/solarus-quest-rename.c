/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-rename"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"

/* A character whose behavior is this and an id shows that dialog. */
#define DIALOG_BEHAVIOR "dialog#"

static void
rename_resources (const GArray *resources, const char *old_id, const char *new_id, GArray *edits)
{
  for (guint i = 0; i < resources->len; i++)
    {
      const SolarusResource *resource = &g_array_index (resources, SolarusResource, i);

      if (g_str_equal (resource->id, old_id))
        text_edits_take (edits, resource->id_span, g_strdup (new_id));
    }
}

static gboolean
rename_declaration (
  SolarusQuest *self, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  g_autoptr (GBytes) file = solarus_quest_read_resources (self, edit, error);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autofree char *old_script = g_strconcat (SOLARUS_SCRIPTS_FOLDER, old_id, ".lua", NULL);
  g_autofree char *new_script = g_strconcat (SOLARUS_SCRIPTS_FOLDER, new_id, ".lua", NULL);

  rename_resources (self->resources->lists[SOLARUS_RESOURCE_ITEM], old_id, new_id, edits);
  rename_resources (self->resources->lists[SOLARUS_RESOURCE_FILE], old_script, new_script, edits);

  if (file == NULL)
    return FALSE;

  return item_edit_splice (edit, self->resources_path, edits, error);
}

/* A reading of the "name = 'string'" pairs of a data file. It ends at the first fault. */
typedef struct
{
  LuaLexer lexer;
  LuaToken name;
  LuaToken string;
} Pairs;

static gboolean
pairs_next (Pairs *self)
{
  LuaToken before = { LUA_TOKEN_END };

  self->string = before;
  do
    {
      self->name = before;
      before = self->string;
      if (!lua_lexer_next (&self->lexer, &self->string, NULL) || self->string.type == LUA_TOKEN_END)
        return FALSE;
    }
  while (self->string.type != LUA_TOKEN_STRING || !lua_lexer_is (&self->lexer, &before, "="));

  return TRUE;
}

static gboolean
pairs_has_name (const Pairs *self, const char *a, const char *b)
{
  return lua_lexer_is (&self->lexer, &self->name, a) || lua_lexer_is (&self->lexer, &self->name, b);
}

/* Adds the new key of each dialog or string of @path that has the id to @keys. */
static gboolean
collect_keys (ItemEdit *edit,
              const char *path,
              const char *old_id,
              const char *new_id,
              GHashTable *keys,
              GError **error)
{
  g_autoptr (GHashTable) all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) text = item_edit_read (edit, path, error);
  g_auto (GStrv) sorted = NULL;
  Pairs pairs;

  if (text == NULL || !lua_lexer_init (&pairs.lexer, text, error))
    return FALSE;

  while (pairs_next (&pairs))
    {
      if (pairs_has_name (&pairs, "id", "key"))
        g_hash_table_add (all, lua_lexer_dup_text (&pairs.lexer, &pairs.string));
    }

  sorted = item_paths_sorted (all);
  for (guint i = 0; sorted[i] != NULL; i++)
    {
      g_autofree char *renamed = solarus_text_key_rename (sorted[i], old_id, new_id);

      if (renamed != NULL && g_hash_table_contains (all, renamed))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already has a text “%s”"), path,
                       renamed);
          return FALSE;
        }

      if (renamed != NULL)
        g_hash_table_insert (keys, g_strdup (sorted[i]), g_steal_pointer (&renamed));
    }

  return TRUE;
}

/* Replaces the keys wherever a language or a map has them: dialogs lead to each other, and shops,
 * characters and doors show them. */
static gboolean
replace_keys (
  ItemEdit *edit, const char *path, const char *old_id, GHashTable *keys, GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, path, NULL);
  g_autoptr (GArray) edits = text_edits_new ();
  Pairs pairs;

  if (text == NULL || !lua_lexer_init (&pairs.lexer, text, NULL) || pairs.lexer.size == 0 ||
      g_strstr_len (pairs.lexer.data, pairs.lexer.size, old_id) == NULL)
    return TRUE;

  while (pairs_next (&pairs))
    {
      g_autofree char *string = lua_lexer_dup_text (&pairs.lexer, &pairs.string);
      const char *prefix = g_str_has_prefix (string, DIALOG_BEHAVIOR) ? DIALOG_BEHAVIOR : "";
      const char *key = g_hash_table_lookup (keys, string + strlen (prefix));
      char quote = pairs.lexer.data[pairs.string.span.start] == '\'' ? '\'' : '"';
      g_autofree char *renamed = NULL;

      if (key == NULL || pairs_has_name (&pairs, "text", "name"))
        continue;

      renamed = g_strconcat (prefix, key, NULL);
      text_edits_take (edits, pairs.string.span, lua_quote (renamed, quote));
    }

  return item_edit_splice (edit, path, edits, error);
}

static gboolean
rename_keys (SolarusQuest *self,
             ItemEdit *edit,
             char **texts,
             const char *old_id,
             GHashTable *keys,
             GError **error)
{
  const GArray *maps = solarus_project_get_maps (SOLARUS_PROJECT (self));

  for (guint i = 0; i < self->languages->len; i++)
    {
      const SolarusLanguage *language = &g_array_index (self->languages, SolarusLanguage, i);

      if (language->dialogs->fault != NULL)
        item_diagnostics_add (
          item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, language->path,
          language->dialogs->fault_position,
          _ ("This file cannot be read past this error, so “%s” was not renamed in the rest of it"),
          old_id);
    }

  for (guint i = 0; texts[i] != NULL; i++)
    {
      if (!replace_keys (edit, texts[i], old_id, keys, error))
        return FALSE;
    }

  for (guint i = 0; i < maps->len; i++)
    {
      if (!replace_keys (edit, g_array_index (maps, SolarusMapEntry, i).path, old_id, keys, error))
        return FALSE;
    }

  return TRUE;
}

static void
note_savegames (ItemEdit *edit, SolarusQuest *self, const ItemRecord *record)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_ASSIGNABLE].key;

  if (item_record_get_boolean (record, key) || item_record_get_lock (record, key) != NULL)
    item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, self->resources_path,
      solarus_quest_get_item (self, record->id)->resource->position,
      _ (
        "A savegame holds the ids of the items on the item keys. One that was saved with “%s” on a key will no longer load."),
      record->id);
}

char *
solarus_quest_rename (ItemProject *project,
                      ItemEdit *edit,
                      const ItemRecord *record,
                      const char *name,
                      ItemJob *job,
                      GError **error)
{
  SolarusQuest *self = SOLARUS_QUEST (project);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_auto (GStrv) texts =
    solarus_project_list_files (SOLARUS_PROJECT (self), "languages", ".dat", NULL);

  if (!solarus_quest_check_new_id (self, name, record->id, error))
    return NULL;

  for (guint i = 0; texts[i] != NULL; i++)
    {
      if (!collect_keys (edit, texts[i], record->id, name, keys, error))
        return NULL;
    }

  note_savegames (edit, self, record);
  if (!rename_declaration (self, edit, record->id, name, error))
    return NULL;
  if (!solarus_project_rename_in_quest (SOLARUS_PROJECT (self), edit, record->id, name, keys, job,
                                        error))
    return NULL;
  if (!rename_keys (self, edit, texts, record->id, keys, error))
    return NULL;

  return g_strdup (name);
}
