/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-project"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-names.h"

typedef struct
{
  /* NULL for a lone item file. */
  char *data_folder;
  SolarusSprite *sprite;
  GArray *maps;
} SolarusProjectPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SolarusProject, solarus_project, ITEM_TYPE_PROJECT)

static ItemFiles *
get_files (SolarusProject *self)
{
  return item_project_get_files (ITEM_PROJECT (self));
}

static void
clear_map_entry (gpointer data)
{
  SolarusMapEntry *entry = data;

  g_free (entry->id);
  g_free (entry->description);
  g_free (entry->path);
}

const char *
solarus_map_entry_get_title (const SolarusMapEntry *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->description != NULL && self->description[0] != '\0')
    return self->description;

  return self->id;
}

static void
solarus_project_finalize (GObject *object)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (SOLARUS_PROJECT (object));

  g_clear_pointer (&priv->data_folder, g_free);
  g_clear_pointer (&priv->sprite, solarus_sprite_unref);
  g_clear_pointer (&priv->maps, g_array_unref);

  G_OBJECT_CLASS (solarus_project_parent_class)->finalize (object);
}

static void
solarus_project_class_init (SolarusProjectClass *klass)
{
  ItemProjectClass *project_class = ITEM_PROJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = solarus_project_finalize;

  project_class->game = "solarus";
  project_class->title = N_ ("Solarus");
}

static void
solarus_project_init (SolarusProject *self)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);

  priv->maps = g_array_new (FALSE, FALSE, sizeof (SolarusMapEntry));
  g_array_set_clear_func (priv->maps, clear_map_entry);
}

void
solarus_project_set_data_folder (SolarusProject *self, const char *folder)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_strconcat (folder, SOLARUS_ITEMS_SPRITE, NULL);

  g_return_if_fail (priv->data_folder == NULL);

  priv->data_folder = g_strdup (folder);
  priv->sprite = item_files_parse (get_files (self), path,
                                   SOLARUS_PROJECT_GET_CLASS (self)->sprite_parser, &error);
  if (priv->sprite != NULL)
    return;

  priv->sprite = solarus_sprite_new ();
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    priv->sprite->fault = g_strdup (error->message);
}

void
solarus_project_add_map (SolarusProject *self,
                         const char *id,
                         const char *description,
                         const char *path)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);
  SolarusMapEntry entry = { g_strdup (id), g_strdup (description),
                            g_strconcat (priv->data_folder, path, NULL) };

  g_array_append_val (priv->maps, entry);
}

gboolean
solarus_project_is_quest (SolarusProject *self)
{
  return solarus_project_get_sprite (self) != NULL;
}

char *
solarus_project_path (SolarusProject *self, const char *format, ...)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);
  GString *path;
  va_list arguments;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  path = g_string_new (priv->data_folder);
  va_start (arguments, format);
  g_string_append_vprintf (path, format, arguments);
  va_end (arguments);

  return g_string_free_and_steal (path);
}

char *
solarus_project_script_path (SolarusProject *self, const char *id)
{
  return solarus_project_path (self, SOLARUS_SCRIPTS_FOLDER "%s.lua", id);
}

GStrv
solarus_project_list_files (SolarusProject *self,
                            const char *folder,
                            const char *suffix,
                            GPtrArray *unsearched)
{
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autofree char *start = NULL;
  g_auto (GStrv) paths = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  start = solarus_project_path (self, "%s", folder);

  if (!solarus_project_is_quest (self))
    return g_strv_builder_end (found);

  if (g_str_has_suffix (start, "/"))
    start[strlen (start) - 1] = '\0';

  if (unsearched != NULL)
    paths = item_files_list_for_search (get_files (self), start, unsearched);
  else
    paths = item_files_list (get_files (self), start, ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      if (g_str_has_suffix (paths[i], suffix))
        g_strv_builder_add (found, paths[i]);
    }

  return g_strv_builder_end (found);
}

const SolarusSprite *
solarus_project_get_sprite (SolarusProject *self)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);

  return priv->sprite;
}

const SolarusAnimation *
solarus_project_get_animation (SolarusProject *self, const char *id)
{
  const SolarusSprite *sprite = solarus_project_get_sprite (self);

  return sprite != NULL ? g_hash_table_lookup (sprite->animations, id) : NULL;
}

void
solarus_project_add_item_files (SolarusProject *self, ItemRecord *record)
{
  const SolarusAnimation *animation;
  g_autofree char *script = NULL;
  g_autofree char *image = NULL;

  g_return_if_fail (SOLARUS_IS_PROJECT (self));
  g_return_if_fail (record != NULL);

  animation = solarus_project_get_animation (self, record->id);
  script = solarus_project_script_path (self, record->id);

  if (solarus_project_is_quest (self))
    item_record_add_file (record, script);

  if (animation != NULL)
    {
      image = solarus_project_path (self, "sprites/%s", animation->image);
      item_record_add_file (record, image);
    }
}

const GArray *
solarus_project_get_maps (SolarusProject *self)
{
  SolarusProjectPrivate *priv = solarus_project_get_instance_private (self);

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  return priv->maps;
}

SolarusMap *
solarus_project_read_map (SolarusProject *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  SolarusMap *map;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  map = item_files_parse (get_files (self), path,
                          &SOLARUS_PROJECT_GET_CLASS (self)->map_format->parser, &error);
  if (map == NULL)
    {
      map = solarus_map_new ();
      map->fault = g_strdup (error->message);
    }

  return map;
}

typedef struct
{
  SolarusProject *project;
  GPtrArray *maps;
} MapReading;

static void
read_map_step (guint index, gpointer data)
{
  MapReading *reading = data;
  const GArray *entries = solarus_project_get_maps (reading->project);

  reading->maps->pdata[index] = solarus_project_read_map (
    reading->project, g_array_index (entries, SolarusMapEntry, index).path);
}

/* A cancelled reading leaves gaps. */
static void
free_read_map (gpointer map)
{
  if (map != NULL)
    solarus_map_unref (map);
}

GPtrArray *
solarus_project_read_maps (SolarusProject *self, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func (free_read_map);

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  g_ptr_array_set_size (maps, solarus_project_get_maps (self)->len);
  if (!item_job_spread (job, maps->len, read_map_step, &(MapReading){ self, maps }, error))
    return NULL;

  return g_steal_pointer (&maps);
}

void
solarus_set_unread_error (GError **error,
                          const char *path,
                          TextPosition position,
                          const char *fault)
{
  if (position.line > 0)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("Fix %s first, at line %u: %s"), path,
                 position.line, fault);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("Fix %s first: %s"), path, fault);
}

gboolean
solarus_project_put_animation (SolarusProject *self,
                               ItemEdit *edit,
                               const SolarusAnimation *animation,
                               GError **error)
{
  const SolarusSprite *sprite = solarus_project_get_sprite (self);
  g_autofree char *path = solarus_project_path (self, SOLARUS_ITEMS_SPRITE);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  if (sprite->fault != NULL)
    {
      solarus_set_unread_error (error, path, sprite->fault_position, sprite->fault);
      return FALSE;
    }

  if (item_files_exists (get_files (self), path))
    before = item_edit_read (edit, path, error);
  else
    before = g_bytes_new_static ("", 0);
  if (before == NULL)
    return FALSE;

  after = SOLARUS_PROJECT_GET_CLASS (self)->put_animation (
    before, solarus_project_get_animation (self, animation->name), animation);
  return item_edit_write (edit, path, after, error);
}

gboolean
solarus_project_copy_animation (
  SolarusProject *self, ItemEdit *edit, const char *like_id, const char *id, GError **error)
{
  const SolarusAnimation *model;
  g_autoptr (SolarusAnimation) copy = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), FALSE);

  model = solarus_project_get_animation (self, like_id);
  if (model == NULL || solarus_project_get_animation (self, id) != NULL)
    return TRUE;

  copy = solarus_animation_copy (model, id, model->image);
  return solarus_project_put_animation (self, edit, copy, error);
}

gboolean
solarus_project_create_script (SolarusProject *self,
                               ItemEdit *edit,
                               const ItemRecord *record,
                               GError **error)
{
  g_autofree char *path = NULL;
  char *text;
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (record != NULL, FALSE);

  path = solarus_project_script_path (self, record->id);
  text = SOLARUS_PROJECT_GET_CLASS (self)->format_script (self, record);
  bytes = g_bytes_new_take (text, strlen (text));

  return item_edit_create (edit, path, bytes, error);
}

GVariant *
solarus_project_suggest_variable (SolarusProject *self, const ItemRecord *record, const char *key)
{
  GVariant *value;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (self), NULL);

  value = SOLARUS_PROJECT_GET_CLASS (self)->suggest_variable (self, record, key);

  return value != NULL ? g_variant_take_ref (value) : NULL;
}
