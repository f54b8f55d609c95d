#!/usr/bin/env bash
# Downloads real embedding models from the hub and runs them.
set -euo pipefail

cache="${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}"
export CAIRN_MODELS="$cache/models"
export CAIRN_TEST_MINILM="$cache/minilm"

mkdir -p "$CAIRN_TEST_MINILM"
for name in config.json tokenizer.json model.safetensors; do
  file="$CAIRN_TEST_MINILM/$name"
  if [[ ! -f $file ]]; then
    curl -fsSL --retry 3 -o "$file.part" \
      "${HF_ENDPOINT:-https://huggingface.co}/sentence-transformers/all-MiniLM-L6-v2/resolve/main/$name"
    mv "$file.part" "$file"
  fi
done

.ci/wide-tests indexer 'DownloadedModelsTest'
