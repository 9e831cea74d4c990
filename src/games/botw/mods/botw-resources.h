/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-layout.h"
#include "model/core/item-file-set.h"

G_BEGIN_DECLS

/* What the game loads from a mod, and so what the size table has entries for: loose files, and the
 * members of packs. */

typedef enum
{
  /* The game has no such resource in the same file, or the game is not available. */
  BOTW_RESOURCE_NEW,
  BOTW_RESOURCE_SAME,
  BOTW_RESOURCE_CHANGED,
} BotwResourceState;

typedef struct
{
  /* The mod's file that is, or holds, the resource. */
  char *file;
  /* As the size table has it: "GameData/ShopGameDataInfo.byml". */
  char *name;
  /* Decompressed. */
  gsize size;
  BotwResourceState state;
  /* It is larger than the game's. */
  gboolean has_grown;
  /* In a .bshop. */
  guint n_tables;
  guint n_wares;
} BotwResource;

/* The BotwResources of the mod whose root for the base game is @main_root. The files in @newer,
 * which may be NULL, count in place of those in @files. What cannot be read is left out. */
GArray *botw_resources_list (ItemFiles *files, const char *main_root, const ItemFileSet *newer);

/* The entry that the retail tables give a resource of this kind and size, or 0 for a kind whose
 * needs we cannot work out. That of a .bshop is an estimate, which is on the high side. */
guint32 botw_resource_get_entry (const BotwResource *self, BinaryOrder order);

/* Any entry below this is too low, whatever the kind. Mod managers use this size for the simplest
 * kinds. */
guint32 botw_resource_get_least_entry (const BotwResource *self, BinaryOrder order);

G_END_DECLS
