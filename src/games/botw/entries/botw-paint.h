/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* The areas of many entries at once. Each @records is an array of the project's ItemRecords. */

typedef struct
{
  /* How many of the entries have each cell. */
  guint counts[BOTW_COLUMNS][BOTW_ROWS];
  guint n_entries;
  /* Those without areas. */
  guint n_following;
} BotwTally;

void botw_tally_count (BotwTally *self, BotwProject *project, const GPtrArray *records);

/* The cells that any of the entries has. */
GArray *botw_tally_list_cells (const BotwTally *self);

/* The areas of a record, which the project keeps. NULL if it follows its dealer or is broken. */
const GArray *botw_paint_get_areas (BotwProject *project, const ItemRecord *record);

typedef enum
{
  BOTW_PAINT_ADD,
  BOTW_PAINT_ERASE,
  BOTW_PAINT_REPLACE,
} BotwPaintMode;

/* An entry that is left without cells follows its dealer. Broken records are passed over. */
gboolean botw_paint (ItemEdit *edit,
                     const GPtrArray *records,
                     const GArray *cells,
                     BotwPaintMode mode,
                     GError **error);

G_END_DECLS
