/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/botw/byml-yaml.h"
#include "games/botw/botw-project.h"
#include "games/games.h"
#include "model/core/item-check.h"
#include "model/disk/item-save.h"
#include "support/test-projects.h"

G_BEGIN_DECLS

#define BOTW_TEST_PACK "content/" BOTW_PACK

/* The project at @path, which must open. */
static inline ItemProject *
botw_test_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, NULL, NULL, &error);

  g_assert_no_error (error);

  return project;
}

static inline char *
botw_test_copy_sample (void)
{
  return test_copy (g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "botw", NULL));
}

/* The path of a new BYML file that holds @yaml. */
static inline char *
botw_test_write_yaml (const char *yaml)
{
  g_autofree char *folder = test_folder_new ();
  g_autoptr (GBytes) text = test_bytes (yaml);
  g_autoptr (GError) error = NULL;
  g_autoptr (Byml) byml = byml_from_yaml (text, NULL, &error);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_no_error (error);
  bytes = byml_encode (byml);
  test_write (folder, "ShopGameDataInfo.byml", bytes);

  return g_build_filename (folder, "ShopGameDataInfo.byml", NULL);
}

/* All that check finds, a line each. */
static inline char *
botw_test_check (ItemProject *project)
{
  g_autoptr (GPtrArray) diagnostics = item_project_check (project, NULL);

  return item_diagnostics_to_string (diagnostics);
}

/* Sets a field of the entry that @name stands for. @value is a GVariant as text, or NULL. */
static inline gboolean
botw_test_set (ItemEdit *edit, const char *name, const char *key, const char *value, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, NULL);
  const char *signature = item_project_lookup_field (project, key)->signature;
  g_autofree char *id = g_strdup (item_project_find (project, name, NULL)->id);
  g_autoptr (GVariant) parsed =
    value != NULL ? g_variant_parse ((const GVariantType *) signature, value, NULL, NULL, NULL)
                  : NULL;

  g_assert_true ((parsed == NULL) == (value == NULL));

  return item_edit_set (edit, id, key, parsed, error);
}

static inline void
botw_test_save (ItemEdit *edit)
{
  g_autoptr (GError) error = NULL;

  item_edit_save (edit, &error);
  g_assert_no_error (error);
}

G_END_DECLS
