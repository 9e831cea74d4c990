/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-sizes-check"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"

#define RESOURCE "GameData/ShopGameDataInfo.byml"

/* What the game's own size table allows for the shop data. */
static const guint32 retail_sizes[] = {
  [BINARY_BIG_ENDIAN] = 30224, [BINARY_LITTLE_ENDIAN] = 30400
};

static gboolean
fix_size (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  BotwProject *project = BOTW_PROJECT (item_edit_get_project (edit, error));
  g_autoptr (ItemFileSet) resources = item_file_set_new ();
  g_autoptr (ItemFileSet) tables = item_file_set_new ();
  GBytes *table;

  if (project == NULL)
    return FALSE;

  item_file_set_take (resources, project->part, g_bytes_ref (project->bytes));
  if (!botw_sizes_follow (item_project_get_files (ITEM_PROJECT (project)), resources, tables,
                          error))
    return FALSE;

  table = item_file_set_get (tables, diagnostic->path);

  return table == NULL || item_edit_write (edit, diagnostic->path, table, error);
}

/* The path of the mod's size table, or NULL if it has none. */
static char *
find_table (BotwProject *self)
{
  g_autofree char *path = botw_sizes_get_table_path (self->part);

  if (!botw_sizes_have_table (item_project_get_files (ITEM_PROJECT (self)), self->part))
    return NULL;

  return g_steal_pointer (&path);
}

void
botw_project_check_growth (BotwProject *self, GBytes *bytes, GPtrArray *diagnostics)
{
  g_autofree char *table = find_table (self);
  guint32 needed = botw_sizes_estimate (RESOURCE, bytes, self->shop->order);
  guint32 allowed = retail_sizes[self->shop->order];

  if (table != NULL || needed <= allowed)
    return;

  if (self->mod_root != NULL)
    item_diagnostics_add (
      diagnostics, NULL, ITEM_SEVERITY_WARNING, self->file, (TextPosition){ 0 },
      _ (
        "The shop data has outgrown the game’s resource size table (it needs %u, not %u), and the mod has no table of its own. Make one from the game’s, or install the mod with a mod manager."),
      needed, allowed);
  else
    item_diagnostics_add (
      diagnostics, NULL, ITEM_SEVERITY_NOTE, self->file, (TextPosition){ 0 },
      _ (
        "The shop data has outgrown the game’s resource size table (it needs %u, not %u). The mod that it goes into needs a table of its own, or a mod manager."),
      needed, allowed);
}

gboolean
botw_project_lacks_size_table (BotwProject *self)
{
  g_autoptr (GPtrArray) findings = item_diagnostics_new ();

  botw_project_check_growth (self, self->bytes, findings);

  return item_diagnostics_count (findings, ITEM_SEVERITY_WARNING) > 0;
}

static void
check_table (BotwProject *self, const char *path, GPtrArray *diagnostics)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = botw_part_read (files, path, &error);
  g_autoptr (Rstb) table = bytes != NULL ? rstb_parse (bytes, &error) : NULL;
  guint32 needed = botw_sizes_estimate (RESOURCE, self->bytes, self->shop->order);
  ItemDiagnostic *diagnostic;
  guint32 allowed;

  if (table == NULL)
    {
      item_diagnostics_add (diagnostics, NULL, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 },
                            _ ("The resource size table could not be read: %s"), error->message);
      return;
    }

  /* Without an entry the game estimates, and saving an edit raises it anyway. */
  allowed = rstb_get (table, RESOURCE);
  if (allowed == 0 || allowed >= needed || item_files_exists (files, self->part))
    return;

  diagnostic = item_diagnostics_add (
    diagnostics, NULL, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 },
    _ ("The resource size table allows %u for the shop data, which needs %u"), allowed, needed);
  item_diagnostic_set_fix (diagnostic, _ ("Raise the Entry"), fix_size, NULL);
}

void
botw_project_check_size (BotwProject *self, GPtrArray *diagnostics)
{
  g_autofree char *table = find_table (self);

  if (table != NULL)
    check_table (self, table, diagnostics);
  else
    botw_project_check_growth (self, self->bytes, diagnostics);
}
