/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/common/solarus-map.h"
#include "games/solarus/common/solarus-sprite.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* What quests of all versions share: icons, treasures, scripts, and their checks and renaming. A
 * subclass brings the file formats. */
#define SOLARUS_TYPE_PROJECT (solarus_project_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolarusProject, solarus_project, SOLARUS, PROJECT, ItemProject)

/* What a version whose dialogs can be edited does for its shops. */
typedef struct
{
  /* Adds a field for the text in each language to a new shop, and then fills them in for a row. */
  void (*add_fields) (SolarusProject *self, ItemShop *shop);
  void (*read) (SolarusProject *self, ItemRecord *row, const char *dialog);

  /* Applies those of the @values that are for such fields. */
  gboolean (*write) (
    SolarusProject *self, ItemEdit *edit, const char *dialog, const GArray *values, GError **error);

  /* Returns the id of a dialog that offers the item, and creates it if need be. */
  char *(*ensure_dialog) (
    SolarusProject *self, ItemEdit *edit, const ItemRecord *record, gint64 variant, GError **error);
} SolarusOfferTexts;

struct _SolarusProjectClass
{
  ItemProjectClass parent_class;

  const SolarusMapFormat *map_format;
  /* It gives a SolarusSprite, and puts what is malformed in its fault. */
  const ItemParser *sprite_parser;

  /* The sprite file @text, which may be empty, with @animation in the place of @old, or added if
   * @old is NULL. */
  GBytes *(*put_animation) (GBytes *text,
                            const SolarusAnimation *old,
                            const SolarusAnimation *animation);

  /* The text of a script that does nothing yet. */
  char *(*format_script) (SolarusProject *self, const ItemRecord *record);

  /* Adds the findings that only this version has, for any entity. @record is that of its
   * treasure, or NULL. Optional. */
  void (*check_entity) (SolarusProject *self,
                        const char *path,
                        const SolarusEntity *entity,
                        const ItemRecord *record,
                        GPtrArray *diagnostics);

  /* An unused savegame variable for a field in variable_keys, or NULL. It may be slow. */
  GVariant *(*suggest_variable) (SolarusProject *self, const ItemRecord *record, const char *key);

  /* An unused flag for the item in such an entity, or NULL if the item should reappear each time.
   * Optional, and it may be slow. */
  char *(*suggest_flag) (SolarusProject *self,
                         const char *map,
                         SolarusEntityType type,
                         const ItemRecord *record);

  /* Optional. */
  const SolarusOfferTexts *offer_texts;

  /* The fields that say where the variant and the amount are saved. */
  const char *variable_keys[2];
};

/* A map that the quest declares. */
typedef struct
{
  char *id;
  /* NULL if it has none. */
  char *description;
  char *path;
} SolarusMapEntry;

/* Its description, or else its id. */
const char *solarus_map_entry_get_title (const SolarusMapEntry *self);

/* For a subclass's load, which first says where the data folder is. @folder is "" or "data/". A
 * project that never does is a lone item file: it has no icons, scripts or maps. */
void solarus_project_set_data_folder (SolarusProject *self, const char *folder);

/* @path is from the data folder. */
void solarus_project_add_map (SolarusProject *self,
                              const char *id,
                              const char *description,
                              const char *path);

gboolean solarus_project_is_quest (SolarusProject *self);

/* The path from the project's root of a file in the data folder. */
char *solarus_project_path (SolarusProject *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *solarus_project_script_path (SolarusProject *self, const char *id);

/* The paths of the files that end in @suffix, in and below a folder of the data folder. What
 * cannot be listed is noted in @unsearched, which may be NULL. */
GStrv solarus_project_list_files (SolarusProject *self,
                                  const char *folder,
                                  const char *suffix,
                                  GPtrArray *unsearched);

/* NULL if the item has none, or the sprite cannot be read. */
const SolarusAnimation *solarus_project_get_animation (SolarusProject *self, const char *id);

/* Marks @record as unsaved along with its script and its image. */
void solarus_project_add_item_files (SolarusProject *self, ItemRecord *record);

/* SolarusMapEntries. */
const GArray *solarus_project_get_maps (SolarusProject *self);

/* A map whose file cannot be read has a fault. */
SolarusMap *solarus_project_read_map (SolarusProject *self, const char *path);

/* A SolarusMap for each entry. Fails only if cancelled. */
GPtrArray *solarus_project_read_maps (SolarusProject *self, ItemJob *job, GError **error);

/* item_rule_unreadable_file for the files that an upgrade does not need. */
extern const ItemRule solarus_rule_unreadable_file;

extern const ItemRule solarus_rule_unknown_variant;

/* For a subclass's check: the texts' encoding, the sprite, icons, maps, treasures and their flags.
 */
void solarus_project_check_quest (SolarusProject *self, GPtrArray *diagnostics, ItemJob *job);

/* For a subclass's rename: moves the script, and renames the animation and the item on every map
 * and in every script. A string that only may be the id gets a note, whose fix renames it. @keys
 * has the new key of each text that the subclass renames, and may be NULL. */
gboolean solarus_project_rename_in_quest (SolarusProject *self,
                                          ItemEdit *edit,
                                          const char *old_id,
                                          const char *new_id,
                                          GHashTable *keys,
                                          ItemJob *job,
                                          GError **error);

/* Refuses an edit because the file @path has a @fault. */
void solarus_set_unread_error (GError **error,
                               const char *path,
                               TextPosition position,
                               const char *fault);

/* Notes that a rename has left the unreadable file @path alone, if it has @id anywhere. */
void solarus_note_unread (ItemEdit *edit, const char *path, TextPosition fault, const char *id);

/* For a subclass's add: gives @id a copy of the animation of @like_id, unless it has its own. */
gboolean solarus_project_copy_animation (
  SolarusProject *self, ItemEdit *edit, const char *like_id, const char *id, GError **error);

gboolean solarus_project_create_script (SolarusProject *self,
                                        ItemEdit *edit,
                                        const ItemRecord *record,
                                        GError **error);

GVariant *
solarus_project_suggest_variable (SolarusProject *self, const ItemRecord *record, const char *key);

G_END_DECLS
