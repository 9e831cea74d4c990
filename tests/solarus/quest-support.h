/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/solarus/solarus-quest.h"
#include "solarus/ini-support.h"

G_BEGIN_DECLS

#define QUEST_LIST "data/project_db.dat"
#define QUEST_SPRITE "data/sprites/entities/items.dat"
#define QUEST_DIALOGS "data/languages/en/text/dialogs.dat"

static inline char *
quest_copy_sample (void)
{
  return test_copy (g_test_get_filename (G_TEST_DIST, "..", "data", "samples", "solarus", NULL));
}

static inline ItemProject *
quest_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  ItemProject *project = games_open (path, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (SOLARUS_IS_QUEST (project));

  return project;
}

static inline char *
quest_check (const char *path)
{
  g_autoptr (ItemProject) project = quest_open (path);

  return ini_check (project);
}

static inline ItemEdit *
quest_edit (const char *path)
{
  g_autoptr (ItemProject) project = quest_open (path);

  return item_edit_new (project, "Test");
}

/* @text is as on the command line. */
static inline gboolean
quest_assign (ItemEdit *edit, const char *id, const char *key, const char *text, GError **error)
{
  const ItemField *field = item_project_find_field (item_edit_get_base (edit), key, error);
  g_autoptr (GVariant) value = NULL;

  return field != NULL && item_value_from_argument (field, text, &value, error) &&
         item_edit_set (edit, id, key, value, error);
}

static inline void
quest_save (ItemEdit *edit)
{
  g_autoptr (GError) error = NULL;

  item_edit_save (edit, &error);
  g_assert_no_error (error);
}

static inline void
quest_set (const char *path, const char *id, const char *key, const char *text)
{
  g_autoptr (ItemEdit) edit = quest_edit (path);
  g_autoptr (GError) error = NULL;

  quest_assign (edit, id, key, text, &error);
  g_assert_no_error (error);
  quest_save (edit);
}

static inline void
quest_assert_value (const char *path, const char *id, const char *key, const char *json)
{
  g_autoptr (ItemProject) project = quest_open (path);
  g_autofree char *value = ini_get (project, id, key);

  g_assert_cmpstr (value, ==, json);
}

static inline void
quest_assert_has (const char *folder, const char *path, const char *part)
{
  g_autofree char *text = test_read_text (folder, path);

  test_assert_contains (text, part);
}

static inline void
quest_assert_same_image (const Image *a, const Image *b)
{
  g_assert_cmpuint (a->width, ==, b->width);
  g_assert_cmpmem (a->pixels, a->width * a->height * IMAGE_CHANNELS, b->pixels,
                   b->width * b->height * IMAGE_CHANNELS);
}

G_END_DECLS
