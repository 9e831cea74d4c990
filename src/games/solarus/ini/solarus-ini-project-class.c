/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-project-class"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-places.h"
#include "games/solarus/common/solarus-project-private.h"
#include "games/solarus/ini/solarus-ini-map.h"
#include "games/solarus/ini/solarus-ini-sprite.h"
#include "games/solarus/upgrade/solarus-upgrade.h"
#include "model/core/item-scan.h"

/* How a project is loaded, and which code serves each of its abilities. That code depends on
 * solarus-ini-project.h, and never on this file. */

G_DEFINE_FINAL_TYPE (SolarusIniProject, solarus_ini_project, SOLARUS_TYPE_PROJECT)

static const ItemUseKind limiter_kind = { "limiter", N_ ("Limited By") };
static const ItemUseKind refill_kind = { "refill", N_ ("Refilled By") };

static const char *const abilities[] = {
  "tunic",
  "sword",
  "sword_knowledge",
  "shield",
  "lift",
  "swim",
  "run",
  "detect_weak_walls",
  "get_back_from_death",
  "see_outside_world_minimap",
  "see_dungeon_minimap_rooms",
  "see_dungeon_minimap_elements",
  "open_dungeon_big_locks",
  "open_dungeon_boss_locks",
};

/* The engine finds a map by its file, whether or not the resource list has it. */
static void
add_maps (SolarusIniProject *self, ItemFiles *files)
{
  g_autofree char *folder = solarus_project_path (SOLARUS_PROJECT (self), "maps");
  g_auto (GStrv) paths = item_files_list (files, folder, ITEM_LIST_FLAT);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      const char *path = paths[i] + strlen (folder) - strlen ("maps");
      const char *number = path + strlen ("maps/map");
      const SolarusIniResource *listed;
      g_autofree char *id = NULL;

      if (!g_str_has_prefix (path, "maps/map") || !g_ascii_isdigit (*number) ||
          !g_str_equal (number + strspn (number, G_CSET_DIGITS), ".dat"))
        continue;

      id = g_strdup_printf ("%" G_GUINT64_FORMAT, g_ascii_strtoull (number, NULL, 10));
      listed = solarus_ini_resources_lookup (self->resources, SOLARUS_INI_RESOURCE_MAP, id);
      solarus_project_add_map (SOLARUS_PROJECT (self), id, listed != NULL ? listed->label : NULL,
                               path);
    }
}

/* A folder with nothing but the item file is no quest. */
static void
load_quest (SolarusIniProject *self, ItemFiles *files, const char *folder)
{
  g_autofree char *list = g_strconcat (folder, SOLARUS_RESOURCE_LIST, NULL);
  g_autofree char *quest = g_strconcat (folder, SOLARUS_INI_QUEST_FILE, NULL);
  g_autofree char *sprite = g_strconcat (folder, SOLARUS_ITEMS_SPRITE, NULL);

  if (!item_files_exists (files, list) && !item_files_exists (files, quest) &&
      !item_files_exists (files, sprite))
    return;

  self->resources = item_files_parse (files, list, &solarus_ini_resources_parser, NULL);
  solarus_project_set_data_folder (SOLARUS_PROJECT (self), folder);
  add_maps (self, files);
}

static gboolean
solarus_ini_project_load (ItemProject *project, ItemProject *previous, ItemJob *job, GError **error)
{
  SolarusIniProject *self = SOLARUS_INI_PROJECT (project);
  SolarusIniProject *before = previous != NULL ? SOLARUS_INI_PROJECT (previous) : NULL;
  ItemFiles *files = item_project_get_files (project);
  const char *entry = item_project_get_entry (project);
  const char *folder = item_files_exists (files, "data/" SOLARUS_INI_ITEM_FILE) ? "data/" : "";
  ItemAbilities can = ITEM_CAN_EDIT | ITEM_CAN_ADD | ITEM_CAN_REMOVE | ITEM_CAN_RENAME |
                      ITEM_CAN_FIND_USES | ITEM_CAN_SHOW_ICONS | ITEM_CAN_IMPORT_ICONS |
                      ITEM_CAN_BUILD;

  self->path = entry != NULL ? g_strdup (entry) : g_strconcat (folder, SOLARUS_INI_ITEM_FILE, NULL);
  self->file = item_files_parse (files, self->path, &solarus_ini_parser, error);
  if (self->file == NULL)
    return FALSE;

  /* Removing the last item does not change the dialect. */
  self->blog = (before != NULL && before->blog) || solarus_ini_is_blog (self->file, self->path);
  self->opened = ini_file_ref (before != NULL ? before->opened : self->file);
  if (entry == NULL)
    load_quest (self, files, folder);

  if (solarus_project_is_quest (SOLARUS_PROJECT (self)))
    can |= ITEM_CAN_LIST_SHOPS | ITEM_CAN_ADD_USES;
  item_project_set_abilities (project, can);

  return solarus_ini_add_records (self, previous, error);
}

static const ItemField *
solarus_ini_project_resolve_field (ItemProject *project, const char *key)
{
  return solarus_ini_find_field (key);
}

/* The engine's own counters, the items that have one, and then the other items. */
static void
add_target_choices (ItemProject *project, const ItemField *field, GPtrArray *choices)
{
  const GPtrArray *records = item_project_get_records (project);

  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    if (stat != SOLARUS_STAT_SMALL_KEYS || field == &solarus_ini_fields[SOLARUS_INI_CHANGES])
      item_choices_add (choices, solarus_stat_get_name (stat), solarus_stat_get_label (stat));

  for (int counters = TRUE; counters >= FALSE; counters--)
    for (guint i = 0; i < records->len; i++)
      {
        const ItemRecord *record = records->pdata[i];
        gint64 slot = item_record_get_integer (record, solarus_ini_fields[SOLARUS_INI_COUNTER].key,
                                               SOLARUS_NO_SLOT);

        if ((slot != SOLARUS_NO_SLOT) == counters)
          item_choices_add (choices, record->id, record->title);
      }
}

static void
add_sound_choices (SolarusIniProject *self, const ItemField *field, GPtrArray *choices)
{
  const char *usual = g_variant_get_string (item_field_get_fallback (field), NULL);

  item_choices_add (choices, "", _ ("Silent"));
  item_choices_add (choices, usual, NULL);
  for (guint i = 0; self->resources != NULL && i < self->resources->all->len; i++)
    {
      const SolarusIniResource *resource = self->resources->all->pdata[i];

      if (resource->type == SOLARUS_INI_RESOURCE_SOUND && !g_str_equal (resource->id, usual))
        item_choices_add (choices, resource->id, NULL);
    }
}

static GPtrArray *
solarus_ini_project_ref_choices (ItemProject *project, const ItemField *field)
{
  GPtrArray *choices;

  if (field->type != ITEM_FIELD_CHOICE || field != solarus_ini_find_field (field->key))
    return NULL;

  choices = item_choices_new ();
  if (field->flags & ITEM_FIELD_NAMES_ITEM)
    {
      add_target_choices (project, field, choices);
    }
  else if (field == &solarus_ini_fields[SOLARUS_INI_ABILITY])
    {
      for (gsize i = 0; i < G_N_ELEMENTS (abilities); i++)
        item_choices_add (choices, abilities[i], NULL);
    }
  else if (field == &solarus_ini_fields[SOLARUS_INI_SHADOW])
    {
      item_choices_add (choices, "none", C_ ("shadow", "None"));
      item_choices_add (choices, "small", C_ ("shadow", "Small"));
      item_choices_add (choices, "big", C_ ("shadow", "Big"));
    }
  else
    {
      add_sound_choices (SOLARUS_INI_PROJECT (project), field, choices);
    }

  return choices;
}

static void
add_relation_use (GPtrArray *uses,
                  const SolarusRule *rule,
                  SolarusTarget target,
                  SolarusIniKey key,
                  const ItemUseKind *kind)
{
  ItemUse *use;

  if (target.item == NULL)
    return;

  use = item_use_new (target.item->id, kind, rule->record->path,
                      item_record_get_line (rule->record, solarus_ini_fields[key].key));
  use->summary = g_strdup (rule->record->title);
  item_use_add_detail (use, "by", g_variant_new_string (rule->id), NULL);
  g_ptr_array_add (uses, use);
}

static gboolean
solarus_ini_project_find_uses (ItemProject *project,
                               ItemScan *scan,
                               ItemScan *earlier,
                               const char *const *changed,
                               ItemJob *job,
                               GError **error)
{
  g_autoptr (SolarusRules) rules = solarus_rules_new (item_project_get_records (project));

  if (!solarus_uses_find (project, scan, earlier, changed, job, error))
    return FALSE;

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      add_relation_use (scan->uses, rule, rule->limits, SOLARUS_INI_LIMITS, &limiter_kind);
      add_relation_use (scan->uses, rule, rule->changes, SOLARUS_INI_CHANGES, &refill_kind);
    }

  return TRUE;
}

static char *
solarus_ini_project_format_script (SolarusProject *project, const ItemRecord *record)
{
  gboolean assignable =
    item_record_get_boolean (record, solarus_ini_fields[SOLARUS_INI_ASSIGNABLE].key);
  const char *title = strstr (record->title, TEXT_REPLACEMENT) == NULL ? record->title : record->id;
  const char *on_use = assignable ? "\nfunction event_use()\n  sol.item.set_finished()\nend\n" : "";

  return g_strdup_printf ("-- %s\n\nfunction event_obtained(variant)\nend\n%s", title, on_use);
}

static GVariant *
solarus_ini_project_suggest_variable (SolarusProject *project,
                                      const ItemRecord *record,
                                      const char *key)
{
  g_autoptr (GHashTable) taken = solarus_ini_collect_slots (SOLARUS_INI_PROJECT (project));
  gint64 slot = solarus_next_free_slot (taken);

  return slot != SOLARUS_NO_SLOT ? g_variant_new_int64 (slot) : NULL;
}

static void
solarus_ini_project_finalize (GObject *object)
{
  SolarusIniProject *self = SOLARUS_INI_PROJECT (object);

  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->file, ini_file_unref);
  g_clear_pointer (&self->opened, ini_file_unref);
  g_clear_pointer (&self->resources, solarus_ini_resources_unref);

  G_OBJECT_CLASS (solarus_ini_project_parent_class)->finalize (object);
}

static void
solarus_ini_project_class_init (SolarusIniProjectClass *klass)
{
  ItemProjectClass *project_class = ITEM_PROJECT_CLASS (klass);
  SolarusProjectClass *solarus_class = SOLARUS_PROJECT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = solarus_ini_project_finalize;

  project_class->looks_for =
    N_ ("a Solarus 0.9 quest, with data/items.dat, or an ini file of items");
  project_class->locate = solarus_ini_locate;
  project_class->load = solarus_ini_project_load;
  project_class->check = solarus_ini_check;
  project_class->resolve_field = solarus_ini_project_resolve_field;
  project_class->ref_choices = solarus_ini_project_ref_choices;
  project_class->set = solarus_ini_set;
  project_class->add = solarus_ini_add;
  project_class->remove = solarus_ini_remove;
  project_class->rename = solarus_ini_rename;
  project_class->find_uses = solarus_ini_project_find_uses;
  project_class->place_kinds = solarus_ini_place_kinds;
  project_class->render_icon = solarus_icons_render_item;
  project_class->import_icon = solarus_icons_import;
  project_class->set_use = solarus_uses_set;
  project_class->list_shops = solarus_shops_list;
  project_class->change_shops = solarus_shops_change;
  project_class->build = solarus_upgrade_build;

  solarus_class->map_format = &solarus_ini_map_format;
  solarus_class->sprite_parser = &solarus_ini_sprite_parser;
  solarus_class->put_animation = solarus_ini_sprite_put;
  solarus_class->format_script = solarus_ini_project_format_script;
  solarus_class->check_entity = solarus_ini_check_entity;
  solarus_class->suggest_variable = solarus_ini_project_suggest_variable;
  solarus_class->variable_keys[0] = solarus_ini_fields[SOLARUS_INI_VARIABLE].key;
  solarus_class->variable_keys[1] = solarus_ini_fields[SOLARUS_INI_COUNTER].key;
}

static void
solarus_ini_project_init (SolarusIniProject *self)
{
}
