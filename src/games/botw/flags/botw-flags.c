/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/flags/botw-flags.h"

#include <string.h>
#include "formats/botw/byml.h"
#include "games/botw/mods/botw-parts.h"

/* The declarations in one member of the archive. */
typedef struct
{
  /* The names point into it. */
  GBytes *bytes;
  GArray *flags;
  GHashTable *by_hash;
} Table;

struct _BotwFlags
{
  GPtrArray *tables;
};

static void
table_clear (gpointer data)
{
  Table *self = data;

  g_bytes_unref (self->bytes);
  g_array_unref (self->flags);
  g_hash_table_unref (self->by_hash);
}

static void
table_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, table_clear);
}

static void
table_add (Table *self, const BymlNode *row, gboolean is_boolean)
{
  const BymlNode *hash = byml_lookup (row, "HashValue");
  const BymlNode *reset = byml_lookup_typed (row, "ResetType", BYML_INT);
  BotwFlag flag = { byml_lookup_string (row, "DataName"), reset != NULL ? reset->s32 : 0,
                    is_boolean };

  if (flag.name == NULL || hash == NULL || (hash->type != BYML_INT && hash->type != BYML_UINT))
    return;

  g_array_append_val (self->flags, flag);
  g_hash_table_insert (self->by_hash, GUINT_TO_POINTER (hash->u32),
                       GUINT_TO_POINTER (self->flags->len));
}

static Table *
table_parse (GBytes *bytes, GError **error)
{
  g_autoptr (Byml) byml = byml_decode (bytes, error);
  const BymlNode *booleans;
  const BymlNode *integers;
  Table *self;

  if (byml == NULL)
    return NULL;

  self = g_atomic_rc_box_new (Table);
  self->bytes = g_bytes_ref (bytes);
  self->flags = g_array_new (FALSE, FALSE, sizeof (BotwFlag));
  self->by_hash = g_hash_table_new (NULL, NULL);

  booleans = byml_lookup_typed (&byml->root, "bool_data", BYML_ARRAY);
  for (guint i = 0; booleans != NULL && i < booleans->length; i++)
    table_add (self, &booleans->children[i], TRUE);

  integers = byml_lookup_typed (&byml->root, "s32_data", BYML_ARRAY);
  for (guint i = 0; integers != NULL && i < integers->length; i++)
    table_add (self, &integers->children[i], FALSE);

  return self;
}

/* A new reference to the table that was parsed from @bytes, or NULL. */
static Table *
reuse_table (const BotwFlags *self, guint hint, GBytes *bytes)
{
  for (guint i = 0; self != NULL && i < self->tables->len; i++)
    {
      Table *table = g_ptr_array_index (self->tables, (hint + i) % self->tables->len);

      if (table->bytes == bytes)
        return g_atomic_rc_box_acquire (table);
    }

  return NULL;
}

BotwFlags *
botw_flags_load (ItemFiles *files, const char *part, BotwFlags *previous, GError **error)
{
  g_auto (GStrv) members = NULL;
  g_autoptr (BotwFlags) self = NULL;
  gboolean parsed = FALSE;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  members = botw_part_list (files, part, error);
  if (members == NULL)
    return NULL;

  self = g_atomic_rc_box_new (BotwFlags);
  self->tables = g_ptr_array_new_with_free_func (table_unref);

  for (gsize i = 0; members[i] != NULL; i++)
    {
      g_autofree char *path = NULL;
      g_autoptr (GBytes) bytes = NULL;
      Table *table;

      if (!g_str_has_suffix (members[i], ".bgdata"))
        continue;

      path = botw_part_path (part, members[i]);
      bytes = botw_part_read (files, path, error);
      if (bytes == NULL)
        return NULL;

      table = reuse_table (previous, self->tables->len, bytes);
      parsed |= table == NULL;
      if (table == NULL && (table = table_parse (bytes, error)) == NULL)
        {
          g_prefix_error (error, "%s: ", members[i]);
          return NULL;
        }

      g_ptr_array_add (self->tables, table);
    }

  if (previous != NULL && !parsed && previous->tables->len == self->tables->len)
    return botw_flags_ref (previous);

  return g_steal_pointer (&self);
}

BotwFlags *
botw_flags_ref (BotwFlags *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
botw_flags_clear (gpointer data)
{
  BotwFlags *self = data;

  g_ptr_array_unref (self->tables);
}

void
botw_flags_unref (BotwFlags *self)
{
  g_atomic_rc_box_release_full (self, botw_flags_clear);
}

const BotwFlag *
botw_flags_lookup (const BotwFlags *self, guint32 hash)
{
  for (guint i = 0; i < self->tables->len; i++)
    {
      const Table *table = g_ptr_array_index (self->tables, i);
      guint place =
        GPOINTER_TO_UINT (g_hash_table_lookup (table->by_hash, GUINT_TO_POINTER (hash)));

      if (place > 0)
        return &g_array_index (table->flags, BotwFlag, place - 1);
    }

  return NULL;
}

GPtrArray *
botw_flags_search (const BotwFlags *self, const char *word)
{
  GPtrArray *names;

  g_return_val_if_fail (self != NULL, NULL);

  names = g_ptr_array_new ();

  for (guint i = 0; i < self->tables->len; i++)
    {
      const Table *table = g_ptr_array_index (self->tables, i);

      for (guint j = 0; j < table->flags->len; j++)
        {
          const BotwFlag *flag = &g_array_index (table->flags, BotwFlag, j);

          if (flag->is_boolean && strstr (flag->name, word) != NULL)
            g_ptr_array_add (names, (gpointer) flag->name);
        }
    }

  g_ptr_array_sort_values (names, (GCompareFunc) g_strcmp0);

  return names;
}

char *
botw_flag_name_menu (const char *dealer, const char *item)
{
  return g_strconcat (dealer, "_", item, NULL);
}

char *
botw_flag_name_display (const char *item, guint32 map_id)
{
  return g_strdup_printf (BOTW_DISPLAY_PREFIX "%s_%u", item, map_id);
}

char *
botw_flag_dup_display_item (const char *name)
{
  const char *item;
  const char *last;

  g_return_val_if_fail (name != NULL, NULL);

  if (!g_str_has_prefix (name, BOTW_DISPLAY_PREFIX))
    return NULL;

  item = name + strlen (BOTW_DISPLAY_PREFIX);
  last = strrchr (item, '_');
  if (last == NULL || last == item || (last[1] == '0' && last[2] != '\0') ||
      !g_ascii_string_to_unsigned (last + 1, 10, 0, G_MAXUINT32, NULL, NULL))
    return NULL;

  return g_strndup (item, last - item);
}
