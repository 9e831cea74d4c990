/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* ItemChoices for an entry's dealer, an entry's item and a row's item, which the project keeps. */
GPtrArray *botw_project_get_dealer_choices (BotwProject *self);
GPtrArray *botw_project_get_item_choices (BotwProject *self);
GPtrArray *botw_project_get_goods_choices (BotwProject *self);

/* ItemChoices of the sold-out flags that are in use or declared. */
GPtrArray *botw_project_suggest_sold_out (BotwProject *self);

G_END_DECLS
