/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/icons/platinum-members.h"

G_BEGIN_DECLS

/* A checkout's icons, as PlatinumProject needs them. */

/* A reference to the ItemChoices of PLATINUM_SPRITE_KEY or PLATINUM_PALETTE_KEY. NULL if the
 * members of the archive cannot be read. */
GPtrArray *platinum_icons_ref_choices (ItemFiles *files, const char *key);

/* Adds the files of the record's sprite and palette to it, so that it counts as unsaved when they
 * are. Reads no file. */
void platinum_icons_add_files (ItemRecord *record, ItemFiles *files);

/* Reports faults in item_icon.order, icons/meson.build and the members, and items whose sprite or
 * palette is no member. */
void platinum_icons_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);

/* Adds item_icon.narc, and item_icon.naix unless the checkout has only the built archive. */
gboolean
platinum_icons_build (ItemFiles *files, ItemFileSet *outputs, ItemJob *job, GError **error);

/* ItemProjectClass.render_icon and ItemProjectClass.import_icon. */
Image *platinum_icons_render_item (ItemProject *project,
                                   const ItemRecord *record,
                                   guint variant,
                                   GError **error);
gboolean platinum_icons_import_icon (ItemProject *project,
                                     ItemEdit *edit,
                                     const ItemRecord *record,
                                     ItemIconImport *import,
                                     GError **error);

/* An item has one icon. */
gboolean platinum_icons_check_variant (const ItemRecord *record, guint variant, GError **error);

G_END_DECLS
