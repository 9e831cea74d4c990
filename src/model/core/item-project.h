/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/image.h"
#include "model/core/item-diagnostic.h"
#include "model/core/item-file-set.h"
#include "model/core/item-files.h"
#include "model/core/item-icon.h"
#include "model/core/item-job.h"
#include "model/core/item-option.h"
#include "model/core/item-record.h"
#include "model/core/item-shop.h"
#include "model/core/item-use.h"

G_BEGIN_DECLS

/* A game's reading of one ItemFiles snapshot, and all that a game implements.
 *
 * A project never changes once loaded and may be used from any thread, so it is the snapshot that
 * background jobs work on. An edit only writes bytes (see ItemEdit); the next project is loaded
 * from them. Undo, unsaved marks, saving, recovery and diff therefore need nothing from a game. */
#define ITEM_TYPE_PROJECT (item_project_get_type ())
G_DECLARE_DERIVABLE_TYPE (ItemProject, item_project, ITEM, PROJECT, GObject)

#define ITEM_PROJECT_MAX_ITEMS 100000

/* What a project can do. The comment on each flag names the members of ItemProjectClass that the
 * game must then implement. */
typedef enum
{
  /* set. A project without it is read-only, and so has no ability that changes files. */
  ITEM_CAN_EDIT = 1 << 0,
  /* add, and list_add_options if it asks for more than an id. */
  ITEM_CAN_ADD = 1 << 1,
  /* remove */
  ITEM_CAN_REMOVE = 1 << 2,
  /* rename */
  ITEM_CAN_RENAME = 1 << 3,
  /* find_uses and set_use */
  ITEM_CAN_FIND_USES = 1 << 4,
  /* list_shops and change_shops */
  ITEM_CAN_LIST_SHOPS = 1 << 5,
  /* render_icon */
  ITEM_CAN_SHOW_ICONS = 1 << 6,
  /* import_icon */
  ITEM_CAN_IMPORT_ICONS = 1 << 7,
  /* build */
  ITEM_CAN_BUILD = 1 << 8,
  /* place_kinds */
  ITEM_CAN_ADD_USES = 1 << 9,
  /* repair */
  ITEM_CAN_REPAIR = 1 << 10,
} ItemAbilities;

/* The key of the option that asks for a new item's id. */
#define ITEM_OPTION_ID "id"

/* An item to add. */
typedef struct
{
  /* The id as the user has typed it. */
  const char *name;
  /* The item to copy, or NULL. */
  const ItemRecord *like;
  /* ItemAssignments for the game's options. */
  const GArray *options;
} ItemAddRequest;

/* A game needs locate, load and check, and the members that its abilities name. In the functions
 * that take an edit, @self is the project as the edit has it at the call. */
struct _ItemProjectClass
{
  GObjectClass parent_class;

  /* Projects with the same @game can be compared. The others are marked with N_(): the game's name,
   * and what locate looks for ("a pokeplatinum checkout, with generated/items.txt"). */
  const char *game;
  const char *title;
  const char *looks_for;
  /* Optional, and marked with N_(): what a record is called, if records are not the items. */
  const char *record_noun;

  /* Whether the absolute @path is such a project. If so, @root is the folder that holds all its
   * files, and @entry the file in it that was opened alone, or NULL. */
  gboolean (*locate) (const char *path, char **root, char **entry);

  /* For a game whose projects are laid over its own files: the folders in the @game_folders that
   * the project at @root takes files from. See item_files_new_over(). It fails if one of the
   * @game_folders has none of the game's files. @root may be NULL. */
  GStrv (*find_bases) (const char *root, const char *const *game_folders, GError **error);

  /* Optional. Fails if @filename, which an export or a build is about to write, is in a copy of the
   * game, even one that is not among the @game_folders. */
  gboolean (*check_output) (const char *const *game_folders, const char *filename, GError **error);

  /* Adds the fields and records. It runs after every keystroke, so it reuses what it can from
   * @previous (NULL at first) and through item_files_parse(). It fails only if nothing at all can
   * be shown: one bad file is a broken record and a diagnostic. */
  gboolean (*load) (ItemProject *self, ItemProject *previous, ItemJob *job, GError **error);

  /* Appends every finding. The store runs it in the background after each edit. */
  void (*check) (ItemProject *self, GPtrArray *diagnostics, ItemJob *job);

  /* Appends at least the findings that stop a build. By default, that is the whole check. */
  void (*check_for_build) (ItemProject *self, GPtrArray *diagnostics, ItemJob *job);

  /* The id that another spelling, such as "potion", stands for, or NULL. */
  char *(*resolve_id) (ItemProject *self, const char *name);

  /* A field that is not in the table yet but may be set, such as "amount_9", or NULL. */
  const ItemField *(*resolve_field) (ItemProject *self, const char *key);

  /* A reference to the field's ItemChoices, or NULL. */
  GPtrArray *(*ref_choices) (ItemProject *self, const ItemField *field);

  /* The assignments have been validated, and each changes something. They may be for many items. */
  gboolean (*set) (ItemProject *self,
                   ItemEdit *edit,
                   const ItemAssignment *assignments,
                   gsize n_assignments,
                   GError **error);

  /* Appends the ItemOptions for a new item. @request has the answers so far, and may lack a name.
   * The option ITEM_OPTION_ID, if any, explains and suggests the name. */
  void (*list_add_options) (ItemProject *self, const ItemAddRequest *request, GArray *options);

  /* add and rename return the new item's id. @request has a checked value for every option. */
  char *(*add) (ItemProject *self, ItemEdit *edit, const ItemAddRequest *request, GError **error);

  /* Optional. Adds, in one pass, items with the ids and values of @records, which are from another
   * project or snapshot. Without it, each is added and then set. */
  gboolean (*add_copies) (ItemProject *self,
                          ItemEdit *edit,
                          const GPtrArray *records,
                          GError **error);

  /* Removes the @records in one pass. */
  gboolean (*remove) (ItemProject *self, ItemEdit *edit, const GPtrArray *records, GError **error);
  char *(*rename) (ItemProject *self,
                   ItemEdit *edit,
                   const ItemRecord *record,
                   const char *name,
                   ItemJob *job,
                   GError **error);

  /* Fills in @scan. If @earlier is not NULL, it is the scan of a snapshot that differs from this
   * one in the @changed paths alone. It runs after every keystroke, before check. */
  gboolean (*find_uses) (ItemProject *self,
                         ItemScan *scan,
                         ItemScan *earlier,
                         const char *const *changed,
                         ItemJob *job,
                         GError **error);

  /* @field is the use's swap or that of a detail, and @value has been validated. */
  gboolean (*set_use) (ItemProject *self,
                       ItemEdit *edit,
                       ItemUse *use,
                       const ItemField *field,
                       GVariant *value,
                       GError **error);

  /* Where an item can be put, ending with NULL: see item-place.h. */
  const ItemPlaceKind *const *place_kinds;

  /* Appends the ItemShops. It runs once for a snapshot, when they are first needed. A shop that
   * cannot be read is left out, and is for check to report. */
  gboolean (*list_shops) (ItemProject *self, GPtrArray *shops, ItemJob *job, GError **error);

  /* Applies the steps in order. They have been validated, and may be for many shops. */
  gboolean (*change_shops) (ItemProject *self,
                            ItemEdit *edit,
                            const ItemShopStep *steps,
                            gsize n_steps,
                            ItemJob *job,
                            GError **error);

  /* The id of what a shop may sell, from any spelling. By default, that is one of the items. */
  char *(*resolve_goods) (ItemProject *self, const char *name, GError **error);

  /* Variants count from 1. */
  Image *(*render_icon) (ItemProject *self,
                         const ItemRecord *record,
                         guint variant,
                         GError **error);
  gboolean (*import_icon) (ItemProject *self,
                           ItemEdit *edit,
                           const ItemRecord *record,
                           ItemIconImport *import,
                           GError **error);

  /* Adds the files for @folder to @outputs, without writing them, and appends what the user should
   * know to @notes. It runs only if check has found no error that stops a build. */
  gboolean (*build) (ItemProject *self,
                     const char *folder,
                     ItemFileSet *outputs,
                     GPtrArray *notes,
                     ItemJob *job,
                     GError **error);

  /* Repairs damaged data by comparing it with @good, a project of the same game. */
  gboolean (*repair) (ItemProject *self, ItemEdit *edit, ItemProject *good, GError **error);

  /* Before a save, in the background: adds each file that holds an edited part, packed anew, and
   * any file that must follow it. */
  gboolean (*assemble) (ItemProject *self, ItemFileSet *files, GError **error);
};

/* Loads a project of @type straight from @files. @entry may be NULL. */
ItemProject *
item_project_load (GType type, ItemFiles *files, const char *entry, ItemJob *job, GError **error);

/* Loads a new snapshot of the same project from other @files. */
ItemProject *item_project_reload (ItemProject *self, ItemFiles *files, GError **error);
ItemProject *
item_project_reload_with (ItemProject *self, const ItemFileSet *changes, GError **error);

/* These are for a game's load function. item_project_add_record() takes the record, and drops it if
 * the project already has its id. */
void item_project_add_fields (ItemProject *self, const ItemField *fields, gsize n_fields);
void item_project_add_record (ItemProject *self, ItemRecord *record);
void item_project_set_abilities (ItemProject *self, ItemAbilities abilities);

/* Whether the project has all of the @abilities. */
gboolean item_project_can (ItemProject *self, ItemAbilities abilities);

/* Takes away every ability that changes files, from later snapshots too. @reason is a translated
 * sentence for the user. It is NULL for a project that has not been made read-only. */
void item_project_set_read_only (ItemProject *self, const char *reason);
const char *item_project_get_read_only_reason (ItemProject *self);

/* Fails with the read-only reason, if there is one. */
gboolean item_project_check_writable (ItemProject *self, GError **error);

/* Fails if @filename, which an export or a build is about to write, is in a game folder. */
gboolean item_project_check_output (ItemProject *self, const char *filename, GError **error);

ItemFiles *item_project_get_files (ItemProject *self);
const char *item_project_get_entry (ItemProject *self);

/* The absolute path that opens this project again. */
char *item_project_dup_path (ItemProject *self);

/* What was done about an interrupted save when the project was opened, or NULL. */
void item_project_set_open_notice (ItemProject *self, const char *notice);
const char *item_project_get_open_notice (ItemProject *self);

/* const ItemFields in the order of the detail pane, and ItemRecords in file order. */
const GPtrArray *item_project_get_fields (ItemProject *self);
const GPtrArray *item_project_get_records (ItemProject *self);

/* By exact id or key. NULL if there is none. */
ItemRecord *item_project_lookup (ItemProject *self, const char *id);
const ItemField *item_project_lookup_field (ItemProject *self, const char *key);

/* By any spelling that the game takes, with a "did you mean" in the error. */
ItemRecord *item_project_find (ItemProject *self, const char *name, GError **error);
const ItemField *item_project_find_field (ItemProject *self, const char *key, GError **error);

/* The section that @field is a member of, or NULL. */
const ItemField *item_project_get_section (ItemProject *self, const ItemField *field);

/* Whether the field applies to the item, and its section, if any, applies and is there. */
gboolean
item_project_field_applies (ItemProject *self, const ItemRecord *record, const ItemField *field);

/* The field with a value of the wrong type that keeps @field from being read whole: @field itself,
 * its section or one of its members. NULL if there is none. */
const ItemField *
item_project_find_mistyped (ItemProject *self, const ItemRecord *record, const ItemField *field);

/* The value in effect. That of a section is an "a{sv}" of its stored members. */
GVariant *
item_project_dup_value (ItemProject *self, const ItemRecord *record, const ItemField *field);

/* Checks a value against the field and the project's choices, naming the key in the error. */
gboolean
item_project_validate (ItemProject *self, const ItemField *field, GVariant *value, GError **error);

/* A reference to the field's ItemChoices, or NULL. */
GPtrArray *item_project_ref_choices (ItemProject *self, const ItemField *field);

/* A value as people read it: a choice's label, a number with its unit. */
char *item_project_describe (ItemProject *self, const ItemField *field, GVariant *value);

/* Like item_project_describe(), for an item's field. A value of the wrong type is given as it is
 * stored. */
char *
item_project_describe_field (ItemProject *self, const ItemRecord *record, const ItemField *field);

/* The ItemShops, which the project keeps. The first call reads them, and may be slow. */
const GPtrArray *item_project_get_shops (ItemProject *self, ItemJob *job, GError **error);

/* By id in any letter case, with a "did you mean" in the error. The project keeps it. */
ItemShop *item_project_find_shop (ItemProject *self, const char *id, GError **error);
char *item_project_resolve_goods (ItemProject *self, const char *name, GError **error);

/* The name that a row shows: its own title, else its item's, else the item's id. */
const char *item_shop_row_get_title (const ItemRecord *row, ItemProject *project);

/* The ItemOptions for a new item, the first time with an empty @request. */
GArray *item_project_list_add_options (ItemProject *self, const ItemAddRequest *request);

/* Returns an ItemAssignment for each option: its checked value from @answers, or else its initial
 * one. @answers may be NULL, and those for other fields are left out. */
GArray *item_options_complete (const GArray *options,
                               ItemProject *project,
                               const GArray *answers,
                               GError **error);

Image *item_project_render_icon (ItemProject *self,
                                 const ItemRecord *record,
                                 guint variant,
                                 GError **error);

G_END_DECLS
