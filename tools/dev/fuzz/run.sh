#!/usr/bin/env bash
# Runs each fuzzer in turn, on seeds from the test data. What they find is kept in WORK.
# usage: run.sh SEEDS_PROGRAM WORK SECONDS_EACH [TARGET...]
set -euo pipefail

seeds=$1 fuzzers=${1%/*} work=$2 seconds=$3
shift 3
targets=(cache check config fix lsp mlir profile sources text weights)
(($#)) || set -- "${targets[@]}"
mkdir -p "${targets[@]/#/$work/}"
"$seeds" "$work/check" "$work/text" testdata/{infer,lint,rewrite}/*.spvasm
cp "$work"/check/seed* "$work/fix"
cp profiles/builtin/*.yaml testdata/seeds/*.json "$work/profile"
cp testdata/mlir/*.mlir "$work/mlir"
cp testdata/seeds/lsp/* "$work/lsp"
cp testdata/seeds/spvfit.yaml examples/*.lock "$work/config"
cp testdata/objects/*.bin "$work/text"
cp testdata/examples/*.{comp,glsl} "$work/sources"
cp testdata/seeds/weights.csv "$work/weights"

for target; do
  "$fuzzers/${target}_fuzzer" "$work/$target" -artifact_prefix="$work/$target-" \
    -max_total_time="$seconds" -max_len=8192 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1
done
