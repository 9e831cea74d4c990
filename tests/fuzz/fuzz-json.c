/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-json"

#include "config.h"

#include "formats/text/json-splice.h"
#include "fuzz.h"

/* Takes @spliced. An edit may make the text too large, but never malformed. */
static void
assert_still_json (GBytes *spliced)
{
  g_autoptr (GBytes) bytes = spliced;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonText) text = json_text_parse (bytes, NULL, &error);

  g_assert_true (text != NULL || error->code == JSON_TEXT_ERROR_TOO_LARGE);
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (GBytes) mended = json_splice_drop_trailing_commas (input);
  g_autoptr (JsonText) text = json_text_parse (mended, NULL, NULL);
  const JsonTextNode *root = text != NULL ? json_text_get_root (text) : NULL;

  if (root == NULL || root->first == NULL)
    return;

  assert_still_json (
    json_splice_replace (text, root->first, g_variant_new_parsed ("{'é': <['a', 'b']>}")));
  assert_still_json (json_splice_remove (text, root, root->first));
  if (root->kind != JSON_TEXT_OBJECT)
    return;

  assert_still_json (json_splice_insert (text, root, root->first, "key", NULL));
  assert_still_json (json_splice_remove_repeats (text, root, root->first->key));
}
