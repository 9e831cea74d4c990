/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Checks a project, and remembers each item's findings for as long as the item, the constants and
 * the font stay the same. All snapshots of a project share one, from any thread. */
typedef struct _PlatinumChecker PlatinumChecker;

PlatinumChecker *platinum_checker_new (void);
PlatinumChecker *platinum_checker_ref (PlatinumChecker *self);
void platinum_checker_unref (PlatinumChecker *self);

void platinum_checker_run (PlatinumChecker *self,
                           ItemProject *project,
                           GPtrArray *diagnostics,
                           ItemJob *job);

/* Checks only what the build reads. It leaves out the texts, the shops and the game's code. */
void platinum_check_for_build (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);

G_END_DECLS
