/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

typedef enum
{
  SOLARUS_RESOURCE_ITEM,
  SOLARUS_RESOURCE_MAP,
  SOLARUS_RESOURCE_LANGUAGE,
  SOLARUS_RESOURCE_SOUND,
  /* The author and licence of a file. Its id is the path. */
  SOLARUS_RESOURCE_FILE,
  SOLARUS_N_RESOURCE_TYPES,
} SolarusResourceType;

typedef struct
{
  char *id;
  char *description;
  TextPosition position;
  /* The whole entry, the id inside its quotes, and the description with its quotes. If there
   * is none, that span is the empty one after the id. */
  TextSpan span;
  TextSpan id_span;
  TextSpan description_span;
} SolarusResource;

/* The project_db.dat of today's quests: the value of solarus_resources_parser. */
typedef struct
{
  /* SolarusResources, in file order. */
  GArray *lists[SOLARUS_N_RESOURCE_TYPES];
  /* The first thing that is malformed, or NULL. The other entries are there all the same. */
  char *fault;
  TextPosition fault_position;
} SolarusResources;

extern const ItemParser solarus_resources_parser;

void solarus_resources_unref (SolarusResources *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusResources, solarus_resources_unref)

G_END_DECLS
