/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-item.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* TMs and HMs: what goes with the move that one teaches, and the species that learn from it. */

/* What a machine could take from a move. Each is NULL if it is not known, or is the machine's
 * already. */
typedef struct
{
  /* The icon palette of the move's type, and that type in words. */
  char *palette;
  char *type;
  /* The move's description, in the lines of an item's. */
  char *description;
} PlatinumMoveOffer;

PlatinumMoveOffer *
platinum_move_offer_new (ItemProject *project, const ItemRecord *machine, const char *move);
void platinum_move_offer_free (PlatinumMoveOffer *self);

typedef enum
{
  PLATINUM_TEACH_PALETTE = 1 << 0,
  PLATINUM_TEACH_DESCRIPTION = 1 << 1,
  PLATINUM_TEACH_ALL = PLATINUM_TEACH_PALETTE | PLATINUM_TEACH_DESCRIPTION,
} PlatinumTeachFlags;

/* Makes the machine @id teach @move, and takes those parts of the offer that @flags name. */
gboolean platinum_machine_teach (
  ItemEdit *edit, const char *id, const char *move, PlatinumTeachFlags flags, GError **error);

/* A sentence on how many species learn from the machine, or NULL if the checkout does not say. It
 * reads every species. */
char *platinum_machine_describe_learners (ItemProject *project, const ItemRecord *machine);

/* Notes that sentence on @edit. */
gboolean platinum_machine_note_learners (ItemEdit *edit, const char *id, GError **error);

/* Lets every species that learns from the machine @model_id learn from @id too. */
gboolean platinum_machine_copy_learners (ItemEdit *edit,
                                         const char *model_id,
                                         const char *id,
                                         GError **error);

/* Takes @machine, an item of @project that @edit removes, out of every learnset. The game's build
 * refuses a machine that does not exist. */
gboolean platinum_machine_drop_learners (ItemProject *project,
                                         ItemEdit *edit,
                                         const ItemRecord *machine,
                                         GError **error);

/* For ItemProjectClass.set: if @assignments give one machine another move and do nothing else, this
 * notes who learns it and what the machine could take from the move. */
void platinum_machine_note_offer (ItemProject *project,
                                  ItemEdit *edit,
                                  const ItemAssignment *assignments,
                                  gsize n_assignments);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumMoveOffer, platinum_move_offer_free)

G_END_DECLS
