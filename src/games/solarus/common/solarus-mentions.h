/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-job.h"
#include "games/solarus/common/solarus-project.h"

G_BEGIN_DECLS

typedef enum
{
  /* Nothing but an item can stand here, as in get_item("bow"). */
  SOLARUS_MENTION_ITEM,
  /* A string that refers to an item if one has that id: "items/bow", or a string that an item's
   * name is compared with. */
  SOLARUS_MENTION_OF_ITEM,
  /* Savegame variables, in this order: one that get_value() reads, one that set_value() writes, a
   * flag (a treasure's, or set to true, false or a string), and an item's own. */
  SOLARUS_MENTION_READ,
  SOLARUS_MENTION_WRITE,
  SOLARUS_MENTION_FLAG,
  SOLARUS_MENTION_SETTING,
  /* One side of a "..". */
  SOLARUS_MENTION_PART,
  /* An animation, in a script that uses the items' sprite. */
  SOLARUS_MENTION_ANIMATION,
  /* Not a string, but a name before "=" in a table. */
  SOLARUS_MENTION_KEY,
  SOLARUS_MENTION_OTHER,
} SolarusMentionKind;

/* A string of one line in a script, or a key of a table. */
typedef struct
{
  SolarusMentionKind kind;
  const char *text;
  /* The item in a treasure dialog's id, "item#ID" or "items/ID", a key's value without the variant
   * in "ID.2", or else the text. */
  const char *word;
  TextPosition position;
  /* With its quotes. */
  TextSpan span;
  /* The strings of one list, those of one key in a list of tables, and the keys of one table each
   * share a number above 0. */
  guint list;
  /* For a string that is the value of a key: the number that the keys of its table share. */
  guint keys;
  /* For SOLARUS_MENTION_WRITE: the value is a plain number other than 0. */
  gboolean writes_number;
  /* For SOLARUS_MENTION_ITEM: it is a treasure, and a plain number follows as its variant. */
  gboolean has_variant;
  gint64 variant;
} SolarusMention;

/* The words of one script. In one that is not valid Lua, those before the fault. */
typedef struct
{
  char *path;
  /* SolarusMention structs. */
  GArray *mentions;
  /* The highest number that a list has. */
  guint n_lists;
  /* The gint64s in the range of a quest's integer slots. */
  GArray *slots;
  /* It calls add_amount() or set_amount() on some item. */
  gboolean sets_amounts;
  /* Why the rest of the script cannot be cut into words, or NULL. */
  char *fault;
  TextPosition fault_position;

  /*< private >*/
  GStringChunk *words;
} SolarusMentions;

extern const ItemParser solarus_mentions_parser;

static inline gboolean
solarus_mention_is_variable (const SolarusMention *self)
{
  return self->kind >= SOLARUS_MENTION_READ && self->kind <= SOLARUS_MENTION_SETTING;
}

void solarus_mentions_unref (SolarusMentions *self);

/* The SolarusMentions of every script in the quest. What cannot be read is noted in @unsearched,
 * which may be NULL. Fails only if cancelled. */
GPtrArray *solarus_mentions_read_all (SolarusProject *project,
                                      GPtrArray *unsearched,
                                      ItemJob *job,
                                      GError **error);

/* The set of those @scripts that the game can run: the engine's own, and all whose paths these
 * name. The script of a removed item or map is not among them. */
GHashTable *solarus_mentions_find_running (SolarusProject *project, const GPtrArray *scripts);

/* The set of the mentions in @self that stand for items: those of SOLARUS_MENTION_ITEM, and those
 * in a list that is mostly items. In a table whose keys are mostly items, the values are such a
 * list too. */
GHashTable *solarus_mentions_find_items (const SolarusMentions *self, ItemProject *project);

/* A set of all that maps and scripts may use as a savegame variable. A number that a script has
 * counts as an integer slot, under the name "iN". */
GHashTable *solarus_project_collect_variables (SolarusProject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusMentions, solarus_mentions_unref)

G_END_DECLS
