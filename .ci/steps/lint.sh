#!/usr/bin/env bash
# Lints the Python and shell code. Maven lints the Java, and the viewer's step the JavaScript.
set -euo pipefail

tools=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}/python-lint-1
if [[ ! -f $tools/installed ]]; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install -q ruff==0.17.8 mypy==2.5.0 numpy==2.4.6
  touch "$tools/installed"
fi
command -v shellcheck >/dev/null || apt-get -qq install --no-install-recommends shellcheck

git ls-files -z '*.py' | xargs -0 "$tools/bin/ruff" check --no-cache --config bench/pyproject.toml
git ls-files -z '*.py' | xargs -0 "$tools/bin/ruff" format --check --no-cache --config bench/pyproject.toml
(cd bench && "$tools/bin/mypy" --cache-dir "$tools/mypy-cache" ./*.py oracles/*.py)
git ls-files -z '*.sh' bin mvnw .ci/run .ci/wide-tests .ci/without-java | xargs -0 shellcheck
