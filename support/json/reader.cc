#include "support/json/reader.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "nlohmann/json.hpp"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Json = nlohmann::json;
using Value = JsonReader::Value;

// Follows nlohmann's parser as far as the text is JSON, or until it is nested too deeply.
class Outliner : public Json::json_sax_t {
 public:
  JsonOutline Take() && { return std::move(outline_); }

  bool start_object(size_t) override {
    if (depth_ == 1 && !outline_.entries.empty()) outline_.entries.back().is_object = true;
    return Enter();
  }
  bool key(std::string& name) override {
    if (depth_ == 1) outline_.entries.push_back({.key = name});
    return true;
  }
  bool end_object() override { return Leave(); }
  bool start_array(size_t) override { return Enter(); }
  bool end_array() override { return Leave(); }
  bool parse_error(size_t, const std::string&, const Json::exception&) override { return false; }

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(int64_t) override { return true; }
  bool number_unsigned(uint64_t) override { return true; }
  bool number_float(double, const std::string&) override { return true; }
  bool string(std::string&) override { return true; }
  bool binary(Json::binary_t&) override { return true; }

 private:
  bool Enter() {
    outline_.too_deep = ++depth_ > kMaxJsonDepth;
    return !outline_.too_deep;
  }
  bool Leave() {
    --depth_;
    return true;
  }

  JsonOutline outline_;
  size_t depth_ = 0;
};

// People note a dump's origin at its top, in YAML's way too. The parser knows only JavaScript's.
std::string WithoutHashComments(std::string_view text) {
  std::string lines;
  while (absl::StripLeadingAsciiWhitespace(text).starts_with('#')) {
    const size_t end = std::min(text.find('\n', text.find('#')), text.size());
    lines.append(std::ranges::count(text.substr(0, end), '\n'), '\n');
    text.remove_prefix(end);
  }
  return absl::StrCat(lines, text);
}

Value Member(const Value& object, std::string_view key, const Json* node) {
  return {node != nullptr && !node->is_null() ? node : nullptr, std::string(key),
          absl::StrCat(object.path, object.path.empty() ? "" : ".", key)};
}

int64_t Saturated(uint64_t number) {
  return static_cast<int64_t>(std::min<uint64_t>(number, INT64_MAX));
}

std::optional<int64_t> IntegerIn(const Json& node) {
  if (node.is_number_unsigned()) return Saturated(node.get<uint64_t>());
  if (node.is_number_integer()) return node.get<int64_t>();
  if (!node.is_string()) return std::nullopt;
  const auto& text = node.get_ref<const std::string&>();
  uint64_t number = 0;
  const bool is_unsigned =
      text.starts_with("0x") ? absl::SimpleHexAtoi(text, &number) : absl::SimpleAtoi(text, &number);
  return is_unsigned ? Saturated(number) : ParseInteger(text);
}

}  // namespace

JsonOutline OutlineOf(std::string_view text) {
  Outliner outliner;
  Json::sax_parse(WithoutHashComments(text), &outliner, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return std::move(outliner).Take();
}

bool Value::is_list() const { return present() && node->is_array(); }
bool Value::is_object() const { return present() && node->is_object(); }
bool Value::is_text() const { return present() && node->is_string(); }
bool Value::is_blank() const {
  return !present() || (is_text() ? node->get_ref<const std::string&>().empty() : node->empty());
}

JsonReader::JsonReader(std::string file, std::string_view text) : file_(std::move(file)) {
  if (OutlineOf(text).too_deep) {
    status_ = Invalid(file_, ": nested more than ", kMaxJsonDepth, " levels deep");
    return;
  }
  try {
    document_ = std::make_shared<const Json>(Json::parse(
        WithoutHashComments(text), nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
  } catch (const Json::exception& error) {
    // Between the library's own tag and its quotation of the input, which may be huge.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    status_ = Invalid(file_, ": not valid JSON: ", cause.substr(0, cause.find("; last read")));
  }
}

void JsonReader::Fail(const Value& at, std::string_view problem) {
  Update(Invalid(file_, ": ", at.path.empty() ? "the document" : at.path, " ", problem));
}

bool JsonReader::Expect(const Value& value, bool as_expected, std::string_view what) {
  if (value.present() && !as_expected) Fail(value, absl::StrCat("must be ", what));
  return as_expected;
}

Value JsonReader::Find(const Value& object, std::string_view key) {
  if (!Expect(object, object.is_object(), "an object")) return Member(object, key, nullptr);
  const auto found = object.node->find(key);
  return Member(object, key, found != object.node->end() ? &*found : nullptr);
}

Value JsonReader::Require(const Value& object, std::string_view key) {
  Value value = Find(object, key);
  if (!value.present()) Fail(value, "is missing");
  return value;
}

std::vector<Value> JsonReader::Entries(const Value& object) {
  std::vector<Value> entries;
  if (!Expect(object, object.is_object(), "an object")) return entries;
  for (const auto& [key, node] : object.node->get_ref<const Json::object_t&>())
    entries.push_back(Member(object, key, &node));
  return entries;
}

std::vector<Value> JsonReader::Items(const Value& list) {
  std::vector<Value> items;
  if (!Expect(list, list.is_list(), "a list")) return items;
  for (const Json& node : *list.node)
    items.push_back({&node, list.key, absl::StrCat(list.path, "[", items.size(), "]")});
  return items;
}

std::string JsonReader::Text(const Value& value) {
  return Expect(value, value.is_text(), "text") ? value.node->get<std::string>() : "";
}

int64_t JsonReader::Integer(const Value& value, int64_t min, int64_t max) {
  const std::optional<int64_t> number = value.present() ? IntegerIn(*value.node) : std::nullopt;
  if (number && *number >= min && *number <= max) return *number;
  Fail(value, absl::StrCat("must be a whole number from ", min,
                           max == INT64_MAX ? " up" : absl::StrCat(" to ", max)));
  return min;
}

bool JsonReader::Boolean(const Value& value) {
  if (!value.present()) return false;
  if (value.node->is_boolean()) return value.node->get<bool>();
  const std::string text = value.is_text() ? Text(value) : "";
  const std::optional<int64_t> number = IntegerIn(*value.node);
  const bool is_true = text == "true" || number == 1;
  Expect(value, is_true || text == "false" || number == 0, "true or false");
  return is_true;
}

}  // namespace spvfit
