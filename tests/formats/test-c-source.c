/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/source/c-source.h"
#include "support/test-support.h"

static CSource *
parse (const char *text, TextPosition *position, GError **error)
{
  g_autoptr (GBytes) bytes = test_bytes (text);

  return c_source_parse (bytes, "*_ENUM", position, error);
}

/* The value of the macro or member RESULT. */
static gint64
evaluate (const char *text, GError **error)
{
  static const CToken result = { "RESULT", 6, 1, C_TOKEN_NAME };
  g_autoptr (CSource) source = parse (text, NULL, NULL);
  gint64 value = 0;

  g_assert_nonnull (source);
  c_source_evaluate ((const CSource *[]){ source, NULL }, (CTokens){ &result, 1 }, &value, error);
  return value;
}

static void
assert_result (const char *text, gint64 expected)
{
  g_autoptr (GError) error = NULL;
  gint64 value = evaluate (text, &error);

  g_test_message ("%s", text);
  g_assert_no_error (error);
  g_assert_cmpint (value, ==, expected);
}

static void
assert_refused (const char *text, CTextError code)
{
  g_autoptr (GError) error = NULL;

  evaluate (text, &error);
  g_assert_error (error, C_TEXT_ERROR, (int) code);
}

/* The compiler of this test is the reference. */
#define ASSERT_AS_COMPILED(expression) assert_result ("#define RESULT " #expression, expression)

static void
test_operators (void)
{
  ASSERT_AS_COMPILED (1 + 2 * 3 - 4 / 2 % 3);
  ASSERT_AS_COMPILED (10 - 3 - 2);
  ASSERT_AS_COMPILED ((1 << 4) | (0x0F & ~3) | (5 ^ 1));
  ASSERT_AS_COMPILED (-7 / 2 + -7 % 2);
  ASSERT_AS_COMPILED (010 + 0x10u + 7UL + 0b101);
  ASSERT_AS_COMPILED (2 > 1 ? (3 <= 2 ? 10 : 20) : 30);
  ASSERT_AS_COMPILED (!0 + (3 == 3) + (3 != 3) + (1 && 2) + (0 || 0));
  assert_result ("#define RESULT 0 && 1 / 0", 0);
}

static void
test_macros (void)
{
  assert_result ("#define SUM 1 + 2\n#define RESULT SUM * 3", 7);
  assert_result ("#define RESULT (LATER + 1)\n#define LATER 4", 5);
  assert_result ("#define RESULT 1\n#undef RESULT\n#define RESULT 2", 2);
  assert_result ("#define RESULT (1 \\\r\n | 4) // 8\r\n", 5);
  assert_result ("\xef\xbb\xbf  #  define RESULT /* 1 */ 2", 2);
  assert_result ("#define ID(x) (A_##x - \"it's\")\n#define RESULT 3", 3);
}

/* So many short names share buckets. Every third is dropped, and every other defined again. */
static void
test_many_macros (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (CSource) source = NULL;
  const guint count = 1000;

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "#define M%u 0\n", i);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text,
                            i % 3 == 0   ? "#undef M%u\n"
                            : i % 2 == 0 ? "#define M%u 1\n"
                                         : "// %u\n",
                            i);
  source = parse (text->str, NULL, NULL);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("M%u", i);
      const CSymbol *symbol = c_source_lookup (source, name);

      g_assert_cmpuint (symbol != NULL ? symbol->line : 0, ==,
                        i % 3 == 0   ? 0
                        : i % 2 == 0 ? count + i + 1
                                     : i + 1);
    }
}

static void
test_comments (void)
{
  assert_result ("#define RESULT 1\n// #define RESULT 2\n/*\n#define RESULT 3\n*/", 1);
  assert_result ("#define RESULT 1\n// goes on \\\n#define RESULT 2", 1);
  assert_result ("#define URL \"a/*b\"\n#define RESULT 6 /* */", 6);
  assert_result ("enum { A, /* B, */ C, // D,\n RESULT };", 2);
}

static void
test_conditionals (void)
{
  assert_result (
    "#if 0\nit's off\n#define RESULT 1\n#elif 2 > 1\n#define RESULT 2\n#else\n#define RESULT 3\n#endif",
    2);
  assert_result (
    "#ifndef GUARD\n#define GUARD\n#if defined (GUARD) && !defined OTHER\n#define RESULT 4\n#endif\n#endif",
    4);
  assert_result ("#if 0\n#if 1\n#define RESULT 1\n#endif\n#else\n#define RESULT 5\n#endif", 5);
  assert_result ("#ifdef GENERATED_ENUM\nenum Item { A, RESULT };\n#else\n#define RESULT 9\n#endif",
                 1);
  assert_result ("enum { A,\n#if 0\nB,\n#endif\nRESULT };", 1);
}

static void
test_enums (void)
{
  assert_result ("enum Kind { A = 5, B, C = A, RESULT, };", 6);
  assert_result ("#define BASE 8\ntypedef enum { A = BASE << 1, RESULT } Kind;", 17);
  assert_refused ("enum { A = ELSEWHERE, RESULT };", C_TEXT_ERROR_UNKNOWN_NAME);
}

static void
test_bad_expressions (void)
{
  assert_refused ("#define RESULT 1 +", C_TEXT_ERROR_SYNTAX);
  assert_refused ("#define RESULT 09", C_TEXT_ERROR_SYNTAX);
  assert_refused ("#define RESULT", C_TEXT_ERROR_SYNTAX);
  assert_refused ("#define RESULT NOWHERE", C_TEXT_ERROR_UNKNOWN_NAME);
  assert_refused ("#define RESULT 1 / 0", C_TEXT_ERROR_ARITHMETIC);
  assert_refused ("#define RESULT 1 << 64", C_TEXT_ERROR_ARITHMETIC);
  assert_refused ("#define RESULT 0x7fffffffffffffff + 1", C_TEXT_ERROR_ARITHMETIC);
}

/* Each of these would never end, or take 2^60 steps, if it were expanded in full. */
static void
test_runaway_macros (void)
{
  g_autoptr (GString) doubling = g_string_new ("#define M0 1\n#define RESULT M60\n");
  g_autofree char *brackets = g_strnfill (100000, '(');
  g_autofree char *nested = g_strconcat ("#define RESULT ", brackets, NULL);

  for (guint i = 1; i <= 60; i++)
    g_string_append_printf (doubling, "#define M%u (M%u + M%u)\n", i, i - 1, i - 1);

  assert_refused ("#define RESULT RESULT", C_TEXT_ERROR_LIMIT);
  assert_refused ("#define RESULT (OTHER + OTHER)\n#define OTHER (RESULT + RESULT)",
                  C_TEXT_ERROR_LIMIT);
  assert_refused (doubling->str, C_TEXT_ERROR_LIMIT);
  assert_refused (nested, C_TEXT_ERROR_LIMIT);
}

static void
test_broken_files (void)
{
  static const struct
  {
    const char *text;
    TextPosition position;
  } cases[] = {
    { "int a;\n  /* never closed", { 2, 3 } },
    { "\n#if 1\n", { 2, 2 } },
    { "#endif\n", { 1, 2 } },
    { "enum Item { A,\n B", { 1, 6 } },
    { "enum { A,\n B C };", { 2, 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TextPosition position = { 0 };

      g_assert_null (parse (cases[i].text, &position, &error));
      g_assert_error (error, C_TEXT_ERROR, C_TEXT_ERROR_SYNTAX);
      g_assert_cmpuint (position.line, ==, cases[i].position.line);
      g_assert_cmpuint (position.column, ==, cases[i].position.column);
    }
}

static void
test_list (void)
{
  g_autoptr (GBytes) text =
    test_bytes ("\xef\xbb\xbf"
                "A\r\n\r\n# gone\r\n  B  # note\r\nC = A\r\nD\r\nE = 0x10\r\nF");
  g_autoptr (GBytes) broken = test_bytes ("A\nB = NOWHERE\n");
  g_autoptr (CSource) source = c_source_parse_list (text, NULL, NULL);
  g_autoptr (GError) error = NULL;
  TextPosition position = { 0 };

  g_assert_cmpuint (c_source_get_symbols (source)->len, ==, 6);
  g_assert_cmpint (c_source_lookup (source, "B")->value, ==, 1);
  g_assert_cmpuint (c_source_lookup (source, "B")->line, ==, 4);
  g_assert_cmpint (c_source_lookup (source, "D")->value, ==, 1);
  g_assert_cmpint (c_source_lookup (source, "F")->value, ==, 17);

  g_assert_null (c_source_parse_list (broken, &position, &error));
  g_assert_error (error, C_TEXT_ERROR, C_TEXT_ERROR_UNKNOWN_NAME);
  g_assert_cmpuint (position.line, ==, 2);
}

static void
test_stray_bytes (void)
{
  g_autoptr (GBytes) text = test_bytes ("A,\x8c\x8c é");
  g_autoptr (CSource) source = c_source_parse (text, NULL, NULL, NULL);

  g_assert_cmpuint (c_source_get_tokens (source).count, ==, 4);
  g_assert_true (c_token_is (&c_source_get_tokens (source).tokens[1], ","));
}

/* An edit of such a text would cut it short. */
static void
test_nul (void)
{
  g_autoptr (GBytes) text = g_bytes_new_static ("int a[] = { 1,\0 2 };", 20);
  g_autoptr (GError) error = NULL;

  g_assert_null (c_source_parse (text, NULL, &(TextPosition){ 0 }, &error));
  g_assert_error (error, C_TEXT_ERROR, C_TEXT_ERROR_SYNTAX);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/c-source/operators", test_operators);
  g_test_add_func ("/c-source/macros", test_macros);
  g_test_add_func ("/c-source/many-macros", test_many_macros);
  g_test_add_func ("/c-source/comments", test_comments);
  g_test_add_func ("/c-source/conditionals", test_conditionals);
  g_test_add_func ("/c-source/enums", test_enums);
  g_test_add_func ("/c-source/bad-expressions", test_bad_expressions);
  g_test_add_func ("/c-source/runaway-macros", test_runaway_macros);
  g_test_add_func ("/c-source/broken-files", test_broken_files);
  g_test_add_func ("/c-source/list", test_list);
  g_test_add_func ("/c-source/stray-bytes", test_stray_bytes);
  g_test_add_func ("/c-source/nul", test_nul);

  return g_test_run ();
}
