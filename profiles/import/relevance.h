#pragma once

#include "profiles/vulkan/registry.h"

namespace spvfit {

// The part of Vulkan that can bear on whether a shader fits. An imported profile keeps no more.
struct Relevant {
  vk::FeatureSet features;
  vk::ExtensionSet extensions;
  vk::PropertySet properties;
};

const Relevant& RelevantToShaders();

}  // namespace spvfit
