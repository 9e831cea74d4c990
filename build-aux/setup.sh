# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Sourced by the other scripts: finds or installs what a build needs.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
environment=$root/_env

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

# need_programs PROGRAM:PACKAGE… installs the Debian package of each program that is missing.
# A PROGRAM may also be the absolute path of a file.
need_programs() {
  local entry packages=() as_root=()

  for entry; do
    command -v "${entry%%:*}" >/dev/null || [ -e "${entry%%:*}" ] || packages+=("${entry#*:}")
  done
  [ ${#packages[@]} -gt 0 ] || return 0

  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if command -v apt-get >/dev/null; then
    echo "Installing ${packages[*]}" >&2
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null && return
  fi
  die "These could not be installed: ${packages[*]}" \
    "Get them, or your distribution's packages for them, with its package manager."
}

system_is_enough() {
  hash meson ninja msgfmt pkg-config 2>/dev/null &&
    pkg-config --exists 'gtk4 >= 4.18' 'libadwaita-1 >= 1.7' 'json-glib-1.0 >= 1.10' \
      libpng imagequant yaml-0.1 zlib
}

create_environment() {
  local installer

  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [ -n "$installer" ] || die \
    "Itemsmith needs GTK 4.18, libadwaita 1.7, json-glib 1.10, libpng, libimagequant, libyaml and" \
    "zlib with their headers, and Meson, Ninja, gettext and pkg-config. This system lacks some." \
    "Install them with its package manager. If it has no versions that new, install micromamba" \
    "(https://mamba.readthedocs.io) and run this again: it then puts them all in _env."

  echo "Installing GTK and the other libraries in _env" >&2
  "$installer" create -y -q -p "$environment" --override-channels -c conda-forge \
    'gtk4>=4.18' 'libadwaita>=1.7' 'json-glib>=1.10' glib meson ninja pkg-config libpng \
    'libimagequant<3' yaml zlib expat adwaita-icon-theme gettext xorg-xorgproto liblzma-devel || {
    rm -rf "$environment"
    die "The libraries could not be installed from conda-forge. Check the network, and try again."
  }
}

need_libraries() {
  need_programs cc:build-essential
  if [ ! -x "$environment/bin/meson" ]; then
    ! system_is_enough || return 0
    create_environment
  fi

  export PATH=$environment/bin:$PATH
  export PKG_CONFIG_PATH=$environment/lib/pkgconfig:$environment/share/pkgconfig
  export XDG_DATA_DIRS=$environment/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
}

# configure FOLDER [MESON OPTION…]
configure() {
  [ -f "$1/build.ninja" ] || meson setup "$@" "$root"
}
