/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-installation.h"

#include <libintl.h>

char *
item_installation_find (const char *name, const char *configured)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *relative = g_build_filename ("..", "..", "share", name, NULL);
  g_autofree char *folder = g_canonicalize_filename (relative, program != NULL ? program : "/");

  return g_strdup (g_file_test (folder, G_FILE_TEST_IS_DIR) ? folder : configured);
}

void
item_installation_bind_translations (void)
{
  g_autofree char *folder = item_installation_find ("locale", LOCALEDIR);

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
