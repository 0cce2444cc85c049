#include "spvfit/engine/grouped_modules.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "spvfit/engine/unmatched.h"
#include "spvfit/sources/recipe.h"
#include "support/files/paths.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

absl::StatusOr<GroupingEntries> EntriesOf(const Project& project) {
  GroupingEntries entries = project.config().grouping;
  std::vector<GroupEntry> typed;
  for (const GroupKind kind : {GroupKind::kPipeline, GroupKind::kLink}) {
    const Selection& selection = project.selection();
    for (const std::string& text :
         kind == GroupKind::kPipeline ? selection.pipelines : selection.links) {
      SPVFIT_ASSIGN_OR_RETURN(typed.emplace_back(), ParseGroupOption(kind, text));
      for (const std::string& path : typed.back().typed)
        typed.back().patterns.push_back(project.config().KeyOf(path));
    }
  }
  entries.groups.insert(entries.groups.begin(), typed.begin(), typed.end());
  return entries;
}

// Spells paths as patterns see them: from the configuration's directory.
class Keys {
 public:
  Keys(const Config& config, std::span<const UncheckedSource> unchecked) : config_(config) {
    for (const UncheckedSource& source : unchecked) {
      if (source.reason != UncheckedSource::kBesideBinary) continue;
      for (const std::string& binary : BinariesOf(source.path)) sources_[binary] = Of(source.path);
    }
  }

  // By path, the keys of the sources that binaries ship in place of, and so answer to.
  const absl::flat_hash_map<std::string, std::string>& sources() const { return sources_; }

  // Many files share a folder, and normalising a path is slow.
  std::string Of(const std::string& path) {
    const size_t name = path.size() - FileNameOf(path).size();
    const auto [folder, is_new] = folders_.try_emplace(path.substr(0, name));
    if (is_new) folder->second = config_.KeyOf(folder->first + ".");
    return JoinPath(folder->second == "." ? "" : folder->second,
                    std::string_view(path).substr(name));
  }

  Groupable Of(const ModuleInput& module) {
    Groupable groupable = {module.Name(), module.Names()};
    const std::string key = Of(module.file.path);
    for (std::string& name : groupable.names) name.replace(0, module.file.path.size(), key);
    if (const auto source = sources_.find(module.file.path); source != sources_.end())
      groupable.names.insert(groupable.names.begin(), source->second);
    if (module.compilation) groupable.permutation = module.compilation->permutation;
    return groupable;
  }

 private:
  const Config& config_;
  absl::flat_hash_map<std::string, std::string> folders_;
  absl::flat_hash_map<std::string, std::string> sources_;
};

// Finds the modules that patterns match, and that a run does not have yet.
class PatternSearch {
 public:
  PatternSearch(const Project& project, Keys& keys, Found& found)
      : project_(project),
        keys_(keys),
        found_(found),
        wanted_{project.selection().embedded, SourceSuffixes(project.config().sources)} {
    for (const auto& [binary, source] : keys.sources()) complete_.insert(source);
    for (const ModuleInput& module : found.modules) {
      if (!found.chosen_within.contains(module.file.path))
        complete_.insert(keys.Of(module.file.path));
    }
  }

  // `typed` is the pattern as the command line had it, if it did.
  absl::Status Add(const std::string& pattern, const std::string* typed = nullptr) {
    if (complete_.contains(pattern)) return {};
    std::string path =
        typed != nullptr ? *typed : PathFrom("", JoinPath(project_.config().directory(), pattern));
    // A file's own name may look like a pattern, or have a "#".
    const bool exists = project_.files().Stat(path).ok();
    const bool looks_inside = !exists && absl::StrContains(pattern, '#');
    const std::string& of_file =
        patterns_.emplace_back(looks_inside ? pattern.substr(0, pattern.find('#')) : pattern);
    if (looks_inside) path.erase(path.find('#'));
    if (!exists && FixedStart(path) != path) {
      path = DirectoryOf(std::string(FixedStart(path)));
    } else {
      named_.push_back(path);
      if (looks_inside && !HasModuleSuffix(path)) containers_.insert(of_file);
    }
    return AddFilesAt(path);
  }

  absl::StatusOr<std::vector<ModuleInput>> Find(size_t jobs,
                                                std::vector<UncheckedSource>& unchecked) && {
    std::vector<InputFile> inputs = MissingFiles();
    if (inputs.empty()) return std::vector<ModuleInput>();
    SPVFIT_RETURN_IF_ERROR(CompleteInputs(project_.files(), inputs));
    for (const InputFile& it : inputs)
      (wanted_.IsSource(it.path) ? found_.sources : found_.other_files).push_back(it.path);
    SPVFIT_ASSIGN_OR_RETURN(Recipe typed, project_.TypedRecipe());
    SPVFIT_ASSIGN_OR_RETURN(TakenSources sources, TakeSources({project_.files(), project_.config(),
                                                               wanted_, std::move(typed), named_},
                                                              inputs, unchecked));
    std::ranges::move(sources.includes, std::back_inserter(found_.other_files));
    absl::flat_hash_set<const InputFile*> containers;
    for (const InputFile& it : inputs) {
      if (wanted_.every_file || containers_.contains(keys_.Of(it.path))) containers.insert(&it);
    }
    std::vector<ModuleInput> modules = FindModules(
        project_.files(), inputs, [&](const InputFile& it) { return containers.contains(&it); },
        jobs);
    std::ranges::move(sources.modules, std::back_inserter(modules));
    std::erase_if(modules, [&](const ModuleInput& it) {
      return project_.config().Matches(project_.config().exclude, it.Names());
    });
    return modules;
  }

 private:
  // A path that leads nowhere shows later, as a pattern that matches nothing.
  absl::Status AddFilesAt(const std::string& path) {
    const std::string root = path.empty() ? "." : path;
    if (!roots_.insert(root).second || !project_.files().Stat(root).ok()) return {};
    const size_t before = files_.size();
    SPVFIT_RETURN_IF_ERROR(AddInputsAt(project_.files(), root, wanted_, files_));
    for (size_t i = before; i < files_.size() && path.empty(); ++i)
      files_[i].path = files_[i].relative_path;
    return {};
  }

  std::vector<InputFile> MissingFiles() {
    std::vector<std::string> keys;
    keys.reserve(files_.size());
    for (const InputFile& file : files_) keys.push_back(keys_.Of(file.path));
    if (std::ranges::all_of(keys, [&](const std::string& it) { return complete_.contains(it); }))
      return {};

    std::vector<NameTable::Row> rows;
    rows.reserve(keys.size());
    for (size_t i = 0; i < keys.size(); ++i) rows.push_back({keys[i], i});
    const NameTable table(std::move(rows));
    absl::flat_hash_set<std::string_view> matched;
    for (const std::string& pattern : patterns_) {
      for (const NameTable::Match& match : table.Find(pattern)) matched.insert(keys[match.item]);
    }
    const auto is_matched = [&](const std::string& key) { return matched.contains(key); };
    std::vector<InputFile> missing;
    for (size_t i = 0; i < keys.size(); ++i) {
      // Where patterns match both a source and its binary, the binary is what ships.
      const bool gives_way = wanted_.IsSource(keys[i]) &&
                             std::ranges::any_of(BinariesOf(keys[i]), is_matched) &&
                             std::ranges::count(named_, files_[i].path) == 0;
      if (is_matched(keys[i]) && !gives_way && complete_.insert(keys[i]).second)
        missing.push_back(std::move(files_[i]));
    }
    return missing;
  }

  const Project& project_;
  Keys& keys_;
  Found& found_;
  const WantedFiles wanted_;
  // The keys of the files whose modules are all known.
  absl::flat_hash_set<std::string> complete_;
  // Less any "#NAME".
  std::vector<std::string> patterns_;
  std::vector<std::string> named_;
  absl::flat_hash_set<std::string> containers_;
  absl::flat_hash_set<std::string> roots_;
  std::vector<InputFile> files_;
};

absl::Status AddPatterns(const GroupingEntries& entries, PatternSearch& search) {
  for (const GroupEntry& entry : entries.groups) {
    for (size_t i = 0; i < entry.patterns.size(); ++i)
      SPVFIT_RETURN_IF_ERROR(
          search.Add(entry.patterns[i], entry.typed.empty() ? nullptr : &entry.typed[i]));
  }
  for (const TierEntry& entry : entries.optional) {
    for (const std::string& pattern : entry.patterns) SPVFIT_RETURN_IF_ERROR(search.Add(pattern));
  }
  for (const AlternativesEntry& entry : entries.alternatives) {
    for (const std::string& pattern : entry.patterns) SPVFIT_RETURN_IF_ERROR(search.Add(pattern));
  }
  return {};
}

struct Candidate {
  ModuleInput module;
  Groupable groupable;
  // The run was asked for it, and not only for something that it goes together with.
  bool is_chosen = false;
};

bool IsTouched(const Project& project, const ModuleInput& module) {
  if (!module.compilation) return project.IsStagedChange(module.file.path);
  return std::ranges::any_of(module.compilation->tree->files,
                             [&](const auto& it) { return project.IsStagedChange(it->path); });
}

// In the order of their files.
std::vector<Candidate> Merged(const Project& project, Keys& keys, std::vector<ModuleInput> chosen,
                              std::vector<ModuleInput> others) {
  std::vector<Candidate> candidates;
  candidates.reserve(chosen.size() + others.size());
  absl::flat_hash_set<std::string> known;
  for (ModuleInput& module : chosen) {
    Groupable groupable = keys.Of(module);
    if (!others.empty()) known.insert(groupable.names.back());
    candidates.push_back({std::move(module), std::move(groupable), true});
  }
  for (ModuleInput& module : others) {
    Groupable groupable = keys.Of(module);
    const bool is_chosen = IsTouched(project, module);
    if (!known.contains(groupable.names.back()))
      candidates.push_back({std::move(module), std::move(groupable), is_chosen});
  }
  if (!others.empty())
    std::ranges::stable_sort(candidates, {}, [](const Candidate& it) -> const std::string& {
      return it.module.file.path;
    });
  return candidates;
}

// A run over a few files answers only for the entries that have one of them. A commit answers for
// all, since it may delete the one module that a pattern matched.
absl::Status KeepGapsThatMatter(const Project& project, const std::vector<bool>& chosen,
                                std::vector<Gap>& gaps) {
  const auto typed =
      std::ranges::find_if(gaps, [](const Gap& it) { return it.line == 0 && !it.is_partial; });
  if (typed != gaps.end()) return Invalid(typed->message);
  const Selection& selection = project.selection();
  const bool is_whole = project.IsWhole() || CoversAll(project);
  if (is_whole) return {};
  std::erase_if(gaps, [&](const Gap& gap) {
    const bool always_matters =
        gap.line == 0 || (!gap.is_partial && (selection.staged || selection.changed));
    return !always_matters &&
           std::ranges::none_of(gap.others, [&](size_t it) { return chosen[it]; });
  });
  return {};
}

void UpdateUnchecked(const Found& found, std::vector<UncheckedSource> more,
                     std::vector<UncheckedSource>& unchecked) {
  std::ranges::move(more, std::back_inserter(unchecked));
  if (unchecked.empty()) return;
  absl::flat_hash_set<std::string> seen;
  for (const ModuleInput& module : found.modules) seen.insert(module.file.path);
  std::erase_if(unchecked, [&](const UncheckedSource& it) { return !seen.insert(it.path).second; });
}

}  // namespace

absl::Status AddGroupedModules(const Project& project, Companions companions, size_t jobs,
                               Found& found, RunResult& result) {
  if (companions == Companions::kLeaveOut && !project.IsWhole()) return {};
  SPVFIT_ASSIGN_OR_RETURN(const GroupingEntries entries, EntriesOf(project));
  if (entries.empty()) return {};

  Keys keys(project.config(), result.unchecked);
  PatternSearch search(project, keys, found);
  SPVFIT_RETURN_IF_ERROR(AddPatterns(entries, search));
  std::vector<UncheckedSource> unchecked;
  SPVFIT_ASSIGN_OR_RETURN(std::vector<ModuleInput> others, std::move(search).Find(jobs, unchecked));
  std::vector<Candidate> candidates =
      Merged(project, keys, std::exchange(found.modules, {}), std::move(others));

  std::vector<Groupable> groupables;
  groupables.reserve(candidates.size());
  for (Candidate& it : candidates) groupables.push_back(std::move(it.groupable));
  SPVFIT_ASSIGN_OR_RETURN(Grouping grouping, GroupModules(entries, groupables));
  const bool is_whole = project.IsWhole() || CoversAll(project);
  // A library may hold many more modules than the patterns match.
  std::vector<bool> chosen =
      is_whole ? InvolvedModules(grouping.tiers) : std::vector<bool>(candidates.size());
  for (size_t i = 0; i < candidates.size(); ++i) chosen[i] = chosen[i] || candidates[i].is_chosen;
  SPVFIT_RETURN_IF_ERROR(KeepGapsThatMatter(project, chosen, grouping.gaps));

  const std::vector<bool> kept = WithCompanions(grouping, chosen);
  for (size_t i = 0; i < candidates.size(); ++i) {
    if (!kept[i]) continue;
    found.modules.push_back(std::move(candidates[i].module));
    found.is_companion.push_back(!chosen[i] && !project.selection().names_groups());
  }
  if (companions == Companions::kAdd) found.grouping = Narrowed(grouping, kept);
  UpdateUnchecked(found, is_whole ? std::move(unchecked) : std::vector<UncheckedSource>(),
                  result.unchecked);
  if (found.modules.empty() && is_whole && !project.selection().staged && !grouping.gaps.empty())
    return Invalid(project.config().file, ":", grouping.gaps.front().line, ": ",
                   grouping.gaps.front().message);
  return {};
}

}  // namespace spvfit
