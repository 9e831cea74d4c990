/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"
#include "model/exchange/item-diff.h"

G_BEGIN_DECLS

/* Takes back the @declined ItemChanges, which are from the diff between the edit's base and its
 * result. Unlike setting fields, this never moves a hash. */
gboolean botw_decline_changes (ItemEdit *edit, const GPtrArray *declined, GError **error);

/* Declares the flags of the entries that the edit has added, if its project has declarations.
 * @flag_names, which may be NULL, tells names that the entries themselves do not. */
gboolean botw_declare_added (ItemEdit *edit, const char *const *flag_names, GError **error);

G_END_DECLS
