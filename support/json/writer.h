#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ostream>
#include <ranges>
#include <string>
#include <string_view>

namespace spvfit {

struct JsonStyle {
  // A line for each member and item, two spaces to a level.
  bool indented = false;
  // "<" is escaped, so that no string can end the HTML script element around the document.
  bool in_html = false;
};

// Writes one JSON document as it goes, since building a tree for each of 200,000 findings would
// take longer than finding them. The output is ASCII; bytes that are not UTF-8 become U+FFFD.
//
//   json.Object([&] {
//     json.Member("path", path);
//     json.Key("findings").Array(findings, [&](const Finding& it) { json.Value(it.message); });
//   });
class JsonWriter {
 public:
  explicit JsonWriter(std::ostream& out, JsonStyle style = {}) : out_(out), style_(style) {}

  // The next call writes the member's value.
  JsonWriter& Key(std::string_view key);

  void Value(std::string_view text);
  void Value(std::nullopt_t) { Literal("null"); }
  template <std::integral Number>
  void Value(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      Literal(number ? "true" : "false");
    } else {
      Literal(std::to_string(number));
    }
  }
  // It must be finite.
  template <std::floating_point Number>
  void Value(Number number) {
    Real(number);
  }
  template <typename T>
  void Value(const std::optional<T>& value) {
    value ? Value(*value) : Value(std::nullopt);
  }
  template <std::ranges::range Range>
    requires(!std::convertible_to<Range, std::string_view>)
  void Value(const Range& items) {
    Array(items, [&](const auto& item) { Value(item); });
  }

  void Member(std::string_view key, const auto& value) { Key(key).Value(value); }
  void MemberUnlessEmpty(std::string_view key, const auto& value) {
    if (!value.empty()) Member(key, value);
  }

  void Object(const auto& write_members) { Enclose('{', '}', style_.indented, write_members); }
  void Array(const auto& write_items) { Enclose('[', ']', style_.indented, write_items); }
  void Array(const auto& items, const auto& write_item) {
    Array([&] {
      for (const auto& item : items) write_item(item);
    });
  }
  // An array with a line for each item, which suits grep and diff.
  void Lines(const auto& write_items) { Enclose('[', ']', /*breaks_lines=*/true, write_items); }

 private:
  struct Level {
    size_t depth = 0;
    bool breaks_lines = false;
    bool is_empty = true;
  };

  void Enclose(char opener, char closer, bool breaks_lines, const auto& write_contents) {
    const Level outer = Open(opener, breaks_lines);
    write_contents();
    Close(closer, outer);
  }

  Level Open(char opener, bool breaks_lines);
  void Close(char closer, Level outer);
  void Literal(std::string_view text);
  void Real(double number);
  void StartValue();
  void EndValue();
  void BreakLine(size_t depth);
  void AppendString(std::string_view text);

  std::ostream& out_;
  JsonStyle style_;
  std::string buffer_;
  Level level_;
  bool after_key_ = false;
};

}  // namespace spvfit
