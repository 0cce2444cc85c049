#include "spvfit/engine/source_modules.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "analyzer/module/loader.h"
#include "spvfit/sources/glsl.h"
#include "spvfit/sources/languages.h"
#include "spvfit/sources/own_compiler.h"
#include "spvfit/sources/scan.h"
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

enum class Content : uint8_t {
  kSpirv,
  kShader,
  // Checked through the shaders that include it.
  kInclude,
  // Lacks a #version or a stage, and is counted as not checked.
  kUnknown,
};

// Tells what a file holds, since its name alone does not: lib.frag may be an include, a.glsl a
// shader, and cube.mesh a model. Only an include may go unmentioned in the report.
Content ContentOf(const Candidate& candidate, bool is_included) {
  const SourceTree& tree = *candidate.tree;
  const std::string& text = tree.source().text;
  if (HasMagicNumber(text)) return Content::kSpirv;
  const bool has_include_name = IsNamedAsInclude(candidate.file.path);
  const bool has_stage = !has_include_name || MayNameStage(tree);
  if (StatesVersion(text)) {
    if (has_stage || candidate.has_command()) return Content::kShader;
    return is_included ? Content::kInclude : Content::kUnknown;
  }

  const bool is_data =
      absl::StrContains(text, '\0') || absl::StripLeadingAsciiWhitespace(text).starts_with('{');
  if (is_data) return Content::kUnknown;
  // The project's own compiler may take a language that has no #version.
  if (candidate.has_command() && !has_include_name) return Content::kShader;
  if (is_included) return Content::kInclude;
  // Compiling tells the user that the file cannot be read, or that the shader lacks its #version.
  if (!tree.source().status.ok()) return has_stage ? Content::kShader : Content::kUnknown;
  if (std::ranges::any_of(tree.files, [](const auto& it) { return DefinesMain(it->text); }))
    return has_stage ? Content::kShader : Content::kUnknown;
  return has_stage ? Content::kUnknown : Content::kInclude;
}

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

  absl::StatusOr<TakenSources> Find() && {
    for (InputFile& file : std::exchange(inputs_, {})) Sort(std::move(file));
    if (candidates_.empty()) return TakenSources();
    for (const InputFile& file : inputs_) binaries_.insert(file.path);
    SPVFIT_RETURN_IF_ERROR(ReadTrees());

    TakenSources sources = {.includes = {included_.begin(), included_.end()}};
    for (const Candidate& candidate : candidates_)
      SPVFIT_RETURN_IF_ERROR(Take(candidate, sources.modules));
    return sources;
  }

 private:
  absl::Status Take(const Candidate& candidate, std::vector<ModuleInput>& modules) {
    const std::string& path = candidate.file.path;
    const bool is_touched = IsTouched(candidate);
    // A binary that comes or goes decides whether its source is compiled.
    if (search_.is_changed && !search_.affects_all && !is_touched &&
        std::ranges::none_of(BinariesOf(path), search_.is_changed))
      return {};
    const Content content = ContentOf(candidate, included_.contains(PathFrom("", path)));
    // A hook names every file that changed, but a user names only what is meant to be a shader.
    const bool is_demanded = candidate.is_named && !search_.is_changed;
    if (content == Content::kSpirv) {
      inputs_.push_back(candidate.file);
    } else if (content == Content::kShader || is_demanded) {
      if (candidate.is_named || candidate.is_covered || is_touched || !StandsBesideBinary(path))
        return AddModules(candidate, search_.config, modules);
      unchecked_.push_back({path, UncheckedSource::kBesideBinary});
    } else if (content == Content::kUnknown) {
      unchecked_.push_back({path, UncheckedSource::kNoStage});
    }
    return {};
  }

  void Sort(InputFile file) {
    if (file.piped || !search_.wanted.IsSource(file.path)) {
      inputs_.push_back(std::move(file));
      return;
    }
    const Config& config = search_.config;
    const std::optional<Recipe> covering =
        config.sources.empty() ? std::nullopt : RecipeFor(config.sources, config.KeyOf(file.path));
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

  bool StandsBesideBinary(std::string_view path) const {
    return std::ranges::any_of(BinariesOf(path),
                               [&](const std::string& it) { return binaries_.contains(it); });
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

std::array<std::string, 2> BinariesOf(std::string_view source) {
  return {absl::StrCat(source, ".spv"), absl::StrCat(absl::StripSuffix(source, ".glsl"), ".spv")};
}

absl::StatusOr<TakenSources> TakeSources(const SourceSearch& search, std::vector<InputFile>& inputs,
                                         std::vector<UncheckedSource>& unchecked) {
  return SourceFinder(search, inputs, unchecked).Find();
}

}  // namespace spvfit
