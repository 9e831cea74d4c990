/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-platinum-project"

#include "config.h"

#include "fuzz-support.h"
#include "fuzz.h"
#include "model/core/item-check.h"

/* The readers that are part of a checkout's loading and checking: the input replaces one file, and
 * its size chooses which. */
void
fuzz_one (GBytes *input)
{
  static const char *const paths[] = {
    "res/items/data/dew_tonic.json",
    "res/items/item_icon.order",
    "res/fonts/font_system.json",
    "generated/items.txt",
  };
  static ItemProject *sample;
  g_autoptr (ItemFileSet) changes = item_file_set_new ();
  g_autoptr (ItemProject) project = NULL;

  if (sample == NULL)
    sample = fuzz_open_sample ("platinum");

  item_file_set_take (changes, paths[g_bytes_get_size (input) % G_N_ELEMENTS (paths)],
                      g_bytes_ref (input));
  project = item_project_reload_with (sample, changes, NULL);
  if (project != NULL)
    g_ptr_array_unref (item_project_check (project, NULL));
}
