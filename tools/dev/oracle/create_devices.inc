// The body of a program that creates a device from each of `enable`'s headers, under the Validation
// Layers. plans.cc includes it once with no SPVFIT_GROUP, and then after each header.

#ifndef SPVFIT_GROUP

#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <vulkan/vulkan.h>

#include <vector>

int group = 0;

// Each line of output is a complaint.
VkBool32 OnMessage(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                   const VkDebugUtilsMessengerCallbackDataEXT* message, void*) {
  printf("group %d: %s\n", group, message->pMessageIdName);
  return VK_FALSE;
}

struct Instance {
  Instance(int api_minor, const char* const* planned) {
    std::vector<const char*> extensions = {"VK_EXT_debug_utils", "VK_KHR_surface"};
    while (*planned) extensions.push_back(*planned++);
    const char* layer = "VK_LAYER_KHRONOS_validation";
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .apiVersion = VK_MAKE_API_VERSION(0, 1, api_minor, 0)};
    const VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, nullptr, 0, &application,
                                       1, &layer, uint32_t(extensions.size()), extensions.data()};
    if (vkCreateInstance(&info, nullptr, &instance) != VK_SUCCESS) throw "no instance";
    const VkDebugUtilsMessengerCreateInfoEXT listen = {
        VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT, nullptr, 0,
        VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT, VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        OnMessage};
    PFN_vkCreateDebugUtilsMessengerEXT(vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"))(
        instance, &listen, nullptr, &messenger);
    uint32_t count = 1;
    vkEnumeratePhysicalDevices(instance, &count, &gpu);
  }
  ~Instance() {
    PFN_vkDestroyDebugUtilsMessengerEXT(vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"))(
        instance, messenger, nullptr);
    vkDestroyInstance(instance, nullptr);
  }

  VkInstance instance;
  VkDebugUtilsMessengerEXT messenger;
  VkPhysicalDevice gpu;
};

#else

// The application has extensions and features of its own, in structs that the plan's may replace.
void Create() {
  group = SPVFIT_GROUP;
  const Instance instance(SPVFIT_API_MINOR, spvfit_instance_extensions());
  const char* extensions[] = {"VK_KHR_swapchain", "VK_KHR_draw_indirect_count"};
  VkPhysicalDeviceTimelineSemaphoreFeatures timeline = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES, nullptr, VK_TRUE};
  VkPhysicalDeviceFeatures2 core = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                    SPVFIT_API_MINOR >= 2 ? &timeline : nullptr, {.samplerAnisotropy = VK_TRUE}};
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, 0, 1, &priority};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, SPVFIT_API_MINOR >= 1 ? &core : nullptr,
                             0, 1, &queue, 0, nullptr, 2, extensions};
  SpvfitFeatures features;
  VkDevice device;
  if (!spvfit_enable(&features, &info) || vkCreateDevice(instance.gpu, &info, nullptr, &device) != VK_SUCCESS) {
    printf("group %d: no device\n", group);
    return;
  }
  vkDestroyDevice(device, nullptr);
}

#endif
