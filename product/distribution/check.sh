#!/usr/bin/env bash
# Tries a Linux archive as its user would: unpacked read-only under a path with spaces, with no Java on the PATH, and, if
# this script runs as root, as nobody. It runs the demo, builds and drops in a plugin, and starts a run in the workbench.
# Usage: product/distribution/check.sh ARCHIVE
set -euo pipefail
archive=$(readlink -f "$1")
. "$(dirname "${BASH_SOURCE[0]}")/../../scripts/jdk.sh"
scratch=$(mktemp -d)
finish() {
  local status=$?
  # shellcheck disable=SC2046 # One argument for each job.
  kill $(jobs -p) 2>/dev/null || true
  wait
  [ $status = 0 ] || { echo "The installed product failed. It said:" && cat "$scratch/log"; } >&2
  chmod -R u+w "$scratch"
  rm -rf "$scratch"
}
trap finish EXIT
product="$scratch/my programs/Clew 1"
home="$scratch/my home"
mkdir -p "$product" "$home" "$scratch/tools"
tar --extract --file "$archive" --strip-components=1 -C "$product"
chmod -R a-w "$product"
chmod 755 "$scratch"
for tool in bash dirname grep install ln locale mkdir readlink rm sed; do ln -s "$(command -v $tool)" "$scratch/tools"; done

user=(env -i "HOME=$home" "PATH=$scratch/tools")
if [ "$(id -u)" = 0 ]; then
  chown 65534 "$home"
  user=(setpriv --reuid=65534 --regid=65534 --clear-groups "${user[@]}")
fi
cd "$home"
clew() { "${user[@]}" "$home/.local/bin/clew" "$@" >"$scratch/log" 2>&1; }
said() { grep --quiet -e "$1" "$scratch/log"; }
# Gives up if the last program that was started in the background has ended.
await() {
  local end=$((SECONDS + 90))
  until "$@"; do
    [ $SECONDS -lt $end ] && kill -0 $! || return 1
    sleep 0.2
  done
}

"${user[@]}" "$product/install.sh" >"$scratch/log" 2>&1
bash -n .local/share/bash-completion/completions/clew
# With -Xshare:on it is an error if the class archive has not survived the move.
"${user[@]}" CLEW_OPTS=-Xshare:on "$product/bin/clew" --version >"$scratch/log" 2>&1
grep --quiet 'org.jfree:jfreechart.*Lesser' "$product/legal/THIRD-PARTY.md"

clew demo
said regenerated
if said 'WARNING\|Warning\|Exception'; then exit 1; fi
grep --quiet '<svg' results/quickstart/report.html

clew new-plugin nudge --kind mutation --id nudge
(cd nudge && MAVEN_OPTS+=" -XX:TieredStopAtLevel=1" mvn --batch-mode --quiet package -DforkCount=0 >"$scratch/log" 2>&1)
"${user[@]}" install -D nudge/target/nudge-mutation.jar .config/clew/plugins/nudge.jar
echo '{name: nudged, repetitions: 1, budget: {evaluations: 200}, algorithm: {mutation: nudge}}' >nudged.yaml
chmod a+r nudged.yaml

Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
await test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY
openbox >/dev/null 2>&1 &
"${user[@]}" "DISPLAY=$DISPLAY" "$product/bin/clew" nudged.yaml >"$scratch/log" 2>&1 &
has_started() { [ -d results/nudged ] || { xdotool key F5 && sleep 2 && false; }; }
await xdotool search --onlyvisible --name Clew >/dev/null
await has_started
await test -e results/nudged/default/1/summary.json
# Before its display, or it would end without clearing up.
kill $!
wait $! || true
echo "The installed product ran the demo, a new plugin and the workbench."
