/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-solarus-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>

#include "app/games/solarus/itemsmith-script-section.h"
#include "app/games/solarus/itemsmith-texts-dialog.h"
#include "app/games/solarus/itemsmith-variable-section.h"
#include "app/games/solarus/itemsmith-variables-dialog.h"
#include "app/games/solarus/itemsmith-variants-section.h"
#include "games/solarus/quest/solarus-quest.h"

static gboolean
is_quest (ItemProject *project)
{
  return solarus_project_is_quest (SOLARUS_PROJECT (project));
}

static gboolean
has_languages (ItemProject *project)
{
  g_autoptr (GPtrArray) languages =
    SOLARUS_IS_QUEST (project) ? solarus_quest_list_languages (SOLARUS_QUEST (project)) : NULL;

  return languages != NULL && languages->len > 0;
}

static const ItemsmithSample samples[] = {
  {
    .folder = "solarus",
    .title = N_ ("Solarus"),
    .blurb = N_ ("A quest’s items, chests and shops"),
    .icon_name = "itemsmith-quest-symbolic",
  },
  { NULL },
};

static const ItemsmithSection sections[] = {
  { itemsmith_script_section_new, ITEMSMITH_SECTION_TOP, NULL, is_quest },
  { itemsmith_variants_section_new, ITEMSMITH_SECTION_AFTER_GROUP, "General", is_quest },
  { itemsmith_variable_section_new, ITEMSMITH_SECTION_AFTER_GROUP, "Saving" },
  { NULL },
};

static const ItemsmithAction actions[] = {
  { "open-script", N_ ("Open Scrip_t"), ITEMSMITH_MENU_ITEM, itemsmith_script_open, is_quest,
    "<Control>l" },
  { "all-languages", N_ ("Texts in All _Languages…"), ITEMSMITH_MENU_ITEM,
    itemsmith_texts_dialog_show, has_languages },
  { "variables", N_ ("Savegame _Variables…"), ITEMSMITH_MENU_GAME,
    itemsmith_variables_dialog_show },
  { NULL },
};

const ItemsmithFeature itemsmith_solarus_feature = {
  .game = "solarus",
  .samples = samples,
  .sections = sections,
  .actions = actions,
};
