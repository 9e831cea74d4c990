/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-sizes-check"

#include "config.h"

#include "games/botw/mods/botw-sizes-check.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"

/* How many resources one finding names. */
#define MAX_NAMES 8

const ItemRule botw_rule_size_too_low = {
  "size-too-low",
  N_ ("Files that are too large for the resource size table"),
  ITEM_HARMS_GAME,
};

static const ItemRule rule_size_unknown = {
  "size-unknown",
  N_ ("Sizes that Itemsmith cannot work out"),
  ITEM_HARMS_GAME,
};

static const ItemRule rule_size_unchecked = {
  "size-unchecked",
  N_ ("Sizes that could not be checked"),
  ITEM_HARMS_GAME,
};

BotwSizes *
botw_sizes_new_for_project (BotwProject *project, GError **error)
{
  g_autofree char *root = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (project), NULL);

  root = botw_layout_dup_root (botw_project_get_file (project));
  if (root == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Only a mod folder can have a size table"));
      return NULL;
    }

  return botw_sizes_new (item_project_get_files (ITEM_PROJECT (project)), root,
                         botw_project_get_shop (project)->order, error);
}

gboolean
botw_sizes_update (ItemEdit *edit, GError **error)
{
  ItemProject *project;
  g_autoptr (BotwSizes) sizes = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;

  sizes = botw_sizes_new_for_project (BOTW_PROJECT (project), error);
  if (sizes == NULL)
    return FALSE;

  return botw_sizes_write (sizes, edit, error);
}

static gboolean
fix_table (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return botw_sizes_update (edit, error);
}

static char *
join_names (const GPtrArray *names)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (names->len, MAX_NAMES); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", (const char *) names->pdata[i]);

  if (names->len <= MAX_NAMES)
    return g_strdup (text->str);

  /* Translators: %s is a list of files. */
  return g_strdup_printf (
    ngettext ("%s and %u other file", "%s and %u other files", names->len - MAX_NAMES), text->str,
    names->len - MAX_NAMES);
}

/* Whether the resource differs from the game's while its entry has not been raised. */
static gboolean
has_retail_entry (const BotwSizes *sizes, const BotwResource *resource)
{
  guint32 entry = rstb_get (sizes->table, resource->name);

  return resource->state == BOTW_RESOURCE_CHANGED && sizes->game_table != NULL && entry != 0 &&
         entry <= rstb_get (sizes->game_table, resource->name);
}

/* Mod managers give a little less than the retail tables do, and that is known to be enough. */
static gboolean
is_too_low (const BotwSizes *sizes, const BotwResource *resource)
{
  guint32 entry = rstb_get (sizes->table, resource->name);

  if (entry != 0 && entry < botw_resource_get_least_entry (resource, rstb_get_order (sizes->table)))
    return TRUE;

  return resource->n_wares > 0 && resource->has_grown && has_retail_entry (sizes, resource) &&
         entry < botw_resource_get_entry (resource, rstb_get_order (sizes->table));
}

static void
report_too_low (const BotwSizes *sizes, const BotwResource *resource, GPtrArray *diagnostics)
{
  guint32 entry = rstb_get (sizes->table, resource->name);
  guint32 needed = botw_resource_get_entry (resource, rstb_get_order (sizes->table));
  g_autofree char *message = NULL;
  ItemDiagnostic *diagnostic;

  if (sizes->is_own)
    message = g_strdup_printf (_ ("The resource size table (RSTB) allows %u bytes for %s, which "
                                  "needs %u. The game would crash when it loads the file."),
                               entry, resource->name, needed);
  else
    message = g_strdup_printf (_ ("The game’s resource size table (RSTB) allows %u bytes for %s, "
                                  "which needs %u, and the mod has no table of its own. "
                                  "Installed by hand, the mod would crash the game."),
                               entry, resource->name, needed);

  diagnostic = item_diagnostics_add (diagnostics, &botw_rule_size_too_low, ITEM_SEVERITY_ERROR,
                                     resource->file, (TextPosition){ 0 }, "%s", message);

  item_diagnostic_set_fix (diagnostic, _ ("Update the Size Table"), fix_table, NULL);
}

/* Checks the resources of one file, which begin at @start, and returns where the next file's do. */
static guint
check_file (const BotwSizes *sizes,
            const GArray *resources,
            guint start,
            gboolean is_edited,
            GPtrArray *diagnostics)
{
  const char *file = g_array_index (resources, BotwResource, start).file;
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  g_autofree char *names = NULL;
  gboolean has_grown = FALSE;
  guint end;

  for (end = start; end < resources->len &&
                    g_str_equal (g_array_index (resources, BotwResource, end).file, file);
       end++)
    {
      const BotwResource *resource = &g_array_index (resources, BotwResource, end);
      gboolean is_new = resource->state == BOTW_RESOURCE_NEW && sizes->game_table != NULL &&
                        rstb_get (sizes->table, resource->name) == 0;

      if (botw_resource_get_entry (resource, rstb_get_order (sizes->table)) != 0)
        {
          /* Saving any edit raises the table. */
          if (!is_edited && is_too_low (sizes, resource))
            report_too_low (sizes, resource, diagnostics);
        }
      else if (is_too_low (sizes, resource) ||
               (resource->has_grown && has_retail_entry (sizes, resource)))
        {
          g_ptr_array_insert (unknown, 0, resource->name);
          has_grown = TRUE;
        }
      else if (is_new || has_retail_entry (sizes, resource))
        g_ptr_array_add (unknown, resource->name);
    }

  names = join_names (unknown);
  if (has_grown)
    item_diagnostics_add (
      diagnostics, &rule_size_unknown, ITEM_SEVERITY_WARNING, file, (TextPosition){ 0 },
      _ (
        "The resource size table probably allows too little memory for %s, and Itemsmith cannot work out the right size. Install the mod with a mod manager, or the game may crash."),
      names);
  else if (unknown->len > 0)
    item_diagnostics_add (
      diagnostics, &rule_size_unknown, ITEM_SEVERITY_NOTE, file, (TextPosition){ 0 },
      _ (
        "Itemsmith cannot work out the size table’s entry for %s. A mod manager sets it when it installs the mod."),
      names);

  return end;
}

static void
check_without_table (BotwProject *project, const GArray *resources, GPtrArray *diagnostics)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  const char *shop_file = botw_project_get_file (project);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; resources != NULL && i < resources->len; i++)
    {
      char *file = g_array_index (resources, BotwResource, i).file;

      if (!g_str_equal (file, shop_file) &&
          (others->len == 0 || !g_str_equal (file, others->pdata[others->len - 1])))
        g_ptr_array_add (others, file);
    }

  if (botw_project_has_shop_data (project))
    {
      g_autoptr (GBytes) bytes = botw_part_read (files, botw_project_get_part (project), NULL);

      botw_sizes_check_shop_data (files, shop_file, g_bytes_get_size (bytes),
                                  botw_project_get_shop (project)->order, diagnostics);
    }

  if (others->len == 0)
    return;

  names = join_names (others);
  item_diagnostics_add (
    diagnostics, &rule_size_unchecked, ITEM_SEVERITY_NOTE, others->pdata[0], (TextPosition){ 0 },
    _ (
      "The mod has no resource size table, and the game’s was not found, so %s may be too large for the game to load. Choose the game’s folders, or install the mod with a mod manager."),
    names);
}

void
botw_sizes_check (BotwProject *project, GPtrArray *diagnostics)
{
  ItemFiles *files;
  g_autofree char *root = NULL;
  g_auto (GStrv) edited = NULL;
  g_autoptr (BotwSizes) sizes = NULL;
  g_autoptr (GArray) resources = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (BOTW_IS_PROJECT (project));

  files = item_project_get_files (ITEM_PROJECT (project));
  root = botw_layout_dup_root (botw_project_get_file (project));
  edited = item_files_list_edited (files);

  /* The game's own table is right for its own files. */
  if (!item_project_can (ITEM_PROJECT (project), ITEM_CAN_EDIT))
    return;

  if (root == NULL)
    {
      check_without_table (project, NULL, diagnostics);
      return;
    }

  sizes = botw_sizes_new_for_project (project, &error);
  if (sizes == NULL)
    {
      g_autofree char *path = g_strconcat (root, BOTW_SIZE_TABLE, NULL);

      item_diagnostics_add (diagnostics, &rule_size_unchecked, ITEM_SEVERITY_WARNING, path,
                            (TextPosition){ 0 },
                            _ ("The resource size table could not be read: %s"), error->message);
      return;
    }

  resources = botw_resources_list (files, root, NULL);
  if (sizes->table == NULL)
    check_without_table (project, resources, diagnostics);

  for (guint i = 0; sizes->table != NULL && i < resources->len;)
    i = check_file (sizes, resources, i, edited[0] != NULL, diagnostics);
}
