#include "profiles/load/load.h"

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/builtin/builtin.h"
#include "profiles/import/formats.h"
#include "profiles/yaml/profile.h"
#include "support/os/files.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

const BuiltinProfile* FindBuiltin(std::string_view name) {
  for (const BuiltinProfile& builtin : BuiltinProfiles()) {
    if (Folded(builtin.name) == Folded(name)) return &builtin;
  }
  return nullptr;
}

absl::StatusOr<Profile> ParseBuiltin(const BuiltinProfile& builtin) {
  return ParseProfile(builtin.yaml, absl::StrCat(builtin.name, ".yaml"));
}

std::optional<Profile> BuiltinNamed(std::string_view name) {
  const BuiltinProfile* builtin = FindBuiltin(name);
  return builtin != nullptr ? std::optional(*ParseBuiltin(*builtin)) : std::nullopt;
}

absl::Status NoSuchProfile(const std::string& path, std::string_view reference) {
  std::vector<std::string_view> names;
  for (const BuiltinProfile& builtin : BuiltinProfiles()) names.push_back(builtin.name);
  return NotFound("'", path, "' is neither a file nor a built-in profile",
                  Suggestion(reference, names));
}

// Splits FILE#NAME. A file's own name may hold a '#', so the longest that exists is meant.
std::pair<std::string, std::optional<std::string>> SplitChoice(const std::string& path) {
  std::error_code ignored;
  if (fs::exists(path, ignored)) return {path, std::nullopt};
  for (size_t mark = path.size(); mark-- > 0;) {
    if (path[mark] == '#' && fs::exists(path.substr(0, mark), ignored))
      return {path.substr(0, mark), path.substr(mark + 1)};
  }
  return {path, std::nullopt};
}

absl::StatusOr<Profile> Import(Importer importer, const Dump& dump) {
  auto profile = importer(dump);
  if (profile.ok() && profile->name.empty()) profile->name = fs::path(dump.file).stem();
  return profile;
}

// Follows one chain of `extends`.
class ChainLoader {
 public:
  absl::StatusOr<Profile> Load(const std::string& reference, const fs::path& directory,
                               std::optional<DumpKind> kind = std::nullopt) {
    if (const BuiltinProfile* builtin = FindBuiltin(reference)) return ParseBuiltin(*builtin);
    const auto [path, choice] = SplitChoice(directory / reference);
    const auto text = ReadFile(path, kMaxProfileBytes);
    if (absl::IsNotFound(text.status())) return NoSuchProfile(path, reference);
    if (!text.ok()) return text.status();
    if (const Importer importer = ImporterFor(*text))
      return Import(importer, {path, *text, choice, kind, BuiltinNamed});
    if (choice) {
      return Failed(path, " is not a dump, so '#", *choice, "' chooses nothing");
    }

    std::error_code ignored;
    const fs::path identity = fs::weakly_canonical(path, ignored);
    if (std::ranges::find(chain_, identity) != chain_.end()) {
      return Failed(path, " extends itself");
    }
    if (chain_.size() > kMaxExtendsDepth) {
      return Failed("the chain is over the limit of ", kMaxExtendsDepth, " profiles");
    }
    chain_.push_back(identity);
    return Parse(*text, path);
  }

  absl::StatusOr<Profile> Parse(std::string_view yaml, const fs::path& file) {
    return ReadYamlProfile(
        yaml, file, [&](const std::string& parent) { return Load(parent, file.parent_path()); });
  }

 private:
  std::vector<fs::path> chain_;
};

}  // namespace

absl::StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory,
                                    std::optional<DumpKind> kind) {
  return ChainLoader().Load(reference, directory, kind);
}

absl::StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file) {
  return ChainLoader().Parse(yaml, file);
}

}  // namespace spvfit
