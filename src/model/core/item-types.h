/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _ItemEdit ItemEdit;
typedef struct _ItemField ItemField;
typedef struct _ItemProject ItemProject;
typedef struct _ItemRecord ItemRecord;
typedef struct _ItemScan ItemScan;

#define ITEM_ERROR (item_error_quark ())

typedef enum
{
  ITEM_ERROR_NOT_A_PROJECT,
  ITEM_ERROR_UNKNOWN_ITEM,
  ITEM_ERROR_UNKNOWN_FIELD,
  ITEM_ERROR_BAD_VALUE,
  /* The id or file name is taken. */
  ITEM_ERROR_EXISTS,
  /* The field is read-only, or its file is too broken to edit. */
  ITEM_ERROR_LOCKED,
  ITEM_ERROR_UNSUPPORTED,
  /* A name would lead out of the project. */
  ITEM_ERROR_OUTSIDE,
  ITEM_ERROR_TOO_LARGE,
  /* The files are no longer what the operation started from. */
  ITEM_ERROR_CHANGED,
  /* The project has errors, which its diagnostics name. */
  ITEM_ERROR_FAULTY,
} ItemError;

GQuark item_error_quark (void);

G_END_DECLS
