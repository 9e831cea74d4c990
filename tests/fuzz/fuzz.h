/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each target defines this. It hands @input to one parser, and aborts if what it gets back breaks a
 * promise, such as a round trip. */
void fuzz_one (GBytes *input);

G_END_DECLS
