/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-shop.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ItemShop, item_shop, G_TYPE_OBJECT)

static void
item_shop_finalize (GObject *object)
{
  ItemShop *self = ITEM_SHOP (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->heading);
  g_free (self->note);
  g_free (self->path);
  g_ptr_array_unref (self->fields);
  g_hash_table_unref (self->row_indexes);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->files);

  G_OBJECT_CLASS (item_shop_parent_class)->finalize (object);
}

static void
item_shop_class_init (ItemShopClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_shop_finalize;
}

static void
item_shop_init (ItemShop *self)
{
  self->fields = g_ptr_array_new ();
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) item_record_unref);
  self->files = g_ptr_array_new_with_free_func (g_free);
  self->row_indexes = g_hash_table_new (g_str_hash, g_str_equal);
}

ItemShop *
item_shop_new (const char *id, const char *path)
{
  ItemShop *self;

  g_return_val_if_fail (id != NULL, NULL);

  self = g_object_new (ITEM_TYPE_SHOP, NULL);
  self->id = g_strdup (id);
  self->path = g_strdup (path);

  return self;
}

void
item_shop_add_field (ItemShop *self, const ItemField *field)
{
  g_return_if_fail (ITEM_IS_SHOP (self));

  g_ptr_array_add (self->fields, (gpointer) field);
}

void
item_shop_add_file (ItemShop *self, const char *path)
{
  g_return_if_fail (ITEM_IS_SHOP (self));

  g_ptr_array_add (self->files, g_strdup (path));
}

ItemRecord *
item_shop_add_row (ItemShop *self, const char *key, const char *item, guint line)
{
  g_autofree char *id = g_strdup (key != NULL ? key : item);
  ItemRecord *row;

  g_return_val_if_fail (ITEM_IS_SHOP (self), NULL);
  g_return_val_if_fail (item != NULL, NULL);

  /* A shop may sell one item twice. */
  for (guint n = 2; g_hash_table_contains (self->row_indexes, id); n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s #%u", key != NULL ? key : item, n);
    }

  row = item_record_new (id, self->path);
  row->line = line;
  row->n_variants = 1;
  item_record_set (row, item_shop_lookup_field (self, ITEM_SHOP_ITEM), g_variant_new_string (item),
                   line);
  g_hash_table_insert (self->row_indexes, row->id, GUINT_TO_POINTER (self->rows->len));
  g_ptr_array_add (self->rows, row);

  return row;
}

const char *
item_shop_get_title (ItemShop *self)
{
  g_return_val_if_fail (ITEM_IS_SHOP (self), NULL);

  return self->title != NULL ? self->title : self->id;
}

const char *
item_shop_get_subtitle (ItemShop *self)
{
  g_return_val_if_fail (ITEM_IS_SHOP (self), NULL);

  return self->subtitle != NULL ? self->subtitle : self->id;
}

const ItemField *
item_shop_lookup_field (ItemShop *self, const char *key)
{
  g_return_val_if_fail (ITEM_IS_SHOP (self), NULL);

  for (guint i = 0; i < self->fields->len; i++)
    {
      const ItemField *field = self->fields->pdata[i];

      if (g_ascii_strcasecmp (field->key, key) == 0)
        return field;
    }

  return NULL;
}

const ItemField *
item_shop_find_field (ItemShop *self, const char *key, GError **error)
{
  const ItemField *field;
  g_autoptr (GPtrArray) keys = NULL;
  g_autofree char *message = NULL;

  g_return_val_if_fail (ITEM_IS_SHOP (self), NULL);

  field = item_shop_lookup_field (self, key);
  if (field != NULL)
    return field;

  keys = g_ptr_array_new ();
  for (guint i = 0; i < self->fields->len; i++)
    g_ptr_array_add (keys, (gpointer) ((const ItemField *) self->fields->pdata[i])->key);
  message = g_strdup_printf (_ ("The rows of %s have no field “%s”"), self->id, key);
  item_set_unknown_error (error, ITEM_ERROR_UNKNOWN_FIELD, message, key, keys);

  return NULL;
}

gboolean
item_shop_find_row (ItemShop *self, const char *id, guint *index)
{
  gpointer found;

  g_return_val_if_fail (ITEM_IS_SHOP (self), FALSE);

  if (!g_hash_table_lookup_extended (self->row_indexes, id, NULL, &found))
    return FALSE;

  *index = GPOINTER_TO_UINT (found);

  return TRUE;
}

void
item_shop_set_not_sold_error (ItemShop *self, const char *item, GError **error)
{
  g_return_if_fail (ITEM_IS_SHOP (self));

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM, _ ("%s does not sell %s"), self->id,
               item);
}

static void
step_clear (ItemShopStep *step)
{
  g_free (step->shop);
  g_array_unref (step->values);
}

GArray *
item_shop_steps_new (void)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (ItemShopStep));

  g_array_set_clear_func (steps, (GDestroyNotify) step_clear);

  return steps;
}

ItemShopStep *
item_shop_steps_add (GArray *steps, ItemShopAction action, const char *shop, guint row)
{
  ItemShopStep step = { action, g_strdup (shop), row, row, item_assignments_new () };

  g_array_append_val (steps, step);

  return &g_array_index (steps, ItemShopStep, steps->len - 1);
}
