/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-wares"

#include "config.h"

#include "games/botw/shops/botw-wares.h"

#include <glib/gi18n.h>

#define KEY_COUNT "ColumnNum"

typedef enum
{
  COLUMN_SORT,
  COLUMN_ITEM,
  COLUMN_STOCK,
  COLUMN_ADJUSTMENT,
  COLUMN_LOOK_GET_FLAG,
  COLUMN_AMOUNT,
  N_COLUMNS,
} Column;

static const char *const column_names[N_COLUMNS] = {
  "ItemSort", "ItemName", "ItemNum", "ItemAdjustPrice", "ItemLookGetFlg", "ItemAmount",
};

typedef struct
{
  char text[32];
} Key;

static Key
key_of (Column column, guint number)
{
  Key key;

  g_snprintf (key.text, sizeof key.text, "%s%03u", column_names[column], number);

  return key;
}

static gint32
get_number (const AampObject *object, Column column, guint number)
{
  return aamp_object_get_integer (object, key_of (column, number).text, 0);
}

static void
set_number (AampObject *object, Column column, guint number, gint32 value)
{
  aamp_object_set_integer (object, key_of (column, number).text,
                           column == COLUMN_LOOK_GET_FLAG ? AAMP_BOOLEAN : AAMP_INTEGER, value);
}

static guint
get_count (const AampObject *object)
{
  gint32 count = aamp_object_get_integer (object, KEY_COUNT, 0);

  return CLAMP (count, 0, BOTW_MAX_WARES);
}

/* NULL if the row @number has no item. */
static const char *
get_item (const AampObject *object, guint number)
{
  const char *item = aamp_object_get_string (object, key_of (COLUMN_ITEM, number).text);

  if (item == NULL || *item == '\0' || !g_utf8_validate (item, -1, NULL))
    return NULL;

  return item;
}

static BotwWare
read_ware (const AampObject *object, guint number)
{
  return (BotwWare){
    .item = get_item (object, number),
    .sort = get_number (object, COLUMN_SORT, number),
    .stock = get_number (object, COLUMN_STOCK, number),
    .adjustment = get_number (object, COLUMN_ADJUSTMENT, number),
    .look_get_flag = get_number (object, COLUMN_LOOK_GET_FLAG, number) != 0,
    .amount = get_number (object, COLUMN_AMOUNT, number),
  };
}

/* The highest number that a row can have. Few tables have parameters for more than their count. */
static guint
get_last_number (const AampObject *object)
{
  guint count = get_count (object);

  for (guint number = 1; number <= count; number++)
    if (get_item (object, number) == NULL)
      return BOTW_MAX_WARES;

  if (object->parameters->len != 1 + count * N_COLUMNS)
    return BOTW_MAX_WARES;

  return count;
}

static BotwWareTable
read_table (const char *name, const AampObject *object)
{
  BotwWareTable table = { name, g_array_new (FALSE, FALSE, sizeof (BotwWare)) };
  guint count = get_count (object);
  guint last = get_last_number (object);

  for (guint number = 1; number <= last && table.first_unread == 0; number++)
    {
      gboolean present = get_item (object, number) != NULL;

      if (present && number > count)
        table.first_unread = number;
      else if (present)
        {
          BotwWare ware = read_ware (object, number);

          g_array_append_val (table.wares, ware);
        }
      else if (number <= count && table.first_gap == 0)
        table.first_gap = number;
    }

  return table;
}

static void
table_clear (gpointer data)
{
  g_array_unref (((BotwWareTable *) data)->wares);
}

GArray *
botw_wares_read (const Aamp *shop, GError **error)
{
  const AampObject *header;
  gint32 n_tables;
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (BotwWareTable));

  g_return_val_if_fail (shop != NULL, NULL);

  header = aamp_find_object (shop, aamp_hash ("Header"));
  n_tables = aamp_object_get_integer (header, "TableNum", 0);
  g_array_set_clear_func (tables, table_clear);

  for (gint32 i = 1; i <= MIN (n_tables, BOTW_MAX_TABLES + 1); i++)
    {
      g_autofree char *key = g_strdup_printf ("Table%02d", i);
      const char *name = aamp_object_get_string (header, key);
      const AampObject *object = name != NULL ? aamp_find_object (shop, aamp_hash (name)) : NULL;
      BotwWareTable table;

      if (object == NULL || !g_utf8_validate (name, -1, NULL) ||
          botw_wares_find_table (tables, name) != NULL)
        continue;
      if (i > BOTW_MAX_TABLES || object->parameters->len > 1 + BOTW_MAX_WARES * N_COLUMNS)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                       _ ("A shop can have at most %d tables of %d items"), BOTW_MAX_TABLES,
                       BOTW_MAX_WARES);
          return NULL;
        }

      table = read_table (name, object);
      g_array_append_val (tables, table);
    }

  return g_steal_pointer (&tables);
}

GArray *
botw_wares_copy (const GArray *tables)
{
  GArray *copy;

  g_return_val_if_fail (tables != NULL, NULL);

  copy = g_array_new (FALSE, FALSE, sizeof (BotwWareTable));
  g_array_set_clear_func (copy, table_clear);
  for (guint i = 0; i < tables->len; i++)
    {
      BotwWareTable table = g_array_index (tables, BotwWareTable, i);

      table.wares = g_array_copy (table.wares);
      g_array_append_val (copy, table);
    }

  return copy;
}

BotwWareTable *
botw_wares_find_table (const GArray *tables, const char *name)
{
  g_return_val_if_fail (tables != NULL, NULL);

  for (guint i = 0; i < tables->len; i++)
    if (g_str_equal (g_array_index (tables, BotwWareTable, i).name, name))
      return &g_array_index (tables, BotwWareTable, i);

  return NULL;
}

BotwWare *
botw_ware_table_find (const BotwWareTable *self, const char *item)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->wares->len; i++)
    if (g_str_equal (g_array_index (self->wares, BotwWare, i).item, item))
      return &g_array_index (self->wares, BotwWare, i);

  return NULL;
}

gboolean
botw_wares_have_stock (const GArray *tables, const char *item)
{
  g_return_val_if_fail (tables != NULL, FALSE);

  for (guint i = 0; i < tables->len; i++)
    {
      const GArray *wares = g_array_index (tables, BotwWareTable, i).wares;

      for (guint j = 0; j < wares->len; j++)
        if (g_array_index (wares, BotwWare, j).stock != 0 &&
            g_str_equal (g_array_index (wares, BotwWare, j).item, item))
          return TRUE;
    }

  return FALSE;
}

GPtrArray *
botw_wares_list_stocked (const GArray *tables)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *items;

  g_return_val_if_fail (tables != NULL, NULL);

  items = g_ptr_array_new ();

  for (guint i = 0; i < tables->len; i++)
    {
      const GArray *wares = g_array_index (tables, BotwWareTable, i).wares;

      for (guint j = 0; j < wares->len; j++)
        {
          const BotwWare *ware = &g_array_index (wares, BotwWare, j);

          if (ware->stock != 0 && g_hash_table_add (seen, (gpointer) ware->item))
            g_ptr_array_add (items, (gpointer) ware->item);
        }
    }

  return items;
}

static gboolean
ware_equal (const BotwWare *a, const BotwWare *b)
{
  return g_strcmp0 (a->item, b->item) == 0 && a->sort == b->sort && a->stock == b->stock &&
         a->adjustment == b->adjustment && a->look_get_flag == b->look_get_flag &&
         a->amount == b->amount;
}

static gboolean
table_equal (const BotwWareTable *a, const BotwWareTable *b)
{
  if (!g_str_equal (a->name, b->name) || a->wares->len != b->wares->len)
    return FALSE;

  for (guint i = 0; i < a->wares->len; i++)
    if (!ware_equal (&g_array_index (a->wares, BotwWare, i),
                     &g_array_index (b->wares, BotwWare, i)))
      return FALSE;

  return TRUE;
}

gboolean
botw_wares_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    if (!table_equal (&g_array_index (a, BotwWareTable, i), &g_array_index (b, BotwWareTable, i)))
      return FALSE;

  return TRUE;
}

static void
write_ware (AampObject *object, guint number, const BotwWare *ware)
{
  BotwWare stored = read_ware (object, number);

  if (ware_equal (&stored, ware))
    return;

  set_number (object, COLUMN_SORT, number, ware->sort);
  aamp_object_set_string (object, key_of (COLUMN_ITEM, number).text, AAMP_STRING64, ware->item);
  set_number (object, COLUMN_STOCK, number, ware->stock);
  set_number (object, COLUMN_ADJUSTMENT, number, ware->adjustment);
  set_number (object, COLUMN_LOOK_GET_FLAG, number, ware->look_get_flag);
  set_number (object, COLUMN_AMOUNT, number, ware->amount);
}

/* A table that changes is numbered from 1, which closes any gaps. */
static gboolean
write_table (AampObject *object, const BotwWareTable *table, GError **error)
{
  BotwWareTable stored = read_table (table->name, object);
  g_autoptr (GArray) stored_wares = stored.wares;
  guint old_count = get_count (object);
  guint count = table->wares->len;

  if (table_equal (&stored, table))
    return TRUE;

  if (count > BOTW_MAX_WARES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("The table “%s” is full"),
                   table->name);
      return FALSE;
    }
  if (stored.first_unread != 0 && count >= stored.first_unread)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_EXISTS,
        _ ("The table “%s” already has a row %u, which its ColumnNum hides from the game"),
        table->name, stored.first_unread);
      return FALSE;
    }

  aamp_object_set_integer (object, KEY_COUNT, AAMP_INTEGER, (gint32) count);
  for (guint i = 0; i < count; i++)
    write_ware (object, i + 1, &g_array_index (table->wares, BotwWare, i));

  for (guint number = count + 1; number <= old_count; number++)
    for (Column column = 0; column < N_COLUMNS; column++)
      aamp_object_remove (object, key_of (column, number).text);

  return TRUE;
}

gboolean
botw_wares_write (Aamp *shop, const GArray *tables, GError **error)
{
  g_return_val_if_fail (shop != NULL && tables != NULL, FALSE);

  for (guint i = 0; i < tables->len; i++)
    {
      const BotwWareTable *table = &g_array_index (tables, BotwWareTable, i);
      AampObject *object = aamp_find_object (shop, aamp_hash (table->name));

      g_return_val_if_fail (object != NULL, FALSE);

      if (!write_table (object, table, error))
        return FALSE;
    }

  return TRUE;
}

void
botw_ware_table_insert (BotwWareTable *self, guint index, BotwWare ware, gboolean renumber)
{
  BotwWare *wares;

  g_return_if_fail (index <= self->wares->len);

  if (renumber)
    ware.sort = 0;
  g_array_insert_val (self->wares, index, ware);
  wares = &g_array_index (self->wares, BotwWare, 0);

  for (guint i = MAX (index, 1); renumber && i < self->wares->len; i++)
    if (wares[i].sort <= wares[i - 1].sort && wares[i - 1].sort < G_MAXINT32)
      wares[i].sort = wares[i - 1].sort + 1;
}

void
botw_ware_table_move (BotwWareTable *self, guint from, guint to, gboolean renumber)
{
  g_autoptr (GArray) before = NULL;

  g_return_if_fail (from < self->wares->len && to < self->wares->len);

  before = g_array_copy (self->wares);
  g_array_remove_index (self->wares, from);
  g_array_insert_val (self->wares, to, g_array_index (before, BotwWare, from));

  for (guint i = 0; renumber && i < before->len; i++)
    g_array_index (self->wares, BotwWare, i).sort = g_array_index (before, BotwWare, i).sort;
}
