/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/nanr.h"

#define SEQUENCE "sequences.0."
#define FRAME SEQUENCE "frameData.0."
#define RESULT "animationResults.0."

static const NitroRequirement requirements[] = {
  { "sequenceCount", 1 },     { "frameCount", 1 },          { "resultCount", 1 },
  { "uaatEnabled", FALSE },   { SEQUENCE "frameCount", 1 }, { FRAME "resultId", 0 },
  { RESULT "resultType", 0 },
};

static const NitroField fields[] = {
  /* The bank, with the offsets of its sequences, frames and results, and two that are unused. */
  { "sequenceCount", 16 },
  { "frameCount", 16 },
  { NULL, 32, 24 },
  { NULL, 32, 40 },
  { NULL, 32, 48 },
  { NULL, 32 },
  { NULL, 32 },

  /* The sequence, with the offset of its frames. */
  { SEQUENCE "frameCount", 16 },
  { SEQUENCE "loopStartFrame", 16 },
  { SEQUENCE "animationElement", 16 },
  { SEQUENCE "animationType", 16 },
  { SEQUENCE "playbackMode", 32 },
  { NULL, 32 },

  /* The frame, with the offset of its result, and the result. Each has its own padding. */
  { NULL, 32 },
  { FRAME "frameDelay", 16 },
  { NULL, 16, 0xbeef },
  { RESULT "index", 16 },
  { NULL, 16, 0xcccc },
};

GBytes *
nanr_encode (JsonNode *root, GError **error)
{
  g_autoptr (GByteArray) file = nitro_begin ("RNAN\xff\xfe\x00\x01");

  if (!nitro_json_require (root, requirements, G_N_ELEMENTS (requirements), error))
    return NULL;
  if (!nitro_json_append (file, "KNBA", root, fields, G_N_ELEMENTS (fields), error))
    return NULL;

  return nitro_end (g_steal_pointer (&file));
}
