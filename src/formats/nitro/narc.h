/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The game counts an archive's members in 16 bits. */
#define NARC_MAX_MEMBERS G_MAXUINT16

/* Packs @members, which are GBytes, into an archive without names. */
GBytes *narc_encode (const GPtrArray *members);

/* The members, as GBytes that share the memory of @archive. Their names, if any, are left out. */
GPtrArray *narc_decode (GBytes *archive, GError **error);

G_END_DECLS
