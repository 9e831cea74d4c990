/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml.h"
#include "formats/text/text.h"

G_BEGIN_DECLS

/* BYML as YAML, in the style of the oead library that other editors share. A plain integer is
 * signed and a plain fraction single precision; the tags below mark the other types. */

#define BYML_YAML_ERROR (byml_yaml_error_quark ())

typedef enum
{
  BYML_YAML_ERROR_SYNTAX,
  /* Valid YAML that BYML cannot hold. */
  BYML_YAML_ERROR_VALUE,
  /* Past the limits of BYML, where an alias counts as what it stands for. */
  BYML_YAML_ERROR_TOO_LARGE,
} BymlYamlError;

#define BYML_TAG_UINT "!u"
#define BYML_TAG_INT64 "!l"
#define BYML_TAG_UINT64 "!ul"
#define BYML_TAG_DOUBLE "!f64"
#define BYML_TAG_BLOB "tag:yaml.org,2002:binary"
#define BYML_TAG_ALIGNED_BLOB "tag:yaml.org,2002:file"

GQuark byml_yaml_error_quark (void);

/* Text has no header, so the result is big-endian, in the first version from 2 that can hold it. */
Byml *byml_from_yaml (GBytes *text, TextPosition *position, GError **error);
GBytes *byml_to_yaml (const Byml *self);

/* @node as one line of YAML, which is JSON where that has the types. */
char *byml_node_describe (const BymlNode *node);

/* The type that @text has without quotes or a tag. */
BymlType byml_yaml_resolve (const char *text);

G_END_DECLS
