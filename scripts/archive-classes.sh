#!/usr/bin/env bash
# Makes a product start faster, with an archive of the parsed and verified classes that the usual commands load.
# The archive fits one JVM and the very jars that are on the launcher's class path.
# Usage: scripts/archive-classes.sh PRODUCT JAVA
set -euo pipefail
lib=$(readlink -f "$1")/lib
java=("$2" "@$lib/jvm.options" -XX:TieredStopAtLevel=1 -cp "$lib/clew.jar")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if "${java[@]}" -Xshare:on "-XX:SharedArchiveFile=$lib/classes.jsa" -version >log 2>&1; then
  touch "$lib/classes.jsa"
  exit 0
fi
rm -f "$lib/classes.jsa"
tr ' ' '\t' >commands <<'END'
--help
plugins
maze generate --out maze.txt
maze info maze.txt
evaluate wall-follower maze.txt
run quickstart --set repetitions=2 --set budget.simulations=40 --set algorithm.population=4 --set tests.unseen.count=2
report results --out report.html
END
# A list of classes, unlike a recorded AOT configuration, may name those of the vector module, which the dump leaves out.
"${java[@]}" -Dclew.rehearsal=commands -Dclew.user=user -XX:DumpLoadedClassList=classes -jar "$lib/clew.jar" >log 2>&1 ||
  { cat log >&2; exit 1; }
"${java[@]}" -Xshare:dump -XX:+AOTClassLinking -XX:SharedClassListFile=classes "-XX:SharedArchiveFile=$lib/classes.next" >log
mv "$lib/classes.next" "$lib/classes.jsa"
