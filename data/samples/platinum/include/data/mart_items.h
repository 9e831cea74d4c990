#include "constants/items.h"

const PokeMartCommonItem PokeMartCommonItems[] = {
    { ITEM_REED_BALL, 0x1 },
    { ITEM_COMET_BALL, 0x4 },
    { ITEM_DEW_TONIC, 0x1 },
    { ITEM_SUN_TONIC, 0x3 },
    { ITEM_MINT_SALVE, 0x2 },
    { ITEM_EMBER_FEATHER, 0x5 }
};

const u16 HarborMartSpecialties[] = {
    ITEM_KITE_MAIL,
    ITEM_TIDE_STONE, // Also hidden in the cove.
    ITEM_WAR_DRUM,
    SHOP_ITEM_END
};

const u16 OrchardStallStock[] = {
    ITEM_BRAMBLE_BERRY,
    ITEM_FROST_BERRY,
    ITEM_IRON_BISCUIT,
    // ITEM_ACORN_CHARM,
    ITEM_FERN_MAIL,
    SHOP_ITEM_END
};

const u16 *PokeMartSpecialties[] = {
    [MART_SPECIALTIES_ID_HARBOR] = HarborMartSpecialties,
    [MART_SPECIALTIES_ID_ORCHARD] = OrchardStallStock
};

const u16 HarborSealStock[] = {
    WAVE_SEAL_A,
    GULL_SEAL_A,
    SHOP_ITEM_END
};
