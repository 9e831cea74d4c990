/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One CLI_COMMAND (name) for each const CliCommand, in the order of --help. The includer defines
 * the macro. */

/* clang-format off */
CLI_COMMAND (cli_list_command)
CLI_COMMAND (cli_get_command)
CLI_COMMAND (cli_set_command)
CLI_COMMAND (cli_check_command)
CLI_COMMAND (cli_build_command)
CLI_COMMAND (cli_add_command)
CLI_COMMAND (cli_remove_command)
CLI_COMMAND (cli_rename_command)
CLI_COMMAND (cli_uses_command)
CLI_COMMAND (cli_set_use_command)
CLI_COMMAND (cli_places_command)
CLI_COMMAND (cli_add_use_command)
CLI_COMMAND (cli_shop_command)
CLI_COMMAND (cli_icon_import_command)
CLI_COMMAND (cli_icon_export_command)
CLI_COMMAND (cli_export_command)
CLI_COMMAND (cli_import_command)
CLI_COMMAND (cli_diff_command)
CLI_COMMAND (cli_merge_command)
CLI_COMMAND (cli_convert_command)
CLI_COMMAND (cli_regenerate_command)
CLI_COMMAND (cli_sell_command)
CLI_COMMAND (cli_declare_command)
CLI_COMMAND (cli_size_table_command)
CLI_COMMAND (cli_confirm_command)
CLI_COMMAND (cli_upgrade_command)
CLI_COMMAND (cli_itemproc_command)
