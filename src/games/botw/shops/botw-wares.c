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
  COLUMN_NEEDS_FLAG,
  COLUMN_PRICE,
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
                           column == COLUMN_NEEDS_FLAG ? AAMP_BOOLEAN : AAMP_INTEGER, value);
}

static guint
get_count (const AampObject *object)
{
  gint32 count = aamp_object_get_integer (object, KEY_COUNT, 0);

  return CLAMP (count, 0, BOTW_MAX_WARES);
}

static BotwWareTable
read_table (const char *name, const AampObject *object)
{
  BotwWareTable table = { name, g_array_new (FALSE, FALSE, sizeof (BotwWare)) };
  guint count = get_count (object);

  for (guint number = 1; number <= BOTW_MAX_WARES && table.first_unread == 0; number++)
    {
      const char *item = aamp_object_get_string (object, key_of (COLUMN_ITEM, number).text);
      gboolean present = item != NULL && *item != '\0' && g_utf8_validate (item, -1, NULL);

      if (present && number > count)
        table.first_unread = number;
      else if (present)
        {
          BotwWare ware = { number, item, get_number (object, COLUMN_STOCK, number),
                            get_number (object, COLUMN_ADJUSTMENT, number) };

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
  const AampObject *header = aamp_find_object (shop, aamp_hash ("Header"));
  gint32 n_tables = aamp_object_get_integer (header, "TableNum", 0);
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (BotwWareTable));

  g_array_set_clear_func (tables, table_clear);

  for (gint32 i = 1; i <= MIN (n_tables, BOTW_MAX_TABLES + 1); i++)
    {
      g_autofree char *key = g_strdup_printf ("Table%02d", i);
      const char *name = aamp_object_get_string (header, key);
      const AampObject *object = name != NULL ? aamp_find_object (shop, aamp_hash (name)) : NULL;
      BotwWareTable table;

      if (object == NULL || !g_utf8_validate (name, -1, NULL))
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

const BotwWareTable *
botw_wares_find_table (const GArray *tables, const char *name)
{
  for (guint i = 0; i < tables->len; i++)
    if (g_str_equal (g_array_index (tables, BotwWareTable, i).name, name))
      return &g_array_index (tables, BotwWareTable, i);

  return NULL;
}

const BotwWare *
botw_ware_table_find (const BotwWareTable *self, const char *item)
{
  for (guint i = 0; i < self->wares->len; i++)
    if (g_str_equal (g_array_index (self->wares, BotwWare, i).item, item))
      return &g_array_index (self->wares, BotwWare, i);

  return NULL;
}

gboolean
botw_wares_have_stock (const GArray *tables, const char *item)
{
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

static gboolean
table_equal (const BotwWareTable *a, const BotwWareTable *b)
{
  if (!g_str_equal (a->name, b->name) || a->wares->len != b->wares->len)
    return FALSE;

  for (guint i = 0; i < a->wares->len; i++)
    {
      const BotwWare *x = &g_array_index (a->wares, BotwWare, i);
      const BotwWare *y = &g_array_index (b->wares, BotwWare, i);

      if (!g_str_equal (x->item, y->item) || x->stock != y->stock || x->adjustment != y->adjustment)
        return FALSE;
    }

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

/* Adds an item that is shown last, in the first gap if there is one. Returns its number, or 0. */
static guint
add_ware (AampObject *object, const BotwWareTable *table, const char *item, GError **error)
{
  guint count = get_count (object);
  guint number = table->first_gap != 0 ? table->first_gap : count + 1;
  gint64 sort = 0;

  if (number > BOTW_MAX_WARES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("The table “%s” is full"),
                   table->name);
      return 0;
    }
  if (number == table->first_unread)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("The table “%s” already has an item %u, which its ColumnNum leaves out"),
                   table->name, number);
      return 0;
    }

  for (guint i = 1; i <= count; i++)
    sort = MAX (sort, (gint64) get_number (object, COLUMN_SORT, i) + 1);

  aamp_object_set_integer (object, KEY_COUNT, AAMP_INTEGER, (gint32) MAX (count, number));
  set_number (object, COLUMN_SORT, number, (gint32) MIN (sort, G_MAXINT32));
  aamp_object_set_string (object, key_of (COLUMN_ITEM, number).text, AAMP_STRING64, item);
  for (Column column = COLUMN_STOCK; column < N_COLUMNS; column++)
    set_number (object, column, number, 0);

  return number;
}

gboolean
botw_wares_put (Aamp *shop, const BotwWareTable *table, BotwWare ware, GError **error)
{
  AampObject *object = aamp_find_object (shop, aamp_hash (table->name));
  guint number = ware.number != 0 ? ware.number : add_ware (object, table, ware.item, error);

  if (number == 0)
    return FALSE;

  set_number (object, COLUMN_STOCK, number, ware.stock);
  set_number (object, COLUMN_ADJUSTMENT, number, ware.adjustment);

  return TRUE;
}

void
botw_wares_remove (Aamp *shop, const BotwWareTable *table, guint number)
{
  AampObject *object = aamp_find_object (shop, aamp_hash (table->name));
  guint count = get_count (object);

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      aamp_object_remove (object, key_of (column, number).text);

      for (guint later = number + 1; later <= count; later++)
        {
          AampParameter *parameter = aamp_object_find (object, key_of (column, later).text);

          if (parameter != NULL)
            parameter->hash = aamp_hash (key_of (column, later - 1).text);
        }
    }

  aamp_object_set_integer (object, KEY_COUNT, AAMP_INTEGER, (gint32) count - 1);
}
