#!/usr/bin/env bash
# Writes the Javadoc of all that a plugin imports, from a built tree. A broken link or tag is an error.
# Usage: scripts/javadoc.sh [PRODUCT FOLDER], by default from target/clew to target/javadoc
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
. "$root/scripts/jdk.sh"
cd "$root"
product=${1:-target/clew}
folder=${2:-target/javadoc}

sources=
for module in api kernels testkit ui/views-api; do
  sources+=bundles/$module/src/main/java:
done
libraries=$(find "$product/bundles" -name '*.jar' | tr '\n' :)$(scripts/libraries.sh)
"$JAVA_HOME/bin/javadoc" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -quiet -Xdoclint:all,-missing -notimestamp \
  -encoding UTF-8 -doctitle "Clew's plugin API" -windowtitle "Clew's plugin API" --add-modules=jdk.incubator.vector \
  -d "$folder" --no-fonts -sourcepath "$sources" -cp "$libraries" -subpackages org.clew 2>&1 |
  { grep -v 'incubating module\|^2 warnings' >&2 || true; }
echo "The Javadoc is in $folder/index.html."
