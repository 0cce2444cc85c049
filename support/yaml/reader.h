#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "support/text/errors.h"
#include "support/yaml/document.h"

namespace spvfit {

// Finds a name among many, whatever its letter case and underscores.
class NameIndex {
 public:
  // The name must outlive this.
  void Add(std::string_view name);
  // The position at which it was first added.
  std::optional<size_t> Find(std::string_view name) const;
  std::span<const std::string_view> names() const { return names_; }

 private:
  std::vector<std::string_view> names_;
  // By folded name.
  absl::flat_hash_map<std::string, size_t> positions_;
};

// Reads the YAML that users write. It keeps the first fault, with its file and line, and gives
// empty values from then on, so that a caller reads straight through and checks status() once.
class YamlReader {
 public:
  struct Value {
    const YamlNode* node = nullptr;
    // The key that it lies under, as the user wrote it.
    std::string key;
    int line = 1;

    bool is_null() const { return node == nullptr || node->kind == YamlNode::kNull; }
  };

  // A mapping whose keys are all known.
  class Fields {
   public:
    // Whatever the key's letter case and underscores; null if it is absent.
    const Value* Find(std::string_view key) const;

   private:
    friend class YamlReader;
    std::vector<Value> values_;
  };

  YamlReader(std::string file, std::string_view text, size_t max_values = kMaxYamlValues);
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;

  const std::string& file() const { return file_; }
  const Value& root() const { return root_; }
  const absl::Status& status() const { return status_; }

  void Fail(const Value& at, std::string_view message);
  // `what` is a noun, such as "capability".
  void FailUnknown(const Value& at, std::string_view what, std::string_view name,
                   std::span<const std::string_view> known);
  void FailRepeated(const Value& entry, std::string_view earlier_key);
  // Takes on the fault of a file that this one names.
  void Update(const absl::Status& other) { status_.Update(other); }

  // Each entry, at its key's line. Two spellings of one key are a fault.
  enum Keys : uint8_t { kAnySpelling, kExactKeys };
  std::vector<Value> Entries(const Value& mapping, Keys keys = kAnySpelling);
  Fields FieldsOf(const Value& mapping, std::span<const std::string_view> keys);
  // An absent or empty value has no items, and a lone scalar or mapping is one.
  std::vector<Value> Items(const Value* list);

  // Like Items(), for a list whose emptiness could be taken for "all" or "do not check".
  std::vector<Value> AtLeastOneItem(const Value* list);
  // A scalar that is a piece of another value, such as its key. It lives as long as the reader.
  Value ScalarFrom(const Value& whole, std::string text);

  std::string Text(const Value& scalar);
  std::string NonEmptyText(const Value& scalar);
  int64_t Integer(const Value& scalar, int64_t min, int64_t max);
  bool Boolean(const Value& scalar);
  // The position among a few `names` of the one given, whatever its letter case and underscores.
  std::optional<size_t> Choice(const Value& scalar, std::string_view what,
                               std::span<const std::string_view> names);

 private:
  std::string file_;
  YamlDocument document_;
  Value root_;
  absl::Status status_;
};

}  // namespace spvfit
