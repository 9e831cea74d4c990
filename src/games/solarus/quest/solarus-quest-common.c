/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits of a quest share: its scripts and data files, and free savegame variables. */

#define G_LOG_DOMAIN "solarus-quest-common"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-variables.h"
#include "games/solarus/common/solarus-write.h"

const SolarusProperty solarus_variable_properties[2] = {
  SOLARUS_PROPERTY_SAVEGAME_VARIABLE,
  SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE,
};

static GBytes *
read_unless_faulty (
  ItemEdit *edit, const char *path, const char *fault, TextPosition position, GError **error)
{
  if (fault == NULL)
    return item_edit_read (edit, path, error);

  solarus_set_unread_error (error, path, position, fault);
  return NULL;
}

GBytes *
solarus_quest_read_resources (SolarusQuest *self, ItemEdit *edit, GError **error)
{
  return read_unless_faulty (edit, self->resources_path, self->resources->fault,
                             self->resources->fault_position, error);
}

GBytes *
solarus_language_read (const SolarusLanguage *self, ItemEdit *edit, GError **error)
{
  return read_unless_faulty (edit, self->path, self->dialogs->fault, self->dialogs->fault_position,
                             error);
}

char *
solarus_quest_format_script (SolarusProject *project, const ItemRecord *record)
{
  GString *script = solarus_write_script_head (record->title != NULL ? record->title : record->id);

  return g_string_free_and_steal (g_string_append (script, "\nfunction item:on_created()\nend\n"));
}

GBytes *
solarus_quest_ensure_script (SolarusQuest *self, ItemEdit *edit, const char *id, GError **error)
{
  const char *path = solarus_quest_get_item (self, id)->script_path;
  GBytes *text = item_edit_read (edit, path, NULL);

  if (text != NULL)
    return text;
  if (!solarus_project_create_script (SOLARUS_PROJECT (self), edit,
                                      item_project_lookup (ITEM_PROJECT (self), id), error))
    return NULL;

  return item_edit_read (edit, path, error);
}

gboolean
solarus_quest_write_script (
  SolarusQuest *self, ItemEdit *edit, const char *id, GBytes *text, GError **error)
{
  const char *path = solarus_quest_get_item (self, id)->script_path;
  g_autoptr (GBytes) taken = text;

  if (text != NULL)
    return item_edit_write (edit, path, text, error);

  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

/* Adds the items' variables to @taken, and returns whether most are numbered slots. */
static gboolean
collect_item_variables (ItemProject *project, GHashTable *taken)
{
  const GPtrArray *records = item_project_get_records (project);
  int balance = 0;

  for (guint i = 0; i < records->len; i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (solarus_variable_properties); j++)
        {
          const char *name = item_record_get_string (
            records->pdata[i], solarus_properties[solarus_variable_properties[j]].key);

          if (name != NULL)
            {
              g_hash_table_add (taken, g_strdup (name));
              balance += solarus_variable_is_slot (name) ? 1 : -1;
            }
        }
    }

  return balance > 0;
}

GVariant *
solarus_quest_suggest_variable (SolarusProject *project, const ItemRecord *record, const char *key)
{
  g_autoptr (GHashTable) taken = solarus_project_collect_variables (project);
  gboolean numbered = collect_item_variables (ITEM_PROJECT (project), taken);
  gint64 slot = numbered ? solarus_next_free_slot (taken) : -1;
  gboolean is_amount =
    g_str_equal (key, solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key);
  g_autofree char *stem = g_strconcat (is_amount ? "amount_" : "possession_", record->id, NULL);

  if (slot >= 0)
    return g_variant_new_printf ("i%" G_GINT64_FORMAT, slot);

  return g_variant_new_take_string (solarus_variable_make_unique (stem, taken));
}
