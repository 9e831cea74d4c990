#include "macros/scrcmd.inc"

VisibleItems_CliffPath_DewTonic:
    SetVar VAR_0x8008, ITEM_DEW_TONIC
    SetVar VAR_0x8009, 1
    GoTo VisibleItems_TryGiveItem
    End

VisibleItems_OldMill_Tm02:
    SetVar VAR_0x8008, ITEM_TM02
    SetVar VAR_0x8009, 1
    GoTo VisibleItems_TryGiveItem
    End
