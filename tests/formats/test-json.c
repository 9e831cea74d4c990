/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include "formats/text/json-splice.h"
#include "support/test-support.h"

static JsonText *
parse (const char *source)
{
  g_autoptr (GBytes) bytes = test_bytes (source);
  g_autoptr (GError) error = NULL;
  JsonText *text = json_text_parse (bytes, NULL, &error);

  g_assert_no_error (error);
  return text;
}

static void
assert_result (GBytes *result, const char *expected)
{
  g_autoptr (GBytes) owned = result;
  g_autofree char *text = g_strndup (g_bytes_get_data (owned, NULL), g_bytes_get_size (owned));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_places (void)
{
  g_autoptr (JsonText) text =
    parse ("\xef\xbb\xbf{\"é\\\"\": [1, \"}\"],\r\n\t\"\\u0062\": -2.5e3}");
  const JsonTextNode *list = json_text_node_find (json_text_get_root (text), "é\"");
  const JsonTextNode *number = json_text_node_find (json_text_get_root (text), "b");
  g_autofree char *list_source = json_text_dup_source (text, list);
  g_autofree char *number_source = json_text_dup_source (text, number);

  g_assert_cmpstr (list_source, ==, "[1, \"}\"]");
  g_assert_cmpuint (list->n_children, ==, 2);
  g_assert_cmpuint (list->key_position.column, ==, 2);
  g_assert_cmpuint (list->position.column, ==, 9);
  g_assert_null (list->first->string);
  g_assert_cmpstr (list->first->next->string, ==, "}");

  g_assert_cmpstr (number_source, ==, "-2.5e3");
  g_assert_cmpuint (number->position.line, ==, 2);
  g_assert_cmpuint (number->position.column, ==, 12);
}

static void
test_repeated_keys (void)
{
  g_autoptr (JsonText) text = parse ("{\"a\": {\"x\": 1}, \"b\": null, \"\\u0061\": 3}");
  const JsonTextNode *first = json_text_node_find (json_text_get_root (text), "a");
  const JsonTextNode *again = first->next->next;

  g_assert_false (first->repeated);
  g_assert_cmpint (json_text_node_find (first, "x")->number, ==, 1);
  g_assert_true (json_text_node_is (first->next, JSON_TEXT_NULL));
  g_assert_true (again->repeated);
  g_assert_cmpint (again->number, ==, 3);
}

static void
assert_refused (const char *source, JsonTextError code, guint line, const char *cause)
{
  g_autoptr (GBytes) bytes = test_bytes (source);
  g_autoptr (GError) error = NULL;
  TextPosition fault = { 0 };

  g_assert_null (json_text_parse (bytes, &fault, &error));
  g_assert_error (error, JSON_TEXT_ERROR, (int) code);
  g_assert_cmpuint (fault.line, ==, line);
  test_assert_contains (error->message, cause);
}

static void
test_malformed (void)
{
  assert_refused ("", JSON_TEXT_ERROR_SYNTAX, 1, "empty");
  assert_refused ("{\n", JSON_TEXT_ERROR_SYNTAX, 2, "ends too early");
  assert_refused ("{\n\"a\": 1,\n}", JSON_TEXT_ERROR_SYNTAX, 2, "no comma may follow");
  assert_refused ("\n\n{\n\"a\": 1,\n}", JSON_TEXT_ERROR_SYNTAX, 4, "no comma may follow");
  assert_refused ("{\n\"a\": 1\n\"b\": 2}", JSON_TEXT_ERROR_SYNTAX, 2, "comma is missing");
  assert_refused ("{\n\"a\" 1}", JSON_TEXT_ERROR_SYNTAX, 2, "colon is missing");
  assert_refused ("{\n\"a\": True}", JSON_TEXT_ERROR_SYNTAX, 2, "Invalid JSON");
  assert_refused ("// note\n{}", JSON_TEXT_ERROR_SYNTAX, 1, "comments");
  assert_refused ("[\n010]", JSON_TEXT_ERROR_SYNTAX, 2, "decimal");
  assert_refused ("[\n0x10]", JSON_TEXT_ERROR_SYNTAX, 2, "decimal");
  assert_refused ("[\n1.]", JSON_TEXT_ERROR_SYNTAX, 2, "decimal");
  assert_refused ("[\"a\n\"]", JSON_TEXT_ERROR_SYNTAX, 1, "closing quote");
  assert_refused ("[\"\\q\"]", JSON_TEXT_ERROR_SYNTAX, 1, "escape");
  assert_refused ("[\"\\u0000\"]", JSON_TEXT_ERROR_SYNTAX, 1, "escape");
  assert_refused ("[\"\\ud83d\"]", JSON_TEXT_ERROR_SYNTAX, 1, "escape");
  assert_refused ("[\"\\", JSON_TEXT_ERROR_SYNTAX, 1, "escape");
  assert_refused ("{}\n{}", JSON_TEXT_ERROR_SYNTAX, 2, "Invalid JSON");
  assert_refused ("{\n\"a\": \"Pok\xe9mon\"}", JSON_TEXT_ERROR_ENCODING, 2, "UTF-8");
}

static void
assert_same_values (const JsonTextNode *found, JsonNode *node)
{
  guint index = 0;

  if (found->kind == JSON_TEXT_STRING)
    g_assert_cmpstr (found->string, ==, json_node_get_string (node));
  else if (found->kind == JSON_TEXT_INTEGER)
    g_assert_cmpint (found->number, ==, json_node_get_int (node));
  else if (found->kind == JSON_TEXT_BOOLEAN)
    g_assert_cmpint (found->number, ==, json_node_get_boolean (node));
  g_assert_cmpint (found->kind == JSON_TEXT_NULL, ==, JSON_NODE_HOLDS_NULL (node));

  for (const JsonTextNode *child = found->first; child != NULL; child = child->next)
    assert_same_values (child, child->key != NULL
                                 ? json_object_get_member (json_node_get_object (node), child->key)
                                 : json_array_get_element (json_node_get_array (node), index++));
}

/* Whatever is accepted after random damage, json-glib accepts in strict mode and reads alike. */
static void
test_agrees_with_json_glib (void)
{
  static const char whole[] =
    "{\"name\": \"x\\\"\\u00e9\\ud83d\\ude00\\n\\/\", \"list\": [0, -12, 1.5, true, false, null, [], {}], \"inner\": {\"key\": \"\"}}";
  static const char damage[] = "{}[]\",:\\ 01-.unt";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_accepted = 0;

  for (int round = 0; round < 20000; round++)
    {
      g_autofree char *source = g_strdup (whole);
      g_autoptr (JsonParser) parser = g_object_new (JSON_TYPE_PARSER, "strict", TRUE, NULL);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (JsonText) text = NULL;

      for (int i = 0; i < round % 3; i++)
        source[g_rand_int_range (rand, 0, sizeof whole - 1)] =
          damage[g_rand_int_range (rand, 0, sizeof damage - 1)];

      bytes = test_bytes (source);
      text = json_text_parse (bytes, NULL, NULL);
      g_assert_true (text != NULL || round % 3 > 0);
      if (text == NULL)
        continue;

      g_assert_true (json_parser_load_from_data (parser, source, -1, NULL));
      assert_same_values (json_text_get_root (text), json_parser_get_root (parser));
      n_accepted += round % 3 > 0;
    }

  g_assert_cmpuint (n_accepted, >, 1000);
}

static void
test_repeats_in_large_object (void)
{
  g_autoptr (GString) source = g_string_new ("{");
  g_autoptr (JsonText) text = NULL;
  guint index = 0;

  for (int i = 0; i < 100; i++)
    g_string_append_printf (source, "\"%d\": 0%c", i % 99, i < 99 ? ',' : '}');

  text = parse (source->str);
  for (const JsonTextNode *found = json_text_get_root (text)->first; found != NULL;
       found = found->next)
    g_assert_cmpint (found->repeated, ==, index++ == 99);
}

static void
test_mend (void)
{
  g_autoptr (JsonText) text = parse ("{\"a\": 1, \"a\": 2, \"b\": 3, \"b\": 4, \"a\": 5}");
  g_autoptr (GBytes) commas = test_bytes ("{\"a\": [\"\\\",]\",\n],\n}");

  assert_result (json_splice_remove_repeats (text, json_text_get_root (text), "a"),
                 "{\"a\": 1, \"b\": 3, \"b\": 4}");
  assert_result (json_splice_drop_trailing_commas (commas), "{\"a\": [\"\\\",]\"\n]\n}");
}

static void
test_limits (void)
{
  g_autofree char *large = g_strnfill (JSON_TEXT_MAX_SIZE + 1, ' ');
  g_autofree char *opening = g_strnfill (JSON_TEXT_MAX_DEPTH + 1, '[');
  g_autofree char *closing = g_strnfill (JSON_TEXT_MAX_DEPTH + 1, ']');
  g_autofree char *too_deep = g_strconcat (opening, closing, NULL);
  g_autofree char *deepest = g_strconcat (opening + 1, closing + 1, NULL);
  g_autoptr (JsonText) text = parse (deepest);

  g_assert_cmpuint (json_text_get_root (text)->n_children, ==, 1);
  assert_refused (large, JSON_TEXT_ERROR_TOO_LARGE, 1, "256 KiB");
  assert_refused (too_deep, JSON_TEXT_ERROR_TOO_LARGE, 1, "nested");
}

static void
test_replace_value (void)
{
  static const struct
  {
    const char *before;
    const char *value;
    const char *after;
  } cases[] = {
    { "{ \"a\" :1 }\n", "int64 -20", "{ \"a\" :-20 }\n" },
    { "{\"a\":1}", "'é \"\\\\\\n\\u0001'", "{\"a\":\"é \\\"\\\\\\n\\u0001\"}" },
    { "{\"a\":\"\\u00e9\"}", "'’😀'", "{\"a\":\"\\u2019\\ud83d\\ude00\"}" },
    { "{\"a\":\"\\\\u\"}", "'é'", "{\"a\":\"é\"}" },
    { "{\"a\":null}", "['x', 'y']", "{\"a\":[\"x\",\"y\"]}" },
    { "{\n \"a\": [ \"\\/\" ]\n}", "['/', 'y']", "{\n \"a\": [ \"\\/\", \"y\" ]\n}" },
    { "{\n \"a\": [\n   \"x\"\n ]\n}", "['x', 'y']", "{\n \"a\": [\n   \"x\",\n   \"y\"\n ]\n}" },
    { "{\n \"a\": [\n  \"x\"\n ]\n}", "@as []", "{\n \"a\": []\n}" },
    { "{\r\n\t\"a\": null\r\n}", "{'b': <true>, 'c': <['x']>}",
      "{\r\n\t\"a\": {\r\n\t\t\"b\": true,\r\n\t\t\"c\": [\r\n\t\t\t\"x\"\r\n\t\t]\r\n\t}\r\n}" },
    { "{\"a\": {\"b\": 1}}", NULL, "{\"a\": null}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonText) text = parse (cases[i].before);
      const JsonTextNode *found = json_text_node_find (json_text_get_root (text), "a");
      GVariant *value = cases[i].value != NULL ? g_variant_new_parsed (cases[i].value) : NULL;

      assert_result (json_splice_replace (text, found, value), cases[i].after);
    }
}

/* Adds "n" to the object "a", then removes it again. */
static void
test_insert_and_remove (void)
{
  static const struct
  {
    const char *before;
    const char *behind;
    const char *after;
  } cases[] = {
    { "{\n    \"a\": {}\n}", NULL, "{\n    \"a\": {\n        \"n\": true\n    }\n}" },
    { "{\"a\":{}}", NULL, "{\"a\":{\"n\":true}}" },
    { "{\n \"a\": { \"b\": 1 }\n}", "b", "{\n \"a\": { \"b\": 1, \"n\": true }\n}" },
    { "{\n \"a\": { \"b\": 1 }\n}", NULL, "{\n \"a\": { \"n\": true, \"b\": 1 }\n}" },
    { "{\r\n\t\"a\": {\r\n\t\t\"b\": 1,\r\n\t\t\"c\": 2\r\n\t}\r\n}", "b",
      "{\r\n\t\"a\": {\r\n\t\t\"b\": 1,\r\n\t\t\"n\": true,\r\n\t\t\"c\": 2\r\n\t}\r\n}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonText) before = parse (cases[i].before);
      g_autoptr (JsonText) after = parse (cases[i].after);
      const JsonTextNode *object = json_text_node_find (json_text_get_root (before), "a");
      const JsonTextNode *behind =
        cases[i].behind ? json_text_node_find (object, cases[i].behind) : NULL;

      assert_result (json_splice_insert (before, object, behind, "n", g_variant_new_boolean (TRUE)),
                     cases[i].after);

      object = json_text_node_find (json_text_get_root (after), "a");
      assert_result (json_splice_remove (after, object, json_text_node_find (object, "n")),
                     cases[i].before);
    }
}

static void
test_rename (void)
{
  g_autoptr (JsonText) text = parse ("{ \"prize\" : 1 }");

  assert_result (json_splice_rename (text, json_text_get_root (text)->first, "price"),
                 "{ \"price\" : 1 }");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/json/places", test_places);
  g_test_add_func ("/json/repeated-keys", test_repeated_keys);
  g_test_add_func ("/json/malformed", test_malformed);
  g_test_add_func ("/json/agrees-with-json-glib", test_agrees_with_json_glib);
  g_test_add_func ("/json/repeats-in-large-object", test_repeats_in_large_object);
  g_test_add_func ("/json/mend", test_mend);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/replace", test_replace_value);
  g_test_add_func ("/json/insert-and-remove", test_insert_and_remove);
  g_test_add_func ("/json/rename", test_rename);

  return g_test_run ();
}
