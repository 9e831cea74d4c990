/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-map.h"

G_BEGIN_DECLS

extern const SolarusMapFormat solarus_ini_map_format;

G_END_DECLS
