/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Opens the first of @types that recognises @path, after completing any interrupted save. The
 * @game_folders, which may be NULL, are only read: a project that lies in one is read-only. */
ItemProject *item_project_open (const GType *types,
                                gsize n_types,
                                const char *path,
                                const char *const *game_folders,
                                ItemJob *job,
                                GError **error);

G_END_DECLS
