/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "main"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "app/shell/itemsmith-application.h"
#include "app/shell/itemsmith-environment.h"
#include "model/core/item-installation.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  itemsmith_environment_init ();
  setlocale (LC_ALL, "");
  item_installation_bind_translations ();
  g_set_application_name (_ ("Itemsmith"));

  application = itemsmith_application_new (G_APPLICATION_DEFAULT_FLAGS);

  return g_application_run (application, argc, argv);
}
