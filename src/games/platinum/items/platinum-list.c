/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-list"

#include "config.h"

#include "games/platinum/items/platinum-list.h"

#include <string.h>
#include "games/platinum/platinum-project.h"

const PlatinumFamily *
platinum_list_get (ItemProject *project)
{
  return platinum_constants_get (platinum_project_get_constants (project), PLATINUM_FAMILY_ITEM);
}

guint
platinum_list_count (ItemProject *project)
{
  return platinum_count_slots (platinum_list_get (project));
}

const char *
platinum_list_get_name (ItemProject *project, guint slot)
{
  if (slot >= platinum_list_count (project))
    return NULL;

  return platinum_list_get (project)->members[slot].name;
}

ItemRecord *
platinum_list_get_item (ItemProject *project, guint slot)
{
  const char *name = platinum_list_get_name (project, slot);

  return name != NULL ? item_project_lookup (project, name) : NULL;
}

guint
platinum_list_get_slot (ItemProject *project, const ItemRecord *item)
{
  const PlatinumFamily *items = platinum_list_get (project);
  const PlatinumConstant *member = platinum_family_lookup (items, item->id);

  g_return_val_if_fail (member != NULL, 0);

  return member - items->members;
}

GBytes *
platinum_family_insert (const PlatinumFamily *family, guint index, const char *name)
{
  g_autofree char *line = NULL;
  const char *data;
  GBytes *text;
  gsize offset;
  gsize indent;

  g_return_val_if_fail (family != NULL && family->source != NULL, NULL);

  text = c_source_get_text (family->source);
  data = g_bytes_get_data (text, &offset);
  if (index < family->n_members)
    offset = family->members[index].symbol->span.start;
  indent = text_skip_blanks_back (data, offset);

  if (indent > text_bom_length (text) && data[indent - 1] != '\n')
    line = g_strconcat (text_newline (text), name, NULL);
  else if (indent == offset)
    line = g_strconcat (name, text_newline (text), NULL);
  else
    line = g_strdup_printf ("%s%s%.*s", name, text_newline (text), (int) (offset - indent),
                            data + indent);

  return text_splice (text, (TextSpan){ offset, offset }, line);
}

gboolean
platinum_list_put (ItemProject *project, ItemEdit *edit, guint slot, const char *id, GError **error)
{
  const PlatinumFamily *items = platinum_list_get (project);
  g_autoptr (GBytes) text = NULL;

  g_return_val_if_fail (slot <= platinum_list_count (project), FALSE);

  if (slot < platinum_list_count (project) && platinum_list_get_item (project, slot) == NULL)
    text = text_splice (c_source_get_text (items->source), items->members[slot].symbol->span, id);
  else
    text = platinum_family_insert (items, slot, id);

  return item_edit_write (edit, items->path, text, error);
}

static char *
make_unused_name (const PlatinumFamily *items, guint slot)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, PLATINUM_UNUSED_PREFIX "%u", slot);
  while (platinum_family_lookup (items, name->str) != NULL)
    g_string_append_c (name, '_');

  return g_string_free_and_steal (name);
}

static TextSpan
find_line (GBytes *text, TextSpan name)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  const char *newline = memchr (data + name.end, '\n', size - name.end);

  return (TextSpan){ text_skip_blanks_back (data, name.start),
                     newline != NULL ? (gsize) (newline + 1 - data) : size };
}

gboolean
platinum_list_drop (ItemProject *project, ItemEdit *edit, guint slot, GError **error)
{
  const PlatinumFamily *list = platinum_list_get (project);
  GBytes *before = c_source_get_text (list->source);
  g_autoptr (GBytes) after = NULL;

  g_return_val_if_fail (slot < platinum_list_count (project), FALSE);

  after = text_splice (before, find_line (before, list->members[slot].symbol->span), "");
  return item_edit_write (edit, list->path, after, error);
}

gboolean
platinum_list_vacate (
  ItemProject *project, ItemEdit *edit, const GPtrArray *items, guint count, GError **error)
{
  const PlatinumFamily *list;
  GBytes *before;
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (TextEdit));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) after = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  list = platinum_list_get (project);
  before = c_source_get_text (list->source);

  for (guint i = 0; items != NULL && i < items->len; i++)
    {
      guint slot = platinum_list_get_slot (project, items->pdata[i]);
      char *name = make_unused_name (list, slot);
      TextEdit rename = { list->members[slot].symbol->span, name };

      g_ptr_array_add (names, name);
      if (slot < count)
        g_array_append_val (edits, rename);
    }

  for (guint slot = count; slot < platinum_list_count (project); slot++)
    {
      TextEdit drop = { find_line (before, list->members[slot].symbol->span), "" };

      g_array_append_val (edits, drop);
    }

  after = text_splice_all (before, &g_array_index (edits, TextEdit, 0), edits->len);
  return item_edit_write (edit, list->path, after, error);
}
