/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-diagnostic.h"
#include "model/core/item-io.h"
#include "model/core/item-parser.h"

G_BEGIN_DECLS

/* A project's files at one moment: what is on disk, under the edits made so far.
 *
 * It never changes and may be read from any thread. A file is read from disk once and kept, so an
 * unchanged file is the same GBytes pointer in every snapshot. Paths are relative to the root and
 * use "/"; one that is absolute or climbs out of the root fails with ITEM_ERROR_OUTSIDE, and a
 * missing file with G_IO_ERROR_NOT_FOUND. Error messages name the path.
 *
 * The snapshots of a project share one ItemDisk, which caches the files and what was parsed of them
 * under a mutex. A snapshot itself holds only the edited files, and needs no lock.
 *
 * A path with "//" in it, such as "Pack/Bootup.pack//GameData/Shop.byml", is a *part*: the edited,
 * unpacked form of something inside the file before the first "//". It exists only once an edit
 * has written it. ItemProjectClass.assemble packs parts back in when saving, so that no keystroke
 * pays for compression and no undo step holds a whole archive. */
#define ITEM_TYPE_FILES (item_files_get_type ())
G_DECLARE_FINAL_TYPE (ItemFiles, item_files, ITEM, FILES, GObject)

typedef enum
{
  ITEM_LIST_FLAT,
  ITEM_LIST_RECURSIVE,
} ItemListDepth;

ItemFiles *item_files_new (const char *root);
const char *item_files_get_root (ItemFiles *self);

/* The files of a project that is laid over a game. Nothing in the @game_folders is ever written.
 * The @bases are the folders in them that the project takes files from, and a later one wins. */
ItemFiles *
item_files_new_over (const char *root, const char *const *game_folders, const char *const *bases);

/* Neither is NULL. The bases are ItemFiles, which all snapshots of the project share. */
const char *const *item_files_get_game_folders (ItemFiles *self);
const GPtrArray *item_files_get_bases (ItemFiles *self);

/* A new reference to the contents. */
GBytes *item_files_read (ItemFiles *self, const char *path, GError **error);

/* Like item_files_read(), but neither keeps the file nor watches it: for scans of whole trees. */
GBytes *item_files_peek (ItemFiles *self, const char *path, GError **error);

/* Reads and parses a file, or returns a new reference to the value of the last call if the bytes
 * are the same. All snapshots of a project share these values. */
gpointer
item_files_parse (ItemFiles *self, const char *path, const ItemParser *parser, GError **error);

/* The file as it was when the project first read it, before any edit or save, or NULL. */
GBytes *item_files_ref_original (ItemFiles *self, const char *path);

/* The file that holds the part at @path, or a copy of any other path. */
char *item_path_dup_file (const char *path);

gboolean item_files_exists (ItemFiles *self, const char *path);

/* Sorted paths, from the root, of the files in @folder ("" for the root). Hidden entries and links
 * to folders are passed over. */
GStrv item_files_list (ItemFiles *self, const char *folder, ItemListDepth depth);

/* Like item_files_list(), with all subfolders, for a search of the files. Each folder that cannot
 * be listed and each link that is not followed is noted in @unsearched. */
GStrv item_files_list_for_search (ItemFiles *self, const char *folder, GPtrArray *unsearched);

/* Appends a warning that @path was not searched for uses of items, and returns it without a
 * reference. @reason may be the message of an error that starts with the path. */
ItemDiagnostic *item_note_unsearched (GPtrArray *diagnostics, const char *path, const char *reason);

/* Sorted paths, parts among them, that edits have changed since the files were read. */
GStrv item_files_list_edited (ItemFiles *self);

/* Sorted paths whose contents differ between two snapshots of one project. */
GStrv item_files_compare (ItemFiles *self, ItemFiles *other);

/* Fails with ITEM_ERROR_LOCKED if writing @filename, which need not exist, would change one of the
 * @game_folders. These may be NULL. */
gboolean
item_check_outside_game (const char *const *game_folders, const char *filename, GError **error);

G_END_DECLS
