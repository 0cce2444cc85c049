#include "tools/cli/staged_copy.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <tuple>

#include "support/os/files.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

// As many as Linux follows.
constexpr int kMaxLinks = 40;

std::optional<std::string> Below(const fs::path& root, const fs::path& path) {
  const fs::path relative = path.lexically_relative(root);
  if (*relative.begin() == "..") return std::nullopt;
  return relative == "." ? "" : relative.string();
}

fs::path Step(const fs::path& from, const fs::path& part) {
  if (part.empty() || part == ".") return from;
  return part == ".." ? from.parent_path() : from / part;
}

}  // namespace

absl::Status StagedCopy::Create() {
  std::string name = fs::temp_directory_path() / "spvfit-XXXXXX";
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0 || mkdtemp(name.data()) == nullptr)
    return SystemError(errno, "cannot make ", name);
  directory_ = fs::absolute(name);
  // A fork that signals nothing when it ends, which hides it from the wait() for the workers.
  remover_ = static_cast<pid_t>(syscall(SYS_clone, 0, nullptr, nullptr, nullptr, nullptr));
  if (remover_ == 0) {
    // The pipe closes however the run ends.
    for (const int interrupt : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) signal(interrupt, SIG_IGN);
    close(ends[1]);
    char nothing = 0;
    std::ignore = read(ends[0], &nothing, 1);
    std::error_code ignored;
    fs::remove_all(directory_, ignored);
    _exit(0);
  }
  const int error = errno;
  close(ends[0]);
  remover_pipe_ = ends[1];
  if (remover_ > 0) return {};
  fs::remove(directory_);
  return SystemError(error, "cannot start a process");
}

StagedCopy::~StagedCopy() {
  std::ignore = chdir(here_.c_str());
  if (remover_pipe_ >= 0) close(remover_pipe_);
  if (remover_ > 0) waitpid(remover_, nullptr, __WALL);
}

absl::Status StagedCopy::Enter() const {
  const fs::path counterpart = Of(here_);
  fs::create_directories(counterpart);
  if (chdir(counterpart.c_str()) != 0)
    return SystemError(errno, "cannot enter ", counterpart.native());
  return {};
}

fs::path StagedCopy::Of(const fs::path& path) const {
  return directory_ / (here_ / path).lexically_normal().relative_path();
}

absl::StatusOr<StagedCopy::Place> StagedCopy::Locate(const fs::path& path) const {
  Place place{here_};
  std::deque<fs::path> parts(path.begin(), path.end());
  std::optional<fs::path> submodule;
  if (parts.empty()) parts.emplace_back(".");
  for (int links = 0; !parts.empty();) {
    place.absolute = Step(place.absolute, parts.front());
    parts.pop_front();
    if (!Below(index_.root(), place.absolute)) {
      std::error_code absent;
      const fs::path real = fs::canonical(place.absolute, absent);
      if (!absent) place.absolute = real;
    }
    const bool foreign = submodule && Below(*submodule, place.absolute);
    place.in_repository = foreign ? std::nullopt : Below(index_.root(), place.absolute);
    place.entry = place.in_repository ? index_.Find(*place.in_repository) : nullptr;
    if (place.entry == nullptr) continue;
    place.changed |= index_.changed().contains(place.entry->path);
    if (place.entry->is_submodule()) {
      submodule = place.absolute;
      place.entry = nullptr;
    } else if (place.entry->is_link()) {
      if (++links > kMaxLinks) return SystemError(ELOOP, "cannot open ", path.native());
      const auto text = GitIndex::Contents({&place.entry, 1});
      if (!text.ok()) return text.status();
      const fs::path target = text->front();
      parts.insert(parts.begin(), target.begin(), target.end());
      place.absolute = place.absolute.parent_path();
    }
  }
  return place;
}

absl::Status StagedCopy::Add(std::span<const std::string> paths) const {
  std::vector<const IndexEntry*> entries;
  std::vector<std::string> staged;
  for (const std::string& path : paths) {
    const auto place = Locate(path);
    if (!place.ok()) return place.status();
    std::error_code absent;
    if (place->entry != nullptr) {
      entries.push_back(place->entry);
      staged.push_back(path);
    } else if (!place->in_repository && fs::is_regular_file(place->absolute, absent)) {
      const auto bytes = ReadFile(place->absolute, fs::file_size(place->absolute));
      if (!bytes.ok()) return bytes.status();
      if (absl::Status written = Write(path, *bytes); !written.ok()) return written;
    }
  }
  const auto contents = GitIndex::Contents(entries);
  if (!contents.ok()) return contents.status();
  absl::Status status;
  for (size_t i = 0; i < staged.size(); ++i) status.Update(Write(staged[i], (*contents)[i]));
  return status;
}

absl::Status StagedCopy::Write(const fs::path& path, std::string_view bytes) const {
  // A path such as a/../b needs a as well.
  fs::path directory = ".";
  fs::create_directories(Of(directory));
  for (const fs::path& part : path.parent_path()) fs::create_directories(Of(directory /= part));
  const int file =
      open(Of(path).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) return SystemError(errno, "cannot copy ", path.native());
  absl::Status status = WriteAll(file, Of(path).native(), bytes);
  close(file);
  return status;
}

}  // namespace spvfit
