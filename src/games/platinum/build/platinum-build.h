/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/build/platinum-row.h"
#include "model/core/item-file-set.h"

G_BEGIN_DECLS

/* The files that the itemproc of a JSON checkout makes: two data archives, headers and text banks.
 */

#define PLATINUM_ITEM_ARCHIVE "pl_item_data.narc"
#define PLATINUM_BERRY_ARCHIVE "nuts_data.narc"

/* What they are made from. None of it may have errors. */
typedef struct
{
  ItemFiles *files;
  /* Each item and unused slot, and its row. */
  const PlatinumConstant *members;
  const PlatinumRow *rows;
  guint n_slots;
  guint n_hidden_scripts;
} PlatinumBuildInput;

/* Whether the checkout's itemproc makes hidden_item_scripts.h, as it does since 19 May 2026. */
gboolean platinum_build_has_hidden_scripts (ItemFiles *files);

/* How many rows that header has, or 0 if there is no such header. */
guint platinum_build_count_hidden_scripts (ItemFiles *files,
                                           PlatinumConstants *constants,
                                           GPtrArray *errors);

/* Reports a header template that is missing or has no place for its rows. */
void platinum_templates_check (ItemFiles *files, GPtrArray *errors);

/* Adds the paths of the templates to @paths. */
void platinum_templates_list (ItemFiles *files, GStrvBuilder *paths);

/* The names of the outputs, in the order of the game's Meson rule. */
GStrv platinum_build_list_tables (ItemFiles *files);
void platinum_build_tables (const PlatinumBuildInput *input, ItemFileSet *outputs);

G_END_DECLS
