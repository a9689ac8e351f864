#!/bin/sh
# Installs a package with the system's package manager, if it may, and says nothing.
sudo=""
[ "$(id -u)" = 0 ] || sudo="sudo -n"
{
  if command -v apt-get; then
    $sudo apt-get update &&
      $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
  elif command -v dnf; then $sudo dnf install -y "$@"
  elif command -v pacman; then $sudo pacman -S --noconfirm "$@"
  elif command -v apk; then $sudo apk add "$@"
  elif command -v brew; then brew install "$@"
  else false
  fi
} >/dev/null 2>&1
