/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One ITEMSMITH_FEATURE (name) for each const ItemsmithFeature, in the order that the window shows
 * their parts. The includer defines the macro. */

/* clang-format off */
ITEMSMITH_FEATURE (itemsmith_icon_feature)
ITEMSMITH_FEATURE (itemsmith_shops_feature)
ITEMSMITH_FEATURE (itemsmith_platinum_feature)
ITEMSMITH_FEATURE (itemsmith_solarus_feature)
ITEMSMITH_FEATURE (itemsmith_solarus_ini_feature)
ITEMSMITH_FEATURE (itemsmith_uses_feature)
ITEMSMITH_FEATURE (itemsmith_botw_feature)
ITEMSMITH_FEATURE (itemsmith_botw_mods_feature)
ITEMSMITH_FEATURE (itemsmith_table_feature)
ITEMSMITH_FEATURE (itemsmith_review_feature)
ITEMSMITH_FEATURE (itemsmith_compare_feature)
ITEMSMITH_FEATURE (itemsmith_sheets_feature)
ITEMSMITH_FEATURE (itemsmith_watch_feature)
ITEMSMITH_FEATURE (itemsmith_recovery_feature)
