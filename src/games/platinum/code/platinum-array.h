/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-list.h"
#include "games/platinum/code/platinum-code.h"

G_BEGIN_DECLS

/* An array of the game's code: "NAME [SIZE] = { … }". */
typedef struct
{
  PlatinumSource *file;
  char *name;
  const CToken *declaration;
  /* What stands between the first square brackets, which is mostly nothing. */
  CTokens size;
  /* NULL if the braces are never closed, or two commas meet. */
  CList *list;
} PlatinumArray;

/* An element "{ item, number }", with or without designators. */
typedef struct
{
  CTokens item;
  CTokens number;
} PlatinumPair;

/* The array whose name is @token of @file, or NULL if none is defined there. */
PlatinumArray *platinum_array_read (PlatinumSource *file, const CToken *token);

/* These return NULL rather than an array with no list. */
PlatinumArray *platinum_array_read_named (PlatinumSource *file, const char *name);
PlatinumArray *platinum_array_find (ItemProject *project, const char *name, const char *usual_path);

/* The array as @edit has it. It is valid for only one of the edits below. */
PlatinumArray *
platinum_array_open (ItemEdit *edit, const char *path, const char *name, GError **error);

void platinum_array_free (PlatinumArray *self);

guint platinum_array_get_length (const PlatinumArray *self);

/* FALSE if the element has another form. */
gboolean platinum_array_get_pair (const PlatinumArray *self, guint index, PlatinumPair *pair);

/* These edits change nothing outside the array. If its size is stated as a number, they update
 * it. */
gboolean platinum_array_insert (
  const PlatinumArray *self, ItemEdit *edit, guint index, const char *element, GError **error);

/* Inserts a pair that is written as the array's other pairs are. */
gboolean platinum_array_insert_pair (const PlatinumArray *self,
                                     ItemEdit *edit,
                                     guint index,
                                     const char *item,
                                     gint64 number,
                                     GError **error);
gboolean
platinum_array_remove (const PlatinumArray *self, ItemEdit *edit, guint index, GError **error);
gboolean platinum_array_move (
  const PlatinumArray *self, ItemEdit *edit, guint from, guint to, GError **error);

/* A NULL @item and a negative @number stay as they are. */
gboolean platinum_array_set_pair (const PlatinumArray *self,
                                  ItemEdit *edit,
                                  guint index,
                                  const char *item,
                                  gint64 number,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumArray, platinum_array_free)

G_END_DECLS
