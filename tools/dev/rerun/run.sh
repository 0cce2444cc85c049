#!/usr/bin/env bash
# Builds dispatch.cpp against the Vulkan in PREFIX, and has COMPARE run it on lavapipe.
# usage: run.sh PREFIX COMPARE, from the repository's root
set -euo pipefail
prefix=$1 compare=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

g++ -std=c++20 "$(dirname "$0")/dispatch.cpp" -o "$work/dispatch" -I"$prefix/include" \
  -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -lvulkan
VK_DRIVER_FILES=$(echo "$prefix"/share/vulkan/icd.d/lvp_icd*.json) MESA_SHADER_CACHE_DISABLE=true \
  "$compare" "$work/dispatch"
