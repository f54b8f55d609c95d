#!/usr/bin/env bash
# Lints all JavaScript, checks the viewer's types and layout, and drives the viewer in Chromium.
set -euo pipefail

if ! command -v chromium >/dev/null || ! command -v ffmpeg >/dev/null; then
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends chromium ffmpeg
fi

checks=mcp-server/src/test/browser
npm install --prefix "$checks" --cache "${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/npm" \
  --prefer-offline --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
tools=$checks/node_modules/.bin

git ls-files -z '*.js' '*.mjs' '*.cjs' | xargs -0 "$tools/eslint" --config "$checks/eslint.config.js" --max-warnings 0
"$tools/tsc" --project "$checks"
"$tools/prettier" --print-width 120 --check "mcp-server/src/main/resources/viewer/**/*.js" "$checks/*.js"
node --test --test-reporter spec "$checks/viewer.test.js"
