/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/flags/botw-flags.h"
#include "games/botw/shops/botw-dealers.h"
#include "games/botw/entries/botw-shop.h"
#include "games/botw/mods/botw-game.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* Breath of the Wild's shop data, in a file of its own, a Bootup.pack or a mod folder. Each record
 * is a ShopAreaInfo entry together with its SoldOutInfo entry, and its id is their hash. */
#define BOTW_TYPE_PROJECT (botw_project_get_type ())
G_DECLARE_FINAL_TYPE (BotwProject, botw_project, BOTW, PROJECT, ItemProject)

#define BOTW_GAME "botw"
#define BOTW_SHOP_FILE "ShopGameDataInfo.sbyml"
#define BOTW_SHOP_MEMBER "GameData/" BOTW_SHOP_FILE

/* The keys of the fields. */
#define BOTW_DEALER "Dealer"
#define BOTW_ITEM "Item"
#define BOTW_AREAS "Areas"
#define BOTW_SOLD_OUT_FLAGS "SoldOutFlags"
#define BOTW_BASE_PRICE "base_price"

/* The game's files, with the project over them if it is a mod. The project keeps it. */
const BotwGame *botw_project_get_game (BotwProject *self);

/* Whether the game's own files are available: its folders were given, or the project is a dump. */
gboolean botw_project_has_game (BotwProject *self);

/* The game's names and prices, which the project keeps. Without the game, it is empty. */
const BotwCatalog *botw_project_get_catalog (BotwProject *self);

/* The BotwDealers, which the project keeps. The first call searches the game's actors, which may be
 * slow, and fails only if @job is cancelled. A file that was opened alone has none. */
const GPtrArray *botw_project_get_dealers (BotwProject *self, ItemJob *job, GError **error);

/* FALSE for a mod without a Bootup.pack whose game is not available. It has no entries, and
 * botw_project_require_shop_data() says why. */
gboolean botw_project_has_shop_data (BotwProject *self);
gboolean botw_project_require_shop_data (BotwProject *self, GError **error);

/* Whether the file that holds the shop data is the project's, and not the game's. */
gboolean botw_project_has_own_shop_file (BotwProject *self);

/* The project keeps it. Its order is the platform's. To change it, change a botw_shop_copy(). */
const BotwShop *botw_project_get_shop (BotwProject *self);

/* Makes @shop the project's shop data, in the project's byte order whatever its own. */
gboolean
botw_project_write_shop (BotwProject *self, ItemEdit *edit, const BotwShop *shop, GError **error);

/* The file that holds the shop data, which diagnostics name, and the data's part in it. A mod has
 * this file only once the data has been edited. */
const char *botw_project_get_file (BotwProject *self);
const char *botw_project_get_part (BotwProject *self);

/* What precedes BOTW_PACK in that file's path: "content/", "01007EF00011E000/romfs/" or "". NULL
 * unless the project is laid out as a mod. */
const char *botw_project_get_mod_root (BotwProject *self);

/* The pack's declarations, which the project keeps, or NULL if none are available. */
BotwFlags *botw_project_get_flags (BotwProject *self);

/* Why declarations that the pack has could not be read, or NULL. */
const GError *botw_project_get_flags_error (BotwProject *self);

/* Whether the declarations are available, and have no flag with @hash. */
gboolean botw_project_lacks_flag (BotwProject *self, guint32 hash);

/* Whether the flag has been declared since the project was opened. */
gboolean botw_project_is_new_flag (BotwProject *self, guint32 hash);

/* The name of the flag with @hash, or NULL: a declared name, some entry's "<Dealer>_<Item>", or a
 * name that has been learnt. */
char *botw_project_dup_flag_name (BotwProject *self, guint32 hash);

/* The name, or else the hash as text. */
char *botw_project_describe_flag (BotwProject *self, guint32 hash);

/* Remembers a flag's name, which the shop data cannot store, for all snapshots while the project is
 * open. Returns its hash. */
guint32 botw_project_learn_name (BotwProject *self, const char *name);

/* The ShopAreaInfo and SoldOutInfo values under @hash, which the project keeps, or NULL. */
const BotwValue *botw_project_get_value (BotwProject *self, guint32 hash);
const BotwValue *botw_project_get_sold_out (BotwProject *self, guint32 hash);

/* The value whose "<Dealer>_<Item>" has @hash, wherever a broken file has put it, or NULL. */
const BotwValue *botw_project_find_menu_value (BotwProject *self, guint32 hash);

/* Whether @hash is that of its own entry's "<Dealer>_<Item>". */
gboolean botw_project_is_menu (BotwProject *self, guint32 hash);

/* The hash that @text stands for, as a hash or as the name of a flag. */
gboolean
botw_project_parse_flag (BotwProject *self, const char *text, guint32 *hash, GError **error);

guint32 botw_record_get_hash (const ItemRecord *record);

G_END_DECLS
