/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-code"

#include "config.h"

#include "games/platinum/code/platinum-code.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/platinum-project.h"

struct _PlatinumCodeIndex
{
  GMutex mutex;
  /* "folder text" → GStrv of paths */
  GHashTable *searches;
};

PlatinumCodeIndex *
platinum_code_index_new (void)
{
  PlatinumCodeIndex *self = g_atomic_rc_box_new0 (PlatinumCodeIndex);

  g_mutex_init (&self->mutex);
  self->searches =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
  return self;
}

PlatinumCodeIndex *
platinum_code_index_ref (PlatinumCodeIndex *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
code_index_clear (PlatinumCodeIndex *self)
{
  g_mutex_clear (&self->mutex);
  g_hash_table_unref (self->searches);
}

void
platinum_code_index_unref (PlatinumCodeIndex *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, (GDestroyNotify) code_index_clear);
}

static gboolean
is_code (const char *path)
{
  return g_str_has_suffix (path, ".c") || g_str_has_suffix (path, ".h") ||
         g_str_has_suffix (path, ".s");
}

static gboolean
file_holds (ItemFiles *files, const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = item_files_peek (files, path, NULL);

  return bytes != NULL && g_bytes_get_size (bytes) > 0 &&
         memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text)) !=
           NULL;
}

static GStrv
search_folder (ItemFiles *files, const char *folder, const char *text)
{
  g_auto (GStrv) paths = item_files_list (files, folder, ITEM_LIST_RECURSIVE);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    if (is_code (paths[i]) && file_holds (files, paths[i], text))
      g_strv_builder_add (found, paths[i]);

  return g_strv_builder_end (found);
}

GStrv
platinum_code_search (ItemProject *project, const char *folder, const char *text)
{
  PlatinumCodeIndex *index;
  g_autofree char *key = NULL;
  GStrv paths;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (folder != NULL && text != NULL, NULL);

  index = platinum_project_get_code_index (project);
  key = g_strconcat (folder, " ", text, NULL);

  g_mutex_lock (&index->mutex);
  paths = g_strdupv (g_hash_table_lookup (index->searches, key));
  g_mutex_unlock (&index->mutex);
  if (paths != NULL)
    return paths;

  paths = search_folder (item_project_get_files (project), folder, text);

  g_mutex_lock (&index->mutex);
  g_hash_table_replace (index->searches, g_steal_pointer (&key), g_strdupv (paths));
  g_mutex_unlock (&index->mutex);
  return paths;
}

GPtrArray *
platinum_code_load_all (ItemProject *project, const char *word)
{
  static const char *const folders[] = { "src", "include" };
  GPtrArray *sources;
  ItemFiles *files;
  const char *text;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (word != NULL, NULL);

  /* One search of the tree serves all items. */
  text = g_str_has_prefix (word, PLATINUM_ID_PREFIX) ? PLATINUM_ID_PREFIX : word;
  files = item_project_get_files (project);
  sources = g_ptr_array_new_with_free_func ((GDestroyNotify) platinum_source_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) paths = platinum_code_search (project, folders[i], text);

      for (guint j = 0; paths[j] != NULL; j++)
        {
          g_autoptr (PlatinumSource) file = NULL;

          if (!file_holds (files, paths[j], word))
            continue;

          file = platinum_source_load (files, paths[j]);
          if (file->source != NULL)
            g_ptr_array_add (sources, g_steal_pointer (&file));
        }
    }

  return sources;
}

PlatinumSource *
platinum_code_find (ItemProject *project,
                    const char *name,
                    const char *usual_path,
                    PlatinumDefinesFunc defines)
{
  g_autoptr (GPtrArray) sources = NULL;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (name != NULL && defines != NULL, NULL);

  if (usual_path != NULL)
    {
      g_autoptr (PlatinumSource) usual =
        platinum_source_load (item_project_get_files (project), usual_path);

      if (usual->source != NULL && defines (usual->source, name))
        return g_steal_pointer (&usual);
    }

  sources = platinum_code_load_all (project, name);
  for (guint i = 0; i < sources->len; i++)
    {
      const PlatinumSource *file = sources->pdata[i];

      if (defines (file->source, name))
        return g_ptr_array_steal_index (sources, i);
    }

  return NULL;
}

/* The @close that matches the bracket with which @tokens begin, or NULL. */
static const CToken *
find_partner (CTokens tokens, const char *open, const char *close)
{
  guint depth = 0;

  for (guint i = 0; i < tokens.count; i++)
    {
      if (c_token_is (&tokens.tokens[i], open))
        depth++;
      else if (c_token_is (&tokens.tokens[i], close) && --depth == 0)
        return &tokens.tokens[i];
    }

  return NULL;
}

static CTokens
find_body (const CSource *source, const char *name)
{
  g_autofree char *pattern = g_strconcat (name, " (", NULL);
  CTokens rest = c_source_get_tokens (source);
  const CToken *token;

  while ((token = platinum_tokens_find (rest, pattern)) != NULL)
    {
      rest = platinum_tokens_after (rest, token);
      token = find_partner (rest, "(", ")");
      if (token == NULL)
        break;

      rest = platinum_tokens_after (rest, token);
      if (rest.count == 0 || !c_token_is (rest.tokens, "{"))
        continue;

      token = find_partner (rest, "{", "}");
      if (token != NULL)
        return (CTokens){ rest.tokens, token - rest.tokens + 1 };
    }

  return (CTokens){ NULL, 0 };
}

static gboolean
defines_function (const CSource *source, const char *name)
{
  return find_body (source, name).count > 0;
}

PlatinumSource *
platinum_code_find_function (ItemProject *project,
                             const char *name,
                             const char *usual_path,
                             CTokens *body)
{
  PlatinumSource *file;

  g_return_val_if_fail (body != NULL, NULL);

  file = platinum_code_find (project, name, usual_path, defines_function);
  *body = file != NULL ? find_body (file->source, name) : (CTokens){ NULL, 0 };
  return file;
}

static gboolean
defines_constant (const CSource *source, const char *name)
{
  return c_source_lookup (source, name) != NULL;
}

PlatinumSource *
platinum_code_find_constant (ItemProject *project, const char *name, const char *usual_path)
{
  return platinum_code_find (project, name, usual_path, defines_constant);
}

gint64
platinum_code_get_constant (ItemProject *project,
                            const char *name,
                            const char *usual_path,
                            gint64 otherwise)
{
  g_autoptr (PlatinumSource) file = platinum_code_find_constant (project, name, usual_path);
  CToken token = { .text = name, .length = strlen (name), .kind = C_TOKEN_NAME };
  gint64 value = 0;

  if (file == NULL ||
      !platinum_constants_evaluate (platinum_project_get_constants (project), file->source,
                                    (CTokens){ &token, 1 }, &value, NULL))
    return otherwise;

  return value;
}

static gboolean
matches (const CToken *tokens, GStrv words)
{
  for (guint i = 0; words[i] != NULL; i++)
    {
      gboolean is_wildcard = g_str_equal (words[i], "_");
      gboolean is_number = g_str_equal (words[i], "#");

      if (is_number && tokens[i].kind != C_TOKEN_NUMBER)
        return FALSE;
      if (!is_wildcard && !is_number && !c_token_is (&tokens[i], words[i]))
        return FALSE;
    }

  return TRUE;
}

const CToken *
platinum_tokens_find (CTokens tokens, const char *pattern)
{
  g_auto (GStrv) words = NULL;
  guint length;

  g_return_val_if_fail (pattern != NULL, NULL);

  words = g_strsplit (pattern, " ", -1);
  length = g_strv_length (words);
  for (guint i = 0; i + length <= tokens.count; i++)
    if (matches (&tokens.tokens[i], words))
      return &tokens.tokens[i];

  return NULL;
}

CTokens
platinum_tokens_after (CTokens tokens, const CToken *token)
{
  g_return_val_if_fail (token >= tokens.tokens && token < tokens.tokens + tokens.count, tokens);

  return (CTokens){ token + 1, tokens.count - (token + 1 - tokens.tokens) };
}

gint64
platinum_token_get_number (const CToken *token)
{
  gint64 value = 0;

  g_return_val_if_fail (token != NULL, -1);

  if (token->kind != C_TOKEN_NUMBER ||
      !c_source_evaluate ((const CSource *[]){ NULL }, (CTokens){ token, 1 }, &value, NULL))
    return -1;

  return value;
}

ItemDiagnostic *
platinum_source_report (const PlatinumSource *file,
                        const CToken *token,
                        GPtrArray *diagnostics,
                        const ItemRule *rule,
                        ItemSeverity severity,
                        const char *format,
                        ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  g_return_val_if_fail (file != NULL && token != NULL, NULL);

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return item_diagnostics_add (diagnostics, rule, severity, file->path,
                               c_source_locate (file->source, token), "%s", message);
}

gboolean
platinum_source_replace (
  const PlatinumSource *file, CTokens tokens, const char *text, ItemEdit *edit, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  g_return_val_if_fail (file != NULL && tokens.count > 0, FALSE);

  contents =
    text_splice (c_source_get_text (file->source), c_source_get_span (file->source, tokens), text);
  return item_edit_write (edit, file->path, contents, error);
}

gboolean
platinum_fail_changed (const char *path, GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
               _ ("%s has changed in the meantime; try again"), path);
  return FALSE;
}

gboolean
platinum_replace_word (
  ItemEdit *edit, const char *path, gsize offset, const char *old, const char *text, GError **error)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  gsize end;
  const char *data;
  gsize size;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (old != NULL, FALSE);

  before = item_edit_read (edit, path, error);
  end = offset + strlen (old);

  if (before == NULL)
    return FALSE;

  data = g_bytes_get_data (before, &size);
  if (end > size || memcmp (data + offset, old, end - offset) != 0 ||
      (end < size && c_is_name_char (data[end])) ||
      (offset > 0 && c_is_name_char (data[offset - 1])))
    return platinum_fail_changed (path, error);

  after = text_splice (before, (TextSpan){ offset, end }, text);
  return item_edit_write (edit, path, after, error);
}

static gboolean
fix_token (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  const char *old;
  const char *text;
  guint64 offset;

  g_variant_get (diagnostic->fix_data, "(t&s&s)", &offset, &old, &text);
  return platinum_replace_word (edit, diagnostic->path, offset, old, text, error);
}

void
platinum_source_offer (const PlatinumSource *file,
                       const CToken *token,
                       const char *text,
                       ItemDiagnostic *diagnostic)
{
  g_autofree char *label = NULL;
  g_autofree char *old = NULL;
  guint64 offset;

  g_return_if_fail (file != NULL && token != NULL);

  label = g_strdup_printf (_ ("Change to %s"), text);
  old = c_token_dup (token);
  offset = c_source_get_span (file->source, (CTokens){ token, 1 }).start;
  item_diagnostic_set_fix (diagnostic, label, fix_token,
                           g_variant_new ("(tss)", offset, old, text));
}
