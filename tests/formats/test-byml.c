/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-byml"

#include "config.h"

#include "formats/botw/byml-yaml.h"
#include "formats/botw/yaz0.h"
#include "support/test-support.h"

static const char *const corpus_files[] = {
  "byml/A-1_Dynamic.byml",
  "byml/CookData.sbyml",
  "byml/ElectricGenerator.Nin_NX_NVN.esetb.byml",
  "byml/LevelSensor.sbyml",
  "byml/MainFieldLocation.byml",
  "byml/Mrg_01e57204_MrgD100_B4-B3-B2-1A90E17A.bcett.byml",
  "byml/Preset0_Field.byml",
  "map/D-3_Dynamic.smubin",
  "map/Static.smubin",
  "shop/wiiu/ShopGameDataInfo.sbyml",
  "shop/wiiu-mod/ShopGameDataInfo.sbyml",
};

static const char every_type[] =
  "Blob: !!binary AQID\n"
  "Empty: []\n"
  "File: !!file BAUG\n"
  "Numbers: [-1, !u 0x80000000, 0.5, !l -5000000000, !ul 18446744073709551615, !f64 0.25, .inf]\n"
  "Other: {A: null, B: true}\n"
  "Text: [é, \"1\", \"true\", \"\", 'a: b', \"0x10\", \"1.5\", \"no\"]\n";

static Byml *
parse (const char *yaml)
{
  g_autoptr (GBytes) text = test_bytes (yaml);
  g_autoptr (GError) error = NULL;
  Byml *byml = byml_from_yaml (text, NULL, &error);

  g_assert_no_error (error);

  return byml;
}

static Byml *
decode (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  Byml *byml = byml_decode (bytes, &error);

  g_assert_no_error (error);

  return byml;
}

static void
assert_round_trips (const Byml *byml)
{
  g_autoptr (GBytes) binary = byml_encode (byml);
  g_autoptr (Byml) decoded = decode (binary);
  g_autoptr (GBytes) again = byml_encode (decoded);
  g_autoptr (GBytes) text = byml_to_yaml (byml);
  g_autoptr (Byml) parsed = byml_from_yaml (text, NULL, NULL);

  g_assert_true (byml_equal (&byml->root, &decoded->root));
  g_assert_cmpuint (decoded->version, ==, byml->version);
  g_assert_cmpint (decoded->order, ==, byml->order);
  test_assert_bytes (again, binary);
  g_assert_nonnull (parsed);
  g_assert_true (byml_equal (&byml->root, &parsed->root));
}

static void
assert_refused (const guint8 *data, gsize size, BymlError code, const char *part)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (byml_decode (bytes, &error));
  g_assert_error (error, BYML_ERROR, (int) code);
  test_assert_contains (error->message, part);
}

static void
test_every_type (void)
{
  g_autoptr (Byml) byml = parse (every_type);
  g_autoptr (GBytes) text = byml_to_yaml (byml);
  g_autoptr (GBytes) expected = test_bytes (every_type);

  test_assert_bytes (text, expected);

  for (byml->version = 1; byml->version <= 4; byml->version++)
    {
      byml->order = byml->version % 2 == 0 ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN;
      assert_round_trips (byml);
    }
}

static void
test_versions (void)
{
  g_autoptr (Byml) plain = parse ("[1, !u 2]");
  g_autoptr (Byml) wide = parse ("[!l 1]");
  g_autoptr (Byml) blob = parse ("[!!binary AA==, !l 1]");

  g_assert_cmpuint (plain->version, ==, 2);
  g_assert_cmpuint (wide->version, ==, 3);
  g_assert_cmpuint (blob->version, ==, 4);
}

static BymlNode
random_node (Byml *byml, GRand *rand, guint depth)
{
  static const char *const words[] = { "",    "a",  "null", "- x", "#",  "1e3", "07",
                                       " b ", "\n", "ü",    "[",   "*a", "1.",  "!u" };
  BymlNode children[4];
  guint count = g_rand_int_range (rand, 0, G_N_ELEMENTS (children) + 1);
  guint first_key = g_rand_int_range (rand, 0, G_N_ELEMENTS (words) - G_N_ELEMENTS (children) + 1);

  switch (g_rand_int_range (rand, depth == 0 ? 4 : 0, depth < 4 ? 6 : 4))
    {
    case 0:
      return (BymlNode){ .type = BYML_STRING,
                         .string = words[g_rand_int (rand) % G_N_ELEMENTS (words)] };
    case 1:
      return (BymlNode){ .type = count % 2 == 0 ? BYML_INT : BYML_UINT, .u32 = g_rand_int (rand) };
    case 2:
      /* Any finite number. */
      return (BymlNode){ .type = BYML_FLOAT, .u32 = g_rand_int (rand) & ~(1U << 23) };
    case 3:
      return (BymlNode){ .type = BYML_DOUBLE, .f64 = g_rand_double_range (rand, -1e20, 1e20) };
    default:
      for (guint i = 0; i < count; i++)
        {
          children[i] = random_node (byml, rand, depth + 1);
          children[i].key = words[first_key + i];
        }

      return g_rand_boolean (rand) ? byml_make_array (byml, children, count)
                                   : byml_make_dictionary (byml, children, count);
    }
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 500; i++)
    {
      g_autoptr (Byml) byml = byml_new (i % 2 == 0 ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN, 3);

      byml->root = random_node (byml, rand, 0);
      assert_round_trips (byml);
    }
}

static void
test_truncated (void)
{
  g_autoptr (Byml) byml = parse (every_type);
  g_autoptr (GBytes) whole = byml_encode (byml);

  for (gsize size = 4; size < g_bytes_get_size (whole); size++)
    assert_refused (g_bytes_get_data (whole, NULL), size, BYML_ERROR_MALFORMED, "ends too soon");
}

/* A chain of arrays, each of which holds the next @width times. The last holds @last_target. */
static GByteArray *
make_chain (guint length, guint width, guint32 last_target)
{
  GByteArray *data = g_byte_array_new ();
  guint size = 8 + 4 * width;

  g_byte_array_append (data, (const guint8 *) "BY\0\2\0\0\0\0\0\0\0\0\0\0\0\x10", 16);

  for (guint i = 0; i < length; i++)
    {
      gboolean last = i + 1 == length;
      guint32 next = data->len + size;

      binary_append (data, 4, BINARY_BIG_ENDIAN, (guint32) BYML_ARRAY << 24 | width);
      binary_append (data, 4, BINARY_BIG_ENDIAN,
                     0x01010101U * (last && last_target == 0 ? BYML_INT : BYML_ARRAY));
      for (guint j = 0; j < width; j++)
        binary_append (data, 4, BINARY_BIG_ENDIAN, last ? last_target : next);
    }

  return data;
}

static void
test_endless (void)
{
  g_autoptr (GByteArray) cycle = make_chain (3, 1, 16);
  g_autoptr (GByteArray) deep = make_chain (BYML_MAX_DEPTH + 1, 1, 0);
  g_autoptr (GByteArray) shared = make_chain (60, 4, 0);
  g_autoptr (GBytes) deepest = g_byte_array_free_to_bytes (make_chain (BYML_MAX_DEPTH, 1, 0));
  g_autoptr (Byml) byml = decode (deepest);

  assert_refused (cycle->data, cycle->len, BYML_ERROR_MALFORMED, "holds itself");
  assert_refused (deep->data, deep->len, BYML_ERROR_TOO_LARGE, "nested");
  assert_refused (shared->data, shared->len, BYML_ERROR_TOO_LARGE, "expands");
  assert_round_trips (byml);
}

static void
test_foreign (void)
{
  static const guint8 hash_map[] = "YB\7\0\0\0\0\0\0\0\0\0\x10\0\0\0\x20\0\0\0";

  assert_refused (hash_map, sizeof hash_map - 1, BYML_ERROR_UNSUPPORTED, "0x20 (hash map)");
  assert_refused ((const guint8 *) "BY\0\x63", 4, BYML_ERROR_UNSUPPORTED, "version 99");
  assert_refused ((const guint8 *) "BYE: now", 8, BYML_ERROR_NOT_BYML, "not BYML");
}

static void
test_yaml_styles (void)
{
  static const char *const styles[] = {
    "\xef\xbb\xbf"
    "A:\r\n    - 16\r\n    -   [1,\r\n      2]\r\n\r\nB: [1, 2] # note\r\n",
    "---\nB: &pair [1, 2]\n\"A\": [0x10, *pair]\n...\n",
  };
  g_autoptr (Byml) clean = parse ("{A: [16, [1, 2]], B: [1, 2]}");

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Byml) byml = parse (styles[i]);

      g_assert_true (byml_equal (&byml->root, &clean->root));
    }
}

static void
assert_yaml_refused (const char *yaml, BymlYamlError code, guint line, const char *part)
{
  g_autoptr (GBytes) text = test_bytes (yaml);
  g_autoptr (GError) error = NULL;
  TextPosition position;

  g_assert_null (byml_from_yaml (text, &position, &error));
  g_assert_error (error, BYML_YAML_ERROR, (int) code);
  g_assert_cmpuint (position.line, ==, line);
  test_assert_contains (error->message, part);
}

static void
test_yaml_faults (void)
{
  assert_yaml_refused ("A: 1\nB: [\n}", BYML_YAML_ERROR_SYNTAX, 3, "not valid YAML");
  assert_yaml_refused ("A: 1\nB: \xff", BYML_YAML_ERROR_SYNTAX, 2, "UTF-8");
  assert_yaml_refused ("A: 1\nA: 2", BYML_YAML_ERROR_VALUE, 2, "repeated");
  assert_yaml_refused ("- 1\n- 2147483648", BYML_YAML_ERROR_VALUE, 2, "!u");
  assert_yaml_refused ("- !u -1", BYML_YAML_ERROR_VALUE, 1, "out of range");
  assert_yaml_refused ("- 1.0e+60", BYML_YAML_ERROR_VALUE, 1, "out of range");
  assert_yaml_refused ("- !vec3 1", BYML_YAML_ERROR_VALUE, 1, "!vec3");
  assert_yaml_refused ("- \"a\\0b\"", BYML_YAML_ERROR_VALUE, 1, "NUL byte");
  assert_yaml_refused ("&a [*a]", BYML_YAML_ERROR_VALUE, 1, "alias");
  assert_yaml_refused ("{<<: {A: 1}}", BYML_YAML_ERROR_VALUE, 1, "<<");
  assert_yaml_refused ("[]\n---\n[]", BYML_YAML_ERROR_VALUE, 3, "only one");
  assert_yaml_refused ("word", BYML_YAML_ERROR_VALUE, 1, "top level");
  assert_yaml_refused ("", BYML_YAML_ERROR_VALUE, 1, "empty");
}

static void
test_yaml_endless (void)
{
  g_autoptr (GString) aliases = g_string_new ("[&a0 [x, x]");
  g_autofree char *brackets = g_strnfill (100000, '[');

  for (guint i = 1; i < 60; i++)
    g_string_append_printf (aliases, ", &a%u [*a%u, *a%u]", i, i - 1, i - 1);
  g_string_append_c (aliases, ']');

  assert_yaml_refused (aliases->str, BYML_YAML_ERROR_TOO_LARGE, 1, "expands");
  assert_yaml_refused (brackets, BYML_YAML_ERROR_TOO_LARGE, 1, "nested");
}

static void
test_corpus (gconstpointer name)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *text_name = g_strconcat (name, ".yml", NULL);
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (Byml) byml = NULL;

  if (corpus == NULL)
    return;

  stored = test_read (corpus, name);
  plain = yaz0_unwrap (stored, NULL);
  byml = decode (plain);
  text = byml_to_yaml (byml);
  expected = test_read (corpus, text_name);

  test_assert_bytes (text, expected);
  assert_round_trips (byml);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/byml/every-type", test_every_type);
  g_test_add_func ("/byml/versions", test_versions);
  g_test_add_func ("/byml/random", test_random);
  g_test_add_func ("/byml/truncated", test_truncated);
  g_test_add_func ("/byml/endless", test_endless);
  g_test_add_func ("/byml/foreign", test_foreign);
  g_test_add_func ("/byml/yaml/styles", test_yaml_styles);
  g_test_add_func ("/byml/yaml/faults", test_yaml_faults);
  g_test_add_func ("/byml/yaml/endless", test_yaml_endless);

  for (gsize i = 0; i < G_N_ELEMENTS (corpus_files); i++)
    {
      g_autofree char *path = g_strconcat ("/byml/corpus/", corpus_files[i], NULL);

      g_test_add_data_func (path, corpus_files[i], test_corpus);
    }

  return g_test_run ();
}
