#include "spvfit/sources/recipe.h"

#include <algorithm>

#include "spvfit/sources/languages.h"

namespace spvfit {

void Recipe::Add(const Recipe& other) {
  include_directories.insert(include_directories.end(), other.include_directories.begin(),
                             other.include_directories.end());
  for (const Define& define : other.defines) {
    const auto earlier = std::ranges::find(defines, define.name, &Define::name);
    (earlier != defines.end() ? *earlier : defines.emplace_back()) = define;
  }
  if (other.target) target = other.target;
  commands.insert(commands.end(), other.commands.begin(), other.commands.end());
}

std::optional<Recipe> RecipeFor(std::span<const SourceEntry> entries, const std::string& path) {
  std::optional<Recipe> recipe;
  for (const SourceEntry& entry : entries) {
    if (MatchesAny(entry.paths, path)) (recipe ? *recipe : recipe.emplace()).Add(entry.recipe);
  }
  return recipe;
}

std::vector<std::string> SourceSuffixes(std::span<const SourceEntry> entries) {
  std::vector<std::string> suffixes = SourceSuffixes();
  for (const SourceEntry& entry : entries) {
    for (const std::string& glob : entry.paths) {
      if (SuffixOf(glob).size() > 1) suffixes.emplace_back(SuffixOf(glob));
    }
  }
  return suffixes;
}

}  // namespace spvfit
