#include "spvfit/engine/named_modules.h"

#include <algorithm>

#include "support/text/errors.h"

namespace spvfit {

NamedModules::NamedModules(const FileSystem& files, std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    const std::string file = argument.substr(0, argument.rfind('#'));
    const bool is_name = file != argument && !files.Stat(argument).ok() && files.Stat(file).ok();
    paths_.push_back(is_name ? file : argument);
    if (is_name) names_[file].insert(argument);
  }
  for (const std::string& argument : arguments) names_.erase(argument);
}

absl::Status NamedModules::Check(std::span<const ModuleInput> modules) const {
  for (const auto& [file, names] : names_) {
    for (const std::string& name : names) {
      if (std::ranges::count(modules, name, &ModuleInput::Name) == 0)
        return NotFound("no module is named ", name, "; `spvfit needs ", file, "` lists the names");
    }
  }
  return {};
}

bool NamedModules::Selects(const ModuleInput& module) const {
  const auto names = names_.find(module.file.path);
  return names == names_.end() || names->second.contains(module.Name());
}

}  // namespace spvfit
