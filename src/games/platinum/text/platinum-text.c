/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-text"

#include "config.h"

#include "games/platinum/text/platinum-text.h"

#include "formats/nitro/charmap.h"
#include "formats/nitro/nitro-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHARMAP_PATH "tools/msgenc/charmap.txt"
#define METRICS_PATH "res/fonts/font_system.json"
#define SHEET_PATH "res/fonts/font_system.png"

/* The room for the mark that stands for a character without a glyph. */
#define UNKNOWN_WIDTH 6

#define APOSTROPHE 0x2019
#define LEFT_QUOTE 0x201c
#define RIGHT_QUOTE 0x201d

static const ItemRule font_rule = { "unreadable-font", N_ ("Font files that cannot be read"),
                                    ITEM_HARMS_GAME };

/* One of the two files. It has its value or an error. */
typedef struct
{
  Charmap *charmap;
  FontMetrics *metrics;
  GError *error;
  TextPosition position;
} Source;

struct _PlatinumText
{
  Source *characters;
  Source *font;
};

static void
source_clear (gpointer data)
{
  Source *source = data;

  g_clear_pointer (&source->charmap, charmap_unref);
  g_clear_pointer (&source->metrics, g_atomic_rc_box_release);
  g_clear_error (&source->error);
}

static gpointer
parse_charmap (const char *path, GBytes *bytes, GError **error)
{
  Source *source = g_atomic_rc_box_new0 (Source);

  source->charmap = charmap_parse (bytes, &source->position, &source->error);
  return source;
}

static gpointer
parse_metrics (const char *path, GBytes *bytes, GError **error)
{
  Source *source = g_atomic_rc_box_new0 (Source);
  g_autoptr (JsonNode) tree = nitro_json_parse (bytes, &source->position, &source->error);

  if (tree != NULL)
    source->metrics = font_metrics_new (tree, &source->error);

  return source;
}

static Source *
source_read (ItemFiles *files, const char *path, const ItemParser *parser)
{
  GError *error = NULL;
  Source *source = item_files_parse (files, path, parser, &error);

  if (source == NULL)
    {
      source = g_atomic_rc_box_new0 (Source);
      source->error = error;
    }

  return source;
}

PlatinumText *
platinum_text_new (ItemFiles *files)
{
  static const ItemParser charmap_parser = { parse_charmap, source_clear };
  static const ItemParser metrics_parser = { parse_metrics, source_clear };
  PlatinumText *self;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  self = g_new (PlatinumText, 1);
  self->characters = source_read (files, CHARMAP_PATH, &charmap_parser);
  self->font = source_read (files, METRICS_PATH, &metrics_parser);
  return self;
}

void
platinum_text_free (PlatinumText *self)
{
  g_atomic_rc_box_release_full (self->characters, source_clear);
  g_atomic_rc_box_release_full (self->font, source_clear);
  g_free (self);
}

gboolean
platinum_text_equal (const PlatinumText *a, const PlatinumText *b)
{
  return a->characters->charmap == b->characters->charmap && a->font->metrics == b->font->metrics;
}

gboolean
platinum_text_can_measure (const PlatinumText *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->characters->charmap != NULL && self->font->metrics != NULL;
}

static void
check_source (const Source *source, const char *path, GPtrArray *diagnostics)
{
  if (source->error != NULL && !g_error_matches (source->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    item_diagnostics_add (diagnostics, &font_rule, ITEM_SEVERITY_WARNING, path, source->position,
                          "%s", source->error->message);
}

void
platinum_text_check_files (const PlatinumText *self, GPtrArray *diagnostics)
{
  g_return_if_fail (self != NULL);

  check_source (self->characters, CHARMAP_PATH, diagnostics);
  check_source (self->font, METRICS_PATH, diagnostics);
}

static void
sheet_clear (gpointer data)
{
  indexed_image_free (((PlatinumSheet *) data)->image);
}

static gpointer
parse_sheet (const char *path, GBytes *bytes, GError **error)
{
  PlatinumSheet sheet = { pngfile_decode_indexed (bytes, error) };

  if (sheet.image == NULL)
    return NULL;

  return g_atomic_rc_box_dup (sizeof sheet, &sheet);
}

PlatinumSheet *
platinum_sheet_read (ItemFiles *files, GError **error)
{
  static const ItemParser parser = { parse_sheet, sheet_clear };

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  return item_files_parse (files, SHEET_PATH, &parser, error);
}

void
platinum_sheet_unref (PlatinumSheet *self)
{
  g_atomic_rc_box_release_full (self, sheet_clear);
}

static guint
measure_token (const PlatinumText *self, CharmapToken token)
{
  if (self->font->metrics == NULL)
    return 0;
  if (token.kind == CHARMAP_TOKEN_CHARACTER &&
      font_metrics_has_glyph (self->font->metrics, token.code))
    return font_metrics_get_width (self->font->metrics, token.code);
  if (token.kind == CHARMAP_TOKEN_UNKNOWN || token.kind == CHARMAP_TOKEN_CHARACTER)
    return UNKNOWN_WIDTH;

  return 0;
}

/* Without a character map, only line breaks are known. */
static CharmapToken
scan (const PlatinumText *self, const char *text)
{
  if (self->characters->charmap != NULL)
    return charmap_scan (self->characters->charmap, text);

  return (CharmapToken){ *text == '\n' ? CHARMAP_TOKEN_LINE_BREAK : CHARMAP_TOKEN_CHARACTER,
                         g_utf8_next_char (text) - text };
}

PlatinumLayout *
platinum_text_layout (const PlatinumText *self, const char *text)
{
  PlatinumLayout *layout;
  guint x = 0;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (text != NULL, NULL);

  layout = g_new (PlatinumLayout, 1);
  layout->glyphs = g_array_sized_new (FALSE, FALSE, sizeof (PlatinumGlyph), strlen (text));
  layout->widths = g_array_new (FALSE, FALSE, sizeof (guint));

  for (gsize at = 0; text[at] != '\0';)
    {
      CharmapToken token = scan (self, text + at);
      PlatinumGlyph glyph = {
        { at, at + token.length },   layout->widths->len, x,
        measure_token (self, token), token.code,          token.kind == CHARMAP_TOKEN_UNKNOWN
      };

      at = glyph.span.end;
      x += glyph.width;
      if (token.kind == CHARMAP_TOKEN_LINE_BREAK)
        {
          g_array_append_val (layout->widths, x);
          x = 0;
        }
      else if (token.kind != CHARMAP_TOKEN_COMMAND)
        g_array_append_val (layout->glyphs, glyph);
    }

  g_array_append_val (layout->widths, x);
  return layout;
}

void
platinum_layout_free (PlatinumLayout *self)
{
  g_array_unref (self->glyphs);
  g_array_unref (self->widths);
  g_free (self);
}

gboolean
platinum_text_has_glyph (const PlatinumText *self, const PlatinumGlyph *glyph)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return !platinum_text_can_measure (self) ||
         font_metrics_has_glyph (self->font->metrics, glyph->code);
}

static gboolean
is_gap (const char *text, CharmapToken token)
{
  return *text == ' ' || token.kind == CHARMAP_TOKEN_LINE_BREAK;
}

/* A line may break after a hyphen within a word. */
static gboolean
ends_in_hyphen (const char *start, const char *end)
{
  return end - start > 1 && end[-1] == '-' &&
         g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (end - 1)));
}

static const char *
take_word (const PlatinumText *self, const char *start, guint *width)
{
  const char *end = start;

  for (*width = 0; *end != '\0' && !ends_in_hyphen (start, end);)
    {
      CharmapToken token = scan (self, end);

      if (is_gap (end, token))
        break;
      *width += measure_token (self, token);
      end += token.length;
    }

  return end;
}

char *
platinum_text_wrap (const PlatinumText *self, const char *text)
{
  guint space;
  GString *wrapped;
  gboolean spaced = FALSE;
  guint x = 0;

  g_return_val_if_fail (self != NULL, NULL);

  space = measure_token (self, scan (self, " "));
  wrapped = g_string_new (NULL);

  for (const char *at = text; *at != '\0';)
    {
      CharmapToken token = scan (self, at);
      const char *end;
      guint width;

      if (is_gap (at, token))
        {
          spaced = spaced || *at == ' ' || !ends_in_hyphen (text, at);
          at += token.length;
          continue;
        }

      end = take_word (self, at, &width);
      if (wrapped->len > 0 && x + (spaced ? space : 0) + width > PLATINUM_TEXT_WIDTH)
        {
          g_string_append_c (wrapped, '\n');
          x = 0;
        }
      else if (wrapped->len > 0 && spaced)
        {
          g_string_append_c (wrapped, ' ');
          x += space;
        }

      g_string_append_len (wrapped, at, end - at);
      x += width;
      spaced = FALSE;
      at = end;
    }

  return g_string_free_and_steal (wrapped);
}

static gunichar
curl_quote (gunichar before, gunichar typed)
{
  gboolean opens = before == 0 || g_unichar_isspace (before) ||
                   g_unichar_type (before) == G_UNICODE_OPEN_PUNCTUATION;

  if (typed == '"')
    return opens ? LEFT_QUOTE : RIGHT_QUOTE;

  return typed == '\'' ? APOSTROPHE : typed;
}

char *
platinum_text_curl_quotes (gunichar before, const char *typed)
{
  GString *curled = g_string_new (NULL);

  for (const char *at = typed; *at != '\0'; at = g_utf8_next_char (at))
    {
      before = curl_quote (before, g_utf8_get_char (at));
      g_string_append_unichar (curled, before);
    }

  return g_string_free_and_steal (curled);
}

char *
platinum_text_join_article (const char *article, const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  if (article == NULL)
    return g_strconcat (PLATINUM_NAME_START, name, PLATINUM_NAME_END, NULL);

  return g_strconcat (article, " " PLATINUM_NAME_START, name, PLATINUM_NAME_END, NULL);
}

char *
platinum_text_dup_field (const ItemRecord *record, const char *key)
{
  GVariant *value;
  g_autofree const char **lines = NULL;

  g_return_val_if_fail (record != NULL, NULL);

  value = item_record_get_stored (record, key);
  if (value == NULL || !g_variant_is_of_type (value, G_VARIANT_TYPE_STRING_ARRAY))
    return g_strdup (item_record_get_string (record, key));

  lines = g_variant_get_strv (value, NULL);
  return g_strjoinv ("", (char **) lines);
}

GVariant *
platinum_text_to_value (const ItemRecord *record, const char *key, const char *text)
{
  g_auto (GVariantBuilder) lines = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  g_return_val_if_fail (key != NULL, NULL);

  if (!g_str_equal (key, PLATINUM_DESCRIPTION_KEY) ||
      (item_record_get_string (record, key) != NULL && strchr (text, '\n') == NULL))
    return g_variant_new_string (text);

  while (*text != '\0')
    {
      gsize length = strcspn (text, "\n");

      length += text[length] == '\n';
      g_variant_builder_add_value (&lines, g_variant_new_take_string (g_strndup (text, length)));
      text += length;
    }

  return g_variant_builder_end (&lines);
}
