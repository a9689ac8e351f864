#!/bin/sh
# Makes sure that the browser tests will find a Chromium.
found() {
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" /Applications/Chromium.app/Contents/MacOS/Chromium; do
    [ -n "$name" ] && command -v "$name" >/dev/null 2>&1 && return 0
  done
  return 1
}
found && exit 0

sh "$(dirname "$0")/install.sh" chromium
found && exit 0

echo "Chromium is missing and could not be installed: install it (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path." >&2
exit 1
