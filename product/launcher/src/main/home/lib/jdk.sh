# shellcheck shell=bash
# Points JAVA_HOME at a JDK 25, or ends the calling script with a message.

for jdk in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* ~/.jdks/* ~/.sdkman/candidates/java/* \
  /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home path; do
  [ "$jdk" != path ] || jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac || echo /none/bin/javac)")")")
  if [ -x "$jdk/bin/javac" ] && grep -qs '^JAVA_VERSION="25' "$jdk/release"; then
    export JAVA_HOME=$jdk
    return
  fi
done
echo "Clew needs JDK 25. Install one, such as Temurin 25, and set JAVA_HOME to its folder." >&2
exit 1
