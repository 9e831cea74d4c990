/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-areas.h"
#include "app/games/botw/itemsmith-botw-dealer.h"
#include "app/games/botw/itemsmith-botw-identity.h"
#include "app/games/botw/itemsmith-botw-map-view.h"
#include "app/games/botw/itemsmith-botw-sold-out.h"
#include "games/botw/botw-project.h"

static const ItemsmithSample samples[] = {
  {
    .folder = "botw",
    .title = N_ ("Breath of the Wild"),
    .blurb = N_ ("Paint where shops restock, on a map"),
    .icon_name = "mark-location-symbolic",
    .game_folder = "botw-game",
  },
  { 0 },
};

static const ItemsmithView views[] = {
  {
    .name = "map",
    .title = N_ ("Map"),
    .icon_name = "mark-location-symbolic",
    .create = itemsmith_botw_map_view_new,
    .with_list = TRUE,
  },
  { 0 },
};

static const char *const areas_keys[] = { BOTW_AREAS, NULL };
static const char *const sold_out_keys[] = { BOTW_SOLD_OUT_FLAGS, NULL };

static const ItemsmithSection sections[] = {
  { itemsmith_botw_identity_new, ITEMSMITH_SECTION_AFTER_GROUP, "Sale" },
  { itemsmith_botw_areas_new, ITEMSMITH_SECTION_AFTER_GROUP, "Restocking", .keys = areas_keys },
  { itemsmith_botw_sold_out_new, ITEMSMITH_SECTION_AFTER_GROUP, "Restocking",
    .keys = sold_out_keys },
  { 0 },
};

static const ItemsmithShopSection shop_section = { itemsmith_botw_dealer_new,
                                                   itemsmith_botw_dealer_show };

const ItemsmithFeature itemsmith_botw_feature = {
  .game = BOTW_GAME,
  .samples = samples,
  .views = views,
  .sections = sections,
  .shop_section = &shop_section,
};
