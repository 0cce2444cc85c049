#include "spvfit/engine/named_modules.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/match.h"
#include "support/files/glob.h"
#include "support/files/paths.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

bool HasName(const FileSystem& files, const std::string& path) {
  return absl::StrContains(path, '#') && !files.Stat(path).ok() &&
         files.Stat(path.substr(0, path.rfind('#'))).ok();
}

// The lines of an "@FILE" that names modules, or else the argument itself.
std::vector<std::string> Expanded(const FileSystem& files, const std::string& argument) {
  const std::optional<std::string> list = ListNamedBy(files, argument);
  // A pipe can be read only once.
  const auto info = list && *list != "-" ? files.Stat(*list) : FileInfo{FileInfo::kStream};
  if (!info.ok() || info->kind != FileInfo::kFile) return {argument};
  const auto lines = ReadList(files, *list);
  const auto has_name = [&](const std::string& it) { return HasName(files, it); };
  return lines.ok() && std::ranges::any_of(*lines, has_name) ? *lines : std::vector{argument};
}

bool Answers(std::span<const std::string> names, const std::string& wanted) {
  return std::ranges::any_of(
      names, [&](const std::string& it) { return it == wanted || MatchesGlob(wanted, it); });
}

}  // namespace

NamedModules::NamedModules(const FileSystem& files, std::span<const std::string> arguments,
                           const WantedFiles& wanted) {
  std::vector<std::string> whole;
  for (const std::string& argument : arguments) {
    for (const std::string& path : Expanded(files, argument)) {
      const size_t mark = HasName(files, path) ? path.rfind('#') : path.size();
      const std::string& file = paths_.emplace_back(path.substr(0, mark));
      if (mark == path.size()) {
        whole.push_back(path);
      } else {
        choices_[file].names.insert(path.substr(mark + 1));
      }
    }
  }
  for (auto& entry : choices_) {
    const std::string& file = entry.first;
    const bool folders_give_it =
        wanted.every_file || HasModuleSuffix(file) || wanted.IsSource(file);
    entry.second.takes_all = std::ranges::any_of(whole, [&](const std::string& it) {
      return it == file || (folders_give_it && file.starts_with(JoinPath(it, "")));
    });
  }
}

absl::Status NamedModules::Check(std::span<const ModuleInput> modules) const {
  std::map<std::string_view, std::vector<std::string>> known;
  std::set<std::string_view> libraries;
  for (const ModuleInput& module : modules) {
    if (!LooksInside(module.file.path)) continue;
    // Why the file could not be read says more than that it lacks the name.
    SPVFIT_RETURN_IF_ERROR(module.status);
    std::ranges::move(module.NamesInFile(), std::back_inserter(known[module.file.path]));
    if (module.part && module.is_binary) libraries.insert(module.file.path);
  }
  for (const auto& [file, choice] : choices_) {
    for (const std::string& name : choice.names) {
      if (!Answers(known[file], name))
        return NotFound("no module is named ", file, "#", name, "; `spvfit needs ",
                        libraries.contains(file) ? "--embedded " : "", file, "` lists the names");
    }
  }
  return {};
}

bool NamedModules::Selects(const ModuleInput& module) const {
  const auto choice = choices_.find(module.file.path);
  if (choice == choices_.end() || choice->second.takes_all) return true;
  const std::vector<std::string> names = module.NamesInFile();
  return std::ranges::any_of(choice->second.names,
                             [&](const std::string& it) { return Answers(names, it); });
}

std::set<std::string> NamedModules::ChosenWithin() const {
  std::set<std::string> files;
  for (const auto& [file, choice] : choices_) {
    if (!choice.takes_all) files.insert(file);
  }
  return files;
}

}  // namespace spvfit
