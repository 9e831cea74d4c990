/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One GAME (prefix) for each ItemProject type, whose GType comes from prefix_get_type(). The first
 * that recognises a path opens it. The includer defines the macro. */

/* clang-format off */
GAME (platinum_project)
GAME (solarus_quest)
GAME (solarus_ini_project)
GAME (botw_project)
