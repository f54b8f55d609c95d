#!/usr/bin/env bash
# Analyses real media with real Whisper, DETR, SigLIP 2 and Tesseract weights, and kills the worker and the engine meanwhile.
set -euo pipefail

cache="${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}"
packages=(ffmpeg tesseract-ocr-eng fonts-dejavu-core)
export CAIRN_MODELS="$cache/models"
export CAIRN_TEST_MEDIA="$cache/media"

if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  apt-get -qq update
  DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${packages[@]}" >/dev/null
fi

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Takes one file out of a Debian package, without installing that.
sample() {
  local package=$1 pattern=$2 target="$CAIRN_TEST_MEDIA/$3"
  [[ -f $target ]] && return
  if [[ ! -f $scratch/$package.tar ]]; then
    apt-cache show "$package" >/dev/null 2>&1 || apt-get -qq update
    (cd "$scratch" && apt-get -qq -o APT::Sandbox::User=root download "$package")
    dpkg --fsys-tarfile "$scratch/$package"_*.deb >"$scratch/$package.tar"
  fi
  tar -xOf "$scratch/$package.tar" --wildcards "$pattern" >"$target.part"
  mv "$target.part" "$target"
}

mkdir -p "$CAIRN_TEST_MEDIA"
sample opencv-doc '*/vtest.avi' street.avi
sample opencv-doc '*/examples/data/leuvenA.jpg' lane.jpg
sample opencv-doc '*/examples/data/butterfly.jpg' butterfly.jpg
sample forensics-samples-files '*/movie-hello.mp4' hello.mp4
sample pocketsphinx-testdata '*/librivox/*-0880.wav' reading.wav

.ci/wide-tests indexer 'RealModelsVideoTest,RealSiglipTest,AwkwardMediaTest,SoundAndContainersTest'
.ci/wide-tests mcp-server 'VideoEngineIT,SubtitleExportIT'
python3 bench/scenes.py test "$scratch/scenes"
