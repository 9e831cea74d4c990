#define FRONTIER_MART_ITEMS_START_ID 0
#define FRONTIER_MART_TMS_START_ID   2

static const u16 prizeList[][2] = {
    [FRONTIER_MART_ITEMS_START_ID] = { ITEM_IRON_BISCUIT, 1 },
    { ITEM_WAR_DRUM, 16 },
    [FRONTIER_MART_TMS_START_ID] = { ITEM_TM01, 32 }, // The machines begin here.
    { ITEM_TM02, 48 }
};

static const Prize sGameCornerPrizeData[] = {
    { ITEM_TIDE_STONE, 1000 },
    { ITEM_TM02, 4000 }
};
