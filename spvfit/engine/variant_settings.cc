#include "spvfit/engine/variant_settings.h"

#include <set>
#include <string_view>
#include <utility>

#include "absl/algorithm/container.h"
#include "profiles/load/load.h"
#include "rules/needs/variant_scope.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

// Sorted and distinct, so that a job, and with it the cache's key, changes only with the values.
std::vector<std::map<vk::Property, int64_t>> DevicesOf(const NamedVariant& named,
                                                       vk::PropertySet properties,
                                                       std::span<const Target> targets) {
  if (named.subgroup_size_property) properties.insert(*named.subgroup_size_property);
  if (properties.empty()) return {};
  std::set<std::map<vk::Property, int64_t>> devices;
  for (const Target& target : targets) {
    if (!named.profiles.empty() && !absl::c_linear_search(named.profiles, target.name())) continue;
    std::map<vk::Property, int64_t> stated;
    for (const vk::Property property : properties) {
      if (const auto value = StatedValue(target, property)) stated[property] = *value;
    }
    devices.insert(std::move(stated));
  }
  return {devices.begin(), devices.end()};
}

}  // namespace

absl::Status VariantSettings::ReadCommandLine() {
  for (const std::string& text : project_.selection().specs) {
    SPVFIT_ASSIGN_OR_RETURN(typed_.emplace_back(), ParseSpecSetting(text));
  }
  return absl::OkStatus();
}

void VariantSettings::SetTargets(std::span<const Target> targets) {
  const Config& config = project_.config();
  target_names_.clear();
  absent_profiles_.clear();
  for (const Target& target : targets) target_names_.insert(target.name());
  std::vector<vk::PropertySet> properties(config.variants.size());
  for (const ConfiguredSpec& spec : config.specs) {
    if (spec.setting.property) properties[*spec.variant].insert(*spec.setting.property);
  }
  for (size_t i = 0; i < config.variants.size(); ++i) {
    const ConfiguredVariant& entry = config.variants[i];
    if (!entry.named) continue;
    NamedVariant& named = named_[i] = *entry.named;
    for (std::string& profile : named.profiles) profile = ResolveProfile(profile, entry);
    // The command line overrides the configuration.
    if (project_.selection().subgroup_size) {
      named.subgroup_size.reset();
      named.subgroup_size_property.reset();
    }
    named.devices = DevicesOf(named, properties[i], targets);
  }
}

std::string VariantSettings::ResolveProfile(const std::string& reference,
                                            const ConfiguredVariant& entry) {
  if (target_names_.contains(reference)) return reference;
  const auto profile =
      LoadProfile(reference, project_.config().directory(), std::nullopt, project_.files());
  std::string name = profile.ok() ? profile->name : reference;
  if (!target_names_.contains(name))
    absent_profiles_.push_back({name, profile.ok(), entry.named->name, entry.line});
  return name;
}

bool VariantSettings::LeaveATargetOut(std::span<const NamedVariant> variants) const {
  absl::flat_hash_set<std::string_view> covered;
  for (const NamedVariant& variant : variants) {
    if (variant.profiles.empty()) return false;
    for (const std::string& profile : variant.profiles) {
      if (target_names_.contains(profile)) covered.insert(profile);
    }
  }
  // With no targets, the module may meet any device.
  return !has_targets() || covered.size() < target_names_.size();
}

void VariantSettings::AddTo(ExtractOptions& options, const ModuleInput& module) const {
  const Config& config = project_.config();
  std::vector<bool> applies;
  applies.reserve(config.variants.size());
  for (const ConfiguredVariant& entry : config.variants)
    applies.push_back(entry.paths.empty() || config.Matches(entry.paths, module.Names()));

  options.settings = typed_;
  for (const ConfiguredSpec& spec : config.specs)
    options.settings.push_back(!spec.variant || applies[*spec.variant] ? spec.setting
                                                                       : SpecSetting());
  NamedVariants& named = options.named_variants;
  for (const auto& [position, variant] : named_) {
    if (applies[position]) named.all.push_back(variant);
  }
  named.leave_a_target_out = !named.all.empty() && LeaveATargetOut(named.all);
}

}  // namespace spvfit
