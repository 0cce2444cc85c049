// Runs one workgroup of a compute shader, and prints each word of memory that it changes.
//
// usage: dispatch SHADER.spv
//
// Bindings 0 to 3 are a storage buffer, a uniform buffer, a storage texel buffer of R32i and a uniform
// texel buffer of R32ui, each over its own quarter of that memory. run.sh builds this, since only
// the layers' environment has Vulkan's loader.

#include <vulkan/vulkan.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

namespace {

constexpr VkDeviceSize kBindingBytes = 256;
constexpr std::array kBindings = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                  VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER};
constexpr VkDeviceSize kBytes = kBindingBytes * kBindings.size();
// For the specialization constants with ids 0 and 1. The second has the sign bit of each width.
constexpr std::array<uint32_t, 2> kConstants = {5, 0xF00F8003};

// No two are equal, and the first is zero, for a shader to count in.
uint32_t InitialWord(uint32_t index) { return index * 0x9E3779B1U; }

void Check(VkResult result) {
  if (result >= VK_SUCCESS) return;
  std::fprintf(stderr, "VkResult %d\n", result);
  std::exit(1);
}

// With every feature that the first device has.
VkDevice CreateDevice() {
  const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instance_info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
  VkInstance instance;
  Check(vkCreateInstance(&instance_info, nullptr, &instance));
  uint32_t count = 1;
  VkPhysicalDevice physical;
  Check(vkEnumeratePhysicalDevices(instance, &count, &physical));

  VkPhysicalDeviceVulkan13Features of_1_3 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features of_1_2 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &of_1_3};
  VkPhysicalDeviceVulkan11Features of_1_1 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &of_1_2};
  VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &of_1_1};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .pNext = &features, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
  VkDevice device;
  Check(vkCreateDevice(physical, &info, nullptr, &device));
  return device;
}

// lavapipe has one type of memory, which the host sees.
uint32_t* CreateBuffer(VkDevice device, VkBuffer& buffer) {
  const VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = kBytes,
      .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT};
  Check(vkCreateBuffer(device, &info, nullptr, &buffer));
  VkMemoryRequirements requirements;
  vkGetBufferMemoryRequirements(device, buffer, &requirements);
  const VkMemoryAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = requirements.size};
  VkDeviceMemory memory;
  Check(vkAllocateMemory(device, &allocation, nullptr, &memory));
  Check(vkBindBufferMemory(device, buffer, memory, 0));
  void* words;
  Check(vkMapMemory(device, memory, 0, kBytes, 0, &words));
  return static_cast<uint32_t*>(words);
}

VkDescriptorSet CreateSet(VkDevice device, VkBuffer buffer, VkDescriptorSetLayout& layout) {
  std::vector<VkDescriptorSetLayoutBinding> bindings;
  std::vector<VkDescriptorPoolSize> sizes;
  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    bindings.push_back({i, kBindings[i], 1, VK_SHADER_STAGE_COMPUTE_BIT});
    sizes.push_back({kBindings[i], 1});
  }
  const VkDescriptorSetLayoutCreateInfo layout_info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = kBindings.size(), .pBindings = bindings.data()};
  Check(vkCreateDescriptorSetLayout(device, &layout_info, nullptr, &layout));
  const VkDescriptorPoolCreateInfo pool_info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = kBindings.size(), .pPoolSizes = sizes.data()};
  VkDescriptorSetAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorSetCount = 1, .pSetLayouts = &layout};
  Check(vkCreateDescriptorPool(device, &pool_info, nullptr, &allocation.descriptorPool));
  VkDescriptorSet set;
  Check(vkAllocateDescriptorSets(device, &allocation, &set));

  // A write reads whichever of the range and the view suits its type.
  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    const VkDescriptorBufferInfo range = {buffer, i * kBindingBytes, kBindingBytes};
    const VkBufferViewCreateInfo view_info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, .buffer = buffer,
        .format = kBindings[i] == VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER ? VK_FORMAT_R32_SINT : VK_FORMAT_R32_UINT, .offset = range.offset, .range = range.range};
    VkBufferView view;
    Check(vkCreateBufferView(device, &view_info, nullptr, &view));
    const VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set, .dstBinding = i, .descriptorCount = 1,
        .descriptorType = kBindings[i], .pBufferInfo = &range, .pTexelBufferView = &view};
    vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
  }
  return set;
}

VkPipeline CreatePipeline(VkDevice device, const char* path, VkPipelineLayout layout) {
  const size_t size = std::filesystem::file_size(path);
  std::vector<uint32_t> code(size / sizeof(uint32_t));
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(code.data()), size);
  const VkShaderModuleCreateInfo module_info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = size, .pCode = code.data()};
  VkShaderModule module;
  Check(vkCreateShaderModule(device, &module_info, nullptr, &module));
  const std::array<VkSpecializationMapEntry, 2> entries = {{{0, 0, 4}, {1, 4, 4}}};
  const VkSpecializationInfo constants = {entries.size(), entries.data(), sizeof kConstants, kConstants.data()};
  const VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = VK_SHADER_STAGE_COMPUTE_BIT, .module = module, .pName = "main", .pSpecializationInfo = &constants},
      .layout = layout};
  VkPipeline pipeline;
  Check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
  return pipeline;
}

void Dispatch(VkDevice device, VkBuffer buffer, const char* path) {
  VkDescriptorSetLayout set_layout;
  const VkDescriptorSet set = CreateSet(device, buffer, set_layout);
  const VkPipelineLayoutCreateInfo layout_info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &set_layout};
  VkPipelineLayout layout;
  Check(vkCreatePipelineLayout(device, &layout_info, nullptr, &layout));

  const VkCommandPoolCreateInfo pool_info = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
  VkCommandBufferAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandBufferCount = 1};
  Check(vkCreateCommandPool(device, &pool_info, nullptr, &allocation.commandPool));
  VkCommandBuffer commands;
  Check(vkAllocateCommandBuffers(device, &allocation, &commands));
  const VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  Check(vkBeginCommandBuffer(commands, &begin));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, CreatePipeline(device, path, layout));
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, nullptr);
  vkCmdDispatch(commands, 1, 1, 1);
  Check(vkEndCommandBuffer(commands));

  VkQueue queue;
  vkGetDeviceQueue(device, 0, 0, &queue);
  const VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  Check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
  Check(vkQueueWaitIdle(queue));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  constexpr uint32_t kWords = kBytes / sizeof(uint32_t);
  const VkDevice device = CreateDevice();
  VkBuffer buffer;
  uint32_t* words = CreateBuffer(device, buffer);
  for (uint32_t i = 0; i < kWords; ++i) words[i] = InitialWord(i);
  Dispatch(device, buffer, argv[1]);
  for (uint32_t i = 0; i < kWords; ++i) {
    if (words[i] != InitialWord(i)) std::printf("%u: %08x\n", i, words[i]);
  }
}
