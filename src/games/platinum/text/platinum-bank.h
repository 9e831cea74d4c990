/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/message-bank.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

/* The path of the text bank res/text/@name, in JSON or .gmm, or NULL if the checkout has none. */
char *platinum_bank_find (ItemFiles *files, const char *name);

/* @previous, which may be NULL, is returned again if the file is unchanged. */
MessageBank *platinum_bank_read (ItemFiles *files,
                                 const char *path,
                                 MessageBank *previous,
                                 TextPosition *position,
                                 GError **error);

G_END_DECLS
