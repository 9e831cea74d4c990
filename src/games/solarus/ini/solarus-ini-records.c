/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-records"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <glib/gi18n.h>

static void
free_source (gpointer data)
{
  SolarusIniSource *source = data;

  g_free (source->signature);
  g_free (source);
}

const IniEntry *
solarus_ini_find_entry (const IniGroup *group, const ItemField *field)
{
  SolarusIniSeries series;
  const IniEntry *bare = NULL;
  gint64 number;

  if (solarus_ini_parse_variant_key (field->key, &series) == 1)
    bare = ini_group_lookup (group, solarus_ini_series[series].key);

  /* "amount" wins over "amount_1", unless it is no number. */
  if (bare != NULL &&
      (ini_parse_integer (bare->value, &number) || ini_group_lookup (group, field->key) == NULL))
    return bare;

  return ini_group_lookup (group, field->key);
}

static void
read_field (ItemRecord *record, const IniGroup *group, const ItemField *field, GVariant *otherwise)
{
  const IniEntry *entry = solarus_ini_find_entry (group, field);
  g_autoptr (GVariant) value = entry != NULL ? solarus_ini_parse_value (field, entry->value) : NULL;

  if (value != NULL)
    item_record_set (record, field, value, entry->position.line);
  else if (otherwise != NULL)
    item_record_set (record, field, otherwise, 0);
}

static void
read_variants (ItemRecord *record, const IniGroup *group)
{
  gint64 n_variants =
    item_record_get_integer (record, solarus_ini_fields[SOLARUS_INI_N_VARIANTS].key, 1);

  record->n_variants = CLAMP (n_variants, 1, SOLARUS_INI_MAX_VARIANTS);
  for (SolarusIniSeries series = 0; series < SOLARUS_INI_N_SERIES; series++)
    for (int variant = 1; variant <= (int) record->n_variants; variant++)
      read_field (record, group, solarus_ini_variant_field (series, variant),
                  item_field_get_fallback (&solarus_ini_series[series]));
}

static void
read_title (ItemRecord *record, const SolarusIniResource *listed)
{
  const char *title = item_record_get_string (record, solarus_ini_fields[SOLARUS_INI_NAME].key);

  if (listed != NULL)
    {
      title = listed->label;
      item_record_set (record, &solarus_ini_description_field, g_variant_new_string (title), 0);
    }

  g_set_str (&record->title, title != NULL && *title != '\0' ? title : record->id);
}

static ItemRecord *
read_record (SolarusIniProject *self,
             const IniGroup *group,
             const char *id,
             const SolarusIniResource *listed)
{
  ItemRecord *record = item_record_new (id, self->path);

  record->line = ini_group_get_section (group, 0)->position.line;
  for (SolarusIniKey key = 0; key < SOLARUS_INI_N_KEYS; key++)
    read_field (record, group, &solarus_ini_fields[key], NULL);
  read_variants (record, group);
  read_title (record, listed);

  for (guint i = 0; i < group->entries->len; i++)
    {
      const IniEntry *entry = &g_array_index (group->entries, IniEntry, i);

      if (solarus_ini_find_field (entry->key) == NULL)
        item_record_add_extra (record, entry->key, entry->value);
    }

  solarus_project_add_item_files (SOLARUS_PROJECT (self), record);

  return record;
}

static char *
make_signature (SolarusIniProject *self,
                const IniGroup *group,
                const char *id,
                const SolarusIniResource *listed)
{
  const SolarusAnimation *animation = solarus_project_get_animation (SOLARUS_PROJECT (self), id);
  const char *label = listed != NULL ? listed->label : "\t";
  const char *image = animation != NULL ? animation->image : "";
  GString *signature = g_string_new (NULL);

  g_string_printf (signature, "%u\n%s\n%s\n", ini_group_get_section (group, 0)->position.line,
                   label, image);

  for (guint i = 0; i < group->entries->len; i++)
    {
      const IniEntry *entry = &g_array_index (group->entries, IniEntry, i);

      g_string_append_printf (signature, "%u %s=%s\n", entry->position.line, entry->key,
                              entry->value);
    }

  return g_string_free_and_steal (signature);
}

static ItemRecord *
ref_or_make_record (SolarusIniProject *self,
                    const IniGroup *group,
                    const char *id,
                    ItemProject *previous)
{
  const SolarusIniResource *listed =
    solarus_ini_resources_lookup (self->resources, SOLARUS_INI_RESOURCE_ITEM, id);
  g_autofree char *signature = make_signature (self, group, id, listed);
  ItemRecord *record = previous != NULL ? item_project_lookup (previous, id) : NULL;
  SolarusIniSource *source = record != NULL ? item_record_get_data (record) : NULL;

  if (source != NULL && source->blog == self->blog && g_str_equal (source->signature, signature))
    return item_record_ref (record);

  source = g_new (SolarusIniSource, 1);
  *source = (SolarusIniSource){ self->blog, g_steal_pointer (&signature) };
  record = read_record (self, group, id, listed);
  item_record_set_data (record, source, free_source);

  return record;
}

static void
add_fields (SolarusIniProject *self, int n_variants)
{
  ItemProject *project = ITEM_PROJECT (self);

  if (self->resources != NULL)
    item_project_add_fields (project, &solarus_ini_description_field, 1);

  for (SolarusIniKey key = 0; key < SOLARUS_INI_N_KEYS; key++)
    {
      item_project_add_fields (project, &solarus_ini_fields[key], 1);

      /* Each series of keys comes at the end of its group of fields. */
      if (key == SOLARUS_INI_CHANGES || key == SOLARUS_INI_SHADOW)
        for (int variant = 1; variant <= n_variants; variant++)
          item_project_add_fields (
            project,
            solarus_ini_variant_field (
              key == SOLARUS_INI_CHANGES ? SOLARUS_INI_AMOUNT : SOLARUS_INI_PROBABILITY, variant),
            1);
    }
}

gboolean
solarus_ini_add_records (SolarusIniProject *self, ItemProject *previous, GError **error)
{
  g_autoptr (GPtrArray) records =
    g_ptr_array_new_with_free_func ((GDestroyNotify) item_record_unref);
  guint most = 1;
  guint total = 0;

  for (guint i = 0; i < self->file->groups->len; i++)
    {
      const IniGroup *group = self->file->groups->pdata[i];
      const char *id = solarus_ini_project_get_id (self, group);
      ItemRecord *record;

      if (id == NULL)
        continue;

      record = ref_or_make_record (self, group, id, previous);
      g_ptr_array_add (records, record);
      most = MAX (most, record->n_variants);
      total += record->n_variants;

      if (records->len > ITEM_PROJECT_MAX_ITEMS || total > SOLARUS_INI_MAX_TOTAL_VARIANTS)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                       _ ("%s has more than %d items, or more than %d variants in all"), self->path,
                       ITEM_PROJECT_MAX_ITEMS, SOLARUS_INI_MAX_TOTAL_VARIANTS);
          return FALSE;
        }
    }

  add_fields (self, (int) most);
  for (guint i = 0; i < records->len; i++)
    item_project_add_record (ITEM_PROJECT (self), item_record_ref (records->pdata[i]));

  return TRUE;
}
