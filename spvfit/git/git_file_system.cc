#include "spvfit/git/git_file_system.h"

#include <algorithm>
#include <cerrno>

#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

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
    absolute.resize(std::max<size_t>(absolute.rfind('/'), 1));
  } else if (name != ".") {
    absolute = JoinPath(absolute, name);
  }
}

// Puts a path's names on the stack of those still to be followed from `absolute`.
void Follow(std::string_view path, std::string& absolute, std::vector<std::string_view>& pending) {
  if (path.starts_with('/')) absolute = "/";
  const std::vector<std::string_view> names = absl::StrSplit(path, '/', absl::SkipEmpty());
  pending.insert(pending.end(), names.rbegin(), names.rend());
  if (names.empty()) pending.emplace_back(".");
}

}  // namespace

absl::StatusOr<std::unique_ptr<GitFileSystem>> GitFileSystem::Open() {
  SPVFIT_ASSIGN_OR_RETURN(GitIndex index, GitIndex::Read());
  return std::make_unique<GitFileSystem>(std::move(index));
}

bool GitFileSystem::IsChanged(const std::string& path) const {
  const auto place = Locate(path);
  return place.ok() && place->is_changed;
}

absl::StatusOr<GitFileSystem::Place> GitFileSystem::Locate(const std::string& path) const {
  Place place{working_directory_};
  std::vector<std::string_view> pending;
  Follow(path, place.absolute, pending);
  std::optional<std::string> submodule;
  for (int links = 0; !pending.empty();) {
    Step(place.absolute, pending.back());
    pending.pop_back();
    if (!Below(index_.root(), place.absolute))
      place.absolute = RealPath(place.absolute).value_or(place.absolute);
    const bool foreign = submodule && Below(*submodule, place.absolute);
    place.in_repository = foreign ? std::nullopt : Below(index_.root(), place.absolute);
    place.entry = place.in_repository ? index_.Find(*place.in_repository) : nullptr;
    place.is_changed |= place.in_repository && index_.changed().contains(*place.in_repository);
    if (place.entry == nullptr) continue;
    if (place.entry->is_submodule()) {
      submodule = place.absolute;
      place.entry = nullptr;
    } else if (place.entry->is_link()) {
      if (++links > kMaxLinks) return CannotOpen(ELOOP, path);
      SPVFIT_ASSIGN_OR_RETURN(const std::string_view target, Content(*place.entry));
      place.is_through_link = true;
      Step(place.absolute, "..");
      Follow(target, place.absolute, pending);
    }
  }
  return place;
}

std::optional<FileInfo::Kind> GitFileSystem::KindAt(const Place& place) const {
  if (!place.in_repository) {
    const auto info = StatFile(place.absolute);
    return info.ok() ? std::optional(info->kind) : std::nullopt;
  }
  if (place.entry != nullptr) return FileInfo::kFile;
  const bool is_directory = place.in_repository->empty() ||
                            !index_.StartingWith(JoinPath(*place.in_repository, "")).empty();
  return is_directory ? std::optional(FileInfo::kDirectory) : std::nullopt;
}

absl::StatusOr<FileInfo> GitFileSystem::Stat(const std::string& path) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  const std::optional<FileInfo::Kind> kind = KindAt(place);
  if (!kind) return CannotOpen(ENOENT, path);
  if (!place.in_repository) return StatFile(place.absolute);
  if (kind == FileInfo::kDirectory) return FileInfo{FileInfo::kDirectory};
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, Content(*place.entry));
  return FileInfo{FileInfo::kFile, content.size()};
}

absl::StatusOr<std::string> GitFileSystem::Read(const std::string& path, size_t max_bytes) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  // The path as given makes the better message, and /dev/stdin resolves to no path at all.
  if (!place.in_repository)
    return ReadFile(place.is_through_link ? place.absolute : path, max_bytes);
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, ContentAt(place, path));
  if (content.size() > max_bytes) return TooLarge(path, max_bytes);
  return std::string(content);
}

absl::StatusOr<std::string> GitFileSystem::ReadRange(const std::string& path, size_t offset,
                                                     size_t size) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(path));
  if (!place.in_repository) return ReadFileRange(place.absolute, offset, size);
  SPVFIT_ASSIGN_OR_RETURN(const std::string_view content, ContentAt(place, path));
  return std::string(content.substr(std::min(offset, content.size()), size));
}

absl::StatusOr<std::vector<DirectoryEntry>> GitFileSystem::List(
    const std::string& directory) const {
  SPVFIT_ASSIGN_OR_RETURN(const Place place, Locate(directory));
  if (!place.in_repository) return ListDirectory(place.absolute);
  if (KindAt(place) != FileInfo::kDirectory)
    return CannotOpen(place.entry != nullptr ? ENOTDIR : ENOENT, directory);
  const std::string prefix = JoinPath(*place.in_repository, "");
  std::vector<DirectoryEntry> entries;
  for (auto rest = index_.StartingWith(prefix); !rest.empty();) {
    const IndexEntry& entry = rest.front();
    const size_t slash = entry.path.find('/', prefix.size());
    std::string name(entry.path.substr(prefix.size(), slash - prefix.size()));
    if (slash != std::string_view::npos) {
      entries.push_back({std::move(name), FileInfo::kDirectory});
      rest = rest.subspan(index_.StartingWith(entry.path.substr(0, slash + 1)).size());
      continue;
    }
    if (entry.is_link()) {
      const auto target = Locate(JoinPath(directory, name));
      entries.push_back({std::move(name), target.ok() ? KindAt(*target) : std::nullopt, true});
    } else if (!entry.is_submodule()) {
      entries.push_back({std::move(name), FileInfo::kFile});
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
  std::vector<const IndexEntry*> entries;
  for (const std::string& path : paths) {
    const auto place = Locate(path);
    if (place.ok() && place->entry != nullptr) entries.push_back(place->entry);
  }
  const std::scoped_lock lock(mutex_);
  return Fetch(std::move(entries));
}

absl::StatusOr<std::string_view> GitFileSystem::ContentAt(const Place& place,
                                                          const std::string& path) const {
  if (place.entry != nullptr) return Content(*place.entry);
  if (KindAt(place)) return SystemError(EISDIR, "cannot read ", path);
  if (StatFile(place.absolute).ok())
    return Invalid("--staged: ", path, " is not in git's index; `git add` it");
  return CannotOpen(ENOENT, path);
}

absl::StatusOr<std::string_view> GitFileSystem::Content(const IndexEntry& entry) const {
  const std::scoped_lock lock(mutex_);
  if (!contents_.contains(&entry)) {
    std::vector<const IndexEntry*> wanted = {&entry};
    // A walk would otherwise start git once for each link.
    if (entry.is_link()) {
      wanted.clear();
      for (const IndexEntry& other : index_.StartingWith("")) {
        if (other.is_link()) wanted.push_back(&other);
      }
    }
    SPVFIT_RETURN_IF_ERROR(Fetch(std::move(wanted)));
  }
  return contents_.at(&entry);
}

absl::Status GitFileSystem::Fetch(std::vector<const IndexEntry*> entries) const {
  std::erase_if(entries, [&](const IndexEntry* entry) { return contents_.contains(entry); });
  SPVFIT_ASSIGN_OR_RETURN(std::vector<std::string> contents, GitIndex::Contents(entries));
  for (size_t i = 0; i < entries.size(); ++i) contents_.emplace(entries[i], std::move(contents[i]));
  return {};
}

}  // namespace spvfit
