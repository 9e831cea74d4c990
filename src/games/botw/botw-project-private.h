/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-names.h"
#include "games/botw/botw-project.h"

G_BEGIN_DECLS

struct _BotwProject
{
  ItemProject parent_instance;

  char *file;
  char *part;
  char *mod_root;
  gboolean packed;
  /* The mod's BotwRoots, or NULL if the project is not laid out as one. */
  GArray *roots;
  BotwGame *game;
  gboolean is_dump;
  /* Why the mod has no shop data, or NULL. */
  GError *shop_error;

  /* The decompressed shop data, and its first values by hash. */
  GBytes *bytes;
  BotwShop *shop;
  GHashTable *entries;
  GHashTable *sold_out;
  /* From the hash of a "<Dealer>_<Item>" to a value with that dealer and item, wherever it is. */
  GHashTable *menus;
  /* From the hash of a "<Dealer>_SoldOut" to the dealer. */
  GHashTable *dealer_flags;

  BotwFlags *flags;
  GError *flags_error;
  BotwNames *learnt;
};

/* botw-edit.c */
gboolean botw_project_set (ItemProject *project,
                           ItemEdit *edit,
                           const ItemAssignment *assignments,
                           gsize n_assignments,
                           GError **error);
char *botw_project_add (ItemProject *project,
                        ItemEdit *edit,
                        const ItemAddRequest *request,
                        GError **error);
gboolean botw_project_remove (ItemProject *project,
                              ItemEdit *edit,
                              const GPtrArray *records,
                              GError **error);

/* botw-check.c */
void botw_project_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);

/* botw-check-mod.c: what the shop data needs from the files around it. */
void botw_project_check_flags (BotwProject *self, GPtrArray *diagnostics);

G_END_DECLS
