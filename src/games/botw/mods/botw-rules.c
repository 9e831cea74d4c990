/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-rules"

#include "config.h"

#include "games/botw/mods/botw-rules.h"

#include <string.h>

#define WIIU_TITLE_IDS "00050000101C9300,00050000101C9400,00050000101C9500"
/* The prefixes of the game's title ids for Japan, America and Europe. */
#define WIIU_TITLE_PREFIX "00050000101C9"
#define SWITCH_TITLE_ID "01007EF00011E000"

char *
botw_rules_dup_name (const char *folder)
{
  g_autofree char *absolute = NULL;

  g_return_val_if_fail (folder != NULL, NULL);

  absolute = g_canonicalize_filename (folder, NULL);

  return g_strstrip (g_strdelimit (g_filename_display_basename (absolute), "\r\n\t\"#;/|", ' '));
}

char *
botw_rules_new (const char *folder, BotwPlatform platform)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (folder != NULL, NULL);

  name = botw_rules_dup_name (folder);

  return g_strdup_printf ("[Definition]\n"
                          "titleIds = %s\n"
                          "name = %s\n"
                          "path = The Legend of Zelda: Breath of the Wild/Mods/%s\n"
                          "description = Changes what the shops sell.\n"
                          "version = 7\n",
                          platform == BOTW_PLATFORM_SWITCH ? SWITCH_TITLE_ID : WIIU_TITLE_IDS, name,
                          name);
}

BotwPlatform
botw_rules_read_platform (const char *folder)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autoptr (GBytes) rules = item_files_peek (files, BOTW_RULES_FILE, NULL);
  g_autofree char *upper = NULL;

  if (rules == NULL)
    return BOTW_PLATFORM_UNKNOWN;

  upper = g_ascii_strup (g_bytes_get_data (rules, NULL), (gssize) g_bytes_get_size (rules));
  if (strstr (upper, WIIU_TITLE_PREFIX) != NULL)
    return BOTW_PLATFORM_WIIU;

  if (strstr (upper, SWITCH_TITLE_ID) != NULL)
    return BOTW_PLATFORM_SWITCH;

  return BOTW_PLATFORM_UNKNOWN;
}
