/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

/* Writing the entities of a map. Shops, uses and renaming all go through this. */

/* A field for each SolarusMember. Two have the key "item": a treasure's, and the named item's. */
extern const ItemField solarus_entity_fields[SOLARUS_N_MEMBERS];

/* A floating value, or NULL for none. */
GVariant *solarus_entity_dup_value (const SolarusEntity *self, SolarusMember member);

/* Returns @source, the text of @entity, with @values: ItemAssignments of solarus_entity_fields. */
char *solarus_entity_format (SolarusProject *project,
                             const SolarusEntity *entity,
                             GBytes *source,
                             const GArray *values,
                             GError **error);

/* Like solarus_entity_format(), for an entity in the map @file. The change is appended to
 * @edits. */
gboolean solarus_entity_assign (SolarusProject *project,
                                const SolarusEntity *entity,
                                GBytes *file,
                                const GArray *values,
                                GArray *edits,
                                GError **error);

/* Returns @values as the user has given them, checked against the items, with what follows from
 * them: an item that lacks the entity's variant gets its first. Values of other fields are left
 * out. */
GArray *solarus_entity_complete (SolarusProject *project,
                                 const SolarusEntity *entity,
                                 const GArray *values,
                                 GError **error);

/* Completes and assigns @values, and writes the map @path. */
gboolean solarus_entity_change (SolarusProject *project,
                                ItemEdit *edit,
                                const char *path,
                                const SolarusEntity *entity,
                                const GArray *values,
                                GError **error);

G_END_DECLS
