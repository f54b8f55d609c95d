#!/usr/bin/env bash
# Compares exact and regex search with ripgrep, on random texts, needles and edits.
set -euo pipefail

command -v rg >/dev/null || apt-get -qq install -y --no-install-recommends ripgrep >/dev/null
.ci/wide-tests indexer RipgrepPropertyTest
