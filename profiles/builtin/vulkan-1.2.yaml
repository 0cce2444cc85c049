# The features come from vk.xml, and the limits from the specification's "Required Limits".
description: What every Vulkan 1.2 device offers
vulkan:
  api_version: "1.2"
