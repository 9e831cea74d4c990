void OpenCounter(int counter)
{
    static const u16 RightCounter[] = {
        ITEM_TM01,
        ITEM_TM02,
        SHOP_ITEM_END,
    };
    static const u16 LeftCounter[] = {
        ITEM_IRON_BISCUIT,
        ITEM_WAR_DRUM,
        SHOP_ITEM_END,
    };
    static const u16 *BattleFrontierExchangeServiceCorners[] = {
        RightCounter,
        LeftCounter,
    };
}
