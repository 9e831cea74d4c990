/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-project-class"

#include "config.h"

#include "games/platinum/platinum-project-private.h"

#include <glib/gi18n.h>
#include "games/platinum/checks/platinum-checker.h"
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-choices.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/items/platinum-rename.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/items/platinum-values.h"
#include "games/platinum/items/platinum-slots.h"
#include "games/platinum/shops/platinum-shops.h"
#include "games/platinum/uses/platinum-uses.h"

/* How a project is loaded, and which code serves each of its abilities. That code depends on
 * platinum-project.h, and never on this file. */

G_DEFINE_FINAL_TYPE (PlatinumProject, platinum_project, ITEM_TYPE_PROJECT)

static gboolean
has_file (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

/* A checkout from before generated/items.txt is recognized too, so that loading can say what it is.
 */
static gboolean
platinum_project_locate (const char *path, char **root, char **entry)
{
  if (!has_file (path, PLATINUM_ITEM_LIST_PATH) && !has_file (path, "platinum.us"))
    return FALSE;

  *root = g_strdup (path);
  *entry = NULL;
  return TRUE;
}

static gboolean
has_item_files (ItemFiles *files)
{
  g_auto (GStrv) paths = NULL;

  if (item_files_exists (files, PLATINUM_DATA_FOLDER "/none.json"))
    return TRUE;

  paths = item_files_list (files, PLATINUM_DATA_FOLDER, ITEM_LIST_FLAT);
  for (char **path = paths; *path != NULL; path++)
    if (g_str_has_suffix (*path, ".json"))
      return TRUE;

  return FALSE;
}

/* The storage of a checkout, or else an error that says what was found and what is supported. */
static const PlatinumStorage *
find_storage (ItemFiles *files, GError **error)
{
  if (!item_files_exists (files, PLATINUM_ITEM_LIST_PATH))
    {
      if (item_files_exists (files, PLATINUM_ITEM_CSV_PATH))
        platinum_set_layout_error (
          error, _ ("It has its items in res/items/pl_item_data.csv, but no generated/items.txt."));
      else
        platinum_set_layout_error (error, _ ("It has no generated/items.txt."));
      return NULL;
    }

  if (platinum_items_are_csv (files))
    return &platinum_csv_storage;
  if (has_item_files (files))
    return &platinum_json_storage;

  platinum_set_layout_error (error,
                             _ ("It has generated/items.txt, but no item data in res/items."));
  return NULL;
}

static void
reuse_from_previous (PlatinumProject *self, PlatinumProject *previous)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));

  self->constants = platinum_constants_new (files, previous != NULL ? previous->constants : NULL);
  if (previous != NULL)
    {
      self->checker = platinum_checker_ref (previous->checker);
      self->code_index = platinum_code_index_ref (previous->code_index);
    }
  else
    {
      self->checker = platinum_checker_new ();
      self->code_index = platinum_code_index_new ();
    }
  if (previous == NULL || previous->constants != self->constants)
    return;

  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    {
      GPtrArray *choices = g_atomic_pointer_get (&previous->choices[id]);

      self->choices[id] = choices != NULL ? g_ptr_array_ref (choices) : NULL;
    }
}

static gboolean
platinum_project_load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  PlatinumProject *self = PLATINUM_PROJECT (project);
  const PlatinumFamily *items;

  item_project_set_abilities (project, ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE |
                                         ITEM_CAN_RENAME | ITEM_CAN_FIND_USES | ITEM_CAN_ADD_USES |
                                         ITEM_CAN_LIST_SHOPS | ITEM_CAN_SHOW_ICONS |
                                         ITEM_CAN_IMPORT_ICONS | ITEM_CAN_BUILD);
  self->storage = find_storage (item_project_get_files (project), error);
  if (self->storage == NULL)
    return FALSE;

  reuse_from_previous (self, PLATINUM_PROJECT (previous));

  items = platinum_constants_get (self->constants, PLATINUM_FAMILY_ITEM);
  if (items->source == NULL)
    {
      g_autofree char *cause = item_diagnostics_to_string (items->diagnostics);

      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_FAULTY, g_strchomp (cause));
      return FALSE;
    }
  if (platinum_count_slots (items) > G_MAXUINT16)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("%s: the game can have at most %d items"), items->path, G_MAXUINT16);
      return FALSE;
    }

  return self->storage->load (project, previous, job, error);
}

static void
platinum_project_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  platinum_checker_run (PLATINUM_PROJECT (project)->checker, project, diagnostics, job);
}

/* "item_finder" is ITEM_ITEM_FINDER where there is one. */
static char *
platinum_project_resolve_id (ItemProject *project, const char *name)
{
  g_autofree char *prefixed = g_strconcat (PLATINUM_ID_PREFIX, name, NULL);
  g_autofree char *id = platinum_id_from_name (prefixed, NULL);

  if (id != NULL && item_project_lookup (project, id) != NULL)
    return g_steal_pointer (&id);

  return platinum_id_from_name (name, NULL);
}

/* @field may be a column that a hack has added. */
static GPtrArray *
list_choices (PlatinumProject *self, const ItemField *field)
{
  PlatinumFieldId id = platinum_field_get_id (field);
  GPtrArray *choices =
    id != PLATINUM_FIELD_NONE ? platinum_choices_new (id, self->constants) : NULL;

  if (field->type != ITEM_FIELD_CHOICE || self->storage->add_choices == NULL)
    return choices;

  if (choices == NULL)
    choices = item_choices_new ();
  self->storage->add_choices (ITEM_PROJECT (self), field, choices);

  return choices;
}

static GPtrArray *
platinum_project_ref_choices (ItemProject *project, const ItemField *field)
{
  PlatinumProject *self = PLATINUM_PROJECT (project);
  PlatinumFieldId id = platinum_field_get_id (field);
  GPtrArray *choices;

  if (id == PLATINUM_FIELD_NONE && item_project_lookup_field (project, field->key) == field)
    return list_choices (self, field);
  if (id == PLATINUM_FIELD_NONE)
    return platinum_shops_list_choices (project, field);
  if (platinum_field_get_section (id) == PLATINUM_FIELD_ICON)
    return platinum_icons_ref_choices (item_project_get_files (project), field->key);

  if (g_atomic_pointer_get (&self->choices[id]) == NULL)
    {
      choices = list_choices (self, field);
      if (choices != NULL &&
          !g_atomic_pointer_compare_and_exchange (&self->choices[id], NULL, choices))
        g_ptr_array_unref (choices);
    }

  choices = g_atomic_pointer_get (&self->choices[id]);
  return choices != NULL ? g_ptr_array_ref (choices) : NULL;
}

static gboolean
platinum_project_build (ItemProject *project,
                        const char *folder,
                        ItemFileSet *outputs,
                        GPtrArray *notes,
                        ItemJob *job,
                        GError **error)
{
  PLATINUM_PROJECT (project)->storage->build (project, outputs, notes);

  return platinum_icons_build (item_project_get_files (project), outputs, job, error);
}

static gboolean
platinum_project_set (ItemProject *project,
                      ItemEdit *edit,
                      const ItemAssignment *assignments,
                      gsize n_assignments,
                      GError **error)
{
  platinum_machine_note_offer (project, edit, assignments, n_assignments);

  return PLATINUM_PROJECT (project)->storage->set (project, edit, assignments, n_assignments,
                                                   error);
}

static void
platinum_project_finalize (GObject *object)
{
  PlatinumProject *self = PLATINUM_PROJECT (object);

  g_clear_pointer (&self->constants, platinum_constants_unref);
  g_clear_pointer (&self->checker, platinum_checker_unref);
  g_clear_pointer (&self->code_index, platinum_code_index_unref);
  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    g_clear_pointer (&self->choices[id], g_ptr_array_unref);

  G_OBJECT_CLASS (platinum_project_parent_class)->finalize (object);
}

static void
platinum_project_class_init (PlatinumProjectClass *klass)
{
  ItemProjectClass *project_class = ITEM_PROJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = platinum_project_finalize;

  project_class->game = "platinum";
  project_class->title = N_ ("Pokémon Platinum");
  project_class->looks_for = N_ ("a pret/pokeplatinum checkout, with generated/items.txt");
  project_class->locate = platinum_project_locate;
  project_class->load = platinum_project_load;
  project_class->check = platinum_project_check;
  project_class->check_for_build = platinum_check_for_build;
  project_class->resolve_id = platinum_project_resolve_id;
  project_class->ref_choices = platinum_project_ref_choices;
  project_class->set = platinum_project_set;
  project_class->list_add_options = platinum_list_add_options;
  project_class->add = platinum_add;
  project_class->remove = platinum_remove;
  project_class->rename = platinum_rename;
  project_class->find_uses = platinum_find_uses;
  project_class->set_use = platinum_set_use;
  project_class->place_kinds = platinum_place_kinds;
  project_class->list_shops = platinum_list_shops;
  project_class->change_shops = platinum_change_shops;
  project_class->render_icon = platinum_icons_render_item;
  project_class->import_icon = platinum_icons_import_icon;
  project_class->build = platinum_project_build;
}

static void
platinum_project_init (PlatinumProject *self)
{
}
