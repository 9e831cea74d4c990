/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-sheet"

#include "config.h"

#include "fuzz-support.h"
#include "fuzz.h"
#include "model/exchange/item-sheet.h"

/* Whatever a table is allowed to change, the project still loads. */
void
fuzz_one (GBytes *input)
{
  static const char *const samples[] = { "platinum", "botw", "solarus", "solarus-0.9" };
  static ItemProject *projects[G_N_ELEMENTS (samples)];

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (ItemEdit) edit = NULL;

      if (projects[i] == NULL)
        projects[i] = fuzz_open_sample (samples[i]);

      edit = item_edit_new (projects[i], NULL);
      if (item_edit_import_sheet (edit, input, "table.csv", NULL))
        g_assert_nonnull (item_edit_get_project (edit, NULL));
    }
}
