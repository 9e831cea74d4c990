#pragma once

#define ITEM_POCKET_SIZE        60
#define MEDICINE_POCKET_SIZE    30
#define POKEBALL_POCKET_SIZE    10
#define TMHM_POCKET_SIZE        20
#define BERRY_POCKET_SIZE       20
#define MAIL_POCKET_SIZE        8
#define BATTLE_ITEM_POCKET_SIZE 10
#define KEY_ITEM_POCKET_SIZE    20
