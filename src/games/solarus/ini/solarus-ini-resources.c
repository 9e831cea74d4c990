/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-resources"

#include "config.h"

#include "games/solarus/ini/solarus-ini-resources.h"

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/ini/solarus-ini-lines.h"

static void
free_resource (gpointer data)
{
  SolarusIniResource *resource = data;

  g_free (resource->id);
  g_free (resource->label);
  g_free (resource);
}

static void
clear_resources (gpointer data)
{
  SolarusIniResources *self = data;

  g_bytes_unref (self->text);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->all);
  g_free (self->fault);
}

void
solarus_ini_resources_unref (SolarusIniResources *self)
{
  g_atomic_rc_box_release_full (self, clear_resources);
}

static guint
hash_resource (gconstpointer data)
{
  const SolarusIniResource *resource = data;

  return g_str_hash (resource->id) ^ (guint) resource->type;
}

static gboolean
resources_equal (gconstpointer a, gconstpointer b)
{
  const SolarusIniResource *first = a;
  const SolarusIniResource *second = b;

  return first->type == second->type && g_str_equal (first->id, second->id);
}

static void
read_resource (SolarusIniResources *self, SolarusIniLines *lines)
{
  gint64 type = solarus_ini_lines_read_integer (lines);
  SolarusIniResource *resource;

  if (lines->fault != NULL)
    return;

  resource = g_new0 (SolarusIniResource, 1);
  resource->type = type;
  resource->line = solarus_ini_lines_get_position (lines).line;
  resource->span = lines->line;
  resource->id = solarus_ini_lines_read_cell (lines, FALSE);
  resource->id_span = lines->word;
  resource->label = solarus_ini_lines_read_cell (lines, TRUE);
  resource->label_span = lines->word;
  g_ptr_array_add (self->all, resource);
  g_hash_table_add (self->by_key, resource);
}

static gpointer
parse_resources (const char *path, GBytes *bytes, GError **error)
{
  SolarusIniResources *self = g_atomic_rc_box_new0 (SolarusIniResources);
  SolarusIniLines lines;

  self->text = g_bytes_ref (bytes);
  self->all = g_ptr_array_new_with_free_func (free_resource);
  self->by_key = g_hash_table_new (hash_resource, resources_equal);

  solarus_ini_lines_init (&lines, bytes);
  while (solarus_ini_lines_next (&lines))
    read_resource (self, &lines);

  self->fault = lines.fault;
  self->fault_position = lines.fault_position;

  return self;
}

const ItemParser solarus_ini_resources_parser = { parse_resources, clear_resources };

const SolarusIniResource *
solarus_ini_resources_lookup (const SolarusIniResources *self,
                              SolarusIniResourceType type,
                              const char *id)
{
  SolarusIniResource key = { .type = type, .id = (char *) id };

  return self != NULL ? g_hash_table_lookup (self->by_key, &key) : NULL;
}

/* The editor keeps the list sorted by type. */
static void
add_item (const SolarusIniResources *self, const char *id, const char *label, GArray *edits)
{
  const char *data = g_bytes_get_data (self->text, NULL);
  const char *newline = text_newline (self->text);
  gsize at = text_bom_length (self->text);
  gboolean open_ended = FALSE;
  char *line;

  for (guint i = self->all->len; i > 0; i--)
    {
      const SolarusIniResource *resource = self->all->pdata[i - 1];

      if (resource->type <= SOLARUS_INI_RESOURCE_ITEM)
        {
          at = resource->span.end;
          open_ended = data[at - 1] != '\n';
          break;
        }
    }

  if (open_ended)
    line = g_strdup_printf ("%s%d\t%s\t%s", newline, SOLARUS_INI_RESOURCE_ITEM, id, label);
  else
    line = g_strdup_printf ("%d\t%s\t%s%s", SOLARUS_INI_RESOURCE_ITEM, id, label, newline);

  text_edits_take (edits, (TextSpan){ at, at }, line);
}

void
solarus_ini_resources_label_item (const SolarusIniResources *self,
                                  const char *id,
                                  const char *label,
                                  GArray *edits)
{
  const SolarusIniResource *item;

  g_return_if_fail (self != NULL);

  item = solarus_ini_resources_lookup (self, SOLARUS_INI_RESOURCE_ITEM, id);
  if (item == NULL)
    add_item (self, id, label, edits);
  else
    text_edits_take (
      edits, item->label_span,
      g_strconcat (item->label_span.start == item->id_span.end ? "\t" : "", label, NULL));
}

void
solarus_ini_resources_remove_item (const SolarusIniResources *self, const char *id, GArray *edits)
{
  const SolarusIniResource *item =
    solarus_ini_resources_lookup (self, SOLARUS_INI_RESOURCE_ITEM, id);

  if (item != NULL)
    text_edits_take (edits, item->span, g_strdup (""));
}
