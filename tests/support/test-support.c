/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/test-support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

void
test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#ifdef __SANITIZE_ADDRESS__
  /* A relocatable gdk-pixbuf loses the name of its locale folder. */
  __lsan_disable ();
  g_type_class_get (GDK_TYPE_PIXBUF);
  __lsan_enable ();
#endif
}

char *
test_corpus_path (const char *relative)
{
  const char *corpus = g_getenv ("ITEMSMITH_CORPUS");

  if (corpus == NULL)
    corpus = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "corpus", NULL);

  if (!g_file_test (corpus, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("The corpus of real game data is not in ../shared/corpus");
      return NULL;
    }

  return g_canonicalize_filename (relative, corpus);
}

char *
test_folder_new (void)
{
  /* GTest removes the isolated cache folder after each test. */
  char *folder = g_build_filename (g_get_user_cache_dir (), "scratch é XXXXXX", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_nonnull (g_mkdtemp (folder));

  return folder;
}

static void
list_files (const char *folder, const char *relative, GPtrArray *paths)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  if (dir == NULL)
    g_ptr_array_add (paths, g_strdup (relative));

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (relative, name, NULL);

      list_files (folder, child, paths);
    }
}

void
test_copy_into (const char *source, const char *target)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  list_files (source, "", paths);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) contents = test_read (source, paths->pdata[i]);

      test_write (target, paths->pdata[i], contents);
    }
}

char *
test_copy (const char *source)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *name = g_path_get_basename (source);
  char *copy = g_build_filename (folder, name, NULL);

  test_copy_into (source, copy);

  return copy;
}

GBytes *
test_read (const char *folder, const char *relative)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);

  return g_bytes_new_take (contents, size);
}

char *
test_read_text (const char *folder, const char *relative)
{
  g_autoptr (GBytes) contents = test_read (folder, relative);

  return g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

void
test_write (const char *folder, const char *relative, GBytes *contents)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (parent, 0755));
  g_file_set_contents_full (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                            G_FILE_SET_CONTENTS_NONE, 0644, &error);
  g_assert_no_error (error);
}

void
test_write_text (const char *folder, const char *relative, const char *text)
{
  g_autoptr (GBytes) contents = test_bytes (text);

  test_write (folder, relative, contents);
}

void
test_replace (const char *folder, const char *relative, const char *find, const char *text)
{
  g_autoptr (GString) contents = g_string_new_take (test_read_text (folder, relative));

  g_assert_cmpuint (g_string_replace (contents, find, text, 1), ==, 1);
  test_write_text (folder, relative, contents->str);
}

char *
test_fingerprint (const char *folder)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GString *listing = g_string_new (NULL);

  list_files (folder, "", paths);
  g_ptr_array_sort_values (paths, (GCompareFunc) strcmp);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) contents = test_read (folder, paths->pdata[i]);
      g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, contents);

      g_string_append_printf (listing, "%s %s\n", sum, (const char *) paths->pdata[i]);
    }

  return g_string_free (listing, FALSE);
}

GBytes *
test_bytes (const char *text)
{
  return g_bytes_new_take (g_strdup (text), strlen (text));
}

void
test_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("Expected “%s” in:\n%s", part, text);
}
