#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "support/files/memory_file_system.h"
#include "tools/lsp/checker.h"

namespace spvfit::lsp {

// All of one file's diagnostics, which replace those that it had.
struct Publication {
  std::string uri;
  // Of the document, if it is open.
  std::optional<int64_t> version;
  std::vector<Diagnostic> diagnostics;
};

// The open documents, and their diagnostics. A change only marks what it makes stale, and the work
// is done a step at a time, so that a caller can take in further changes between steps.
class Workspace {
 public:
  explicit Workspace(Checker checker) : checker_(std::move(checker)) {}

  // The folder that the editor has open.
  void SetFolder(std::string folder) { folder_ = std::move(folder); }

  // Opens the document if it is not open. `path` is absolute.
  void Edit(const std::string& uri, const std::string& path, std::string text,
            std::optional<int64_t> version);
  void Close(const std::string& uri);
  // Marks as stale whatever read a file that is now different.
  void LookForChanges();

  bool HasWork() const { return has_work_; }
  // Gives the files whose diagnostics are now settled, and differ from those last given.
  std::vector<Publication> Step();

  // As the editor spells it, if the file is open. `file` is resolved.
  std::string UriOf(const std::string& file) const;

 private:
  struct Document {
    std::string uri;
    std::string path;
    std::string text;
    std::optional<int64_t> version;
    // The editor has had no diagnostics for this version.
    bool is_edited = true;

    // By resolved path; unset while stale.
    std::optional<std::map<std::string, std::string>> roots;
    // These two are of the search for the roots.
    Footprint footprint;
    Diagnostics failure;
  };

  struct Root {
    std::string path;
    bool is_stale = true;
    Checked checked;
  };

  const FileSystem& Files();
  void FindRoots(const std::string& file, Document& document);
  void UpdateRoots();
  bool IsEdited(const std::string& file) const;
  std::map<std::string, std::vector<Diagnostic>> Gather() const;
  std::vector<Publication> Publish(bool only_edited_roots);

  Checker checker_;
  std::string folder_;
  // These three are by resolved path.
  std::map<std::string, Document> documents_;
  std::map<std::string, Root> roots_;
  std::map<std::string, Publication> published_;
  // The buffers over the disk; unset while stale.
  std::optional<MemoryFileSystem> files_;
  bool has_work_ = false;
};

}  // namespace spvfit::lsp
