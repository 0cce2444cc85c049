#include "spvfit/sources/compilation.h"

#include "absl/strings/str_cat.h"
#include "spvfit/sources/declarations.h"
#include "spvfit/sources/scan.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

constexpr size_t kLongestSnippet = 200;

const SourceFile* FileCalled(const Compilation& compilation, const std::string& name) {
  const auto& files = compilation.tree->files;
  const CompilerCommand* command = compilation.command;
  const std::string path =
      command != nullptr ? PathFrom("", FollowPath(command->directory, name)) : "";
  for (size_t i = 0; i < files.size(); ++i) {
    if (command != nullptr ? PathFrom("", files[i]->path) == path : AliasOf(i) == name)
      return files[i].get();
  }
  return nullptr;
}

}  // namespace

std::string AliasOf(size_t position) { return absl::StrCat("@", position); }

void Compilation::Place(Location& location) const {
  // No file holds the module, so an offset would lead nowhere.
  location.offset.reset();
  location.size = 0;
  SourcePlace place = {location.line != 0 ? FileCalled(*this, location.file) : nullptr,
                       location.line};
  // After a #line, the compiler's numbers are not those of the file's lines.
  if (place.file != nullptr && HasDirective(place.file->text, "line")) {
    location.file = place.file->path;
    return;
  }
  if (command == nullptr) place = DeclarationOf(location.instruction, *tree, place);
  if (place.file == nullptr) return;
  const std::string_view text = place.file->Line(place.line);
  location = {.file = place.file->path,
              .line = place.line,
              .snippet = absl::StrCat(text.substr(0, kLongestSnippet),
                                      text.size() > kLongestSnippet ? "..." : "")};
}

}  // namespace spvfit
