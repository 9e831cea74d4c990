/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-project.h"
#include "games/solarus/relations/solarus-rules.h"

G_BEGIN_DECLS

/* A quest for Solarus 1.5 to 2.0: project_db.dat declares the items, and their scripts set their
 * properties. */
#define SOLARUS_TYPE_QUEST (solarus_quest_get_type ())
G_DECLARE_FINAL_TYPE (SolarusQuest, solarus_quest, SOLARUS, QUEST, SolarusProject)

/* ItemChoices for the languages that have dialogs. */
GPtrArray *solarus_quest_list_languages (SolarusQuest *self);

/* The field "dialogs.LANGUAGE.VARIANT", which is the text of the item's treasure dialog. */
const ItemField *solarus_quest_get_dialog_field (const char *language, guint variant);

/* One text of an item, in every language. */
typedef struct
{
  /* The id of its dialog, or the key of its string. */
  char *key;
  /* A const ItemField for each of solarus_quest_list_languages(), or NULL where the language lacks
   * the file. */
  GPtrArray *fields;
} SolarusText;

/* The SolarusTexts that the item has or could have, by variant. */
GArray *solarus_quest_list_texts (SolarusQuest *self, const char *id);

/* The highest variant that has an icon or a dialog, and at least 1. */
guint solarus_quest_count_variants (SolarusQuest *self, const char *id);

/* Adds @entries, lines from solarus_write_declaration(), after the last item of project_db.dat. */
gboolean
solarus_quest_declare (SolarusQuest *self, ItemEdit *edit, const char *entries, GError **error);

/* What the items' scripts do, as far as their text tells. */
SolarusRules *solarus_quest_make_rules (SolarusQuest *self);

/* The SolarusCounterCalls in an item's script, or NULL if it has none. */
const GArray *solarus_quest_get_counter_calls (SolarusQuest *self, const char *id);

G_END_DECLS
