#!/usr/bin/env bash
# Installs the hooks, runs them, and checks files, inputs and replies against the clients' published schemas.
set -euo pipefail

packages=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/hook-schemas-1
if [[ ! -f $packages/installed ]]; then
  npm install --prefix "$packages" --ignore-scripts --omit optional --legacy-peer-deps --no-audit --no-fund --loglevel error \
    @anthropic-ai/claude-agent-sdk@0.3.358 typescript@5.9.3
  (cd "$packages" && tar -xzf "$(npm pack --loglevel error @openai/codex@0.177.4-linux-x64)" --wildcards '*/bin/codex' && rm ./*.tgz)
  python3 -m venv "$packages/venv"
  "$packages/venv/bin/pip" install --quiet jsonschema==4.25.1
  touch "$packages/installed"
fi

scratch=$(cd "$(mktemp -d)" && pwd -P)
export CAIRN_HOME=$scratch/data CAIRN_CLASS_SHARING=off CAIRN_HOOK_SECONDS=60
trap 'bin/cairn stop >/dev/null; rm -rf "$scratch"' EXIT
mkdir "$scratch/shop"
printf 'def tax(price):\n    return price / 5\n\n\ndef total(price):\n    return price + tax(price)\n' >"$scratch/shop/cart.py"
for client in claude-code codex; do bin/cairn install "$client" --hooks --root "$scratch/shop" >/dev/null; done
bin/cairn index "$scratch/shop" >/dev/null
"$packages/venv/bin/python" .ci/hook_schemas.py "$scratch/shop" "$packages" "$packages"/package/vendor/*/bin/codex
