#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "nlohmann/json_fwd.hpp"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxJsonDepth = 64;

// The shape of a JSON text up to its first fault, so that even a damaged file can be recognised.
struct JsonOutline {
  struct Entry {
    std::string key;
    bool is_object = false;
  };
  // The members of the outermost object.
  std::vector<Entry> entries;
};

JsonOutline OutlineOf(std::string_view text);

// Reads the JSON that tools write. It keeps the first fault, with its file and place, and gives
// empty values in its stead, so that a caller reads straight through and checks status() once.
class JsonReader {
 public:
  // A null counts as absent.
  struct Value {
    const nlohmann::json* node = nullptr;
    std::string key;
    // Such as "properties.limits.maxTexelOffset".
    std::string path;

    bool present() const { return node != nullptr; }
    bool is_list() const;
    bool is_object() const;
    bool is_text() const;
    // Absent, or text, a list or an object with nothing in it.
    bool is_blank() const;
  };

  // What to do about a key that an object has twice, with different values.
  enum class Repeats : uint8_t { kRefuse, kKeepLast };

  JsonReader(std::string file, std::string_view text, Repeats repeats = Repeats::kRefuse);

  const std::string& file() const { return file_; }
  Value root() const { return {document_.get()}; }
  const absl::Status& status() const { return status_; }

  // `problem` continues a sentence whose subject is the value.
  void Fail(const Value& at, std::string_view problem);
  // Takes on the fault of a file that this one names.
  void Update(const absl::Status& other) { status_.Update(other); }

  // What is absent has no members or items.
  Value Find(const Value& object, std::string_view key);
  Value Require(const Value& object, std::string_view key);
  std::vector<Value> Entries(const Value& object);
  std::vector<Value> Items(const Value& list);

  // Empty if absent.
  std::string Text(const Value& value);
  // Also from decimal or hexadecimal text. What only 64 unsigned bits hold becomes INT64_MAX.
  int64_t Integer(const Value& value, int64_t min = 0, int64_t max = INT64_MAX);
  // Also from 0 and 1, and from either as text.
  bool Boolean(const Value& value);

 private:
  bool Expect(const Value& value, bool as_expected, std::string_view what);

  std::string file_;
  std::shared_ptr<const nlohmann::json> document_;
  absl::Status status_;
};

}  // namespace spvfit
