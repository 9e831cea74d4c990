/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/ini.h"
#include "games/solarus/ini/solarus-ini-fields.h"
#include "games/solarus/ini/solarus-ini-project.h"
#include "games/solarus/ini/solarus-ini-resources.h"

G_BEGIN_DECLS

/* In the dialect of the 2010 blog posts, an item's group is its id after this. */
#define SOLARUS_INI_BLOG_PREFIX "item."

#define SOLARUS_INI_ITEM_FILE "items.dat"
#define SOLARUS_INI_QUEST_FILE "quest.dat"

struct _SolarusIniProject
{
  SolarusProject parent_instance;

  char *path;
  IniFile *file;
  /* The file as it was when the project was opened. */
  IniFile *opened;
  gboolean blog;
  /* NULL without a resource list. */
  SolarusIniResources *resources;
};

/* Gives an IniFile. */
extern const ItemParser solarus_ini_parser;

/* The id of the item that @group defines, or NULL. */
const char *solarus_ini_project_get_id (SolarusIniProject *self, const IniGroup *group);
char *solarus_ini_project_name_group (SolarusIniProject *self, const char *id);
const IniGroup *solarus_ini_project_get_group (SolarusIniProject *self, const char *id);

gboolean solarus_ini_id_is_reserved (const char *id);

/* The "iN" of every slot that is taken, for solarus_next_free_slot(). */
GHashTable *solarus_ini_collect_slots (SolarusIniProject *self);

/* solarus-ini-locate.c */
gboolean solarus_ini_locate (const char *path, char **root, char **entry);
gboolean solarus_ini_is_blog (const IniFile *file, const char *path);
gboolean solarus_ini_has_item_key (const IniGroup *group);

/* solarus-ini-records.c */
gboolean solarus_ini_add_records (SolarusIniProject *self, ItemProject *previous, GError **error);

/* The entry that the engine reads for @field, or NULL. */
const IniEntry *solarus_ini_find_entry (const IniGroup *group, const ItemField *field);

/* solarus-ini-edit.c */
gboolean solarus_ini_set (ItemProject *project,
                          ItemEdit *edit,
                          const ItemAssignment *assignments,
                          gsize n_assignments,
                          GError **error);
char *solarus_ini_add (ItemProject *project,
                       ItemEdit *edit,
                       const ItemAddRequest *request,
                       GError **error);
gboolean
solarus_ini_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error);
char *solarus_ini_rename (ItemProject *project,
                          ItemEdit *edit,
                          const ItemRecord *record,
                          const char *name,
                          ItemJob *job,
                          GError **error);

/* Moves what the item @id limits to before it, as the engine needs. */
gboolean solarus_ini_order_limiter (ItemEdit *edit, const char *id, GError **error);

/* solarus-ini-check-keys.c */
extern const ItemRule solarus_ini_rule_idle_key;
void solarus_ini_check_keys (SolarusIniProject *self, GPtrArray *diagnostics);

/* A finding at the entry for @field of an item, or at its header if there is none. */
ItemDiagnostic *solarus_ini_report (SolarusIniProject *self,
                                    GPtrArray *diagnostics,
                                    const ItemRule *rule,
                                    ItemSeverity severity,
                                    const char *id,
                                    const ItemField *field,
                                    const char *format,
                                    ...) G_GNUC_PRINTF (7, 8);

/* solarus-ini-check.c */
void solarus_ini_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job);
void solarus_ini_check_entity (SolarusProject *project,
                               const char *path,
                               const SolarusEntity *entity,
                               const ItemRecord *record,
                               GPtrArray *diagnostics);

G_END_DECLS
