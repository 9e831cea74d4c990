/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-project"

#include "config.h"

#include "games/platinum/platinum-project.h"

#include <glib/gi18n.h>
#include "games/platinum/build/platinum-build.h"
#include "games/platinum/checks/platinum-checker.h"
#include "games/platinum/items/platinum-choices.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/items/platinum-rename.h"
#include "games/platinum/items/platinum-set.h"
#include "games/platinum/items/platinum-slots.h"
#include "games/platinum/shops/platinum-shops.h"
#include "games/platinum/uses/platinum-uses.h"

struct _PlatinumProject
{
  ItemProject parent_instance;

  PlatinumConstants *constants;
  PlatinumChecker *checker;
  /* By PlatinumFieldId, made when first asked for. */
  GPtrArray *choices[PLATINUM_N_FIELDS]; /* atomic */
};

G_DEFINE_FINAL_TYPE (PlatinumProject, platinum_project, ITEM_TYPE_PROJECT)

PlatinumConstants *
platinum_project_get_constants (ItemProject *project)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);

  return PLATINUM_PROJECT (project)->constants;
}

static gboolean
platinum_project_locate (const char *path, char **root, char **entry)
{
  g_autofree char *list = g_build_filename (path, PLATINUM_ITEM_LIST_PATH, NULL);

  if (!g_file_test (list, G_FILE_TEST_EXISTS))
    return FALSE;

  *root = g_strdup (path);
  *entry = NULL;
  return TRUE;
}

static void
inherit (PlatinumProject *self, PlatinumProject *previous)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));

  self->constants = platinum_constants_new (files, previous != NULL ? previous->constants : NULL);
  self->checker =
    previous != NULL ? platinum_checker_ref (previous->checker) : platinum_checker_new ();
  if (previous == NULL || previous->constants != self->constants)
    return;

  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    {
      GPtrArray *choices = g_atomic_pointer_get (&previous->choices[id]);

      self->choices[id] = choices != NULL ? g_ptr_array_ref (choices) : NULL;
    }
}

typedef struct
{
  ItemFiles *files;
  const PlatinumFamily *items;
  /* By slot. */
  ItemRecord **records;
  /* The slots whose files must be read. */
  GArray *pending;
} Loader;

static ItemRecord *
find_unchanged (ItemProject *previous, GHashTable *changed, const char *id)
{
  ItemRecord *record = previous != NULL ? item_project_lookup (previous, id) : NULL;

  if (record == NULL || platinum_record_get_item (record)->bytes == NULL ||
      g_hash_table_contains (changed, record->path))
    return NULL;

  return item_record_ref (record);
}

static void
load_pending (guint index, gpointer data)
{
  const Loader *loader = data;
  guint slot = g_array_index (loader->pending, guint, index);
  const char *id = loader->items->members[slot].name;
  g_autofree char *path = platinum_id_to_path (id);
  GError *error = NULL;
  GBytes *bytes = item_files_read (loader->files, path, &error);

  loader->records[slot] = platinum_item_into_record (platinum_item_new (id, path, bytes, error));
}

static gboolean
load_records (ItemProject *project,
              const PlatinumFamily *items,
              ItemProject *previous,
              ItemJob *job,
              GError **error)
{
  guint count = platinum_count_slots (items);
  g_autofree ItemRecord **records = g_new0 (ItemRecord *, count);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  Loader loader = { item_project_get_files (project), items, records, pending };
  g_auto (GStrv) paths =
    previous != NULL ? item_files_compare (item_project_get_files (previous), loader.files) : NULL;
  g_autoptr (GHashTable) changed = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean finished;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    g_hash_table_add (changed, paths[i]);

  for (guint slot = 0; slot < count; slot++)
    {
      records[slot] = find_unchanged (previous, changed, items->members[slot].name);
      if (records[slot] == NULL && platinum_id_has_file (items->members[slot].name))
        g_array_append_val (pending, slot);
    }

  finished = item_job_spread (job, pending->len, load_pending, &loader, error);

  for (guint slot = 0; slot < count; slot++)
    if (records[slot] != NULL)
      item_project_add_record (project, records[slot]);

  return finished;
}

static gboolean
platinum_project_load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  PlatinumProject *self = PLATINUM_PROJECT (project);
  const PlatinumFamily *items;

  item_project_set_abilities (
    project, ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE | ITEM_CAN_RENAME | ITEM_CAN_FIND_USES |
               ITEM_CAN_LIST_SHOPS | ITEM_CAN_SHOW_ICONS | ITEM_CAN_IMPORT_ICONS | ITEM_CAN_BUILD);
  inherit (self, PLATINUM_PROJECT (previous));
  platinum_fields_add (project);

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

  return load_records (project, items, previous, job, error);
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

static GPtrArray *
platinum_project_get_choices (ItemProject *project, const ItemField *field)
{
  PlatinumProject *self = PLATINUM_PROJECT (project);
  PlatinumFieldId id = platinum_field_get_id (field);
  GPtrArray *choices;

  if (id == PLATINUM_FIELD_NONE)
    return platinum_shops_list_choices (field);
  if (platinum_field_get_section (id) == PLATINUM_FIELD_ICON)
    return platinum_icons_get_choices (item_project_get_files (project), field->key);

  if (g_atomic_pointer_get (&self->choices[id]) == NULL)
    {
      choices = platinum_choices_new (id, self->constants);
      if (choices != NULL &&
          !g_atomic_pointer_compare_and_exchange (&self->choices[id], NULL, choices))
        g_ptr_array_unref (choices);
    }

  choices = g_atomic_pointer_get (&self->choices[id]);
  return choices != NULL ? g_ptr_array_ref (choices) : NULL;
}

typedef struct
{
  ItemProject *project;
  GPtrArray *notes;
  ItemJob *job;
  ItemFileSet *tables;
  ItemFileSet *icons;
  GError *error;
} Build;

static void
build_tables (const Build *build)
{
  PlatinumConstants *constants = platinum_project_get_constants (build->project);
  ItemFiles *files = item_project_get_files (build->project);
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  g_autoptr (GArray) rows = platinum_rows_new (platinum_count_slots (items));
  const PlatinumTables tables = { files, items->members, &g_array_index (rows, PlatinumRow, 0),
                                  rows->len,
                                  platinum_hidden_count_scripts (files, constants, build->notes) };

  for (guint i = 0; i < rows->len; i++)
    {
      const ItemRecord *record = item_project_lookup (build->project, items->members[i].name);
      PlatinumValues values = { NULL };

      if (record != NULL)
        platinum_values_read (&values, platinum_record_get_item (record), constants, build->notes);
      platinum_row_init (&g_array_index (rows, PlatinumRow, i), &values);
    }

  for (guint i = 0; i < PLATINUM_N_TABLES; i++)
    item_file_set_take (build->tables, platinum_table_get_name (i),
                        platinum_table_make (i, &tables));
}

static void
build_half (guint index, gpointer data)
{
  Build *build = data;

  if (index == 0)
    build_tables (build);
  else
    platinum_icons_build (item_project_get_files (build->project), build->icons, build->job,
                          &build->error);
}

static gboolean
platinum_project_build (ItemProject *project,
                        const char *folder,
                        ItemFileSet *outputs,
                        GPtrArray *notes,
                        ItemJob *job,
                        GError **error)
{
  g_autoptr (ItemFileSet) icons = item_file_set_new ();
  g_auto (GStrv) names = NULL;
  Build build = { project, notes, job, outputs, icons };

  item_job_spread (NULL, 2, build_half, &build, NULL);
  if (build.error != NULL)
    {
      g_propagate_error (error, build.error);
      return FALSE;
    }

  names = item_file_set_list (icons);
  for (guint i = 0; names[i] != NULL; i++)
    item_file_set_take (outputs, names[i], g_bytes_ref (item_file_set_get (icons, names[i])));

  return TRUE;
}

static void
platinum_project_finalize (GObject *object)
{
  PlatinumProject *self = PLATINUM_PROJECT (object);

  g_clear_pointer (&self->constants, platinum_constants_unref);
  g_clear_pointer (&self->checker, platinum_checker_unref);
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
  project_class->resolve_id = platinum_project_resolve_id;
  project_class->get_choices = platinum_project_get_choices;
  project_class->set = platinum_set;
  project_class->list_add_options = platinum_list_add_options;
  project_class->add = platinum_add;
  project_class->remove = platinum_remove;
  project_class->rename = platinum_rename;
  project_class->find_uses = platinum_find_uses;
  project_class->set_use = platinum_set_use;
  project_class->list_shops = platinum_list_shops;
  project_class->change_shops = platinum_change_shops;
  project_class->get_icon = platinum_icons_get_icon;
  project_class->import_icon = platinum_icons_import_icon;
  project_class->build = platinum_project_build;
}

static void
platinum_project_init (PlatinumProject *self)
{
}
