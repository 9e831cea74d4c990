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
  /* The strings are NULL if it has no such file. */
  char *strings_path;
  SolarusDialogs *strings;
} SolarusLanguage;

/* Texts whose keys are a prefix, an item's id, a dot and a variant. The engine has the treasure
 * dialogs, and a quest may have others, such as captions for its inventory. */
typedef struct
{
  char *prefix;
  gboolean in_strings;
  /* The highest variant that has a field. */
  guint n_variants;
} SolarusTextKind;

/* A script that items share. */
typedef struct
{
  char *path;
  /* NULL if there is no such file. */
  SolarusScript *script;
} SolarusModule;

typedef struct
{
  const SolarusResource *resource;
  char *script_path;
  /* NULL if it has none. */
  SolarusScript *script;
  /* The SolarusForeignCalls on it, or NULL. */
  GArray *foreign;
  /* The SolarusModules that its script gives it to. The quest keeps them. */
  GPtrArray *modules;
} SolarusItem;

/* A setter that another item calls, in its script or in a module. @path is that file. */
typedef struct
{
  const SolarusItem *caller;
  const char *path;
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
  /* SolarusTextKinds, beginning with the treasure dialogs. */
  GArray *text_kinds;
  /* SolarusModules by the name that require() takes. */
  GHashTable *modules;
};

static inline const SolarusItem *
solarus_quest_get_item (SolarusQuest *self, const char *id)
{
  return g_hash_table_lookup (self->items, id);
}

/* solarus-quest-common.c */
extern const SolarusProperty solarus_variable_properties[2];
char *solarus_quest_format_script (SolarusProject *project, const ItemRecord *record);
GVariant *
solarus_quest_suggest_variable (SolarusProject *project, const ItemRecord *record, const char *key);

/* The text of an item's script, which is created if it has none. */
GBytes *
solarus_quest_ensure_script (SolarusQuest *self, ItemEdit *edit, const char *id, GError **error);

/* Takes @text, the result of one of the solarus_script_set() functions, which may have failed. */
gboolean solarus_quest_write_script (
  SolarusQuest *self, ItemEdit *edit, const char *id, GBytes *text, GError **error);

/* Both refuse a file with a fault. */
GBytes *solarus_quest_read_resources (SolarusQuest *self, ItemEdit *edit, GError **error);
GBytes *solarus_language_read (const SolarusLanguage *self, ItemEdit *edit, GError **error);

/* solarus-quest-texts.c */
gboolean solarus_quest_load_languages (SolarusQuest *self, GError **error);
void solarus_language_clear (SolarusLanguage *self);
void solarus_text_kind_clear (SolarusTextKind *self);

/* Finds the kinds of texts, once the items are known, and adds their fields. */
void solarus_quest_load_text_fields (SolarusQuest *self);
const ItemField *solarus_quest_resolve_text_field (SolarusQuest *self, const char *key);
void solarus_quest_read_texts (SolarusQuest *self, ItemRecord *record);

/* Applies those of the @assignments that are for texts. */
gboolean solarus_quest_set_texts (SolarusQuest *self,
                                  ItemEdit *edit,
                                  const ItemAssignment *assignments,
                                  gsize n_assignments,
                                  GError **error);

/* Gives the item @id each text that it lacks, for variants up to @n_variants: that of @like, or
 * else its title. An item that is not @owned needs only its treasure dialogs. */
gboolean solarus_quest_fill_texts (ItemEdit *edit,
                                   const char *id,
                                   const ItemRecord *like,
                                   guint n_variants,
                                   gboolean owned,
                                   GError **error);

/* Sets one dialog, or removes it if @text is NULL. Without @replace, one that is there stays. */
gboolean solarus_language_set_dialog (const SolarusLanguage *self,
                                      ItemEdit *edit,
                                      const char *id,
                                      const char *text,
                                      gboolean replace,
                                      GError **error);

/* solarus-quest-offers.c */
extern const SolarusOfferTexts solarus_quest_offer_texts;
char *solarus_quest_suggest_flag (SolarusProject *project,
                                  const char *map,
                                  SolarusEntityType type,
                                  const ItemRecord *record);

/* solarus-quest-record.c. It is @previous's record, if there is one and nothing has changed. */
ItemRecord *
solarus_quest_make_record (SolarusQuest *self, const SolarusItem *item, SolarusQuest *previous);

/* How many amounts the item's record has. */
guint solarus_quest_count_amounts (SolarusQuest *self, const SolarusItem *item);

/* solarus-quest-edit.c */
gboolean solarus_quest_set (ItemProject *project,
                            ItemEdit *edit,
                            const ItemAssignment *assignments,
                            gsize n_assignments,
                            GError **error);

/* solarus-quest-relations.c */

/* The name of the counter that the item limits or refills, or NULL if there is none or it is not
 * known. */
const char *solarus_item_get_counter (const SolarusItem *self, SolarusRelationKind kind);

/* The relation that the item's amounts belong to. */
SolarusRelationKind solarus_item_get_main_relation (const SolarusItem *self);

/* Applies those of the @assignments that are for relations, amounts and abilities. */
gboolean solarus_quest_set_relations (SolarusQuest *self,
                                      ItemEdit *edit,
                                      const ItemAssignment *assignments,
                                      gsize n_assignments,
                                      GError **error);

/* Brings up to date which refills the bags withhold, after items have come, gone or changed. */
gboolean solarus_quest_update_bags (ItemEdit *edit, GError **error);

/* Gives an item a free variable for @property, unless it has one. */
gboolean solarus_quest_ensure_variable (ItemEdit *edit,
                                        const char *id,
                                        SolarusProperty property,
                                        GError **error);

/* ItemChoices: the engine's counters, the items that have one, and then the other items. */
GPtrArray *solarus_quest_list_counters (SolarusQuest *self);

/* solarus-quest-kinds.c */
void solarus_quest_list_add_options (ItemProject *project,
                                     const ItemAddRequest *request,
                                     GArray *options);

/* Makes the new item @id the kind that the @options ask for. */
gboolean
solarus_quest_make_kind (ItemEdit *edit, const char *id, const GArray *options, GError **error);

/* solarus-quest-items.c */
char *solarus_quest_add (ItemProject *project,
                         ItemEdit *edit,
                         const ItemAddRequest *request,
                         GError **error);
gboolean solarus_quest_remove (ItemProject *project,
                               ItemEdit *edit,
                               const GPtrArray *records,
                               GError **error);
/* @old_id is that of an item which is being renamed, or NULL. */
gboolean
solarus_quest_check_new_id (SolarusQuest *self, const char *id, const char *old_id, GError **error);

/* solarus-quest-rename.c */
char *solarus_quest_rename (ItemProject *project,
                            ItemEdit *edit,
                            const ItemRecord *record,
                            const char *name,
                            ItemJob *job,
                            GError **error);

/* solarus-quest-check.c */
extern const ItemRule solarus_rule_unsaved_item;
extern const ItemRule solarus_rule_shared_variable;

void solarus_quest_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);

/* Whether the item plainly has no possession variable. */
gboolean solarus_record_is_unsaved (const ItemRecord *record);

/* solarus-quest-check-scripts.c */
void solarus_quest_check_scripts (SolarusQuest *self, GPtrArray *diagnostics, ItemJob *job);

/* solarus-quest-check-dialogs.c. @maps are from solarus_project_read_maps(). */
void
solarus_quest_check_dialogs (SolarusQuest *self, const GPtrArray *maps, GPtrArray *diagnostics);

G_END_DECLS
