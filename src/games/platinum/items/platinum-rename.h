/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* PlatinumProject's rename: moves the item's file, and replaces its constant through the whole
 * checkout. What it leaves to a person is in the edit's notes. */
char *platinum_rename (ItemProject *project,
                       ItemEdit *edit,
                       const ItemRecord *record,
                       const char *name,
                       ItemJob *job,
                       GError **error);

G_END_DECLS
