#include "spvfit/git/git_file_system.h"

#include <algorithm>
#include <cerrno>
#include <optional>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

// The rest of `path` after `directory`; empty if it lies elsewhere. Both are absolute.
std::optional<std::string> Below(std::string_view directory, std::string_view path) {
  if (!absl::ConsumePrefix(&path, absl::StripSuffix(directory, "/"))) return std::nullopt;
  if (!path.empty() && !absl::ConsumePrefix(&path, "/")) return std::nullopt;
  return std::string(path);
}

// Moves an absolute path along one name.
void Step(std::string& absolute, std::string_view name) {
  if (name == "..") {
    absolute = DirectoryOf(absolute);
  } else if (name != ".") {
    absolute = JoinPath(absolute, name);
  }
}

// Puts a path's names on the stack of those still to be followed from `absolute`.
void Follow(std::string_view path, std::string& absolute, std::vector<std::string_view>& pending) {
  if (const std::string root = RootOf(path); !root.empty()) {
    absolute = AbsolutePath(root);
    path.remove_prefix(root.size());
  }
  const std::vector<std::string_view> names = absl::StrSplit(path, '/', absl::SkipEmpty());
  pending.insert(pending.end(), names.rbegin(), names.rend());
  if (names.empty()) pending.emplace_back(".");
}

// Empty if nothing is there.
std::optional<FileInfo::Kind> KindAt(const GitFileSystem::Place& place) {
  if (place.snapshot == nullptr) {
    const auto info = StatFile(place.absolute);
    return info.ok() ? std::optional(info->kind) : std::nullopt;
  }
  if (place.is_file()) return FileInfo::kFile;
  const bool is_directory = place.relative.empty() || place.is_submodule() ||
                            !place.snapshot->StartingWith(JoinPath(place.relative, "")).empty();
  return is_directory ? std::optional(FileInfo::kDirectory) : std::nullopt;
}

absl::StatusOr<std::string_view> ContentAt(const GitFileSystem::Place& place,
                                           const std::string& path) {
  if (place.is_file()) return place.snapshot->Content(*place.entry);
  if (KindAt(place)) return SystemError(EISDIR, "cannot read ", path);
  if (!place.snapshot->is_available())
    return Invalid("--staged: ", path, " is in a submodule that is not checked out");
  if (StatFile(place.absolute).ok())
    return Invalid("--staged: ", path, " is not in git's index; `git add` it");
  return CannotOpen(ENOENT, path);
}

// The path as given makes the better message, and /dev/stdin resolves to no path at all.
std::string OnDisk(const GitFileSystem::Place& place, const std::string& path) {
  return place.is_through_link ? place.absolute : path;
}

}  // namespace

absl::StatusOr<std::unique_ptr<GitFileSystem>> GitFileSystem::Open() {
  SPVFIT_ASSIGN_OR_RETURN(auto index, Snapshot::OfIndex());
  return std::make_unique<GitFileSystem>(std::move(index));
}

bool GitFileSystem::IsChanged(const std::string& path) const {
  const auto place = Locate(path);
  // A path that cannot be followed is taken as changed, so that reading it reports the cause.
  return !place.ok() || place->is_changed;
}

absl::Status GitFileSystem::LookUp(Place& place) const {
  if (!Below(index_->root(), place.absolute))
    place.absolute = RealPath(place.absolute).value_or(place.absolute);
  const std::optional<std::string> relative = Below(index_->root(), place.absolute);
  place.snapshot = relative ? index_.get() : nullptr;
  place.relative = relative.value_or("");
  place.entry = nullptr;
  if (!relative) return {};
  for (size_t end = 0; end != std::string::npos;) {
    end = place.relative.find('/', end + 1);
    const std::string_view head = std::string_view(place.relative).substr(0, end);
    place.entry = place.snapshot->Find(head);
    place.is_changed |= (place.entry != nullptr || end == std::string::npos) &&
                        place.snapshot->changed().contains(head);
    if (end == std::string::npos || !place.is_submodule()) continue;
    SPVFIT_ASSIGN_OR_RETURN(place.snapshot, place.snapshot->Submodule(*place.entry));
    place.relative.erase(0, end + 1);
    end = 0;
  }
  if (!place.is_file()) return {};
  SPVFIT_ASSIGN_OR_RETURN(const bool is_absent, place.snapshot->IsOnlyIntended(*place.entry));
  if (is_absent) place.entry = nullptr;
  return {};
}

absl::StatusOr<GitFileSystem::Place> GitFileSystem::Locate(const std::string& path) const {
  Place place{working_directory_};
  std::vector<std::string_view> pending;
  Follow(path, place.absolute, pending);
  for (int links = 0; !pending.empty();) {
    Step(place.absolute, pending.back());
    pending.pop_back();
    SPVFIT_RETURN_IF_ERROR(LookUp(place));
    if (place.entry == nullptr || !place.entry->is_link()) continue;
    if (++links > kMaxLinks) return CannotOpen(ELOOP, path);
    SPVFIT_ASSIGN_OR_RETURN(const std::string_view target, place.snapshot->Content(*place.entry));
    place.is_through_link = true;
    Step(place.absolute, "..");
    Follow(target, place.absolute, pending);
  }
  return place;
}

absl::StatusOr<FileInfo> GitFileSystem::Stat(const std::string& path) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  if (place.snapshot == nullptr) return StatFile(OnDisk(place, path));
  if (KindAt(place) == FileInfo::kDirectory) return FileInfo{FileInfo::kDirectory};
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, ContentAt(place, path));
  return FileInfo{FileInfo::kFile, content.size()};
}

absl::StatusOr<std::string> GitFileSystem::Read(const std::string& path, size_t max_bytes) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  if (place.snapshot == nullptr) return ReadFile(OnDisk(place, path), max_bytes);
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, ContentAt(place, path));
  if (content.size() > max_bytes) return TooLarge(path, max_bytes);
  return std::string(content);
}

absl::StatusOr<std::string> GitFileSystem::ReadRange(const std::string& path, size_t offset,
                                                     size_t size) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  if (place.snapshot == nullptr) return ReadFileRange(OnDisk(place, path), offset, size);
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, ContentAt(place, path));
  return std::string(content.substr(std::min(offset, content.size()), size));
}

absl::StatusOr<std::vector<DirectoryEntry>> GitFileSystem::List(
    const std::string& directory) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(directory));
  if (place.snapshot == nullptr) return ListDirectory(OnDisk(place, directory));
  if (KindAt(place) != FileInfo::kDirectory)
    return CannotOpen(place.is_file() ? ENOTDIR : ENOENT, directory);
  SPVFIT_ASSIGN_OR_RETURN(const Snapshot* snapshot, place.is_submodule()
                                                        ? place.snapshot->Submodule(*place.entry)
                                                        : place.snapshot);
  const std::string prefix = place.is_submodule() ? "" : JoinPath(place.relative, "");
  std::vector<DirectoryEntry> entries;
  for (auto rest = snapshot->StartingWith(prefix); !rest.empty();) {
    const SnapshotEntry& entry = rest.front();
    const size_t slash = entry.path.find('/', prefix.size());
    std::string name(entry.path.substr(prefix.size(), slash - prefix.size()));
    if (slash != std::string_view::npos) {
      entries.push_back({std::move(name), FileInfo::kDirectory});
      rest = rest.subspan(snapshot->StartingWith(entry.path.substr(0, slash + 1)).size());
      continue;
    }
    if (entry.is_link()) {
      const auto target = Locate(JoinPath(directory, name));
      entries.push_back({std::move(name), target.ok() ? KindAt(*target) : std::nullopt, true});
    } else {
      entries.push_back(
          {std::move(name), entry.is_submodule() ? FileInfo::kDirectory : FileInfo::kFile});
    }
    rest = rest.subspan(1);
  }
  return entries;
}

absl::StatusOr<std::string> GitFileSystem::Resolve(const std::string& path) const {
  SPVFIT_ASSIGN_OR_RETURN(Place place, Locate(path));
  return std::move(place.absolute);
}

absl::Status GitFileSystem::Prefetch(std::span<const std::string> paths) const {
  absl::flat_hash_map<const Snapshot*, std::vector<const SnapshotEntry*>> wanted;
  for (const std::string& path : paths) {
    const auto place = Locate(path);
    if (place.ok() && place->is_file()) wanted[place->snapshot].push_back(place->entry);
  }
  for (auto& [snapshot, entries] : wanted)
    SPVFIT_RETURN_IF_ERROR(snapshot->Fetch(std::move(entries)));
  return {};
}

}  // namespace spvfit
