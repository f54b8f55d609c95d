#!/usr/bin/env bash
# Drives the packaged server with the MCP Inspector on stdio and the conformance suites over HTTP, in both protocol generations.
set -euo pipefail

tools=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/mcp-tools-1
if [[ ! -f $tools/installed ]]; then
  mkdir -p "$tools"
  # The Inspector and the newer suite ask for Node 22.
  npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund --loglevel error \
    "node-$(node -p 'process.platform + "-" + process.arch')@22.23.3" \
    @modelcontextprotocol/inspector@2.12.0 \
    conformance-classic@npm:@modelcontextprotocol/conformance@0.1.13 \
    conformance-modern@npm:@modelcontextprotocol/conformance@0.2.0-alpha.12
  touch "$tools/installed"
fi
node=$tools/node_modules/node-$(node -p 'process.platform + "-" + process.arch')/bin/node

cairn=$PWD/bin/cairn
scratch=$(mktemp -d)
export CAIRN_HOME=$scratch/data
front=
clean_up() {
  [[ -z $front ]] || kill "$front"
  "$cairn" stop
  rm -rf "$scratch"
}
trap clean_up EXIT

mkdir "$scratch/project"
cd "$scratch/project"
cat >cart.py <<'PYTHON'
def tax(price):
    """Works out the sales tax on a price."""
    return price / 5


def total(price):
    return price + tax(price)
PYTHON

# Usage: inspect EXPECTED_TEXT INSPECTOR_ARGUMENTS...
inspect() {
  local expected=$1 reply
  shift
  reply=$(HOME=$scratch "$node" "$tools/node_modules/.bin/mcp-inspector" --cli "$cairn" serve \
    -e "CAIRN_HOME=$CAIRN_HOME" -e "CAIRN_CLASS_SHARING=${CAIRN_CLASS_SHARING:-on}" --protocol-era "$era" "$@")
  if [[ $reply != *"$expected"* || $reply == *'"isError": true'* ]]; then
    echo "Expected '$expected' from $* ($era), but got: $reply" >&2
    return 1
  fi
  echo "ok   inspector ($era) $*"
}

for era in legacy modern; do
  inspect find_video_moments --method tools/list --strict
  inspect complete --method tools/call --tool-name index_folder --tool-arg path=. wait_seconds=45
  inspect "1 file indexed" --method tools/call --tool-name index_status
  inspect "cart.py:1-3 tax" --method tools/call --tool-name search_code_intent --tool-arg "query=sales tax"
  inspect "7: return price + tax(price)" --method tools/call --tool-name expand_graph --tool-arg target=tax relation=callers
  inspect "6: def total(price):" --method tools/call --tool-name read_chunk --tool-arg path=cart.py start_line=6
done

"$cairn" serve --http 0 2>"$scratch/front.log" &
front=$!
until url=$(grep -o 'http://.*/mcp' "$scratch/front.log"); do
  kill -0 "$front"
  sleep 0.2
done

# Usage: conform SUITE SCENARIO SUITE_ARGUMENTS...
conform() {
  local suite=$1 scenario=$2 report untestable
  shift 2
  if ! report=$("$node" "$tools/node_modules/conformance-$suite/dist/index.js" server --url "$url" --scenario "$scenario" "$@" 2>&1); then
    # A check that needs one of the suite's fixture tools counts as failed, and says so. No other may fail.
    untestable=$(grep -c 'Error: Not testable: server does not list the diagnostic tool' <<<"$report" || true)
    if ((untestable == 0)) || ! grep -q "^Passed: .*, $untestable failed," <<<"$report"; then
      echo "$report" >&2
      return 1
    fi
    scenario+=" ($untestable checks need fixture tools)"
  fi
  echo "ok   conformance ($suite) $scenario: $(grep '^Passed' <<<"$report")"
}

# The other scenarios call the suite's own fixture tools, or need logging, completion or subscriptions, which Cairn does not declare.
for scenario in server-initialize ping tools-list resources-list prompts-list server-sse-multiple-streams dns-rebinding-protection; do
  conform classic "$scenario"
done
for scenario in server-stateless tools-list resources-list prompts-list sep-2164-resource-not-found caching \
  http-header-validation server-sse-multiple-streams dns-rebinding-protection; do
  conform modern "$scenario" --spec-version 2026-07-28
done
conform modern server-session-lifecycle --spec-version 2025-11-25
