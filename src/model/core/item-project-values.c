/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which fields apply to an item, what they may hold, and how their values are described. */

#include "config.h"

#include "model/core/item-project.h"

#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

const ItemField *
item_project_get_section (ItemProject *self, const ItemField *field)
{
  const char *dot = strrchr (field->key, '.');
  g_autofree char *key = NULL;
  const ItemField *section;

  if (dot == NULL)
    return NULL;

  key = g_strndup (field->key, dot - field->key);
  section = item_project_lookup_field (self, key);
  if (section == NULL || section->type != ITEM_FIELD_SECTION)
    return NULL;

  return section;
}

gboolean
item_project_field_applies (ItemProject *self, const ItemRecord *record, const ItemField *field)
{
  const ItemField *section = item_project_get_section (self, field);

  if (record->broken || (field->applies != NULL && !field->applies (record)))
    return FALSE;
  if ((field->flags & ITEM_FIELD_SPARSE) && item_record_get (record, field) == NULL)
    return FALSE;

  return section == NULL || (item_project_field_applies (self, record, section) &&
                             item_record_get (record, section) != NULL);
}

const ItemField *
item_project_find_mistyped (ItemProject *self, const ItemRecord *record, const ItemField *field)
{
  const GPtrArray *fields = item_project_get_fields (self);
  const ItemField *section = item_project_get_section (self, field);

  if (section != NULL && item_record_get_mistyped (record, section) != NULL)
    return section;
  if (item_record_get_mistyped (record, field) != NULL)
    return field;

  for (guint i = 0; field->type == ITEM_FIELD_SECTION && i < fields->len; i++)
    if (item_field_is_member (fields->pdata[i], field) &&
        item_record_get_mistyped (record, fields->pdata[i]) != NULL)
      return fields->pdata[i];

  return NULL;
}

GVariant *
item_project_dup_value (ItemProject *self, const ItemRecord *record, const ItemField *field)
{
  const GPtrArray *fields = item_project_get_fields (self);
  GVariant *value = item_record_get (record, field);
  g_auto (GVariantBuilder) members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  if (value == NULL || field->type != ITEM_FIELD_SECTION)
    return item_value_ref (value);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *member = fields->pdata[i];
      GVariant *stored =
        item_field_is_member (member, field) ? item_record_get_stored (record, member->key) : NULL;

      if (stored != NULL)
        g_variant_builder_add (&members, "{sv}", member->key + strlen (field->key) + 1, stored);
    }

  return g_variant_ref_sink (g_variant_builder_end (&members));
}

GPtrArray *
item_project_ref_choices (ItemProject *self, const ItemField *field)
{
  const ItemProjectClass *klass;
  const GPtrArray *records;
  GPtrArray *choices;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  klass = ITEM_PROJECT_GET_CLASS (self);
  records = item_project_get_records (self);
  choices = klass->ref_choices != NULL ? klass->ref_choices (self, field) : NULL;
  if (choices != NULL || !(field->flags & ITEM_FIELD_NAMES_ITEM))
    return choices;

  choices = item_choices_new ();
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      item_choices_add (choices, record->id, record->title);
    }

  return choices;
}

static gboolean
validate_members (ItemProject *self, const ItemField *section, GVariant *value, GError **error)
{
  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) member = NULL;
      g_autofree char *key = NULL;
      const ItemField *field;
      const char *name;

      g_variant_get_child (value, i, "{&sv}", &name, &member);
      key = g_strconcat (section->key, ".", name, NULL);
      field = item_project_find_field (self, key, error);
      if (field == NULL || !item_project_validate (self, field, member, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
item_project_validate (ItemProject *self, const ItemField *field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (GPtrArray) choices = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), FALSE);
  g_return_val_if_fail (field != NULL, FALSE);

  choices = field->type == ITEM_FIELD_CHOICE ? item_project_ref_choices (self, field) : NULL;

  if (!item_field_validate (field, choices, value, error))
    {
      g_prefix_error (error, "%s: ", field->key);
      return FALSE;
    }

  return field->type != ITEM_FIELD_SECTION || value == NULL ||
         validate_members (self, field, value, error);
}

static char *
describe_plainly (const ItemField *field, GVariant *value)
{
  if (value == NULL)
    return g_strdup (_ ("None"));

  if (field->type == ITEM_FIELD_BOOLEAN)
    return g_strdup (g_variant_get_boolean (value) ? _ ("Yes") : _ ("No"));

  if (field->type == ITEM_FIELD_SECTION)
    return g_strdup (_ ("Yes"));

  if (field->type == ITEM_FIELD_INTEGER)
    {
      long long number = item_field_to_shown (field, g_variant_get_int64 (value));

      if (field->unit == NULL)
        return g_strdup_printf ("%lld", number);

      return g_strdup_printf ("%lld %s", number, _ (field->unit));
    }

  return g_strdelimit (item_value_to_text (field, value), "\r\n", ' ');
}

char *
item_project_describe (ItemProject *self, const ItemField *field, GVariant *value)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  char *words = value != NULL && field->describe != NULL ? field->describe (value) : NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  if (words == NULL && value != NULL &&
      (field->type == ITEM_FIELD_CHOICE || field->type == ITEM_FIELD_INTEGER))
    {
      g_autoptr (GPtrArray) choices = item_project_ref_choices (self, field);
      g_autofree char *text = choices != NULL ? item_value_to_text (field, value) : NULL;
      const ItemChoice *choice = item_choices_find (choices, text);

      words = choice != NULL ? g_strdup (choice->label) : NULL;
    }

  return words != NULL ? words : describe_plainly (field, value);
}

char *
item_project_describe_field (ItemProject *self, const ItemRecord *record, const ItemField *field)
{
  const char *mistyped = item_record_get_mistyped (record, field);

  g_return_val_if_fail (ITEM_IS_PROJECT (self), NULL);

  if (mistyped != NULL)
    return g_strdup (mistyped);

  return item_project_describe (self, field, item_record_get (record, field));
}

static gboolean
validate_answer (const ItemOption *option, ItemProject *project, GVariant *value, GError **error)
{
  if (option->choices == NULL)
    return item_project_validate (project, option->field, value, error);

  if (!item_field_validate (option->field, option->choices, value, error))
    {
      g_prefix_error (error, "%s: ", option->field->key);
      return FALSE;
    }

  return TRUE;
}

GArray *
item_options_complete (const GArray *options,
                       ItemProject *project,
                       const GArray *answers,
                       GError **error)
{
  g_autoptr (GArray) values = item_assignments_new ();

  g_return_val_if_fail (options != NULL, NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  for (guint i = 0; i < options->len; i++)
    {
      const ItemOption *option = &g_array_index (options, ItemOption, i);
      const ItemAssignment *answer = item_assignments_find (answers, option->field->key);

      if (answer != NULL && !validate_answer (option, project, answer->value, error))
        return NULL;

      item_assignments_set (values, option->field,
                            answer != NULL ? answer->value : option->initial);
    }

  return g_steal_pointer (&values);
}

const char *
item_shop_row_get_title (const ItemRecord *row, ItemProject *project)
{
  const char *id;
  const ItemRecord *item;

  g_return_val_if_fail (row != NULL, NULL);

  id = item_record_get_string (row, ITEM_SHOP_ITEM);

  if (row->title != NULL)
    return row->title;

  item = item_project_lookup (project, id);
  if (item != NULL)
    return item_record_get_title (item);

  return id;
}
