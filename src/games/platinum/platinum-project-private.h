/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-fields.h"
#include "games/platinum/platinum-project.h"

G_BEGIN_DECLS

typedef struct _PlatinumChecker PlatinumChecker;

struct _PlatinumProject
{
  ItemProject parent_instance;

  const PlatinumStorage *storage;
  PlatinumConstants *constants;
  PlatinumChecker *checker;
  PlatinumCodeIndex *code_index;
  /* By PlatinumFieldId, made when first asked for. */
  GPtrArray *choices[PLATINUM_N_FIELDS]; /* atomic */
};

G_END_DECLS
