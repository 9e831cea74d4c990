/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Adds the fields, and a record for each hash. Those of @previous, which may be NULL, are used
 * again where nothing has changed. */
void botw_records_load (BotwProject *project, BotwProject *previous);

/* The values of an entry as they are stored. A record has them as its data if its fields do not
 * hold all of the entry, which is when it has unknown or malformed members. */
typedef struct
{
  BotwValue *value;
  /* NULL without a SoldOutInfo entry. */
  BotwValue *sold_out;
} BotwStoredEntry;

G_END_DECLS
