/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* Ini files as the SimpleIni library reads them, with the place of everything in them.
 *
 * There are no trailing comments, quotes or escapes. Groups and keys ignore ASCII case, a repeated
 * group continues the first, and a repeated key keeps its last value. */

#define INI_ERROR (ini_error_quark ())

#define INI_MAX_SIZE (16 * 1024 * 1024)
#define INI_MAX_LINES 1000000

typedef enum
{
  INI_ERROR_NOT_TEXT,
  INI_ERROR_TOO_LARGE,
} IniError;

typedef struct
{
  char *key;
  char *value;
  TextPosition position;
  TextSpan key_span;
  TextSpan value_span;
  /* With its line ending. */
  TextSpan line_span;
} IniEntry;

/* One "[name]" line and what follows it. */
typedef struct
{
  TextPosition position;
  TextSpan name_span;
  /* Whole lines, from the header to the last entry. */
  TextSpan span;
  /* Where the comment that introduces it starts: span.start if there is none. */
  gsize comment_start;
} IniSection;

typedef struct
{
  /* As its first section spells it. */
  char *name;
  /* IniSections, at least one, and IniEntries, repeated keys included. Both are in file order. */
  GArray *sections;
  GArray *entries;
  /* The first byte in it that is not UTF-8, or line 0. Its strings have U+FFFD in such places. */
  TextPosition bad_encoding;

  /*< private >*/
  GHashTable *by_key;
} IniGroup;

typedef enum
{
  /* Neither a header, a comment nor "key = value". */
  INI_STRAY_NO_KEY,
  /* A header without "]". The entries after it belong to no group. */
  INI_STRAY_OPEN_HEADER,
  /* The first of the entries that stand before any header. */
  INI_STRAY_NO_GROUP,
} IniStrayKind;

/* A line that gives no group a value. */
typedef struct
{
  IniStrayKind kind;
  TextPosition position;
} IniStray;

typedef struct
{
  GBytes *text;
  /* IniGroups and IniStrays, in file order. */
  GPtrArray *groups;
  GArray *strays;

  /*< private >*/
  GHashTable *by_name;
} IniFile;

GQuark ini_error_quark (void);

IniFile *ini_file_parse (GBytes *text, TextPosition *position, GError **error);
IniFile *ini_file_ref (IniFile *self);
void ini_file_unref (IniFile *self);

/* For those who release the g_atomic_rc_box themselves. */
void ini_file_clear (IniFile *self);

const IniGroup *ini_file_lookup (const IniFile *self, const char *name);

/* The entry that counts for @key, or NULL. */
const IniEntry *ini_group_lookup (const IniGroup *self, const char *key);

static inline const IniSection *
ini_group_get_section (const IniGroup *self, guint index)
{
  return &g_array_index (self->sections, IniSection, index);
}

/* These return FALSE for a value that SimpleIni silently replaces with the caller's default. */
gboolean ini_parse_integer (const char *value, gint64 *result);
gboolean ini_parse_boolean (const char *value, gboolean *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IniFile, ini_file_unref)

G_END_DECLS
