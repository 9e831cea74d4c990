/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Adding and removing items. Saved games hold the items' numbers, so no other item moves unless the
 * user allows it. */

/* platinum_id_from_name(), for an id that no item, constant or file has yet. */
char *platinum_new_id (ItemProject *project, const char *name, GError **error);

/* ItemProjectClass.list_add_options, ItemProjectClass.add and ItemProjectClass.remove. */
void
platinum_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options);
char *
platinum_add (ItemProject *project, ItemEdit *edit, const ItemAddRequest *request, GError **error);
gboolean
platinum_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error);

G_END_DECLS
