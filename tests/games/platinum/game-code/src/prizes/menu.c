static const u16 itemToBpPrice[][2] = {
    { ITEM_IRON_BISCUIT, 1 },
    { ITEM_WAR_DRUM, 16 },
    { ITEM_TM01, 32 },
    { ITEM_TM02, 48 }
};

static u32 Shop_GetItemPrice(int item)
{
    return Lookup(item);
}

static void PrintPrice(u32 price)
{
    StringTemplate_SetNumber(template, 0, price, 4, PADDED);
}
