/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/source/c-list.h"
#include "support/test-support.h"

typedef enum
{
  INSERT,
  REMOVE,
  MOVE,
} Operation;

static const char *const layouts[] = {
  "{\n    A,\n    B,\n    C\n}",
  "{\r\n\tA, // first\r\n\tB, /* second */\r\n\r\n\t// X,\r\n\tC, // third\r\n}",
  "{ A, B, C }",
  "{ A, B, C, }",
  "{\n  { A, 1 },\n  { B,\n    2 },\n  { C, 3 } // last\n}",
  "{\n  A,\n#if 0\n  X,\n#endif\n  B, /* goes\n on */\n  C\n}",
};

/* @text is one list. Unless @elements is NULL, it receives those of @text. */
static char *
apply (const char *text, Operation operation, guint index, guint to, GPtrArray *elements)
{
  g_autoptr (GBytes) before = test_bytes (text);
  g_autoptr (CSource) source = c_source_parse (before, NULL, NULL, NULL);
  g_autoptr (CList) list = c_list_new (source, c_source_get_tokens (source));
  g_autoptr (GBytes) after = operation == INSERT   ? c_list_insert (list, index, "NEW")
                             : operation == REMOVE ? c_list_remove (list, index)
                                                   : c_list_move (list, index, to);

  for (guint i = 0; elements != NULL && i < list->elements->len; i++)
    g_ptr_array_add (elements, c_source_dup_text (source, c_list_get (list, i)));
  return g_strndup (g_bytes_get_data (after, NULL), g_bytes_get_size (after));
}

static void
test_exact (void)
{
  static const struct
  {
    const char *before;
    Operation operation;
    guint index, to;
    const char *after;
  } cases[] = {
    { "{\r\n\tA,\r\n\tB\r\n}", INSERT, 1, 0, "{\r\n\tA,\r\n\tNEW,\r\n\tB\r\n}" },
    { "{\n  A // a\n}", INSERT, 1, 0, "{\n  A, // a\n  NEW\n}" },
    { "{\n  A,\n}", INSERT, 1, 0, "{\n  A,\n  NEW,\n}" },
    { "{ A, B }", INSERT, 0, 0, "{ NEW, A, B }" },
    { "{}", INSERT, 0, 0, "{NEW}" },
    { "{\n  A, // a\n  // kept\n  B\n}", REMOVE, 0, 0, "{\n  // kept\n  B\n}" },
    { "{\n  A, // a\n  B // b\n}", REMOVE, 1, 0, "{\n  A // a\n}" },
    { "{\n  A,\n#if 0\n  X,\n#endif\n  B\n}", REMOVE, 1, 0, "{\n  A,\n#if 0\n  X,\n#endif\n}" },
    { "{\n  A, /* one\n two */\n  B\n}", REMOVE, 0, 0, "{\n  /* one\n two */\n  B\n}" },
    { "{\n  A, // a\n  B,\n  C\n}", MOVE, 0, 2, "{\n  B,\n  C,\n  A // a\n}" },
    { "{\n  A, // a\n  B }", MOVE, 0, 1, "{\n  B, // a\n  A }" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *after =
        apply (cases[i].before, cases[i].operation, cases[i].index, cases[i].to, NULL);

      g_assert_cmpstr (after, ==, cases[i].after);
    }
}

static void
test_insert_and_remove (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    for (guint index = 0; index <= 3; index++)
      {
        g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);
        g_autofree char *longer = apply (layouts[i], INSERT, index, 0, NULL);
        g_autofree char *back = apply (longer, REMOVE, index, 0, elements);

        g_assert_cmpuint (elements->len, ==, 4);
        g_assert_cmpstr (g_ptr_array_index (elements, index), ==, "NEW");
        g_assert_cmpstr (back, ==, layouts[i]);
      }
}

static void
test_move_and_back (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    for (guint from = 0; from < 3; from++)
      for (guint to = 0; to < 3; to++)
        {
          g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_free);
          g_autoptr (GPtrArray) after = g_ptr_array_new_with_free_func (g_free);
          g_autofree char *moved = apply (layouts[i], MOVE, from, to, before);
          g_autofree char *back = apply (moved, MOVE, to, from, after);

          g_assert_cmpstr (g_ptr_array_index (after, to), ==, g_ptr_array_index (before, from));
          g_assert_cmpstr (back, ==, layouts[i]);
        }
}

/* The string runs to the end of its line, and takes the carriage return with it. */
static void
test_open_string (void)
{
  const char *text = "{\n  \"open\r\n}";
  g_autoptr (GPtrArray) elements = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *moved = apply (text, MOVE, 0, 0, elements);

  g_assert_cmpstr (moved, ==, text);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/c-list/exact", test_exact);
  g_test_add_func ("/c-list/insert-and-remove", test_insert_and_remove);
  g_test_add_func ("/c-list/move-and-back", test_move_and_back);
  g_test_add_func ("/c-list/open-string", test_open_string);
  return g_test_run ();
}
