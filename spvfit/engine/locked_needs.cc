#include "spvfit/engine/locked_needs.h"

#include <algorithm>
#include <utility>

#include "spvfit/sources/recipe.h"
#include "support/text/errors.h"

namespace spvfit {

absl::StatusOr<LockedNeeds> LockedNeeds::Load(const Project& project, const std::string& file) {
  SPVFIT_ASSIGN_OR_RETURN(Lock lock, project.LoadLock(file));
  return LockedNeeds(project, file, std::move(lock));
}

// A file of a later format has an entry of that format.
LockedNeeds::LockedNeeds(const Project& project, std::string file, Lock lock)
    : project_(&project),
      file_(std::move(file)),
      lock_(std::move(lock)),
      is_first_format_(!lock_.empty() && std::ranges::all_of(lock_, [](const auto& it) {
        return it.second.format == 1;
      })) {}

const LockEntry* LockedNeeds::Find(const std::string& key) const {
  const auto found = lock_.find(key);
  return found != lock_.end() ? &found->second : nullptr;
}

const LockEntry* LockedNeeds::Find(const ModuleInput& module) const {
  const LockEntry* by_name = Find(LockKey(file_, module.StableName()));
  return by_name != nullptr ? by_name : Find(LockKey(file_, module.NameByOrdinal()));
}

// `spvfit lock` passes over such a source. The binary's entry is no measure of the source, as the
// build may optimise or choose another target.
bool LockedNeeds::HasBinaryOf(const ModuleInput& module) const {
  const Config& config = project_->config();
  if (!module.compilation || RecipeFor(config.sources, config.KeyOf(module.file.path)))
    return false;
  return std::ranges::any_of(BinariesOf(module.file.path), [&](const std::string& binary) {
    return lock_.contains(LockKey(file_, binary)) &&
           !config.Matches(config.exclude, {&binary, 1}) && project_->files().Stat(binary).ok();
  });
}

}  // namespace spvfit
