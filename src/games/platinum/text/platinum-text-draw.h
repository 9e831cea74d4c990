/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/text/platinum-text.h"

G_BEGIN_DECLS

/* An item's name above its description, as the game draws them. What does not fit in the box lies
 * on hatching, and an unknown character is a crossed block. */
Image *platinum_text_draw (const PlatinumText *text,
                           const PlatinumSheet *sheet,
                           const PlatinumLayout *name,
                           const PlatinumLayout *description);

G_END_DECLS
