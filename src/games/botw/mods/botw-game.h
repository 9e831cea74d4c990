/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-layout.h"

G_BEGIN_DECLS

#define BOTW_ACTOR_FOLDER "Actor/Pack"
#define BOTW_ACTOR_SUFFIX ".sbactorpack"

/* The game's own folders, which are only read, and a mod laid over them.
 *
 * Where several have a file of one name, the mod's wins over the game's. Within each, the DLC's
 * wins over the others, and a later folder's over an earlier one's. */
typedef struct _BotwGame BotwGame;

/* One file of a game or a mod. */
typedef struct
{
  ItemFiles *files;
  char *path;
  /* Without folders and extension: "Npc_Road_001", "G-6_Static". */
  char *name;
  /* Also if it has only been edited, and so is not in the mod's folder before the next save. */
  gboolean in_mod;
  /* A file of the game that the mod has its own copy of. */
  gboolean replaced;
  /* For a map unit in the pack at @path: its path in the pack, and its bytes as they are stored. */
  char *member;
  GBytes *stored;
} BotwSource;

/* Each of @folders is a root, with Actor/ or Map/ in it, or has roots below it as dumps and mods
 * for either platform do. @mod may be NULL. */
BotwGame *botw_game_new (const char *const *folders, ItemFiles *mod, GError **error);

/* The bases of @files, and over them the mod that has the BotwRoots @mod_roots in @files. It takes
 * files for its root @main_root. Both are NULL if @files are no mod. */
BotwGame *
botw_game_new_for_files (ItemFiles *files, const GArray *mod_roots, const char *main_root);
void botw_game_free (BotwGame *self);

/* Sets @order if the names of the game's folders tell the platform. */
gboolean botw_game_get_order (const BotwGame *self, BinaryOrder *order);

/* The BotwSources at any depth in @folder whose names end in @suffix, sorted by name: each file in
 * effect, and each that the mod has replaced. */
GPtrArray *botw_game_list (const BotwGame *self, const char *folder, const char *suffix);

/* The same for the map units in @folder, which may also be in Pack/TitleBG.pack or in the DLC's
 * Pack/AocMainField.pack. It fails if one of these cannot be read. */
GPtrArray *botw_game_list_units (const BotwGame *self, const char *folder, GError **error);

/* The file in effect for @path, which starts at a root, or NULL. */
BotwSource *botw_game_find (const BotwGame *self, const char *path);

/* Where the mod has its copy of @source, or would have it. To change the file, write parts of this
 * path (see botw-parts.h): saving then takes the rest from the game. */
char *botw_game_dup_mod_path (const BotwGame *self, const BotwSource *source, GError **error);

void botw_source_free (BotwSource *self);

/* Where the file is on disk, for messages. */
char *botw_source_dup_location (const BotwSource *self);

/* The file's decompressed bytes, without edits to its parts. They are not kept. */
GBytes *botw_source_read (const BotwSource *self, GError **error);

/* item_files_parse() on the file as it is stored. All snapshots of a project share the value. */
gpointer botw_source_parse (const BotwSource *self, const ItemParser *parser, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwGame, botw_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwSource, botw_source_free)

G_END_DECLS
