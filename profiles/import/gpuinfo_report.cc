#include "profiles/import/gpuinfo_report.h"

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "profiles/import/vulkan_facts.h"
#include "support/json/reader.h"

namespace spvfit {
namespace {

using Value = JsonReader::Value;

// Each version's structs are under a key such as "core12".
void ReadCoreVersions(JsonReader& json, VulkanFacts& facts) {
  for (const Value& section : json.Entries(json.root())) {
    std::string_view version = section.key;
    if (!absl::ConsumePrefix(&version, "core")) continue;
    const std::string prefix = absl::StrCat("VkPhysicalDeviceVulkan", version);
    facts.ReadStruct(json, prefix + "Features", json.Find(section, "features"));
    facts.ReadStruct(json, prefix + "Properties", json.Find(section, "properties"));
  }
}

void ReadExtended(JsonReader& json, std::string_view list, std::string_view value_key,
                  VulkanFacts& facts) {
  for (const Value& item : json.Items(json.Find(json.Find(json.root(), "extended"), list))) {
    const std::string extension = json.Text(json.Require(item, "extension"));
    const std::string member = json.Text(json.Require(item, "name"));
    facts.ReadMemberOfExtension(json, extension, member, json.Find(item, value_key));
  }
}

// Each is a pair of a VkFormat and its properties.
void ReadFormats(JsonReader& json, VulkanFacts& facts) {
  const Value formats = json.Find(json.root(), "formats");
  if (formats.is_blank()) return;
  for (const Value& item : json.Items(formats)) {
    const std::vector<Value> pair = json.Items(item);
    if (pair.size() == 2) {
      facts.ReadFormat(json, absl::StrCat(json.Integer(pair[0])), pair[1]);
    } else {
      json.Fail(item, "must be a format's number and its properties");
    }
  }
}

// Takes a copy of the reader, so that a fault in these details does not spoil the report.
DumpOrigin OriginOf(JsonReader json, const std::string& driver) {
  const Value details = json.Find(json.root(), "platformdetails");
  return {.maker = json.Text(json.Find(details, "android.ProductManufacturer")),
          .product = json.Text(json.Find(details, "android.ProductModel")),
          .driver = driver};
}

}  // namespace

absl::StatusOr<Profile> ImportGpuinfoReport(const Dump& dump) {
  JsonReader json(dump.file, dump.text);
  VulkanFacts facts;
  const Value properties = json.Require(json.root(), "properties");
  facts.ReadApiVersion(json, json.Require(properties, "apiVersion"));
  facts.ReadDeviceProperties(json, properties);
  facts.ReadStruct(json, "VkPhysicalDeviceSubgroupProperties",
                   json.Find(properties, "subgroupProperties"));
  facts.ReadStruct(json, "VkPhysicalDeviceFeatures", json.Find(json.root(), "features"));
  for (const Value& item : json.Items(json.Require(json.root(), "extensions")))
    facts.AddExtension(json.Text(json.Require(item, "extensionName")));
  ReadCoreVersions(json, facts);
  ReadExtended(json, "devicefeatures2", "supported", facts);
  ReadExtended(json, "deviceproperties2", "value", facts);
  ReadFormats(json, facts);
  const std::string driver = json.Text(json.Find(properties, "driverVersionText"));
  if (!json.status().ok()) return json.status();
  if (dump.origin != nullptr) *dump.origin = OriginOf(json, driver);

  Profile profile =
      dump.kind == DumpKind::kRequirements ? facts.AsRequirements() : facts.AsDevice();
  if (!driver.empty()) profile.description = absl::StrCat(profile.name, " driver ", driver);
  const auto chosen = Choose(dump, "device", {profile.name});
  if (!chosen.ok()) return chosen.status();
  return profile;
}

}  // namespace spvfit
