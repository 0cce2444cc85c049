#!/usr/bin/env bash
# Checks that mlir-opt accepts the attributes that spvfit writes, that the two read the same ones,
# and that the tables of MLIR's names are those of the MLIR in environment.yml. With
# SPVFIT_UPDATE_SNAPSHOTS set, it remakes the tables.
set -euo pipefail

spvfit=$1
mlir=$(dirname "$(dirname "$(type -P mlir-opt)")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

version=$(mlir-opt --version | grep -oE '[0-9]+(\.[0-9]+){2}')
enums=$mlir/include/mlir/Dialect/SPIRV/IR/SPIRVEnums.h.inc

# table NAME ENUM ROW: compares profiles/mlir/NAME.inc with a ROW for each of ENUM's enumerators.
table() {
  {
    echo "// The $1 that MLIR $version parses, sorted, from its SPIRVEnums.h.inc."
    echo "// To remake it: SPVFIT_UPDATE_SNAPSHOTS=1 ./dev interop"
    sed -nE "/^enum class $2 .*\{/,/^\}/s/^ *(\w+) = ([0-9]+),/$3/p" "$enums" | LC_ALL=C sort
  } >"$work/$1.inc"
  [[ -z ${SPVFIT_UPDATE_SNAPSHOTS:-} ]] || cp "$work/$1.inc" profiles/mlir/
  diff "profiles/mlir/$1.inc" "$work/$1.inc"
}
table capabilities Capability '{"\1", \2},'
table extensions Extension '"\1",'

# The parts of a target that the built-in profiles lack.
cat >"$work/matrices.yaml" <<'YAML'
vendor_id: 1
device_id: 0xFFFFFFFF
device_type: virtual_gpu
vulkan:
  api_version: "1.3"
  cooperative_matrices:
    - {m: 16, n: 8, k: 16, a: float16, b: bfloat16, c: float32, result: float64}
    - {m: 8, n: 8, k: 32, a: sint8, b: uint8, c: sint32, result: uint32, saturating: true}
    - {m: 8, n: 8, k: 8, a: float8_e4m3, b: float8_e5m2, c: float16, result: float16, scope: workgroup}
YAML

modules=(testdata/targets/*.spvasm)
mapfile -t profiles < <("$spvfit" profile list | cut -d' ' -f1)
profiles+=("$work/matrices.yaml")
if ! (
  "$spvfit" needs --isolated --format mlir "${modules[@]}" || exit
  for profile in "${profiles[@]}"; do "$spvfit" profile show "$profile" --format mlir || exit; done
) >"$work/attributes" 2>"$work/remarks"; then
  cat "$work/remarks" >&2
  exit 1
fi

sed -E 's/^#spirv.vce.*/spirv.module Logical GLSL450 requires & {}/
  s/^#spirv.target_env.*/module attributes {spirv.target_env = &} {}/' "$work/attributes" | mlir-opt >"$work/parsed"
accepted=$(grep -c '#spirv.vce' "$work/parsed")
echo "mlir-opt accepted $accepted attributes, for ${#modules[@]} modules and ${#profiles[@]} profiles"
((accepted == ${#modules[@]} + ${#profiles[@]}))

node tools/dev/interop/mlir_test.mjs "$spvfit" "$work"
