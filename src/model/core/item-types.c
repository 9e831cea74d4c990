/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-types.h"

GQuark
item_error_quark (void)
{
  return g_quark_from_static_string ("item-error-quark");
}
