/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* ItemProjectClass.list_add_options and ItemProjectClass.add. A new entry is asked for by the name
 * of its flag, or by its dealer, its item and, if that is on display, the object's map id. */
void botw_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options);
char *botw_add_entry (ItemProject *project,
                      ItemEdit *edit,
                      const ItemAddRequest *request,
                      GError **error);

G_END_DECLS
