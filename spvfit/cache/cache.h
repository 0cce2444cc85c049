#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/bytes/digest.h"

namespace spvfit {

inline constexpr size_t kMaxCacheBytes = size_t{256} << 20;

// Results that outlast a run, in one SQLite file that any number of runs may share. Nothing here
// can fail: whatever cannot be read, or fails its checksum, is absent, and whatever cannot be
// written is dropped. When the file is full, the entries that went unused for longest make room.
class Cache {
 public:
  struct Entry {
    Digest key;
    std::string value;
  };

  explicit Cache(std::string directory, size_t max_bytes = kMaxCacheBytes);
  ~Cache();
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;

  // A value, or none, for each key.
  std::vector<std::optional<std::string>> Find(std::span<const Digest> keys);

  void Store(std::span<const Entry> entries);

 private:
  class Database;

  // Null if there is no database to be had. Only `create` makes the directory and the file.
  Database* Open(bool create);
  // Deletes a database that has proved damaged, so that the next write starts afresh.
  void DiscardIfDamaged();

  std::string directory_;
  size_t max_bytes_;
  std::unique_ptr<Database> database_;
};

}  // namespace spvfit
