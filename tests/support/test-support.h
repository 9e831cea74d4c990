/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* g_test_init() with a private home, data, state and temporary folder for each test. */
void test_init (int *argc, char ***argv);

/* A path in the corpus of real game data, which is ../shared/corpus or $ITEMSMITH_CORPUS.
 * Without a corpus it marks the test as skipped and returns NULL. */
char *test_corpus_path (const char *relative);

/* A new empty folder, removed when the test ends. */
char *test_folder_new (void);

/* A writable copy of the file or folder @source, removed when the test ends. */
char *test_copy (const char *source);

/* Copies what is in the folder @source over the folder @target. */
void test_copy_into (const char *source, const char *target);

/* These take a @folder and a path in it; @relative may be NULL when @folder names the file. */
GBytes *test_read (const char *folder, const char *relative);
char *test_read_text (const char *folder, const char *relative);
void test_write (const char *folder, const char *relative, GBytes *contents);
void test_write_text (const char *folder, const char *relative, const char *text);

/* Replaces the first @find in a file, which must have one. */
void test_replace (const char *folder, const char *relative, const char *find, const char *text);

/* A sorted listing of every file below @folder with its SHA-1, to compare whole trees. */
char *test_fingerprint (const char *folder);

GBytes *test_bytes (const char *text);

#define test_assert_bytes(a, b)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    GBytes *a_ = (a);                                                                              \
    GBytes *b_ = (b);                                                                              \
    g_assert_cmpmem (g_bytes_get_data (a_, NULL), g_bytes_get_size (a_),                           \
                     g_bytes_get_data (b_, NULL), g_bytes_get_size (b_));                          \
  }                                                                                                \
  G_STMT_END

/* Fails, showing both, unless @text contains @part. */
void test_assert_contains (const char *text, const char *part);

G_END_DECLS
