/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Each of these appends its findings. */

/* The shop data on its own. */
void botw_check_entries (BotwProject *project, GPtrArray *diagnostics);

/* The entries against the pack's declarations of flags. */
void botw_check_flags (BotwProject *project, GPtrArray *diagnostics);

/* The dealers' tables, and the entries against them. */
void botw_check_shops (BotwProject *project, GPtrArray *diagnostics, ItemJob *job);

G_END_DECLS
