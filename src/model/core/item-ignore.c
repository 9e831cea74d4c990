/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-ignore.h"

#include <glib/gi18n.h>
#include <string.h>

#define VERSION_LINE "version 1"
#define MAX_WORDS 4
/* Stands for a word that a finding lacks. */
#define NOTHING "-"

static const ItemRule ignore_file_rule = { "ignore-file",
                                           N_ ("Mistakes in the list of ignored problems"),
                                           ITEM_HARMS_GAME };

/* The file's text, or the text of a new one. */
static GBytes *
read_file (ItemProject *project, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GBytes *text = item_files_read (item_project_get_files (project), ITEM_IGNORE_FILE, &cause);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_bytes_new_static (VERSION_LINE "\n", strlen (VERSION_LINE "\n"));
  if (text == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return text;
}

/* The lines, with any "\r" still at their ends. */
static GStrv
split_lines (GBytes *text)
{
  g_autofree char *string = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));

  return g_strsplit (string != NULL ? string : "", "\n", -1);
}

/* Sets @words to NULL for a line that is empty or a comment. */
static gboolean
parse_line (const char *line, GStrv *words, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (text_skip_bom (line)));

  *words = NULL;
  if (text[0] == '\0' || text[0] == '#')
    return TRUE;
  if (g_utf8_validate (text, -1, NULL) && g_shell_parse_argv (text, NULL, words, NULL) &&
      g_strv_length (*words) <= MAX_WORDS)
    return TRUE;

  g_set_error_literal (
    error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
    _ (
      "Expected a rule, and then at most a file, an item and a field, in UTF-8. Put quotes around a name that has spaces"));

  return FALSE;
}

/* On failure, @line_number is that of the faulty line, or 0. */
static GPtrArray *
read_patterns (ItemProject *project, guint *line_number, GError **error)
{
  g_autoptr (GPtrArray) patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GBytes) text = NULL;
  g_auto (GStrv) lines = NULL;

  /* The folder around a file that was opened alone is not part of the project. */
  if (item_project_get_entry (project) != NULL)
    return g_steal_pointer (&patterns);

  text = read_file (project, error);
  if (text == NULL)
    return NULL;

  lines = split_lines (text);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) words = NULL;

      *line_number = i + 1;
      if (!parse_line (lines[i], &words, error))
        return NULL;
      if (words == NULL)
        continue;

      if (g_ascii_strcasecmp (words[0], "version") != 0)
        g_ptr_array_add (patterns, g_steal_pointer (&words));
      else if (g_strcmp0 (words[1], "1") != 0)
        {
          g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                               _ ("This file is for a later version of Itemsmith"));
          return NULL;
        }
    }

  return g_steal_pointer (&patterns);
}

GPtrArray *
item_ignore_list_patterns (ItemProject *project, GError **error)
{
  guint line_number = 0;
  GPtrArray *patterns;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  patterns = read_patterns (project, &line_number, error);
  if (patterns == NULL && line_number > 0)
    g_prefix_error (error, "%s:%u: ", ITEM_IGNORE_FILE, line_number);

  return patterns;
}

GStrv
item_ignore_pattern_for (ItemDiagnostic *finding)
{
  const char *words[MAX_WORDS] = { finding->rule != NULL ? finding->rule->name : NULL,
                                   finding->path, finding->id, finding->key };
  GStrv pattern = g_new0 (char *, MAX_WORDS + 1);

  for (guint i = 0; i < MAX_WORDS; i++)
    pattern[i] =
      g_strdelimit (g_utf8_make_valid (words[i] != NULL ? words[i] : NOTHING, -1), "\r\n", ' ');

  return pattern;
}

gboolean
item_ignore_pattern_covers (const char *const *pattern, ItemDiagnostic *finding)
{
  g_auto (GStrv) own = NULL;

  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (finding), FALSE);

  own = item_ignore_pattern_for (finding);

  for (guint i = 0; i < MAX_WORDS && pattern[i] != NULL; i++)
    if (!g_str_equal (pattern[i], own[i]))
      return FALSE;

  return TRUE;
}

char *
item_ignore_pattern_to_string (const char *const *pattern)
{
  GString *line;

  g_return_val_if_fail (pattern != NULL, NULL);

  line = g_string_new (NULL);

  for (guint i = 0; pattern[i] != NULL; i++)
    {
      gboolean is_plain = pattern[i][0] != '\0' && strpbrk (pattern[i], " \t\"'\\#") == NULL;
      g_autofree char *word = is_plain ? g_strdup (pattern[i]) : g_shell_quote (pattern[i]);

      g_string_append_printf (line, "%s%s", i > 0 ? " " : "", word);
    }

  return g_string_free (line, FALSE);
}

gboolean
item_ignore_check_possible (ItemProject *project, ItemDiagnostic *finding, GError **error)
{
  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (finding), FALSE);

  if (item_project_get_entry (project) != NULL)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ ("Problems can only be ignored when the project’s folder is open, not a single file"));
      return FALSE;
    }

  if (finding->rule == NULL || finding->rule == &ignore_file_rule ||
      item_diagnostic_stops_build (finding))
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ ("This problem would make the built files wrong, so it cannot be ignored"));
      return FALSE;
    }

  return TRUE;
}

/* @lines is the set of the patterns as strings. */
static gboolean
is_listed (GHashTable *lines, ItemDiagnostic *finding)
{
  g_auto (GStrv) pattern = item_ignore_pattern_for (finding);

  for (guint length = MAX_WORDS; length > 0; length--)
    {
      g_autofree char *line = item_ignore_pattern_to_string ((const char *const *) pattern);

      if (g_hash_table_contains (lines, line))
        return TRUE;
      g_clear_pointer (&pattern[length - 1], g_free);
    }

  return FALSE;
}

void
item_ignore_filter (ItemProject *project, GPtrArray *findings)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) all = item_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  guint line_number = 0;
  g_autoptr (GPtrArray) patterns = NULL;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  patterns = read_patterns (project, &line_number, &error);
  if (patterns == NULL)
    item_diagnostics_add (findings, &ignore_file_rule, ITEM_SEVERITY_WARNING, ITEM_IGNORE_FILE,
                          (TextPosition){ line_number, 1 },
                          _ ("%s. Until this is fixed, no problem is ignored."), error->message);
  if (patterns == NULL || patterns->len == 0)
    return;

  for (guint i = 0; i < patterns->len; i++)
    g_hash_table_add (lines, item_ignore_pattern_to_string (patterns->pdata[i]));

  item_diagnostics_extend (all, findings);
  g_ptr_array_set_size (findings, 0);
  for (guint i = 0; i < all->len; i++)
    if (!item_ignore_check_possible (project, all->pdata[i], NULL) ||
        !is_listed (lines, all->pdata[i]))
      g_ptr_array_add (findings, g_object_ref (all->pdata[i]));
}

/* Rewrites the file without the lines that have @pattern, and with one at the end if @wanted. The
 * user's other lines stay as they are. */
static gboolean
write_pattern (ItemEdit *edit, const char *const *pattern, gboolean wanted, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (GPtrArray) patterns = NULL;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GBytes) result = NULL;
  g_auto (GStrv) lines = NULL;

  if (project == NULL)
    return FALSE;

  patterns = item_ignore_list_patterns (project, error);
  if (patterns == NULL)
    return FALSE;

  text = read_file (project, error);
  if (text == NULL)
    return FALSE;

  lines = split_lines (text);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) words = NULL;

      parse_line (lines[i], &words, NULL);
      if (words != NULL && g_strv_equal ((const char *const *) words, pattern))
        continue;
      if (lines[i + 1] != NULL)
        g_string_append_printf (out, "%s\n", lines[i]);
      else if (lines[i][0] != '\0')
        g_string_append_printf (out, "%s%s", lines[i], text_newline (text));
    }

  if (wanted)
    {
      g_autofree char *line = item_ignore_pattern_to_string (pattern);

      g_string_append_printf (out, "%s%s", line, text_newline (text));
    }

  if (g_str_equal (out->str, VERSION_LINE "\n"))
    return item_edit_delete (edit, ITEM_IGNORE_FILE, error);

  result = g_string_free_to_bytes (g_steal_pointer (&out));

  return item_edit_write (edit, ITEM_IGNORE_FILE, result, error);
}

gboolean
item_edit_ignore (ItemEdit *edit, const char *const *pattern, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  return write_pattern (edit, pattern, TRUE, error);
}

gboolean
item_edit_stop_ignoring (ItemEdit *edit, const char *const *pattern, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  return write_pattern (edit, pattern, FALSE, error);
}
