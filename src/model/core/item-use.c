/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-use.h"

#include "model/core/item-value.h"

G_DEFINE_FINAL_TYPE (ItemUse, item_use, G_TYPE_OBJECT)

static void
item_use_finalize (GObject *object)
{
  ItemUse *self = ITEM_USE (object);

  g_free (self->id);
  g_free (self->path);
  g_free (self->summary);
  g_free (self->place);
  g_clear_pointer (&self->details, g_array_unref);

  G_OBJECT_CLASS (item_use_parent_class)->finalize (object);
}

static void
item_use_class_init (ItemUseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_use_finalize;
}

static void
item_use_init (ItemUse *self)
{
}

ItemUse *
item_use_new (const char *id, const ItemUseKind *kind, const char *path, guint line)
{
  ItemUse *self = g_object_new (ITEM_TYPE_USE, NULL);

  self->id = g_strdup (id);
  self->kind = kind;
  self->path = g_strdup (path);
  self->line = line;

  return self;
}

static void
detail_clear (ItemUseDetail *detail)
{
  item_value_unref (detail->value);
}

void
item_use_add_detail (ItemUse *self, const char *key, GVariant *value, const ItemField *field)
{
  ItemUseDetail detail = { key, item_value_ref (value), field };

  if (self->details == NULL)
    {
      self->details = g_array_new (FALSE, FALSE, sizeof (ItemUseDetail));
      g_array_set_clear_func (self->details, (GDestroyNotify) detail_clear);
    }
  g_array_append_val (self->details, detail);
}

GVariant *
item_use_get_detail (ItemUse *self, const char *key)
{
  g_return_val_if_fail (ITEM_IS_USE (self), NULL);

  for (guint i = 0; self->details != NULL && i < self->details->len; i++)
    {
      const ItemUseDetail *detail = &g_array_index (self->details, ItemUseDetail, i);

      if (g_str_equal (detail->key, key))
        return detail->value;
    }

  return NULL;
}

gboolean
item_use_equal (const ItemUse *a, const ItemUse *b)
{
  guint n_details;

  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  if (a == b)
    return TRUE;

  n_details = a->details != NULL ? a->details->len : 0;
  if (a->kind != b->kind || a->line != b->line || a->offset != b->offset ||
      !g_str_equal (a->id, b->id) || !g_str_equal (a->path, b->path) ||
      g_strcmp0 (a->summary, b->summary) != 0 ||
      n_details != (b->details != NULL ? b->details->len : 0))
    return FALSE;

  for (guint i = 0; i < n_details; i++)
    if (!item_value_equal (g_array_index (a->details, ItemUseDetail, i).value,
                           g_array_index (b->details, ItemUseDetail, i).value))
      return FALSE;

  return TRUE;
}
