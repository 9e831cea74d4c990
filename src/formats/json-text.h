/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>
#include "formats/text.h"

G_BEGIN_DECLS

/* A JSON text as json-glib reads it in strict mode, with what json-glib does not keep: the place of
 * each value, and every one of an object's members that share a key. */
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

typedef struct _JsonSpot JsonSpot;

/* One value and its place. The JsonText owns it. */
struct _JsonSpot
{
  JsonNode *node;
  TextSpan span;
  TextPosition position;
  /* For a member of an object: its key, and the key's place with its quotes. */
  const char *key;
  TextSpan key_span;
  TextPosition key_position;
  /* An earlier member has the same key. */
  gboolean repeated;
  /* What an object or array holds, in the order of the text. */
  JsonSpot *first;
  JsonSpot *next;
  guint n_children;
};

GQuark json_text_error_quark (void);

/* Sets @fault, which may be NULL, on failure. */
JsonText *json_text_parse (GBytes *bytes, TextPosition *fault, GError **error);
void json_text_free (JsonText *self);

GBytes *json_text_get_bytes (const JsonText *self);
const JsonSpot *json_text_get_root (const JsonText *self);

/* A value as it is written. */
char *json_text_dup_source (const JsonText *self, const JsonSpot *spot);

/* The first member with @key. NULL if there is none, or if @object is NULL or no object. */
const JsonSpot *json_spot_find (const JsonSpot *object, const char *key);

/* The value if it is a string, else NULL. */
const char *json_spot_get_string (const JsonSpot *self);

/* Appends @text in quotes, escaping only what JSON requires. */
void json_text_append_string (GString *out, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (JsonText, json_text_free)

G_END_DECLS
