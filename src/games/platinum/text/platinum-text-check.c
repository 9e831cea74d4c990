/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-text-check"

#include "config.h"

#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/text/platinum-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* How many characters, and how many lines, of one text are reported. */
#define MAX_FINDINGS 8

static const ItemRule character_rule = { "unknown-character",
                                         N_ ("Characters that the game does not have"),
                                         ITEM_HARMS_GAME };
static const ItemRule fit_rule = { "text-display", N_ ("Text that does not show properly"),
                                   ITEM_HARMS_GAME };

typedef struct
{
  const PlatinumText *font;
  const ItemRecord *record;
  const char *key;
  const char *text;
  const PlatinumLayout *layout;
  GPtrArray *diagnostics;
} Check;

/* The number of the JSON string that holds the byte at @offset. */
static guint
find_string (const Check *check, gsize offset)
{
  GVariant *value = item_record_get_stored (check->record, check->key);
  g_autofree const char **strings = NULL;
  guint index = 0;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING_ARRAY))
    return 0;

  strings = g_variant_get_strv (value, NULL);
  for (; strings[index] != NULL && strings[index + 1] != NULL && offset >= strlen (strings[index]);
       index++)
    offset -= strlen (strings[index]);

  return index;
}

G_GNUC_PRINTF (4, 5)
static ItemDiagnostic *
report (const Check *check, ItemSeverity severity, gsize offset, const char *format, ...)
{
  TextPosition position =
    platinum_record_locate (check->record, check->key, find_string (check, offset));
  g_autofree char *message = NULL;
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  diagnostic = item_diagnostics_add (
    check->diagnostics, severity == ITEM_SEVERITY_ERROR ? &character_rule : &fit_rule, severity,
    platinum_record_get_path (check->record, check->key), position, "%s: %s", check->key, message);
  item_diagnostic_set_item (diagnostic, check->record->id, check->key);
  return diagnostic;
}

static void
offer_text (const Check *check, ItemDiagnostic *diagnostic, const char *label, const char *text)
{
  item_diagnostic_set_fix_value (diagnostic, label,
                                 platinum_text_to_value (check->record, check->key, text));
}

static void
report_unknown (const Check *check, gsize offset, const char *source)
{
  gunichar character = g_utf8_get_char (source);

  if (character == '\'' || character == '"')
    {
      g_autofree char *curled = platinum_text_curl_quotes (0, check->text);
      const char *message;

      if (character == '"')
        message = _ ("The game has no straight quotation mark; write “ or ”");
      else
        message = _ ("The game has no straight apostrophe; write ’");

      offer_text (check, report (check, ITEM_SEVERITY_ERROR, offset, "%s", message),
                  _ ("Use Curly Quotes"), curled);
    }
  else if (character == '{')
    report (check, ITEM_SEVERITY_ERROR, offset, _ ("“%s” is not a command of charmap.txt"), source);
  else
    report (
      check, ITEM_SEVERITY_ERROR, offset,
      _ (
        "The character “%s” (U+%04X) is not in charmap.txt, so the game cannot be built with it. Use another character."),
      g_unichar_isprint (character) ? source : "�", character);
}

static void
check_characters (const Check *check)
{
  g_autoptr (GPtrArray) reported = g_ptr_array_new_with_free_func (g_free);
  const GArray *glyphs = check->layout->glyphs;

  for (guint i = 0; i < glyphs->len && reported->len < MAX_FINDINGS; i++)
    {
      const PlatinumGlyph *glyph = &g_array_index (glyphs, PlatinumGlyph, i);
      g_autofree char *source = NULL;

      if (!glyph->unknown && platinum_text_has_glyph (check->font, glyph))
        continue;

      source = g_strndup (check->text + glyph->span.start, glyph->span.end - glyph->span.start);
      if (g_ptr_array_find_with_equal_func (reported, source, g_str_equal, NULL))
        continue;

      if (glyph->unknown)
        report_unknown (check, glyph->span.start, source);
      else
        report (check, ITEM_SEVERITY_WARNING, glyph->span.start,
                _ ("The font has no glyph for “%s”"), source);
      g_ptr_array_add (reported, g_steal_pointer (&source));
    }
}

static void
check_name (const Check *check)
{
  guint length = check->layout->glyphs->len;

  if (length > PLATINUM_NAME_LENGTH)
    report (check, ITEM_SEVERITY_WARNING, 0,
            ngettext ("The name has %u character, but the bag has room for %u",
                      "The name has %u characters, but the bag has room for %u", length),
            length, PLATINUM_NAME_LENGTH);
  if (check->layout->widths->len > 1)
    report (check, ITEM_SEVERITY_WARNING, 0,
            _ ("The name has a line break, but the bag shows only one line"));
}

static gboolean
fits (const PlatinumLayout *layout)
{
  for (guint i = 0; i < layout->widths->len; i++)
    if (g_array_index (layout->widths, guint, i) > PLATINUM_TEXT_WIDTH)
      return FALSE;

  return layout->widths->len <= PLATINUM_TEXT_LINES;
}

static void
offer_wrapping (const Check *check, ItemDiagnostic *diagnostic)
{
  g_autofree char *wrapped = platinum_text_wrap (check->font, check->text);
  g_autoptr (PlatinumLayout) layout = platinum_text_layout (check->font, wrapped);

  if (platinum_text_can_measure (check->font) && fits (layout))
    offer_text (check, diagnostic, _ ("Re-wrap"), wrapped);
}

static void
check_box (const Check *check)
{
  const PlatinumLayout *layout = check->layout;
  guint n_lines = layout->widths->len;
  guint n_reported = 0;

  for (guint i = 0; i < layout->glyphs->len && n_reported < MAX_FINDINGS; i++)
    {
      const PlatinumGlyph *glyph = &g_array_index (layout->glyphs, PlatinumGlyph, i);
      guint width = g_array_index (layout->widths, guint, glyph->line);

      if (glyph->x <= PLATINUM_TEXT_WIDTH && glyph->x + glyph->width > PLATINUM_TEXT_WIDTH)
        {
          offer_wrapping (check,
                          report (check, ITEM_SEVERITY_WARNING, glyph->span.start,
                                  _ ("Line %u is %u pixels wide, but the text box has room for %u"),
                                  glyph->line + 1, width, PLATINUM_TEXT_WIDTH));
          n_reported++;
        }
    }

  if (n_lines > PLATINUM_TEXT_LINES)
    offer_wrapping (
      check, report (check, ITEM_SEVERITY_WARNING, strlen (check->text),
                     ngettext ("The text has %u line, but the text box shows only %u",
                               "The text has %u lines, but the text box shows only %u", n_lines),
                     n_lines, PLATINUM_TEXT_LINES));
}

/* The strings of a list are joined as they are, so two words can run together. */
static void
check_line_ends (const Check *check)
{
  GVariant *value = item_record_get_stored (check->record, check->key);
  g_autofree const char **strings = NULL;
  gsize offset = 0;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_STRING_ARRAY))
    return;

  strings = g_variant_get_strv (value, NULL);
  for (guint i = 0; strings[i] != NULL && strings[i + 1] != NULL; i++)
    {
      gsize length = strlen (strings[i]);

      offset += length;
      if (length > 0 && !g_ascii_isspace (strings[i][length - 1]) &&
          !g_ascii_isspace (*strings[i + 1]))
        {
          g_autoptr (GString) mended = g_string_insert_c (g_string_new (check->text), offset, '\n');

          offer_text (check,
                      report (check, ITEM_SEVERITY_WARNING, offset - 1,
                              _ ("This line does not end in \\n, so the next one runs on from it")),
                      _ ("End the Line"), mended->str);
          return;
        }
    }
}

static void
check_description (const Check *check)
{
  check_line_ends (check);
  check_box (check);
}

void
platinum_text_check_item (const PlatinumText *self,
                          const ItemRecord *record,
                          GPtrArray *diagnostics)
{
  static const struct
  {
    const char *key;
    void (*check_size) (const Check *check);
  } texts[] = {
    { "name", check_name },
    { "plural", check_name },
    { "article" },
    { PLATINUM_DESCRIPTION_KEY, check_description },
  };

  g_return_if_fail (self != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = platinum_text_dup_field (record, texts[i].key);
      g_autoptr (PlatinumLayout) layout = text != NULL ? platinum_text_layout (self, text) : NULL;
      Check check = { self, record, texts[i].key, text, layout, diagnostics };

      if (text == NULL)
        continue;

      check_characters (&check);
      if (texts[i].check_size != NULL)
        texts[i].check_size (&check);
    }
}
