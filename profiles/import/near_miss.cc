#include "profiles/import/near_miss.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "profiles/import/formats.h"

namespace spvfit {
namespace {

constexpr std::string_view kVulkaninfo =
    "vulkaninfo's report for people; run `vulkaninfo --json`, and name the file that it writes";
constexpr std::string_view kClinfo = "clinfo's report for people; run `clinfo --json`";

constexpr auto kOpenings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"VULKANINFO", kVulkaninfo},
    {"Vulkan Instance Version", kVulkaninfo},
    {"VkPhysicalDeviceProperties:", kVulkaninfo},
    {"VkPhysicalDeviceLimits:", kVulkaninfo},
    {"<title>vulkaninfo", kVulkaninfo},
    {"Number of platforms", kClinfo},
    {"#PLATFORMS", kClinfo},
});

}  // namespace

std::optional<std::string> NameDumpNearMiss(std::string_view text) {
  // A driver's warnings may come out before the JSON.
  if (const size_t start = text.find("\n{");
      start != std::string_view::npos && ImporterFor(text.substr(start)) != nullptr) {
    return absl::StrCat("a dump with other text before it; remove all before line ",
                        2 + std::ranges::count(text.substr(0, start), '\n'));
  }
  // A profile may quote a report, but only in a comment or after a key.
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    line = absl::StripLeadingAsciiWhitespace(line);
    for (const auto& [opening, what] : kOpenings) {
      if (line.starts_with(opening)) return std::string(what);
    }
  }
  return std::nullopt;
}

}  // namespace spvfit
