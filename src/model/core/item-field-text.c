/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading and writing the values of fields as text. */

#include "config.h"

#include "model/core/item-field.h"

#include <glib/gi18n.h>
#include <string.h>

static GVariant *convert (JsonNode *node, const char *type);

static GVariant *
convert_array (JsonArray *array, const char *type)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (type));

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      GVariant *element = convert (json_array_get_element (array, i), type + 1);

      if (element == NULL)
        return NULL;
      g_variant_builder_add_value (&builder, element);
    }

  return g_variant_builder_end (&builder);
}

static GVariant *
convert_object (JsonObject *object)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    {
      GVariant *member = convert (node, "*");

      if (member == NULL)
        return NULL;
      g_variant_builder_add (&builder, "{sv}", name, member);
    }

  return g_variant_builder_end (&builder);
}

/* A floating value of @type, where "*" is any scalar, or NULL. json_gvariant_deserialize() would
 * turn "5" and 5.7 into 5. */
static GVariant *
convert (JsonNode *node, const char *type)
{
  GType held = json_node_get_value_type (node);
  gboolean any = type[0] == '*';

  if (held == G_TYPE_BOOLEAN && (any || type[0] == 'b'))
    return g_variant_new_boolean (json_node_get_boolean (node));
  if (held == G_TYPE_INT64 && (any || type[0] == 'x'))
    return g_variant_new_int64 (json_node_get_int (node));
  if (held == G_TYPE_STRING && (any || type[0] == 's') &&
      g_utf8_validate (json_node_get_string (node), -1, NULL))
    return g_variant_new_string (json_node_get_string (node));
  if (g_str_equal (type, "a{sv}"))
    return JSON_NODE_HOLDS_OBJECT (node) ? convert_object (json_node_get_object (node)) : NULL;
  if (JSON_NODE_HOLDS_ARRAY (node) && type[0] == 'a')
    return convert_array (json_node_get_array (node), type);

  return NULL;
}

static const char *
signature_for (const ItemField *field, JsonNode *node)
{
  switch (field->type)
    {
    case ITEM_FIELD_BOOLEAN:
      return "b";
    case ITEM_FIELD_INTEGER:
      return "x";
    case ITEM_FIELD_LINES:
      return JSON_NODE_HOLDS_ARRAY (node) ? "as" : "s";
    case ITEM_FIELD_LIST:
      return field->signature;
    case ITEM_FIELD_SECTION:
      return "a{sv}";
    case ITEM_FIELD_TEXT:
    case ITEM_FIELD_CHOICE:
    default:
      return "s";
    }
}

/* Fails with ITEM_ERROR_BAD_VALUE if @node has another type than @field. It checks no range. */
static gboolean
value_from_node (const ItemField *field, JsonNode *node, GVariant **value, GError **error)
{
  *value = item_value_ref (convert (node, signature_for (field, node)));

  return *value != NULL || (JSON_NODE_HOLDS_NULL (node) && (field->flags & ITEM_FIELD_NULLABLE)) ||
         item_field_fail_type (field, error);
}

static JsonNode *
parse_json (const char *text)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  json_parser_set_strict (parser, TRUE);
  if (!json_parser_load_from_data (parser, text, -1, NULL))
    return NULL;

  return json_parser_steal_root (parser);
}

static gboolean
check_encoding (const char *text, GError **error)
{
  if (g_utf8_validate (text, -1, NULL))
    return TRUE;

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("the text is not valid UTF-8"));

  return FALSE;
}

gboolean
item_value_from_argument (const ItemField *field,
                          const char *text,
                          GVariant **value,
                          GError **error)
{
  g_autoptr (JsonNode) node = NULL;

  g_return_val_if_fail (value != NULL, FALSE);

  *value = NULL;
  if (!check_encoding (text, error))
    return FALSE;

  /* json-glib would cut the string off at an escaped NUL. */
  if (g_regex_match_simple ("(?<!\\\\)(\\\\\\\\)*\\\\u0000", text, 0, 0))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("text cannot hold a NUL byte"));
      return FALSE;
    }

  /* In a text field, only a string, null or an array of lines is taken as JSON, so that 151 stays
   * text. */
  node = parse_json (text);
  if (node != NULL && (!item_field_is_textual (field) || !JSON_NODE_HOLDS_VALUE (node) ||
                       json_node_get_value_type (node) == G_TYPE_STRING))
    return value_from_node (field, node, value, error);

  if (field->type == ITEM_FIELD_LINES && g_str_has_prefix (text, "[\""))
    return item_field_fail_type (field, error);

  if (!item_field_is_textual (field) && text[0] == '\0')
    return item_field_fail_type (field, error);
  if (!item_field_is_textual (field))
    return item_value_from_text (field, text, value, error);

  *value = item_value_ref (g_variant_new_string (text));

  return TRUE;
}

char *
item_value_to_text (const ItemField *field, GVariant *value)
{
  g_autoptr (GVariant) held = item_value_ref (value);

  if (value == NULL)
    return g_strdup ("");

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    return g_variant_dup_string (value, NULL);

  if (field->type == ITEM_FIELD_LINES)
    {
      g_autofree const char **lines = g_variant_get_strv (value, NULL);

      return g_strjoinv ("", (GStrv) lines);
    }

  return item_value_to_json (value);
}

static GVariant *
split_lines (const char *text)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  do
    {
      gsize length = strcspn (text, "\n");

      length += text[length] == '\n';
      g_variant_builder_add_value (&builder, g_variant_new_take_string (g_strndup (text, length)));
      text += length;
    }
  while (*text != '\0');

  return g_variant_builder_end (&builder);
}

static GVariant *
parse_boolean (const char *text)
{
  /* Spreadsheets write their language's words for a boolean. */
  static const char *const yes[] = { "true", "yes", "1", "vrai", "wahr", "verdadero", NULL };
  static const char *const no[] = { "false", "no", "0", "faux", "falsch", "falso", NULL };
  g_autofree char *word = g_ascii_strdown (text, -1);

  if (!g_strv_contains (yes, word) && !g_strv_contains (no, word))
    return NULL;

  return g_variant_new_boolean (g_strv_contains (yes, word));
}

static GVariant *
parse_integer (const char *text)
{
  g_autoptr (GString) digits = g_string_new (text);
  gint64 number = 0;
  char *mark;

  g_string_replace (digits, "−", "-", 1);

  /* A spreadsheet may add ".0" or ",00". Three zeros are not dropped, since "1.000" could mean a
   * thousand. */
  mark = strpbrk (digits->str, ".,");
  if (mark != NULL && (g_str_equal (mark + 1, "0") || g_str_equal (mark + 1, "00")))
    *mark = '\0';

  if (!g_ascii_string_to_signed (digits->str, 10, G_MININT64, G_MAXINT64, &number, NULL))
    return NULL;

  return g_variant_new_int64 (number);
}

/* "1,200" is a fraction in some countries, so it is refused rather than guessed at. */
static gboolean
check_no_separator (const char *text, GError **error)
{
  g_autoptr (GRegex) grouped = g_regex_new (
    "^[-−]?[0-9]{1,3}([,.'’\\p{Zs}])[0-9]{3}(\\1[0-9]{3})*$", G_REGEX_DEFAULT, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = NULL;
  g_autofree char *separator = NULL;

  if (!g_regex_match (grouped, text, G_REGEX_MATCH_DEFAULT, &match))
    return TRUE;

  separator = g_match_info_fetch (match, 1);
  plain = g_string_new (text);
  g_string_replace (plain, separator, "", 0);
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("“%s” has the separator “%s”: write whole numbers without one, as in %s"), text,
               separator, plain->str);

  return FALSE;
}

gboolean
item_value_from_text (const ItemField *field, const char *text, GVariant **value, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autoptr (JsonNode) node = NULL;
  gboolean keeps_spaces;
  gboolean empty;

  g_return_val_if_fail (field != NULL, FALSE);
  g_return_val_if_fail (value != NULL, FALSE);

  keeps_spaces = field->type == ITEM_FIELD_TEXT || field->type == ITEM_FIELD_LINES;
  empty = keeps_spaces ? text[0] == '\0' : word[0] == '\0';
  *value = NULL;
  if (!check_encoding (text, error))
    return FALSE;

  if (empty && (field->flags & ITEM_FIELD_NULLABLE))
    return TRUE;

  switch (field->type)
    {
    case ITEM_FIELD_BOOLEAN:
      *value = parse_boolean (word);
      break;
    case ITEM_FIELD_INTEGER:
      *value = parse_integer (word);
      if (*value == NULL && !check_no_separator (word, error))
        return FALSE;
      break;
    case ITEM_FIELD_TEXT:
      *value = g_variant_new_string (text);
      break;
    case ITEM_FIELD_CHOICE:
      *value = g_variant_new_string (word);
      break;
    case ITEM_FIELD_LINES:
      *value = split_lines (text);
      break;
    case ITEM_FIELD_LIST:
    case ITEM_FIELD_SECTION:
    default:
      node = parse_json (word);
      if (node != NULL)
        return value_from_node (field, node, value, error);

      if (field->type == ITEM_FIELD_LIST)
        g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                             _ ("expected a list, in JSON"));
      else
        g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                             _ ("expected an object, in JSON"));
      return FALSE;
    }

  return item_value_ref (*value) != NULL || item_field_fail_type (field, error);
}
