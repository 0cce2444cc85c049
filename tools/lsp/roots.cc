#include "tools/lsp/roots.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "spvfit/inputs/inputs.h"
#include "spvfit/sources/glsl.h"
#include "spvfit/sources/include_graph.h"
#include "spvfit/sources/languages.h"
#include "support/files/paths.h"

namespace spvfit::lsp {
namespace {

using Trees = std::vector<std::shared_ptr<const SourceTree>>;

Recipe RecipeOf(const Config& config, const std::string& path) {
  return RecipeFor(config.sources, PathFrom(config.directory(), path)).value_or(Recipe());
}

// A name alone does not tell: lib.frag may be an include, and a.glsl a shader.
bool IsShader(const SourceFile& file, bool is_included) {
  const bool has_stage =
      !IsNamedAsInclude(file.path) || absl::StrContains(file.text, "shader_stage");
  return StatesVersion(file.text) ? has_stage || !is_included : has_stage && !is_included;
}

std::vector<std::string> PlacesToSearch(const Config& config, const std::string& path,
                                        const std::string& workspace, const FileSystem& files) {
  if (config.file.empty()) {
    const bool is_within = !workspace.empty() && path.starts_with(JoinPath(workspace, ""));
    return {is_within ? workspace : DirectoryOf(path)};
  }
  const auto exists = [&](const std::string& it) { return files.Stat(it).ok(); };
  if (!config.paths.empty() && std::ranges::all_of(config.paths, exists)) return config.paths;
  return {DirectoryOf(config.file)};
}

absl::StatusOr<Trees> ReadSources(const Config& config, std::span<const std::string> places,
                                  const WantedFiles& wanted, const FileSystem& files) {
  std::vector<InputFile> inputs;
  for (const std::string& place : places) {
    const std::string top = AbsolutePath(place);
    // Hidden folders, such as git's, are large and change often.
    const auto enters = [&](const std::string& folder) {
      return folder == top || !FileNameOf(folder).starts_with('.');
    };
    SPVFIT_RETURN_IF_ERROR(AddInputsAt(files, top, wanted, inputs, enters));
  }
  std::map<std::vector<std::string>, std::vector<std::string>> by_directories;
  for (const InputFile& input : inputs) {
    if (!wanted.IsSource(input.path) || config.Matches(config.exclude, {&input.path, 1})) continue;
    const Recipe recipe = RecipeOf(config, input.path);
    if (!IsInOtherLanguage(input.path) || !recipe.commands.empty())
      by_directories[recipe.include_directories].push_back(input.path);
  }
  Trees all;
  for (const auto& [directories, paths] : by_directories) {
    SPVFIT_ASSIGN_OR_RETURN(const Trees trees, IncludeGraph(files, directories).TreesOf(paths));
    all.insert(all.end(), trees.begin(), trees.end());
  }
  return all;
}

std::vector<std::string> IncludersOf(const std::string& path, const Trees& trees,
                                     const FileSystem& files) {
  // By path as it is spelt, and then as it resolves.
  absl::flat_hash_map<std::string_view, std::string> resolved;
  absl::flat_hash_map<std::string, std::vector<const SourceFile*>> includers;
  const auto resolve = [&](const std::string& it) {
    const auto [known, is_new] = resolved.try_emplace(it);
    if (is_new) known->second = files.Resolve(it).value_or(it);
    return known->second;
  };
  for (const auto& tree : trees) {
    for (const auto& file : std::span(tree->files).subspan(1))
      includers[resolve(file->path)].push_back(&tree->source());
  }
  std::vector<std::string> shaders;
  for (const SourceFile* source : includers[resolve(path)]) {
    if (IsShader(*source, includers.contains(resolve(source->path))))
      shaders.push_back(source->path);
  }
  return shaders;
}

}  // namespace

bool IsConfiguration(const std::string& path) { return FileNameOf(path) == kConfigName; }

absl::StatusOr<Config> ConfigFor(const std::string& path, const FileSystem& files) {
  SPVFIT_ASSIGN_OR_RETURN(const std::optional<std::string> file,
                          FindConfig(files, DirectoryOf(path)));
  if (!file) return Config();
  SPVFIT_ASSIGN_OR_RETURN(const std::string text, files.Read(*file, kMaxConfigBytes));
  return ParseConfig(text, *file);
}

bool HasCommand(const Config& config, const std::string& path) {
  return !RecipeOf(config, path).commands.empty();
}

absl::StatusOr<std::vector<std::string>> RootsOf(const std::string& path,
                                                 const std::string& workspace,
                                                 const FileSystem& files) {
  std::vector itself = {path};
  if (HasModuleSuffix(path) || IsConfiguration(path)) return itself;
  const absl::StatusOr<Config> config = ConfigFor(path, files);
  const WantedFiles wanted = {.source_suffixes =
                                  config.ok() ? SourceSuffixes(config->sources) : SourceSuffixes()};
  const bool is_source = wanted.IsSource(path);
  if (!is_source && !IsNamedAsInclude(path)) return std::vector<std::string>();

  SourceFile file = {path};
  file.Read(files);
  // Checking a file reports what is wrong with its configuration.
  if (!config.ok() || (is_source && IsShader(file, /*is_included=*/true))) return itself;
  SPVFIT_ASSIGN_OR_RETURN(
      const Trees trees,
      ReadSources(*config, PlacesToSearch(*config, path, workspace, files), wanted, files));
  std::vector<std::string> includers = IncludersOf(path, trees, files);
  return includers.empty() && is_source && IsShader(file, /*is_included=*/false) ? itself
                                                                                 : includers;
}

}  // namespace spvfit::lsp
