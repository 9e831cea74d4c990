/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/build/platinum-row.h"
#include "model/core/item-project.h"

G_BEGIN_DECLS

/* The files that the checkout's itemproc makes: the two archives of data, the headers and the text
 * banks. The archive of items is the first. */
#define PLATINUM_N_TABLES 11

/* What the tables are made from. */
typedef struct
{
  /* Their templates may have no errors. */
  ItemFiles *files;
  /* Each item and unused slot, and its row. */
  const PlatinumConstant *members;
  const PlatinumRow *rows;
  guint n_rows;
  guint n_hidden_scripts;
} PlatinumTables;

/* Reports a header template that is missing or has no place for its rows. */
void platinum_templates_check (ItemFiles *files, GPtrArray *errors);

/* Adds the paths of the templates to @paths. */
void platinum_templates_list (GStrvBuilder *paths);

const char *platinum_table_get_name (guint table);
GBytes *platinum_table_make (guint table, const PlatinumTables *source);

G_END_DECLS
