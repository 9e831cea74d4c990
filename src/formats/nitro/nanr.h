/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro-json.h"

G_BEGIN_DECLS

/* Encodes an animation bank of one sequence of one frame. Anything more is
 * NITRO_ERROR_UNSUPPORTED. */
GBytes *nanr_encode (JsonNode *root, GError **error);

G_END_DECLS
