/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/json-text.h"

G_BEGIN_DECLS

/* Edits of a JSON text that touch only the bytes concerned. What they write follows the text's own
 * indent, newline, spacing and escapes. Each returns the whole new text.
 *
 * A value is a GVariant of type "b", "x" or "s", an array of values, an "a{sv}", or NULL for null.
 */

/* A floating value that stands for null inside an object. */
GVariant *json_splice_null (void);

GBytes *json_splice_replace (const JsonText *text, const JsonTextNode *node, GVariant *value);

/* Adds a member to @object after @after, or first if that is NULL. */
GBytes *json_splice_insert (const JsonText *text,
                            const JsonTextNode *object,
                            const JsonTextNode *after,
                            const char *key,
                            GVariant *value);

GBytes *
json_splice_remove (const JsonText *text, const JsonTextNode *parent, const JsonTextNode *child);
GBytes *json_splice_rename (const JsonText *text, const JsonTextNode *member, const char *key);

/* Removes the members of @object that have @key, except the first. */
GBytes *
json_splice_remove_repeats (const JsonText *text, const JsonTextNode *object, const char *key);

/* For a text that is not JSON yet: removes each comma that stands before a closing bracket. */
GBytes *json_splice_drop_trailing_commas (GBytes *bytes);

/* The formatting of a text, for a caller that makes many replacements at once. */
typedef struct _JsonStyle JsonStyle;

JsonStyle *json_style_new (const JsonText *text);
void json_style_free (JsonStyle *self);

/* @value, which is not floating, as it would be written in the place of @model. */
char *json_style_format (const JsonStyle *self, const JsonTextNode *model, GVariant *value);

G_END_DECLS
