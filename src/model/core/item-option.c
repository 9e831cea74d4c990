/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-option.h"

#include "model/core/item-value.h"

static void
option_clear (ItemOption *option)
{
  item_value_unref (option->initial);
  g_clear_pointer (&option->choices, g_ptr_array_unref);
}

GArray *
item_options_new (void)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (ItemOption));

  g_array_set_clear_func (options, (GDestroyNotify) option_clear);

  return options;
}

void
item_options_add (GArray *options, const ItemField *field, GVariant *initial, GPtrArray *choices)
{
  ItemOption option = { field, item_value_ref (initial), choices };

  g_return_if_fail (options != NULL);
  g_return_if_fail (field != NULL);

  g_array_append_val (options, option);
}

const ItemOption *
item_options_find (const GArray *options, const char *key)
{
  for (guint i = 0; options != NULL && i < options->len; i++)
    if (g_str_equal (g_array_index (options, ItemOption, i).field->key, key))
      return &g_array_index (options, ItemOption, i);

  return NULL;
}
