/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-bank"

#include "config.h"

#include "games/platinum/text/platinum-bank.h"

char *
platinum_bank_find (ItemFiles *files, const char *name)
{
  /* Checkouts had the last form until January 2025. */
  static const struct
  {
    const char *prefix;
    const char *extension;
  } forms[] = { { "", "json" }, { "", "gmm" }, { "message_bank_", "gmm" } };

  g_return_val_if_fail (ITEM_IS_FILES (files) && name != NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path =
        g_strdup_printf ("res/text/%s%s.%s", forms[i].prefix, name, forms[i].extension);

      if (item_files_exists (files, path))
        return g_steal_pointer (&path);
    }

  return NULL;
}

MessageBank *
platinum_bank_read (
  ItemFiles *files, const char *path, MessageBank *previous, TextPosition *position, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  MessageBankSyntax syntax;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  bytes = item_files_read (files, path, error);
  if (bytes == NULL)
    return NULL;
  if (previous != NULL && message_bank_get_bytes (previous) == bytes)
    return message_bank_ref (previous);

  syntax = g_str_has_suffix (path, ".gmm") ? MESSAGE_BANK_GMM : MESSAGE_BANK_JSON;

  return message_bank_parse (bytes, syntax, position, error);
}
