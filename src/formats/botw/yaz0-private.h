/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/yaz0.h"

G_BEGIN_DECLS

#define YAZ0_MAGIC "Yaz0"

enum
{
  YAZ0_SIZE_OFFSET = 4,
  YAZ0_ALIGNMENT_OFFSET = 8,
  YAZ0_HEADER_SIZE = 16,
  YAZ0_WINDOW = 4096,
  /* A flag byte is followed by this many items, each a literal or a copy. */
  YAZ0_GROUP_ITEMS = 8,
  YAZ0_MIN_COPY = 3,
  /* The longest copy that two bytes can state, and that three can. */
  YAZ0_MAX_SHORT_COPY = 17,
  YAZ0_MAX_COPY = 273,
};

G_END_DECLS
