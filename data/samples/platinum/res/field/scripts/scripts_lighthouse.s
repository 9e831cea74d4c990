#include "macros/scrcmd.inc"

Lighthouse_KeeperWelcome:
    SetVar VAR_0x8004, ITEM_DEW_TONIC
    SetVar VAR_0x8005, 2
    Common_GiveItemQuantity
    AddItem ITEM_BRASS_KEY, 1, VAR_RESULT
    SetFlag FLAG_MET_LIGHTHOUSE_KEEPER
    End

Lighthouse_LampRoomDoor:
    CheckItem ITEM_BRASS_KEY, 1, VAR_RESULT
    GoToIfEq VAR_RESULT, TRUE, Lighthouse_OpenDoor
    End
