#include "spvfit/engine/source_modules.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "analyzer/module/loader.h"
#include "spvfit/sources/glsl.h"
#include "spvfit/sources/languages.h"
#include "spvfit/sources/own_compiler.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

// A file that is named as a source is.
struct Candidate {
  InputFile file;
  bool is_named = false;
  bool is_covered = false;
  std::shared_ptr<const Recipe> recipe;
  std::shared_ptr<const SourceTree> tree;

  bool has_command() const { return !recipe->commands.empty(); }
};

enum class Role : uint8_t { kModule, kShader, kShaderWithBinary, kShaderWithNoStage, kNone };

absl::Status AddModules(const Candidate& source, const Config& config,
                        std::vector<ModuleInput>& modules) {
  const Recipe& recipe = *source.recipe;
  const absl::StatusOr<std::vector<Macros>> permutations = PermutationsOf(recipe.defines);
  if (!permutations.ok()) return Invalid(source.file.path, ": ", permutations.status().message());
  for (const CompilerCommand& command : recipe.commands) {
    if (const absl::Status status = CheckCommand(command, recipe); !status.ok())
      return Invalid(config.file, ":", command.line, ": ", status.message());
  }
  for (size_t i = 0; i < std::max<size_t>(recipe.commands.size(), 1); ++i) {
    for (const Macros& macros : *permutations) {
      Compilation compilation = {source.tree, source.recipe, macros,
                                 source.has_command() ? &recipe.commands[i] : nullptr};
      if (recipe.commands.size() > 1)
        compilation.permutation.push_back({"command", absl::StrCat(i + 1)});
      for (size_t j = 0; j < macros.size(); ++j) {
        if (recipe.defines[j].values.size() > 1) compilation.permutation.push_back(macros[j]);
      }
      modules.push_back({.file = source.file,
                         .compilation = std::make_shared<Compilation>(std::move(compilation))});
    }
  }
  return {};
}

class SourceFinder {
 public:
  SourceFinder(const SourceSearch& search, std::vector<InputFile>& inputs,
               std::vector<UncheckedSource>& unchecked)
      : search_(search), inputs_(inputs), unchecked_(unchecked) {}

  absl::StatusOr<std::vector<ModuleInput>> Find() && {
    for (InputFile& file : std::exchange(inputs_, {})) Sort(std::move(file));
    if (candidates_.empty()) return std::vector<ModuleInput>();
    for (const InputFile& file : inputs_) binaries_.insert(file.path);
    SPVFIT_RETURN_IF_ERROR(ReadTrees());

    std::vector<ModuleInput> modules;
    for (const Candidate& candidate : candidates_) {
      const bool is_touched = IsTouched(candidate);
      if (search_.is_changed && !search_.affects_all && !is_touched) continue;
      switch (RoleOf(candidate, is_touched)) {
        case Role::kModule:
          inputs_.push_back(candidate.file);
          break;
        case Role::kShader:
          SPVFIT_RETURN_IF_ERROR(AddModules(candidate, search_.config, modules));
          break;
        case Role::kShaderWithBinary:
          unchecked_.push_back({candidate.file.path, UncheckedSource::kBesideBinary});
          break;
        case Role::kShaderWithNoStage:
          unchecked_.push_back({candidate.file.path, UncheckedSource::kNoStage});
          break;
        case Role::kNone:
          break;
      }
    }
    return modules;
  }

 private:
  void Sort(InputFile file) {
    if (file.piped || !search_.wanted.IsSource(file.path)) {
      inputs_.push_back(std::move(file));
      return;
    }
    const Config& config = search_.config;
    const std::optional<Recipe> covering =
        config.sources.empty() ? std::nullopt
                               : RecipeFor(config.sources, PathFrom(config.directory(), file.path));
    auto recipe = std::make_shared<Recipe>(covering.value_or(Recipe()));
    recipe->Add(search_.typed);
    const bool is_named = named_.contains(file.path);
    if (!IsInOtherLanguage(file.path) || !recipe->commands.empty()) {
      candidates_.push_back({std::move(file), is_named, covering.has_value(), std::move(recipe)});
    } else if (is_named && !search_.is_changed) {
      // Reading it as a module gives the error.
      inputs_.push_back(std::move(file));
    } else if (!search_.is_changed || search_.affects_all || search_.is_changed(file.path)) {
      unchecked_.push_back({file.path, UncheckedSource::kNoCompiler});
    }
  }

  absl::Status ReadTrees() {
    std::map<std::vector<std::string>, std::vector<Candidate*>> by_directories;
    for (Candidate& it : candidates_) by_directories[it.recipe->include_directories].push_back(&it);
    for (const auto& [directories, group] : by_directories) {
      std::vector<std::string> paths;
      for (const Candidate* it : group) paths.push_back(it->file.path);
      SPVFIT_ASSIGN_OR_RETURN(const auto trees,
                              IncludeGraph(search_.files, directories).TreesOf(paths));
      for (size_t i = 0; i < group.size(); ++i) {
        group[i]->tree = trees[i];
        for (const auto& file : std::span(trees[i]->files).subspan(1))
          included_.insert(PathFrom("", file->path));
      }
    }
    return {};
  }

  bool IsTouched(const Candidate& candidate) {
    if (!search_.is_changed) return false;
    return std::ranges::any_of(candidate.tree->files, [&](const auto& file) {
      const auto [known, is_new] = touched_.try_emplace(file.get());
      if (is_new) {
        known->second =
            search_.is_changed(file->path) || std::ranges::any_of(file->sought, search_.is_changed);
      }
      return known->second;
    });
  }

  Role RoleOf(const Candidate& candidate, bool is_touched) const {
    const std::string& path = candidate.file.path;
    const std::string& text = candidate.tree->source().text;
    if (HasMagicNumber(text)) return Role::kModule;
    if (candidate.is_named && !search_.is_changed) return Role::kShader;
    // An asset may share a stage's suffix, as .mesh does.
    if (absl::StrContains(text, '\0')) return Role::kNone;
    if (candidate.has_command() && !IsNamedAsInclude(path)) return Role::kShader;

    const bool is_included = included_.contains(PathFrom("", path));
    if (!StatesVersion(text) &&
        (is_included || (IsNamedAsInclude(path) && candidate.tree->source().status.ok())))
      return Role::kNone;
    if (IsNamedAsInclude(path) && !candidate.has_command() && !MayNameStage(*candidate.tree))
      return is_included ? Role::kNone : Role::kShaderWithNoStage;
    const bool is_wanted = candidate.is_named || candidate.is_covered || is_touched;
    return !is_wanted && StandsBesideBinary(path) ? Role::kShaderWithBinary : Role::kShader;
  }

  bool StandsBesideBinary(std::string_view path) const {
    return binaries_.contains(absl::StrCat(path, ".spv")) ||
           binaries_.contains(absl::StrCat(absl::StripSuffix(path, ".glsl"), ".spv"));
  }

  const SourceSearch& search_;
  const absl::flat_hash_set<std::string_view> named_{search_.named.begin(), search_.named.end()};
  std::vector<InputFile>& inputs_;
  std::vector<UncheckedSource>& unchecked_;
  std::vector<Candidate> candidates_;
  absl::flat_hash_set<std::string> binaries_;
  absl::flat_hash_set<std::string> included_;
  absl::flat_hash_map<const SourceFile*, bool> touched_;
};

}  // namespace

absl::StatusOr<std::vector<ModuleInput>> TakeSources(const SourceSearch& search,
                                                     std::vector<InputFile>& inputs,
                                                     std::vector<UncheckedSource>& unchecked) {
  return SourceFinder(search, inputs, unchecked).Find();
}

}  // namespace spvfit
