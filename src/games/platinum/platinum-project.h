/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-storage.h"
#include "model/core/item-project.h"

G_BEGIN_DECLS

/* A pret/pokeplatinum checkout. Its records are the members of enum Item that have a file, and its
 * field keys are JSON member paths, such as "icon.sprite". */
#define PLATINUM_TYPE_PROJECT (platinum_project_get_type ())
G_DECLARE_FINAL_TYPE (PlatinumProject, platinum_project, PLATINUM, PROJECT, ItemProject)

#define PLATINUM_DATA_FOLDER "res/items/data"
#define PLATINUM_ID_PREFIX "ITEM_"
#define PLATINUM_UNUSED_PREFIX "ITEM_UNUSED_"

/* @project, a PlatinumProject, keeps them. */
PlatinumConstants *platinum_project_get_constants (ItemProject *project);
PlatinumCodeIndex *platinum_project_get_code_index (ItemProject *project);
const PlatinumStorage *platinum_project_get_storage (ItemProject *project);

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

/* Where a field's value starts, in the file that platinum_record_get_path() names. If the value is
 * an array, such as a description, this is the place of its string number @index. */
TextPosition platinum_record_locate (const ItemRecord *record, const char *key, guint index);
const char *platinum_record_get_path (const ItemRecord *record, const char *key);

G_END_DECLS
