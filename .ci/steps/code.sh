#!/usr/bin/env bash
# Checks symbols, edges and search on real packages.
set -euo pipefail

CAIRN_TEST_EXPRESS=$(python3 bench/packages.py npm express 4.21.2)
CAIRN_TEST_RXJS=$(python3 bench/packages.py npm rxjs 7.8.1)
CAIRN_TEST_GSON=$(python3 bench/packages.py maven com.google.code.gson:gson 2.11.0)
export CAIRN_TEST_EXPRESS CAIRN_TEST_RXJS CAIRN_TEST_GSON
.ci/wide-tests indexer PeerTasksTest
