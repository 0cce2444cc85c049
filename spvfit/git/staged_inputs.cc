#include "spvfit/git/staged_inputs.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <iterator>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "support/files/paths.h"
#include "support/os/native_path.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Place = GitFileSystem::Place;

// Reports name a staged file by its path from the working directory.
std::string Relative(const std::string& path) {
  // On its own, "-" would be taken for standard input.
  if (RootOf(path).empty()) return path == "-" ? "./-" : path;
  return NormalPath(
      JoinPath(PathText(fs::proximate(NativePath(DirectoryOf(path)))), FileNameOf(path)));
}

class StagedFinder {
 public:
  StagedFinder(const GitFileSystem& files, bool typed, const WantedFiles& wanted)
      : files_(files), typed_(typed), wanted_(wanted) {}

  // In these, `affects_all` says that the commit affects even a file that it does not change.

  absl::Status AddArgument(const std::string& argument, bool affects_all) {
    const std::optional<std::string> list = ListNamedBy(files_, argument);
    if (!list) return AddPath(Relative(argument), affects_all);
    // A hook may make a list on the spot.
    const bool is_staged = *list != "-" && files_.Stat(*list).ok();
    SPVFIT_ASSIGN_OR_RETURN(const auto paths, ReadList(is_staged ? files_ : Disk(), *list));
    affects_all |= is_staged && files_.IsChanged(*list);
    for (const std::string& path : paths)
      SPVFIT_RETURN_IF_ERROR(AddPath(Relative(path), affects_all));
    return {};
  }

  absl::Status AddWholeRepository(bool affects_all) {
    SPVFIT_ASSIGN_OR_RETURN(auto found, FilesBelow(files_.index().root(), affects_all));
    KeepAffected(std::move(found), affects_all);
    for (InputFile& input : inputs_.files) input.path = PathFrom("", input.path);
    return {};
  }

  absl::StatusOr<Inputs> Finish() && {
    SPVFIT_RETURN_IF_ERROR(CompleteInputs(files_, inputs_.files));
    return std::move(inputs_);
  }

 private:
  absl::Status AddPath(const std::string& path, bool affects_all) {
    SPVFIT_ASSIGN_OR_RETURN(const Place place, files_.Locate(path));
    if (place.snapshot == nullptr && !place.is_through_link) {
      if (typed_) return Invalid("--staged: ", path, " is outside the repository");
      if (!affects_all) return {};
    }
    // Asking for a staged file's size would start git for each file.
    const auto info = place.is_file() ? FileInfo() : files_.Stat(path);
    // A link that is named as a module stays in, to be reported when it is read.
    if (!info.ok() && !(place.is_through_link && HasModuleSuffix(path)))
      return AddMissing(path, place);
    if (!info.ok() || info->kind != FileInfo::kDirectory) {
      if (KeepAffected({{path, FileNameOf(path)}}, affects_all) != 0) inputs_.paths.push_back(path);
      return {};
    }
    SPVFIT_ASSIGN_OR_RETURN(auto found, FilesBelow(path, affects_all));
    if (found.empty() && typed_ && !place.is_submodule() && !HoldsAChange(place))
      inputs_.notices.push_back(absl::StrCat("git's index has no module in ", path));
    KeepAffected(std::move(found), affects_all);
    return {};
  }

  absl::Status AddMissing(const std::string& path, const Place& place) {
    if (HoldsAChange(place)) return {};
    if (Disk().Stat(path).ok() || (place.snapshot != nullptr && !place.snapshot->is_available())) {
      inputs_.notices.push_back(absl::StrCat(path, " is not in git's index, so is not checked"));
      return {};
    }
    // A mistyped path must not let every commit through. One from the configuration may be yet to
    // come, so it matters only once a module is staged.
    const bool matters =
        typed_ || std::ranges::any_of(files_.index().changed(), [&](const std::string& it) {
          return HasModuleSuffix(it) || wanted_.IsSource(it);
        });
    return matters ? CannotOpen(ENOENT, path) : absl::OkStatus();
  }

  // Whether the commit changes or deletes something at or below a place.
  static bool HoldsAChange(const Place& place) {
    if (place.is_changed || place.snapshot == nullptr) return place.is_changed;
    const std::string prefix = JoinPath(place.relative, "");
    const auto next = place.snapshot->changed().lower_bound(prefix);
    return next != place.snapshot->changed().end() && next->starts_with(prefix);
  }

  absl::StatusOr<std::vector<InputFile>> FilesBelow(const std::string& directory,
                                                    bool affects_all) {
    std::vector<InputFile> found;
    SPVFIT_RETURN_IF_ERROR(
        AddInputsAt(files_, directory, wanted_, found,
                    [&](const std::string& path) { return Enters(path, affects_all); }));
    return found;
  }

  // Listing a submodule takes a run of git, which is spared if the commit cannot affect its files.
  bool Enters(const std::string& directory, bool affects_all) {
    const auto place = files_.Locate(directory);
    if (!place.ok() || !place->is_submodule()) return true;
    if (!affects_all && !place->is_changed && !files_.index().changes_a_link()) return false;
    const auto submodule = place->snapshot->Submodule(*place->entry);
    if (submodule.ok() && !(*submodule)->is_available()) {
      inputs_.notices.push_back(absl::StrCat("the submodule ", PathFrom("", directory),
                                             " is not checked out, so is not checked"));
    }
    return true;
  }

  bool IsAffected(const std::string& path, bool affects_all) const {
    const auto place = files_.Locate(path);
    if (!place.ok()) return affects_all || files_.index().changes_a_link();
    // Only `git add --intent-to-add` lists a file that is not there.
    if (place->snapshot != nullptr && !place->is_file() && !place->is_through_link) return false;
    // A directory that two links lead to takes its name from the first, and a module's settings go
    // by its name.
    return affects_all || place->is_changed || wanted_.IsSource(path) ||
           (place->is_through_link && files_.index().changes_a_link());
  }

  // Gives the number kept.
  size_t KeepAffected(std::vector<InputFile> found, bool affects_all) {
    std::erase_if(found, [&](const InputFile& it) { return !IsAffected(it.path, affects_all); });
    std::ranges::move(found, std::back_inserter(inputs_.files));
    return found.size();
  }

  const GitFileSystem& files_;
  bool typed_;
  const WantedFiles& wanted_;
  Inputs inputs_;
};

}  // namespace

absl::StatusOr<Inputs> FindStagedInputs(const GitFileSystem& files,
                                        std::span<const std::string> arguments, bool typed,
                                        bool settings_changed, const WantedFiles& wanted) {
  StagedFinder finder(files, typed, wanted);
  if (arguments.empty()) SPVFIT_RETURN_IF_ERROR(finder.AddWholeRepository(settings_changed));
  for (const std::string& argument : arguments)
    SPVFIT_RETURN_IF_ERROR(finder.AddArgument(argument, settings_changed));
  return std::move(finder).Finish();
}

}  // namespace spvfit
