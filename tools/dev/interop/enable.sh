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
  VkPhysicalDeviceFeatures2 core;
  VkPhysicalDeviceTimelineSemaphoreFeatures timeline;
  const char* swapchain = "VK_KHR_swapchain";
  const VkBaseInStructure* at;
  int timelines = 0;
  memset(&info, 0, sizeof info);
  spvfit_link_features(&features);
  spvfit_link_properties(&properties);
  /* A device that has nothing falls short, and one that has what is enabled does not. */
  if (!spvfit_check_features(&features) || !spvfit_check_properties(&properties)) return 1;
  if ((spvfit_check_formats(VK_NULL_HANDLE, no_formats) == NULL) != (FORMATS == 0)) return 1;
  if (!spvfit_enable(&features, &info) || spvfit_check_features(&features)) return 2;
  if (!info.pNext || info.enabledExtensionCount != SPVFIT_DEVICE_EXTENSION_COUNT) return 3;

  /* The application's own extensions and features stay, and a second call changes nothing. */
  memset(&info, 0, sizeof info);
  memset(&core, 0, sizeof core);
  memset(&timeline, 0, sizeof timeline);
  core.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
  core.pNext = &timeline;
  core.features.samplerAnisotropy = VK_TRUE;
  timeline.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES;
  timeline.timelineSemaphore = VK_TRUE;
  info.pNext = &core;
  info.enabledExtensionCount = 1;
  info.ppEnabledExtensionNames = &swapchain;
  if (!spvfit_enable(&features, &info) || !spvfit_enable(&features, &info)) return 4;
  if (info.enabledExtensionCount != SPVFIT_DEVICE_EXTENSION_COUNT + 1) return 5;
  if (strcmp(info.ppEnabledExtensionNames[0], swapchain) != 0) return 6;
  if (!info.pEnabledFeatures->samplerAnisotropy || spvfit_check_features(&features)) return 7;
  for (at = (const VkBaseInStructure*)info.pNext; at; at = at->pNext) {
    if (at->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2) return 8;
    if (at->sType == timeline.sType) ++timelines;
    if (at->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES)
      timelines += ((const VkPhysicalDeviceVulkan12Features*)at)->timelineSemaphore ? 1 : 2;
  }
  return timelines != 1;
}
EOF

for api in 1.0 1.1 1.2 1.3 1.4; do
  # Some modules are beyond the version, or exclude each other, which is status 1.
  "$spvfit" enable --isolated "$work/modules" testdata/targets --api "$api" --format c \
    >"$work/enable.h" 2>/dev/null || (($? == 1))
  # A late version guarantees every format that these modules use.
  formats=$(grep -c 'query(gpu' "$work/enable.h") || true
  for compiler in 'gcc -std=c99' 'g++ -x c++ -std=c++11'; do
    $compiler -O2 -DFORMATS="$formats" -Wall -Wextra -Wpedantic -Werror -isystem "$SPVFIT_PREFIX/include" "$work/main.c" -o "$work/main"
    "$work/main"
  done
  echo "enable: Vulkan $api, $(grep -c '= VK_TRUE' "$work/enable.h") features: ok"
done

# A tier is tested and enabled after the base.
printf 'paths: [modules/Int64.spvasm]\noptional: [{paths: [modules/RayQueryKHR.spvasm], when: [rayQuery]}]\n' >"$work/spvfit.yaml"
"$spvfit" enable --config "$work/spvfit.yaml" --api 1.2 --format c >"$work/enable.h"
cat >"$work/main.c" <<'EOF'
#include "enable.h"

int main(void) {
  SpvfitFeatures base;
  SpvfitRayQueryFeatures rays;
  VkDeviceCreateInfo info;
  memset(&info, 0, sizeof info);
  spvfit_link_ray_query_features(&rays);
  if (!spvfit_check_ray_query_features(&rays)) return 1;
  if (!spvfit_enable(&base, &info) || info.enabledExtensionCount != 0) return 2;
  if (!spvfit_enable_ray_query(&rays, &info) || spvfit_check_ray_query_features(&rays)) return 3;
  if (!spvfit_has(info.ppEnabledExtensionNames, info.enabledExtensionCount, "VK_KHR_ray_query")) return 4;
  return !info.pEnabledFeatures->shaderInt64;
}
EOF
gcc -std=c99 -Wall -Wextra -Wpedantic -Werror -isystem "$SPVFIT_PREFIX/include" "$work/main.c" -o "$work/main"
"$work/main"
echo "enable: tiers: ok"
