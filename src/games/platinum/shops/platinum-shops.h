/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* ItemProjectClass.list_shops and ItemProjectClass.change_shops. */
gboolean platinum_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error);
gboolean platinum_change_shops (ItemProject *project,
                                ItemEdit *edit,
                                const ItemShopStep *steps,
                                gsize n_steps,
                                ItemJob *job,
                                GError **error);

/* The ItemChoices of a field of a shop's rows, or NULL. */
GPtrArray *platinum_shops_list_choices (const ItemField *field);

G_END_DECLS
