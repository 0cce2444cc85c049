#include "spvfit/sources/include_graph.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "support/files/paths.h"
#include "support/text/encoding.h"

namespace spvfit {
namespace {

// glslang refuses a longer one.
constexpr size_t kLongestName = 1024;

// Each name that follows the word "include", with its opening mark. A name in a comment does no
// harm, so neither comments nor the "#" are looked for.
std::vector<std::string> IncludedNames(std::string_view text) {
  constexpr std::string_view kWord = "include";
  const std::string joined = absl::StrReplaceAll(text, {{"\\\n", ""}});
  std::vector<std::string> names;
  for (size_t at = joined.find(kWord); at != std::string::npos; at = joined.find(kWord, at + 1)) {
    std::string_view rest = std::string_view(joined).substr(at + kWord.size(), kLongestName);
    rest = absl::StripLeadingAsciiWhitespace(rest);
    if (!rest.starts_with('"') && !rest.starts_with('<')) continue;
    const size_t end = rest.find_first_of(rest.front() == '"' ? "\"\n" : ">\n", 1);
    if (end != std::string_view::npos && rest[end] != '\n') names.emplace_back(rest.substr(0, end));
  }
  return names;
}

}  // namespace

void SourceFile::Read(const FileSystem& files) {
  absl::StatusOr<std::string> bytes = files.Read(path, kMaxSourceBytes);
  // Bytes that only look wide are left as they are.
  if (bytes.ok()) bytes = DecodeText(*bytes, path).value_or(*bytes);
  status = bytes.status();
  // git may convert line ends on the way into its index.
  if (bytes.ok()) text = absl::StrReplaceAll(*bytes, {{"\r\n", "\n"}});
  digest = Combined(DigestOf(text), DigestOf(status.message()));
}

std::string_view SourceFile::Line(size_t number) const {
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    if (--number == 0) return absl::StripTrailingAsciiWhitespace(line);
  }
  return "";
}

absl::StatusOr<std::vector<std::shared_ptr<const SourceTree>>> IncludeGraph::TreesOf(
    std::span<const std::string> paths) {
  for (const std::string& path : paths) FileAt(path);
  // A level at a time, since git's index is quicker to read in batches.
  while (!unread_.empty()) {
    const std::vector<SourceFile*> level = std::exchange(unread_, {});
    std::vector<std::string> sought;
    for (SourceFile* file : level) {
      Read(*file);
      sought.insert(sought.end(), file->sought.begin(), file->sought.end());
    }
    SPVFIT_RETURN_IF_ERROR(files_.Prefetch(sought));
    for (SourceFile* file : level) FindIncludes(*file);
  }
  std::vector<std::shared_ptr<const SourceTree>> trees;
  trees.reserve(paths.size());
  for (const std::string& path : paths) trees.push_back(std::make_shared<SourceTree>(TreeOf(path)));
  return trees;
}

SourceFile& IncludeGraph::FileAt(const std::string& path) {
  std::shared_ptr<SourceFile>& file = by_path_[path];
  if (file == nullptr) {
    file = std::make_shared<SourceFile>(SourceFile{path});
    unread_.push_back(file.get());
  }
  return *file;
}

void IncludeGraph::Read(SourceFile& file) const {
  file.Read(files_);
  for (std::string& name : IncludedNames(file.text)) file.includes.try_emplace(std::move(name));
  for (const auto& [name, found] : file.includes)
    std::ranges::move(PlacesFor(file, name), std::back_inserter(file.sought));
}

std::vector<std::string> IncludeGraph::PlacesFor(const SourceFile& includer,
                                                 std::string_view name) const {
  const std::string_view bare = name.substr(1);
  std::vector<std::string> places;
  if (name.starts_with('"')) places.push_back(FollowPath(DirectoryOf(includer.path), bare));
  for (const std::string& directory : directories_) places.push_back(FollowPath(directory, bare));
  return places;
}

void IncludeGraph::FindIncludes(SourceFile& file) {
  for (auto& [name, found] : file.includes) {
    for (const std::string& place : PlacesFor(file, name)) {
      // Reading a pipe or a device might never end.
      const absl::StatusOr<FileInfo> info = files_.Stat(place);
      if (!info.ok() || info->kind != FileInfo::kFile) continue;
      found = &FileAt(Simplified(place));
      break;
    }
  }
}

// A file has few such spellings, so a cycle of includes comes back to a path that is known.
std::string IncludeGraph::Simplified(const std::string& path) const {
  std::string normal = NormalPath(path);
  const absl::StatusOr<std::string> directory = files_.Resolve(JoinPath(DirectoryOf(path), "."));
  if (!directory.ok() || *directory == AbsolutePath(DirectoryOf(normal))) return normal;
  const std::string real = JoinPath(*directory, FileNameOf(path));
  return RootOf(path).empty() ? PathFrom("", real) : real;
}

SourceTree IncludeGraph::TreeOf(const std::string& path) const {
  SourceTree tree = {{by_path_.at(path)}};
  absl::flat_hash_map<const SourceFile*, size_t> positions = {{&tree.source(), 0}};
  for (size_t i = 0; i < tree.files.size(); ++i) {
    const SourceFile& file = *tree.files[i];
    std::string links;
    for (const auto& [name, found] : file.includes) {
      if (found != nullptr && positions.try_emplace(found, tree.files.size()).second)
        tree.files.push_back(by_path_.at(found->path));
      absl::StrAppend(&links, found != nullptr ? absl::StrCat(positions.at(found)) : "", ",");
    }
    tree.digest = Combined(tree.digest, Combined(file.digest, DigestOf(links)));
    tree.size += file.text.size();
  }
  return tree;
}

}  // namespace spvfit
