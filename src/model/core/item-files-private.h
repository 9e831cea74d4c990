/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-disk.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

ItemFiles *item_files_new_for_disk (ItemDisk *disk);
ItemDisk *item_files_get_disk (ItemFiles *self);

/* @self with @changes laid over it. */
ItemFiles *item_files_with (ItemFiles *self, const ItemFileSet *changes, GError **error);

/* The contents, or NULL for a file that is absent or cannot be read. */
GBytes *item_files_dup (ItemFiles *self, const char *path);

/* What @self has at each of @paths. */
ItemFileSet *item_files_select (ItemFiles *self, const char *const *paths);

/* Adds the paths of the edited parts of @file. */
void item_files_add_parts (ItemFiles *self, const char *file, GStrvBuilder *paths);

/* Fails with ITEM_ERROR_CHANGED unless both have the same at @path. */
gboolean item_files_agree (ItemFiles *self, ItemFiles *other, const char *path, GError **error);

gboolean item_path_is_part (const char *path);

G_END_DECLS
