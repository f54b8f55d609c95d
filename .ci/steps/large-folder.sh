#!/usr/bin/env bash
# Indexes a folder of 200,000 files with a small heap.
set -euo pipefail

.ci/wide-tests mcp-server LargeFolderIT
