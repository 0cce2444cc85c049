// The readers of YAML profiles and of dumps. No input makes it open a file.

#include "profiles/yaml/profile.h"

#include <tuple>

#include "profiles/compare/diff.h"
#include "profiles/compare/intersect.h"
#include "profiles/import/formats.h"
#include "profiles/load/load.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  static const Profile kParent = *LoadProfile("android-2022");
  const auto parent = [](std::string_view /*name*/) { return kParent; };
  const Importer importer = ImporterFor(input);
  const absl::StatusOr<Profile> profile =
      importer != nullptr ? importer({.file = "dump.json", .text = input, .find_builtin = parent})
                          : ReadYamlProfile(input, "profile.yaml", parent);
  if (!profile.ok()) return;

  Require(ReadYamlProfile(ToYaml(*profile), "again.yaml", parent).ok(), "its YAML can be read");
  const std::vector targets = {Target(*profile), Target(kParent)};
  std::ignore = ToFullYaml(targets[0]);
  std::ignore = Diff(targets[0], targets[1]);
  std::ignore = Intersect(targets);
}

}  // namespace spvfit
