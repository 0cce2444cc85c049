#include "support/yaml/reader.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "support/text/text.h"
#include "yaml-cpp/depthguard.h"

namespace spvfit {
namespace {

// What an editor does not show, and yaml-cpp's message does not name.
std::string_view InvisibleCause(std::string_view text) {
  if (absl::StrContains(text, "\n\t"))
    return "; a line is indented with a tab, and YAML takes only spaces";
  if (absl::StrContains(text, "\xC2\xA0"))
    return "; the file has a no-break space, as text copied from a web page may";
  return absl::StrContains(text, '\r') && !absl::StrContains(text, '\n')
             ? "; its lines end in CR alone"
             : "";
}

int LineOf(const YAML::Mark& mark) { return std::max(mark.line, 0) + 1; }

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

YamlReader::YamlReader(std::string file, std::string_view text)
    : file_(std::move(file)), root_{.key = "the document"} {
  try {
    // LoadAll() never returns on some stray commas, so a second document is sought by its marker.
    root_.node = YAML::Load(std::string(text));
  } catch (const YAML::DeepRecursion& error) {
    Fail({.line = LineOf(error.mark)},
         absl::StrCat("nested ", error.depth(), " levels deep, which is past the limit"));
    return;
  } catch (const YAML::Exception& error) {
    Fail({.line = LineOf(error.mark)},
         absl::StrCat("not valid YAML: ", error.msg, InvisibleCause(text)));
    return;
  }
  root_.line = LineOf(root_.node.Mark());
  const size_t start = std::max(root_.node.Mark().pos, 0) + 3;
  const size_t marker = std::min(text.find("\n---", start), text.find("\n...", start));
  if (marker != std::string_view::npos && text.find(':', marker) != std::string_view::npos) {
    const int line = 2 + static_cast<int>(std::count(text.begin(), text.begin() + marker, '\n'));
    Fail({.line = line}, "a second YAML document starts here; a file holds one");
  }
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
  if (!mapping.node.IsMap() && !mapping.node.IsNull())
    Fail(mapping, absl::StrCat(mapping.key, " must be a mapping of keys to values"));
  std::vector<Value> entries;
  if (!status_.ok()) return entries;
  absl::flat_hash_map<std::string, std::string> seen;
  for (const auto& entry : mapping.node) {
    const int line = LineOf(entry.first.Mark());
    entries.push_back({entry.second, Text({entry.first, "a key", line}), line});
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
  if (list == nullptr || list->node.IsNull() || !status_.ok()) return {};
  if (!list->node.IsSequence()) return {*list};
  std::vector<Value> items;
  for (const YAML::Node& item : list->node)
    items.push_back({item, list->key, item.IsNull() ? list->line : LineOf(item.Mark())});
  return items;
}

std::string YamlReader::Text(const Value& scalar) {
  if (scalar.node.IsScalar()) return scalar.node.Scalar();
  Fail(scalar, absl::StrCat(scalar.key, scalar.node.IsNull()
                                            ? " lacks a value"
                                            : " has a list or a mapping where one value belongs"));
  return "";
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
  if (!YAML::convert<bool>::decode(scalar.node, value))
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
