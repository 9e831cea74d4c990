void *ItemTable_Load(int heap);

void *ItemTable_Load(int heap)
{
    int count = Item_FileID(NUM_ITEMS, FILE_DATA);
    return ReadRecords(heap, sizeof(ItemData) * count);
}

int IsMachine(int item)
{
    return item >= ITEM_TM01 && item <= ITEM_HM01;
}

void ShowDescription(int item)
{
    String *text = String_Init(130, HEAP);
    Item_LoadDescription(text, item, HEAP);
}
