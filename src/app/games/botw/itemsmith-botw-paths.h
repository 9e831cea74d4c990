/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  ITEMSMITH_BOTW_PATHS_FILES = 1 << 0,
  ITEMSMITH_BOTW_PATHS_FOLDERS = 1 << 1,
  ITEMSMITH_BOTW_PATHS_SINGLE = 1 << 2,
  ITEMSMITH_BOTW_PATHS_OPTIONAL = 1 << 3,
} ItemsmithBotwPathsFlags;

/* Something that a tool needs from outside the project. Mark the texts with N_(). */
typedef struct
{
  /* The key under which the project remembers the paths, or NULL if it does not. */
  const char *key;
  const char *title;
  const char *description;
  ItemsmithBotwPathsFlags flags;
  /* Refuses a path that the user has chosen. It may be NULL. */
  gboolean (*check) (const char *path, GError **error);
} ItemsmithBotwPathsKind;

extern const ItemsmithBotwPathsKind itemsmith_botw_game_folders;

/* The paths last chosen for this project, of which there may be none. */
GStrv itemsmith_botw_paths_recall (ItemsmithWorkspace *workspace,
                                   const ItemsmithBotwPathsKind *kind);
void itemsmith_botw_paths_remember (ItemsmithWorkspace *workspace,
                                    const ItemsmithBotwPathsKind *kind,
                                    const char *const *paths);

/* A list of files or folders to add to and remove from. Signal: "changed". */
#define ITEMSMITH_TYPE_BOTW_PATHS (itemsmith_botw_paths_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwPaths, itemsmith_botw_paths, ITEMSMITH, BOTW_PATHS, AdwPreferencesGroup)

/* @paths may be NULL. */
ItemsmithBotwPaths *itemsmith_botw_paths_new (const ItemsmithBotwPathsKind *kind,
                                              const char *const *paths);
const ItemsmithBotwPathsKind *itemsmith_botw_paths_get_kind (ItemsmithBotwPaths *self);
const char *const *itemsmith_botw_paths_get (ItemsmithBotwPaths *self);

/* Whether it has a path, or needs none. */
gboolean itemsmith_botw_paths_is_ready (ItemsmithBotwPaths *self);

G_END_DECLS
