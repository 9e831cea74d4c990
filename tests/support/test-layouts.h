/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/test-projects.h"

G_BEGIN_DECLS

/* A private copy of the Platinum sample, with the same items in an older layout.
 *
 * "early" is like a checkout of February 2025: numbers in its cells and in src/item.c, text in .gmm
 * files, and a built archive of icons. "late" is like a hack of April 2026: names, text in JSON and
 * icons in res/graphics. It has two rows swapped, a wider price and two columns of its own. */
char *test_copy_layout (const char *name);

G_END_DECLS
