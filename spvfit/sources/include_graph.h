// Finds every file that a source may include, without compiling the source. No condition is
// evaluated, so the files are those of all its permutations. A compiler is given these files and
// no others, which lets their digest stand for the compilation.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "support/bytes/digest.h"
#include "support/files/file_system.h"

namespace spvfit {

inline constexpr size_t kMaxSourceBytes = size_t{16} << 20;

struct SourceFile {
  std::string path;
  // Why the file could not be read.
  absl::Status status;
  // In UTF-8, with no byte-order mark and with plain line ends.
  std::string text;
  Digest digest;
  // By the name in each #include, with its opening quote or bracket. Null if there is no such file.
  std::map<std::string, const SourceFile*> includes;
  // Each path at which those were sought, found or not.
  std::vector<std::string> sought;

  // Fills in the status, the text and its digest.
  void Read(const FileSystem& files);
  // From 1; empty if there is no such line.
  std::string_view Line(size_t number) const;
};

// A source, and all that it may include.
struct SourceTree {
  // The source comes first.
  std::vector<std::shared_ptr<const SourceFile>> files;
  // Of the files' texts and of which includes which, but not of their paths.
  Digest digest;
  size_t size = 0;

  const SourceFile& source() const { return *files.front(); }
};

// Reads each file once, however many sources include it.
class IncludeGraph {
 public:
  // As in glslc, "NAME" is sought beside its includer and then in `directories`, and <NAME> only in
  // those.
  IncludeGraph(const FileSystem& files, std::vector<std::string> directories)
      : files_(files), directories_(std::move(directories)) {}

  // One for each path.
  absl::StatusOr<std::vector<std::shared_ptr<const SourceTree>>> TreesOf(
      std::span<const std::string> paths);

 private:
  SourceFile& FileAt(const std::string& path);
  void Read(SourceFile& file) const;
  std::vector<std::string> PlacesFor(const SourceFile& includer, std::string_view name) const;
  void FindIncludes(SourceFile& file);
  std::string Simplified(const std::string& path) const;
  SourceTree TreeOf(const std::string& path) const;

  const FileSystem& files_;
  std::vector<std::string> directories_;
  absl::flat_hash_map<std::string, std::shared_ptr<SourceFile>> by_path_;
  std::vector<SourceFile*> unread_;
};

}  // namespace spvfit
