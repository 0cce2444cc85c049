#include "support/files/memory_file_system.h"

#include <algorithm>
#include <cerrno>
#include <string_view>

#include "support/files/paths.h"

namespace spvfit {

MemoryFileSystem::MemoryFileSystem(std::map<std::string, std::string> files, const FileSystem* base)
    : base_(base) {
  for (auto& [path, bytes] : files) files_[KeyOf(path)] = std::move(bytes);
}

std::string MemoryFileSystem::KeyOf(const std::string& path) const {
  return base_ != nullptr ? base_->Resolve(path).value_or(path) : AbsolutePath(path);
}

const std::string* MemoryFileSystem::Find(const std::string& path) const {
  const auto found = files_.find(KeyOf(path));
  return found != files_.end() ? &found->second : nullptr;
}

std::vector<DirectoryEntry> MemoryFileSystem::EntriesOf(const std::string& directory) const {
  const std::string prefix = JoinPath(KeyOf(directory), "");
  std::vector<DirectoryEntry> entries;
  for (auto file = files_.lower_bound(prefix);
       file != files_.end() && file->first.starts_with(prefix); ++file) {
    const std::string_view below = std::string_view(file->first).substr(prefix.size());
    const std::string_view name = below.substr(0, below.find('/'));
    if (entries.empty() || entries.back().name != name)
      entries.push_back(
          {std::string(name), name == below ? FileInfo::kFile : FileInfo::kDirectory});
  }
  return entries;
}

absl::StatusOr<FileInfo> MemoryFileSystem::Stat(const std::string& path) const {
  if (const std::string* bytes = Find(path)) return FileInfo{FileInfo::kFile, bytes->size()};
  if (!EntriesOf(path).empty()) return FileInfo{FileInfo::kDirectory};
  return base_ != nullptr ? base_->Stat(path) : CannotOpen(ENOENT, path);
}

absl::StatusOr<std::string> MemoryFileSystem::Read(const std::string& path,
                                                   size_t max_bytes) const {
  if (const std::string* bytes = Find(path)) {
    if (bytes->size() > max_bytes) return TooLarge(path, max_bytes);
    return *bytes;
  }
  return base_ != nullptr ? base_->Read(path, max_bytes) : CannotOpen(ENOENT, path);
}

absl::StatusOr<std::string> MemoryFileSystem::ReadRange(const std::string& path, size_t offset,
                                                        size_t size) const {
  if (const std::string* bytes = Find(path))
    return bytes->substr(std::min(offset, bytes->size()), size);
  return base_ != nullptr ? base_->ReadRange(path, offset, size) : CannotOpen(ENOENT, path);
}

absl::StatusOr<std::vector<DirectoryEntry>> MemoryFileSystem::List(
    const std::string& directory) const {
  std::vector<DirectoryEntry> entries = EntriesOf(directory);
  auto others = base_ != nullptr ? base_->List(directory) : CannotOpen(ENOENT, directory);
  if (entries.empty() || (!others.ok() && !absl::IsNotFound(others.status()))) return others;
  if (others.ok()) entries.insert(entries.end(), others->begin(), others->end());
  std::ranges::stable_sort(entries, {}, &DirectoryEntry::name);
  entries.erase(std::ranges::unique(entries, {}, &DirectoryEntry::name).begin(), entries.end());
  return entries;
}

absl::StatusOr<std::string> MemoryFileSystem::Resolve(const std::string& path) const {
  return KeyOf(path);
}

absl::Status MemoryFileSystem::Prefetch(std::span<const std::string> paths) const {
  return base_ != nullptr ? base_->Prefetch(paths) : absl::OkStatus();
}

}  // namespace spvfit
