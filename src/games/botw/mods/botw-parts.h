/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/sarc.h"
#include "games/botw/mods/botw-layout.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The parts (see ItemFiles) of the game's files, through any depth of Yaz0 and SARC.
 *
 * A part's path is a file and then the members that lead to it, as their archives name them, with
 * "//" between. Its bytes are always decompressed. To change a part or to add a member, give its
 * path to item_edit_write().
 *
 * A file that the mod lacks is read from the game. Once a part of it has been edited, saving writes
 * the whole file into the mod. */

/* The part for @member of the archive @container, which is a file or a part. With a NULL @member,
 * the part for what the file @container itself holds, compressed or not. */
char *botw_part_path (const char *container, const char *member);

/* Whether the game expects a file of this name to be compressed: ".sbyml", but not ".sarc". */
gboolean botw_part_is_named_as_compressed (const char *path);

/* What an edit has written to @part, or else what its file has there. While neither changes, this
 * is the same GBytes. A missing file or member is G_IO_ERROR_NOT_FOUND. */
GBytes *botw_part_read (ItemFiles *files, const char *part, GError **error);

/* The names of the members of the archive at @part, with those that edits have added, sorted. */
GStrv botw_part_list (ItemFiles *files, const char *part, GError **error);

/* Where the file at *@path of @files is stored: there, or else in the game. It moves @path on to
 * the game's own path. The result is borrowed, and is @files if neither has the file. */
ItemFiles *botw_parts_find_stored (ItemFiles *files, const char **path);

/* These count a file of the game as the mod's own once a part of it has been edited. The list is
 * sorted, and has the files at any depth. */
gboolean botw_parts_have_file (ItemFiles *files, const char *path);
GStrv botw_parts_list_files (ItemFiles *files, const char *folder);

/* The same list for one of a mod's BotwRoots, without the files of any root inside it. */
GStrv botw_parts_list_root (ItemFiles *files, const GArray *roots, const BotwRoot *root);

/* Adds each file that has an edited part to @outputs, packed anew. Whatever is unchanged keeps its
 * stored bytes. */
gboolean botw_parts_assemble (ItemFiles *files, ItemFileSet *outputs, GError **error);

/* Whether @contents, once unpacked, are those of the game's file that the mod's @path replaces. */
gboolean botw_parts_equal_game (ItemFiles *files, const char *path, GBytes *contents);

G_END_DECLS
