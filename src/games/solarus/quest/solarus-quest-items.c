/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-items"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-write.h"

gboolean
solarus_quest_check_new_id (SolarusQuest *self, const char *id, const char *old_id, GError **error)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));

  if (solarus_quest_get_item (self, id) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("There is already an item “%s”"), id);
      return FALSE;
    }

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (g_ascii_strcasecmp (record->id, id) == 0 && g_strcmp0 (record->id, old_id) != 0)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                       _ ("On Windows and macOS, “%s” would have the same script as “%s”"), id,
                       record->id);
          return FALSE;
        }
    }

  return solarus_id_check (id, error);
}

gboolean
solarus_quest_declare (SolarusQuest *self, ItemEdit *edit, const char *entries, GError **error)
{
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) file = NULL;
  g_autofree char *lines = NULL;
  const GArray *items;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), FALSE);

  file = solarus_quest_read_resources (self, edit, error);
  if (file == NULL)
    return FALSE;

  items = self->resources->lists[SOLARUS_RESOURCE_ITEM];
  if (items->len == 0)
    {
      lines = g_strconcat (entries, "\n", NULL);
      solarus_edits_append (edits, file, lines);
    }
  else
    {
      lines = solarus_match_newlines (file, entries);
      solarus_edits_insert_after (
        edits, file, g_array_index (items, SolarusResource, items->len - 1).span.end, "", lines);
    }

  return item_edit_splice (edit, self->resources_path, edits, error);
}

static gboolean
declare (
  SolarusQuest *self, ItemEdit *edit, const char *id, const char *description, GError **error)
{
  gboolean is_damaged = strstr (description, TEXT_REPLACEMENT) != NULL;
  g_autofree char *entry = solarus_write_declaration (id, is_damaged ? id : description);

  return solarus_quest_declare (self, edit, entry, error);
}

static gboolean
copy_dialogs (
  SolarusQuest *self, ItemEdit *edit, const char *like_id, const char *id, GError **error)
{
  for (guint i = 0; i < self->languages->len; i++)
    {
      const SolarusLanguage *language = &g_array_index (self->languages, SolarusLanguage, i);
      g_autoptr (GBytes) file = solarus_language_read (language, edit, NULL);
      g_autoptr (GArray) edits = text_edits_new ();

      if (file == NULL)
        solarus_note_unread (edit, language->path, language->dialogs->fault_position, like_id);
      else if (!g_hash_table_contains (language->dialogs->by_item, id))
        solarus_dialogs_copy (language->dialogs, file, like_id, id, edits);

      if (!item_edit_splice (edit, language->path, edits, error))
        return FALSE;
    }

  return TRUE;
}

/* Gives a copy new variables, since it would otherwise share the player's possession state with its
 * model. */
static gboolean
renew_variables (ItemEdit *edit, const char *id, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (solarus_variable_properties); i++)
    {
      const char *key = solarus_properties[solarus_variable_properties[i]].key;
      ItemProject *project = item_edit_get_project (edit, error);
      const ItemRecord *record;

      if (project == NULL)
        return FALSE;

      record = item_project_find (project, id, error);
      if (record == NULL)
        return FALSE;

      if (item_record_get_lock (record, key) != NULL)
        item_diagnostics_add_for (
          item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, record, key,
          _ ("The script computes %s, so make sure that the copy gets a value of its own"), key);
      else if (item_record_get_string (record, key) != NULL &&
               !item_edit_set (
                 edit, id, key,
                 solarus_quest_suggest_variable (SOLARUS_PROJECT (project), record, key), error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
add_script (
  SolarusQuest *self, ItemEdit *edit, const char *id, const ItemRecord *like, GError **error)
{
  const SolarusItem *model = like != NULL ? solarus_quest_get_item (self, like->id) : NULL;
  g_autofree char *path = solarus_project_script_path (SOLARUS_PROJECT (self), id);
  g_autoptr (ItemRecord) blank = item_record_new (id, path);
  g_autoptr (GBytes) text = NULL;

  if (model == NULL || model->script == NULL)
    return solarus_project_create_script (SOLARUS_PROJECT (self), edit, blank, error);

  if (model->script->fault != NULL)
    {
      solarus_set_unread_error (error, model->script_path, model->script->fault_position,
                                model->script->fault);
      return FALSE;
    }

  text = item_edit_read (edit, model->script_path, error);
  if (text == NULL)
    return FALSE;

  return item_edit_create (edit, path, text, error);
}

static gboolean
finish_copy (
  SolarusQuest *self, ItemEdit *edit, const ItemRecord *like, const char *id, GError **error)
{
  if (!solarus_project_copy_animation (SOLARUS_PROJECT (self), edit, like->id, id, error))
    return FALSE;
  if (!copy_dialogs (self, edit, like->id, id, error))
    return FALSE;
  if (!solarus_quest_fill_texts (edit, id, like, solarus_quest_count_variants (self, like->id),
                                 TRUE, error))
    return FALSE;
  if (!renew_variables (edit, id, error))
    return FALSE;

  return solarus_quest_update_bags (edit, error);
}

char *
solarus_quest_add (ItemProject *project,
                   ItemEdit *edit,
                   const ItemAddRequest *request,
                   GError **error)
{
  const char *name = request->name;
  const ItemRecord *like = request->like;
  g_autoptr (SolarusQuest) self = g_object_ref (SOLARUS_QUEST (project));
  const char *description = item_assignments_get_string (request->options, SOLARUS_DESCRIPTION_KEY);
  gboolean finished;

  if (description == NULL || description[0] == '\0')
    description = like != NULL ? like->title : name;

  if (!solarus_quest_check_new_id (self, name, NULL, error))
    return NULL;
  if (!declare (self, edit, name, description, error))
    return NULL;
  if (!add_script (self, edit, name, like, error))
    return NULL;

  if (like != NULL)
    finished = finish_copy (self, edit, like, name, error);
  else
    finished = solarus_quest_make_kind (edit, name, request->options, error);
  if (!finished)
    return NULL;

  return g_strdup (name);
}

gboolean
solarus_quest_remove (ItemProject *project,
                      ItemEdit *edit,
                      const GPtrArray *records,
                      GError **error)
{
  SolarusQuest *self = SOLARUS_QUEST (project);
  const GArray *items = self->resources->lists[SOLARUS_RESOURCE_ITEM];
  g_autoptr (GBytes) file = solarus_quest_read_resources (self, edit, error);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) edits = text_edits_new ();

  if (file == NULL)
    return FALSE;

  for (guint i = 0; i < records->len; i++)
    g_hash_table_add (ids, ((ItemRecord *) records->pdata[i])->id);

  /* An item may be declared twice. */
  for (guint i = 0; i < items->len; i++)
    {
      const SolarusResource *item = &g_array_index (items, SolarusResource, i);

      if (g_hash_table_contains (ids, item->id))
        text_edits_take (edits, solarus_widen_to_lines (file, item->span), g_strdup (""));
    }

  if (!item_edit_splice (edit, self->resources_path, edits, error))
    return FALSE;

  return solarus_quest_update_bags (edit, error);
}
