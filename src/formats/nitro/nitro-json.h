/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>
#include "formats/nitro/nitro.h"
#include "formats/text/text.h"

G_BEGIN_DECLS

/* What the encoders of NCER and NANR share. Their sources are JSON, whose members are named here by
 * paths such as "cells.0.maxX". One that is absent counts as 0, and true counts as 1. */

#define NITRO_JSON_MAX_SIZE (256 * 1024)

/* Reads the JSON of a cell, an animation or a font. A syntax error also sets @position. */
JsonNode *nitro_json_parse (GBytes *bytes, TextPosition *position, GError **error);

/* @bits of a record: the member at @path, or @constant if that is NULL. */
typedef struct
{
  const char *path;
  guint bits;
  guint32 constant;
} NitroField;

/* A feature that is handled only while the member at @path has this value. */
typedef struct
{
  const char *path;
  gint64 value;
} NitroRequirement;

gboolean nitro_json_require (JsonNode *root,
                             const NitroRequirement *requirements,
                             gsize n_requirements,
                             GError **error);

/* Appends a section of @fields, packed from the lowest bit up, then the sections of the labels. */
gboolean nitro_json_append (GByteArray *file,
                            const char magic[4],
                            JsonNode *root,
                            const NitroField *fields,
                            gsize n_fields,
                            GError **error);

G_END_DECLS
