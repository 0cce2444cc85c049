#!/usr/bin/env bash
# Writes the pages of `reach`, which reach_html_test.mjs then uses in headless Chromium.
set -euo pipefail

spvfit=${1:?give the path of spvfit}
root=$PWD
type -P chromium >/dev/null || { echo "reach_html: put chromium on PATH" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

report() { "$spvfit" reach "${@:2}" --output "html=$1" >/dev/null || (($? == 1)); }

cat >long.comp <<'EOF'
#version 450
#extension GL_ARB_gpu_shader_int64 : require
shared uint64_t tile[4096];
void main() { tile[0] *= tile[1]; }
EOF
mkdir dumps
echo '{extends: vulkan-1.1, vendor_id: 0x13B5}' >dumps/small.yaml
echo '{extends: vulkan-1.1, vendor_id: 0x13B5, vulkan: {features: [shaderInt64]}}' >dumps/long.yaml
big='extends: vulkan-1.1, vendor_id: 0x5143, limits: {maxComputeSharedMemorySize: 32768}'
echo "{$big, vulkan: {features: [shaderInt64]}}" >dumps/big.yaml
echo "{$big}" >dumps/roomy.yaml
echo "{$big, vulkan: {unknown: [shaderInt64]}}" >dumps/vague.yaml
report own.html long.comp --fleet dumps --min 60
report all.html long.comp

hostile=$'"><img src=x onerror=alert(1)><!--\n\e[2J\xff'
mkdir "$hostile"
cp dumps/small.yaml "$hostile/$hostile.yaml"
echo '</script>' >"$hostile/$hostile.json"
cp long.comp "$hostile.comp"
report hostile.html "$hostile.comp" --fleet "$hostile"

node --test-reporter=spec "$root/tools/dev/interop/reach_html_test.mjs"
echo "reach_html: the page draws, searches and keeps text inert"
