/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-shop.h"

G_BEGIN_DECLS

/* BYML as a file of its own: compressed, plain or as text. */

/* The form that a file's extension asks for. */
typedef enum
{
  BOTW_FORM_UNKNOWN,
  BOTW_FORM_YAML,
  BOTW_FORM_PLAIN,
  BOTW_FORM_COMPRESSED,
} BotwForm;

BotwForm botw_form_for_path (const char *path);

/* These return the bytes for the file @output, in the form of its extension, and write nothing.
 * They fail if @output exists and holds something else. The byte order is @order, or if that is
 * NULL the one that @output has now, or else the input's. */
GBytes *
botw_convert_file (const char *input, const char *output, const BinaryOrder *order, GError **error);
GBytes *botw_convert_shop (const BotwShop *shop,
                           const char *output,
                           const BinaryOrder *order,
                           GError **error);

G_END_DECLS
