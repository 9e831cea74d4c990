/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/widgets/itemsmith-paths.h"

#include <glib/gi18n.h>
#include <limits.h>
#include <sys/xattr.h>

char *
itemsmith_path_to_host (const char *path)
{
  /* GIO's "xattr::" attribute would give the bytes of an accented name as escapes. */
  char host[PATH_MAX];
  gssize length = getxattr (path, "user.document-portal.host-path", host, sizeof host);

  return length > 0 ? g_strndup (host, length) : NULL;
}

/* Whether @path was granted through the document portal. */
static gboolean
is_from_portal (const char *path)
{
  g_autofree char *host = itemsmith_path_to_host (path);

  return host != NULL;
}

static GFile *
new_host_file (const char *path)
{
  g_autofree char *host = itemsmith_path_to_host (path);

  return g_file_new_for_path (host != NULL ? host : path);
}

char *
itemsmith_path_to_display (const char *path)
{
  g_autoptr (GFile) file = new_host_file (path);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *shown =
    relative != NULL ? g_build_filename ("~", relative, NULL) : g_file_get_path (file);

  return g_filename_display_name (shown);
}

char *
itemsmith_path_to_name (const char *path)
{
  g_autofree char *shown = itemsmith_path_to_display (path);

  return g_path_get_basename (shown);
}

gboolean
itemsmith_file_check_local (GFile *file, GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  if (g_file_peek_path (file) != NULL)
    return TRUE;

  name = g_file_get_parse_name (file);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("“%s” is not on this computer"),
               name);

  return FALSE;
}

gboolean
itemsmith_path_is_lone_grant (const char *path)
{
  g_autofree char *folder = NULL;

  g_return_val_if_fail (path != NULL, FALSE);

  folder = g_path_get_dirname (path);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) && is_from_portal (path) &&
         !is_from_portal (folder);
}

char *
itemsmith_path_rebase (const char *path, const char *folder)
{
  g_autoptr (GFile) host_file = new_host_file (path);
  g_autoptr (GFile) host_folder = new_host_file (folder);
  g_autofree char *relative = g_file_get_relative_path (host_folder, host_file);

  return relative != NULL ? g_build_filename (folder, relative, NULL) : NULL;
}
