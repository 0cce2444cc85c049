#include "support/json/reader.h"

#include <algorithm>
#include <optional>
#include <span>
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
class Outliner final : public Json::json_sax_t {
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
  bool Enter() { return ++depth_ <= kMaxJsonDepth; }
  bool Leave() {
    --depth_;
    return true;
  }

  JsonOutline outline_;
  size_t depth_ = 0;
};

// Builds a document, and stops at what nlohmann's own builder would let by: nesting so deep that
// using the document overflows the stack, and a key with two values, of which it keeps the last.
class Builder final : public Json::json_sax_t {
 public:
  explicit Builder(JsonReader::Repeats repeats) : repeats_(repeats) {}

  Json Take() && { return std::move(open_.front().value); }
  const std::string& problem() const { return problem_; }

  bool start_object(size_t) override { return Enter(Json::object()); }
  bool key(std::string& name) override {
    open_.back().key = std::move(name);
    return true;
  }
  bool end_object() override { return Leave(); }
  bool start_array(size_t) override { return Enter(Json::array()); }
  bool end_array() override { return Leave(); }
  bool parse_error(size_t, const std::string&, const Json::exception& error) override {
    // Between the library's own tag and its quotation of the input, which may be huge.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    return Stop(absl::StrCat("not valid JSON: ", cause.substr(0, cause.find("; last read"))));
  }

  bool null() override { return Add(nullptr); }
  bool boolean(bool value) override { return Add(value); }
  bool number_integer(int64_t value) override { return Add(value); }
  bool number_unsigned(uint64_t value) override { return Add(value); }
  bool number_float(double value, const std::string&) override { return Add(value); }
  bool string(std::string& value) override { return Add(value); }
  bool binary(Json::binary_t&) override { return true; }

 private:
  // An object or a list whose end is yet to come.
  struct Open {
    Json value;
    // Of the member that is being read.
    std::string key;
  };

  bool Enter(Json empty) {
    if (open_.size() > kMaxJsonDepth)
      return Stop(absl::StrCat("nested more than ", kMaxJsonDepth, " levels deep"));
    open_.push_back({std::move(empty)});
    return true;
  }

  bool Leave() {
    Json value = std::move(open_.back().value);
    open_.pop_back();
    return Add(std::move(value));
  }

  bool Add(Json value) {
    auto& [parent, name] = open_.back();
    if (open_.size() == 1) {
      parent = std::move(value);
    } else if (parent.is_array()) {
      parent.push_back(std::move(value));
    } else if (const auto [member, is_new] = parent.get_ref<Json::object_t&>().try_emplace(name);
               is_new || repeats_ == JsonReader::Repeats::kKeepLast) {
      member->second = std::move(value);
    } else if (member->second != value) {
      return Stop(absl::StrCat(Path(), " is given twice, with different values"));
    }
    return true;
  }

  std::string Path() const {
    std::string path;
    for (const auto& [value, name] : std::span(open_).subspan(1)) {
      if (value.is_array()) {
        absl::StrAppend(&path, "[", value.size(), "]");
      } else {
        absl::StrAppend(&path, path.empty() ? "" : ".", name);
      }
    }
    return path;
  }

  bool Stop(std::string problem) {
    problem_ = std::move(problem);
    return false;
  }

  JsonReader::Repeats repeats_;
  // The first is the place for the whole document.
  std::vector<Open> open_ = std::vector<Open>(1);
  std::string problem_;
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

bool Parse(std::string_view text, Json::json_sax_t& listener) {
  return Json::sax_parse(WithoutHashComments(text), &listener, Json::input_format_t::json,
                         /*strict=*/true, /*ignore_comments=*/true);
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
  Parse(text, outliner);
  return std::move(outliner).Take();
}

bool Value::is_list() const { return present() && node->is_array(); }
bool Value::is_object() const { return present() && node->is_object(); }
bool Value::is_text() const { return present() && node->is_string(); }
bool Value::is_blank() const {
  return !present() || (is_text() ? node->get_ref<const std::string&>().empty() : node->empty());
}

JsonReader::JsonReader(std::string file, std::string_view text, Repeats repeats)
    : file_(std::move(file)) {
  Builder builder(repeats);
  if (Parse(text, builder)) {
    document_ = std::make_shared<const Json>(std::move(builder).Take());
  } else {
    status_ = Invalid(file_, ": ", builder.problem());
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
