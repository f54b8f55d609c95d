#!/usr/bin/env bash
# Holds the call graph to its floors of precision and recall, as the compilers judge it.
set -euo pipefail

export CAIRN_CORPORA="${CAIRN_CORPORA:-${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/corpora}"
python3 bench/graph_accuracy.py --list 5
