/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs each "console" block of the README and the manual, a page at a time, in a folder with copies
 * of the samples. A line "…" in the output stands for any lines. */

#include "config.h"

#include "support/test-projects.h"

static void
assert_output (const char *command, const char *output, const GString *expected)
{
  g_autoptr (GString) pattern = g_string_new_take (g_regex_escape_string (expected->str, -1));

  g_string_replace (pattern, "…\n", "(?s:.*)", 0);
  g_string_append (g_string_prepend (pattern, "\\A"), "\\z");
  if (!g_regex_match_simple (pattern->str, output, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    g_error ("%s\nprinted\n%sand not\n%s", command, output, expected->str);
}

static void
run (const char *folder, const char *command, const GString *expected)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autofree char *path = g_strconcat (g_test_get_filename (G_TEST_BUILT, "..", "src", NULL), ":",
                                       g_getenv ("PATH"), NULL);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *output = NULL;

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, "sh", "-c", command, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  assert_output (command, output, expected);
  g_assert_true (g_subprocess_get_successful (process));
}

static void
test_page (gconstpointer path)
{
  g_autofree char *folder = test_copy_sample ("");
  g_autofree char *text = test_read_text (path, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gboolean in_block = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GString) expected = g_string_new (NULL);
      const char *line = lines[i];

      if (g_str_has_prefix (line, "```"))
        in_block = g_str_equal (line, "```console");
      else if (in_block)
        {
          g_assert_true (g_str_has_prefix (line, "$ "));
          while (!g_str_has_prefix (lines[i + 1], "$ ") && !g_str_equal (lines[i + 1], "```"))
            g_string_append_printf (expected, "%s\n", lines[++i]);
          run (folder, line + strlen ("$ "), expected);
        }
    }
}

static void
add_page (const char *folder, const char *name)
{
  g_autofree char *test_path = g_strconcat ("/cli/docs/", name, NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", folder, name, NULL);
  g_autofree char *text = g_str_has_suffix (name, ".md") ? test_read_text (path, NULL) : NULL;

  if (text != NULL && strstr (text, "```console\n") != NULL)
    g_test_add_data_func_full (test_path, g_steal_pointer (&path), test_page, g_free);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (GDir) pages = NULL;
  const char *name;

  test_init (&argc, &argv);

  add_page (".", "README.md");
  folder = g_test_build_filename (G_TEST_DIST, "..", "docs", NULL);
  pages = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (pages)) != NULL)
    add_page ("docs", name);

  return g_test_run ();
}
