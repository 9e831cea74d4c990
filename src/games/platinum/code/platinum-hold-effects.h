/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* A hold effect is only a name in a list. What it does is up to the code that names it. */

#define PLATINUM_HOLD_EFFECT_KEY "holdEffect"

/* Where the game handles most effects. */
#define PLATINUM_HOLD_EFFECT_CODE_PATH "src/battle/battle_lib.c"

typedef struct
{
  char *path;
  guint line;
} PlatinumCodeLine;

/* FALSE for no effect, and for those where the game looks at the item itself. */
gboolean platinum_hold_effect_needs_code (const char *effect);

/* The PlatinumCodeLines that name @effect, battle code first. The trainers' AI only judges effects,
 * and is left out. */
GArray *platinum_hold_effect_list_code (ItemProject *project, const char *effect);

/* The constant for a name as people type it: "boost fairy" is "HOLD_EFFECT_BOOST_FAIRY". */
char *platinum_hold_effect_from_name (ItemProject *project, const char *name);

/* Gives the item @id the effect called @name, which is added to the checkout's list unless it is
 * there. */
gboolean
platinum_hold_effect_declare (ItemEdit *edit, const char *id, const char *name, GError **error);

/* Reports each effect that an item has and no code names. */
void platinum_hold_effects_check (ItemProject *project, GPtrArray *diagnostics);

G_END_DECLS
