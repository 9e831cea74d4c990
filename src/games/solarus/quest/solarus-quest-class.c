/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-class"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/source/lua-lexer.h"
#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-places.h"
#include "games/solarus/common/solarus-project-private.h"
#include "games/solarus/quest/solarus-quest-formats.h"

#define MAX_MODULES_PER_ITEM 100

/* How a project is loaded, and which code serves each of its abilities. That code depends on
 * solarus-quest-private.h, and never on this file. */

G_DEFINE_FINAL_TYPE (SolarusQuest, solarus_quest, SOLARUS_TYPE_PROJECT)

static const ItemField description_field = {
  .key = SOLARUS_DESCRIPTION_KEY,
  .label = N_ ("Name"),
  .help = N_ ("What editors call the item. Players never see it."),
  .group = N_ ("General"),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
  .accepts = solarus_accepts_text,
};

static ItemFiles *
get_files (SolarusQuest *self)
{
  return item_project_get_files (ITEM_PROJECT (self));
}

/* The ini and tab-separated files of 0.9 do not begin with "name{". */
static gboolean
is_lua_data (ItemFiles *files, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, name, NULL);
  g_autoptr (GBytes) text = item_files_read (files, path, NULL);
  LuaToken kind, brace;
  LuaLexer lexer;

  return text != NULL && lua_lexer_init (&lexer, text, NULL) &&
         lua_lexer_next (&lexer, &kind, NULL) && kind.type == LUA_TOKEN_WORD &&
         lua_lexer_next (&lexer, &brace, NULL) &&
         (lua_lexer_is (&lexer, &brace, "{") || lua_lexer_is (&lexer, &brace, "("));
}

static const char *
find_data_folder (ItemFiles *files)
{
  static const char *const folders[] = { "data/", "" };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      if (is_lua_data (files, folders[i], SOLARUS_QUEST_FILE) ||
          is_lua_data (files, folders[i], SOLARUS_RESOURCE_LIST))
        return folders[i];
    }

  return NULL;
}

/* The name of the archive in which the engine would look for a quest, or NULL. */
static const char *
find_archive (const char *folder)
{
  static const char *const names[] = { "data.solarus", "data.solarus.zip" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *filename = g_build_filename (folder, names[i], NULL);

      if (g_file_test (filename, G_FILE_TEST_IS_REGULAR))
        return names[i];
    }

  return NULL;
}

/* An archive is taken as an @entry, only so that loading can say what it is. */
static gboolean
solarus_quest_locate (const char *path, char **root, char **entry)
{
  gboolean is_archive =
    (g_str_has_suffix (path, ".solarus") || g_str_has_suffix (path, ".solarus.zip")) &&
    g_file_test (path, G_FILE_TEST_IS_REGULAR);
  gboolean is_file = g_str_has_suffix (path, "/" SOLARUS_QUEST_FILE) ||
                     g_str_has_suffix (path, "/" SOLARUS_RESOURCE_LIST);
  g_autofree char *folder = is_file || is_archive ? g_path_get_dirname (path) : g_strdup (path);
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autofree char *ini_items = g_build_filename (folder, "data", "items.dat", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  if (is_archive)
    {
      *entry = g_path_get_basename (path);
    }
  else if (find_data_folder (files) == NULL)
    {
      if (is_file || find_archive (folder) == NULL || g_file_test (ini_items, G_FILE_TEST_EXISTS))
        return FALSE;
      *entry = g_strdup (find_archive (folder));
    }

  *root = g_steal_pointer (&folder);
  return TRUE;
}

/* Solarus 1.0 has Lua in its quest.dat, but still the numbered lines of 0.9 in its resource list.
 */
static gboolean
check_supported (SolarusQuest *self, GError **error)
{
  const char *archive = item_project_get_entry (ITEM_PROJECT (self));
  g_autoptr (GBytes) list = item_files_read (get_files (self), self->resources_path, NULL);
  gsize start = list != NULL ? text_bom_length (list) : 0;
  gsize size = 0;
  const char *data = list != NULL ? g_bytes_get_data (list, &size) : NULL;

  if (archive != NULL)
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
      _ (
        "%s is a Solarus quest packed for players. It is a zip archive: unpack it into a folder named “data”, and open that."),
      archive);
  else if (size > start + 1 && g_ascii_isdigit (data[start]) && data[start + 1] == '\t')
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
      _ (
        "This quest is for Solarus 1.0, whose files Itemsmith does not read. Open it in the Solarus Quest Editor, which offers to upgrade it."));
  else
    return TRUE;

  return FALSE;
}

static const ItemField *
solarus_quest_resolve_field (ItemProject *project, const char *key)
{
  guint variant = solarus_parse_amount_key (key);

  if (variant > 0)
    return solarus_get_amount_field (variant);

  return solarus_quest_resolve_text_field (SOLARUS_QUEST (project), key);
}

static GPtrArray *
list_sounds (SolarusQuest *self)
{
  const GArray *sounds = self->resources->lists[SOLARUS_RESOURCE_SOUND];
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; i < sounds->len; i++)
    item_choices_add (choices, g_array_index (sounds, SolarusResource, i).id, NULL);

  return choices;
}

static GPtrArray *
list_shadows (SolarusQuest *self)
{
  static const char *const usual[] = { "big", "small", NULL };
  g_autofree char *path = solarus_project_path (SOLARUS_PROJECT (self), SOLARUS_SHADOW_SPRITE);
  g_autoptr (SolarusSprite) sprite =
    item_files_parse (get_files (self), path, &solarus_quest_sprite_parser, NULL);
  g_auto (GStrv) names =
    sprite != NULL ? item_paths_sorted (sprite->animations) : g_strdupv ((GStrv) usual);
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; names[i] != NULL; i++)
    item_choices_add (choices, names[i], NULL);

  return choices;
}

static GPtrArray *
list_abilities (void)
{
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; solarus_abilities[i] != NULL; i++)
    item_choices_add (choices, solarus_abilities[i], NULL);

  return choices;
}

static GPtrArray *
solarus_quest_ref_choices (ItemProject *project, const ItemField *field)
{
  if (field == &solarus_relation_fields[SOLARUS_RELATION_LIMITS] ||
      field == &solarus_relation_fields[SOLARUS_RELATION_REFILLS])
    return solarus_quest_list_counters (SOLARUS_QUEST (project));
  if (field == &solarus_ability_field)
    return list_abilities ();
  if (field == &solarus_properties[SOLARUS_PROPERTY_SHADOW])
    return list_shadows (SOLARUS_QUEST (project));
  if (field == &solarus_properties[SOLARUS_PROPERTY_SOUND_WHEN_PICKED] ||
      field == &solarus_properties[SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED])
    return list_sounds (SOLARUS_QUEST (project));

  return NULL;
}

static void
load_maps (SolarusQuest *self)
{
  const GArray *maps = self->resources->lists[SOLARUS_RESOURCE_MAP];
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < maps->len; i++)
    {
      const SolarusResource *map = &g_array_index (maps, SolarusResource, i);
      g_autofree char *path = g_strconcat ("maps/", map->id, ".dat", NULL);

      if (g_hash_table_add (seen, map->id))
        solarus_project_add_map (SOLARUS_PROJECT (self), map->id, map->description, path);
    }
}

static SolarusModule *
load_module (SolarusQuest *self, const char *name)
{
  SolarusModule *module = g_hash_table_lookup (self->modules, name);
  g_autofree char *stem = NULL;

  if (module != NULL)
    return module;

  stem = g_strndup (name, strlen (name) - (g_str_has_suffix (name, ".lua") ? strlen (".lua") : 0));
  module = g_new (SolarusModule, 1);
  module->path = solarus_project_path (SOLARUS_PROJECT (self), "%s.lua", stem);
  module->script = item_files_parse (get_files (self), module->path, &solarus_module_parser, NULL);
  g_hash_table_insert (self->modules, g_strdup (name), module);

  return module;
}

/* Adds the modules that @script names to those of @item. */
static void
add_modules (SolarusQuest *self, SolarusItem *item, const SolarusScript *script)
{
  for (guint i = 0; i < script->modules->len && item->modules->len < MAX_MODULES_PER_ITEM; i++)
    {
      SolarusModule *module = load_module (self, script->modules->pdata[i]);

      if (module->script != NULL && !g_ptr_array_find (item->modules, module, NULL))
        g_ptr_array_add (item->modules, module);
    }
}

static SolarusItem *
load_item (SolarusQuest *self, const SolarusResource *resource)
{
  SolarusItem *item = g_new0 (SolarusItem, 1);
  g_autoptr (GError) error = NULL;

  item->resource = resource;
  item->script_path = solarus_project_script_path (SOLARUS_PROJECT (self), resource->id);
  item->script =
    item_files_parse (get_files (self), item->script_path, &solarus_script_parser, &error);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    item->script = solarus_script_new_faulty (error->message);

  item->modules = g_ptr_array_new ();
  if (item->script != NULL)
    add_modules (self, item, item->script);
  for (guint i = 0; i < item->modules->len; i++)
    add_modules (self, item, ((SolarusModule *) item->modules->pdata[i])->script);

  g_hash_table_insert (self->items, resource->id, item);
  return item;
}

static void
link_foreign_call (SolarusQuest *self, const char *id, SolarusForeignCall foreign)
{
  SolarusItem *target = id != NULL ? g_hash_table_lookup (self->items, id) : NULL;

  if (target == NULL)
    return;

  if (target->foreign == NULL)
    target->foreign = g_array_new (FALSE, FALSE, sizeof (SolarusForeignCall));
  g_array_append_val (target->foreign, foreign);
}

static gboolean
may_have_amount (const SolarusItem *item)
{
  return item->script != NULL &&
         (item->modules->len > 0 ||
          solarus_script_find (item->script, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE) != NULL);
}

/* If a call's item is not known, this assumes that it is made on each item that the script @path
 * names. */
static void
link_open_call (SolarusQuest *self, const char *path, SolarusForeignCall foreign)
{
  g_autoptr (SolarusMentions) script =
    item_files_parse (get_files (self), path, &solarus_mentions_parser, NULL);

  for (guint i = 0; script != NULL && i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);
      const SolarusItem *item = g_hash_table_lookup (self->items, mention->text);

      if (item == NULL || solarus_mention_is_variable (mention))
        continue;
      if (foreign.call->property != SOLARUS_PROPERTY_MAX_AMOUNT || may_have_amount (item))
        link_foreign_call (self, mention->text, foreign);
    }
}

/* @script, at @path, is the caller's own or one of its modules. */
static void
link_script (SolarusQuest *self,
             const SolarusItem *caller,
             const char *path,
             const SolarusScript *script)
{
  gboolean is_module = path != caller->script_path;
  gboolean is_linked[SOLARUS_N_PROPERTIES] = { FALSE };

  for (guint i = 0; i < script->calls->len; i++)
    {
      const SolarusCall *call = &g_array_index (script->calls, SolarusCall, i);

      if (!is_module || call->kind != SOLARUS_CALL_LATER)
        link_foreign_call (self, call->target, (SolarusForeignCall){ caller, path, call });
    }

  for (guint i = 0; i < script->open_calls->len; i++)
    {
      SolarusForeignCall foreign = { caller, path,
                                     &g_array_index (script->open_calls, SolarusCall, i) };

      if (is_linked[foreign.call->property])
        continue;

      is_linked[foreign.call->property] = TRUE;
      link_open_call (self, caller->script_path, foreign);
      if (is_module)
        link_open_call (self, path, foreign);
    }
}

static void
link_foreign_calls (SolarusQuest *self, const SolarusItem *caller)
{
  if (caller->script != NULL)
    link_script (self, caller, caller->script_path, caller->script);

  for (guint i = 0; i < caller->modules->len; i++)
    {
      const SolarusModule *module = caller->modules->pdata[i];

      link_script (self, caller, module->path, module->script);
    }
}

static void
load_fields (SolarusQuest *self, guint n_amounts)
{
  item_project_add_fields (ITEM_PROJECT (self), &description_field, 1);
  item_project_add_fields (ITEM_PROJECT (self), solarus_properties, SOLARUS_N_PROPERTIES);
  item_project_add_fields (ITEM_PROJECT (self), &solarus_ability_field, 1);
  item_project_add_fields (ITEM_PROJECT (self), solarus_relation_fields, SOLARUS_N_RELATION_KINDS);
  for (guint variant = 1; variant <= n_amounts; variant++)
    item_project_add_fields (ITEM_PROJECT (self), solarus_get_amount_field (variant), 1);

  solarus_quest_load_text_fields (self);
}

static void
load_items (SolarusQuest *self, SolarusQuest *previous)
{
  const GArray *resources = self->resources->lists[SOLARUS_RESOURCE_ITEM];
  g_autoptr (GPtrArray) items = g_ptr_array_sized_new (resources->len);
  guint n_amounts = 1;

  for (guint i = 0; i < resources->len && items->len <= ITEM_PROJECT_MAX_ITEMS; i++)
    {
      const SolarusResource *resource = &g_array_index (resources, SolarusResource, i);

      if (!g_hash_table_contains (self->items, resource->id))
        g_ptr_array_add (items, load_item (self, resource));
    }

  for (guint i = 0; i < items->len; i++)
    n_amounts = MAX (n_amounts, solarus_quest_count_amounts (self, items->pdata[i]));

  load_fields (self, n_amounts);
  for (guint i = 0; i < items->len; i++)
    link_foreign_calls (self, items->pdata[i]);
  for (guint i = 0; i < items->len; i++)
    item_project_add_record (ITEM_PROJECT (self),
                             solarus_quest_make_record (self, items->pdata[i], previous));
}

static gboolean
solarus_quest_load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  SolarusQuest *self = SOLARUS_QUEST (project);
  const char *folder = find_data_folder (get_files (self));

  item_project_set_abilities (project, ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE |
                                         ITEM_CAN_RENAME | ITEM_CAN_FIND_USES |
                                         ITEM_CAN_LIST_SHOPS | ITEM_CAN_ADD_USES |
                                         ITEM_CAN_SHOW_ICONS | ITEM_CAN_IMPORT_ICONS);
  solarus_project_set_data_folder (SOLARUS_PROJECT (self), folder != NULL ? folder : "data/");
  self->resources_path = solarus_project_path (SOLARUS_PROJECT (self), SOLARUS_RESOURCE_LIST);
  if (!check_supported (self, error))
    return FALSE;

  self->resources =
    item_files_parse (get_files (self), self->resources_path, &solarus_resources_parser, error);
  if (self->resources == NULL || !solarus_quest_load_languages (self, error))
    return FALSE;

  load_maps (self);
  load_items (self, SOLARUS_QUEST (previous));
  return TRUE;
}

static void
free_item (gpointer data)
{
  SolarusItem *item = data;

  g_free (item->script_path);
  g_ptr_array_unref (item->modules);
  g_clear_pointer (&item->script, solarus_script_unref);
  g_clear_pointer (&item->foreign, g_array_unref);
  g_free (item);
}

static void
free_module (gpointer data)
{
  SolarusModule *module = data;

  g_free (module->path);
  g_clear_pointer (&module->script, solarus_script_unref);
  g_free (module);
}

static void
solarus_quest_finalize (GObject *object)
{
  SolarusQuest *self = SOLARUS_QUEST (object);

  g_clear_pointer (&self->items, g_hash_table_unref);
  g_clear_pointer (&self->modules, g_hash_table_unref);
  g_clear_pointer (&self->languages, g_array_unref);
  g_clear_pointer (&self->text_kinds, g_array_unref);
  g_clear_pointer (&self->resources, solarus_resources_unref);
  g_clear_pointer (&self->resources_path, g_free);

  G_OBJECT_CLASS (solarus_quest_parent_class)->finalize (object);
}

static void
solarus_quest_class_init (SolarusQuestClass *klass)
{
  ItemProjectClass *project_class = ITEM_PROJECT_CLASS (klass);
  SolarusProjectClass *solarus_class = SOLARUS_PROJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = solarus_quest_finalize;

  project_class->looks_for = N_ ("a Solarus quest, with data/quest.dat and data/project_db.dat");
  project_class->locate = solarus_quest_locate;
  project_class->load = solarus_quest_load;
  project_class->check = solarus_quest_check;
  project_class->resolve_field = solarus_quest_resolve_field;
  project_class->ref_choices = solarus_quest_ref_choices;
  project_class->set = solarus_quest_set;
  project_class->place_kinds = solarus_quest_place_kinds;
  project_class->list_add_options = solarus_quest_list_add_options;
  project_class->add = solarus_quest_add;
  project_class->remove = solarus_quest_remove;
  project_class->rename = solarus_quest_rename;
  project_class->render_icon = solarus_icons_render_item;
  project_class->import_icon = solarus_icons_import;
  project_class->find_uses = solarus_uses_find;
  project_class->set_use = solarus_uses_set;
  project_class->list_shops = solarus_shops_list;
  project_class->change_shops = solarus_shops_change;

  solarus_class->map_format = &solarus_quest_map_format;
  solarus_class->sprite_parser = &solarus_quest_sprite_parser;
  solarus_class->put_animation = solarus_quest_put_animation;
  solarus_class->offer_texts = &solarus_quest_offer_texts;
  solarus_class->suggest_flag = solarus_quest_suggest_flag;
  solarus_class->format_script = solarus_quest_format_script;
  solarus_class->suggest_variable = solarus_quest_suggest_variable;
  solarus_class->variable_keys[0] = solarus_properties[SOLARUS_PROPERTY_SAVEGAME_VARIABLE].key;
  solarus_class->variable_keys[1] =
    solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key;
}

static void
solarus_quest_init (SolarusQuest *self)
{
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_item);
  self->modules = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_module);
  self->languages = g_array_new (FALSE, FALSE, sizeof (SolarusLanguage));
  self->text_kinds = g_array_new (FALSE, FALSE, sizeof (SolarusTextKind));
  g_array_set_clear_func (self->languages, (GDestroyNotify) solarus_language_clear);
  g_array_set_clear_func (self->text_kinds, (GDestroyNotify) solarus_text_kind_clear);
}
