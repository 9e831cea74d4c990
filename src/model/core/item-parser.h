/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns a file into a value made with g_atomic_rc_box_new(), which @clear empties. The value must
 * depend on nothing but the path and the bytes, and never change. */
typedef struct
{
  gpointer (*parse) (const char *path, GBytes *bytes, GError **error);
  GDestroyNotify clear;
} ItemParser;

G_END_DECLS
