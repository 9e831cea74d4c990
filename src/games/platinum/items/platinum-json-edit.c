/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-json-edit"

#include "config.h"

#include "games/platinum/items/platinum-json-edit.h"

#include <glib/gi18n.h>
#include "formats/text/json-splice.h"
#include "games/platinum/platinum-project.h"
#include "model/core/item-value.h"

/* The choice that stands for nothing, as HOLD_EFFECT_NONE and none_NCGR do, or else the first. */
static GVariant *
blank_choice (ItemProject *project, const ItemField *field)
{
  g_autoptr (GPtrArray) choices = item_project_ref_choices (project, field);
  const char *name = "";

  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      const ItemChoice *choice = g_ptr_array_index (choices, i);

      if (g_str_has_suffix (choice->value, "_NONE") || g_str_has_prefix (choice->value, "none_"))
        return g_variant_new_string (choice->value);
      if (i == 0)
        name = choice->value;
    }

  return g_variant_new_string (name);
}

/* For a field that is no section. */
static GVariant *
blank_value (ItemProject *project, const ItemField *field)
{
  if (field->flags & ITEM_FIELD_NULLABLE)
    return NULL;

  switch (field->type)
    {
    case ITEM_FIELD_BOOLEAN:
      return g_variant_new_boolean (FALSE);
    case ITEM_FIELD_INTEGER:
      return g_variant_new_int64 (0);
    case ITEM_FIELD_CHOICE:
      return blank_choice (project, field);
    case ITEM_FIELD_LINES:
      return g_variant_new_strv ((const char *const[]){ "???" }, 1);
    default:
      return g_variant_new_string ("???");
    }
}

/* An object of the members that @section cannot do without. */
static GVariant *
blank_section (ItemProject *project, PlatinumFieldId section)
{
  g_auto (GVariantBuilder) members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (PlatinumFieldId id = platinum_field_first (section); id != PLATINUM_FIELD_NONE;
       id = platinum_field_next (id))
    {
      GVariant *value;

      if (platinum_field_is_optional (id))
        continue;

      if (id == PLATINUM_FIELD_ICON)
        value = blank_section (project, id);
      else
        value = blank_value (project, &platinum_fields[id]);

      g_variant_builder_add (&members, "{sv}", platinum_field_get_name (id),
                             value != NULL ? value : json_splice_null ());
    }

  return g_variant_builder_end (&members);
}

GBytes *
platinum_blank_file (ItemProject *project)
{
  g_autoptr (GBytes) braces = g_bytes_new_static ("{}", 2);
  g_autoptr (JsonText) text = json_text_parse (braces, NULL, NULL);

  return json_splice_replace (text, json_text_get_root (text),
                              blank_section (project, PLATINUM_FIELD_ROOT));
}

/* Replaces @item with one that is parsed from @bytes, and takes @bytes. */
static gboolean
replace_item (PlatinumItem **item, GBytes *bytes, GError **error)
{
  g_autoptr (PlatinumItem) before = *item;

  *item = platinum_item_new (before->id, before->path, bytes, NULL);
  if ((*item)->text == NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, "%s: %s", before->path,
                 (*item)->error->message);

  return (*item)->text != NULL;
}

/* Leaves one member for the field, if it has several. */
static gboolean
drop_repeats (PlatinumItem **item, PlatinumFieldId id, GError **error)
{
  const JsonTextNode *object = (*item)->nodes[platinum_field_get_section (id)];

  if (!(*item)->has_strays || (*item)->nodes[id] == NULL)
    return TRUE;

  return replace_item (
    item, json_splice_remove_repeats ((*item)->text, object, platinum_field_get_name (id)), error);
}

/* The nearest member that comes before the field in the game's own files. */
static PlatinumFieldId
find_predecessor (const PlatinumItem *item, PlatinumFieldId id)
{
  PlatinumFieldId found = PLATINUM_FIELD_NONE;

  for (PlatinumFieldId other = platinum_field_first (platinum_field_get_section (id)); other != id;
       other = platinum_field_next (other))
    if (item->nodes[other] != NULL)
      found = other;

  return found;
}

/* The field's section must be there. A new member goes after @after, or first. */
static gboolean
put_member_after (
  PlatinumItem **item, PlatinumFieldId id, PlatinumFieldId after, GVariant *value, GError **error)
{
  const JsonTextNode *object;
  const JsonTextNode *node;

  if (!drop_repeats (item, id, error))
    return FALSE;

  object = (*item)->nodes[platinum_field_get_section (id)];
  node = (*item)->nodes[id];

  if (value == NULL && platinum_field_is_optional (id))
    return node == NULL ||
           replace_item (item, json_splice_remove ((*item)->text, object, node), error);
  if (node != NULL)
    return replace_item (item, json_splice_replace ((*item)->text, node, value), error);

  return replace_item (
    item,
    json_splice_insert ((*item)->text, object,
                        after != PLATINUM_FIELD_NONE ? (*item)->nodes[after] : NULL,
                        platinum_field_get_name (id), value),
    error);
}

static gboolean
put_member (PlatinumItem **item, PlatinumFieldId id, GVariant *value, GError **error)
{
  return put_member_after (item, id, find_predecessor (*item, id), value, error);
}

/* Member by member, so that the object keeps its layout and its unknown members. */
static gboolean
put_members (PlatinumItem **item, PlatinumFieldId section, GVariant *members, GError **error)
{
  gboolean given[PLATINUM_N_FIELDS] = { FALSE };
  PlatinumFieldId previous = PLATINUM_FIELD_NONE;

  for (gsize i = 0; i < g_variant_n_children (members); i++)
    {
      g_autoptr (GVariant) value = NULL;
      const char *name = NULL;
      PlatinumFieldId id;

      g_variant_get_child (members, i, "{&sv}", &name, &value);
      id = platinum_field_find_member (section, name, PLATINUM_FIELD_NONE);
      if (!put_member_after (item, id, previous, value, error))
        return FALSE;

      given[id] = TRUE;
      previous = id;
    }

  for (PlatinumFieldId id = platinum_field_first (section); id != PLATINUM_FIELD_NONE;
       id = platinum_field_next (id))
    {
      if (!given[id] && !platinum_field_is_optional (id))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s: the member is required"),
                       platinum_fields[id].key);
          return FALSE;
        }
      if (!given[id] && !put_member (item, id, NULL, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
open_section (ItemProject *project, PlatinumItem **item, PlatinumFieldId section, GError **error)
{
  g_autoptr (GVariant) blank = g_variant_ref_sink (blank_section (project, section));

  return put_member (item, section, blank, error);
}

static gboolean
set_value (
  ItemProject *project, PlatinumItem **item, PlatinumFieldId id, GVariant *value, GError **error)
{
  gboolean is_object = value != NULL && platinum_fields[id].type == ITEM_FIELD_SECTION;
  PlatinumFieldId section = is_object ? id : platinum_field_get_section (id);

  if (!json_text_node_is ((*item)->nodes[section], JSON_TEXT_OBJECT))
    {
      if (value == NULL)
        return TRUE;
      if (!open_section (project, item, section, error))
        return FALSE;
      if (is_object && g_variant_n_children (value) == 0)
        return TRUE;
    }

  if (!is_object)
    return put_member (item, id, value, error);

  if (!drop_repeats (item, id, error))
    return FALSE;

  return put_members (item, id, value, error);
}

PlatinumItem *
platinum_edit_read_item (ItemEdit *edit, const char *id, GError **error)
{
  g_autofree char *path = platinum_id_to_path (id);
  GBytes *bytes;
  g_autoptr (PlatinumItem) item = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  bytes = item_edit_read (edit, path, error);
  item = bytes != NULL ? platinum_item_new (id, path, bytes, NULL) : NULL;
  if (item == NULL || item->text != NULL)
    return g_steal_pointer (&item);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, "%s:%u: %s", path, item->fault.line,
               item->error->message);
  return NULL;
}

gboolean
platinum_json_set_field (
  ItemEdit *edit, const char *id, PlatinumFieldId field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (PlatinumItem) item = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  item = platinum_edit_read_item (edit, id, error);
  if (item == NULL)
    return FALSE;
  if (!set_value (item_edit_get_base (edit), &item, field, value, error))
    return FALSE;

  return item_edit_write (edit, item->path, item->bytes, error);
}

/* Whether the assignment sets a member back to its default, and the saved file left that member
 * out. */
static gboolean
should_remove_member (ItemProject *project, const ItemAssignment *assignment, PlatinumFieldId id)
{
  const ItemRecord *record = assignment->record;
  g_autoptr (PlatinumItem) opened = NULL;
  GBytes *bytes = NULL;

  if (assignment->field->fallback == NULL ||
      !item_value_equal (assignment->value, item_field_get_fallback (assignment->field)))
    return FALSE;

  bytes = item_files_ref_original (item_project_get_files (project), record->path);
  opened = platinum_item_new (record->id, record->path, bytes, NULL);
  return opened->nodes[id] == NULL;
}

gboolean
platinum_json_set (ItemProject *project,
                   ItemEdit *edit,
                   const ItemAssignment *assignments,
                   gsize n_assignments,
                   GError **error)
{
  for (gsize i = 0; i < n_assignments; i++)
    {
      PlatinumFieldId id = platinum_field_get_id (assignments[i].field);
      GVariant *value =
        should_remove_member (project, &assignments[i], id) ? NULL : assignments[i].value;

      if (!platinum_json_set_field (edit, assignments[i].record->id, id, value, error))
        return FALSE;
    }

  return TRUE;
}
