/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/binary.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* How dumps and mods lay out their folders. A *root* is a folder that the game's own paths, such as
 * "Pack/Bootup.pack", start from. */

#define BOTW_WIIU_ROOT "content/"
#define BOTW_WIIU_DLC_ROOT "aoc/0010/"
#define BOTW_SWITCH_ROOT "01007EF00011E000/romfs/"
#define BOTW_SWITCH_DLC_ROOT "01007EF00011F001/romfs/"

#define BOTW_PACK "Pack/Bootup.pack"
#define BOTW_DLC_PACK "Pack/AocMainField.pack"
#define BOTW_RULES_FILE "rules.txt"

typedef enum
{
  BOTW_PLATFORM_UNKNOWN,
  BOTW_PLATFORM_WIIU,
  BOTW_PLATFORM_SWITCH,
} BotwPlatform;

typedef struct
{
  /* From the folder that was searched: "" or a path with a slash at its end. */
  char *prefix;
  gboolean is_dlc;
  /* As the names of its folders tell it. */
  BotwPlatform platform;
} BotwRoot;

/* The BotwRoots in and below @folder. A later one wins, and those of the DLC are last. */
GArray *botw_layout_find_roots (const char *folder);

/* Like botw_layout_find_roots(), for a mod: the roots for the platform of @main_root. That one and
 * the usual one for the DLC count even if they are not on disk yet. */
GArray *botw_layout_find_mod_roots (const char *folder, const char *main_root);

/* The one of the @roots that holds @file as a file of the game, or NULL. */
const BotwRoot *botw_layout_get_file_root (const GArray *roots, const char *file);

/* The folders, each with a slash at its end, that hold the root's files. A root with no folder of
 * its own may have anything else beside them. */
GStrv botw_root_list_folders (const BotwRoot *self);

/* ItemProjectClass.find_bases. Of a game for each platform, it takes that of the mod at @root. */
GStrv botw_layout_find_bases (const char *root, const char *const *game_folders, GError **error);
GStrv
botw_layout_find_bases_for (BotwPlatform platform, const char *const *game_folders, GError **error);

/* The platform that the folder names in the path of a root indicate. */
BotwPlatform botw_layout_get_platform (const char *root);
gboolean botw_layout_is_dlc (const char *root);

/* The root that the shop data's @file lies under, or NULL if it is not laid out as in a mod. */
char *botw_layout_dup_root (const char *file);

/* The base of @mod that has the file @game_path, which starts at a root, or NULL. */
ItemFiles *botw_layout_find_in_game (ItemFiles *mod, const char *game_path);

/* The same for the file that a mod's @path replaces. It points @game_path into @path. */
ItemFiles *botw_layout_find_original (ItemFiles *mod, const char *path, const char **game_path);

BotwPlatform botw_platform_from_order (BinaryOrder order);
BinaryOrder botw_platform_get_order (BotwPlatform platform);

/* Where a new mod has its root, or NULL for an unknown platform. */
const char *botw_platform_get_root (BotwPlatform platform, gboolean for_dlc);

/* Whether both are known, and are not the same. */
gboolean botw_platforms_differ (BotwPlatform a, BotwPlatform b);

/* Fails if botw_platforms_differ(). */
gboolean botw_platforms_check (BotwPlatform game, BotwPlatform mod, GError **error);

G_END_DECLS
