/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/mods/botw-layout.h"

G_BEGIN_DECLS

/* A mod's rules.txt, from which Cemu and the mod managers take its name. */

/* The text for a mod that is named after its @folder. */
char *botw_rules_new (const char *folder, BotwPlatform platform);

/* That name, without what would end a line or a value in the file. */
char *botw_rules_dup_name (const char *folder);

/* The platform that the rules.txt in @folder is for. It is unknown if there is none for this game.
 */
BotwPlatform botw_rules_read_platform (const char *folder);

G_END_DECLS
