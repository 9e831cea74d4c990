/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Appends the path of @name and a space to a rule, escaped as Make and Ninja read it. @folder may
 * be NULL. */
void depfile_append (GString *rule, const char *folder, const char *name);

G_END_DECLS
