/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The user's own picture of the world, which is remembered for the project.
 * Read-only property: "texture", NULL without a picture. */
#define ITEMSMITH_TYPE_BOTW_BACKDROP (itemsmith_botw_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwBackdrop, itemsmith_botw_backdrop, ITEMSMITH, BOTW_BACKDROP, GObject)

/* Starts loading the picture that was last chosen for the project. */
ItemsmithBotwBackdrop *itemsmith_botw_backdrop_new (ItemsmithWorkspace *workspace);

GdkTexture *itemsmith_botw_backdrop_get_texture (ItemsmithBotwBackdrop *self);

/* These work in the background, and tell the user of a failure. */
void itemsmith_botw_backdrop_load (ItemsmithBotwBackdrop *self, GFile *file);
void itemsmith_botw_backdrop_choose (ItemsmithBotwBackdrop *self);

void itemsmith_botw_backdrop_clear (ItemsmithBotwBackdrop *self);

G_END_DECLS
