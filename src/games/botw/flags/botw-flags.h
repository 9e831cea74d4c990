/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-files.h"

G_BEGIN_DECLS

#define BOTW_FLAGS_MEMBER "GameData/gamedata.ssarc"
#define BOTW_DISPLAY_PREFIX "MainField_"

/* Most sold-out flags are named "<Dealer>_SoldOut". */
#define BOTW_SOLD_OUT_WORD "SoldOut"

/* The ResetType of a flag that is reset at midnight, as a shop's must be. */
#define BOTW_RESET_AT_MIDNIGHT 3

/* The limit of the flag that counts what has been bought. */
#define BOTW_MAX_STOCK 65535

typedef struct
{
  const char *name;
  gint32 reset_type;
  /* From a table of booleans, as the flag of a display item or a sold-out flag is. */
  gboolean is_boolean;
} BotwFlag;

/* The boolean and integer save flags that a gamedata.ssarc declares. It never changes. */
typedef struct _BotwFlags BotwFlags;

/* Reads the archive at @part. Members that are as @previous, which may be NULL, found them are not
 * parsed again, and if all are, the result is @previous itself. */
BotwFlags *
botw_flags_load (ItemFiles *files, const char *part, BotwFlags *previous, GError **error);
BotwFlags *botw_flags_ref (BotwFlags *self);
void botw_flags_unref (BotwFlags *self);

const BotwFlag *botw_flags_lookup (const BotwFlags *self, guint32 hash);

/* The borrowed names of the boolean flags that have @word in them, sorted. */
GPtrArray *botw_flags_search (const BotwFlags *self, const char *word);

/* "<dealer>_<item>" and "MainField_<item>_<map id>". */
char *botw_flag_name_menu (const char *dealer, const char *item);
char *botw_flag_name_display (const char *item, guint32 map_id);

/* The item in the name of a display item's flag, or NULL if @name is not of that form. */
char *botw_flag_dup_display_item (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwFlags, botw_flags_unref)

G_END_DECLS
