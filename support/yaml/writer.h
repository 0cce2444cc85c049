#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"

namespace spvfit {

// A scalar, or a collection on one line. YAML::Emitter spells each, so text always stays text.
class YamlValue {
 public:
  using Field = std::pair<std::string_view, YamlValue>;

  // Quoted only where YAML or a terminal needs it. In brackets or braces, text with a comma needs
  // Quoted().
  static YamlValue Text(std::string_view text);
  // Always quoted, and in ASCII: for text such as "1.10", which other readers take for a number.
  static YamlValue Quoted(std::string_view text);
  static YamlValue Number(int64_t number);
  static YamlValue Boolean(bool value);
  // [a, b]
  static YamlValue List(std::span<const YamlValue> items);
  // {a: 1, b: 2}
  static YamlValue Record(std::span<const Field> fields);

  const std::string& spelling() const { return spelling_; }

 private:
  explicit YamlValue(std::string spelling) : spelling_(std::move(spelling)) {}

  std::string spelling_;
};

using YamlValues = std::vector<YamlValue>;

// Writes a mapping for people to read and diff. The layout is ours because YAML::Emitter cannot
// wrap a list.
class YamlWriter {
 public:
  // Each line starts with `margin`; "# " comments the whole mapping out.
  explicit YamlWriter(std::string_view margin = "") : margin_(margin) {}

  const std::string& text() const { return text_; }

  // `line` is the program's own text, with no line break.
  void Comment(std::string_view line);
  void Entry(std::string_view key, const YamlValue& value);
  // In brackets, on as many lines as the items need.
  void WrappedList(std::string_view key, std::span<const YamlValue> items);
  // One item on each line, or `[]`.
  void BlockList(std::string_view key, std::span<const YamlValue> items);

  // A nested mapping, whose entries `write` adds.
  enum IfEmpty : uint8_t { kLeaveOut, kKeepKey };
  void Section(std::string_view key, absl::FunctionRef<void(YamlWriter&)> write,
               IfEmpty if_empty = kLeaveOut);

 private:
  // With its margin and colon.
  std::string Key(std::string_view key) const;

  std::string margin_;
  std::string text_;
};

}  // namespace spvfit
