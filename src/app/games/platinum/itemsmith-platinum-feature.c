/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-platinum-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>
#include "app/games/platinum/itemsmith-hold-effect-group.h"
#include "app/games/platinum/itemsmith-icon-studio.h"
#include "app/games/platinum/itemsmith-move-offer.h"
#include "app/games/platinum/itemsmith-palette-editor.h"
#include "app/games/platinum/itemsmith-text-preview.h"
#include "games/platinum/code/platinum-hold-effects.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/platinum-project.h"

static gint64
get_number (ItemProject *project, const ItemRecord *record)
{
  const PlatinumFamily *items =
    platinum_constants_get (platinum_project_get_constants (project), PLATINUM_FAMILY_ITEM);
  const PlatinumConstant *constant = platinum_family_lookup (items, record->id);

  return constant != NULL ? constant->value : -1;
}

static const ItemsmithSample samples[] = {
  {
    .folder = "platinum",
    .title = N_ ("Pokémon Platinum"),
    .blurb = N_ ("Items, icons and shops, ready to build"),
    .icon_name = "itemsmith-item-symbolic",
  },
  { 0 },
};

static const char *const icon_keys[] = { PLATINUM_SPRITE_KEY, PLATINUM_PALETTE_KEY, NULL };

static const ItemsmithSection sections[] = {
  { itemsmith_text_preview_new, ITEMSMITH_SECTION_AFTER_GROUP, "Text" },
  { itemsmith_icon_studio_new, ITEMSMITH_SECTION_AFTER_GROUP, "Icon", .keys = icon_keys },
  { itemsmith_hold_effect_group_new, ITEMSMITH_SECTION_AFTER_GROUP, "When Held" },
  { 0 },
};

static const ItemsmithPickHook pick_hooks[] = {
  { PLATINUM_MOVE_KEY, itemsmith_move_offer_show },
  { PLATINUM_HOLD_EFFECT_KEY, itemsmith_hold_effect_pick, .open = TRUE },
  { 0 },
};

static const ItemsmithAction actions[] = {
  { "edit-colors", N_ ("Edit Co_lors…"), ITEMSMITH_MENU_ITEM, itemsmith_palette_editor_open },
  { "rewrap", N_ ("Re-_wrap Description"), ITEMSMITH_MENU_ITEM, itemsmith_text_preview_rewrap,
    .accelerator = "<Control>j" },
  { 0 },
};

const ItemsmithFeature itemsmith_platinum_feature = {
  .game = "platinum",
  .samples = samples,
  .sections = sections,
  .actions = actions,
  .pick_hooks = pick_hooks,
  .get_number = get_number,
};
