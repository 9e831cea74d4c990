/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-project"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <string.h>

#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/ini/solarus-ini-script.h"

static gpointer
parse_ini (const char *path, GBytes *bytes, GError **error)
{
  TextPosition position;
  IniFile *file = ini_file_parse (bytes, &position, error);

  if (file == NULL && position.line > 0)
    g_prefix_error (error, "%s:%u: ", path, position.line);
  else if (file == NULL)
    g_prefix_error (error, "%s: ", path);

  return file;
}

const ItemParser solarus_ini_parser = { parse_ini, (GDestroyNotify) ini_file_clear };

const char *
solarus_ini_project_get_id (SolarusIniProject *self, const IniGroup *group)
{
  gsize length = self->blog ? strlen (SOLARUS_INI_BLOG_PREFIX) : 0;

  if (g_ascii_strncasecmp (group->name, SOLARUS_INI_BLOG_PREFIX, length) != 0 ||
      group->name[length] == '\0')
    return NULL;

  return group->name + length;
}

char *
solarus_ini_project_name_group (SolarusIniProject *self, const char *id)
{
  return g_strconcat (self->blog ? SOLARUS_INI_BLOG_PREFIX : "", id, NULL);
}

const IniGroup *
solarus_ini_project_get_group (SolarusIniProject *self, const char *id)
{
  g_autofree char *name = solarus_ini_project_name_group (self, id);

  return ini_file_lookup (self->file, name);
}

gboolean
solarus_ini_id_is_reserved (const char *id)
{
  return solarus_stat_from_name (id) != SOLARUS_STAT_NONE || g_str_equal (id, "_none") ||
         g_str_equal (id, "_random");
}

GHashTable *
solarus_ini_collect_slots (SolarusIniProject *self)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));
  const char *const *keys = SOLARUS_PROJECT_GET_CLASS (self)->variable_keys;
  GHashTable *taken = solarus_project_collect_variables (SOLARUS_PROJECT (self));

  for (guint i = 0; i < records->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (SOLARUS_PROJECT_GET_CLASS (self)->variable_keys); j++)
      g_hash_table_add (taken, solarus_slot_to_name (item_record_get_integer (
                                 records->pdata[i], keys[j], SOLARUS_NO_SLOT)));

  return taken;
}

int
solarus_ini_project_read_max_life (SolarusIniProject *self, char **path, TextPosition *position)
{
  ItemFiles *files;
  g_autoptr (IniFile) file = NULL;
  const IniGroup *group;
  const IniEntry *entry;
  gint64 life;

  g_return_val_if_fail (SOLARUS_IS_INI_PROJECT (self), 0);
  g_return_val_if_fail (path != NULL, 0);

  files = item_project_get_files (ITEM_PROJECT (self));

  if (self->blog)
    *path = g_strdup (self->path);
  else
    *path = solarus_project_path (SOLARUS_PROJECT (self), SOLARUS_INI_QUEST_FILE);

  file = item_files_parse (files, *path, &solarus_ini_parser, NULL);
  group = file != NULL ? ini_file_lookup (file, "initial") : NULL;
  entry = group != NULL ? ini_group_lookup (group, "max_life") : NULL;
  if (entry == NULL || !ini_parse_integer (entry->value, &life))
    return 0;

  *position = entry->position;
  return CLAMP (life, 1, G_MAXINT32);
}

SolarusRules *
solarus_ini_project_make_rules (SolarusIniProject *self)
{
  SolarusRules *rules;
  ItemFiles *files;
  g_autofree char *life_path = NULL;
  TextPosition life_position;
  int life;

  g_return_val_if_fail (SOLARUS_IS_INI_PROJECT (self), NULL);

  rules = solarus_rules_new (item_project_get_records (ITEM_PROJECT (self)));
  files = item_project_get_files (ITEM_PROJECT (self));
  life = solarus_ini_project_read_max_life (self, &life_path, &life_position);
  rules->max_life = MAX (life, 1);
  for (guint i = 0; i < rules->items->len; i++)
    {
      SolarusRule *rule = rules->items->pdata[i];
      const char *ability =
        item_record_get_string (rule->record, solarus_ini_fields[SOLARUS_INI_ABILITY].key);
      g_autofree char *path = solarus_project_script_path (SOLARUS_PROJECT (self), rule->id);
      g_autoptr (SolarusIniScript) script = NULL;

      if (solarus_project_is_quest (SOLARUS_PROJECT (self)))
        script = item_files_parse (files, path, &solarus_ini_script_parser, NULL);

      if (self->blog)
        rule->ability = g_strdup (ability);
      else if (script != NULL && solarus_rule_is_saved (rule))
        rule->ability = g_strdup (script->ability);

      rule->behavior_line = script != NULL ? script->behavior_line : 0;
    }

  return rules;
}
