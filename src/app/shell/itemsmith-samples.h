/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-feature.h"

G_BEGIN_DECLS

/* The const ItemsmithSamples of all games. */
GPtrArray *itemsmith_samples_list (void);

/* The path to open in the user's own copy of @sample, which is made the first time. */
char *itemsmith_sample_prepare (const ItemsmithSample *sample, GError **error);

G_END_DECLS
