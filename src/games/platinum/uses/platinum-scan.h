/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-files.h"
#include "model/core/item-job.h"

G_BEGIN_DECLS

/* A whole-word search of a checkout's text files. */

typedef struct
{
  TextSpan span;
  guint line;
} PlatinumWord;

/* Goes through the words of a text that begin with a prefix. */
typedef struct
{
  const char *data;
  gsize size;
  const char *prefix;
  /* The last one found. */
  PlatinumWord word;
} PlatinumScan;

/* @text and @prefix must outlive the scan. A binary file has no words. */
void platinum_scan_init (PlatinumScan *self, GBytes *text, const char *prefix);
gboolean platinum_scan_next (PlatinumScan *self);

/* Like platinum_scan_next(), but passes over words that are longer than the prefix. */
gboolean platinum_scan_next_exact (PlatinumScan *self);

/* FALSE for pictures, sounds, models and the like, which are half of a checkout's files. */
gboolean platinum_path_is_text (const char *path);

/* Those of @paths, which it borrows, whose files hold any of @parts. A file that cannot be read is
 * among them, so that the caller meets its error. NULL if cancelled. */
GPtrArray *platinum_scan_select (
  ItemFiles *files, const GPtrArray *paths, const char *const *parts, ItemJob *job, GError **error);

G_END_DECLS
