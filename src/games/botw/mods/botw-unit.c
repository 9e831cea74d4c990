/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-unit"

#include "config.h"

#include "games/botw/mods/botw-unit.h"

#include <glib/gi18n.h>

/* The most links that are followed in one unit. Chains of tags can be shared, so a small file could
 * stand for any number. */
#define MAX_STEPS 1000000

typedef struct
{
  /* From HashId to the object's node. */
  GHashTable *objects;
  guint n_steps;
} Reader;

static gboolean
parse_name (const char *name, BotwCell *cell)
{
  if (name[0] == '\0' || name[1] != '-' || name[2] == '\0')
    return FALSE;

  *cell = (BotwCell){ name[0] - 'A', name[2] - '1' };

  return botw_cell_is_on_grid (*cell) &&
         (g_str_equal (name + 3, "_Static") || g_str_equal (name + 3, "_Dynamic"));
}

GPtrArray *
botw_unit_list (const BotwGame *game, GError **error)
{
  GPtrArray *sources;
  BotwCell cell;

  g_return_val_if_fail (game != NULL, NULL);

  sources = botw_game_list_units (game, "Map/MainField/", error);
  if (sources == NULL)
    return NULL;

  for (guint i = sources->len; i-- > 0;)
    if (!parse_name (((const BotwSource *) g_ptr_array_index (sources, i))->name, &cell))
      g_ptr_array_remove_index (sources, i);

  return sources;
}

static const char *
get_name (const BymlNode *object)
{
  return byml_lookup_string (object, "UnitConfigName");
}

/* Editors write ids as either kind of number. */
static const BymlNode *
get_id (const BymlNode *node, const char *key)
{
  const BymlNode *id = byml_lookup_typed (node, key, BYML_UINT);

  return id != NULL ? id : byml_lookup_typed (node, key, BYML_INT);
}

/* Appends what each link of that @kind from @object leads to, which may be NULL. */
static void
follow_links (Reader *reader, const BymlNode *object, const char *kind, GPtrArray *targets)
{
  const BymlNode *links = byml_lookup_typed (object, "LinksToObj", BYML_ARRAY);

  for (guint i = 0; links != NULL && i < links->length; i++, reader->n_steps++)
    {
      const BymlNode *id = get_id (&links->children[i], "DestUnitHashId");

      if (id != NULL &&
          g_strcmp0 (byml_lookup_string (&links->children[i], "DefinitionName"), kind) == 0)
        g_ptr_array_add (targets,
                         g_hash_table_lookup (reader->objects, GUINT_TO_POINTER (id->u32)));
    }
}

/* The flags of the link tags that are signalled when @object is taken. */
static GArray *
find_sold_out_flags (Reader *reader, const BymlNode *object)
{
  GArray *flags = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  follow_links (reader, object, "DeadUp", queue);
  for (guint i = 0; i < queue->len; i++)
    {
      BymlNode *tag = g_ptr_array_index (queue, i);
      const char *flag = byml_lookup_string (byml_lookup (tag, "!Parameters"), "SaveFlag");

      if (tag == NULL || !g_str_has_prefix (get_name (tag), "LinkTag") ||
          !g_hash_table_add (seen, tag))
        continue;

      if (flag != NULL && *flag != '\0')
        {
          BotwHash hash = botw_hash_typed (botw_hash_name (flag));

          g_array_append_val (flags, hash);
        }
      else
        follow_links (reader, tag, "BasicSig", queue);
    }

  return flags;
}

static void
add_display (BotwUnit *self, Reader *reader, const BymlNode *object)
{
  g_autoptr (GPtrArray) dealers = NULL;
  const char *item = get_name (object);
  const BymlNode *id = get_id (object, "HashId");
  BotwDisplay display = { 0 };

  /* The heads of mannequins are linked like wares. */
  if (item == NULL || id == NULL || g_str_has_prefix (item, "Obj_Head_"))
    return;

  dealers = g_ptr_array_new ();
  follow_links (reader, object, "ForSale", dealers);
  if (dealers->len == 0)
    return;

  for (guint i = 0; i < dealers->len && display.dealer == NULL; i++)
    display.dealer = g_strdup (get_name (g_ptr_array_index (dealers, i)));
  display.item = g_strdup (item);
  display.map_id = id->u32;
  display.sold_out_flags = find_sold_out_flags (reader, object);
  g_array_append_val (self->displays, display);
}

static gboolean
read_objects (BotwUnit *self, const BymlNode *objects, GError **error)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  Reader reader = { by_id };

  for (guint i = 0; i < objects->length; i++)
    {
      const BymlNode *object = &objects->children[i];
      const BymlNode *id = get_id (object, "HashId");
      const char *name = get_name (object);

      if (name != NULL && id != NULL)
        g_hash_table_insert (by_id, GUINT_TO_POINTER (id->u32), (gpointer) object);
      if (name != NULL && !g_hash_table_contains (self->actors, name))
        g_hash_table_add (self->actors, g_strdup (name));
    }

  for (guint i = 0; i < objects->length && reader.n_steps <= MAX_STEPS; i++)
    add_display (self, &reader, &objects->children[i]);

  if (reader.n_steps > MAX_STEPS)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                 _ ("The map unit has more than %d links to follow"), MAX_STEPS);

  return reader.n_steps <= MAX_STEPS;
}

static void
display_clear (gpointer data)
{
  BotwDisplay *display = data;

  g_free (display->item);
  g_free (display->dealer);
  g_array_unref (display->sold_out_flags);
}

BotwUnit *
botw_unit_read (const BotwSource *source, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (Byml) byml = NULL;
  g_autoptr (BotwUnit) self = NULL;
  const BymlNode *objects;

  g_return_val_if_fail (source != NULL, NULL);

  bytes = botw_source_read (source, error);
  if (bytes == NULL)
    return NULL;

  byml = byml_decode (bytes, error);
  if (byml == NULL)
    return NULL;

  objects = byml_lookup_typed (&byml->root, "Objs", BYML_ARRAY);
  if (objects == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("This BYML is not a map unit: it has no Objs"));
      return NULL;
    }

  self = g_new0 (BotwUnit, 1);
  parse_name (source->name, &self->cell);
  self->actors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->displays = g_array_new (FALSE, FALSE, sizeof (BotwDisplay));
  g_array_set_clear_func (self->displays, display_clear);

  if (!read_objects (self, objects, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
botw_unit_free (BotwUnit *self)
{
  g_hash_table_unref (self->actors);
  g_array_unref (self->displays);
  g_free (self);
}
