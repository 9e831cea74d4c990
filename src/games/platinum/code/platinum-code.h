/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-source.h"

G_BEGIN_DECLS

/* Finds things in the game's code by their names, since upstream moves files every month. Each
 * search tries a usual path first, and reads the whole tree only if the thing is not there. */

/* Remembers which files hold a text. All snapshots of a project share one, and a mutex guards it.
 */
typedef struct _PlatinumCodeIndex PlatinumCodeIndex;

PlatinumCodeIndex *platinum_code_index_new (void);
PlatinumCodeIndex *platinum_code_index_ref (PlatinumCodeIndex *self);
void platinum_code_index_unref (PlatinumCodeIndex *self);

/* The C files and scripts below @folder that held @text when it was first searched for. */
GStrv platinum_code_search (ItemProject *project, const char *folder, const char *text);

/* The readable PlatinumSources below src and include that hold @word. */
GPtrArray *platinum_code_load_all (ItemProject *project, const char *word);

typedef gboolean (*PlatinumDefinesFunc) (const CSource *source, const char *name);

/* The first file for which @defines returns TRUE for @name, or NULL. @usual_path may be NULL. */
PlatinumSource *platinum_code_find (ItemProject *project,
                                    const char *name,
                                    const char *usual_path,
                                    PlatinumDefinesFunc defines);

/* The file that defines a function, or NULL. @body receives its tokens from brace to brace. */
PlatinumSource *platinum_code_find_function (ItemProject *project,
                                             const char *name,
                                             const char *usual_path,
                                             CTokens *body);

/* The file that has a macro or a member of an enum, or NULL. */
PlatinumSource *
platinum_code_find_constant (ItemProject *project, const char *name, const char *usual_path);

/* The value of such a constant, or @otherwise. */
gint64 platinum_code_get_constant (ItemProject *project,
                                   const char *name,
                                   const char *usual_path,
                                   gint64 otherwise);

/* The first of @tokens at which @pattern stands, or NULL. The pattern is tokens between single
 * spaces, in which "_" is any token and "#" any number: "u16 _ [ # ]". */
const CToken *platinum_tokens_find (CTokens tokens, const char *pattern);

/* Those of @tokens that follow @token, which is one of them. */
CTokens platinum_tokens_after (CTokens tokens, const CToken *token);

/* The value of a number, or -1 for any other token. */
gint64 platinum_token_get_number (const CToken *token);

/* Appends a finding at @token. */
ItemDiagnostic *platinum_source_report (const PlatinumSource *file,
                                        const CToken *token,
                                        GPtrArray *diagnostics,
                                        const ItemRule *rule,
                                        ItemSeverity severity,
                                        const char *format,
                                        ...) G_GNUC_PRINTF (6, 7);

/* Replaces @tokens, which are of @file as @edit has it, with @text. */
gboolean platinum_source_replace (
  const PlatinumSource *file, CTokens tokens, const char *text, ItemEdit *edit, GError **error);

/* Gives @diagnostic, which is at @token, a fix that replaces that token with @text. */
void platinum_source_offer (const PlatinumSource *file,
                            const CToken *token,
                            const char *text,
                            ItemDiagnostic *diagnostic);

/* Replaces the word @old, at @offset of a file. It fails with ITEM_ERROR_CHANGED if that is not
 * there. */
gboolean platinum_replace_word (ItemEdit *edit,
                                const char *path,
                                gsize offset,
                                const char *old,
                                const char *text,
                                GError **error);

/* Sets ITEM_ERROR_CHANGED for a place in @path that is no longer what it was. Returns FALSE. */
gboolean platinum_fail_changed (const char *path, GError **error);

G_END_DECLS
