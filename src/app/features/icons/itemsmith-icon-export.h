/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/itemsmith-icon.h"

G_BEGIN_DECLS

/* These export an icon: to a file, to the clipboard or by dragging. Variants count from 1. */

void itemsmith_icon_export_png (ItemsmithWorkspace *workspace, Item *item, guint variant);
void itemsmith_icon_export_copy (ItemsmithWorkspace *workspace, Item *item, guint variant);

/* Lets @icon be dragged out as a PNG file. */
void itemsmith_icon_export_setup (ItemsmithIcon *icon);

/* Whether @drop was dragged from @icon. */
gboolean itemsmith_icon_export_is_source (GdkDrop *drop, ItemsmithIcon *icon);

/* Asks where to save @contents, suggesting @name. */
void itemsmith_icon_export_save (ItemsmithWorkspace *workspace, const char *name, GBytes *contents);

/* For a drag: @contents as a file @name in the user's cache. NULL if that cannot be written. */
GdkContentProvider *itemsmith_icon_export_provide (const char *name, GBytes *contents);

G_END_DECLS
