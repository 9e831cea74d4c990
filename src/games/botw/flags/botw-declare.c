/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-declare"

#include "config.h"

#include "games/botw/flags/botw-declare.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-declarations.h"

/* The name of the flag with @hash, or NULL after a note that it is not known. */
static char *
dup_name_or_warn (BotwProject *project, ItemEdit *edit, guint32 hash)
{
  char *name = botw_project_dup_flag_name (project, hash);

  if (name == NULL)
    item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING,
                          botw_project_get_file (project), (TextPosition){ 0 },
                          _ ("The flag 0x%08x cannot be declared, since its name is not known"),
                          hash);

  return name;
}

static void
add_flags_of_entry (BotwProject *project, ItemEdit *edit, guint32 hash, BotwDeclarations *flags)
{
  const BotwValue *sold_out = botw_project_get_sold_out (project, hash);

  if (botw_project_get_value (project, hash) != NULL)
    {
      g_autofree char *name = dup_name_or_warn (project, edit, hash);

      if (name != NULL)
        botw_declarations_add (flags, name, botw_flag_kind_for_entry (name));
    }

  for (guint i = 0; sold_out != NULL && sold_out->flags != NULL && i < sold_out->flags->len; i++)
    {
      g_autofree char *name =
        dup_name_or_warn (project, edit, g_array_index (sold_out->flags, BotwHash, i).value);

      if (name != NULL)
        botw_declarations_add (flags, name, BOTW_FLAG_SOLD_OUT);
    }
}

gboolean
botw_declare (ItemEdit *edit, const guint32 *hashes, gsize n_hashes, GError **error)
{
  g_autoptr (BotwDeclarations) flags = NULL;
  BotwProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;
  if (botw_project_get_flags (project) == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Flags can be declared only in a pack whose GameData/gamedata.ssarc "
                              "can be read"));
      return FALSE;
    }

  flags = botw_declarations_new (project);
  for (gsize i = 0; i < n_hashes; i++)
    add_flags_of_entry (project, edit, hashes[i], flags);

  return botw_declarations_write (flags, edit, error);
}

gboolean
botw_declare_all (ItemEdit *edit, GError **error)
{
  const BotwTable *entries;
  g_autofree guint32 *hashes = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  entries = &botw_project_get_shop (BOTW_PROJECT (item_edit_get_base (edit)))->entries;
  hashes = g_new (guint32, entries->hashes->len);

  for (guint i = 0; i < entries->hashes->len; i++)
    hashes[i] = botw_table_get_hash (entries, i);

  return botw_declare (edit, hashes, entries->hashes->len, error);
}
