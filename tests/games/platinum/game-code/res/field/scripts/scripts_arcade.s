Arcade_Clerk:
    SetVar VAR_COUNT, 2
    SetVar VAR_INDEX, 0
Arcade_AddPrize:
    GetGameCornerPrizeData VAR_INDEX, VAR_PRIZE, VAR_COINS
    AddVar VAR_INDEX, 1
    GoToIfLt VAR_INDEX, VAR_COUNT, Arcade_AddPrize
    CallIfGe VAR_PRIZE, ITEM_TM01, Arcade_NameTheMove
    End
