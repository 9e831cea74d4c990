/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml.h"
#include "games/botw/botw-project.h"

G_BEGIN_DECLS

#define BOTW_SAVE_FORMAT_MEMBER "GameData/savedataformat.ssarc"

typedef enum
{
  BOTW_FLAG_MENU,
  BOTW_FLAG_DISPLAY,
  BOTW_FLAG_SOLD_OUT,
  BOTW_N_FLAG_KINDS,
} BotwFlagKind;

/* Tells a display item's flag from a menu item's by its name. */
BotwFlagKind botw_flag_kind_for_entry (const char *name);

/* Flags to add to a pack's gamedata.ssarc and savedataformat.ssarc, and flags to take out of them.
 * In a project without declarations, it does nothing. */
typedef struct _BotwDeclarations BotwDeclarations;

/* It borrows @project. */
BotwDeclarations *botw_declarations_new (BotwProject *project);
void botw_declarations_free (BotwDeclarations *self);

/* A flag that the pack already has stays as it is. If a flag is both added and removed, adding
 * wins. */
void botw_declarations_add (BotwDeclarations *self, const char *name, BotwFlagKind kind);
void botw_declarations_remove (BotwDeclarations *self, guint32 hash);

/* A flag of any type, as a gamedata.ssarc has it: @node is an item of the list @key in a member
 * such as "/<stem>_0.bgdata". */
typedef struct
{
  const char *stem;
  const char *key;
  const BymlNode *node;
} BotwDeclaration;

/* These borrow what @declaration points to. Putting a flag that the pack has replaces it. */
void botw_declarations_put (BotwDeclarations *self, const BotwDeclaration *declaration);
void botw_declarations_remove_any (BotwDeclarations *self, const BotwDeclaration *declaration);

/* The project must have the flags that @edit has now. */
gboolean botw_declarations_write (BotwDeclarations *self, ItemEdit *edit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwDeclarations, botw_declarations_free)

G_END_DECLS
