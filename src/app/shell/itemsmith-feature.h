/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/itemsmith-icon.h"

G_BEGIN_DECLS

/* What a game, or a generic tool, adds to the window: constant tables, named by one line in
 * itemsmith-feature-list.h. Each array ends with a zeroed entry, or is NULL. Mark titles, labels
 * and blurbs with N_(). An entry whose "applies" is NULL always applies. */

typedef gboolean (*ItemsmithApplies) (ItemProject *project);
typedef GtkWidget *(*ItemsmithCreate) (ItemsmithWorkspace *workspace);

/* A card on the welcome page. */
typedef struct
{
  /* Its folder in data/samples/, and what to open in the user's copy, or NULL for the folder. */
  const char *folder;
  const char *entry;
  const char *title;
  const char *blurb;
  const char *icon_name;
  /* The folder in data/samples/ with the game that it is laid over, or NULL. */
  const char *game_folder;
} ItemsmithSample;

/* A button on the welcome page that makes a new project. */
typedef struct
{
  const char *label;
  const char *tooltip;
  void (*start) (GtkWindow *window);
} ItemsmithStarter;

/* A page of the view switcher, created when it is first shown. */
typedef struct
{
  const char *name;
  const char *title;
  const char *icon_name;
  ItemsmithCreate create;
  ItemsmithApplies applies;
  /* The list of items stays beside it. */
  gboolean with_list;
} ItemsmithView;

typedef enum
{
  /* Before the fields, in the first column. */
  ITEMSMITH_SECTION_TOP,
  ITEMSMITH_SECTION_AFTER_GROUP,
  /* Under both columns, across the whole page. */
  ITEMSMITH_SECTION_END,
} ItemsmithSectionPlace;

/* A widget of the detail pane, usually an AdwPreferencesGroup. It is created once, follows the
 * workspace's "record-changed", and hides itself for items that it has nothing to say about. It is
 * out of sight while there is no item or a broken one. */
typedef struct
{
  ItemsmithCreate create;
  ItemsmithSectionPlace place;
  /* For ITEMSMITH_SECTION_AFTER_GROUP: an ItemField's group, untranslated. */
  const char *group;
  ItemsmithApplies applies;
  /* The keys of the ITEM_FIELD_CUSTOM fields that it edits. A jump to one focuses it, and it is
   * insensitive in a read-only project. */
  const char *const *keys;
  /* The label of a button in the head of the page that jumps to it, or NULL. */
  const char *link;
} ItemsmithSection;

/* A game's own part of a shop's page, under the rows. */
typedef struct
{
  ItemsmithCreate create;
  /* Called with the ItemShops that are shown, whenever they change. */
  void (*show) (GtkWidget *widget, const GPtrArray *shops);
} ItemsmithShopSection;

typedef enum
{
  ITEMSMITH_MENU_NONE,
  /* The main menu: first what any project has, then the game's own tools. */
  ITEMSMITH_MENU_PROJECT,
  ITEMSMITH_MENU_GAME,
  /* The menu of the detail pane and of a list row. These need a current item. */
  ITEMSMITH_MENU_ITEM,
} ItemsmithMenu;

/* The action "win.<name>". With an @accelerator it is in the Keyboard Shortcuts dialog too. */
typedef struct
{
  const char *name;
  const char *label;
  ItemsmithMenu menu;
  void (*activate) (ItemsmithWorkspace *workspace);
  ItemsmithApplies applies;
  const char *accelerator;
  /* Whether it can be used now. NULL is always. */
  gboolean (*enabled) (ItemsmithWorkspace *workspace);
  /* With these two, the action makes what the user takes away from the project, and has the button
   * beside Save. If several apply, the last gets it. */
  const char *icon_name;
  const char *tooltip;
} ItemsmithAction;

/* Takes over when the user picks a value for the field @key on an item's page, to ask a question or
 * to change more than the field. */
typedef struct
{
  const char *key;
  void (*picked) (ItemsmithWorkspace *workspace, const char *value);
  ItemsmithApplies applies;
  /* The picker also offers whatever the user types. */
  gboolean open;
} ItemsmithPickHook;

typedef struct
{
  /* An ItemProjectClass's game, or NULL for every game. A game may have several features. */
  const char *game;

  /* A single one, or NULL. */
  const ItemsmithStarter *starter;
  const ItemsmithSample *samples;
  const ItemsmithView *views;
  const ItemsmithSection *sections;
  const ItemsmithAction *actions;
  const ItemsmithPickHook *pick_hooks;
  const ItemsmithShopSection *shop_section;

  /* Whether one of the actions writes the project's outputs, so that Build is not offered. */
  ItemsmithApplies replaces_build;

  /* Called once the window shows the project. */
  void (*opened) (ItemsmithWorkspace *workspace);

  /* Once for each list row and for the detail pane's large icon, to add controllers to @target.
   * Rows are recycled: ask @icon for its item when the time comes. */
  void (*setup_icon) (ItemsmithWorkspace *workspace, GtkWidget *target, ItemsmithIcon *icon);

  /* The number by which the game knows an item, or -1. */
  gint64 (*get_number) (ItemProject *project, const ItemRecord *record);

  /* For a project without ITEM_CAN_EDIT: gives the banner a title that says why, and perhaps a
   * "button-label" with an "action-name". */
  void (*setup_read_only_banner) (ItemsmithWorkspace *workspace, AdwBanner *banner);
} ItemsmithFeature;

/* What every window has, before the listed features. */
extern const ItemsmithFeature itemsmith_editing_feature;
extern const ItemsmithFeature itemsmith_build_feature;

#define ITEMSMITH_FEATURE(name) extern const ItemsmithFeature name;
#include "app/shell/itemsmith-feature-list.h"
#undef ITEMSMITH_FEATURE

/* The const ItemsmithFeatures for @project, or all of them if it is NULL. */
GPtrArray *itemsmith_features_list (ItemProject *project);

/* The entries of their tables that apply to @project. */
GPtrArray *itemsmith_features_list_views (ItemProject *project);
GPtrArray *itemsmith_features_list_sections (ItemProject *project);
GPtrArray *itemsmith_features_list_actions (ItemProject *project);
GPtrArray *itemsmith_features_list_pick_hooks (ItemProject *project);

/* Calls each setup_icon. */
void itemsmith_features_setup_icon (ItemsmithWorkspace *workspace,
                                    GtkWidget *target,
                                    ItemsmithIcon *icon);

G_END_DECLS
