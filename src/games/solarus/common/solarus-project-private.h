/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

/* solarus-project.c. The sprite is NULL for a lone item file, and empty if its file is missing. */
const SolarusSprite *solarus_project_get_sprite (SolarusProject *self);

/* Writes @animation into the items' sprite, in the place of any of its name. */
gboolean solarus_project_put_animation (SolarusProject *self,
                                        ItemEdit *edit,
                                        const SolarusAnimation *animation,
                                        GError **error);

/* solarus-icons.c. The check fails if the image is unreadable, or a frame is outside it. */
gboolean
solarus_icons_check (SolarusProject *self, const SolarusAnimation *animation, GError **error);
Image *solarus_icons_render_item (ItemProject *project,
                                  const ItemRecord *record,
                                  guint variant,
                                  GError **error);
gboolean solarus_icons_import (ItemProject *project,
                               ItemEdit *edit,
                               const ItemRecord *record,
                               ItemIconImport *import,
                               GError **error);

/* solarus-uses.c */
extern const ItemUseKind solarus_entity_kinds[SOLARUS_N_ENTITY_TYPES];
gboolean solarus_uses_find (ItemProject *project,
                            ItemScan *scan,
                            ItemScan *earlier,
                            const char *const *changed,
                            ItemJob *job,
                            GError **error);
gboolean solarus_uses_set (ItemProject *project,
                           ItemEdit *edit,
                           ItemUse *use,
                           const ItemField *field,
                           GVariant *value,
                           GError **error);

/* solarus-rename-scripts.c. The item's own script has not been moved yet. */
gboolean solarus_rename_in_scripts (SolarusProject *project,
                                    ItemEdit *edit,
                                    const char *old_id,
                                    const char *new_id,
                                    GHashTable *keys,
                                    ItemJob *job,
                                    GError **error);

/* solarus-shops.c */

/* Adds a dialog to @values, which have an item and perhaps a variant. It is not @not_with, which
 * may be NULL. */
gboolean solarus_shops_choose_dialog (
  SolarusProject *project, ItemEdit *edit, const char *not_with, GArray *values, GError **error);

/* A floating value, or NULL if the item needs no flag in such an entity of the map @path. */
GVariant *solarus_project_suggest_flag (SolarusProject *project,
                                        const char *path,
                                        SolarusEntityType type,
                                        const char *item);

/* Warns if @values give a shop's entity another item, but leave it its dialog. */
void solarus_shops_note_swap (SolarusProject *project,
                              ItemEdit *edit,
                              const char *path,
                              const SolarusEntity *offer,
                              const GArray *values);
gboolean solarus_shops_list (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error);
gboolean solarus_shops_change (ItemProject *project,
                               ItemEdit *edit,
                               const ItemShopStep *steps,
                               gsize n_steps,
                               ItemJob *job,
                               GError **error);

G_END_DECLS
