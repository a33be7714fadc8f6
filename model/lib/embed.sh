#!/bin/sh
# Prints the C definition of embedded_sources (embed.h) for the given Python files.
# A file belongs to the module that its folder is named after, or directly under faithful/ or partial/ is that module.
set -eu

module_of() {
    folder=$(basename "$(dirname "$1")")
    case $folder in
    faithful | partial | support) basename "$1" .py ;;
    *) echo "$folder" ;;
    esac
}

echo '#include "lib/embed.h"'
for file in "$@"; do module_of "$file"; done | sort -u | while read -r module; do
    echo "static const StandIn for_$(echo "$module" | tr . _) = STAND_IN(\"$module\");"
done
echo 'const EmbeddedSource embedded_sources[] = {'
for file in "$@"; do
    in_c=$(grep -c -e '^# CPython has this in C' -e '^# CPython makes no calls for this' "$file" || true)
    printf '{"%s", &for_%s, %s, ""\n' "$(basename "$file" .py)" "$(module_of "$file" | tr . _)" "$in_c"
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo '},'
done
echo '{0}};'
