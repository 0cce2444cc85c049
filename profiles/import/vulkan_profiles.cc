#include "profiles/import/vulkan_profiles.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "profiles/import/vulkan_facts.h"
#include "support/files/paths.h"
#include "support/json/reader.h"
#include "support/text/encoding.h"

namespace spvfit {
namespace {

using Value = JsonReader::Value;

// The name that a published profile has among the built-in ones.
std::optional<std::string> BuiltinName(std::string_view published) {
  static constexpr auto kFamilies = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"VP_ANDROID_baseline_", "android-"},
      {"VP_ANDROID_vulkan_profile_", "android-"},
      {"VP_ANDROID_", "android-"},
      {"VP_KHR_roadmap_", "roadmap-"},
      {"VP_LUNARG_desktop_baseline_", "desktop-baseline-"},
      {"VP_LUNARG_minimum_requirements_1_", "vulkan-1."},
  });
  for (const std::string_view suffix : {"_minimums", "_requirements"})
    published = absl::StripSuffix(published, suffix);
  for (const auto& [prefix, family] : kFamilies) {
    if (absl::ConsumePrefix(&published, prefix)) return absl::StrCat(family, published);
  }
  return std::nullopt;
}

std::set<std::string> JsonFilesBeside(const FileSystem& files, const std::string& file) {
  const std::string folder = DirectoryOf(file).empty() ? "." : DirectoryOf(file);
  const auto entries = files.List(folder);
  if (!entries.ok()) return {};
  std::set<std::string> found;
  for (const DirectoryEntry& entry : *entries) {
    if (entry.kind == FileInfo::kFile && entry.name.ends_with(".json"))
      found.insert(JoinPath(folder, entry.name));
  }
  return found;
}

Value FindProfile(JsonReader& json, std::string_view name) {
  return json.Find(json.Find(json.root(), "profiles"), name);
}

VulkanFacts ReadBlock(JsonReader& json, const Value& reference) {
  const Value block = json.Require(json.Find(json.root(), "capabilities"), json.Text(reference));
  VulkanFacts facts;
  for (const Value& extension : json.Entries(json.Find(block, "extensions")))
    facts.AddExtension(extension.key);
  for (const std::string_view section : {"features", "properties"}) {
    for (const Value& members : json.Entries(json.Find(block, section))) {
      if (members.key == "VkPhysicalDeviceProperties") {
        facts.ReadDeviceProperties(json, members);
      } else if (members.key.starts_with("VkPhysicalDeviceProperties2")) {
        facts.ReadDeviceProperties(json, json.Find(members, "properties"));
      } else if (members.key.starts_with("VkPhysicalDeviceFeatures2")) {
        facts.ReadStruct(json, "VkPhysicalDeviceFeatures", json.Find(members, "features"));
      } else {
        facts.ReadStruct(json, members.key, members);
      }
    }
  }
  for (const Value& format : json.Entries(json.Find(block, "formats"))) {
    for (const Value& members : json.Entries(format)) {
      const bool is_nested = members.key.starts_with("VkFormatProperties2");
      facts.ReadFormat(json, format.key,
                       is_nested ? json.Find(members, "formatProperties") : members);
    }
  }
  return facts;
}

VulkanFacts ReadAlternatives(JsonReader& json, const Value& list) {
  std::optional<VulkanFacts> shared;
  for (const Value& reference : json.Items(list)) {
    const VulkanFacts block = ReadBlock(json, reference);
    if (!shared) shared = block;
    shared->KeepShared(block);
  }
  return shared.value_or(VulkanFacts());
}

// Gathers what a profile and its ancestors guarantee, which `optionals` and `fallback` are not.
class Gatherer {
 public:
  explicit Gatherer(const Dump& dump) : dump_(dump) {}

  const VulkanFacts& facts() const { return facts_; }

  void AddProfile(JsonReader& json, const Value& profile) {
    chain_.push_back(profile.key);
    for (const Value& parent : json.Items(json.Find(profile, "profiles"))) AddParent(json, parent);
    chain_.pop_back();
    VulkanFacts version;
    version.ReadApiVersion(json, json.Require(profile, "api-version"));
    facts_.Add(version);
    for (const Value& item : json.Items(json.Require(profile, "capabilities")))
      facts_.Add(item.is_list() ? ReadAlternatives(json, item) : ReadBlock(json, item));
  }

 private:
  void AddParent(JsonReader& json, const Value& reference) {
    const std::string name = json.Text(reference);
    if (std::ranges::count(chain_, name) != 0)
      json.Fail(reference, absl::StrCat("makes ", name, " inherit from itself"));
    if (chain_.size() > kMaxExtendsDepth)
      json.Fail(reference, absl::StrCat("makes a chain of over ", kMaxExtendsDepth, " profiles"));
    if (!json.status().ok() || !added_.insert(name).second) return;

    if (const Value parent = FindProfile(json, name); parent.present()) {
      AddProfile(json, parent);
    } else if (!AddFromFolder(json, name) && !AddBuiltin(name)) {
      json.Fail(reference, absl::StrCat("names ", name,
                                        ", which is not in this file, in its folder or built in"));
    }
  }

  bool AddFromFolder(JsonReader& json, const std::string& name) {
    for (const std::string& file : JsonFilesBeside(*dump_.files, json.file())) {
      const auto bytes = dump_.files->Read(file, kMaxProfileBytes);
      const auto text = bytes.ok() ? DecodeText(*bytes, file) : bytes;
      if (!text.ok() || text->find(name) == std::string::npos) continue;
      JsonReader neighbour(file, *text);
      const Value parent = FindProfile(neighbour, name);
      if (!parent.present()) continue;
      AddProfile(neighbour, parent);
      json.Update(neighbour.status());
      return true;
    }
    return false;
  }

  bool AddBuiltin(std::string_view published) {
    const auto name = BuiltinName(published);
    const auto builtin = name ? dump_.find_builtin(*name) : std::nullopt;
    if (builtin) facts_.Add(VulkanFacts(*builtin));
    return builtin.has_value();
  }

  const Dump& dump_;
  VulkanFacts facts_;
  std::vector<std::string> chain_;
  std::set<std::string> added_;
};

// vulkaninfo and vulkan.gpuinfo.org both put a device in one block of this name.
DumpKind KindOf(JsonReader& json, const Value& profile) {
  const std::vector<Value> blocks = json.Items(json.Find(profile, "capabilities"));
  const bool is_device =
      blocks.size() == 1 && blocks[0].is_text() && json.Text(blocks[0]) == "device";
  return is_device ? DumpKind::kDevice : DumpKind::kRequirements;
}

}  // namespace

absl::StatusOr<Profile> ImportVulkanProfiles(const Dump& dump) {
  JsonReader json(dump.file, dump.text);
  const std::vector<Value> entries = json.Entries(json.Require(json.root(), "profiles"));
  if (!json.status().ok()) return json.status();
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Value& entry : entries) names.push_back(entry.key);
  const auto chosen = Choose(dump, "profile", names);
  if (!chosen.ok()) return chosen.status();

  const Value& entry = entries[*chosen];
  Gatherer gatherer(dump);
  gatherer.AddProfile(json, entry);
  Profile profile = dump.kind.value_or(KindOf(json, entry)) == DumpKind::kDevice
                        ? gatherer.facts().AsDevice()
                        : gatherer.facts().AsRequirements();
  if (profile.name.empty()) profile.name = entry.key;
  profile.description = json.Text(json.Find(entry, "label"));
  if (!json.status().ok()) return json.status();
  // Exporters label a device "NAME driver VERSION", and may add "on SYSTEM".
  const std::pair<std::string_view, std::string_view> label =
      absl::StrSplit(profile.description, " driver ");
  if (dump.origin != nullptr) dump.origin->driver = label.second.substr(0, label.second.find(' '));
  return profile;
}

}  // namespace spvfit
