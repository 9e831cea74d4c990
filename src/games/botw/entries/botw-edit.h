/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* ItemProjectClass.set and ItemProjectClass.remove. */
gboolean botw_set_entries (ItemProject *project,
                           ItemEdit *edit,
                           const ItemAssignment *assignments,
                           gsize n_assignments,
                           GError **error);
gboolean botw_remove_entries (ItemProject *project,
                              ItemEdit *edit,
                              const GPtrArray *records,
                              GError **error);

/* ItemProjectClass.add_copies */
gboolean
botw_add_copies (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error);

/* The id for what the user has typed as the field @key, BOTW_DEALER or BOTW_ITEM. An entry may name
 * an actor of another mod, so an id need not be known. */
char *botw_resolve_actor (BotwProject *project, const char *key, const char *text, GError **error);

G_END_DECLS
