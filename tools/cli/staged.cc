#include "tools/cli/staged.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "profiles/builtin/builtin.h"
#include "profiles/import/dump.h"
#include "rules/extract/source.h"
#include "support/os/files.h"
#include "support/text/text.h"
#include "support/yaml/reader.h"
#include "tools/cli/staged_copy.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

bool IsBuiltin(const std::string& reference) {
  return std::ranges::any_of(BuiltinProfiles(), [&](const BuiltinProfile& builtin) {
    return Folded(builtin.name) == Folded(reference);
  });
}

// A profile's faults are left for its loader to report.
std::optional<std::string> ParentOf(const std::string& file, std::string_view text) {
  YamlReader yaml(file, text);
  for (const YamlReader::Value& entry : yaml.Entries(yaml.root())) {
    if (Folded(entry.key) == "extends") return yaml.Text(entry);
  }
  return std::nullopt;
}

bool HoldsNoModule(const std::string& file) {
  const auto bytes = ReadFile(file, kMaxContainerBytes);
  return !HasModuleSuffix(file) && (!bytes.ok() || SplitIntoModules(*bytes, true).empty());
}

// An absolute path would lead out of the copy.
std::string Relative(const std::string& path) {
  const fs::path given = path;
  if (!given.is_absolute()) return path;
  return (fs::proximate(given.parent_path()) / given.filename()).lexically_normal();
}

// Fills the copy with what a command will read, and points the command at it.
class Staging {
 public:
  Staging(const GitIndex& index, const StagedCopy& copy, CheckCommand& command)
      : index_(index), copy_(copy), command_(command) {}

  absl::Status Prepare() {
    const auto config = AddConfig();
    if (!config.ok()) return config.status();
    absl::Status status;
    for (std::string& profile : command_.profiles) {
      profile = Redirected(profile);
      status.Update(AddProfile(profile, ""));
    }
    if (command_.profiles.empty()) {
      for (const std::string& profile : config->profiles)
        status.Update(AddProfile(profile, config->directory()));
    }
    if (command_.lock_file) command_.lock_file = Relative(*command_.lock_file);
    if (const auto lock = command_.lock_file ? command_.lock_file : config->lock_file)
      status.Update(AddSetting(*lock));
    for (std::string& output : command_.outputs) {
      if (const size_t file = output.find('=') + 1; file != 0 && file != output.size())
        output = output.substr(0, file) + fs::absolute(output.substr(file)).native();
    }
    return status.ok() ? AddModules(*config) : status;
  }

 private:
  std::string Redirected(const std::string& path) const {
    const auto place = copy_.Locate(path);
    return place.ok() && place->in_repository ? Relative(path) : path;
  }

  bool Exists(const std::string& file) const {
    const auto place = copy_.Locate(file);
    std::error_code absent;
    return place.ok() && (place->in_repository ? place->entry != nullptr
                                               : fs::is_regular_file(place->absolute, absent));
  }

  // A file on which the verdict of every module depends.
  absl::Status AddSetting(const std::string& file) {
    const auto place = copy_.Locate(file);
    if (!place.ok()) return place.status();
    std::error_code absent;
    if (place->in_repository && place->entry == nullptr && fs::exists(file, absent))
      return Invalid("--staged: ", file, " is not in git's index; `git add` it");
    if (place->in_repository && fs::path(file).is_absolute())
      return Invalid("--staged: name ", file,
                     " by a relative path, to have it read from the index");
    settings_changed_ |= place->changed;
    return copy_.Add({&file, 1});
  }

  absl::StatusOr<Config> AddConfig() {
    ModuleOptions& options = command_.modules;
    if (options.config_file) options.config_file = Relative(*options.config_file);
    fs::path up;
    for (size_t levels = std::ranges::count(fs::current_path().native(), '/') + 1;
         levels > 0 && !options.config_file && !options.isolated; --levels, up /= "..") {
      if (Exists(up / kConfigName)) options.config_file = up / kConfigName;
    }
    options.isolated = !options.config_file;
    if (options.isolated) return Config();
    const std::string& file = *options.config_file;
    if (absl::Status added = AddSetting(file); !added.ok()) return added;
    if (!Exists(file)) return SystemError(ENOENT, "cannot open ", file);
    const auto text = ReadFile(copy_.Of(file), kMaxConfigBytes);
    if (!text.ok()) return text.status();
    return ParseConfig(*text, file);
  }

  absl::Status AddProfile(const std::string& reference, const fs::path& directory) {
    if (IsBuiltin(reference)) return {};
    // Less the #NAME of a dump.
    std::string file = directory / reference;
    while (!Exists(file) && file.find('#', directory.native().size()) != std::string::npos)
      file.resize(file.rfind('#'));
    if (!profiles_.insert(copy_.Of(file)).second) return {};
    if (absl::Status added = AddSetting(file); !added.ok()) return added;
    const auto text = ReadFile(copy_.Of(file), kMaxProfileBytes);
    if (!text.ok()) return {};
    const fs::path folder = fs::path(file).parent_path();
    // A Vulkan Profiles file may build on its neighbours.
    if (file.ends_with(".json") && text->find("\"profiles\"") != std::string::npos)
      return AddJsonFiles(folder);
    const std::optional<std::string> parent = ParentOf(file, *text);
    return parent ? AddProfile(*parent, folder) : absl::OkStatus();
  }

  absl::Status AddJsonFiles(const fs::path& folder) {
    const auto place = copy_.Locate(folder);
    if (!place.ok()) return place.status();
    std::vector<std::string> files;
    if (place->in_repository) {
      const std::string prefix = fs::path(*place->in_repository) / "";
      for (const IndexEntry& entry : index_.StartingWith(prefix)) {
        const std::string_view name = entry.path.substr(prefix.size());
        if (!name.ends_with(".json") || name.find('/') != std::string_view::npos) continue;
        files.push_back(folder / name);
        settings_changed_ |= index_.changed().contains(entry.path);
      }
    } else {
      for (const fs::directory_entry& entry : fs::directory_iterator(place->absolute)) {
        if (entry.path().extension() == ".json") files.push_back(folder / entry.path().filename());
      }
    }
    return copy_.Add(files);
  }

  absl::Status AddModules(const Config& config) {
    std::vector<std::string>& paths = command_.modules.paths;
    const bool typed = !paths.empty();
    const auto scope = ExpandLists(typed ? paths : config.paths);
    if (!scope.ok()) return scope.status();
    if (!typed && config.paths.empty()) {
      AddModulesBelow("",
                      [&](std::string_view path) { return PathFrom("", index_.root() / path); });
    }
    for (const std::string& path : *scope) {
      if (absl::Status added = AddModulesAt(Relative(path), typed); !added.ok()) return added;
    }
    paths.clear();
    for (const std::string& module : modules_) {
      // These would be taken for standard input and for a list of paths.
      paths.push_back(module == "-" || module.starts_with('@') ? "./" + module : module);
    }
    if (absl::Status added = copy_.Add(paths); !added.ok()) return added;
    if (command_.modules.embedded)
      std::erase_if(paths, [&](const std::string& path) { return HoldsNoModule(copy_.Of(path)); });
    return {};
  }

  absl::Status AddModulesAt(const std::string& path, bool typed) {
    const auto place = copy_.Locate(path);
    if (!place.ok()) return place.status();
    if (!place->in_repository)
      return typed ? Invalid("--staged: ", path, " is outside the repository") : absl::OkStatus();
    if (place->entry != nullptr) {
      if (place->changed || settings_changed_) modules_.insert(path);
      return {};
    }
    const std::string prefix = fs::path(*place->in_repository) / "";
    const auto deleted = [&](const std::string& changed) {
      return changed == *place->in_repository || changed.starts_with(prefix);
    };
    std::error_code absent;
    // A mistyped path must not let every commit through. One from the configuration may be yet to
    // come, so it matters only once a module is staged.
    if ((typed || std::ranges::any_of(index_.changed(), HasModuleSuffix)) &&
        !fs::exists(path, absent) && std::ranges::none_of(index_.changed(), deleted) &&
        index_.StartingWith(prefix).empty())
      return SystemError(ENOENT, "cannot open ", path);
    AddModulesBelow(prefix, [&](std::string_view name) { return fs::path(path) / name; });
    return {};
  }

  // `spell` gives the path to report for a name below the prefix.
  void AddModulesBelow(const std::string& prefix,
                       const std::function<std::string(std::string_view)>& spell) {
    const auto add = [&](const IndexEntry& entry) {
      if (!entry.is_submodule() && (command_.modules.embedded || HasModuleSuffix(entry.path)))
        modules_.insert(spell(entry.path.substr(prefix.size())));
    };
    for (const std::string& path : index_.changed()) {
      const IndexEntry* entry = path.starts_with(prefix) ? index_.Find(path) : nullptr;
      if (entry != nullptr) add(*entry);
    }
    if (!settings_changed_) return;
    for (const IndexEntry& entry : index_.StartingWith(prefix)) {
      // `git add --intent-to-add` makes an entry that is empty and is no change.
      if (!entry.is_empty()) add(entry);
    }
  }

  const GitIndex& index_;
  const StagedCopy& copy_;
  CheckCommand& command_;
  bool settings_changed_ = false;
  std::set<fs::path> profiles_;
  std::set<std::string> modules_;
};

}  // namespace

ExitStatus RunStaged(CheckCommand command, ExitStatus (*check)(const CheckCommand&)) {
  const auto index = GitIndex::Read();
  if (!index.ok()) return Fail(index.status());
  StagedCopy copy(*index);
  absl::Status status = copy.Create();
  if (status.ok()) status = Staging(*index, copy, command).Prepare();
  if (status.ok()) status = copy.Enter();
  return status.ok() ? check(command) : Fail(status);
}

}  // namespace spvfit
