/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* A JSON text (RFC 8259) with what json-glib does not keep: the place of each value, and every one
 * of an object's members that share a key. It is for files that are edited in place. */
typedef struct _JsonText JsonText;

#define JSON_TEXT_MAX_SIZE (256 * 1024)
#define JSON_TEXT_MAX_DEPTH 32

#define JSON_TEXT_ERROR (json_text_error_quark ())

typedef enum
{
  JSON_TEXT_ERROR_SYNTAX,
  JSON_TEXT_ERROR_ENCODING,
  JSON_TEXT_ERROR_TOO_LARGE,
} JsonTextError;

typedef enum
{
  JSON_TEXT_NULL,
  JSON_TEXT_BOOLEAN,
  JSON_TEXT_INTEGER,
  /* A number with a fraction or an exponent. */
  JSON_TEXT_REAL,
  JSON_TEXT_STRING,
  JSON_TEXT_ARRAY,
  JSON_TEXT_OBJECT,
} JsonTextKind;

typedef struct _JsonTextNode JsonTextNode;

/* One value and its place. The JsonText owns it. */
struct _JsonTextNode
{
  JsonTextKind kind;
  /* A boolean, or an integer clamped to 64 bits. */
  gint64 number;
  /* NULL unless it is a string. */
  const char *string;
  TextSpan span;
  TextPosition position;
  /* For a member of an object: its key, and the key's place with its quotes. */
  const char *key;
  TextSpan key_span;
  TextPosition key_position;
  /* An earlier member has the same key. */
  gboolean repeated;
  /* What an object or array holds, in the order of the text. */
  JsonTextNode *first;
  JsonTextNode *next;
  guint n_children;
};

GQuark json_text_error_quark (void);

/* Sets @fault, which may be NULL, on failure. */
JsonText *json_text_parse (GBytes *bytes, TextPosition *fault, GError **error);

/* Like json_text_parse(), for a file that may have up to @max_size bytes. */
JsonText *
json_text_parse_large (GBytes *bytes, gsize max_size, TextPosition *fault, GError **error);
void json_text_free (JsonText *self);

GBytes *json_text_get_bytes (const JsonText *self);
const JsonTextNode *json_text_get_root (const JsonText *self);

/* A value as it is written. */
char *json_text_dup_source (const JsonText *self, const JsonTextNode *node);

/* Like json_text_dup_source(), but on one line and with uniform spacing, whatever the layout. */
char *json_text_dup_line (const JsonText *self, const JsonTextNode *node);

/* The first member with @key. NULL if there is none, or if @object is NULL or no object. */
const JsonTextNode *json_text_node_find (const JsonTextNode *object, const char *key);

/* Whether @self, which may be NULL, is of that kind. */
gboolean json_text_node_is (const JsonTextNode *self, JsonTextKind kind);

/* Appends @text in quotes, escaping only what JSON requires. */
void json_text_append_string (GString *out, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (JsonText, json_text_free)

G_END_DECLS
