/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/binary.h"

G_BEGIN_DECLS

#define SARC_ERROR (sarc_error_quark ())

typedef enum
{
  SARC_ERROR_INVALID,
  SARC_ERROR_TRUNCATED,
  SARC_ERROR_TOO_LARGE,
} SarcError;

GQuark sarc_error_quark (void);

typedef struct
{
  /* NULL for a member that is known only by its hash. */
  const char *name;
  GBytes *contents;
} SarcMember;

/* An archive that has been read. It never changes, and shares the bytes that it was read from. */
typedef struct _Sarc Sarc;

gboolean sarc_is_archive (GBytes *bytes);
Sarc *sarc_parse (GBytes *bytes, GError **error);
void sarc_free (Sarc *self);

BinaryOrder sarc_get_order (const Sarc *self);
guint sarc_get_n_members (const Sarc *self);

/* The archive keeps what these return. sarc_lookup() gives NULL if there is no such member. */
const SarcMember *sarc_get_member (const Sarc *self, guint index);
GBytes *sarc_lookup (const Sarc *self, const char *name);

/* The archive with @members replaced or added. All others keep their bytes and their alignment. */
GBytes *sarc_write (const Sarc *self, const SarcMember *members, gsize n_members, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sarc, sarc_free)

G_END_DECLS
