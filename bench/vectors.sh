#!/usr/bin/env bash
# Measures the vector store on guava's sources, after `./mvnw verify`. Usage: bench/vectors.sh [EDITS [COPIES]]
set -euo pipefail
cd "$(dirname "$0")/.."

source=$(python3 bench/packages.py maven com.google.guava:guava 33.3.1-jre)
# The model's vectors are kept here, so only the first run measures embedding.
scratch=indexer/target/vector-bench
mkdir -p "$scratch"

# With the engine's settings for memory.
echo '<configuration><root level="OFF"/></configuration>' >"$scratch/logback.xml"
LANCE_CPU_THREADS=2 LANCE_LOG=error MALLOC_ARENA_MAX=2 java --add-opens=java.base/java.nio=ALL-UNNAMED \
  -XX:+UseSerialGC -Xms96m -Xmn48m -Dlogback.configurationFile="$scratch/logback.xml" \
  -cp "indexer/target/test-classes:indexer/target/cairn-indexer.jar:$(<mcp-server/target/classpath.txt)" \
  VectorBench "$PWD/$scratch" "$source" "${1:-2000}" "${2:-1}"
