#!/usr/bin/env bash
# Holds the routes of five small applications equal to the tables that Spring, FastAPI, Django, Express and gin print.
set -euo pipefail

export CAIRN_CORPORA="${CAIRN_CORPORA:-${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/corpora}"
python3 bench/routes.py
