#include "spvfit/git/snapshot.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "support/files/paths.h"
#include "support/os/files.h"

namespace spvfit {
namespace {

constexpr std::string_view kLfsPointer = "version https://git-lfs";
constexpr std::string_view kIndexRevision = ":0";
// In bytes, as `git ls-files --stage` lists it.
constexpr size_t kShortestEntry = 52;

// Takes the text up to a delimiter, and the delimiter, off the front.
std::string_view Take(std::string_view& text, char delimiter) {
  const std::string_view taken = text.substr(0, text.find(delimiter));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// The empty blob's name, under SHA-1 and under SHA-256.
bool IsEmpty(const SnapshotEntry& entry) {
  return entry.object.starts_with("e69de29bb2d1d643") ||
         entry.object.starts_with("473a0f4c3be8a936");
}

// Compares the index with HEAD, whatever the user has set for `git diff`.
GitCommand StartDiff(const Repository& repository, std::vector<std::string> options) {
  options.insert(options.begin(), {"diff", "--cached", "-z", "--no-renames", "--no-relative",
                                   "--ignore-submodules=none"});
  return repository.Start(options);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Snapshot>> Snapshot::OfIndex() {
  auto index = std::make_unique<Snapshot>(Repository::Current());
  SPVFIT_RETURN_IF_ERROR(index->ReadIndex());
  return index;
}

absl::Status Snapshot::ReadIndex() {
  GitCommand list = repository_.Start(
      {"--no-literal-pathspecs", "ls-files", "-z", "--stage", "--full-name", ":/"});
  GitCommand diff = StartDiff(repository_, {"--raw"});
  SPVFIT_ASSIGN_OR_RETURN(root_, repository_.Start({"rev-parse", "--show-toplevel"}).Output());
  if (root_.ends_with('\n')) root_.pop_back();
  revision_ = kIndexRevision;

  SPVFIT_ASSIGN_OR_RETURN(listing_, list.Output());
  entries_.reserve(listing_.size() / kShortestEntry);
  for (std::string_view rest = listing_; !rest.empty();) {
    const std::string_view mode = Take(rest, ' ');
    const std::string_view object = Take(rest, ' ');
    const bool merged = Take(rest, '\t') == "0";
    const std::string_view path = Take(rest, '\0');
    if (!merged) return Invalid("--staged: ", path, " has a merge conflict; resolve it first");
    entries_.push_back({path, mode, object});
  }

  SPVFIT_ASSIGN_OR_RETURN(const std::string changes, diff.Output());
  for (std::string_view rest = changes; !rest.empty();) {
    Take(rest, ':');
    const SnapshotEntry before = {.mode = Take(rest, ' ')};
    const SnapshotEntry after = {.mode = Take(rest, ' ')};
    changes_a_link_ |= before.is_link() || after.is_link();
    Take(rest, '\0');
    changed_.emplace(Take(rest, '\0'));
  }
  return {};
}

absl::Status Snapshot::ReadCommit(std::string_view commit) {
  revision_ = commit;
  auto listing = repository_.Start({"ls-tree", "-r", "-z", "--full-tree", revision_}).Output();
  if (!listing.ok()) {
    return Invalid(listing.status().message(), "; run `git submodule update` for the submodule ",
                   PathFrom("", root_));
  }
  listing_ = std::move(*listing);
  for (std::string_view rest = listing_; !rest.empty();) {
    const std::string_view mode = Take(rest, ' ');
    Take(rest, ' ');
    const std::string_view object = Take(rest, '\t');
    entries_.push_back({Take(rest, '\0'), mode, object});
  }
  return {};
}

const SnapshotEntry* Snapshot::Find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(entries_, path, {}, &SnapshotEntry::path);
  return found != entries_.end() && found->path == path ? &*found : nullptr;
}

std::span<const SnapshotEntry> Snapshot::StartingWith(std::string_view prefix) const {
  return std::ranges::equal_range(entries_, prefix, {}, [&](const SnapshotEntry& entry) {
    return entry.path.substr(0, prefix.size());
  });
}

absl::StatusOr<bool> Snapshot::IsOnlyIntended(const SnapshotEntry& entry) const {
  if (revision_ != kIndexRevision || !IsEmpty(entry) || changed_.contains(entry.path)) return false;
  const std::scoped_lock lock(mutex_);
  if (!added_) {
    SPVFIT_ASSIGN_OR_RETURN(
        const std::string names,
        StartDiff(repository_, {"--name-only", "--ita-visible-in-index", "--diff-filter=A"})
            .Output());
    added_ = Paths(absl::StrSplit(names, '\0'));
  }
  return added_->contains(entry.path);
}

absl::StatusOr<std::string_view> Snapshot::Content(const SnapshotEntry& entry) const {
  const std::scoped_lock lock(mutex_);
  if (!contents_.contains(&entry)) {
    std::vector<const SnapshotEntry*> wanted = {&entry};
    // A walk would otherwise start git once for each link.
    if (entry.is_link()) {
      for (const SnapshotEntry& other : entries_) {
        if (other.is_link() && &other != &entry) wanted.push_back(&other);
      }
    }
    SPVFIT_RETURN_IF_ERROR(Fetch(std::move(wanted)));
  }
  return contents_.at(&entry);
}

absl::Status Snapshot::Fetch(std::vector<const SnapshotEntry*> entries) const {
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries, [&](const SnapshotEntry* entry) { return contents_.contains(entry); });
  if (entries.empty()) return {};
  std::string objects;
  for (const SnapshotEntry* entry : entries) absl::StrAppend(&objects, entry->object, "\n");
  SPVFIT_ASSIGN_OR_RETURN(
      const std::string batch,
      repository_.Start({"cat-file", "--batch=%(objectsize)", "--buffer"}, objects).Output());
  std::string_view rest = batch;
  for (const SnapshotEntry* entry : entries) {
    size_t size = 0;
    if (!absl::SimpleAtoi(Take(rest, '\n'), &size) || size >= rest.size())
      return Invalid("--staged: git lacks the content of ", entry->path);
    std::string content(rest.substr(0, size));
    rest.remove_prefix(size + 1);
    if (content.starts_with(kLfsPointer)) {
      const std::string name = absl::StrCat(revision_, ":", entry->path);
      SPVFIT_ASSIGN_OR_RETURN(content, repository_.Start({"cat-file", "--filters", name}).Output());
    }
    contents_.emplace(entry, std::move(content));
  }
  return {};
}

absl::StatusOr<const Snapshot*> Snapshot::Submodule(const SnapshotEntry& entry) const {
  const std::scoped_lock lock(mutex_);
  if (!submodules_.contains(&entry)) {
    const std::string directory = JoinPath(root_, entry.path);
    auto submodule = std::make_unique<Snapshot>(Repository::OfSubmodule(directory));
    submodule->root_ = directory;
    if (StatFile(JoinPath(directory, ".git")).ok())
      SPVFIT_RETURN_IF_ERROR(submodule->ReadCommit(entry.object));
    submodules_[&entry] = std::move(submodule);
  }
  return submodules_.at(&entry).get();
}

}  // namespace spvfit
