/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-field.h"

#include "formats/text/text.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>
#include <string.h>

G_LOCK_DEFINE_STATIC (caches);

static void
choice_free (ItemChoice *choice)
{
  g_free (choice->value);
  g_free (choice->label);
  g_free (choice);
}

GPtrArray *
item_choices_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) choice_free);
}

void
item_choices_add (GPtrArray *choices, const char *value, const char *label)
{
  ItemChoice *choice;

  g_return_if_fail (choices != NULL);

  choice = g_new (ItemChoice, 1);
  choice->value = g_strdup (value);
  choice->label = g_strdup (label != NULL ? label : value);
  g_ptr_array_add (choices, choice);
}

const ItemChoice *
item_choices_find (const GPtrArray *choices, const char *value)
{
  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      const ItemChoice *choice = choices->pdata[i];

      if (g_str_equal (choice->value, value))
        return choice;
    }

  return NULL;
}

const ItemField *
item_field_derive (const ItemField *model, const char *key, const char *label)
{
  static GHashTable *derived;
  g_autofree char *identity = g_strdup_printf ("%p %s\n%s", (const void *) model, key, label);
  ItemField *field;

  G_LOCK (caches);
  if (derived == NULL)
    derived = g_hash_table_new (g_str_hash, g_str_equal);

  field = g_hash_table_lookup (derived, identity);
  if (field == NULL)
    {
      field = g_memdup2 (model, sizeof *model);
      field->key = g_intern_string (key);
      field->label = g_intern_string (label);
      g_hash_table_insert (derived, g_steal_pointer (&identity), field);
    }
  G_UNLOCK (caches);

  return field;
}

static const char *
translate (const char *text)
{
  return text != NULL && text[0] != '\0' ? _ (text) : text;
}

const char *
item_field_get_label (const ItemField *self)
{
  return self->label != NULL ? translate (self->label) : self->key;
}

const char *
item_field_get_help (const ItemField *self)
{
  return translate (self->help);
}

const char *
item_field_get_group (const ItemField *self)
{
  return translate (self->group);
}

GVariant *
item_field_get_fallback (const ItemField *self)
{
  static GHashTable *parsed;
  GVariant *value = NULL;

  if (self->fallback == NULL)
    return NULL;

  G_LOCK (caches);
  if (parsed == NULL)
    parsed = g_hash_table_new (NULL, NULL);

  if (!g_hash_table_lookup_extended (parsed, self, NULL, (gpointer *) &value))
    {
      if (!g_str_equal (self->fallback, "null") &&
          !item_value_from_argument (self, self->fallback, &value, NULL))
        g_critical ("The fallback of %s does not fit its type", self->key);
      g_hash_table_insert (parsed, (gpointer) self, value);
    }
  G_UNLOCK (caches);

  return value;
}

gboolean
item_field_is_textual (const ItemField *self)
{
  return self->type == ITEM_FIELD_TEXT || self->type == ITEM_FIELD_LINES ||
         self->type == ITEM_FIELD_CHOICE;
}

gboolean
item_field_is_member (const ItemField *self, const ItemField *section)
{
  return section->type == ITEM_FIELD_SECTION && g_str_has_prefix (self->key, section->key) &&
         self->key[strlen (section->key)] == '.';
}

gboolean
item_field_is_unset (const ItemField *self, GVariant *value)
{
  g_return_val_if_fail (self != NULL, TRUE);

  if (value == NULL)
    return TRUE;
  if (self->fallback != NULL)
    return item_value_equal (value, item_field_get_fallback (self));
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    return !g_variant_get_boolean (value);
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    return g_variant_get_int64 (value) == 0;
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return *g_variant_get_string (value, NULL) == '\0';

  return self->type != ITEM_FIELD_SECTION && g_variant_n_children (value) == 0;
}

gint64
item_field_to_shown (const ItemField *self, gint64 stored)
{
  if (self->conversion != NULL)
    return self->conversion->to_shown (stored);

  return stored;
}

gint64
item_field_from_shown (const ItemField *self, gint64 shown)
{
  if (self->conversion != NULL)
    return self->conversion->from_shown (shown);

  return shown;
}

gboolean
item_field_fail_type (const ItemField *self, GError **error)
{
  static const char *const messages[] = {
    [ITEM_FIELD_BOOLEAN] = N_ ("expected true or false"),
    [ITEM_FIELD_INTEGER] = N_ ("expected a whole number"),
    [ITEM_FIELD_TEXT] = N_ ("expected text"),
    [ITEM_FIELD_LINES] = N_ ("expected text or a list of lines"),
    [ITEM_FIELD_CHOICE] = N_ ("expected a name"),
    [ITEM_FIELD_LIST] = N_ ("expected a list whose elements have the right type and length"),
    [ITEM_FIELD_SECTION] = N_ ("expected an object"),
  };

  g_return_val_if_fail (self != NULL, FALSE);

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ (messages[self->type]));

  return FALSE;
}

static gboolean
has_type (const ItemField *self, GVariant *value)
{
  static const char *const signatures[] = {
    [ITEM_FIELD_BOOLEAN] = "b", [ITEM_FIELD_INTEGER] = "x", [ITEM_FIELD_TEXT] = "s",
    [ITEM_FIELD_LINES] = "s",   [ITEM_FIELD_CHOICE] = "s",  [ITEM_FIELD_SECTION] = "a{sv}",
  };
  const char *type = g_variant_get_type_string (value);

  if (self->type == ITEM_FIELD_LINES && g_str_equal (type, "as"))
    return TRUE;

  if (self->type == ITEM_FIELD_LIST)
    return g_str_equal (type, self->signature);

  return g_str_equal (type, signatures[self->type]);
}

static gboolean
validate_range (const ItemField *self, gint64 number, GError **error)
{
  if (number >= self->minimum && number <= self->maximum)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("%lld is outside the range %lld to %lld"), (long long) number,
               (long long) self->minimum, (long long) self->maximum);

  return FALSE;
}

void
item_set_unknown_error (
  GError **error, ItemError code, const char *message, const char *name, const GPtrArray *known)
{
  const char *closest;

  g_return_if_fail (known != NULL);

  closest = text_closest (name, (const char *const *) known->pdata, known->len);
  if (closest != NULL)
    /* Translators: a message such as “X is not known”, and the name that was probably meant. */
    g_set_error (error, ITEM_ERROR, code, _ ("%s; did you mean %s?"), message, closest);
  else
    g_set_error_literal (error, ITEM_ERROR, code, message);
}

static gboolean
validate_choice (const GPtrArray *choices, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *message = NULL;

  if (item_choices_find (choices, name) != NULL)
    return TRUE;

  names = g_ptr_array_sized_new (choices->len);
  for (guint i = 0; i < choices->len; i++)
    g_ptr_array_add (names, ((ItemChoice *) choices->pdata[i])->value);

  message = g_strdup_printf (_ ("“%s” is not one of the project’s choices"), name);
  item_set_unknown_error (error, ITEM_ERROR_BAD_VALUE, message, name, names);

  return FALSE;
}

gboolean
item_field_validate (const ItemField *self, GPtrArray *choices, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);

  g_return_val_if_fail (self != NULL, FALSE);

  if (value == NULL)
    return (self->flags & ITEM_FIELD_NULLABLE) || item_field_fail_type (self, error);

  if (!has_type (self, value))
    return item_field_fail_type (self, error);

  if (self->accepts != NULL && !self->accepts (value, error))
    return FALSE;

  if (self->type == ITEM_FIELD_INTEGER)
    return validate_range (self, g_variant_get_int64 (value), error);

  if (self->type == ITEM_FIELD_CHOICE && choices != NULL && !(self->flags & ITEM_FIELD_OPEN))
    return validate_choice (choices, g_variant_get_string (value, NULL), error);

  return TRUE;
}
