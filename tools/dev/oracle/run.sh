#!/usr/bin/env bash
# Builds FOLDER's oracle against the layers in PREFIX, dumps lavapipe, compares, and tries plans.
# usage: run.sh PREFIX COMPARE SPVFIT FOLDER
set -euo pipefail
prefix=$1 compare=$2 spvfit=$3 folder=$4
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

g++ -std=c++20 -O1 "$folder/oracle/oracle.cpp" -o "$work/oracle" -DPREFIX="\"$prefix\"" \
  -I"$prefix/include" -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -lvulkan -ldl
VK_DRIVER_FILES=$(echo "$prefix"/share/vulkan/icd.d/lvp_icd*.json) \
  "$prefix/bin/vulkaninfo" --json --output "$work/lavapipe.json" >&2
here=$(dirname "$0")
LAYERS_PREFIX=$prefix "$compare" "$spvfit" "$folder" "$here/known.tsv" "$work/oracle" \
  "$work/lavapipe.json" "$here/on_lavapipe.sh"
