#!/usr/bin/env bash
# The header that `enable` writes compiles against Vulkan-Headers, as C and as C++, and works.
set -euo pipefail

spvfit=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A module for each capability that Vulkan knows, with the extension that the grammar gives it.
mkdir "$work/modules"
grammar=$SPVFIT_PREFIX/include/spirv/unified1/spirv.core.grammar.json
grep -oP '<spirvcapability name="\K\w+' "$SPVFIT_PREFIX/share/vulkan/registry/vk.xml" |
  while read -r name; do
    extension=$(grep -A8 "\"enumerant\" *: \"$name\"" "$grammar" | grep -oP 'SPV_\w+' | head -n1) || true
    sed "s/OpCapability Shader/&\nOpCapability $name${extension:+\\nOpExtension \"$extension\"}/" \
      testdata/examples/tile.spvasm >"$work/modules/$name.spvasm"
  done

glslang --quiet -V testdata/examples/storage_formats.comp -o "$work/modules/formats.spv"

cat >"$work/main.c" <<'EOF'
#include "enable.h"

static void no_formats(VkPhysicalDevice gpu, VkFormat format, VkFormatProperties* properties) {
  (void)gpu;
  (void)format;
  memset(properties, 0, sizeof *properties);
}

int main(void) {
  SpvfitFeatures features;
  SpvfitProperties properties;
  VkDeviceCreateInfo info;
  memset(&info, 0, sizeof info);
  spvfit_link_features(&features);
  spvfit_link_properties(&properties);
  /* A device that has nothing falls short, and one that has what is enabled does not. */
  if (!spvfit_check_features(&features) || !spvfit_check_properties(&properties)) return 1;
  if (!spvfit_check_formats(VK_NULL_HANDLE, no_formats)) return 1;
  spvfit_enable(&features, &info);
  return spvfit_check_features(&features) || !info.pNext || !info.ppEnabledExtensionNames[0];
}
EOF

for api in 1.0 1.1 1.2 1.3 1.4; do
  # Some modules are beyond the version, or exclude each other, which is status 1.
  "$spvfit" enable --isolated "$work/modules" testdata/targets --api "$api" --format c \
    >"$work/enable.h" 2>/dev/null || (($? == 1))
  for compiler in 'gcc -std=c99' 'g++ -x c++ -std=c++11'; do
    $compiler -Wall -Wextra -Wpedantic -Werror -isystem "$SPVFIT_PREFIX/include" "$work/main.c" -o "$work/main"
    "$work/main"
  done
  echo "enable: Vulkan $api, $(grep -c '= VK_TRUE' "$work/enable.h") features: ok"
done
