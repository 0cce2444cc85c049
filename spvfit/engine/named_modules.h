#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "spvfit/modules/modules.h"

namespace spvfit {

// The arguments of a run, of which any may be FILE#NAME: one of a file's several modules.
class NamedModules {
 public:
  NamedModules(const FileSystem& files, std::span<const std::string> arguments);

  // The arguments, less each "#NAME".
  const std::vector<std::string>& paths() const { return paths_; }

  // Fails if a name is that of no module.
  absl::Status Check(std::span<const ModuleInput> modules) const;
  bool Selects(const ModuleInput& module) const;
  // Whether the arguments choose among the modules of a file.
  bool ChoosesWithin(const std::string& file) const { return names_.contains(file); }

 private:
  std::vector<std::string> paths_;
  // By file, unless the file is also named whole.
  std::map<std::string, std::set<std::string>> names_;
};

}  // namespace spvfit
