/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define AAMP_ERROR (aamp_error_quark ())

typedef enum
{
  AAMP_ERROR_INVALID,
  AAMP_ERROR_UNSUPPORTED,
  AAMP_ERROR_TOO_LARGE,
} AampError;

GQuark aamp_error_quark (void);

/* The types that have accessors. Values of the others are kept as they are. */
typedef enum
{
  AAMP_BOOLEAN = 0,
  AAMP_INTEGER = 2,
  AAMP_STRING32 = 7,
  AAMP_STRING64 = 8,
  AAMP_STRING256 = 15,
  AAMP_UNSIGNED = 17,
  AAMP_STRING = 20,
} AampType;

/* A file stores only the CRC32 of each name. */
typedef struct
{
  guint32 hash;
  AampType type;
  /* The stored bytes; a string's include its NUL. */
  GBytes *value;
} AampParameter;

typedef struct
{
  guint32 hash;
  /* AampParameters. */
  GArray *parameters;
} AampObject;

typedef struct
{
  guint32 hash;
  /* AampLists and AampObjects. */
  GPtrArray *lists;
  GPtrArray *objects;
} AampList;

/* A parameter archive, such as a .bxml or a .bshop. */
typedef struct
{
  guint32 data_version;
  char *data_type;
  AampList *root;
} Aamp;

Aamp *aamp_new (void);
Aamp *aamp_parse (GBytes *bytes, GError **error);
GBytes *aamp_write (const Aamp *self, GError **error);
void aamp_free (Aamp *self);

guint32 aamp_hash (const char *name);

/* An object of the root list, or NULL. */
AampObject *aamp_find_object (const Aamp *self, guint32 hash);

/* NULL unless the parameter is a string. */
const char *aamp_parameter_get_string (const AampParameter *self);

/* These give NULL or @otherwise if the object is NULL or has no such value. */
AampParameter *aamp_object_find (const AampObject *self, const char *name);
const char *aamp_object_get_string (const AampObject *self, const char *name);
gint32 aamp_object_get_integer (const AampObject *self, const char *name, gint32 otherwise);

/* These replace the value, or append it. */
void aamp_object_set_string (AampObject *self, const char *name, AampType type, const char *text);
void aamp_object_set_integer (AampObject *self, const char *name, AampType type, gint32 number);
void aamp_object_remove (AampObject *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Aamp, aamp_free)

G_END_DECLS
