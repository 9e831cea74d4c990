/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-file-set.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* What a project's snapshots know of the disk. For each file that has been read, it keeps the bytes
 * *first* seen, which edits are laid over and which saving does not change, and the bytes *last*
 * read or written, which should still be there. NULL bytes are a file that is absent. All functions
 * are thread-safe. */
#define ITEM_TYPE_DISK (item_disk_get_type ())
G_DECLARE_FINAL_TYPE (ItemDisk, item_disk, ITEM, DISK, GObject)

ItemDisk *item_disk_new (const char *root);
const char *item_disk_get_root (ItemDisk *self);

/* See item_files_new_over(). Set them before @self is shared. It takes a reference to @bases. */
void item_disk_set_game (ItemDisk *self, const char *const *folders, GPtrArray *bases);
const char *const *item_disk_get_game_folders (ItemDisk *self);
const GPtrArray *item_disk_get_bases (ItemDisk *self);

/* Reads the file if it is new to @self. Its absence is no error. */
gboolean item_disk_read_first (ItemDisk *self, const char *path, GBytes **contents, GError **error);
gboolean item_disk_read_last (ItemDisk *self, const char *path, GBytes **contents, GError **error);

/* Like item_disk_read_first(), but returns FALSE rather than read. */
gboolean item_disk_lookup_first (ItemDisk *self, const char *path, GBytes **contents);

void item_disk_note_written (ItemDisk *self, const char *path, GBytes *contents);

/* The first bytes of the files that saves have changed. */
ItemFileSet *item_disk_list_rewritten (ItemDisk *self);

/* Looks at every known file, and returns the paths that other programs have changed. */
GStrv item_disk_find_changes (ItemDisk *self);

/* A new start from what is on disk now, given those paths. It keeps what has been parsed. */
ItemDisk *item_disk_renew (ItemDisk *self, const char *const *changed);

/* Adds to the set @different each path known to either whose first bytes differ. */
void item_disk_compare (ItemDisk *self, ItemDisk *other, GHashTable *different);

/* The absolute paths of the known files' folders. */
GStrv item_disk_list_folders (ItemDisk *self);

gpointer item_disk_parse (
  ItemDisk *self, const char *path, GBytes *bytes, const ItemParser *parser, GError **error);

G_END_DECLS
