#include "support/json/writer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "nlohmann/json.hpp"

namespace spvfit {
namespace {

constexpr size_t kBufferBytes = size_t{64} * 1024;

constexpr bool IsPrintableAscii(char c) { return c >= ' ' && c <= '~'; }

// By byte: whether it stands for itself in every string.
constexpr auto kIsPlain = [] {
  std::array<bool, 256> plain{};
  for (char c = ' '; IsPrintableAscii(c); ++c)
    plain[static_cast<unsigned char>(c)] = c != '"' && c != '\\' && c != '#' && c != '<';
  return plain;
}();

// Escapes the start of `text`, which is not plain, and returns how many bytes that took.
size_t AppendEscaped(std::string_view text, bool in_html, std::string& out) {
  // CI services obey "##[" and "##vso[" anywhere in a line of their logs.
  if (text.starts_with("##")) {
    out += "\\u0023\\u0023";
    return 2;
  }
  switch (text.front()) {
    case '#':
      out += '#';
      return 1;
    case '<':
      out += in_html ? "\\u003c" : "<";
      return 1;
    case '\n':
      out += "\\n";
      return 1;
    case '"':
    case '\\':
      out += {'\\', text.front()};
      return 1;
    default:
      const std::string_view run(text.begin(), std::ranges::find_if(text, IsPrintableAscii));
      const std::string quoted = nlohmann::json(run).dump(-1, ' ', /*ensure_ascii=*/true,
                                                          nlohmann::json::error_handler_t::replace);
      out.append(quoted, 1, quoted.size() - 2);
      return run.size();
  }
}

}  // namespace

void JsonWriter::Real(double number) { Literal(nlohmann::json(number).dump()); }

JsonWriter& JsonWriter::Key(std::string_view key) {
  StartValue();
  AppendString(key);
  buffer_ += ':';
  if (style_.indented) buffer_ += ' ';
  after_key_ = true;
  return *this;
}

void JsonWriter::Value(std::string_view text) {
  StartValue();
  AppendString(text);
  EndValue();
}

void JsonWriter::Literal(std::string_view text) {
  StartValue();
  buffer_ += text;
  EndValue();
}

JsonWriter::Level JsonWriter::Open(char opener, bool breaks_lines) {
  StartValue();
  buffer_ += opener;
  return std::exchange(level_, {level_.depth + 1, breaks_lines});
}

void JsonWriter::Close(char closer, Level outer) {
  if (level_.breaks_lines && !(level_.is_empty && style_.indented)) BreakLine(outer.depth);
  buffer_ += closer;
  level_ = outer;
  EndValue();
}

void JsonWriter::StartValue() {
  if (std::exchange(after_key_, false)) return;
  if (!std::exchange(level_.is_empty, false)) buffer_ += ',';
  if (level_.breaks_lines) BreakLine(level_.depth);
}

void JsonWriter::EndValue() {
  if (level_.depth != 0 && buffer_.size() < kBufferBytes) return;
  out_ << buffer_;
  buffer_.clear();
}

void JsonWriter::BreakLine(size_t depth) {
  buffer_ += '\n';
  if (style_.indented) buffer_.append(2 * depth, ' ');
}

void JsonWriter::AppendString(std::string_view text) {
  buffer_ += '"';
  while (!text.empty()) {
    size_t plain = 0;
    while (plain < text.size() && kIsPlain[static_cast<unsigned char>(text[plain])]) ++plain;
    buffer_.append(text.data(), plain);
    text.remove_prefix(plain);
    if (!text.empty()) text.remove_prefix(AppendEscaped(text, style_.in_html, buffer_));
  }
  buffer_ += '"';
}

}  // namespace spvfit
