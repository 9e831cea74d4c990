/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-diagnostic.h"
#include "model/core/item-file-set.h"

G_BEGIN_DECLS

/* What the checkout's own itemproc tool does, for the game's build to call. */
typedef struct
{
  /* A C header with "enum Item". */
  const char *enum_file;
  /* The items' files. The checkout is the one that holds this folder, or else the current one. */
  const char *data_folder;
  const char *output_folder;
  const char *depfile;
} PlatinumItemproc;

/* Writes the outputs and the depfile. It stops only for what would make them wrong, and then
 * writes nothing, appends the errors to @diagnostics and fails with ITEM_ERROR_FAULTY. */
gboolean
platinum_itemproc_run (const PlatinumItemproc *self, GPtrArray *diagnostics, GError **error);

G_END_DECLS
