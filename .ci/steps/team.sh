#!/usr/bin/env bash
# Publishes to a real S3-compatible store, SeaweedFS on loopback, and serves from it.
# Arguments replace the tests with a command of your own, which finds the store in the AWS_ variables.
set -euo pipefail

seaweed=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/seaweedfs
[[ -x $seaweed/bin/weed ]] || micromamba create -q -y -p "$seaweed" --override-channels -c conda-forge seaweedfs=4.18

read -r -a ports < <(python3 -c '
import socket
free = [socket.create_server(("127.0.0.1", 0)) for _ in range(8)]
print(*(one.getsockname()[1] for one in free))')

scratch=$(mktemp -d)
store=
clean_up() {
  # Its data is thrown away, so it need not take its time to stop.
  [[ -z $store ]] || { kill -KILL "$store" && wait "$store"; } 2>/dev/null || true
  rm -rf "$scratch" "/tmp/seaweedfs-master-grpc-${ports[1]}.sock" "/tmp/seaweedfs-volume-grpc-${ports[3]}.sock" \
    "/tmp/seaweedfs-filer-grpc-${ports[5]}.sock" "/tmp/seaweedfs-s3-grpc-${ports[7]}.sock"
}
trap clean_up EXIT

unset "${!AWS_@}"
export AWS_ACCESS_KEY_ID=cairn-test-key AWS_SECRET_ACCESS_KEY=cairn-test-secret AWS_EC2_METADATA_DISABLED=true
export AWS_ENDPOINT_URL=http://127.0.0.1:${ports[6]} AWS_CONFIG_FILE=$scratch/none AWS_SHARED_CREDENTIALS_FILE=$scratch/none
export no_proxy=127.0.0.1${no_proxy:+,$no_proxy}
cat >"$scratch/keys.json" <<JSON
{"identities": [{"name": "test", "actions": ["Admin", "Read", "Write", "List"],
                 "credentials": [{"accessKey": "$AWS_ACCESS_KEY_ID", "secretKey": "$AWS_SECRET_ACCESS_KEY"}]}]}
JSON

env -i HOME="$scratch" AWS_EC2_METADATA_DISABLED=true "$seaweed/bin/weed" -logtostderr server -dir="$scratch" \
  -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.peers=none -master.volumeSizeLimitMB=256 -volume.max=32 \
  -master.port="${ports[0]}" -master.port.grpc="${ports[1]}" -volume.port="${ports[2]}" -volume.port.grpc="${ports[3]}" \
  -filer -filer.port="${ports[4]}" -filer.port.grpc="${ports[5]}" -filer.localSocket="$scratch/filer.sock" \
  -s3 -s3.ip.bind=127.0.0.1 -s3.port="${ports[6]}" -s3.port.grpc="${ports[7]}" -s3.port.iceberg=0 \
  -s3.localSocket="$scratch/s3.sock" -s3.config="$scratch/keys.json" >"$scratch/store.log" 2>&1 &
store=$!

if ! curl -fs -o /dev/null --noproxy '*' --retry 60 --retry-delay 1 --retry-all-errors -X PUT \
  --aws-sigv4 aws:amz:us-east-1:s3 --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" \
  -H 'x-amz-content-sha256: UNSIGNED-PAYLOAD' "$AWS_ENDPOINT_URL/team"; then
  cat "$scratch/store.log" >&2
  exit 1
fi

if (($#)); then
  "$@"
else
  .ci/wide-tests mcp-server 'S3StoreTest,TeamIT'
fi
