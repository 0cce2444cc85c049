#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "spvfit/modules/modules.h"

namespace spvfit {

// The paths of a run, of which any may be FILE#NAME: those of a file's modules that have the name,
// or a name that matches it as a pattern.
class NamedModules {
 public:
  NamedModules(const FileSystem& files, std::span<const std::string> arguments,
               const WantedFiles& wanted);

  // The arguments, less each "#NAME".
  const std::vector<std::string>& paths() const { return paths_; }

  // Whether an argument names a module within the file.
  bool LooksInside(const std::string& file) const { return choices_.contains(file); }
  // Fails if a name is that of no module.
  absl::Status Check(std::span<const ModuleInput> modules) const;
  bool Selects(const ModuleInput& module) const;
  // The files of which the arguments take only some modules.
  std::set<std::string> ChosenWithin() const;

 private:
  struct Choice {
    std::set<std::string> names;
    // Another argument gives the whole file.
    bool takes_all = false;
  };

  std::vector<std::string> paths_;
  // By file.
  std::map<std::string, Choice> choices_;
};

}  // namespace spvfit
