#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "rules/findings/finding.h"
#include "support/files/file_system.h"

namespace spvfit::lsp {

// Part of one line. All count from zero, and the columns in UTF-16 code units.
struct Span {
  // Resolved.
  std::string file;
  size_t line = 0;
  size_t start = 0;
  size_t end = 0;

  friend auto operator<=>(const Span&, const Span&) = default;
};

struct Related {
  Span span;
  std::string message;

  friend auto operator<=>(const Related&, const Related&) = default;
};

struct Diagnostic {
  Span span;
  Severity severity = Severity::kError;
  // Empty for what is no rule's finding.
  std::string_view rule;
  std::string message;
  std::vector<Related> related;

  friend auto operator<=>(const Diagnostic&, const Diagnostic&) = default;
};

// Turns the lines that findings have into spans, reading each file once.
class SpanFinder {
 public:
  explicit SpanFinder(const FileSystem& files) : files_(files) {}

  std::string Resolved(const std::string& path) const {
    return files_.Resolve(path).value_or(path);
  }
  bool Exists(const std::string& path) const;

  // `word` if the line has it just once, or else the line less its margins. `line` is from 1, and
  // one that the file lacks gives the nearest.
  Span Find(const std::string& path, size_t line, std::string_view word = "");
  // The `#include` in `path` that names `included`, or failing that the first.
  Span FindInclude(const std::string& path, const std::string& included);

 private:
  // Never empty.
  const std::vector<std::string>& LinesOf(const std::string& path);

  const FileSystem& files_;
  absl::flat_hash_map<std::string, std::vector<std::string>> lines_;
};

}  // namespace spvfit::lsp
