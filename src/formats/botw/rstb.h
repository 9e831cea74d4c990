/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/binary.h"

G_BEGIN_DECLS

#define RSTB_ERROR (rstb_error_quark ())

typedef enum
{
  RSTB_ERROR_INVALID,
} RstbError;

GQuark rstb_error_quark (void);

/* A resource size table: how much memory the game sets aside to load each file. */
typedef struct _Rstb Rstb;

Rstb *rstb_new (BinaryOrder order);

/* @bytes are decompressed. */
Rstb *rstb_parse (GBytes *bytes, GError **error);
void rstb_free (Rstb *self);

BinaryOrder rstb_get_order (const Rstb *self);

/* @name is a resource name, such as "GameData/ShopGameDataInfo.byml". 0 stands for no entry. */
guint32 rstb_get (const Rstb *self, const char *name);
void rstb_set (Rstb *self, const char *name, guint32 size);

/* Applies to @self the changes from @before to @after: it raises and adds entries, and removes
 * those that @after has removed. It lowers none. @before may be NULL. All have the same byte
 * order. */
void rstb_merge (Rstb *self, const Rstb *before, const Rstb *after);

GBytes *rstb_write (const Rstb *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rstb, rstb_free)

G_END_DECLS
