#!/usr/bin/env bash
# Measures Clew beside its peers and its targets, and prints Markdown tables. Use an otherwise idle Linux machine.
# Usage: ./benchmark.sh [--smoke] [PART]...      all parts unless some are named; --smoke only shows that they work
#        ./benchmark.sh jmh [JMH OPTION]...      one JMH class or a profiler, while tuning
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
. scripts/jdk.sh
mvn --batch-mode --quiet package -DskipTests --projects :clew-benchmarks --also-make >&2
main=Benchmark
if [ "${1:-}" = jmh ]; then
  main=jmh.Jmh
  shift
else
  ./clew --version >&2
fi
rm -rf target/benchmark/scratch
mkdir -p target/benchmark/scratch
exec "$JAVA_HOME/bin/java" @target/clew/lib/jvm.options --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED \
  -Dclew.checkout="$PWD" \
  -cp "product/benchmarks/target/classes:$(cat product/benchmarks/target/classpath.txt)" "org.clew.benchmarks.$main" "$@"
