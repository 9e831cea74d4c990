/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/merge/botw-merge.h"

G_BEGIN_DECLS

/* One merge of whole mods. Its steps run in the order in which they are declared here. */
typedef struct
{
  ItemEdit *edit;
  /* The edit's project before the merge. */
  BotwProject *target;
  BotwProject *base;
  const GPtrArray *mods;
  BotwAnswers *answers;
  ItemJob *job;

  /* The set of the dealers whose .bshop is now the base's, and needs the rows of all mods. */
  GHashTable *dealers;
  /* From the hash of an item that one mod takes off sale, and that stays on sale by the user's
   * choice, to the BotwProject that was followed. */
  GHashTable *kept;
} BotwMerge;

/* Copies the files that one mod changes, and combines archives by their members. Where several mods
 * change a .bshop, the shop data or the flags, it leaves the base's for the later steps. */
gboolean botw_merge_files (BotwMerge *self, GError **error);
gboolean botw_merge_rows (BotwMerge *merge, GError **error);
gboolean botw_merge_flags (BotwMerge *self, GError **error);

/* From a name that is the same in every layout to the path of each of the mod's files. It is empty
 * for a file alone. */
GHashTable *botw_merge_list_files (BotwProject *mod);

G_END_DECLS
