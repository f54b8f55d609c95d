#!/usr/bin/env bash
# Holds references to their floors of precision and recall, as go/types, Pyright and the TypeScript compiler judge them.
set -euo pipefail

export CAIRN_CORPORA="${CAIRN_CORPORA:-${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/corpora}"
status=0
for language in go python typescript; do
  python3 bench/references.py "$language" --list 5 || status=1
done
exit "$status"
