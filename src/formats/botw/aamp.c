/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/aamp-private.h"

#include <string.h>
#include <zlib.h>

G_DEFINE_QUARK (AampError, aamp_error)

guint32
aamp_hash (const char *name)
{
  return crc32 (0, (const Bytef *) name, strlen (name));
}

gboolean
aamp_type_is_string (AampType type)
{
  return type == AAMP_STRING32 || type == AAMP_STRING64 || type == AAMP_STRING256 ||
         type == AAMP_STRING;
}

static void
clear_parameter (gpointer data)
{
  g_bytes_unref (((AampParameter *) data)->value);
}

static void
free_object (gpointer data)
{
  AampObject *object = data;

  g_array_unref (object->parameters);
  g_free (object);
}

static void
free_list (gpointer data)
{
  AampList *list = data;

  g_ptr_array_unref (list->lists);
  g_ptr_array_unref (list->objects);
  g_free (list);
}

AampObject *
aamp_object_new (guint32 hash)
{
  AampObject *self = g_new0 (AampObject, 1);

  self->hash = hash;
  self->parameters = g_array_new (FALSE, FALSE, sizeof (AampParameter));
  g_array_set_clear_func (self->parameters, clear_parameter);

  return self;
}

AampList *
aamp_list_new (guint32 hash)
{
  AampList *self = g_new0 (AampList, 1);

  self->hash = hash;
  self->lists = g_ptr_array_new_with_free_func (free_list);
  self->objects = g_ptr_array_new_with_free_func (free_object);

  return self;
}

Aamp *
aamp_new (void)
{
  Aamp *self = g_new0 (Aamp, 1);

  self->data_type = g_strdup ("xml");
  self->root = aamp_list_new (aamp_hash ("param_root"));

  return self;
}

void
aamp_free (Aamp *self)
{
  free_list (self->root);
  g_free (self->data_type);
  g_free (self);
}

AampObject *
aamp_find_object (const Aamp *self, guint32 hash)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->root->objects->len; i++)
    {
      AampObject *object = g_ptr_array_index (self->root->objects, i);

      if (object->hash == hash)
        return object;
    }

  return NULL;
}

const char *
aamp_parameter_get_string (const AampParameter *self)
{
  if (!aamp_type_is_string (self->type))
    return NULL;

  return g_bytes_get_data (self->value, NULL);
}

AampParameter *
aamp_object_find (const AampObject *self, const char *name)
{
  guint32 hash = aamp_hash (name);

  for (guint i = 0; self != NULL && i < self->parameters->len; i++)
    if (g_array_index (self->parameters, AampParameter, i).hash == hash)
      return &g_array_index (self->parameters, AampParameter, i);

  return NULL;
}

const char *
aamp_object_get_string (const AampObject *self, const char *name)
{
  const AampParameter *parameter = aamp_object_find (self, name);

  return parameter != NULL ? aamp_parameter_get_string (parameter) : NULL;
}

gint32
aamp_object_get_integer (const AampObject *self, const char *name, gint32 otherwise)
{
  const AampParameter *parameter = aamp_object_find (self, name);

  if (parameter == NULL || (parameter->type != AAMP_INTEGER && parameter->type != AAMP_UNSIGNED &&
                            parameter->type != AAMP_BOOLEAN))
    return otherwise;

  return (gint32) binary_get (g_bytes_get_data (parameter->value, NULL), AAMP_WORD, AAMP_ORDER);
}

static void
take_value (AampObject *self, const char *name, AampType type, GBytes *value)
{
  AampParameter parameter = { aamp_hash (name), type, value };
  AampParameter *old = aamp_object_find (self, name);

  if (old == NULL)
    {
      g_array_append_val (self->parameters, parameter);
      return;
    }

  clear_parameter (old);
  *old = parameter;
}

void
aamp_object_set_string (AampObject *self, const char *name, AampType type, const char *text)
{
  g_return_if_fail (aamp_type_is_string (type));

  take_value (self, name, type, g_bytes_new (text, strlen (text) + 1));
}

void
aamp_object_set_integer (AampObject *self, const char *name, AampType type, gint32 number)
{
  guint8 word[AAMP_WORD];

  g_return_if_fail (!aamp_type_is_string (type));

  binary_put (word, sizeof word, AAMP_ORDER, (guint32) number);
  take_value (self, name, type, g_bytes_new (word, sizeof word));
}

void
aamp_object_remove (AampObject *self, const char *name)
{
  const AampParameter *parameter = aamp_object_find (self, name);

  if (parameter != NULL)
    g_array_remove_index (self->parameters,
                          parameter - &g_array_index (self->parameters, AampParameter, 0));
}
