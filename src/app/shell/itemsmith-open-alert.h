/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* "Could Not Open": says what is at @path, and offers a way forward. @projects_below are those of
 * games_find_below(), or NULL.
 *
 * Its buttons act on the window that it is presented in, except that the caller handles the
 * response "grant": a request for the folder around a file that the portal has granted alone. */
AdwDialog *
itemsmith_open_alert_new (const char *path, const GError *error, const char *const *projects_below);

G_END_DECLS
