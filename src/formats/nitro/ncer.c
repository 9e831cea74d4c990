/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/ncer.h"

/* The paths in the JSON of the only cell, and of its only object (a hardware sprite). */
#define CELL "cells.0."
#define OBJECT CELL "OAM.0."

/* The values that an item icon's JSON must have. */
static const NitroRequirement requirements[] = {
  { "cellCount", 1 },
  { "extended", TRUE },
  { "vramTransferEnabled", FALSE },
  { "ucatEnabled", FALSE },
  { "dontPadKbec", FALSE },
  { CELL "oamCount", 1 },
  { OBJECT "Attr0.Colours", 16 },
};

/* The cell bank section. Each row is a path and a width in bits, or NULL, a width and a constant.
 */
static const NitroField fields[] = {
  /* The bank, with the offsets of its cells and of three parts that it does not have. */
  { "cellCount", 16 },
  { "extended", 16 },
  { NULL, 32, 24 },
  { "mappingType", 32 },
  { NULL, 32 },
  { NULL, 32 },
  { NULL, 32 },

  /* The cell, with the offset of its objects. */
  { CELL "oamCount", 16 },
  { CELL "cellAttrs.boundingSphereRadius", 6 },
  { NULL, 2 },
  { CELL "cellAttrs.hFlip", 1 },
  { CELL "cellAttrs.vFlip", 1 },
  { CELL "cellAttrs.hvFlip", 1 },
  { CELL "cellAttrs.boundingRect", 1 },
  { NULL, 4 },
  { NULL, 32 },
  { CELL "maxX", 16 },
  { CELL "maxY", 16 },
  { CELL "minX", 16 },
  { CELL "minY", 16 },

  /* The object's OAM attributes, and padding. The color mode bit is 0, for 16 colors. */
  { OBJECT "Attr0.YCoordinate", 8 },
  { OBJECT "Attr0.Rotation", 1 },
  { OBJECT "Attr0.SizeDisable", 1 },
  { OBJECT "Attr0.Mode", 2 },
  { OBJECT "Attr0.Mosaic", 1 },
  { NULL, 1 },
  { OBJECT "Attr0.Shape", 2 },
  { OBJECT "Attr1.XCoordinate", 9 },
  { OBJECT "Attr1.RotationScaling", 5 },
  { OBJECT "Attr1.Size", 2 },
  { OBJECT "Attr2.CharName", 10 },
  { OBJECT "Attr2.Priority", 2 },
  { OBJECT "Attr2.Palette", 4 },
  { NULL, 16 },
};

GBytes *
ncer_encode (JsonNode *root, GError **error)
{
  /* Magic numbers are stored backwards. A byte order mark and the version follow this one. */
  g_autoptr (GByteArray) file = nitro_begin ("RECN\xff\xfe\x00\x01");

  if (!nitro_json_require (root, requirements, G_N_ELEMENTS (requirements), error))
    return NULL;
  if (!nitro_json_append (file, "KBEC", root, fields, G_N_ELEMENTS (fields), error))
    return NULL;

  return nitro_end (g_steal_pointer (&file));
}
