/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-files.h"

G_BEGIN_DECLS

/* Gives the SolarusMap of a 0.9 map file. */
extern const ItemParser solarus_ini_map_parser;

G_END_DECLS
