/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"

G_BEGIN_DECLS

#define SOLARUS_RESOURCE_LIST "project_db.dat"
#define SOLARUS_SCRIPTS_FOLDER "items/"

/* The integer slots of a 0.9 savegame that belong to the quest. Later engines call them "iN". */
#define SOLARUS_FIRST_SLOT 1024
#define SOLARUS_LAST_SLOT 2047

#define SOLARUS_MAX_VARIANTS 1000

/* A character whose behavior is this and an id calls that item's script. */
#define SOLARUS_BEHAVIOR_PREFIX "item#"
/* The dialog that shows while a treasure is held up is this, the id, a dot and the variant. */
#define SOLARUS_TREASURE_PREFIX "_treasure."

/* Whether @id can name an item: it is a path, and is written without escapes in every format. */
gboolean solarus_id_check (const char *id, GError **error);

/* Whether a quest may save something under @name. Both fail with ITEM_ERROR_BAD_VALUE. */
gboolean solarus_variable_check (const char *name, GError **error);

/* ItemField.accepts for a text: it refuses one that was read from a file that is not UTF-8. */
gboolean solarus_accepts_text (GVariant *value, GError **error);

/* Whether @name is an "iN". */
gboolean solarus_variable_is_slot (const char *name);

/* A variable's name made from @stem, which begins with a letter. It is not in the set @taken. */
char *solarus_variable_make_unique (const char *stem, GHashTable *taken);

/* The quest's first slot whose "iN" is not in the set @taken, or -1. */
gint64 solarus_next_free_slot (GHashTable *taken);

char *solarus_treasure_dialog_id (const char *id, gint64 variant);

/* The item in "_treasure.ID.VARIANT" and in what may follow that dialog ("_treasure.ID.1.more"),
 * or NULL. */
char *solarus_treasure_dialog_dup_item (const char *dialog_id);

/* Such an id for the item @new_id, or NULL if it is not one of @old_id's. */
char *
solarus_treasure_dialog_rename (const char *dialog_id, const char *old_id, const char *new_id);

/* Quests key their texts by item: "inventory.caption.item.bow.1", "shop.bow" or "bow.1". Returns
 * such a key for @new_id, or NULL if it is none of @old_id's. @key may also stop after the id's
 * dot. */
char *solarus_text_key_rename (const char *key, const char *old_id, const char *new_id);

G_END_DECLS
