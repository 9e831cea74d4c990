/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/json-splice.h"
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
  const JsonSpot *list = json_spot_find (json_text_get_root (text), "é\"");
  const JsonSpot *number = json_spot_find (json_text_get_root (text), "b");
  g_autofree char *list_source = json_text_dup_source (text, list);
  g_autofree char *number_source = json_text_dup_source (text, number);

  g_assert_cmpstr (list_source, ==, "[1, \"}\"]");
  g_assert_cmpuint (list->n_children, ==, 2);
  g_assert_cmpuint (list->key_position.column, ==, 2);
  g_assert_cmpuint (list->position.column, ==, 9);
  g_assert_null (json_spot_get_string (list->first));
  g_assert_cmpstr (json_spot_get_string (list->first->next), ==, "}");

  g_assert_cmpstr (number_source, ==, "-2.5e3");
  g_assert_cmpuint (number->position.line, ==, 2);
  g_assert_cmpuint (number->position.column, ==, 12);
}

static void
test_repeated_keys (void)
{
  g_autoptr (JsonText) text = parse ("{\"a\": {\"x\": 1}, \"b\": null, \"\\u0061\": 3}");
  const JsonSpot *first = json_spot_find (json_text_get_root (text), "a");
  const JsonSpot *again = first->next->next;

  g_assert_false (first->repeated);
  g_assert_cmpint (json_node_get_int (json_spot_find (first, "x")->node), ==, 1);
  g_assert_true (JSON_NODE_HOLDS_NULL (first->next->node));
  g_assert_true (again->repeated);
  g_assert_cmpint (json_node_get_int (again->node), ==, 3);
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
  assert_refused (" ", JSON_TEXT_ERROR_SYNTAX, 1, "Invalid JSON");
  assert_refused ("{\n\"a\": 1,\n}", JSON_TEXT_ERROR_SYNTAX, 2, "no comma may follow");
  assert_refused ("\n\n{\n\"a\": 1,\n}", JSON_TEXT_ERROR_SYNTAX, 4, "no comma may follow");
  assert_refused ("{\n\"a\": 1\n\"b\": 2}", JSON_TEXT_ERROR_SYNTAX, 2, "comma is missing");
  assert_refused ("{\n\"a\" 1}", JSON_TEXT_ERROR_SYNTAX, 2, "colon is missing");
  assert_refused ("{\n\"a\": True}", JSON_TEXT_ERROR_SYNTAX, 2, "Invalid JSON");
  assert_refused ("// note\n{}", JSON_TEXT_ERROR_SYNTAX, 1, "Invalid JSON");
  assert_refused ("{}\n{}", JSON_TEXT_ERROR_SYNTAX, 2, "Invalid JSON");
  assert_refused ("{\n\"a\": \"Pok\xe9mon\"}", JSON_TEXT_ERROR_ENCODING, 2, "UTF-8");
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
      const JsonSpot *spot = json_spot_find (json_text_get_root (text), "a");
      GVariant *value = cases[i].value != NULL ? g_variant_new_parsed (cases[i].value) : NULL;

      assert_result (json_splice_replace (text, spot, value), cases[i].after);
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
      const JsonSpot *object = json_spot_find (json_text_get_root (before), "a");
      const JsonSpot *behind = cases[i].behind ? json_spot_find (object, cases[i].behind) : NULL;

      assert_result (json_splice_insert (before, object, behind, "n", g_variant_new_boolean (TRUE)),
                     cases[i].after);

      object = json_spot_find (json_text_get_root (after), "a");
      assert_result (json_splice_remove (after, object, json_spot_find (object, "n")),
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
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/replace", test_replace_value);
  g_test_add_func ("/json/insert-and-remove", test_insert_and_remove);
  g_test_add_func ("/json/rename", test_rename);

  return g_test_run ();
}
