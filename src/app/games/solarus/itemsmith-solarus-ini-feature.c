/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-solarus-ini-feature"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/build/itemsmith-build.h"
#include "app/games/solarus/itemsmith-relation-diagram.h"
#include "app/games/solarus/itemsmith-relations-view.h"
#include "app/games/solarus/itemsmith-upgrade.h"
#include "games/solarus/ini/solarus-ini-project.h"

static gboolean
is_ini (ItemProject *project)
{
  return SOLARUS_IS_INI_PROJECT (project);
}

static GtkWidget *
create_relations_section (ItemsmithWorkspace *workspace)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Relations"), NULL);
  GtkWidget *diagram =
    itemsmith_relation_diagram_new (workspace, ITEMSMITH_RELATIONS_OF_CURRENT_ITEM);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), diagram);
  g_object_bind_property (diagram, "visible", group, "visible", G_BINDING_SYNC_CREATE);

  return group;
}

static const ItemsmithSample samples[] = {
  { .folder = "solarus-0.9",
    .title = N_ ("Solarus 0.9"),
    .blurb = N_ ("Ini items to try out and upgrade"),
    .icon_name = "itemsmith-relations-symbolic" },
  { NULL },
};

static const ItemsmithView views[] = {
  { .name = "relations",
    .title = N_ ("Relations"),
    .icon_name = "itemsmith-relations-symbolic",
    .create = itemsmith_relations_view_new },
  { NULL },
};

static const ItemsmithSection sections[] = {
  { .create = create_relations_section, .place = ITEMSMITH_SECTION_AFTER_GROUP, .group = "Use" },
  { NULL },
};

static const ItemsmithAction actions[] = {
  { .name = "upgrade",
    .label = N_ ("Up_grade to Item Scripts…"),
    .menu = ITEMSMITH_MENU_GAME,
    .activate = itemsmith_upgrade_present,
    .applies = is_ini,
    .enabled = itemsmith_build_is_idle },
  { NULL },
};

const ItemsmithFeature itemsmith_solarus_ini_feature = {
  .game = "solarus",
  .samples = samples,
  .views = views,
  .sections = sections,
  .actions = actions,
  .replaces_build = is_ini,
};
