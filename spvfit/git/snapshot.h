#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/node_hash_map.h"
#include "spvfit/git/repository.h"
#include "support/text/errors.h"

namespace spvfit {

// Its views last as long as the snapshot.
struct SnapshotEntry {
  // From the snapshot's root.
  std::string_view path;
  std::string_view mode;
  std::string_view object;

  bool is_link() const { return mode == "120000"; }
  bool is_submodule() const { return mode == "160000"; }
};

// The files that the next commit will give one repository: those in git's index or, for a
// submodule, in the commit that the index names. Contents are fetched when first asked for.
class Snapshot {
 public:
  using Paths = std::set<std::string, std::less<>>;

  static absl::StatusOr<std::unique_ptr<Snapshot>> OfIndex();
  explicit Snapshot(Repository repository) : repository_(std::move(repository)) {}

  // The top of the work tree, absolute.
  const std::string& root() const { return root_; }
  // The paths that differ from HEAD, deleted ones too. A submodule has none.
  const Paths& changed() const { return changed_; }
  // Whether one of those paths is a link, or was in HEAD.
  bool changes_a_link() const { return changes_a_link_; }
  // False for a submodule that is not checked out, whose files cannot be had.
  bool is_available() const { return !revision_.empty(); }

  // Null if there is none.
  const SnapshotEntry* Find(std::string_view path) const;
  std::span<const SnapshotEntry> StartingWith(std::string_view prefix) const;

  // Whether `git add --intent-to-add` made the entry, which a commit then leaves out.
  absl::StatusOr<bool> IsOnlyIntended(const SnapshotEntry& entry) const;
  absl::StatusOr<std::string_view> Content(const SnapshotEntry& entry) const;
  // Gets the contents of many entries with one run of git.
  absl::Status Fetch(std::vector<const SnapshotEntry*> entries) const;
  absl::StatusOr<const Snapshot*> Submodule(const SnapshotEntry& entry) const;

 private:
  absl::Status ReadIndex();
  absl::Status ReadCommit(std::string_view commit);

  Repository repository_;
  std::string root_;
  // What git calls the snapshot in "REVISION:PATH".
  std::string revision_;
  // What the entries are views of.
  std::string listing_;
  // Sorted by path.
  std::vector<SnapshotEntry> entries_;
  Paths changed_;
  bool changes_a_link_ = false;

  mutable std::recursive_mutex mutex_;
  mutable absl::node_hash_map<const SnapshotEntry*, std::string> contents_;
  mutable absl::flat_hash_map<const SnapshotEntry*, std::unique_ptr<Snapshot>> submodules_;
  // The paths that are new or intended to be.
  mutable std::optional<Paths> added_;
};

}  // namespace spvfit
