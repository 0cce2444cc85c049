#include "spvfit/report/causes.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "analyzer/grammar/sets.h"
#include "profiles/vulkan/registry.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Strings = std::vector<std::string_view>;

// Whether the condition is the feature, or the Boolean property, of that name.
bool IsSwitch(vk::Condition condition, std::string_view name) {
  if (condition.kind == vk::Condition::kFeature) return vk::NameOf(condition.feature()) == name;
  if (condition.kind != vk::Condition::kBits) return false;
  const vk::PropertyInfo& info = vk::InfoOf(condition.property());
  return info.type == vk::PropertyType::kBoolean && info.name == name;
}

void AddIfExtension(vk::Condition condition, Strings& extensions) {
  if (condition.kind == vk::Condition::kExtension)
    extensions.push_back(vk::NameOf(condition.extension()));
}

// The extensions that provide a struct with the feature.
void AddProviders(std::string_view feature, Strings& extensions) {
  for (const vk::StructMember<vk::Feature>& member : vk::FeatureMembers()) {
    if (vk::NameOf(member.value) != feature) continue;
    for (const vk::StructSource& source : vk::StructSources()) {
      if (source.canonical == member.structure) AddIfExtension(source.provider, extensions);
    }
  }
}

// The extensions that a module must also have, to declare a capability that the feature allows.
void AddCompanions(std::string_view feature, Strings& extensions) {
  for (const auto& [capability, condition] : vk::CapabilityEnables()) {
    if (!IsSwitch(condition, feature)) continue;
    for (const Extension extension : AvailabilityOf(capability).extensions) {
      for (const vk::Condition it : vk::EnablesOf(extension)) AddIfExtension(it, extensions);
    }
  }
}

// The extensions that bring a Vulkan feature or a SPIR-V capability, the likeliest first.
Strings ExtensionsOf(std::string_view subject) {
  Strings extensions;
  AddProviders(subject, extensions);
  AddCompanions(subject, extensions);
  for (const Token& token : AllCapabilities()) {
    if (token.name() != subject) continue;
    for (const Extension it : AvailabilityOf(static_cast<Capability>(token.value)).extensions)
      extensions.push_back(NameOf(it));
  }
  // The grammar lists a vendor's extension before the one of Khronos that took its place.
  std::ranges::stable_partition(extensions,
                                [](std::string_view it) { return it.starts_with("SPV_KHR_"); });
  return extensions;
}

}  // namespace

Subjects SubjectsOf(std::span<const ModuleResult* const> modules, FindingTest counts) {
  Subjects subjects;
  for (const ModuleResult* module : modules) {
    for (const Finding& finding : module->findings) {
      if (counts(finding)) subjects.insert(finding.subject);
    }
  }
  return subjects;
}

absl::flat_hash_map<std::string_view, std::string_view> CausesOf(const Subjects& subjects) {
  absl::flat_hash_map<std::string_view, std::string_view> causes;
  for (const std::string_view subject : subjects) {
    const Strings extensions = ExtensionsOf(subject);
    const auto lacking = std::ranges::find_if(
        extensions, [&](std::string_view extension) { return subjects.contains(extension); });
    causes[subject] = lacking != extensions.end() ? *lacking : subject;
  }
  return causes;
}

Subjects SubjectsOfCause(std::string_view name, const Subjects& subjects) {
  const std::string folded = Folded(name);
  const auto is_named = [&](std::string_view subject) { return Folded(subject) == folded; };
  Subjects chosen;
  for (const std::string_view subject : subjects) {
    const Strings extensions = ExtensionsOf(subject);
    if (is_named(subject)) chosen.insert(extensions.begin(), extensions.end());
    if (is_named(subject) || std::ranges::any_of(extensions, is_named)) chosen.insert(subject);
  }
  absl::erase_if(chosen, [&](std::string_view it) { return !subjects.contains(it); });
  return chosen;
}

std::vector<RankedCause> RankCauses(std::span<const ModuleResult* const> modules,
                                    FindingTest counts) {
  std::map<std::string_view, RankedCause> by_name;
  absl::flat_hash_map<std::string_view, RankedCause*> by_subject;
  for (const auto& [subject, name] : CausesOf(SubjectsOf(modules, counts))) {
    RankedCause& cause = by_name[name];
    cause.name = name;
    if (subject != name) cause.brings.push_back(subject);
    by_subject[subject] = &cause;
  }
  for (const ModuleResult* module : modules) {
    absl::flat_hash_map<RankedCause*, bool> is_fixable;
    for (const Finding& finding : module->findings) {
      if (!counts(finding)) continue;
      RankedCause* cause = by_subject.at(finding.subject);
      if (finding.target) cause->targets.insert(*finding.target);
      is_fixable.try_emplace(cause, true).first->second &= finding.fixable;
    }
    for (const auto& [cause, fixable] : is_fixable) {
      if (cause->modules++ == 0) cause->example = module->path;
      cause->fixable += fixable ? 1 : 0;
    }
  }
  std::vector<RankedCause> ranked;
  ranked.reserve(by_name.size());
  for (auto& [name, cause] : by_name) {
    std::ranges::sort(cause.brings);
    ranked.push_back(std::move(cause));
  }
  std::ranges::stable_sort(ranked, std::greater(), &RankedCause::modules);
  return ranked;
}

}  // namespace spvfit
