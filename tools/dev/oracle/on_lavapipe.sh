#!/usr/bin/env bash
# Compiles a program against the Vulkan in $LAYERS_PREFIX, and runs it on lavapipe.
# usage: on_lavapipe.sh SOURCE
set -euo pipefail
g++ -std=c++20 "$1" -o "$1.out" -I"$(dirname "$0")" -I"$LAYERS_PREFIX/include" \
  -L"$LAYERS_PREFIX/lib" -Wl,-rpath,"$LAYERS_PREFIX/lib" -lvulkan
VK_DRIVER_FILES=$(echo "$LAYERS_PREFIX"/share/vulkan/icd.d/lvp_icd*.json) \
  VK_LAYER_PATH=$LAYERS_PREFIX/share/vulkan/explicit_layer.d "$1.out"
