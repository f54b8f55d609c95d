#!/usr/bin/env bash
# Lints all JavaScript, checks the viewer's types and layout, and drives the viewer in Chromium, once with the real SigLIP 2.
set -euo pipefail

if ! command -v chromium >/dev/null || ! command -v ffmpeg >/dev/null; then
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends chromium ffmpeg
fi

cache=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}
checks=mcp-server/src/test/browser
npm install --prefix "$checks" --cache "$cache/npm" \
  --prefer-offline --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
tools=$checks/node_modules/.bin

git ls-files -z '*.js' '*.mjs' '*.cjs' | xargs -0 "$tools/eslint" --config "$checks/eslint.config.js" --max-warnings 0
"$tools/tsc" --project "$checks"
"$tools/prettier" --print-width 120 --check "mcp-server/src/main/resources/viewer/**/*.js" "$checks/*.js" "$checks/views/*.js"
# The models are those of the video step.
CAIRN_MODELS=$cache/models node --test --test-concurrency 2 --test-reporter spec "$checks"/*.test.js
