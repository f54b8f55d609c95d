#!/usr/bin/env bash
# Measures the graph on a made-up folder, after `./mvnw verify`. Usage: bench/graph.sh [FILES], at 40 chunks a file
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

java -XX:+UseSerialGC -Xmx512m \
  -cp "indexer/target/test-classes:indexer/target/cairn-indexer.jar:$(<mcp-server/target/classpath.txt)" \
  GraphBench "$scratch" "${1:-10000}"
