/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/item-project.h"

G_BEGIN_DECLS

/* A pret/pokeplatinum checkout. Its records are the members of enum Item that have a file, and its
 * field keys are JSON member paths, such as "icon.sprite". */
#define PLATINUM_TYPE_PROJECT (platinum_project_get_type ())
G_DECLARE_FINAL_TYPE (PlatinumProject, platinum_project, PLATINUM, PROJECT, ItemProject)

#define PLATINUM_DATA_FOLDER "res/items/data"

/* The id for a name as people type it: "moss charm" is "ITEM_MOSS_CHARM". It fails unless the id is
 * a C identifier that can have a file. It does not look whether the id is taken. */
char *platinum_id_from_name (const char *name, GError **error);

/* "res/items/data/potion.json" for "ITEM_POTION". */
char *platinum_id_to_path (const char *id);

/* Whether a member of enum Item has a file, which an ITEM_UNUSED_* slot has not. */
gboolean platinum_id_has_file (const char *id);

/* Where a field's value starts in the item's file. If the value is an array, such as a description,
 * this is the place of its string number @index. */
TextPosition platinum_record_locate (const ItemRecord *record, const char *key, guint index);

G_END_DECLS
