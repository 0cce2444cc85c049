#include "spvfit/sources/languages.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

constexpr std::string_view kGlsl = ".glsl";
constexpr auto kOtherLanguages = std::to_array<std::string_view>({".hlsl", ".slang", ".wgsl"});
constexpr auto kIncludes = std::to_array<std::string_view>(
    {kGlsl, ".glsli", ".glslh", ".glslinc", ".h", ".hlsli", ".inc", ".inl"});

}  // namespace

std::string_view SuffixOf(std::string_view path) {
  const size_t last = path.find_last_of("./");
  return last == std::string_view::npos || path[last] == '/' ? "" : path.substr(last);
}

std::optional<size_t> StageOfName(std::string_view path) {
  const std::string lower = absl::AsciiStrToLower(path);
  const auto* stage =
      std::ranges::find(kGlslStages, SuffixOf(absl::StripSuffix(lower, kGlsl)), &GlslStage::suffix);
  if (stage == kGlslStages.end()) return std::nullopt;
  return stage - kGlslStages.begin();
}

bool IsInOtherLanguage(std::string_view path) {
  return std::ranges::count(kOtherLanguages, absl::AsciiStrToLower(SuffixOf(path))) != 0;
}

bool IsNamedAsInclude(std::string_view path) {
  return std::ranges::count(kIncludes, absl::AsciiStrToLower(SuffixOf(path))) != 0 &&
         !StageOfName(path);
}

std::vector<std::string> SourceSuffixes() {
  std::vector<std::string> suffixes(kOtherLanguages.begin(), kOtherLanguages.end());
  suffixes.emplace_back(kGlsl);
  for (const GlslStage& stage : kGlslStages) suffixes.emplace_back(stage.suffix);
  return suffixes;
}

}  // namespace spvfit
