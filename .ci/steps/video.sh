#!/usr/bin/env bash
# Analyses real media with real Whisper, DETR and Tesseract weights, and kills the worker and the engine meanwhile.
set -euo pipefail

cache="${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}"
packages=(ffmpeg tesseract-ocr-eng fonts-dejavu-core)
export CAIRN_MODELS="$cache/models"
export CAIRN_TEST_MEDIA="$cache/media"

if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${packages[@]}" >/dev/null
fi

# Takes one file out of a Debian package, without installing that.
sample() {
  local package=$1 pattern=$2 target="$CAIRN_TEST_MEDIA/$3" scratch
  [[ -f $target ]] && return
  scratch=$(mktemp -d)
  apt-cache show "$package" >/dev/null 2>&1 || apt-get -qq update
  (cd "$scratch" && apt-get -qq -o APT::Sandbox::User=root download "$package")
  dpkg --fsys-tarfile "$scratch"/*.deb | tar -xO --wildcards "$pattern" >"$target.part"
  mv "$target.part" "$target"
  rm -r "$scratch"
}

mkdir -p "$CAIRN_TEST_MEDIA"
sample opencv-doc '*/vtest.avi' street.avi
sample forensics-samples-files '*/movie-hello.mp4' hello.mp4
sample pocketsphinx-testdata '*/librivox/*-0880.wav' reading.wav

.ci/wide-tests indexer 'RealModelsVideoTest,AwkwardMediaTest,SoundAndContainersTest'
.ci/wide-tests mcp-server 'VideoEngineIT,SubtitleExportIT'
