/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A message file of the game, such as ActorType/Item.msbt. */

#define MSBT_ERROR (msbt_error_quark ())

typedef enum
{
  MSBT_ERROR_INVALID,
  MSBT_ERROR_UNSUPPORTED,
  MSBT_ERROR_TOO_LARGE,
} MsbtError;

#define MSBT_MAX_LABELS 100000
/* In bytes. A text counts once for each label that names it. */
#define MSBT_MAX_TEXT (16 * 1024 * 1024)

GQuark msbt_error_quark (void);

/* Returns a table from each label to its text in UTF-8. Control tags, such as those for colours and
 * pauses, are left out. */
GHashTable *msbt_read (GBytes *bytes, GError **error);

G_END_DECLS
