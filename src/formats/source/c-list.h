/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-source.h"

G_BEGIN_DECLS

/* The elements between the braces of an initializer, and edits of them that keep the layout: a
 * row's indent, its line ending, the comment after it, and whether the last row has a comma. Each
 * edit returns the whole new text. */
typedef struct
{
  const CSource *source;
  const CToken *open;
  const CToken *close;
  /* CTokens, none of them empty. */
  GArray *elements;
} CList;

/* @tokens begin with the opening brace. NULL if it is never closed or two commas meet. */
CList *c_list_new (const CSource *source, CTokens tokens);
void c_list_free (CList *self);

CTokens c_list_get (const CList *self, guint index);

/* @index may be the number of elements, to append. */
GBytes *c_list_insert (const CList *self, guint index, const char *element);
GBytes *c_list_remove (const CList *self, guint index);

/* For many changes in one pass: these append to @edits, which is from text_edits_new(). The list
 * must have an element, and its changes must come in the order of their indices. */
void c_list_add_insertion (const CList *self, guint index, const char *element, GArray *edits);
void c_list_add_removal (const CList *self, guint index, GArray *edits);

/* Afterwards the element that was at @from is at @to. */
GBytes *c_list_move (const CList *self, guint from, guint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CList, c_list_free)

G_END_DECLS
