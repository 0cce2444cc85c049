#include "profiles/load.h"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/builtin.h"
#include "profiles/yaml_profile.h"
#include "support/files.h"
#include "support/text.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

// Follows one chain of `extends`.
class ChainLoader {
 public:
  StatusOr<Profile> Load(const std::string& reference, const fs::path& directory) {
    std::vector<std::string_view> names;
    for (const BuiltinProfile& builtin : BuiltinProfiles()) {
      if (Folded(builtin.name) == Folded(reference))
        return Parse(builtin.yaml, absl::StrCat(builtin.name, ".yaml"));
      names.push_back(builtin.name);
    }
    const std::string path = directory / reference;
    const auto text = ReadFile(path, kMaxProfileBytes);
    if (text.status().code() == Status::kNotFound) {
      return Status(Status::kNotFound, "'", path, "' is neither a file nor a built-in profile",
                    Suggestion(reference, names));
    }
    if (!text.ok()) return text.status();

    std::error_code ignored;
    const fs::path identity = fs::weakly_canonical(path, ignored);
    if (std::ranges::find(chain_, identity) != chain_.end()) {
      return Status(Status::kFailed, path, " extends itself");
    }
    if (chain_.size() > kMaxExtendsDepth) {
      return Status(Status::kFailed, "the chain is over the limit of ", kMaxExtendsDepth,
                    " profiles");
    }
    chain_.push_back(identity);
    return Parse(*text, path);
  }

  StatusOr<Profile> Parse(std::string_view yaml, const fs::path& file) {
    return ReadYamlProfile(
        yaml, file, [&](const std::string& parent) { return Load(parent, file.parent_path()); });
  }

 private:
  std::vector<fs::path> chain_;
};

}  // namespace

StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory) {
  return ChainLoader().Load(reference, directory);
}

StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file) {
  return ChainLoader().Parse(yaml, file);
}

}  // namespace spvfit
