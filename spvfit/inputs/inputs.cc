#include "spvfit/inputs/inputs.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "analyzer/module/loader.h"
#include "support/files/paths.h"
#include "support/os/native_path.h"
#include "support/os/output.h"
#include "support/text/encoding.h"

namespace spvfit {
namespace {

struct Directory {
  // A link led here.
  bool is_linked = false;
  std::string path;
  std::string resolved;

  auto operator<=>(const Directory&) const = default;
};

bool IsWanted(const DirectoryEntry& entry, const WantedFiles& wanted) {
  // A dangling link stays in, to be reported when it is read.
  if (!entry.kind) return HasModuleSuffix(entry.name) || wanted.IsSource(entry.name);
  return entry.kind == FileInfo::kFile &&
         (wanted.every_file || HasModuleSuffix(entry.name) || wanted.IsSource(entry.name));
}

// Follows links to directories, after the real ones, and enters each directory once.
absl::Status Walk(const FileSystem& files, const std::string& root, const WantedFiles& wanted,
                  std::vector<InputFile>& inputs,
                  const std::function<bool(const std::string&)>& enters) {
  const size_t prefix = JoinPath(root, "").size();
  SPVFIT_ASSIGN_OR_RETURN(std::string resolved_root, files.Resolve(root));
  std::set<Directory> pending = {{false, root, std::move(resolved_root)}};
  absl::flat_hash_set<std::string> entered;
  while (!pending.empty()) {
    const Directory directory = std::move(pending.extract(pending.begin()).value());
    if (!entered.insert(directory.resolved).second || (enters && !enters(directory.path))) continue;
    SPVFIT_ASSIGN_OR_RETURN(const auto entries, files.List(directory.path));
    for (const DirectoryEntry& entry : entries) {
      if (entry.kind == FileInfo::kDirectory) {
        std::string path = JoinPath(directory.path, entry.name);
        SPVFIT_ASSIGN_OR_RETURN(
            std::string resolved,
            entry.is_link ? files.Resolve(path) : JoinPath(directory.resolved, entry.name));
        pending.insert(
            {directory.is_linked || entry.is_link, std::move(path), std::move(resolved)});
      } else if (IsWanted(entry, wanted)) {
        InputFile& input = inputs.emplace_back(InputFile{JoinPath(directory.path, entry.name)});
        input.relative_path = input.path.substr(prefix);
      }
    }
  }
  return {};
}

}  // namespace

bool WantedFiles::IsSource(std::string_view name) const {
  return !HasModuleSuffix(name) && std::ranges::any_of(source_suffixes, [&](const std::string& it) {
    return absl::EndsWithIgnoreCase(name, it);
  });
}

bool HasModuleSuffix(std::string_view name) {
  return absl::EndsWithIgnoreCase(name, ".spv") || absl::EndsWithIgnoreCase(name, ".spvasm");
}

std::optional<std::string> ListNamedBy(const FileSystem& files, const std::string& argument) {
  if (!argument.starts_with('@') || !absl::IsNotFound(files.Stat(argument).status()))
    return std::nullopt;
  return argument.substr(1);
}

absl::StatusOr<std::vector<std::string>> ReadList(const FileSystem& files,
                                                  const std::string& list) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string bytes, list == "-" ? ReadStandardInput(kMaxModuleBytes)
                                                               : files.Read(list, kMaxModuleBytes));
  SPVFIT_ASSIGN_OR_RETURN(const std::string text, DecodeText(bytes, list));
  if (absl::StrContains(text, '\0'))
    return Invalid("@", list, " is not a list of paths, one to a line");
  return std::vector<std::string>(
      absl::StrSplit(GenericPath(text), absl::ByAnyChar("\r\n"), absl::SkipWhitespace()));
}

absl::Status AddInputsAt(const FileSystem& files, const std::string& path,
                         const WantedFiles& wanted, std::vector<InputFile>& inputs,
                         const std::function<bool(const std::string&)>& enters) {
  SPVFIT_ASSIGN_OR_RETURN(const FileInfo info,
                          path == "-" ? FileInfo{FileInfo::kStream} : files.Stat(path));
  if (info.kind == FileInfo::kDirectory) return Walk(files, path, wanted, inputs, enters);
  InputFile input = {path, FileNameOf(path)};
  if (info.kind == FileInfo::kStream) {
    if (std::ranges::count(inputs, path, &InputFile::path) != 0) return {};
    SPVFIT_ASSIGN_OR_RETURN(std::string bytes, path == "-" ? ReadStandardInput(kMaxModuleBytes)
                                                           : files.Read(path, kMaxModuleBytes));
    input.piped = std::make_shared<const std::string>(std::move(bytes));
  }
  inputs.push_back(std::move(input));
  return {};
}

absl::Status CompleteInputs(const FileSystem& files, std::vector<InputFile>& inputs) {
  std::ranges::stable_sort(inputs, {}, &InputFile::path);
  inputs.erase(std::ranges::unique(inputs, {}, &InputFile::path).begin(), inputs.end());
  std::vector<std::string> paths;
  paths.reserve(inputs.size());
  for (const InputFile& input : inputs) paths.push_back(input.path);
  return files.Prefetch(paths);
}

absl::StatusOr<Inputs> FindInputs(const FileSystem& files, std::span<const std::string> arguments,
                                  const WantedFiles& wanted) {
  Inputs inputs;
  for (const std::string& argument : arguments) {
    const std::optional<std::string> list = ListNamedBy(files, argument);
    SPVFIT_ASSIGN_OR_RETURN(const std::vector<std::string> paths,
                            list ? ReadList(files, *list) : std::vector{argument});
    if (paths.empty()) inputs.notices.push_back(absl::StrCat(argument, " lists no path"));
    inputs.paths.insert(inputs.paths.end(), paths.begin(), paths.end());
  }
  for (const std::string& path : inputs.paths)
    SPVFIT_RETURN_IF_ERROR(AddInputsAt(files, path, wanted, inputs.files));
  SPVFIT_RETURN_IF_ERROR(CompleteInputs(files, inputs.files));
  return inputs;
}

}  // namespace spvfit
