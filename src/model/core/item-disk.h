/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-file-set.h"
#include "model/core/item-parser.h"

G_BEGIN_DECLS

/* The two caches that all snapshots of a project share, until an outside change replaces them.
 *
 * - The files that have been read. Each has its *first* bytes, which edits are laid over and which
 *   never change, and its *last* bytes, which were last read or saved and should still be on disk.
 *   NULL bytes are a file that is absent.
 * - The last value that each ItemParser has made of each path. A value never changes.
 *
 * One mutex guards both tables and the last bytes, so any thread may call these functions. It is
 * not held while a file is read or parsed. Each GBytes that a function gives out is a new
 * reference. */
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

/* Sets the last bytes of a file that has been read, after a save. */
void item_disk_note_written (ItemDisk *self, const char *path, GBytes *contents);

/* A new set with the first bytes of the files that saves have changed. */
ItemFileSet *item_disk_list_rewritten (ItemDisk *self);

/* Looks at every known file, and returns the paths that other programs have changed. */
GStrv item_disk_find_changes (ItemDisk *self);

/* A new ItemDisk whose first bytes are the last bytes of @self. It reads the @changed files again,
 * and shares the parsed values. */
ItemDisk *item_disk_renew (ItemDisk *self, const char *const *changed);

/* Adds to the set @different each path that either disk knows and whose first bytes differ between
 * them. */
void item_disk_compare (ItemDisk *self, ItemDisk *other, GHashTable *different);

/* The absolute paths of the known files' folders. */
GStrv item_disk_list_folders (ItemDisk *self);

/* See item_files_parse(). */
gpointer item_disk_parse (
  ItemDisk *self, const char *path, GBytes *bytes, const ItemParser *parser, GError **error);

G_END_DECLS
