#include "support/yaml/writer.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "support/text/text.h"
#include "utf8.h"
#include "yaml-cpp/yaml.h"

namespace spvfit {
namespace {

constexpr size_t kLineWidth = 100;
// YAML allows a key of up to 1,024 characters, unless a question mark announces it.
constexpr size_t kLongestPlainKey = 1000;

template <typename... Parts>
std::string Emitted(const Parts&... parts) {
  YAML::Emitter emitter;
  (emitter << ... << parts);
  return {emitter.c_str(), emitter.size()};
}

}  // namespace

YamlValue YamlValue::Text(std::string_view text) {
  // Only quoted text has escapes, and those are for characters, so stray bytes must stay bytes.
  if (Printable(text) != text && utf8::is_valid(text.begin(), text.end())) return Quoted(text);
  return YamlValue(Emitted(std::string(text)));
}

YamlValue YamlValue::Quoted(std::string_view text) {
  // CI services obey "##[" and "##vso[" anywhere in a line of their logs.
  return YamlValue(
      absl::StrReplaceAll(Emitted(YAML::EscapeNonAscii, YAML::DoubleQuoted, std::string(text)),
                          {{"##", "\\x23\\x23"}}));
}

YamlValue YamlValue::Number(int64_t number) { return YamlValue(absl::StrCat(number)); }

YamlValue YamlValue::Boolean(bool value) { return YamlValue(value ? "true" : "false"); }

YamlValue YamlValue::List(std::span<const YamlValue> items) {
  const auto append = [](std::string* out, const YamlValue& item) { *out += item.spelling(); };
  return YamlValue(absl::StrCat("[", absl::StrJoin(items, ", ", append), "]"));
}

YamlValue YamlValue::Record(std::span<const Field> fields) {
  const auto append = [](std::string* out, const Field& field) {
    absl::StrAppend(out, Text(field.first).spelling(), ": ", field.second.spelling());
  };
  return YamlValue(absl::StrCat("{", absl::StrJoin(fields, ", ", append), "}"));
}

std::string YamlWriter::Key(std::string_view key) const {
  const std::string spelling = YamlValue::Text(key).spelling();
  return spelling.size() <= kLongestPlainKey
             ? absl::StrCat(margin_, spelling, ":")
             : absl::StrCat(margin_, "? ", spelling, "\n", margin_, ":");
}

void YamlWriter::Comment(std::string_view line) {
  absl::StrAppend(&text_, margin_, "# ", line, "\n");
}

void YamlWriter::Entry(std::string_view key, const YamlValue& value) {
  absl::StrAppend(&text_, Key(key), " ", value.spelling(), "\n");
}

void YamlWriter::WrappedList(std::string_view key, std::span<const YamlValue> items) {
  std::string line = Key(key) + " [";
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string& item = items[i].spelling();
    if (i != 0 && line.size() + item.size() + 2 > kLineWidth) {
      absl::StrAppend(&text_, line, "\n");
      line = margin_ + " ";
    }
    absl::StrAppend(&line, i != 0 ? " " : "", item, i + 1 < items.size() ? "," : "");
  }
  absl::StrAppend(&text_, line, "]\n");
}

void YamlWriter::BlockList(std::string_view key, std::span<const YamlValue> items) {
  absl::StrAppend(&text_, Key(key), items.empty() ? " []\n" : "\n");
  for (const YamlValue& item : items)
    absl::StrAppend(&text_, margin_, "  - ", item.spelling(), "\n");
}

void YamlWriter::Section(std::string_view key, absl::FunctionRef<void(YamlWriter&)> write,
                         IfEmpty if_empty) {
  YamlWriter entries(margin_ + "  ");
  write(entries);
  if (!entries.text_.empty() || if_empty == kKeepKey)
    absl::StrAppend(&text_, Key(key), "\n", entries.text_);
}

}  // namespace spvfit
