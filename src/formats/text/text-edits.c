/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "text-edits"

#include "config.h"

#include "formats/text/text-edits.h"

static void
clear_edit (gpointer data)
{
  const TextEdit *edit = data;

  g_free ((char *) edit->text);
}

GArray *
text_edits_new (void)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (TextEdit));

  g_array_set_clear_func (edits, clear_edit);
  return edits;
}

void
text_edits_take (GArray *edits, TextSpan span, char *text)
{
  g_return_if_fail (edits != NULL && text != NULL);

  g_array_append_vals (edits, &(TextEdit){ span, text }, 1);
}

GBytes *
text_edits_apply (const GArray *edits, GBytes *text)
{
  g_return_val_if_fail (edits != NULL && text != NULL, NULL);

  if (edits->len == 0)
    return g_bytes_ref (text);

  return text_splice_all (text, &g_array_index (edits, TextEdit, 0), edits->len);
}
