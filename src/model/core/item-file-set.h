/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

/* Whole files by relative path: what a build makes or a save writes. */
typedef struct _ItemFileSet ItemFileSet;

ItemFileSet *item_file_set_new (void);
ItemFileSet *item_file_set_copy (const ItemFileSet *self);
void item_file_set_free (ItemFileSet *self);

/* Takes @contents, and replaces an earlier entry. NULL stands for a file that must not exist. */
void item_file_set_take (ItemFileSet *self, const char *path, GBytes *contents);
void item_file_set_remove (ItemFileSet *self, const char *path);
GBytes *item_file_set_get (const ItemFileSet *self, const char *path);
gboolean item_file_set_contains (const ItemFileSet *self, const char *path);
guint item_file_set_get_size (const ItemFileSet *self);

/* The paths, sorted. */
GStrv item_file_set_list (const ItemFileSet *self);

/* The keys of a table of strings, sorted. */
GStrv item_paths_sorted (GHashTable *paths);

/* Writes generated files into @folder, through an ItemStaging. */
gboolean
item_file_set_write (const ItemFileSet *self, const char *folder, guint *n_written, GError **error);

/* Atomically replaces one file outside any project, keeping its mode and any link to it. */
gboolean item_replace_file (const char *filename, GBytes *contents, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemFileSet, item_file_set_free)

G_END_DECLS
