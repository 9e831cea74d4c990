/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/platinum-row.h"
#include "model/item-project.h"

G_BEGIN_DECLS

#define PLATINUM_ITEM_ARCHIVE "pl_item_data.narc"

/* Reports a header template that is missing or has no place for its rows. */
void platinum_templates_check (ItemFiles *files, GPtrArray *errors);

/* Adds the paths of the templates to @paths. */
void platinum_templates_list (GStrvBuilder *paths);

/* Adds the eleven files that the checkout's itemproc makes: the two archives of data, the headers
 * and the text banks. @rows has a PlatinumRow for each item and unused slot. The templates may
 * have no errors. */
void platinum_build_data (ItemFiles *files,
                          const PlatinumFamily *items,
                          const GArray *rows,
                          guint n_hidden_scripts,
                          ItemFileSet *outputs);

G_END_DECLS
