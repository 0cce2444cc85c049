#include "tools/lsp/diagnostic.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "spvfit/sources/include_graph.h"
#include "spvfit/sources/scan.h"
#include "support/files/paths.h"

namespace spvfit::lsp {
namespace {

// In UTF-8 each character has one byte that is no continuation, and those of four bytes need a
// surrogate pair.
size_t Utf16Length(std::string_view text) {
  size_t units = 0;
  for (const unsigned char byte : text)
    units += ((byte & 0xC0) != 0x80 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
  return units;
}

}  // namespace

bool SpanFinder::Exists(const std::string& path) const {
  const absl::StatusOr<FileInfo> info = files_.Stat(path);
  return info.ok() && info->kind == FileInfo::kFile;
}

const std::vector<std::string>& SpanFinder::LinesOf(const std::string& path) {
  const auto [lines, is_new] = lines_.try_emplace(path);
  if (is_new) {
    SourceFile file = {path};
    if (Exists(path) && !absl::EndsWithIgnoreCase(path, ".spv")) file.Read(files_);
    lines->second = absl::StrSplit(file.text, '\n');
  }
  return lines->second;
}

Span SpanFinder::Find(const std::string& path, size_t line, std::string_view word) {
  const std::vector<std::string>& lines = LinesOf(path);
  const size_t index = std::clamp<size_t>(line, 1, lines.size()) - 1;
  const std::string_view text = lines[index];
  const std::vector<std::string_view> words = WordsOf(text);
  const std::string_view marked = std::ranges::count(words, word) == 1
                                      ? *std::ranges::find(words, word)
                                      : absl::StripAsciiWhitespace(text);
  const size_t start = Utf16Length(text.substr(0, marked.data() - text.data()));
  return {Resolved(path), index, start, start + Utf16Length(marked)};
}

Span SpanFinder::FindInclude(const std::string& path, const std::string& included) {
  const std::string name = FileNameOf(included);
  const std::vector<std::string>& lines = LinesOf(path);
  const auto is_include = [](const std::string& it) { return DirectiveOf(it) == "include"; };
  auto found = std::ranges::find_if(
      lines, [&](const std::string& it) { return is_include(it) && absl::StrContains(it, name); });
  if (found == lines.end()) found = std::ranges::find_if(lines, is_include);
  return Find(path, found != lines.end() ? found - lines.begin() + 1 : 1);
}

}  // namespace spvfit::lsp
