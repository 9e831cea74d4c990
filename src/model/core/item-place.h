/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-option.h"
#include "model/core/item-scan.h"

G_BEGIN_DECLS

/* Putting an item somewhere. A game declares its kinds of places in ItemProjectClass.place_kinds.
 * The add-use command, the window's "Put It Somewhere" dialog and its Places view work from that.
 */

/* Somewhere that an item can be put: a chest, a species, a trainer. */
typedef struct
{
  /* What the command line calls it. No other place of its kind has this id. */
  char *id;
  /* Another name for the command line, or NULL. */
  char *alias;
  /* What people call it. */
  char *title;
  char *path;
  /* The use that is there now and would be replaced, or NULL. */
  ItemUse *use;
} ItemPlace;

/* An item and where to put it. */
typedef struct
{
  const ItemRecord *record;
  const ItemPlaceKind *kind;
  const ItemPlace *place;
  /* ItemAssignments for the kind's options, or NULL. */
  const GArray *options;
} ItemUseRequest;

/* The three functions may be NULL. Then the places are the present uses of @use_kind that can be
 * swapped, their options are the details that can be edited, and adding calls the game's set_use
 * for each detail and then for the item. */
struct _ItemPlaceKind
{
  /* What the command line calls it. */
  const char *key;
  /* Marked with N_(): "In an Item Ball", and the label of its list of places, "Item Ball". */
  const char *label;
  const char *place_label;
  /* The kind of use that adding makes, which the Places view lists. NULL for shops, which have a
   * view of their own. */
  const ItemUseKind *use_kind;

  /* Appends the places with item_places_add(). It runs in the main thread, so it should take what
   * it can from @scan. */
  void (*list_places) (ItemProject *project,
                       const ItemPlaceKind *kind,
                       ItemScan *scan,
                       GPtrArray *places);

  /* Appends the ItemOptions. @request has the answers so far. */
  void (*list_options) (ItemProject *project, const ItemUseRequest *request, GArray *options);

  /* @request has a checked value for every option. */
  gboolean (*add) (ItemProject *project,
                   ItemEdit *edit,
                   const ItemUseRequest *request,
                   GError **error);
};

/* Appends a place, which @places keeps. The caller may then give it an alias, and a reference to
 * its use. */
ItemPlace *item_places_add (GPtrArray *places, const char *id, const char *title, const char *path);

/* Finds a place by its id, its alias, its title or the FILE:LINE of its use, in any letter case. */
const ItemPlace *item_places_find (const GPtrArray *places, const char *name, GError **error);

/* A new row of a shop. Its options are the row's fields. */
extern const ItemPlaceKind item_shop_place_kind;

/* The project's const ItemPlaceKinds: item_shop_place_kind if a shop can get rows, and the game's.
 */
GPtrArray *item_project_list_place_kinds (ItemProject *project);

/* Finds a kind by its key or that of its uses. */
const ItemPlaceKind *
item_project_find_place_kind (ItemProject *project, const char *key, GError **error);

/* The ItemPlaces of a kind, sorted by title. @scan is a scan of @project. */
GPtrArray *
item_project_list_places (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan);

/* The ItemOptions for a request. */
GArray *item_project_list_use_options (ItemProject *project, const ItemUseRequest *request);

/* Options that are left out get their initial values. The edit's notes say what was replaced. */
gboolean item_edit_add_use (ItemEdit *edit, const ItemUseRequest *request, GError **error);

/* For a kind's add function: notes that the item @id at @position in the place's file is replaced.
 * For a place that has a use, the model has done this already. */
void item_edit_note_replaced (ItemEdit *edit,
                              const ItemUseRequest *request,
                              const char *id,
                              TextPosition position);

G_END_DECLS
