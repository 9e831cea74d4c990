/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/c-source.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* A header or a generated/ list of the checkout, parsed once for as long as its bytes stay. */
typedef struct
{
  char *path;
  /* NULL if the file is missing or broken, which @error and @position then describe. */
  CSource *source;
  GError *error;
  TextPosition position;
} PlatinumSource;

/* Neither returns NULL. */
PlatinumSource *platinum_source_load (ItemFiles *files, const char *path);
PlatinumSource *platinum_source_new (const char *path, GBytes *text);
void platinum_source_unref (PlatinumSource *self);

/* Appends an error and returns FALSE if the file is missing or broken. */
gboolean platinum_source_check (const PlatinumSource *self, GPtrArray *diagnostics);

/* The file as @edit has it. A broken one fails with ITEM_ERROR_LOCKED, naming the place. */
PlatinumSource *platinum_source_edit (ItemEdit *edit, const char *path, GError **error);

/* Whether res/items/meson.build, the game's rule for building its items, mentions @file_name. */
gboolean platinum_meson_rule_names (ItemFiles *files, const char *file_name);

#define PLATINUM_ITEM_CSV_PATH "res/items/pl_item_data.csv"

/* Whether the game builds its items from that file. Beside JSON files it may be a leftover. */
gboolean platinum_items_are_csv (ItemFiles *files);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumSource, platinum_source_unref)

G_END_DECLS
