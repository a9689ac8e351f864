#!/bin/sh
# Fetches axe-core, which the accessibility tests run, to the path given.
set -eu
version=4.14.1
sha256=e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745

command -v npm >/dev/null || sh "$(dirname "$0")/install.sh" npm || true

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
archive=axe-core-$version.tgz
(
  cd "$work"
  advice="install npm (on Debian: sudo apt-get install npm), and be online once"
  npm pack --silent "axe-core@$version" >/dev/null 2>&1 ||
    { echo "axe-core $version could not be fetched: $advice." >&2; exit 1; }
  got=$(sha256sum "$archive" 2>/dev/null || shasum -a 256 "$archive")
  [ "${got%% *}" = "$sha256" ] || { echo "$archive does not match its checksum." >&2; exit 1; }
  tar -xzf "$archive" package/axe.min.js
)
mkdir -p "$(dirname "$1")"
cp "$work/package/axe.min.js" "$1"
