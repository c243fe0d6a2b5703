#!/usr/bin/env bash
# Runs the benchmarks and prints Clew's ratios to its peers. Use an otherwise idle machine.
# Usage: ./benchmark.sh [JMH OPTION]... [PATTERN]
#        ./benchmark.sh workbench
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
. scripts/jdk.sh
if [ "${1:-}" = workbench ]; then
  exec mvn --batch-mode --quiet package --projects :clew-ui-tests --also-make \
    -Dtest=WorkbenchBenchmark -Dsurefire.failIfNoSpecifiedTests=false
fi
mvn --batch-mode --quiet package -DskipTests --projects :clew-benchmarks --also-make >&2
exec "$JAVA_HOME/bin/java" @target/clew/lib/jvm.options --add-modules=jdk.incubator.vector -Dclew.checkout="$PWD" \
  -cp "product/benchmarks/target/classes:$(cat product/benchmarks/target/classpath.txt)" org.clew.benchmarks.Benchmarks "$@"
