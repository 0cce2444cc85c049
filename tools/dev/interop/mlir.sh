#!/usr/bin/env bash
# Checks that mlir-opt accepts the attributes that spvfit writes, and that the table of MLIR's names
# is that of the MLIR in environment.yml. With SPVFIT_UPDATE_SNAPSHOTS set, it remakes the table.
set -euo pipefail

spvfit=$1
table=spvfit/report/mlir_names.inc
mlir=$(dirname "$(dirname "$(type -P mlir-opt)")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

{
  echo "// The capabilities and extensions that MLIR $(mlir-opt --version | grep -oE '[0-9]+(\.[0-9]+){2}') parses, sorted, from its SPIRVEnums.cpp.inc."
  echo "// To remake it: SPVFIT_UPDATE_SNAPSHOTS=1 ./dev interop"
  sed -nE 's/^ *\.Case\(("\w+"), (Capability|Extension)::.*/\1,/p' \
    "$mlir/include/mlir/Dialect/SPIRV/IR/SPIRVEnums.cpp.inc" | LC_ALL=C sort
} >"$work/names"
[[ -z ${SPVFIT_UPDATE_SNAPSHOTS:-} ]] || cp "$work/names" "$table"
diff "$table" "$work/names"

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
