#include "spvfit/sources/declarations.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "spvfit/sources/scan.h"

namespace spvfit {
namespace {

struct Spelling {
  std::string_view instruction;
  // Each is the start of a word.
  std::string_view words;
  // What ends a literal of the type, if anything does.
  std::string_view suffix = "";
};

// GLSL 4.60, "Basic Types" and "Compute Shader Inputs"; GL_EXT_shader_explicit_arithmetic_types.
constexpr auto kSpellings = std::to_array<Spelling>({
    {"OpTypeFloat 64", "double dvec dmat float64_t f64vec f64mat", "lf"},
    {"OpTypeFloat 16", "float16_t f16vec f16mat", "hf"},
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

bool HasSpelling(std::string_view line, const Spelling& spelling) {
  const std::vector<std::string_view> starts = absl::StrSplit(spelling.words, ' ');
  return std::ranges::any_of(WordsOf(line), [&](std::string_view word) {
    if (absl::ascii_isdigit(word.front()))
      return !spelling.suffix.empty() && absl::EndsWithIgnoreCase(word, spelling.suffix);
    return std::ranges::any_of(starts, [&](std::string_view it) { return Spells(word, it); });
  });
}

using LineTest = std::function<bool(std::string_view line)>;

// Tells the line that declares what an instruction defines; null if no word would show that line.
LineTest TestFor(std::string_view instruction) {
  const std::vector<std::string_view> words = WordsOf(instruction);
  if (words.size() > 2 && words[1] == "OpVariable" &&
      (words.back() == "Input" || words.back() == "Output")) {
    const std::array<std::string_view, 3> wanted = {
        "layout", words.back() == "Input" ? "in" : "out", words[0]};
    return [wanted](std::string_view line) {
      const std::vector<std::string_view> found = WordsOf(line);
      return std::ranges::all_of(
          wanted, [&](std::string_view it) { return std::ranges::count(found, it) != 0; });
    };
  }
  const auto* spelling = std::ranges::find_if(kSpellings, [&](const Spelling& it) {
    return absl::StrContains(instruction, it.instruction);
  });
  if (spelling == kSpellings.end()) return nullptr;
  return [spelling](std::string_view line) { return HasSpelling(line, *spelling); };
}

// "#ifndef NAME", and then "#define NAME" with no value.
bool StartsGuard(const std::vector<std::string>& lines, size_t at) {
  const std::vector<std::string_view> words = WordsOf(lines[at]);
  return words.size() == 2 && words[0] == "ifndef" && at + 1 < lines.size() &&
         WordsOf(lines[at + 1]) == std::vector<std::string_view>{"define", words[1]};
}

// A file's lines of code, with those blank that may have been left out. No condition is evaluated:
// a branch is known to be taken only if it holds the line `used`, from 1, or is an include guard.
std::vector<std::string> CompiledLines(const SourceFile& file, size_t used) {
  struct Branch {
    size_t start;
    bool is_guard;
  };
  std::vector<std::string> lines = LinesOfCode(file.text);
  std::vector<Branch> open;
  std::vector<size_t> kept;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string_view directive = DirectiveOf(lines[i]);
    const bool is_alternative = directive == "else" || directive == "elif";
    if ((is_alternative || directive == "endif") && !open.empty()) {
      const Branch branch = open.back();
      open.pop_back();
      const bool is_taken = branch.is_guard || (branch.start < used && used <= i);
      for (; !is_taken && !kept.empty() && kept.back() > branch.start; kept.pop_back())
        lines[kept.back()].clear();
    }
    if (is_alternative || directive.starts_with("if")) open.push_back({i, StartsGuard(lines, i)});
    kept.push_back(i);
  }
  return lines;
}

// The file that a line of `includer` includes, if any.
const SourceFile* IncludedBy(const SourceFile& includer, std::string_view line) {
  const size_t start = line.find_first_of("\"<");
  if (DirectiveOf(line) != "include" || start == std::string_view::npos) return nullptr;
  const std::string name(line.substr(start, line.find_first_of("\">", start + 1) - start));
  const auto found = includer.includes.find(name);
  return found != includer.includes.end() ? found->second : nullptr;
}

}  // namespace

SourcePlace DeclarationOf(std::string_view instruction, const SourceTree& tree, SourcePlace use) {
  const LineTest declares = TestFor(instruction);
  if (!declares) return use;
  std::vector<const SourceFile*> files = {&tree.source()};
  if (use.file != nullptr) {
    const std::vector<std::string> lines = CompiledLines(*use.file, use.line);
    for (size_t line = std::min(use.line, lines.size()); line > 0; --line) {
      if (declares(lines[line - 1])) return {use.file, line};
    }
    if (use.file != files.front()) files.push_back(use.file);
  }
  for (size_t next = 0; next < files.size(); ++next) {
    const SourceFile* file = files[next];
    const std::vector<std::string> lines = CompiledLines(*file, file == use.file ? use.line : 0);
    for (size_t i = 0; i < lines.size(); ++i) {
      if (file != use.file && declares(lines[i])) return {file, i + 1};
      const SourceFile* included = IncludedBy(*file, lines[i]);
      if (included != nullptr && std::ranges::count(files, included) == 0)
        files.push_back(included);
    }
  }
  return use;
}

}  // namespace spvfit
