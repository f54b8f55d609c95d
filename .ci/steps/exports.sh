#!/usr/bin/env bash
# Has OpenTimelineIO and its adapters read every export of footage with timecode. Needs no model.
set -euo pipefail

tools=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/python-otio-1
if [[ ! -f $tools/installed ]]; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install -q opentimelineio==0.18.1 otio-cmx3600-adapter==1.0.0 otio-fcp-adapter==1.0.0 \
    otio-fcpx-xml-adapter==1.0.0
  touch "$tools/installed"
fi
command -v ffmpeg >/dev/null || apt-get -qq install -y --no-install-recommends ffmpeg >/dev/null

"$tools/bin/python" bench/exports.py
