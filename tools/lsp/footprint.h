#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "support/bytes/digest.h"
#include "support/files/file_system.h"

namespace spvfit::lsp {

// What some work asked of a file system and was told, and so all that its result depends on.
class Footprint {
 public:
  // `path` is resolved.
  bool HasRead(const std::string& path) const { return read_.contains(path); }
  // Asks each question again. A file that has come into being counts as a change too.
  bool HasChangedIn(const FileSystem& files) const;

 private:
  friend class TracedFileSystem;

  struct Question {
    std::function<Digest(const FileSystem&)> ask;
    Digest answer;
  };

  absl::flat_hash_map<std::string, Question> questions_;
  absl::flat_hash_set<std::string> read_;
};

// Adds to a footprint all that is asked of `base`.
class TracedFileSystem : public FileSystem {
 public:
  TracedFileSystem(const FileSystem& base, Footprint& footprint)
      : base_(base), footprint_(footprint) {}

  absl::StatusOr<FileInfo> Stat(const std::string& path) const override;
  absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const override;
  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override;
  absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const override;
  absl::StatusOr<std::string> Resolve(const std::string& path) const override;

 private:
  template <typename Ask>
  auto Traced(const std::string& key, Ask ask) const;
  void NoteRead(const std::string& path) const;

  const FileSystem& base_;
  mutable std::mutex mutex_;
  Footprint& footprint_;
};

}  // namespace spvfit::lsp
