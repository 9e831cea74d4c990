/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* The numbers that begin the lines of a 0.9 resource list. */
typedef enum
{
  SOLARUS_INI_RESOURCE_MAP = 0,
  SOLARUS_INI_RESOURCE_SOUND = 4,
  SOLARUS_INI_RESOURCE_ITEM = 5,
} SolarusIniResourceType;

typedef struct
{
  gint64 type;
  char *id;
  char *label;
  guint line;
  /* With its line ending. */
  TextSpan span;
  TextSpan id_span;
  TextSpan label_span;
} SolarusIniResource;

/* The project_db.dat of a 0.9 quest, which only its editor reads. */
typedef struct
{
  GBytes *text;
  /* SolarusIniResources, in file order. */
  GPtrArray *all;
  /* Why the rest of the file could not be read, or NULL. */
  char *fault;
  TextPosition fault_position;

  /*< private >*/
  GHashTable *by_key;
} SolarusIniResources;

extern const ItemParser solarus_ini_resources_parser;

void solarus_ini_resources_unref (SolarusIniResources *self);

/* @self may be NULL. */
const SolarusIniResource *solarus_ini_resources_lookup (const SolarusIniResources *self,
                                                        SolarusIniResourceType type,
                                                        const char *id);

/* These append to @edits, from text_edits_new(). An item that is not listed is added. */
void solarus_ini_resources_label_item (const SolarusIniResources *self,
                                       const char *id,
                                       const char *label,
                                       GArray *edits);
void
solarus_ini_resources_remove_item (const SolarusIniResources *self, const char *id, GArray *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusIniResources, solarus_ini_resources_unref)

G_END_DECLS
