/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

#define PLATINUM_DATA_FOLDER "res/items/data"
#define PLATINUM_ID_PREFIX "ITEM_"
#define PLATINUM_UNUSED_PREFIX "ITEM_UNUSED_"

/* The id for a name as people type it: "moss charm" is "ITEM_MOSS_CHARM". It fails unless the id is
 * a C identifier that can have a file. It does not look whether the id is taken. */
char *platinum_id_from_name (const char *name, GError **error);

/* An id for an item's name, without the characters that no id can have. */
char *platinum_id_suggest (const char *title);

/* "POTION", "potion.json" and "res/items/data/potion.json" for "ITEM_POTION". */
const char *platinum_id_get_stem (const char *id);
char *platinum_id_to_basename (const char *id);
char *platinum_id_to_path (const char *id);

/* Whether a member of enum Item has a file, which an ITEM_UNUSED_* slot has not. */
gboolean platinum_id_has_file (const char *id);

G_END_DECLS
