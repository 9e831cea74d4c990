/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-fixes"

#include "config.h"

#include "games/platinum/checks/platinum-fixes.h"

#include <glib/gi18n.h>
#include "formats/text/json-splice.h"
#include "games/platinum/code/platinum-cells.h"
#include "games/platinum/items/platinum-json-edit.h"
#include "games/platinum/items/platinum-storage.h"
#include "model/core/item-value.h"

/* Takes @contents. */
static gboolean
rewrite (ItemEdit *edit, const ItemDiagnostic *diagnostic, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) owned = contents;

  return item_edit_write (edit, diagnostic->path, owned, error);
}

static gboolean
fix_value (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return platinum_edit_set (edit, diagnostic->id, platinum_field_find (diagnostic->key),
                            diagnostic->fix_data, error);
}

void
platinum_offer_value (ItemDiagnostic *diagnostic, GVariant *value)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  PlatinumFieldId id;
  g_autofree char *text = NULL;
  g_autofree char *label = NULL;

  g_return_if_fail (ITEM_IS_DIAGNOSTIC (diagnostic));

  id = platinum_field_find (diagnostic->key);
  text = value != NULL ? item_value_to_text (&platinum_fields[id], value) : g_strdup ("null");

  if (value == NULL && platinum_field_is_optional (id))
    label = g_strdup_printf (_ ("Remove %s"), diagnostic->key);
  else
    label = g_strdup_printf (_ ("Use %s"), text);

  item_diagnostic_set_fix (diagnostic, label, fix_value, value);
}

static gboolean
fix_name (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (PlatinumItem) item = platinum_edit_read_item (edit, diagnostic->id, error);
  PlatinumFieldId id = platinum_field_find (diagnostic->key);
  const JsonTextNode *member;

  if (item == NULL)
    return FALSE;

  member = json_text_node_find (item->nodes[platinum_field_get_section (id)],
                                g_variant_get_string (diagnostic->fix_data, NULL));
  if (member == NULL || item->nodes[id] != NULL)
    return platinum_fail_changed (item->path, error);

  return rewrite (edit, diagnostic,
                  json_splice_rename (item->text, member, platinum_field_get_name (id)), error);
}

void
platinum_offer_rename (ItemDiagnostic *diagnostic, const JsonTextNode *member)
{
  g_autofree char *label = NULL;

  g_return_if_fail (ITEM_IS_DIAGNOSTIC (diagnostic));
  g_return_if_fail (member != NULL);

  label = g_strdup_printf (_ ("Rename to %s"),
                           platinum_field_get_name (platinum_field_find (diagnostic->key)));
  item_diagnostic_set_fix (diagnostic, label, fix_name, g_variant_new_string (member->key));
}

static gboolean
fix_repeats (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (PlatinumItem) item = platinum_edit_read_item (edit, diagnostic->id, error);
  PlatinumFieldId id = platinum_field_find (diagnostic->key);

  if (item == NULL)
    return FALSE;
  if (item->nodes[id] == NULL)
    return platinum_fail_changed (item->path, error);

  return rewrite (edit, diagnostic,
                  json_splice_remove_repeats (item->text,
                                              item->nodes[platinum_field_get_section (id)],
                                              platinum_field_get_name (id)),
                  error);
}

void
platinum_offer_first (ItemDiagnostic *diagnostic)
{
  item_diagnostic_set_fix (diagnostic, _ ("Keep the First"), fix_repeats, NULL);
}

static gboolean
fix_bom (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, diagnostic->path, error);

  if (bytes == NULL)
    return FALSE;

  return rewrite (edit, diagnostic,
                  text_splice (bytes, (TextSpan){ 0, text_bom_length (bytes) }, ""), error);
}

void
platinum_offer_without_bom (ItemDiagnostic *diagnostic)
{
  item_diagnostic_set_fix (diagnostic, _ ("Remove the Byte Order Mark"), fix_bom, NULL);
}

static gboolean
fix_commas (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, diagnostic->path, error);

  if (bytes == NULL)
    return FALSE;

  return rewrite (edit, diagnostic, json_splice_drop_trailing_commas (bytes), error);
}

void
platinum_offer_without_commas (ItemDiagnostic *diagnostic, GBytes *bytes)
{
  g_autoptr (GBytes) mended = json_splice_drop_trailing_commas (bytes);
  g_autoptr (JsonText) text = json_text_parse (mended, NULL, NULL);

  if (text != NULL)
    item_diagnostic_set_fix (diagnostic, _ ("Remove the Comma"), fix_commas, NULL);
}
