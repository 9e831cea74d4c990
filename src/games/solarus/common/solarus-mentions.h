/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-job.h"
#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

/* A word that a script has in quotes, which may be an item's id or a savegame variable. */
typedef struct
{
  const char *word;
  TextPosition position;
} SolarusMention;

/* The words of one script. In one that is not valid Lua, those before the fault. */
typedef struct
{
  char *path;
  /* SolarusMentions. A treasure dialog's id, "item#ID" or "items/ID" stands for its item. */
  GArray *mentions;
  /* The gint64s in the range of a quest's integer slots. */
  GArray *slots;

  /*< private >*/
  GStringChunk *words;
} SolarusMentions;

extern const ItemParser solarus_mentions_parser;

void solarus_mentions_unref (SolarusMentions *self);

/* The SolarusMentions of every script in the quest. Fails only if cancelled. */
GPtrArray *solarus_mentions_read_all (SolarusProject *project, ItemJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusMentions, solarus_mentions_unref)

G_END_DECLS
