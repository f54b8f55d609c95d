#!/usr/bin/env bash
# Follows the README in a fresh clone: each of its commands must work, and a build must not disturb an MCP client.
set -euo pipefail

scratch=$(mktemp -d)
export CAIRN_HOME=$scratch/data CAIRN_CLASS_SHARING=off
viewer=
clean_up() {
  [[ -z $viewer ]] || kill "$viewer"
  "$scratch/clone/bin/cairn" stop
  rm -rf "$scratch"
}
trap clean_up EXIT
git clone -q . "$scratch/clone"
cd "$scratch/clone"

# Usage: expect TEXT FILE
expect() {
  grep -qE -- "$1" "$2" || { echo "Expected $1 in:" >&2 && cat "$2" >&2 && exit 1; }
}

mapfile -t commands < <(awk '/^```/ { inside = /sh$/; next } inside' README.md | sed 's/ *#.*//')
for command in "${commands[@]}"; do
  echo "README: $command"
  case $command in
    "./mvnw verify") expect 'mvnw .* verify' .ci/run ;;
    "bin/cairn search "*)
      bash -c "$command" >"$scratch/out"
      expect '^indexer/src/main/java/dev/cairn/source/disk/\w+\.java:[0-9]+-[0-9]+ ' "$scratch/out" ;;
    "bin/cairn graph --relation outline")
      bash -c "$command" >"$scratch/out"
      expect '^ main: .*Main\.java:[0-9]+' "$scratch/out" ;;
    "bin/cairn graph "*)
      bash -c "$command" >"$scratch/out"
      expect '^callers: [1-9]' "$scratch/out" ;;
    "bin/cairn install "*)
      bash -c "$command" </dev/null
      expect '"cairn"' .mcp.json ;;
    "bin/cairn ui")
      bin/cairn ui --no-open >"$scratch/out" 2>&1 &
      viewer=$!
      until url=$(grep -om1 'http://[^ ]*' "$scratch/out"); do kill -0 "$viewer" && sleep 0.2; done
      curl -fsSL --noproxy '*' -c "$scratch/cookies" "$url" >"$scratch/page"
      expect '<title>' "$scratch/page" ;;
    *) echo "No check runs this command of the README." >&2 && exit 1 ;;
  esac
done

# With its jar gone, the launcher builds again, now while a client waits on standard output.
rm mcp-server/target/cairn-server.jar
echo '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"ci","version":"1"}}}' |
  bin/cairn serve >"$scratch/out" 2>"$scratch/err"
expect 'cairn: building' "$scratch/err"
python3 -c 'import json, sys; assert "serverInfo" in json.load(sys.stdin)["result"]' <"$scratch/out"
