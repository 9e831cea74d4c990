/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  /* One mod removes an entry that another changes, or their versions differ and one is malformed.
   */
  BOTW_CONFLICT_PRESENCE,
  BOTW_CONFLICT_DEALER,
  BOTW_CONFLICT_ITEM,
  /* Cells against following the dealer, or removals that together leave no cell. */
  BOTW_CONFLICT_AREAS,
  BOTW_CONFLICT_UNKNOWN_KEYS,
  /* The kinds from here on are not about an entry. */
  BOTW_CONFLICT_ROW,
  BOTW_CONFLICT_FLAG,
  BOTW_CONFLICT_FILE,
} BotwConflictKind;

/* What one mod wants. */
typedef struct
{
  /* Its position among the mods. */
  guint mod;
  char *text;
} BotwOption;

/* Something that mods change in ways that cannot be combined. */
typedef struct
{
  BotwConflictKind kind;
  /* The entry's hash, if it is about one. */
  guint32 hash;
  /* For people: the entry, row, flag or file, and what the mods disagree on in it. */
  char *title;
  char *subject;
  /* BotwOptions, in the order of the mods, and the index of the chosen one. */
  GArray *options;
  guint chosen;
} BotwConflict;

/* An array that owns its BotwConflicts. A merge fills in an empty one, and takes the first option
 * of each. To take others, set their "chosen" and merge the same mods again with that array. */
GPtrArray *botw_conflicts_new (void);

BotwConflict *botw_conflict_new (BotwConflictKind kind, const char *title, const char *subject);
void botw_conflict_free (BotwConflict *self);
void botw_conflict_add_option (BotwConflict *self, guint mod, const char *text);
gboolean botw_conflict_is_about_entry (const BotwConflict *self);

/* The answers in such an array, for one merge. It borrows @conflicts. */
typedef struct _BotwAnswers BotwAnswers;

BotwAnswers *botw_answers_new (GPtrArray *conflicts);
void botw_answers_free (BotwAnswers *self);

/* Takes @conflict, and returns the position of the option to follow. A conflict with the same text
 * as an earlier one, as for each actor of one name, is asked about once. */
guint botw_answers_choose (BotwAnswers *self, BotwConflict *conflict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwAnswers, botw_answers_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwConflict, botw_conflict_free)

G_END_DECLS
