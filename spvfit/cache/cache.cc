#include "spvfit/cache/cache.h"

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "sqlite3.h"
#include "support/files/paths.h"
#include "support/os/native_path.h"

namespace spvfit {
namespace {

constexpr std::string_view kFileName = "results.sqlite";
// Waiting longer for another run would cost more than most results save.
constexpr int kBusyMilliseconds = 200;
// No one entry may push out more than this share of the others.
constexpr size_t kLargestShare = 16;

int64_t Today() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())
      .time_since_epoch()
      .count();
}

// A row is found by half of its key, and the checksum vouches for the whole key and the value.
int64_t RowOf(Digest key) { return static_cast<int64_t>(key.low); }
int64_t ChecksumOf(Digest key, std::string_view value) {
  return static_cast<int64_t>(Combined(key, DigestOf(value)).high);
}

using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

}  // namespace

// SQLite takes a null statement as a failed call, so errors need no checking until the end.
class Cache::Database {
 public:
  Database(const std::string& file, bool create) {
    sqlite3_open_v2(file.c_str(), &handle_,
                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0),
                    nullptr);
    is_open_ = sqlite3_errcode(handle_) == SQLITE_OK;
    sqlite3_busy_timeout(handle_, kBusyMilliseconds);
    // A write that is cut short may damage the file, which costs no more than the file.
    if (is_open_)
      Execute("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA page_size = 16384");
  }
  ~Database() { sqlite3_close(handle_); }
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  bool is_open() const { return is_open_; }
  bool is_damaged() const { return is_damaged_; }

  std::vector<std::optional<std::string>> Find(std::span<const Digest> keys) {
    std::vector<std::optional<std::string>> values(keys.size());
    std::vector<int64_t> stale;
    const int64_t today = Today();
    Execute("BEGIN");
    if (const Statement select =
            Prepare("SELECT value, checksum, used FROM results WHERE id = ?")) {
      for (size_t i = 0; i < keys.size() && Step(select, RowOf(keys[i])); ++i) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(select.get(), 0));
        const std::string_view value(bytes, sqlite3_column_bytes(select.get(), 0));
        if (bytes == nullptr || sqlite3_column_int64(select.get(), 1) != ChecksumOf(keys[i], value))
          continue;
        values[i] = value;
        if (sqlite3_column_int64(select.get(), 2) < today) stale.push_back(RowOf(keys[i]));
      }
    }
    Execute("COMMIT");
    if (!stale.empty()) MarkUsed(stale, today);
    return values;
  }

  void Store(std::span<const Entry> entries, size_t max_bytes) {
    if (!Execute("BEGIN IMMEDIATE")) return;
    Execute("CREATE TABLE IF NOT EXISTS results (id INTEGER PRIMARY KEY, used, checksum, value)");
    const Statement insert =
        Prepare("INSERT OR REPLACE INTO results (id, used, checksum, value) VALUES (?, ?, ?, ?)");
    is_damaged_ |= insert == nullptr && sqlite3_errcode(handle_) == SQLITE_ERROR;
    const int64_t today = Today();
    // Counting the pages takes longer than a write, so it is done once for each share written.
    size_t unchecked = max_bytes;
    for (const Entry& entry : entries) {
      if (insert == nullptr || entry.value.size() > max_bytes / kLargestShare) continue;
      if (unchecked > max_bytes / kLargestShare) {
        MakeRoom(max_bytes);
        unchecked = 0;
      }
      unchecked += entry.value.size();
      sqlite3_reset(insert.get());
      sqlite3_bind_int64(insert.get(), 2, today);
      sqlite3_bind_int64(insert.get(), 3, ChecksumOf(entry.key, entry.value));
      sqlite3_bind_blob64(insert.get(), 4, entry.value.data(), entry.value.size(), SQLITE_STATIC);
      if (!Step(insert, RowOf(entry.key))) break;
    }
    if (!Execute("COMMIT")) Execute("ROLLBACK");
  }

 private:
  bool Succeeded(int code) {
    is_damaged_ |= code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
  }

  bool Execute(const char* sql) {
    return Succeeded(sqlite3_exec(handle_, sql, nullptr, nullptr, nullptr));
  }

  Statement Prepare(const char* sql) {
    sqlite3_stmt* statement = nullptr;
    Succeeded(sqlite3_prepare_v2(handle_, sql, -1, &statement, nullptr));
    return {statement, sqlite3_finalize};
  }

  // Runs a statement, whose first parameter is `number`, as far as its first row.
  bool Step(const Statement& statement, int64_t number) {
    sqlite3_reset(statement.get());
    sqlite3_bind_int64(statement.get(), 1, number);
    return Succeeded(sqlite3_step(statement.get()));
  }

  void MarkUsed(std::span<const int64_t> rows, int64_t today) {
    if (!Execute("BEGIN IMMEDIATE")) return;
    if (const Statement update = Prepare("UPDATE results SET used = ?2 WHERE id = ?1")) {
      sqlite3_bind_int64(update.get(), 2, today);
      for (const int64_t row : rows) Step(update, row);
    }
    if (!Execute("COMMIT")) Execute("ROLLBACK");
  }

  int64_t Pragma(std::string_view name) {
    const Statement query = Prepare(absl::StrCat("PRAGMA ", name).c_str());
    return Succeeded(sqlite3_step(query.get())) ? sqlite3_column_int64(query.get(), 0) : 0;
  }

  // Drops the older half of the entries once three quarters of the bound are in use. SQLite itself
  // keeps the file within the bound.
  void MakeRoom(size_t max_bytes) {
    const int64_t most_pages = max_bytes / std::max<int64_t>(Pragma("page_size"), 1);
    Pragma(absl::StrCat("max_page_count = ", most_pages));
    if (Pragma("page_count") - Pragma("freelist_count") <= most_pages * 3 / 4) return;
    Execute(
        "DELETE FROM results WHERE id IN "
        "(SELECT id FROM results ORDER BY used LIMIT (SELECT count(*) / 2 + 1 FROM results))");
  }

  sqlite3* handle_ = nullptr;
  bool is_open_ = false;
  bool is_damaged_ = false;
};

Cache::Cache(std::string directory, size_t max_bytes)
    : directory_(std::move(directory)), max_bytes_(max_bytes) {}

Cache::~Cache() = default;

std::vector<std::optional<std::string>> Cache::Find(std::span<const Digest> keys) {
  Database* database = keys.empty() ? nullptr : Open(/*create=*/false);
  if (database == nullptr) return std::vector<std::optional<std::string>>(keys.size());
  std::vector<std::optional<std::string>> values = database->Find(keys);
  DiscardIfDamaged();
  return values;
}

void Cache::Store(std::span<const Entry> entries) {
  Database* database = entries.empty() ? nullptr : Open(/*create=*/true);
  if (database == nullptr) return;
  database->Store(entries, max_bytes_);
  DiscardIfDamaged();
}

Cache::Database* Cache::Open(bool create) {
  if (database_ == nullptr || !database_->is_open()) {
    std::error_code seen_when_opening;
    // SQLite would wait for ever on a pipe in the place of one of its files.
    for (const char* suffix : {"", "-journal", "-wal"}) {
      if (std::filesystem::is_other(NativePath(JoinPath(directory_, kFileName) + suffix),
                                    seen_when_opening))
        return nullptr;
    }
    if (create) std::filesystem::create_directories(NativePath(directory_), seen_when_opening);
    // SQLite gives some relative names a meaning of their own, such as those that start "file:".
    database_ = std::make_unique<Database>(JoinPath(AbsolutePath(directory_), kFileName), create);
  }
  return database_->is_open() ? database_.get() : nullptr;
}

void Cache::DiscardIfDamaged() {
  if (!database_->is_damaged()) return;
  database_.reset();
  std::error_code stays_unused;
  std::filesystem::remove(NativePath(JoinPath(directory_, kFileName)), stays_unused);
}

}  // namespace spvfit
