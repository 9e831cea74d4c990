# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Bash completion for itemsmith-cli. It asks the program itself for commands, options and items.

# _itemsmith_cli_offer WORD: offers those lines of the standard input that start with WORD.
_itemsmith_cli_offer() {
  local line

  while IFS= read -r line; do
    [[ $line != "$1"* ]] || COMPREPLY+=("$(printf %q "$line")")
  done
}

# _itemsmith_cli_ask PROGRAM ARGUMENT…
_itemsmith_cli_ask() {
  LC_ALL=C "${1/#\~/$HOME}" "${@:2}" 2>/dev/null
}

_itemsmith_cli() {
  local program=$1 word=$2 previous=$3 punctuation='][…'
  local typed=("${COMP_WORDS[@]:1:COMP_CWORD-1}") names=() arguments=() usage choices project

  COMPREPLY=()

  # Each command's line is its name, of one or two words, and then its arguments.
  while read -r usage; do
    [[ $usage =~ ^([a-z-]+( [a-z]+)?)\ (.*) ]] || continue
    read -ra names <<<"${BASH_REMATCH[1]}"
    read -ra arguments <<<"${BASH_REMATCH[3]//[$punctuation]/}"
    if [[ ${#typed[@]} -lt ${#names[@]} && ${typed[*]} == "${names[*]:0:${#typed[@]}}" ]]; then
      _itemsmith_cli_offer "$word" <<<"${names[${#typed[@]}]}"
    elif [[ ${typed[*]:0:${#names[@]}} == "${names[*]}" ]]; then
      break
    fi
  done < <(_itemsmith_cli_ask "$program" --help | grep '^  [a-z]')

  if [[ -z $usage ]]; then
    [[ ${#typed[@]} != 0 || $word != -* ]] || _itemsmith_cli_offer "$word" <<<$'--help\n--version'
    return
  fi

  choices=${arguments[${#typed[@]} - ${#names[@]}]-}
  [[ $previous != -* ]] || choices=$(grep -oP -- " \Q$previous\E \K\S+" <<<" ${arguments[*]}")
  project=${typed[${#names[@]}]-}
  project=${project//[\\\"\']/}

  if [[ $word == -* ]]; then
    _itemsmith_cli_offer "$word" < <(
      _itemsmith_cli_ask "$program" "${names[@]}" --help | grep -oP '^  (-\w, )?\K--[\w-]+'
    )
  elif [[ $choices == *'|'* ]]; then
    _itemsmith_cli_offer "$word" <<<"${choices//|/$'\n'}"
  elif [[ $choices == ID || $choices == OLD ]]; then
    _itemsmith_cli_offer "$word" < <(
      _itemsmith_cli_ask "$program" list "${project/#\~/$HOME}" | grep -oP '^\S+'
    )
  fi
}

complete -o default -F _itemsmith_cli itemsmith-cli
