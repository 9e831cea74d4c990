#include "constants/items.h"

const u8 gOrchardHarvest[] = {
    [BERRY_ID(BRAMBLE)] = 4,
    [BERRY_ID(FROST)] = 2,
};

BOOL Orchard_AcceptsAsPayment(u16 item)
{
    return item == ITEM_AMBER_LUMP || item == ITEM_DEW_TONIC;
}
