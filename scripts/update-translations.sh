#!/bin/sh
# Usage: scripts/update-translations.sh [CATALOGUE.ts]
# Adds the sources' new strings to the Chinese catalogue as unfinished, and drops those no longer in use.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
lupdate=${LUPDATE:-/usr/lib/qt6/bin/lupdate}
"$lupdate" -silent -tr-function-alias 'QT_TRANSLATE_NOOP+=translatable' \
    -locations none -no-obsolete -disable-heuristic similartext -disable-heuristic number \
    -source-language en -target-language zh_CN -extensions cpp,h -I "$root" \
    "$root/app" "$root/core" "$root/ui" -ts "${1:-$root/resources/translations/planelab_zh_CN.ts}"
