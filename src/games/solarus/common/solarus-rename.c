/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-rename"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-entities.h"

#include "games/solarus/common/solarus-names.h"

void
solarus_note_unread (ItemEdit *edit, const char *path, TextPosition fault, const char *id)
{
  g_autoptr (GBytes) bytes = NULL;
  gsize size = 0;
  const char *data;

  g_return_if_fail (ITEM_IS_EDIT (edit));

  bytes = item_edit_read (edit, path, NULL);
  data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  if (size > 0 && g_strstr_len (data, size, id) != NULL)
    item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, path, fault,
                          _ ("This file cannot be read, so “%s” was not renamed in it"), id);
}

static gboolean
move_script (
  SolarusProject *self, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autofree char *from = solarus_project_script_path (self, old_id);
  g_autofree char *to = solarus_project_script_path (self, new_id);

  /* Refuse even if the item has no script, since it would otherwise take over the existing file. */
  if (item_files_exists (files, to))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already exists"), to);
      return FALSE;
    }

  return !item_files_exists (files, from) || item_edit_move (edit, from, to, error);
}

static gboolean
rename_animation (
  SolarusProject *self, ItemEdit *edit, const char *old_id, const char *new_id, GError **error)
{
  const SolarusSprite *sprite = solarus_project_get_sprite (self);
  const SolarusAnimation *animation = solarus_project_get_animation (self, old_id);
  g_autofree char *path = solarus_project_path (self, SOLARUS_ITEMS_SPRITE);
  g_autoptr (GArray) edits = text_edits_new ();

  if (animation != NULL && solarus_project_get_animation (self, new_id) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already has an animation “%s”"),
                   path, new_id);
      return FALSE;
    }

  if (sprite->fault != NULL)
    solarus_note_unread (edit, path, sprite->fault_position, old_id);
  else if (animation != NULL)
    text_edits_take (edits, animation->name_span, g_strdup (new_id));

  return item_edit_splice (edit, path, edits, error);
}

static void
set_text (GArray *values, SolarusMember member, const char *text)
{
  item_assignments_set (values, &solarus_entity_fields[member], g_variant_new_string (text));
}

static gboolean
rename_in_entity (SolarusProject *self,
                  GBytes *file,
                  const SolarusEntity *entity,
                  const char *old_id,
                  const char *new_id,
                  GArray *edits,
                  GError **error)
{
  g_autoptr (GArray) values = item_assignments_new ();
  g_autofree char *dialog = NULL;

  if (entity->dialog != NULL)
    dialog = solarus_treasure_dialog_rename (entity->dialog, old_id, new_id);

  if (dialog != NULL)
    set_text (values, SOLARUS_MEMBER_DIALOG, dialog);
  if (g_strcmp0 (entity->item, old_id) == 0)
    set_text (values, SOLARUS_MEMBER_ITEM, new_id);

  /* Both members have the key "item", so neither may replace the other. */
  if (g_strcmp0 (entity->named, old_id) == 0)
    g_array_append_vals (values,
                         &(ItemAssignment){ NULL, &solarus_entity_fields[SOLARUS_MEMBER_NAMED],
                                            g_variant_ref_sink (g_variant_new_string (new_id)) },
                         1);

  return values->len == 0 || solarus_entity_assign (self, entity, file, values, edits, error);
}

static gboolean
rename_on_map (SolarusProject *self,
               ItemEdit *edit,
               const char *path,
               const SolarusMap *map,
               const char *old_id,
               const char *new_id,
               GError **error)
{
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) file = NULL;

  if (map->fault != NULL)
    {
      solarus_note_unread (edit, path, map->fault_position, old_id);
      return TRUE;
    }

  file = item_edit_read (edit, path, error);
  if (file == NULL)
    return FALSE;

  for (guint i = 0; i < map->entities->len; i++)
    {
      if (!rename_in_entity (self, file, &g_array_index (map->entities, SolarusEntity, i), old_id,
                             new_id, edits, error))
        return FALSE;
    }

  return item_edit_splice (edit, path, edits, error);
}

gboolean
solarus_project_rename_in_quest (SolarusProject *self,
                                 ItemEdit *edit,
                                 const char *old_id,
                                 const char *new_id,
                                 GHashTable *keys,
                                 ItemJob *job,
                                 GError **error)
{
  const GArray *entries;
  g_autoptr (GHashTable) done = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) maps = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), FALSE);

  entries = solarus_project_get_maps (self);

  if (!solarus_project_is_quest (self))
    return TRUE;

  if (!solarus_rename_in_scripts (self, edit, old_id, new_id, keys, job, error))
    return FALSE;
  if (!move_script (self, edit, old_id, new_id, error))
    return FALSE;
  if (!rename_animation (self, edit, old_id, new_id, error))
    return FALSE;

  maps = solarus_project_read_maps (self, job, error);
  if (maps == NULL)
    return FALSE;

  for (guint i = 0; i < maps->len; i++)
    {
      char *path = g_array_index (entries, SolarusMapEntry, i).path;

      /* A map may be declared twice. */
      if (g_hash_table_add (done, path) &&
          !rename_on_map (self, edit, path, maps->pdata[i], old_id, new_id, error))
        return FALSE;
    }

  return TRUE;
}
