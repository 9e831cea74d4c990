/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/aamp.h"
#include "formats/botw/sarc.h"
#include "games/botw/botw-project.h"
#include "support/test-projects.h"

G_BEGIN_DECLS

/* For tests of whole mods, around the samples "botw" and "botw-game". */

#define TEST_MOD_PACK "content/" BOTW_PACK
#define TEST_RETAIL_SHOP "botw/shop/wiiu/" BOTW_SHOP_FILE

BotwProject *test_mod_open (const char *path);
BotwShop *test_mod_read_shop (const char *path);

/* A private copy of the sample game, laid out and written as for @platform. */
char *test_mod_copy_game (BotwPlatform platform);

/* The same for any dump for the Wii U. It has no size table. */
char *test_mod_convert_to_switch (const char *game);

/* The decompressed bytes of a file or a part in @folder, as they are on disk. */
GBytes *test_mod_read_part (const char *folder, const char *part);

/* Writes a map unit, such as "A-1_Static", under the @root of @folder. @objects is a YAML list. */
void
test_mod_write_unit (const char *folder, const char *root, const char *unit, const char *objects);

/* A dealer's .bshop in the Wii U layout. It is written to @folder in a copy of the @game's pack. */
Aamp *test_mod_read_wares (const char *folder, const char *dealer);
void
test_mod_write_wares (const char *folder, const char *game, const char *dealer, const Aamp *shop);

/* @mod, @base and @notes may be NULL. */
BotwShop *
test_mod_regenerate (const char *game, const char *mod, const BotwShop *base, GString *notes);

/* Gives the flag @name an entry. @cells is like "A1 G6", or NULL to follow the dealer. */
void test_shop_put (
  BotwShop *shop, const char *name, const char *dealer, const char *item, const char *cells);

/* @flags are names with spaces between, or NULL for none. */
void test_shop_put_flags (BotwShop *shop, const char *name, const char *flags);
void test_shop_remove (BotwShop *shop, const char *name);

/* @expected is like "A-1, G-6", "follows" or "absent". */
void test_shop_assert_areas (const BotwShop *shop, const char *name, const char *expected);

/* Fails unless the two have the same hashes and values, in whatever byte order and layout. */
void test_shop_assert_equal (const BotwShop *a, const BotwShop *b);

GBytes *test_archive_new (BinaryOrder order, const SarcMember *members, gsize n_members);

G_END_DECLS
