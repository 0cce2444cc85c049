#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "spvfit/engine/project.h"

namespace spvfit {

// Works out, from the command line, the configuration and the run's targets, which values each
// module is to be specialized with.
class VariantSettings {
 public:
  // There are no targets at first.
  explicit VariantSettings(const Project& project) : project_(project) { SetTargets({}); }

  absl::Status ReadCommandLine();
  void SetTargets(std::span<const Target> targets);

  // The settings are the command line's and then the configuration's. One that is for other paths
  // keeps its position, with no key.
  void AddTo(ExtractOptions& options, const ModuleInput& module) const;

  // One for each --spec.
  std::span<const SpecSetting> typed() const { return typed_; }
  bool has_named_variants() const { return !named_.empty(); }
  bool has_targets() const { return !target_names_.empty(); }

  // One that a variant is for, and that is none of the run's targets.
  struct AbsentProfile {
    std::string name;
    // It is built in, or a file.
    bool exists = false;
    std::string variant;
    int line = 0;
  };
  std::span<const AbsentProfile> absent_profiles() const { return absent_profiles_; }

 private:
  // The name of the profile that the entry refers to by its name or by its file.
  std::string ResolveProfile(const std::string& reference, const ConfiguredVariant& entry);
  bool LeaveATargetOut(std::span<const NamedVariant> variants) const;

  const Project& project_;
  std::vector<SpecSetting> typed_;
  absl::flat_hash_set<std::string> target_names_;
  // By position in Config::variants.
  std::map<size_t, NamedVariant> named_;
  std::vector<AbsentProfile> absent_profiles_;
};

}  // namespace spvfit
