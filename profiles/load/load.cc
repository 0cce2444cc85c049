#include "profiles/load/load.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/builtin/builtin.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/import/formats.h"
#include "profiles/import/near_miss.h"
#include "profiles/mlir/reader.h"
#include "profiles/yaml/profile.h"
#include "support/files/paths.h"
#include "support/text/encoding.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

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
std::pair<std::string, std::optional<std::string>> SplitChoice(const FileSystem& files,
                                                               const std::string& path) {
  if (files.Stat(path).ok()) return {path, std::nullopt};
  for (size_t mark = path.size(); mark-- > 0;) {
    if (path[mark] == '#' && files.Stat(path.substr(0, mark)).ok())
      return {path.substr(0, mark), path.substr(mark + 1)};
  }
  return {path, std::nullopt};
}

absl::StatusOr<Profile> Import(Importer importer, const Dump& dump) {
  auto profile = importer(dump);
  if (profile.ok() && profile->name.empty()) profile->name = StemOf(dump.file);
  return profile;
}

// Follows one chain of `extends`.
class ChainLoader {
 public:
  explicit ChainLoader(const FileSystem& files, DumpOrigin* origin = nullptr)
      : files_(files), origin_(origin) {}

  absl::StatusOr<Profile> Load(const std::string& reference, const std::string& directory,
                               std::optional<DumpKind> kind = std::nullopt) {
    if (const BuiltinProfile* builtin = FindBuiltin(reference)) return ParseBuiltin(*builtin);
    const auto [path, choice] = SplitChoice(files_, FollowPath(directory, reference));
    const auto bytes = files_.Read(path, kMaxProfileBytes);
    if (absl::IsNotFound(bytes.status())) {
      auto device = LoadFleetDevice(reference);
      return absl::IsNotFound(device.status()) ? NoSuchProfile(path, reference) : std::move(device);
    }
    if (!bytes.ok()) return bytes.status();
    return Read(*bytes, path, choice, kind);
  }

  absl::StatusOr<Profile> Read(std::string_view bytes, const std::string& path,
                               const std::optional<std::string>& choice,
                               std::optional<DumpKind> kind) {
    SPVFIT_ASSIGN_OR_RETURN(const std::string text, DecodeText(bytes, path));
    if (const Importer importer = IsMlir(path, text) ? ImportMlir : ImporterFor(text))
      return Import(importer, {path, text, choice, kind, BuiltinNamed, &files_, origin_});
    if (choice) {
      return Failed(path, " is not a dump, so '#", *choice, "' chooses nothing");
    }

    SPVFIT_ASSIGN_OR_RETURN(const std::string identity, files_.Resolve(path));
    if (std::ranges::find(chain_, identity) != chain_.end()) {
      return Failed(path, " extends itself");
    }
    if (chain_.size() > kMaxExtendsDepth) {
      return Failed("the chain is over the limit of ", kMaxExtendsDepth, " profiles");
    }
    chain_.push_back(identity);
    auto profile = Parse(text, path);
    const auto near_miss = profile.ok() ? std::nullopt : NameDumpNearMiss(text);
    return near_miss ? Invalid(path, " is ", *near_miss) : std::move(profile);
  }

  absl::StatusOr<Profile> Parse(std::string_view yaml, const std::string& file) {
    return ReadYamlProfile(
        yaml, file, [&](const std::string& parent) { return Load(parent, DirectoryOf(file)); });
  }

 private:
  const FileSystem& files_;
  DumpOrigin* origin_;
  std::vector<std::string> chain_;
};

}  // namespace

absl::StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory,
                                    std::optional<DumpKind> kind, const FileSystem& files) {
  return ChainLoader(files).Load(reference, directory, kind);
}

absl::StatusOr<LoadedDevice> LoadDeviceFile(const std::string& path, const FileSystem& files) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string bytes, files.Read(path, kMaxProfileBytes));
  LoadedDevice device;
  ChainLoader loader(files, &device.origin);
  SPVFIT_ASSIGN_OR_RETURN(device.profile, loader.Read(bytes, path, std::nullopt, std::nullopt));
  return device;
}

absl::StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file,
                                     const FileSystem& files) {
  return ChainLoader(files).Parse(yaml, file);
}

}  // namespace spvfit
