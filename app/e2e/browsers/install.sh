#!/bin/sh
# Installs, from Debian's packages, what is missing for the engines named as arguments.
missing=""
need() { command -v "$1" >/dev/null 2>&1 || missing="$missing $2"; }
for engine; do
  case $engine in
    chromium) need chromedriver chromium-driver ;;
    firefox) need firefox-esr firefox-esr ;;
    webkit) need WebKitWebDriver webkit2gtk-driver; need Xvfb xvfb ;;
  esac
done
[ -z "$missing" ] && exit 0

# shellcheck disable=SC2086 # a list of words
sh "$(dirname "$0")/../install.sh" $missing && exit 0
echo "These Debian packages are missing and could not be installed:$missing" >&2
exit 1
