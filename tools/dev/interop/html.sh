#!/usr/bin/env bash
# Writes HTML reports, which html_test.mjs then uses in headless Chromium.
set -euo pipefail

spvfit=${1:?give the path of spvfit}
root=$PWD
type -P chromium >/dev/null || { echo "html: put chromium on PATH" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

report() { "$spvfit" check "${@:2}" --format html >"$1" || (($? == 1)); }

# Writes a compute shader that has these capabilities and this workgroup width.
shader() {
  printf '; Version: 1.0\n'
  printf 'OpCapability %s\n' Shader "${@:2}"
  cat <<EOF
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize $1 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%main = OpFunction %void None %type
%entry = OpLabel
OpReturn
OpFunctionEnd
EOF
}

shader 1 >good.spvasm
shader 1 Int64 >long.spvasm
shader 1 Int64 Float64 >wide.spvasm
echo '{extends: baseline, capabilities: [Int64]}' >longs.yaml
report few.html {good,long,wide}.spvasm -p baseline -p longs.yaml

# Causes of every kind: waived, a feature with its extension, unknown, and a subject that notes share.
sed 's/^; Version: 1.0/; Version: 1.3/' good.spvasm >new.spvasm
sed 1d good.spvasm >unversioned.spvasm
sed 's/^OpReturn/!0x00012328\n&/' good.spvasm >newer_grammar.spvasm
shader 1 Float64 >double.spvasm
shader 1 DemoteToHelperInvocation | sed 's/^OpMemoryModel/OpExtension "SPV_EXT_demote_to_helper_invocation"\n&/' >demote.spvasm
echo 'waivers: [{subject: shaderInt64, reason: desktop only}]' >waivers.yaml
report causes.html {good,long,double,new,unversioned,newer_grammar,demote}.spvasm -p vulkan-1.0 --config waivers.yaml

mkdir include
for name in a b c; do
  shader 1 Int64 | sed 's/^%void/%file = OpString "common.glsl"\nOpLine %file 7 0\n%long = OpTypeInt 64 0\n&/' >"include/$name.spvasm"
done
report include.html include -p baseline
report variants.html "$root/testdata/examples/tile.spvasm" -p baseline --spec "TILE=$(seq -s, 1 100)"

mkdir many
long=$(<long.spvasm)
for i in {1000..2999}; do echo "$long" >"many/$i.spvasm"; done
profiles=()
for i in {1..50}; do
  echo '{extends: baseline}' >"p$i.yaml"
  profiles+=(-p "p$i.yaml")
done
report many.html many "${profiles[@]}"

printf 'paths: [good.spvasm]\nexclude: [many]\nwaivers: [{subject: Gone, reason: stale}]\n' >project.yaml
report project.html --config project.yaml
report none.html --config project.yaml many/1000.spvasm

hostile=$'"><img src=x onerror=alert(1)>\n\e[2J\xff.spvasm'
cp "$root/testdata/cli/hostile.spvasm" "$hostile"
report hostile.html "$hostile" -p baseline

node --test-reporter=spec "$root/tools/dev/interop/html_test.mjs"
echo "html: the page draws, filters and keeps text inert"
