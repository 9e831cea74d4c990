/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-entities"

#include "config.h"

#include "games/solarus/common/solarus-entities.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"

/* clang-format off */
const ItemField solarus_entity_fields[SOLARUS_N_MEMBERS] = {
  [SOLARUS_MEMBER_ITEM] = {
    .key = ITEM_SHOP_ITEM, .label = N_ ("Item"),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NAMES_ITEM,
  },
  [SOLARUS_MEMBER_VARIANT] = {
    .key = "variant", .label = N_ ("Variant"),
    .type = ITEM_FIELD_INTEGER, .minimum = 1, .maximum = SOLARUS_MAX_VARIANTS,
  },
  [SOLARUS_MEMBER_PRICE] = {
    .key = ITEM_SHOP_PRICE, .label = N_ ("Price"),
    .type = ITEM_FIELD_INTEGER, .maximum = G_MAXINT32,
  },
  [SOLARUS_MEMBER_FLAG] = {
    .key = "flag", .label = N_ ("Flag"),
    .help = N_ ("The savegame variable that records that the player got it. With a flag, it appears only once."),
    .type = ITEM_FIELD_TEXT, .flags = ITEM_FIELD_NULLABLE,
  },
  [SOLARUS_MEMBER_DIALOG] = {
    .key = "dialog", .label = N_ ("Dialog"),
    .help = N_ ("The id of the dialog that describes the item before the player buys it."),
    .type = ITEM_FIELD_TEXT,
  },
  [SOLARUS_MEMBER_NAME] = {
    .key = "name", .label = N_ ("Entity Name"),
    .help = N_ ("What the map’s script calls it."),
    .type = ITEM_FIELD_TEXT, .flags = ITEM_FIELD_NULLABLE,
  },
  [SOLARUS_MEMBER_X] = {
    .key = "x", .label = N_ ("X"),
    .type = ITEM_FIELD_INTEGER, .minimum = G_MININT32, .maximum = G_MAXINT32,
  },
  [SOLARUS_MEMBER_Y] = {
    .key = "y", .label = N_ ("Y"),
    .type = ITEM_FIELD_INTEGER, .minimum = G_MININT32, .maximum = G_MAXINT32,
  },
  [SOLARUS_MEMBER_LAYER] = {
    .key = "layer", .label = N_ ("Layer"),
    .type = ITEM_FIELD_INTEGER, .minimum = G_MININT32, .maximum = G_MAXINT32,
  },
  [SOLARUS_MEMBER_NAMED] = {
    .key = "item", .label = N_ ("Item"),
    .type = ITEM_FIELD_CHOICE, .flags = ITEM_FIELD_NAMES_ITEM,
  },
};
/* clang-format on */

static GVariant *
new_text (const char *text)
{
  return text != NULL ? g_variant_new_string (text) : NULL;
}

GVariant *
solarus_entity_dup_value (const SolarusEntity *self, SolarusMember member)
{
  g_return_val_if_fail (self != NULL, NULL);

  switch (member)
    {
    case SOLARUS_MEMBER_ITEM:
      return new_text (self->item);
    case SOLARUS_MEMBER_VARIANT:
      return g_variant_new_int64 (self->variant);
    case SOLARUS_MEMBER_PRICE:
      return g_variant_new_int64 (self->price);
    case SOLARUS_MEMBER_FLAG:
      return new_text (self->flag);
    case SOLARUS_MEMBER_DIALOG:
      return new_text (self->dialog);
    case SOLARUS_MEMBER_NAME:
      return new_text (self->name);
    case SOLARUS_MEMBER_X:
      return g_variant_new_int64 (self->x);
    case SOLARUS_MEMBER_Y:
      return g_variant_new_int64 (self->y);
    case SOLARUS_MEMBER_LAYER:
      return g_variant_new_int64 (self->layer);
    case SOLARUS_MEMBER_NAMED:
      return new_text (self->named);
    default:
      g_return_val_if_reached (NULL);
    }
}

/* NULL for no value, and for the empty text, which the engine takes as none. */
static char *
format_value (GVariant *value)
{
  if (value == NULL)
    return NULL;
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_print (value, FALSE);

  if (*g_variant_get_string (value, NULL) == '\0')
    return NULL;

  return g_variant_dup_string (value, NULL);
}

char *
solarus_entity_format (SolarusProject *project,
                       const SolarusEntity *entity,
                       GBytes *source,
                       const GArray *values,
                       GError **error)
{
  g_autoptr (GBytes) text = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);

  if (memchr (g_bytes_get_data (source, NULL), '\0', g_bytes_get_size (source)) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                   _ ("The entity at line %u of the map has a NUL byte"), entity->position.line);
      return NULL;
    }

  text = g_bytes_ref (source);
  for (guint i = 0; i < values->len; i++)
    {
      const ItemAssignment *each = &g_array_index (values, ItemAssignment, i);
      g_autofree char *value = format_value (each->value);
      g_autoptr (GBytes) before = g_steal_pointer (&text);

      if (value == NULL && each->field == &solarus_entity_fields[SOLARUS_MEMBER_DIALOG])
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("A shop’s offer needs a dialog"));
      else
        text = SOLARUS_PROJECT_GET_CLASS (project)->map_format->set_member (
          before, entity->type, each->field - solarus_entity_fields, value, error);

      if (text == NULL)
        {
          g_prefix_error (error, "%s: ", each->field->key);
          return NULL;
        }
    }

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

gboolean
solarus_entity_assign (SolarusProject *project,
                       const SolarusEntity *entity,
                       GBytes *file,
                       const GArray *values,
                       GArray *edits,
                       GError **error)
{
  g_autoptr (GBytes) source = NULL;
  char *text;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (entity != NULL, FALSE);
  g_return_val_if_fail (file != NULL, FALSE);

  source = g_bytes_new_from_bytes (file, entity->span.start, entity->span.end - entity->span.start);
  text = solarus_entity_format (project, entity, source, values, error);
  if (text == NULL)
    return FALSE;

  text_edits_take (edits, entity->span, text);
  return TRUE;
}

static gboolean
is_member (const ItemField *field)
{
  for (SolarusMember member = 0; member < SOLARUS_N_MEMBERS; member++)
    {
      if (field == &solarus_entity_fields[member])
        return TRUE;
    }

  return FALSE;
}

static gboolean
lacks_variant (const ItemRecord *record, gint64 variant)
{
  return variant < 1 || (record != NULL && record->n_variants > 0 && variant > record->n_variants);
}

GArray *
solarus_entity_complete (SolarusProject *project,
                         const SolarusEntity *entity,
                         const GArray *values,
                         GError **error)
{
  const ItemField *variant_field = &solarus_entity_fields[SOLARUS_MEMBER_VARIANT];
  g_autoptr (GArray) all = item_assignments_new ();
  const ItemRecord *treasure = NULL;
  gint64 variant = item_assignments_get_integer (values, variant_field->key, entity->variant);

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);

  if (entity->item != NULL)
    treasure = item_project_lookup (ITEM_PROJECT (project), entity->item);

  for (guint i = 0; i < values->len; i++)
    {
      const ItemAssignment *each = &g_array_index (values, ItemAssignment, i);
      const ItemRecord *record;

      if (!is_member (each->field))
        continue;

      item_assignments_set (all, each->field, each->value);
      if (!(each->field->flags & ITEM_FIELD_NAMES_ITEM) || each->value == NULL)
        continue;

      record =
        item_project_find (ITEM_PROJECT (project), g_variant_get_string (each->value, NULL), error);
      if (record == NULL || !solarus_id_check (record->id, error))
        return NULL;

      item_assignments_set (all, each->field, g_variant_new_string (record->id));
      if (each->field == &solarus_entity_fields[SOLARUS_MEMBER_ITEM])
        {
          treasure = record;
          if (lacks_variant (record, variant) &&
              item_assignments_find (values, variant_field->key) == NULL)
            item_assignments_set (all, variant_field, g_variant_new_int64 (1));
        }
    }

  if (treasure != NULL && item_assignments_find (values, variant_field->key) != NULL &&
      lacks_variant (treasure, variant))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("“%s” has no variant %lld"),
                   treasure->id, (long long) variant);
      return NULL;
    }

  return g_steal_pointer (&all);
}

gboolean
solarus_entity_change (SolarusProject *project,
                       ItemEdit *edit,
                       const char *path,
                       const SolarusEntity *entity,
                       const GArray *values,
                       GError **error)
{
  g_autoptr (GArray) all = NULL;
  g_autoptr (GArray) edits = NULL;
  g_autoptr (GBytes) file = NULL;

  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  all = solarus_entity_complete (project, entity, values, error);
  edits = text_edits_new ();

  if (all == NULL)
    return FALSE;

  file = item_edit_read (edit, path, error);
  if (file == NULL || !solarus_entity_assign (project, entity, file, all, edits, error))
    return FALSE;

  return item_edit_splice (edit, path, edits, error);
}
