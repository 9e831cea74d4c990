/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-query"

#include "config.h"

#include "fuzz-support.h"
#include "fuzz.h"
#include "model/exchange/item-query.h"

void
fuzz_one (GBytes *input)
{
  static ItemProject *project;
  g_autofree char *bytes = fuzz_dup_text (input);
  /* A search entry holds nothing else. */
  g_autofree char *text = g_utf8_make_valid (bytes, -1);
  g_autoptr (ItemQuery) query = NULL;
  const GPtrArray *records;

  if (project == NULL)
    project = fuzz_open_sample ("platinum");

  query = item_query_new (project, text);
  records = item_project_get_records (project);
  for (guint i = 0; i < records->len; i++)
    item_query_matches (query, records->pdata[i]);
}
