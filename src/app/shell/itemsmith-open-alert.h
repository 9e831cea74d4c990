/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* "Could Not Open": says what is at @path, and offers a way forward. @projects_below are those of
 * games_find_below(), or NULL.
 *
 * The caller handles two responses: "another", to choose another folder, and "grant", to choose the
 * folder around a file that the portal has granted alone. */
AdwDialog *
itemsmith_open_alert_new (const char *path, const GError *error, const char *const *projects_below);

G_END_DECLS
