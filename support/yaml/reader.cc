#include "support/yaml/reader.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "support/text/text.h"
#include "yaml-cpp/yaml.h"

namespace spvfit {
namespace {

constexpr std::string_view kIsEmpty = " is empty; fill it in, or leave it out";

bool Is(const YamlReader::Value& value, YamlNode::Kind kind) {
  return value.node != nullptr && value.node->kind == kind;
}

bool SameName(std::string_view a, std::string_view b) { return a == b || Folded(a) == Folded(b); }

std::optional<size_t> FindName(std::string_view name, std::span<const std::string_view> names) {
  const auto found =
      std::ranges::find_if(names, [&](std::string_view it) { return SameName(it, name); });
  return found != names.end() ? std::optional(found - names.begin()) : std::nullopt;
}

}  // namespace

void NameIndex::Add(std::string_view name) {
  positions_.emplace(Folded(name), names_.size());
  names_.push_back(name);
}

std::optional<size_t> NameIndex::Find(std::string_view name) const {
  const auto found = positions_.find(Folded(name));
  return found != positions_.end() ? std::optional(found->second) : std::nullopt;
}

const YamlReader::Value* YamlReader::Fields::Find(std::string_view key) const {
  const auto found =
      std::ranges::find_if(values_, [&](const Value& value) { return SameName(value.key, key); });
  return found != values_.end() ? &*found : nullptr;
}

YamlReader::YamlReader(std::string file, std::string_view text, size_t max_values)
    : file_(std::move(file)), root_{.key = "the document"} {
  auto document = ParseYaml(text, file_, max_values);
  status_ = document.status();
  if (!document.ok()) return;
  document_ = std::move(*document);
  root_.node = &document_.front();
  root_.line = root_.node->line;
}

void YamlReader::Fail(const Value& at, std::string_view message) {
  status_.Update(Invalid(file_, ":", at.line, ": ", message));
}

void YamlReader::FailUnknown(const Value& at, std::string_view what, std::string_view name,
                             std::span<const std::string_view> known) {
  if (!status_.ok()) return;
  constexpr size_t kFewEnoughToList = 16;
  std::string hint = Suggestion(name, known);
  if (hint.empty() && known.size() <= kFewEnoughToList)
    hint = absl::StrCat("; expected ", Listed(known, "or"));
  Fail(at, absl::StrCat("unknown ", what, " '", name, "'", hint));
}

void YamlReader::FailRepeated(const Value& entry, std::string_view earlier_key) {
  Fail(entry,
       absl::StrCat("'", entry.key, "' is given twice: '", earlier_key, "' is the same key"));
}

std::vector<YamlReader::Value> YamlReader::Entries(const Value& mapping, Keys keys) {
  if (!Is(mapping, YamlNode::kMapping) && !mapping.is_null())
    Fail(mapping,
         absl::StrCat(
             mapping.key, " must be a mapping of keys to values",
             absl::StrContains(mapping.node->text, "\u00A0") ? "; it has a no-break space" : ""));
  std::vector<Value> entries;
  if (!status_.ok() || mapping.is_null()) return entries;
  absl::flat_hash_map<std::string, std::string> seen;
  const std::vector<const YamlNode*>& children = mapping.node->children;
  for (size_t i = 0; i + 1 < children.size(); i += 2) {
    const int line = children[i]->line;
    entries.push_back({children[i + 1], Text({children[i], "a key", line}), line});
    const std::string& key = entries.back().key;
    if (const auto [earlier, added] = seen.emplace(keys == kExactKeys ? key : Folded(key), key);
        !added)
      FailRepeated(entries.back(), earlier->second);
  }
  return entries;
}

YamlReader::Fields YamlReader::FieldsOf(const Value& mapping,
                                        std::span<const std::string_view> keys) {
  Fields fields;
  fields.values_ = Entries(mapping);
  for (const Value& value : fields.values_) {
    if (!FindName(value.key, keys)) FailUnknown(value, "key", value.key, keys);
  }
  return fields;
}

std::vector<YamlReader::Value> YamlReader::Items(const Value* list) {
  if (list == nullptr || list->is_null() || !status_.ok()) return {};
  if (!Is(*list, YamlNode::kList)) return {*list};
  // Each item has a copy of the key, for messages.
  constexpr size_t kLongestKey = 100;
  std::vector<Value> items;
  items.reserve(list->node->children.size());
  for (const YamlNode* item : list->node->children) {
    items.push_back({item, list->key.substr(0, kLongestKey),
                     item->kind == YamlNode::kNull ? list->line : item->line});
  }
  return items;
}

std::vector<YamlReader::Value> YamlReader::AtLeastOneItem(const Value* list) {
  std::vector<Value> items = Items(list);
  if (list != nullptr && items.empty()) Fail(*list, absl::StrCat(list->key, kIsEmpty));
  return items;
}

YamlReader::Value YamlReader::ScalarFrom(const Value& whole, std::string text) {
  document_.push_back({YamlNode::kScalar, whole.line, std::move(text)});
  return {&document_.back(), whole.key, whole.line};
}

std::string YamlReader::Text(const Value& scalar) {
  if (Is(scalar, YamlNode::kScalar)) return scalar.node->text;
  Fail(scalar, absl::StrCat(scalar.key, scalar.is_null()
                                            ? " lacks a value"
                                            : " has a list or a mapping where one value belongs"));
  return "";
}

std::string YamlReader::NonEmptyText(const Value& scalar) {
  std::string text = Text(scalar);
  if (text.empty()) Fail(scalar, absl::StrCat(scalar.key, kIsEmpty));
  return text;
}

int64_t YamlReader::Integer(const Value& scalar, int64_t min, int64_t max) {
  const std::string text = Text(scalar);
  const auto value = ParseInteger(text);
  if (value && *value >= min && *value <= max) return *value;
  Fail(scalar, absl::StrCat(scalar.key, " must be a whole number from ", min, " to ", max,
                            ", not '", text, "'"));
  return min;
}

bool YamlReader::Boolean(const Value& scalar) {
  bool value = false;
  if (!YAML::convert<bool>::decode(YAML::Node(Text(scalar)), value))
    Fail(scalar, absl::StrCat(scalar.key, " must be true or false, not '", Text(scalar), "'"));
  return value;
}

std::optional<size_t> YamlReader::Choice(const Value& scalar, std::string_view what,
                                         std::span<const std::string_view> names) {
  const std::string name = Text(scalar);
  const auto index = status_.ok() ? FindName(name, names) : std::nullopt;
  if (!index) FailUnknown(scalar, what, name, names);
  return index;
}

}  // namespace spvfit
