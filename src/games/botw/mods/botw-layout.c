/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-layout"

#include "config.h"

#include "games/botw/mods/botw-layout.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ROOT_DEPTH 7

/* A folder that leads to a root. */
typedef struct
{
  const char *name;
  BotwPlatform platform;
  gboolean is_dlc;
} RootFolder;

/* The names count in any letter case. A later one wins over an earlier one. */
/* clang-format off */
static const RootFolder root_folders[] = {
  { "base" },
  { "game" },
  { "atmosphere",       BOTW_PLATFORM_SWITCH },
  { "contents" },
  { "titles" },
  { "content",          BOTW_PLATFORM_WIIU },
  { "01007EF00011E000", BOTW_PLATFORM_SWITCH },
  { "01007EF00011E800", BOTW_PLATFORM_SWITCH },
  { "romfs",            BOTW_PLATFORM_SWITCH },
  { "update" },
  { "dlc",              BOTW_PLATFORM_UNKNOWN, TRUE },
  { "aoc",              BOTW_PLATFORM_WIIU,    TRUE },
  { "0010",             BOTW_PLATFORM_WIIU,    TRUE },
  { "01007EF00011F001", BOTW_PLATFORM_SWITCH,  TRUE },
  { "01007EF00011F002", BOTW_PLATFORM_SWITCH,  TRUE },
};
/* clang-format on */

/* The game's own folders at the top of a root. */
static const char *const top_folders[] = {
  "Actor",   "Awareness", "Camera", "Chemical",  "Cooking",  "Demo",  "Ecosystem", "Effect",
  "ELink2",  "Env",       "Event",  "EventFlow", "Font",     "Game",  "GameData",  "KSystem",
  "Layout",  "Local",     "Map",    "Message",   "Mii",      "Model", "Movie",     "NavMesh",
  "Pack",    "Physics",   "Quest",  "Shader",    "SLink2",   "Sound", "StockItem", "System",
  "Terrain", "Tips",      "UI",     "Voice",     "WorldMgr", "XLink",
};

/* The files and folders that identify a folder of any name as a root. */
static const char *const sure_signs[] = {
  "Actor/Pack",        "Actor/ActorInfo.product.sbyml",
  "Map/MainField",     "System/Resource",
  (BOTW_PACK),         (BOTW_DLC_PACK),
  "Pack/TitleBG.pack",
};

static void
root_clear (gpointer data)
{
  g_free (((BotwRoot *) data)->prefix);
}

static gboolean
has_any (const char *folder, const char *const *paths, gsize n_paths)
{
  for (gsize i = 0; i < n_paths; i++)
    {
      g_autofree char *path = g_build_filename (folder, paths[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_only_dlc_pack (const char *folder)
{
  return has_any (folder, (const char *const[]){ BOTW_DLC_PACK }, 1) &&
         !has_any (folder, (const char *const[]){ BOTW_PACK }, 1);
}

static void
apply_name (BotwRoot *root, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (root_folders); i++)
    if (g_ascii_strcasecmp (name, root_folders[i].name) == 0)
      {
        root->is_dlc |= root_folders[i].is_dlc;
        if (root_folders[i].platform != BOTW_PLATFORM_UNKNOWN)
          root->platform = root_folders[i].platform;
      }
}

/* What the last two names in the path @folder say about its platform and its kind of root. */
static BotwRoot
describe_folder (const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *outer = g_path_get_basename (parent);
  g_autofree char *inner = g_path_get_basename (folder);
  BotwRoot root = { 0 };

  apply_name (&root, outer);
  apply_name (&root, inner);

  return root;
}

static gboolean
is_root (const char *folder, BotwPlatform platform)
{
  g_autofree char *upper = g_ascii_strup (folder, -1);

  if (has_any (folder, sure_signs, G_N_ELEMENTS (sure_signs)))
    return TRUE;

  /* A new mod for the Switch is nothing but this empty folder. */
  if (g_str_has_suffix (upper, "01007EF00011E000/ROMFS"))
    return TRUE;

  return platform != BOTW_PLATFORM_UNKNOWN &&
         has_any (folder, top_folders, G_N_ELEMENTS (top_folders));
}

/* Appends the roots in and below @here, a folder in @top. */
static void
find_roots (GArray *roots, const char *top, BotwRoot here, guint depth)
{
  g_autofree char *folder = g_canonicalize_filename (here.prefix, top);
  g_autoptr (GDir) dir = depth < MAX_ROOT_DEPTH ? g_dir_open (folder, 0, NULL) : NULL;

  if (is_root (folder, here.platform))
    {
      BotwRoot root = { g_strdup (here.prefix), here.is_dlc, here.platform };

      root.is_dlc |= has_only_dlc_pack (folder);
      g_array_append_val (roots, root);
    }

  for (gsize i = 0; dir != NULL && i < G_N_ELEMENTS (root_folders); i++)
    {
      const char *name;

      g_dir_rewind (dir);
      while ((name = g_dir_read_name (dir)) != NULL)
        /* "Game" is also one of the game's own folders. */
        if (g_ascii_strcasecmp (name, root_folders[i].name) == 0 &&
            !(g_str_equal (name, "Game") && is_root (folder, here.platform)))
          {
            g_autofree char *prefix = g_strconcat (here.prefix, name, "/", NULL);
            BotwRoot below = { prefix, here.is_dlc, here.platform };

            apply_name (&below, name);
            find_roots (roots, top, below, depth + 1);
          }
    }
}

static int
compare_roots (gconstpointer a, gconstpointer b)
{
  return ((const BotwRoot *) a)->is_dlc - ((const BotwRoot *) b)->is_dlc;
}

GArray *
botw_layout_find_roots (const char *folder)
{
  g_autofree char *top = NULL;
  char no_prefix[] = "";
  GArray *roots;
  BotwRoot here;

  g_return_val_if_fail (folder != NULL, NULL);

  top = g_canonicalize_filename (folder, NULL);
  here = describe_folder (top);
  here.prefix = no_prefix;

  roots = g_array_new (FALSE, FALSE, sizeof (BotwRoot));
  g_array_set_clear_func (roots, root_clear);
  find_roots (roots, top, here, 0);
  g_array_sort (roots, compare_roots);

  return roots;
}

/* The usual root for the DLC beside @main_root, or NULL if that is not named as usual. */
static char *
dup_dlc_root_beside (const char *main_root, BotwPlatform platform)
{
  const char *usual = botw_platform_get_root (platform, FALSE);
  int start = usual != NULL ? (int) strlen (main_root) - (int) strlen (usual) : -1;

  if (start < 0 || g_ascii_strcasecmp (main_root + start, usual) != 0)
    return NULL;

  return g_strdup_printf ("%.*s%s", start, main_root, botw_platform_get_root (platform, TRUE));
}

GArray *
botw_layout_find_mod_roots (const char *folder, const char *main_root)
{
  g_autofree char *main_folder = NULL;
  BotwPlatform platform;
  gboolean has_main = FALSE;
  GArray *roots;

  g_return_val_if_fail (folder != NULL && main_root != NULL, NULL);

  main_folder = g_build_filename (folder, main_root, NULL);
  platform = botw_layout_get_platform (main_folder);
  roots = botw_layout_find_roots (folder);
  for (guint i = roots->len; i-- > 0;)
    if (g_str_equal (g_array_index (roots, BotwRoot, i).prefix, main_root))
      has_main = TRUE;
    else if (botw_platforms_differ (g_array_index (roots, BotwRoot, i).platform, platform))
      g_array_remove_index (roots, i);

  if (!has_main)
    g_array_prepend_vals (roots, &(BotwRoot){ g_strdup (main_root), FALSE, platform }, 1);

  if (!g_array_index (roots, BotwRoot, roots->len - 1).is_dlc)
    {
      BotwRoot dlc = { dup_dlc_root_beside (main_root, platform), TRUE, platform };

      if (dlc.prefix != NULL)
        g_array_append_val (roots, dlc);
    }

  return roots;
}

GStrv
botw_root_list_folders (const BotwRoot *self)
{
  g_autoptr (GStrvBuilder) folders = g_strv_builder_new ();

  g_return_val_if_fail (self != NULL, NULL);

  if (self->prefix[0] != '\0')
    g_strv_builder_add (folders, self->prefix);

  for (gsize i = 0; self->prefix[0] == '\0' && i < G_N_ELEMENTS (top_folders); i++)
    g_strv_builder_take (folders, g_strconcat (top_folders[i], "/", NULL));

  return g_strv_builder_end (folders);
}

static gboolean
root_holds (const BotwRoot *self, const char *file)
{
  g_auto (GStrv) folders = botw_root_list_folders (self);

  /* The game has no file at the top of a root. */
  for (guint i = 0; folders[i] != NULL; i++)
    if (g_str_has_prefix (file, folders[i]))
      return strchr (file + strlen (self->prefix), '/') != NULL;

  return FALSE;
}

const BotwRoot *
botw_layout_get_file_root (const GArray *roots, const char *file)
{
  const BotwRoot *found = NULL;

  g_return_val_if_fail (roots != NULL && file != NULL, NULL);

  /* One root may be inside another. */
  for (guint i = 0; i < roots->len; i++)
    {
      const BotwRoot *root = &g_array_index (roots, BotwRoot, i);

      if (root_holds (root, file) &&
          (found == NULL || strlen (root->prefix) > strlen (found->prefix)))
        found = root;
    }

  return found;
}

/* The roots of all @folders, each with its whole path as its prefix. */
static GArray *
find_game_roots (const char *const *folders, GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (BotwRoot));

  g_array_set_clear_func (all, root_clear);
  for (gsize i = 0; folders[i] != NULL; i++)
    {
      g_autoptr (GArray) roots = botw_layout_find_roots (folders[i]);

      if (roots->len == 0)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                       _ ("%s is not a folder of the game or of a mod: there is no Actor or Map "
                          "folder in it, nor in content, aoc/0010 or a title’s romfs"),
                       folders[i]);
          return NULL;
        }

      for (guint j = 0; j < roots->len; j++)
        {
          BotwRoot root = g_array_index (roots, BotwRoot, j);

          root.prefix = g_build_filename (folders[i], root.prefix, NULL);
          g_array_append_val (all, root);
        }
    }
  g_array_sort (all, compare_roots);

  return g_steal_pointer (&all);
}

/* @wanted if there is a root for that platform, and otherwise the platform of the first root. */
static BotwPlatform
choose_platform (const GArray *roots, BotwPlatform wanted)
{
  for (guint i = 0; wanted != BOTW_PLATFORM_UNKNOWN && i < roots->len; i++)
    if (g_array_index (roots, BotwRoot, i).platform == wanted)
      return wanted;

  return roots->len > 0 ? g_array_index (roots, BotwRoot, 0).platform : wanted;
}

GStrv
botw_layout_find_bases_for (BotwPlatform platform, const char *const *game_folders, GError **error)
{
  g_autoptr (GStrvBuilder) bases = g_strv_builder_new ();
  g_autoptr (GArray) roots = NULL;

  g_return_val_if_fail (game_folders != NULL, NULL);

  roots = find_game_roots (game_folders, error);
  if (roots == NULL)
    return NULL;

  platform = choose_platform (roots, platform);
  for (guint i = 0; i < roots->len; i++)
    if (!botw_platforms_differ (g_array_index (roots, BotwRoot, i).platform, platform))
      g_strv_builder_add (bases, g_array_index (roots, BotwRoot, i).prefix);

  return g_strv_builder_end (bases);
}

GStrv
botw_layout_find_bases (const char *root, const char *const *game_folders, GError **error)
{
  g_autoptr (GArray) own = root != NULL ? botw_layout_find_roots (root) : NULL;
  BotwPlatform platform = BOTW_PLATFORM_UNKNOWN;

  if (own != NULL && own->len > 0)
    platform = g_array_index (own, BotwRoot, 0).platform;

  return botw_layout_find_bases_for (platform, game_folders, error);
}

BotwPlatform
botw_layout_get_platform (const char *root)
{
  g_autofree char *folder = NULL;

  g_return_val_if_fail (root != NULL, BOTW_PLATFORM_UNKNOWN);

  folder = g_canonicalize_filename (root, NULL);

  return describe_folder (folder).platform;
}

gboolean
botw_layout_is_dlc (const char *root)
{
  g_autofree char *folder = NULL;

  g_return_val_if_fail (root != NULL, FALSE);

  folder = g_canonicalize_filename (root, NULL);

  return describe_folder (folder).is_dlc || has_only_dlc_pack (folder);
}

char *
botw_layout_dup_root (const char *file)
{
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;

  g_return_val_if_fail (file != NULL, NULL);

  folder = g_path_get_dirname (file);
  name = g_path_get_basename (folder);
  if (g_ascii_strcasecmp (name, "Pack") != 0 && g_ascii_strcasecmp (name, "GameData") != 0)
    return NULL;

  return g_strndup (folder, strlen (folder) - strlen (name));
}

/* The part of @path that follows its root, or NULL. */
static const char *
skip_root (const char *path)
{
  for (const char *name = path; strchr (name, '/') != NULL; name = strchr (name, '/') + 1)
    for (gsize i = 0; i < G_N_ELEMENTS (top_folders); i++)
      if (g_str_has_prefix (name, top_folders[i]) && name[strlen (top_folders[i])] == '/')
        return name;

  return NULL;
}

ItemFiles *
botw_layout_find_in_game (ItemFiles *mod, const char *game_path)
{
  const GPtrArray *bases;

  g_return_val_if_fail (ITEM_IS_FILES (mod) && game_path != NULL, NULL);

  bases = item_files_get_bases (mod);
  for (guint i = bases->len; i-- > 0;)
    if (item_files_exists (bases->pdata[i], game_path))
      return bases->pdata[i];

  return NULL;
}

ItemFiles *
botw_layout_find_original (ItemFiles *mod, const char *path, const char **game_path)
{
  g_return_val_if_fail (path != NULL && game_path != NULL, NULL);

  *game_path = skip_root (path);

  return *game_path != NULL ? botw_layout_find_in_game (mod, *game_path) : NULL;
}

BotwPlatform
botw_platform_from_order (BinaryOrder order)
{
  return order == BINARY_BIG_ENDIAN ? BOTW_PLATFORM_WIIU : BOTW_PLATFORM_SWITCH;
}

BinaryOrder
botw_platform_get_order (BotwPlatform platform)
{
  if (platform == BOTW_PLATFORM_SWITCH)
    return BINARY_LITTLE_ENDIAN;

  return BINARY_BIG_ENDIAN;
}

const char *
botw_platform_get_root (BotwPlatform platform, gboolean for_dlc)
{
  if (platform == BOTW_PLATFORM_WIIU)
    return for_dlc ? BOTW_WIIU_DLC_ROOT : BOTW_WIIU_ROOT;
  if (platform == BOTW_PLATFORM_SWITCH)
    return for_dlc ? BOTW_SWITCH_DLC_ROOT : BOTW_SWITCH_ROOT;

  return NULL;
}

gboolean
botw_platforms_differ (BotwPlatform a, BotwPlatform b)
{
  return a != b && a != BOTW_PLATFORM_UNKNOWN && b != BOTW_PLATFORM_UNKNOWN;
}

gboolean
botw_platforms_check (BotwPlatform game, BotwPlatform mod, GError **error)
{
  if (!botw_platforms_differ (game, mod))
    return TRUE;

  g_set_error_literal (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    _ (
      "The game and the mod are for different consoles: one is for the Wii U, and the other for the Switch"));

  return FALSE;
}
