// spvfit.yaml: what a project checks, against what, and what it accepts.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/findings/finding.h"
#include "spvfit/config/variants.h"
#include "spvfit/groups/entries.h"
#include "spvfit/sources/recipe.h"
#include "support/files/file_system.h"
#include "support/files/glob.h"
#include "support/files/paths.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr std::string_view kConfigName = "spvfit.yaml";
inline constexpr size_t kMaxConfigBytes = size_t{16} << 20;

// An empty field matches anything.
struct Waiver {
  const Rule* rule = nullptr;
  std::string subject;
  std::string profile;
  std::string entry_point;
  Globs paths;
  std::string reason;
  int line = 0;
};

struct Config {
  // From the working directory; empty if there is no configuration.
  std::string file;
  std::vector<std::string> paths;
  // Like every pattern here, these match from the configuration's directory.
  Globs exclude;
  std::vector<std::string> profiles;
  std::vector<SourceEntry> sources;
  // Those of named variants come first, then those for some paths; each outranks the later ones.
  std::vector<ConfiguredSpec> specs;
  std::vector<ConfiguredVariant> variants;
  GroupingEntries grouping;
  // Empty for a rule that is off.
  std::map<const Rule*, std::optional<Severity>> severities;
  std::vector<Waiver> waivers;
  std::optional<std::string> lock_file;
  std::optional<std::string> spirv_version;
  bool allow_unknown = false;
  // The least share, in per cent, that `reach` accepts of a fleet, which is named as in the file.
  std::vector<std::pair<std::string, double>> reach;

  std::string directory() const { return DirectoryOf(file); }
  // A path from the working directory, as patterns see it.
  std::string KeyOf(const std::string& path) const;
  // Whether a pattern matches any of a module's names, which are from the working directory.
  bool Matches(const Globs& globs, std::span<const std::string> names) const;
};

// The nearest spvfit.yaml in a directory or above it. Fails on a near miss of that name.
absl::StatusOr<std::optional<std::string>> FindConfig(const FileSystem& files,
                                                      const std::string& start = "");

// A number of per cent, from 0 to 100.
std::optional<double> ParseShare(std::string_view text);

// `paths` and `lock_file` come back as paths from the working directory.
absl::StatusOr<Config> ParseConfig(std::string_view yaml, const std::string& file);

}  // namespace spvfit
