#!/usr/bin/env bash
# Runs the formatter, Checkstyle, Error Prone and NullAway over a built tree, each once for all modules.
# Usage: scripts/lint.sh [--fix | --format] [FOLDER...]
#   --fix     reformats the sources instead of checking their format, then lints
#   --format  reformats the sources and stops
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
. "$root/scripts/jdk.sh"
mode=check
case ${1:-} in --fix | --format) mode=$1; shift ;; esac
[ $# -gt 0 ] || set -- "$root/bundles" "$root/product"

tools=$("$root/scripts/libraries.sh")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

jvm=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC --sun-misc-unsafe-memory-access=allow)
for package in api code comp file main model parser processing tree util; do
  jvm+=("--add-opens=jdk.compiler/com.sun.tools.javac.$package=ALL-UNNAMED")
done
main=() tests=()
while IFS= read -r -d '' file; do
  case $file in */src/main/java/*) main+=("$file") ;; */src/test/java/*) tests+=("$file") ;; esac
done < <(find "$@" -name target -prune -o -name '*.java' -print0)
all=("${main[@]}" "${tests[@]}")

format() {
  "$JAVA_HOME/bin/java" "${jvm[@]}" -cp "$tools" com.palantir.javaformat.java.Main --palantir "$@" "${all[@]}"
}
if [ "$mode" = check ]; then
  format --dry-run --set-exit-if-changed || { echo "These files need scripts/lint.sh --format." >&2; exit 1; }
else
  format --replace
  [ "$mode" = --fix ] || exit 0
fi

"$JAVA_HOME/bin/java" "${jvm[@]}" -cp "$tools" com.puppycrawl.tools.checkstyle.Main \
  -c "$root/target-platform/lint/checkstyle.xml" "${all[@]}"

libraries=$(find "$root/target/clew" -name '*.jar' | tr '\n' :)$(find "$root/bundles" -path '*/target/classes' | tr '\n' :)
error_prone() {
  "$JAVA_HOME/bin/javac" "${jvm[@]/#/-J}" -d "$scratch" -cp "$scratch:$libraries$tools" -processorpath "$tools" -proc:none \
    --add-modules=jdk.incubator.vector -Xlint:all,-incubating,-path,-classfile,-serial -Werror -Xmaxwarns 1000 \
    -XDcompilePolicy=simple --should-stop=ifError=FLOW -XDaddTypeAnnotationsToSymbol=true \
    "-Xplugin:ErrorProne -Xep:MissingSummary:OFF -Xep:ArrayRecordComponent:OFF -Xep:EnumOrdinal:OFF $1" "${@:2}"
}
[ ${#main[@]} = 0 ] ||
  error_prone "-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.clew -XepOpt:NullAway:JSpecifyMode=true" "${main[@]}"
[ ${#tests[@]} = 0 ] || error_prone -Xep:NullAway:OFF "${tests[@]}"
echo "The formatter, Checkstyle, Error Prone and NullAway found nothing in ${#all[@]} files."
