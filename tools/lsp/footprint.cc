#include "tools/lsp/footprint.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace spvfit::lsp {
namespace {

Digest Summary(const std::string& bytes) { return DigestOf(bytes); }
Digest Summary(const FileInfo& info) { return {info.kind, info.size}; }

Digest Summary(const std::vector<DirectoryEntry>& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const DirectoryEntry& entry : entries) names.push_back(entry.name);
  std::ranges::sort(names);
  return DigestOf(absl::StrJoin(names, "/"));
}

template <typename T>
Digest Summary(const absl::StatusOr<T>& answer) {
  return answer.ok() ? Summary(*answer) : DigestOf(answer.status().ToString());
}

}  // namespace

bool Footprint::HasChangedIn(const FileSystem& files) const {
  return std::ranges::any_of(
      questions_, [&](const auto& it) { return it.second.ask(files) != it.second.answer; });
}

template <typename Ask>
auto TracedFileSystem::Traced(const std::string& key, Ask ask) const {
  auto answer = ask(base_);
  Footprint::Question question = {
      [ask = std::move(ask)](const FileSystem& files) { return Summary(ask(files)); },
      Summary(answer)};
  const std::scoped_lock lock(mutex_);
  footprint_.questions_.try_emplace(key, std::move(question));
  return answer;
}

void TracedFileSystem::NoteRead(const std::string& path) const {
  std::string resolved = base_.Resolve(path).value_or(path);
  const std::scoped_lock lock(mutex_);
  footprint_.read_.insert(std::move(resolved));
}

absl::StatusOr<FileInfo> TracedFileSystem::Stat(const std::string& path) const {
  return Traced("stat " + path, [=](const FileSystem& files) { return files.Stat(path); });
}

absl::StatusOr<std::string> TracedFileSystem::Read(const std::string& path,
                                                   size_t max_bytes) const {
  NoteRead(path);
  return Traced("read " + path,
                [=](const FileSystem& files) { return files.Read(path, max_bytes); });
}

absl::StatusOr<std::string> TracedFileSystem::ReadRange(const std::string& path, size_t offset,
                                                        size_t size) const {
  NoteRead(path);
  return Traced(absl::StrCat(offset, "+", size, " ", path),
                [=](const FileSystem& files) { return files.ReadRange(path, offset, size); });
}

absl::StatusOr<std::vector<DirectoryEntry>> TracedFileSystem::List(
    const std::string& directory) const {
  return Traced("list " + directory,
                [=](const FileSystem& files) { return files.List(directory); });
}

absl::StatusOr<std::string> TracedFileSystem::Resolve(const std::string& path) const {
  return base_.Resolve(path);
}

}  // namespace spvfit::lsp
