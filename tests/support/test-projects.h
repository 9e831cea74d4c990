/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/games.h"
#include "model/core/item-edit.h"
#include "model/store/item-review.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* For tests of any game. What takes no GError fails the test instead. */

/* A private copy of a folder of data/samples/. */
char *test_copy_sample (const char *name);

/* A private copy of a part of the corpus, or NULL as for test_corpus_path(). */
char *test_copy_corpus (const char *relative);

ItemProject *test_open (const char *path);

/* The same over the game in the folder @game. */
ItemProject *test_open_over (const char *path, const char *game);
ItemEdit *test_edit (const char *path);
void test_save (ItemEdit *edit);

/* @text is a value as on the command line. test_set() opens, assigns and saves. */
gboolean
test_assign (ItemEdit *edit, const char *id, const char *key, const char *text, GError **error);
void test_set (const char *path, const char *id, const char *key, const char *text);

/* Values as JSON. */
char *test_get (ItemProject *project, const char *id, const char *key);
void test_assert_value (const char *path, const char *id, const char *key, const char *json);

/* What "itemsmith-cli check" prints. */
char *test_check (const char *path);
char *test_list_findings (ItemProject *project);

/* Fails unless test_fingerprint() of @folder is still @fingerprint. */
void test_assert_unchanged (const char *folder, const char *fingerprint);
void test_assert_file_has (const char *folder, const char *relative, const char *part);

/* Makes a Platinum checkout's header of items as the game's build does, and returns its path. */
char *test_write_item_enum (const char *project);

/* These run the main loop until the store is done. */
gboolean test_store_save (ItemStore *store, GError **error);
gboolean test_store_refresh (ItemStore *store, GError **error);
gboolean test_store_merge (ItemStore *store, GHashTable *answers, GError **error);

/* A store in which @edit is unsaved. test_store_free() waits for its check. */
ItemStore *test_store_new_with_edit (ItemEdit *edit);
void test_store_free (ItemStore *store);

/* Reverts one of item_review_list_changes(). */
void test_store_revert (ItemStore *store, ItemChange *change);

/* A new table with the same answer to each of the ItemConflicts. */
GHashTable *test_answer_all (const GPtrArray *conflicts, ItemAnswer answer);

/* Runs itemsmith-cli, which must exit with @status, and returns all that it has printed. */
char *test_cli (int status, ...) G_GNUC_NULL_TERMINATED;

/* Fails unless "itemsmith-cli diff" prints just @expected, and exits with 1 if that is not empty.
 */
void test_assert_diff (const char *before, const char *after, const char *expected);

/* All ItemUses. */
GPtrArray *test_find_uses (ItemProject *project);

G_END_DECLS
