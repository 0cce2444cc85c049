#include "spvfit/git/index.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "support/os/process.h"

namespace spvfit {
namespace {

constexpr std::string_view kLfsPointer = "version https://git-lfs";
// In bytes, as `git ls-files --stage` lists it.
constexpr size_t kShortestEntry = 52;

// One run of git, which goes on beside ours until its output is asked for.
class Git {
 public:
  explicit Git(std::vector<std::string> arguments, const ProcessOptions& options = {})
      : process_(CommandFor(std::move(arguments)), options) {}

  absl::StatusOr<std::string> Output() {
    auto output = process_.Finish();
    if (!output.ok()) return Failed("--staged ", output.status().message());
    if (output->status == 0) return std::move(output->out);
    return Invalid("--staged: git failed: ", absl::StripAsciiWhitespace(output->err));
  }

 private:
  static std::vector<std::string> CommandFor(std::vector<std::string> arguments) {
    // A file monitor that git started would outlive it, and be waited for.
    arguments.insert(arguments.begin(), {"git", "-c", "core.fsmonitor="});
    return arguments;
  }

  Process process_;
};

// Takes the text up to a delimiter, and the delimiter, off the front.
std::string_view Take(std::string_view& text, char delimiter) {
  const std::string_view taken = text.substr(0, text.find(delimiter));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

absl::StatusOr<GitIndex> GitIndex::Read() {
  Git top({"rev-parse", "--show-toplevel"});
  Git list({"--no-literal-pathspecs", "ls-files", "-z", "--stage", "--full-name", ":/"});
  Git diff({"diff", "--cached", "-z", "--name-only", "--no-renames", "--no-relative"});
  const auto root = top.Output();
  if (!root.ok()) return root.status();
  auto listing = list.Output();
  if (!listing.ok()) return listing.status();

  GitIndex index;
  index.root_ = root->substr(0, root->size() - 1);
  index.listing_ = std::make_unique<const std::string>(std::move(*listing));
  index.entries_.reserve(index.listing_->size() / kShortestEntry);
  for (std::string_view rest = *index.listing_; !rest.empty();) {
    const std::string_view mode = Take(rest, ' ');
    const std::string_view object = Take(rest, ' ');
    const bool merged = Take(rest, '\t') == "0";
    const std::string_view path = Take(rest, '\0');
    if (!merged) return Invalid("--staged: ", path, " has a merge conflict; resolve it first");
    index.entries_.push_back({path, mode, object});
  }
  const auto changes = diff.Output();
  if (!changes.ok()) return changes.status();
  for (std::string_view rest = *changes; !rest.empty();) index.changed_.emplace(Take(rest, '\0'));
  return index;
}

const IndexEntry* GitIndex::Find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(entries_, path, {}, &IndexEntry::path);
  return found != entries_.end() && found->path == path ? &*found : nullptr;
}

std::span<const IndexEntry> GitIndex::StartingWith(std::string_view prefix) const {
  return std::ranges::equal_range(entries_, prefix, {}, [&](const IndexEntry& entry) {
    return entry.path.substr(0, prefix.size());
  });
}

absl::StatusOr<std::vector<std::string>> GitIndex::Contents(
    std::span<const IndexEntry* const> entries) {
  std::vector<std::string> contents;
  if (entries.empty()) return contents;
  std::string objects;
  for (const IndexEntry* entry : entries) absl::StrAppend(&objects, entry->object, "\n");
  const auto batch =
      Git({"cat-file", "--batch=%(objectsize)", "--buffer"}, {.input = objects}).Output();
  if (!batch.ok()) return batch.status();
  std::string_view rest = *batch;
  for (const IndexEntry* entry : entries) {
    size_t size = 0;
    if (!absl::SimpleAtoi(Take(rest, '\n'), &size) || size >= rest.size())
      return Invalid("--staged: git lacks the content of ", entry->path);
    std::string& content = contents.emplace_back(rest.substr(0, size));
    rest.remove_prefix(size + 1);
    if (!content.starts_with(kLfsPointer)) continue;
    auto filtered = Git({"cat-file", "--filters", absl::StrCat(":0:", entry->path)}).Output();
    if (!filtered.ok()) return filtered.status();
    content = std::move(*filtered);
  }
  return contents;
}

}  // namespace spvfit
