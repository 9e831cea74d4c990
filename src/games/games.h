/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Opens @path as whichever game recognises it. */
ItemProject *games_open (const char *path, ItemJob *job, GError **error);

G_END_DECLS
