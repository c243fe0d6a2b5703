#!/usr/bin/env bash
# Writes the Javadoc of all that a plugin imports to target/javadoc, from a built tree. A broken link or tag is an error.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
. "$root/scripts/jdk.sh"
cd "$root"

sources=
for module in api kernels testkit ui/views-api; do
  sources+=bundles/$module/src/main/java:
done
libraries=$(find target/clew/bundles -name '*.jar' | tr '\n' :)$(cat target-platform/lint/target/classpath.txt)
"$JAVA_HOME/bin/javadoc" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -quiet -Xdoclint:all,-missing -notimestamp \
  -encoding UTF-8 -doctitle "Clew's plugin API" -windowtitle "Clew's plugin API" --add-modules=jdk.incubator.vector \
  -d target/javadoc -sourcepath "$sources" -cp "$libraries" -subpackages org.clew
echo "The Javadoc is in target/javadoc/index.html."
