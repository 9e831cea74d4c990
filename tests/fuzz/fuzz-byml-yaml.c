/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-byml-yaml"

#include "config.h"

#include "formats/botw/byml-yaml.h"
#include "fuzz/fuzz.h"

void
fuzz_one (GBytes *input)
{
  g_autoptr (Byml) byml = byml_from_yaml (input, NULL, NULL);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (Byml) again = NULL;

  if (byml == NULL)
    return;

  text = byml_to_yaml (byml);
  again = byml_from_yaml (text, NULL, NULL);
  g_assert_nonnull (again);
  g_assert_true (byml_equal (&byml->root, &again->root));
}
