/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The numbered BYML members of an archive that share one long list, such as "/s32_data_0.bgdata"
 * and "/s32_data_1.bgdata". */
typedef struct
{
  /* The Bymls, by ascending number. */
  GPtrArray *documents;

  /*< private >*/
  char *archive;
  char *prefix;
  GArray *numbers;
  const char *extension;
} BotwSeries;

/* The members "<stem>_<number><extension>" of the part @archive, of which there may be none. */
BotwSeries *botw_series_read (
  ItemFiles *files, const char *archive, const char *stem, const char *extension, GError **error);
void botw_series_free (BotwSeries *self);

/* Makes @document the member at @index, which may be past the last, unless it is that already. */
gboolean botw_series_write (
  const BotwSeries *self, ItemEdit *edit, guint index, const Byml *document, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwSeries, botw_series_free)

G_END_DECLS
