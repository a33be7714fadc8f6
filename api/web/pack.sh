#!/bin/sh
# Prints the C definition of web_files (files.h): pack.sh PUBLIC CODEMIRROR LICENCE SUPPORTED STAGE
# The files of PUBLIC, those taken from CodeMirror and the page SUPPORTED are gathered in STAGE, which the C includes from.
set -eu
public=$1 codemirror=$2 licence=$3 supported=$4 stage=$5

rm -rf "$stage"
cp -R "$public" "$stage"
cp "$supported" "$stage/assets/supported.txt"
vendor=$stage/assets/vendor
mkdir "$vendor"
cp "$codemirror/lib/codemirror.css" "$vendor"
cp "$licence" "$vendor/codemirror-licence.txt"

# As a module, it leaves no global on a page that embeds an example, and ignores that page's own loader.
{
    echo '// Its licence is in codemirror-licence.txt, beside this file.'
    echo 'const exports = {}, module = { exports }, require = () => module.exports;'
    cat "$codemirror/lib/codemirror.js" "$codemirror/mode/python/python.js"
    echo 'export default module.exports;'
} >"$vendor/codemirror.js"

paths=$(cd "$stage" && find . -type f -name '[!.]*' | sed 's/^\.//' | LC_ALL=C sort)
echo '#include "api/web/files.h"'
entries='' count=0
for path in $paths; do
    file=$stage$path
    gzip -9 --no-name --keep "$file"
    printf 'INCLUDE_BYTES(plain_%d, "%s");\nINCLUDE_BYTES(gzipped_%d, "%s.gz");\n' $count "$file" $count "$file"
    entries="$entries{\"$path\", {plain_$count, $(wc -c <"$file")}, {gzipped_$count, $(wc -c <"$file.gz")}},"
    count=$((count + 1))
done
echo "const WebFile web_files[] = {$entries {0}};"
