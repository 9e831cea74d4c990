/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/font.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Text as the game encodes and draws it. */

/* The box that the bag and the shop give a description, in pixels and lines. */
#define PLATINUM_TEXT_WIDTH 216
#define PLATINUM_TEXT_LINES 3

/* The characters that the bag has room for. */
#define PLATINUM_NAME_LENGTH 17

#define PLATINUM_DESCRIPTION_KEY "description"

/* A project's character map and font. Either may be missing, and then goes unchecked. */
typedef struct _PlatinumText PlatinumText;

/* Cheap for files that were read before. */
PlatinumText *platinum_text_new (ItemFiles *files);
void platinum_text_free (PlatinumText *self);

/* Whether both find the same faults, so that an unchanged record need not be checked again. */
gboolean platinum_text_equal (const PlatinumText *a, const PlatinumText *b);

/* Reports a character map or font that is there but cannot be read. */
void platinum_text_check_files (const PlatinumText *self, GPtrArray *diagnostics);

/* Checks name, plural, article and description: their characters, widths and lines. */
void platinum_text_check_item (const PlatinumText *self,
                               const ItemRecord *record,
                               GPtrArray *diagnostics);

/* Whether there is a character map and there are widths, without which nothing can be laid out. */
gboolean platinum_text_can_measure (const PlatinumText *self);

/* One character, or one thing that the game cannot encode, in its place. */
typedef struct
{
  TextSpan span;
  guint line;
  guint x;
  guint width;
  guint16 code;
  /* The character map lacks it. */
  gboolean unknown;
} PlatinumGlyph;

typedef struct
{
  /* PlatinumGlyphs, and the guint width of each line, of which there is at least one. */
  GArray *glyphs;
  GArray *widths;
} PlatinumLayout;

/* Without a character map no glyph is unknown, and without a font none has a width. */
PlatinumLayout *platinum_text_layout (const PlatinumText *self, const char *text);
void platinum_layout_free (PlatinumLayout *self);

/* Whether the font can draw the glyph, or there is no font. */
gboolean platinum_text_has_glyph (const PlatinumText *self, const PlatinumGlyph *glyph);

/* The font's glyphs, for font_get_pixel(). */
typedef struct
{
  IndexedImage *image;
} PlatinumSheet;

PlatinumSheet *platinum_sheet_read (ItemFiles *files, GError **error);
void platinum_sheet_unref (PlatinumSheet *self);

/* @text with its line breaks made anew, each line as full as the box allows. */
char *platinum_text_wrap (const PlatinumText *self, const char *text);

/* @typed with curly quotes for straight ones. It follows @before, which is 0 at the start. */
char *platinum_text_curl_quotes (gunichar before, const char *typed);

/* What stands around an item's name where a message has it with its article. */
#define PLATINUM_NAME_START "{COLOR 255}"
#define PLATINUM_NAME_END "{COLOR 0}"

/* "a {COLOR 255}Potion{COLOR 0}". @article may be NULL. */
char *platinum_text_join_article (const char *article, const char *name);

/* The text of one of an item's fields, with its lines joined. NULL without one. */
char *platinum_text_dup_field (const ItemRecord *record, const char *key);

/* A floating value for the field's new @text, which is a list of lines if it must be. */
GVariant *platinum_text_to_value (const ItemRecord *record, const char *key, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumLayout, platinum_layout_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumSheet, platinum_sheet_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumText, platinum_text_free)

G_END_DECLS
