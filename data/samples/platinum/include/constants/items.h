#pragma once

#include "generated/item_hold_effects.h"
#include "generated/items.h"

#define POCKET_ITEMS        0
#define POCKET_MEDICINE     1
#define POCKET_BALLS        2
#define POCKET_TMHMS        3
#define POCKET_BERRIES      4
#define POCKET_MAIL         5
#define POCKET_BATTLE_ITEMS 6
#define POCKET_KEY_ITEMS    7
#define POCKET_MAX          8

#define BATTLE_POCKET_MASK_NONE           0
#define BATTLE_POCKET_MASK_POKE_BALLS     (1 << 0)
#define BATTLE_POCKET_MASK_BATTLE_ITEMS   (1 << 1)
#define BATTLE_POCKET_MASK_RECOVER_HP     (1 << 2)
#define BATTLE_POCKET_MASK_RECOVER_STATUS (1 << 3)
#define BATTLE_POCKET_MASK_RECOVER_PP     (1 << 4)

#define FIRST_MAIL_IDX  ITEM_KITE_MAIL
#define LAST_MAIL_IDX   ITEM_FERN_MAIL
#define FIRST_BERRY_IDX ITEM_BRAMBLE_BERRY
#define LAST_BERRY_IDX  ITEM_FROST_BERRY
#define FIRST_TMHM_IDX  ITEM_TM01
#define LAST_TMHM_IDX   ITEM_HM01

#define FLING_EFFECT_NONE        0
#define FLING_EFFECT_HP_RESTORE  1
#define FLING_EFFECT_BRN_RESTORE 2
#define FLING_EFFECT_FLINCH      3

#define PLUCK_EFFECT_NONE        0
#define PLUCK_EFFECT_HP_RESTORE  1
#define PLUCK_EFFECT_BRN_RESTORE 2

#define ITEM_USE_FUNC_NONE        0
#define ITEM_USE_FUNC_HEALING     1
#define ITEM_USE_FUNC_TM_HM       2
#define ITEM_USE_FUNC_MAIL        3
#define ITEM_USE_FUNC_BERRY       4
#define ITEM_USE_FUNC_EVO_STONE   5
#define ITEM_USE_FUNC_OLD_ROD     6
#define ITEM_USE_FUNC_GOOD_ROD    7
#define ITEM_USE_FUNC_SUPER_ROD   8
#define ITEM_USE_FUNC_ESCAPE_ROPE 9

#define SHOP_ITEM_END 0xFFFF
