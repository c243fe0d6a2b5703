#!/usr/bin/env bash
# Makes installable archives in target/packages. This machine's platform gets a Java runtime of its own; the others need
# an installed JDK 25.
# Usage: ./package.sh [all | PLATFORM...]
# Platforms: linux-x86_64 linux-aarch64 macos-x86_64 macos-aarch64 windows-x86_64. The default is this machine's.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
. scripts/jdk.sh
packages=$PWD/target/packages
files=product/distribution
here=$(uname -sm | sed 's/Linux /linux-/; s/Darwin /macos-/; s/arm64/aarch64/')
[ "$*" != all ] || set -- linux-{x86_64,aarch64} macos-{x86_64,aarch64} windows-x86_64
[ $# -gt 0 ] || set -- "$here"

swt_of() {
  case $1 in
    linux-x86_64 | linux-aarch64) echo "gtk.linux.${1#*-}" ;;
    macos-x86_64 | macos-aarch64) echo "cocoa.macosx.${1#*-}" ;;
    windows-x86_64) echo win32.win32.x86_64 ;;
    *) echo "$1 is no platform. $(grep '^# Platforms' package.sh | cut -c3-)" >&2; exit 2 ;;
  esac
}

# Built afresh, so that nothing that an earlier build left in target/clew is shipped.
build() {
  mvn --batch-mode --quiet package dependency:build-classpath -Dmaven.test.skip "-Dclew.home=$product" \
    "-Dswt.platform=$1" -Dmdep.outputFile=target/libraries.txt -Dmdep.regenerateFile
}

add_documents() {
  cp -R README.md CHANGELOG.md docs "$product"
  scripts/javadoc.sh "$product" "$product/docs/api" >/dev/null
  local listings=()
  while IFS= read -r pom; do
    listings+=("${pom%pom.xml}target/libraries.txt")
  done < <(find bundles features target-platform product/launcher \
    \( -name src -o -name target -o -name lint \) -prune -o -name pom.xml -print)
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 $files/src/main/java/org/clew/distribution/Notices.java "$product" "${listings[@]}"
  cp -R $files/licenses "$product/legal"
}

add_runtime() {
  # All of Java SE is there for users' plugins, and the debugger's agent for their authors.
  "$JAVA_HOME/bin/jlink" -J-XX:TieredStopAtLevel=1 --no-header-files --no-man-pages --output "$product/runtime" \
    --add-modules java.se,jdk.incubator.vector,jdk.jdwp.agent,jdk.management,jdk.unsupported,jdk.xml.dom 2>&1 |
    { grep -v 'incubator modules' || true; }
  grep -v '^MODULES=\|^JAVA_VERSION=' "$JAVA_HOME/release" >>"$product/runtime/release"
  [ ! -e "$JAVA_HOME/NOTICE" ] || cp "$JAVA_HOME/NOTICE" "$product/runtime/legal"
  scripts/archive-classes.sh "$product" "$product/runtime/bin/java"
}

for platform; do
  swt=$(swt_of "$platform")
  stage=$packages/stage
  product=$stage/clew
  rm -rf "$stage"
  echo "Packaging Clew for $platform..." >&2
  build "$swt" >&2
  add_documents
  [ "$platform" != "$here" ] || add_runtime
  mkdir "$product/share"
  cp bundles/ui/workbench/src/main/resources/clew.svg "$product/share"
  case $platform in
    linux-*) cp $files/linux/clew.desktop "$product/share" && cp $files/linux/install.sh "$product" && rm "$product/bin/clew.cmd" ;;
    macos-*) rm "$product/bin/clew.cmd" ;;
    windows-*) rm "$product/bin/clew" "$product/lib/jdk.sh" ;;
  esac

  name=clew-$(sed -n 's/^version=//p' product/launcher/target/maven-archiver/pom.properties)
  mv "$product" "$stage/$name"
  chmod -R a+rX,go-w "$stage/$name"
  if [[ $platform == windows-* ]]; then
    archive=$packages/$name-$platform.zip
    "$JAVA_HOME/bin/jar" --create --no-manifest --file "$archive" -C "$stage" "$name"
  else
    archive=$packages/$name-$platform.tar.gz
    tar --create --gzip --file "$archive" --owner=0 --group=0 -C "$stage" "$name"
  fi
  rm -rf "$stage"
  echo "$archive"
done
