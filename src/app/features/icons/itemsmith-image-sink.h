/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Where an image goes that the user chooses, pastes or drops. It arrives as files or bytes that
 * nothing has decoded yet. */
typedef struct _ItemsmithImageSink ItemsmithImageSink;

struct _ItemsmithImageSink
{
  ItemsmithWorkspace *workspace;
  void (*receive) (const ItemsmithImageSink *self, const ItemIconImport *import);
  /* For @receive. It is kept alive while the image is on its way. */
  GObject *object;
  guint variant;
};

void itemsmith_image_sink_choose (const ItemsmithImageSink *self);
void itemsmith_image_sink_paste (const ItemsmithImageSink *self);

/* @value is what was dropped on an itemsmith_image_drop_target_new(). */
void itemsmith_image_sink_take (const ItemsmithImageSink *self, const GValue *value);
GtkDropTarget *itemsmith_image_drop_target_new (void);

/* Copies the input members of the request, with new references, and leaves out what the game has
 * filled in. */
ItemIconImport *itemsmith_image_request_copy (const ItemIconImport *import);
void itemsmith_image_request_free (ItemIconImport *import);

G_END_DECLS
