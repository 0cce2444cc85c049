// Reads git's index, through the git program.
#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// It refers to the index.
struct IndexEntry {
  // From the top of the work tree.
  std::string_view path;
  std::string_view mode;
  std::string_view object;

  bool is_link() const { return mode == "120000"; }
  bool is_submodule() const { return mode == "160000"; }
  // The empty blob's name, under SHA-1 and under SHA-256.
  bool is_empty() const {
    return object.starts_with("e69de29bb2d1d643") || object.starts_with("473a0f4c3be8a936");
  }
};

class GitIndex {
 public:
  // Of the repository that the working directory is in.
  static absl::StatusOr<GitIndex> Read();

  // The top of the work tree, absolute.
  const std::string& root() const { return root_; }
  // The paths that differ from HEAD, deleted ones too.
  const std::set<std::string, std::less<>>& changed() const { return changed_; }

  // Null if there is none.
  const IndexEntry* Find(std::string_view path) const;
  std::span<const IndexEntry> StartingWith(std::string_view prefix) const;

  // One for each entry.
  static absl::StatusOr<std::vector<std::string>> Contents(
      std::span<const IndexEntry* const> entries);

 private:
  std::string root_;
  std::set<std::string, std::less<>> changed_;
  // What the entries refer to, so it must stay put when the index is moved.
  std::unique_ptr<const std::string> listing_;
  // Sorted by path.
  std::vector<IndexEntry> entries_;
};

}  // namespace spvfit
