#include "profiles/import/formats.h"

#include <array>
#include <utility>

#include "profiles/import/clinfo.h"
#include "profiles/import/gpuinfo_report.h"
#include "profiles/import/vulkan_profiles.h"
#include "support/json/reader.h"

namespace spvfit {

Importer ImporterFor(std::string_view text) {
  // Outermost keys that an ordinary profile cannot have, the more telling first: a report has
  // "profiles" too.
  static constexpr auto kMarks = std::to_array<std::pair<std::string_view, Importer>>({
      {"platforms", ImportClinfo},
      {"environment", ImportGpuinfoReport},
      {"core11", ImportGpuinfoReport},
      {"profiles", ImportVulkanProfiles},
      {"$schema", ImportVulkanProfiles},
  });
  const JsonOutline outline = OutlineOf(text);
  for (const auto& [key, importer] : kMarks) {
    for (const JsonOutline::Entry& entry : outline.entries) {
      if (entry.key == key) return importer;
    }
  }
  for (const auto& [key, is_object] : outline.entries) {
    if (key == "capabilities" && is_object) return ImportVulkanProfiles;
    if (key == "properties" && is_object) return ImportGpuinfoReport;
  }
  return nullptr;
}

}  // namespace spvfit
