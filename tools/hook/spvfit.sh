#!/usr/bin/env bash
# Runs spvfit from pre-commit's clone of this repository, which never changes, so the program is
# built once and Bazel is not asked again.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
program=$root/bazel-bin/tools/spvfit

if ! "$program" --version &>/dev/null; then
  echo "spvfit: building, for the first use" >&2
  (
    trap '"$root/dev" bazel shutdown' EXIT
    "$root/dev" build >/dev/null
  )
fi
exec "$program" "$@"
