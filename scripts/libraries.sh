#!/usr/bin/env bash
# Prints the class path of the linters and of the libraries that only tests and the compiler see, fetching them if need be.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
. scripts/jdk.sh

listing=target-platform/lint/target/classpath.txt
if [ ! $listing -nt target-platform/lint/pom.xml ]; then
  mvn --batch-mode --quiet package --projects :clew-lint >&2
  touch $listing
fi
cat $listing
