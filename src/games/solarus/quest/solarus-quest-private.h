/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-dialogs.h"
#include "games/solarus/quest/solarus-quest.h"
#include "games/solarus/quest/solarus-resources.h"
#include "games/solarus/quest/solarus-script.h"

G_BEGIN_DECLS

#define SOLARUS_DESCRIPTION_KEY "description"
#define SOLARUS_QUEST_FILE "quest.dat"
#define SOLARUS_SHADOW_SPRITE "sprites/entities/shadow.dat"

/* A language that has dialogs. */
typedef struct
{
  const SolarusResource *resource;
  char *path;
  SolarusDialogs *dialogs;
  /* Its ItemFields, from variant 1 on. */
  GPtrArray *fields;
} SolarusLanguage;

typedef struct
{
  const SolarusResource *resource;
  char *script_path;
  /* NULL if it has none. */
  SolarusScript *script;
  /* The SolarusForeignCalls on it, or NULL. */
  GArray *foreign;
} SolarusItem;

/* A setter that the script of another item calls. */
typedef struct
{
  const SolarusItem *caller;
  const SolarusCall *call;
} SolarusForeignCall;

struct _SolarusQuest
{
  SolarusProject parent_instance;

  char *resources_path;
  SolarusResources *resources;
  /* SolarusItems by id, and SolarusLanguages. */
  GHashTable *items;
  GArray *languages;
};

/* solarus-quest.c */
const SolarusItem *solarus_quest_get_item (SolarusQuest *self, const char *id);

/* The language of a dialog's key, or NULL if @key is none. */
const SolarusLanguage *
solarus_quest_parse_dialog_key (SolarusQuest *self, const char *key, guint *variant);

/* solarus-quest-record.c. It is @previous's record, if there is one and nothing has changed. */
ItemRecord *
solarus_quest_make_record (SolarusQuest *self, const SolarusItem *item, SolarusQuest *previous);

/* solarus-quest-edit.c */
gboolean solarus_quest_set (ItemProject *project,
                            ItemEdit *edit,
                            const ItemAssignment *assignments,
                            gsize n_assignments,
                            GError **error);
char *solarus_quest_format_script (SolarusProject *project, const ItemRecord *record);

/* Both refuse a file with a fault. */
GBytes *solarus_quest_read_resources (SolarusQuest *self, ItemEdit *edit, GError **error);
GBytes *solarus_language_read (const SolarusLanguage *self, ItemEdit *edit, GError **error);

/* solarus-quest-items.c */
char *solarus_quest_add (ItemProject *project,
                         ItemEdit *edit,
                         const ItemAddRequest *request,
                         GError **error);
gboolean solarus_quest_remove (ItemProject *project,
                               ItemEdit *edit,
                               const GPtrArray *records,
                               GError **error);
char *solarus_quest_rename (ItemProject *project,
                            ItemEdit *edit,
                            const ItemRecord *record,
                            const char *name,
                            ItemJob *job,
                            GError **error);
GVariant *
solarus_quest_suggest_variable (SolarusProject *project, const ItemRecord *record, const char *key);

/* solarus-quest-check.c */
void solarus_quest_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);

G_END_DECLS
