/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-fields.h"

G_BEGIN_DECLS

/* Whether the field can sensibly name @constant, which a count such as MAX_MOVES cannot be. */
gboolean platinum_choice_is_offered (PlatinumFieldId id,
                                     const PlatinumFamily *family,
                                     const PlatinumConstant *constant);

/* The field's ItemChoices: the project's constants, or an integer's special values. NULL for other
 * fields, the icon's among them. */
GPtrArray *platinum_choices_new (PlatinumFieldId id, PlatinumConstants *constants);

G_END_DECLS
