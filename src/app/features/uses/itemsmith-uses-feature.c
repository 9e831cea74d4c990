/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-uses-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>
#include "app/features/editing/itemsmith-remove-dialog.h"
#include "app/features/editing/itemsmith-rename-dialog.h"
#include "app/features/uses/itemsmith-add-use-dialog.h"
#include "app/features/uses/itemsmith-places-view.h"
#include "app/features/uses/itemsmith-use-list.h"

static gboolean
has_uses (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_FIND_USES);
}

static gboolean
has_places (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_ADD_USES);
}

static gboolean
can_rename (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_RENAME);
}

static gboolean
can_remove (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_REMOVE);
}

static const ItemsmithView views[] = {
  { "places", N_ ("Places"), "find-location-symbolic", itemsmith_places_view_new, has_places },
  { 0 },
};

static const ItemsmithSection sections[] = {
  { itemsmith_use_section_new, ITEMSMITH_SECTION_END, .applies = has_uses,
    .link = N_ ("Where It Is Found") },
  { 0 },
};

static const ItemsmithAction actions[] = {
  { "add-use", N_ ("Put It _Somewhere…"), ITEMSMITH_MENU_ITEM, itemsmith_add_use_dialog_show,
    has_places },
  { "rename", N_ ("Re_name…"), ITEMSMITH_MENU_ITEM, itemsmith_rename_dialog_show, can_rename,
    "F2" },
  { "remove", N_ ("_Remove"), ITEMSMITH_MENU_ITEM, itemsmith_remove_selected, can_remove },
  { 0 },
};

const ItemsmithFeature itemsmith_uses_feature = {
  .views = views,
  .sections = sections,
  .actions = actions,
};
