/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "ini-writer"

#include "config.h"

#include "formats/text/ini-writer.h"

#include <string.h>

struct _IniWriter
{
  IniFile *file;
  const char *data;
  gsize size;
  const char *newline;
  /* The text that is edited, which always ends in a newline. If the file did not, that newline is
   * removed from the result. */
  GBytes *text;
  gboolean open_ended;
  GArray *edits;
  GStringChunk *strings;
};

static gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

IniWriter *
ini_writer_new (IniFile *file)
{
  IniWriter *self;
  gsize size;
  const char *data;

  g_return_val_if_fail (file != NULL, NULL);

  self = g_new0 (IniWriter, 1);
  data = g_bytes_get_data (file->text, &size);
  self->file = ini_file_ref (file);
  self->newline = text_newline (file->text);
  self->open_ended = size > text_bom_length (file->text) && !is_line_end (data[size - 1]);
  self->text =
    text_splice (file->text, (TextSpan){ size, size }, self->open_ended ? self->newline : "");
  self->data = g_bytes_get_data (self->text, &self->size);
  self->edits = g_array_new (FALSE, FALSE, sizeof (TextEdit));
  self->strings = g_string_chunk_new (256);

  return self;
}

void
ini_writer_free (IniWriter *self)
{
  ini_file_unref (self->file);
  g_bytes_unref (self->text);
  g_array_unref (self->edits);
  g_string_chunk_free (self->strings);
  g_free (self);
}

static void
replace (IniWriter *self, TextSpan span, const char *text)
{
  TextEdit edit = { span, g_string_chunk_insert (self->strings, text) };

  g_array_append_val (self->edits, edit);
}

static void
insert (IniWriter *self, gsize offset, const char *text)
{
  replace (self, (TextSpan){ offset, offset }, text);
}

/* Whole lines of the file, with the ending that the last one may lack there. */
static TextSpan
close_lines (const IniWriter *self, TextSpan lines)
{
  if (lines.end == g_bytes_get_size (self->file->text))
    lines.end = self->size;

  return lines;
}

static const IniEntry *
get_last_entry (const IniGroup *group)
{
  GArray *entries = group->entries;

  if (entries->len == 0)
    return NULL;

  return &g_array_index (entries, IniEntry, entries->len - 1);
}

/* The entry whose indent and spacing a new one in @group, which may be NULL, copies. */
static const IniEntry *
find_model (const IniWriter *self, const IniGroup *group)
{
  const IniEntry *model = group != NULL ? get_last_entry (group) : NULL;

  for (guint i = 0; model == NULL && i < self->file->groups->len; i++)
    model = get_last_entry (self->file->groups->pdata[i]);

  return model;
}

static void
append_entry (
  const IniWriter *self, GString *out, const IniEntry *model, const char *key, const char *value)
{
  gboolean tight = model != NULL && self->data[model->key_span.end] == '=';

  if (model != NULL)
    g_string_append_len (out, self->data + model->line_span.start,
                         model->key_span.start - model->line_span.start);

  g_string_append_printf (out, "%s%s%s%s", key, tight ? "=" : " = ", value, self->newline);
}

static gsize
get_group_end (const IniWriter *self, const IniGroup *group)
{
  return close_lines (self, ini_group_get_section (group, group->sections->len - 1)->span).end;
}

void
ini_writer_set (IniWriter *self, const IniGroup *group, const char *key, const char *value)
{
  const IniEntry *entry = ini_group_lookup (group, key);
  g_autoptr (GString) line = g_string_new (NULL);

  g_return_if_fail (strpbrk (value, "\r\n") == NULL);

  if (entry != NULL)
    {
      replace (self, entry->value_span, value);
      return;
    }

  append_entry (self, line, find_model (self, group), key, value);
  insert (self, get_group_end (self, group), line->str);
}

void
ini_writer_unset (IniWriter *self, const IniGroup *group, const char *key)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (group != NULL);

  for (guint i = 0; i < group->entries->len; i++)
    {
      const IniEntry *entry = &g_array_index (group->entries, IniEntry, i);

      if (g_ascii_strcasecmp (entry->key, key) == 0)
        replace (self, close_lines (self, entry->line_span), "");
    }
}

void
ini_writer_rename_key (IniWriter *self, const IniEntry *entry, const char *key)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (entry != NULL);

  replace (self, entry->key_span, key);
}

/* Where the line before @offset starts if that line is empty, else @offset. */
static gsize
skip_empty_line_back (const IniWriter *self, gsize offset)
{
  gsize length = strlen (self->newline);

  if (offset > length && memcmp (self->data + offset - length, self->newline, length) == 0 &&
      self->data[offset - length - 1] == '\n')
    return offset - length;

  return offset;
}

void
ini_writer_add_group (IniWriter *self,
                      const IniGroup *after,
                      const char *name,
                      const char *const *pairs)
{
  const IniEntry *model;
  gsize offset;
  g_autoptr (GString) lines = g_string_new (NULL);

  g_return_if_fail (self != NULL);
  g_return_if_fail (pairs != NULL);

  model = find_model (self, after);
  offset = after != NULL ? get_group_end (self, after) : self->size;
  if (offset > text_bom_length (self->text))
    g_string_append (lines, self->newline);

  g_string_append_printf (lines, "[%s]%s", name, self->newline);
  for (; *pairs != NULL; pairs += 2)
    append_entry (self, lines, model, pairs[0], pairs[1]);

  insert (self, offset, lines->str);
}

void
ini_writer_rename_group (IniWriter *self, const IniGroup *group, const char *name)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (group != NULL);

  for (guint i = 0; i < group->sections->len; i++)
    replace (self, ini_group_get_section (group, i)->name_span, name);
}

/* Removes @lines with the empty line that sets them apart from what is above. */
static void
remove_block (IniWriter *self, TextSpan lines)
{
  lines.start = skip_empty_line_back (self, lines.start);
  replace (self, lines, "");
}

void
ini_writer_remove_group (IniWriter *self, const IniGroup *group)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (group != NULL);

  for (guint i = 0; i < group->sections->len; i++)
    remove_block (self, close_lines (self, ini_group_get_section (group, i)->span));
}

void
ini_writer_move_group (IniWriter *self, const IniGroup *group, const IniGroup *before)
{
  const IniSection *section = ini_group_get_section (group, 0);
  TextSpan lines = { section->comment_start, close_lines (self, section->span).end };
  const IniSection *next = ini_group_get_section (before, 0);
  g_autoptr (GString) block = g_string_new_len (self->data + lines.start, lines.end - lines.start);

  g_string_append (block, self->newline);
  insert (self, next->comment_start, block->str);
  remove_block (self, lines);
}

GBytes *
ini_writer_finish (IniWriter *self)
{
  g_autoptr (GBytes) result = NULL;
  gsize length;
  gsize size;
  const char *data;

  g_return_val_if_fail (self != NULL, NULL);

  result = text_splice_all (self->text, (const TextEdit *) self->edits->data, self->edits->len);
  length = strlen (self->newline);
  data = g_bytes_get_data (result, &size);

  if (self->open_ended && size >= length &&
      memcmp (data + size - length, self->newline, length) == 0)
    return g_bytes_new_from_bytes (result, 0, size - length);

  return g_steal_pointer (&result);
}
