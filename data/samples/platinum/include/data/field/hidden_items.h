#pragma once

#include "constants/items.h"
#include "generated/vars_flags.h"

#define HIDDEN_ITEM_ENTRY(item, count, range, flag) { item, count, range, 0, flag - HIDDEN_ITEM_FLAGS_START }

const HiddenItem gHiddenItems[] = {
    HIDDEN_ITEM_ENTRY(ITEM_AMBER_LUMP, 1, 2, FLAG_OBTAINED_HIDDEN_BEACH_AMBER_LUMP),
    HIDDEN_ITEM_ENTRY(ITEM_DEW_TONIC,  3, 2, FLAG_OBTAINED_HIDDEN_ORCHARD_DEW_TONIC),
    HIDDEN_ITEM_ENTRY(ITEM_TIDE_STONE, 1, 0, FLAG_OBTAINED_HIDDEN_COVE_TIDE_STONE),
};
