#pragma once

enum GbaItem {
    GBA_ITEM_NONE = 0,
    GBA_ITEM_REED_BALL,
    GBA_ITEM_DEW_TONIC,
};
