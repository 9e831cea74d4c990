/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/shops/platinum-cells.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each suggestion compares a name with a whole family, so a file full of faults gets only some. */
#define MAX_SUGGESTIONS 200

gint64
platinum_cell_evaluate (const PlatinumSource *file, PlatinumConstants *constants, CTokens cell)
{
  gint64 value = 0;

  if (!platinum_constants_evaluate (constants, file->source, cell, &value, NULL))
    return PLATINUM_CELL_UNKNOWN;
  return value;
}

ItemDiagnostic *
platinum_cell_report (const PlatinumSource *file,
                      CTokens cell,
                      const char *id,
                      GPtrArray *diagnostics,
                      ItemSeverity severity,
                      const char *format,
                      ...)
{
  g_autofree char *message = NULL;
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  diagnostic = item_diagnostics_add (diagnostics, NULL, severity, file->path,
                                     c_source_locate (file->source, cell.tokens), "%s", message);
  if (id != NULL)
    item_diagnostic_set_item (diagnostic, id, NULL);
  return diagnostic;
}

static gboolean
fix_spelling (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  const char *old, *text;
  guint64 offset;

  g_variant_get (diagnostic->fix_data, "(t&s&s)", &offset, &old, &text);
  return platinum_replace_word (edit, diagnostic->path, offset, old, text, error);
}

ItemDiagnostic *
platinum_cell_report_unknown (const PlatinumSource *file,
                              CTokens cell,
                              const PlatinumFamily *family,
                              GPtrArray *diagnostics)
{
  g_autofree char *name = c_source_dup_text (file->source, cell);
  g_autofree char *label = NULL;
  const char *meant = NULL;
  ItemDiagnostic *diagnostic;
  guint64 offset = c_source_get_span (file->source, cell).start;

  if (diagnostics->len < MAX_SUGGESTIONS)
    meant = platinum_family_suggest (family, name);
  if (meant == NULL)
    return platinum_cell_report (file, cell, NULL, diagnostics, ITEM_SEVERITY_ERROR,
                                 _ ("%s is not in %s"), name, family->path);

  diagnostic =
    platinum_cell_report (file, cell, NULL, diagnostics, ITEM_SEVERITY_ERROR,
                          _ ("%s is not in %s. Did you mean %s?"), name, family->path, meant);
  label = g_strdup_printf (_ ("Change to %s"), meant);
  item_diagnostic_set_fix (diagnostic, label, fix_spelling,
                           g_variant_new ("(tss)", offset, name, meant));
  diagnostic->fix_is_guess = TRUE;
  return diagnostic;
}

ItemDiagnostic *
platinum_cell_check_item (const PlatinumSource *file,
                          CTokens cell,
                          PlatinumConstants *constants,
                          GPtrArray *diagnostics)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  g_autofree char *name = c_source_dup_text (file->source, cell);

  if (platinum_family_lookup (items, name) == NULL)
    {
      if (items->source == NULL ||
          platinum_cell_evaluate (file, constants, cell) != PLATINUM_CELL_UNKNOWN)
        return NULL;
      return platinum_cell_report_unknown (file, cell, items, diagnostics);
    }

  if (g_str_has_prefix (name, "ITEM_UNUSED_") || g_str_has_prefix (name, "MAX_") ||
      g_str_equal (name, "ITEM_NONE"))
    return platinum_cell_report (file, cell, NULL, diagnostics, ITEM_SEVERITY_WARNING,
                                 _ ("%s is not an item that a player can own"), name);
  return NULL;
}

gboolean
platinum_cell_write (
  const PlatinumSource *file, CTokens cell, GVariant *value, ItemEdit *edit, GError **error)
{
  g_autofree char *text = g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
                            ? g_variant_dup_string (value, NULL)
                            : platinum_cell_format_like (cell.tokens, g_variant_get_int64 (value));
  g_autoptr (GBytes) contents =
    text_splice (c_source_get_text (file->source), c_source_get_span (file->source, cell), text);

  return item_edit_write (edit, file->path, contents, error);
}

char *
platinum_cell_format_like (const CToken *model, gint64 value)
{
  gboolean hexadecimal = model->length > 2 && g_ascii_strncasecmp (model->text, "0x", 2) == 0;

  return g_strdup_printf (hexadecimal ? "0x%X" : "%u", (guint) value);
}

gboolean
platinum_fail_changed (const char *path, GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED, _ ("%s has changed meanwhile"), path);
  return FALSE;
}

gboolean
platinum_replace_word (
  ItemEdit *edit, const char *path, gsize offset, const char *old, const char *text, GError **error)
{
  g_autoptr (GBytes) before = item_edit_read (edit, path, error);
  g_autoptr (GBytes) after = NULL;
  gsize end = offset + strlen (old);
  const char *data;
  gsize size;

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
