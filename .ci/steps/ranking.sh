#!/usr/bin/env bash
# Holds ranking to its floors on the shipped suite, and its first results to the recorded ones.
set -euo pipefail

export CAIRN_CORPORA="${CAIRN_CORPORA:-${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/corpora}"
# Both run, since a change is judged by its diff and its figures together.
status=0
python3 bench/top_results.py || status=1
python3 bench/ranking.py --check || status=1
exit "$status"
