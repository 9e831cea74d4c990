/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <sys/stat.h>
#include "model/core/item-types.h"

G_BEGIN_DECLS

/* Reading and writing single files. @name is what an error message calls the file. */

#define ITEM_FILES_MAX_SIZE (256 * 1024 * 1024)

/* Reads a regular file of at most ITEM_FILES_MAX_SIZE. A NUL follows the bytes. @info may be NULL.
 */
GBytes *item_io_read (const char *filename, const char *name, struct stat *info, GError **error);

typedef enum
{
  ITEM_IO_QUICK,
  /* The bytes have been synced to disk when the call returns. */
  ITEM_IO_DURABLE,
} ItemIoDurability;

/* Makes the new file @filename, with the mode and owner of the file @mode_source if there is one.
 */
gboolean item_io_create (const char *filename,
                         const char *name,
                         GBytes *contents,
                         const char *mode_source,
                         ItemIoDurability durability,
                         GError **error);

/* Gives @filename its new @contents whole or not at all, by renaming a copy into its place. It
 * keeps the mode, the owner and any symbolic link. A pipe or a device is written to directly. */
gboolean item_io_replace (const char *filename, GBytes *contents, GError **error);

/* Fails with ITEM_ERROR_OUTSIDE unless @path is relative and stays below its root. */
gboolean item_path_check (const char *path, GError **error);

/* Where @path in @root really is, through any symbolic links. */
char *item_io_resolve (const char *root, const char *path);

/* The hidden name of a copy beside @filename: "a/.b.itemsmith-new". */
char *item_io_dup_copy_name (const char *filename, const char *suffix);

/* Sets @error from errno and returns FALSE. */
gboolean item_io_fail (const char *name, GError **error);

/* These take NULL, for a file that is not there. The hash of that is "". */
gboolean item_bytes_equal (GBytes *a, GBytes *b);
char *item_bytes_hash (GBytes *bytes);
GBytes *item_bytes_ref (GBytes *bytes);

G_END_DECLS
