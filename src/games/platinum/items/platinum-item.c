/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-item"

#include "config.h"

#include "games/platinum/items/platinum-item.h"

#include <glib/gi18n.h>
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/uses/platinum-words.h"

static void
set_member (PlatinumItem *self, PlatinumFieldId id, const JsonTextNode *member)
{
  self->nodes[id] = member;
  self->values[id] = (PlatinumStoredValue){ .present = member->kind != JSON_TEXT_NULL,
                                            .string = member->string,
                                            .path = self->path,
                                            .position = member->position };
}

static void
find_members (PlatinumItem *self, PlatinumFieldId section)
{
  PlatinumFieldId guess = platinum_field_first (section);

  for (const JsonTextNode *member = self->nodes[section]->first; member != NULL;
       member = member->next)
    {
      PlatinumFieldId id = platinum_field_find_member (section, member->key, guess);

      if (id == PLATINUM_FIELD_NONE || member->repeated)
        {
          self->has_strays = TRUE;
          continue;
        }

      set_member (self, id, member);
      guess = platinum_field_next (id);
      if (platinum_fields[id].type == ITEM_FIELD_SECTION &&
          json_text_node_is (member, JSON_TEXT_OBJECT))
        find_members (self, id);
    }
}

static void
parse (PlatinumItem *self)
{
  g_autoptr (JsonText) text = json_text_parse (self->bytes, &self->fault, &self->error);

  if (text == NULL)
    return;

  if (!json_text_node_is (json_text_get_root (text), JSON_TEXT_OBJECT))
    {
      self->fault = json_text_get_root (text)->position;
      g_set_error_literal (&self->error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("An item must be a JSON object, in braces"));
      return;
    }

  self->text = g_steal_pointer (&text);
  set_member (self, PLATINUM_FIELD_ROOT, json_text_get_root (self->text));
  find_members (self, PLATINUM_FIELD_ROOT);
}

PlatinumItem *
platinum_item_new (const char *id, const char *path, GBytes *bytes, GError *error)
{
  PlatinumItem *self = g_new0 (PlatinumItem, 1);

  self->id = g_strdup (id);
  self->path = g_strdup (path);
  self->bytes = bytes;
  self->error = error;
  if (bytes != NULL)
    parse (self);

  return self;
}

void
platinum_item_free (PlatinumItem *self)
{
  g_free (self->id);
  g_free (self->path);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->text, json_text_free);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
platinum_item_has (const PlatinumItem *self, PlatinumFieldId id)
{
  return self->values[id].present;
}

static gboolean
holds_lines (const JsonTextNode *node)
{
  for (const JsonTextNode *line = node->first; line != NULL; line = line->next)
    if (line->kind != JSON_TEXT_STRING)
      return FALSE;

  return node->kind == JSON_TEXT_ARRAY || node->kind == JSON_TEXT_STRING;
}

gboolean
platinum_item_has_type (const PlatinumItem *self, PlatinumFieldId id)
{
  const JsonTextNode *node = self->nodes[id];

  if (!platinum_item_has (self, id))
    return node != NULL && (platinum_fields[id].flags & ITEM_FIELD_NULLABLE);

  switch (platinum_fields[id].type)
    {
    case ITEM_FIELD_BOOLEAN:
      return node->kind == JSON_TEXT_BOOLEAN;
    case ITEM_FIELD_INTEGER:
      return node->kind == JSON_TEXT_INTEGER;
    case ITEM_FIELD_SECTION:
      return node->kind == JSON_TEXT_OBJECT;
    case ITEM_FIELD_LINES:
      return holds_lines (node);
    default:
      return node->kind == JSON_TEXT_STRING;
    }
}

const char *
platinum_item_get_string (const PlatinumItem *self, PlatinumFieldId id)
{
  return self->values[id].string;
}

/* The field itself if it has a place, or else the nearest section around it that has one. */
static const PlatinumStoredValue *
find_place (const PlatinumItem *self, PlatinumFieldId id)
{
  while (id != PLATINUM_FIELD_ROOT && self->values[id].position.line == 0)
    id = platinum_field_get_section (id);

  return &self->values[id];
}

TextPosition
platinum_item_locate (const PlatinumItem *self, PlatinumFieldId id)
{
  return self->error != NULL ? self->fault : find_place (self, id)->position;
}

static const char *
get_field_path (const PlatinumItem *self, PlatinumFieldId id)
{
  return self->error != NULL ? self->path : find_place (self, id)->path;
}

ItemDiagnostic *
platinum_item_add_finding (const PlatinumItem *self,
                           PlatinumFieldId id,
                           GPtrArray *diagnostics,
                           const ItemRule *rule,
                           ItemSeverity severity,
                           const char *format,
                           ...)
{
  const char *key = platinum_fields[id].key;
  g_autofree char *cause = NULL;
  ItemDiagnostic *diagnostic;
  va_list arguments;

  g_return_val_if_fail (self != NULL, NULL);

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  diagnostic = item_diagnostics_add (diagnostics, rule, severity, get_field_path (self, id),
                                     platinum_item_locate (self, id), "%s: %s", key, cause);
  item_diagnostic_set_item (diagnostic, self->id, key);
  return diagnostic;
}

static void
collect_strays (const PlatinumItem *self, PlatinumFieldId section, GArray *strays)
{
  for (const JsonTextNode *member = self->nodes[section]->first; member != NULL;
       member = member->next)
    {
      PlatinumStray stray = {
        section, platinum_field_find_member (section, member->key, PLATINUM_FIELD_NONE), member
      };

      if (stray.field == PLATINUM_FIELD_NONE || member->repeated)
        g_array_append_val (strays, stray);
      else if (platinum_fields[stray.field].type == ITEM_FIELD_SECTION &&
               json_text_node_is (member, JSON_TEXT_OBJECT))
        collect_strays (self, stray.field, strays);
    }
}

GArray *
platinum_item_list_strays (const PlatinumItem *self)
{
  GArray *strays;

  g_return_val_if_fail (self != NULL, NULL);

  strays = g_array_new (FALSE, FALSE, sizeof (PlatinumStray));

  if (self->has_strays)
    collect_strays (self, PLATINUM_FIELD_ROOT, strays);

  return strays;
}

char *
platinum_stray_dup_key (const PlatinumStray *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->section == PLATINUM_FIELD_ROOT)
    return g_strdup (self->node->key);

  return g_strconcat (platinum_fields[self->section].key, ".", self->node->key, NULL);
}

PlatinumFieldId
platinum_item_guess_field (const PlatinumItem *self, const PlatinumStray *stray)
{
  const char *absent[PLATINUM_N_FIELDS];
  const char *closest;
  gsize count = 0;

  if (stray->field != PLATINUM_FIELD_NONE)
    return PLATINUM_FIELD_NONE;

  for (PlatinumFieldId id = platinum_field_first (stray->section); id != PLATINUM_FIELD_NONE;
       id = platinum_field_next (id))
    if (self->nodes[id] == NULL)
      absent[count++] = platinum_field_get_name (id);

  closest = count > 0 ? text_closest (stray->node->key, absent, count) : NULL;
  if (closest == NULL)
    return PLATINUM_FIELD_NONE;

  return platinum_field_find_member (stray->section, closest, PLATINUM_FIELD_NONE);
}

static GVariant *
convert_lines (const JsonTextNode *lines)
{
  g_autofree const char **strings = g_new (const char *, lines->n_children + 1);
  gssize count = 0;

  for (const JsonTextNode *line = lines->first; line != NULL; line = line->next)
    strings[count++] = line->string;

  return g_variant_new_strv (strings, count);
}

/* A floating value, or NULL for null. */
static GVariant *
convert (const JsonTextNode *node)
{
  switch (node->kind)
    {
    case JSON_TEXT_BOOLEAN:
      return g_variant_new_boolean (node->number != 0);
    case JSON_TEXT_INTEGER:
      return g_variant_new_int64 (node->number);
    case JSON_TEXT_STRING:
      return g_variant_new_string (node->string);
    case JSON_TEXT_ARRAY:
      return convert_lines (node);
    case JSON_TEXT_OBJECT:
      return g_variant_new_array (G_VARIANT_TYPE ("{sv}"), NULL, 0);
    default:
      return NULL;
    }
}

static void
store_field (ItemRecord *record, const PlatinumItem *item, PlatinumFieldId id)
{
  const JsonTextNode *node = item->nodes[id];
  g_autofree char *mistyped =
    platinum_item_has_type (item, id) ? NULL : json_text_dup_line (item->text, node);

  if (mistyped != NULL)
    item_record_set_mistyped (record, &platinum_fields[id], mistyped, node->position.line);
  else
    item_record_set (record, &platinum_fields[id], convert (node), node->position.line);
}

static void
store_extras (ItemRecord *record, const PlatinumItem *item)
{
  g_autoptr (GArray) strays = platinum_item_list_strays (item);

  for (guint i = 0; i < strays->len; i++)
    {
      const PlatinumStray *stray = &g_array_index (strays, PlatinumStray, i);
      g_autofree char *key = platinum_stray_dup_key (stray);
      g_autofree char *text = json_text_dup_line (item->text, stray->node);

      item_record_add_extra (record, key, text);
    }
}

ItemRecord *
platinum_item_start_record (PlatinumItem *self)
{
  ItemRecord *record;

  g_return_val_if_fail (self != NULL, NULL);

  record = item_record_new (self->id, self->path);
  item_record_set_data (record, self, (GDestroyNotify) platinum_item_free);
  record->line = MAX (platinum_item_locate (self, PLATINUM_FIELD_ROOT).line, 1);
  record->n_variants = 1;
  record->is_placeholder = g_str_equal (self->id, "ITEM_NONE");
  record->broken = self->error != NULL;

  return record;
}

char *
platinum_machine_dup_move_name (const ItemRecord *record)
{
  const char *move;

  g_return_val_if_fail (record != NULL, NULL);

  move = item_record_get_string (record, PLATINUM_MOVE_KEY);
  if (move == NULL ||
      g_strcmp0 (item_record_get_string (record, "fieldUseFunc"), "ITEM_USE_FUNC_TM_HM") != 0)
    return NULL;

  return platinum_words_after (move, "MOVE_");
}

void
platinum_record_finish (ItemRecord *record, ItemFiles *files)
{
  const char *name;
  g_autofree char *move = NULL;

  g_return_if_fail (record != NULL);
  g_return_if_fail (ITEM_IS_FILES (files));

  name = item_record_get_string (record, platinum_fields[PLATINUM_FIELD_NAME].key);
  move = platinum_machine_dup_move_name (record);
  if (move != NULL)
    record->subtitle = g_strdup_printf ("%s · %s", move, record->id);
  record->title = g_strdup (name != NULL && name[0] != '\0' ? name : record->id);
  platinum_icons_add_files (record, files);
}

ItemRecord *
platinum_item_into_record (PlatinumItem *self, ItemFiles *files)
{
  ItemRecord *record;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  record = platinum_item_start_record (self);

  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    if (self->nodes[id] != NULL)
      store_field (record, self, id);
  store_extras (record, self);
  platinum_record_finish (record, files);

  return record;
}

const PlatinumItem *
platinum_record_get_item (const ItemRecord *record)
{
  return item_record_get_data (record);
}

TextPosition
platinum_record_locate (const ItemRecord *record, const char *key, guint index)
{
  const PlatinumItem *item = platinum_record_get_item (record);
  PlatinumFieldId id = platinum_field_find (key);
  const JsonTextNode *element;

  g_return_val_if_fail (id != PLATINUM_FIELD_NONE, (TextPosition){ 0 });

  element = item->nodes[id] != NULL ? item->nodes[id]->first : NULL;
  for (; element != NULL && index > 0; index--)
    element = element->next;

  return element != NULL ? element->position : platinum_item_locate (item, id);
}

const char *
platinum_record_get_path (const ItemRecord *record, const char *key)
{
  PlatinumFieldId id = platinum_field_find (key);

  g_return_val_if_fail (id != PLATINUM_FIELD_NONE, NULL);

  return get_field_path (platinum_record_get_item (record), id);
}
