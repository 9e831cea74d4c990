/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

/* Names of flags that the user has typed, by hash. Any thread may use it. */
typedef struct _BotwNames BotwNames;

BotwNames *botw_names_new (void);
BotwNames *botw_names_ref (BotwNames *self);
void botw_names_unref (BotwNames *self);

/* Returns the name's hash. */
guint32 botw_names_learn (BotwNames *self, const char *name);

/* The name lasts as long as @self. NULL if none has this hash. */
const char *botw_names_lookup (BotwNames *self, guint32 hash);

/* Fails with ITEM_ERROR_BAD_VALUE unless @name could be an actor's or a flag's. */
gboolean botw_name_check (const char *name, GError **error);

/* The underscore in "<Dealer>_<Item>" that most likely separates the two, judging by the actors in
 * @entries and by how items are named. NULL if there is none. @sure is FALSE for a mere guess. */
const char *botw_name_find_split (const char *name, const BotwTable *entries, gboolean *sure);

G_END_DECLS
