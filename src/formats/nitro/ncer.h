/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro-json.h"

G_BEGIN_DECLS

/* Encodes a cell bank of one cell with one object. Anything more is NITRO_ERROR_UNSUPPORTED. */
GBytes *ncer_encode (JsonNode *root, GError **error);

G_END_DECLS
