#include "spvfit/sources/declarations.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace spvfit {
namespace {

struct Spelling {
  std::string_view instruction;
  // Each is the start of a word.
  std::string_view words;
};

// GLSL 4.60, "Basic Types" and "Compute Shader Inputs"; GL_EXT_shader_explicit_arithmetic_types.
constexpr auto kSpellings = std::to_array<Spelling>({
    {"OpTypeFloat 64", "double dvec dmat float64_t f64vec f64mat"},
    {"OpTypeFloat 16", "float16_t f16vec f16mat"},
    {"OpTypeInt 64", "int64_t uint64_t i64vec u64vec"},
    {"OpTypeInt 16", "int16_t uint16_t i16vec u16vec"},
    {"OpTypeInt 8", "int8_t uint8_t i8vec u8vec"},
    {"LocalSize", "local_size_"},
    // The WorkgroupSize built-in.
    {"ConstantComposite %uintx3", "local_size_"},
});

// `word` is `start`, or goes on as "dvec3" and "local_size_x" do, but not as "doubleSided" does.
bool Spells(std::string_view word, std::string_view start) {
  return word.starts_with(start) && (word.size() == start.size() || start.ends_with('_') ||
                                     absl::ascii_isdigit(word[start.size()]));
}

// Those lines of a file that hold one of the words outside a comment.
std::vector<size_t> LinesWith(const SourceFile& file, const std::vector<std::string_view>& starts) {
  const auto is_letter = [](char it) { return absl::ascii_isalnum(it) || it == '_'; };
  std::vector<size_t> lines;
  size_t line = 1;
  for (std::string_view rest = file.text; !rest.empty();) {
    size_t length = std::max<size_t>(std::ranges::find_if_not(rest, is_letter) - rest.begin(), 1);
    if (rest.starts_with("//")) length = rest.find('\n');
    if (rest.starts_with("/*")) length = rest.find("*/", 2);
    const std::string_view token = rest.substr(0, length);
    if (std::ranges::any_of(starts, [&](std::string_view it) { return Spells(token, it); }))
      lines.push_back(line);
    line += std::ranges::count(token, '\n');
    rest.remove_prefix(token.size());
  }
  return lines;
}

}  // namespace

SourcePlace DeclarationOf(std::string_view instruction, const SourceTree& tree, SourcePlace use) {
  const auto* spelling = std::ranges::find_if(kSpellings, [&](const Spelling& it) {
    return absl::StrContains(instruction, it.instruction);
  });
  if (spelling == kSpellings.end()) return use;
  const std::vector<std::string_view> starts = absl::StrSplit(spelling->words, ' ');
  if (use.file != nullptr) {
    const std::vector<size_t> lines = LinesWith(*use.file, starts);
    const auto below = std::ranges::upper_bound(lines, use.line);
    if (below != lines.begin()) return {use.file, *std::prev(below)};
  }
  for (const auto& file : tree.files) {
    if (file.get() == use.file) continue;
    if (const std::vector<size_t> lines = LinesWith(*file, starts); !lines.empty())
      return {file.get(), lines.front()};
  }
  return use;
}

}  // namespace spvfit
