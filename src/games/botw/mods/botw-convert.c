/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-convert"

#include "config.h"

#include "games/botw/mods/botw-convert.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/byml-yaml.h"
#include "formats/botw/sarc.h"
#include "formats/botw/yaz0.h"
#include "model/core/item-io.h"

/* clang-format off */
static const struct
{
  const char *extension;
  BotwForm form;
} forms[] = {
  { ".yml",    BOTW_FORM_YAML },
  { ".yaml",   BOTW_FORM_YAML },
  { ".byml",   BOTW_FORM_PLAIN },
  { ".mubin",  BOTW_FORM_PLAIN },
  { ".bgdata", BOTW_FORM_PLAIN },
  { ".sbyml",  BOTW_FORM_COMPRESSED },
  { ".smubin", BOTW_FORM_COMPRESSED },
};
/* clang-format on */

/* A file that is converted or replaced. */
typedef struct
{
  GBytes *stored;
  GBytes *plain;
  Byml *byml;
} Document;

static void
document_clear (Document *self)
{
  g_clear_pointer (&self->stored, g_bytes_unref);
  g_clear_pointer (&self->plain, g_bytes_unref);
  g_clear_pointer (&self->byml, byml_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Document, document_clear)

BotwForm
botw_form_for_path (const char *path)
{
  const char *extension;

  g_return_val_if_fail (path != NULL, BOTW_FORM_UNKNOWN);

  extension = strrchr (path, '.');
  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (forms); i++)
    if (g_ascii_strcasecmp (extension, forms[i].extension) == 0)
      return forms[i].form;

  return BOTW_FORM_UNKNOWN;
}

/* What is not binary is taken for YAML. */
static gboolean
document_read (Document *self, const char *path, GError **error)
{
  BotwForm form = botw_form_for_path (path);
  TextPosition position = { 0 };

  self->stored = item_io_read (path, path, NULL, error);
  if (self->stored == NULL)
    return FALSE;

  self->plain = yaz0_unwrap (self->stored, error);
  if (self->plain == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return FALSE;
    }

  if (yaz0_is_compressed (self->stored) || byml_has_magic (self->plain) ||
      sarc_is_archive (self->plain))
    self->byml = byml_decode (self->plain, error);
  else
    self->byml = byml_from_yaml (self->plain, &position, error);

  if (self->byml != NULL)
    return TRUE;

  if (position.line == 0)
    g_prefix_error (error, "%s: ", path);
  else if (form == BOTW_FORM_PLAIN || form == BOTW_FORM_COMPRESSED)
    g_prefix_error (error, _ ("%s is not BYML, nor can it be read as text: "), path);
  else
    g_prefix_error (error, "%s:%u:%u: ", path, position.line, position.column);

  return FALSE;
}

/* Two versions of one file have the same type of root, and if that has keys, some in common. */
static gboolean
is_same_kind (const BymlNode *a, const BymlNode *b)
{
  if (a->type != b->type)
    return FALSE;
  if (a->type != BYML_DICTIONARY || a->length == 0 || b->length == 0)
    return TRUE;

  for (guint i = 0; i < a->length; i++)
    if (byml_lookup (b, a->children[i].key) != NULL)
      return TRUE;

  return FALSE;
}

/* Checks that @byml may replace the file @output. If that is binary, it sets @order to its own. A
 * file that is too damaged to read may be replaced. */
static gboolean
check_output (const Byml *byml, const char *output, BinaryOrder *order, GError **error)
{
  g_auto (Document) present = { 0 };
  gboolean is_unrelated;

  if (document_read (&present, output, NULL))
    is_unrelated =
      g_bytes_get_size (present.plain) > 0 && !is_same_kind (&byml->root, &present.byml->root);
  else
    is_unrelated = present.plain != NULL && sarc_is_archive (present.plain);

  if (is_unrelated)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("%s holds other data, and was not replaced"), output);
      return FALSE;
    }

  if (present.plain != NULL && byml_has_magic (present.plain))
    {
      const char *magic = g_bytes_get_data (present.plain, NULL);

      *order = magic[0] == 'B' ? BINARY_BIG_ENDIAN : BINARY_LITTLE_ENDIAN;
    }

  return TRUE;
}

/* A document that needs no change keeps its bytes. */
static GBytes *
convert (Document *input, const char *output, const BinaryOrder *wanted, GError **error)
{
  BotwForm form = botw_form_for_path (output);
  gboolean is_text = !byml_has_magic (input->plain);
  BinaryOrder order = input->byml->order;
  g_autoptr (GBytes) plain = NULL;

  if (!check_output (input->byml, output, &order, error))
    return NULL;
  if (form == BOTW_FORM_YAML)
    return byml_to_yaml (input->byml);

  if (wanted != NULL)
    order = *wanted;
  if (is_text)
    botw_shop_lay_out (input->byml);

  if (is_text || order != input->byml->order)
    {
      input->byml->order = order;
      plain = byml_encode (input->byml);
    }
  else
    plain = g_bytes_ref (input->plain);

  if (form == BOTW_FORM_PLAIN)
    return g_steal_pointer (&plain);
  if (input->stored != NULL && yaz0_is_compressed (input->stored))
    return yaz0_rewrap (input->stored, plain);

  return yaz0_compress (plain, 0);
}

GBytes *
botw_convert_file (const char *input, const char *output, const BinaryOrder *order, GError **error)
{
  g_auto (Document) document = { 0 };

  g_return_val_if_fail (input != NULL && output != NULL, NULL);

  if (!document_read (&document, input, error))
    return NULL;

  return convert (&document, output, order, error);
}

GBytes *
botw_convert_shop (const BotwShop *shop,
                   const char *output,
                   const BinaryOrder *order,
                   GError **error)
{
  g_auto (Document) document = { 0 };

  g_return_val_if_fail (shop != NULL && output != NULL, NULL);

  document.plain = botw_shop_encode (shop);
  document.byml = byml_decode (document.plain, error);
  if (document.byml == NULL)
    return NULL;

  return convert (&document, output, order, error);
}
