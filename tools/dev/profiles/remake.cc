// Remakes the built-in profiles that BUILTIN/sources.tsv lists.
//
// usage: remake DUMPS BUILTIN

#include <exception>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "profiles/builtin/shader_values.h"
#include "profiles/load/load.h"
#include "profiles/yaml/writer.h"
#include "support/os/files.h"
#include "support/os/output.h"

namespace spvfit {
namespace {

absl::Status Remake(std::string_view row, const std::string& dumps, const std::string& builtin) {
  const std::vector<std::string> cells = absl::StrSplit(row, '\t');
  if (cells.size() != 4)
    return Invalid("expected a name, a dump, a description and a credit: ", row);
  auto profile = LoadProfile(cells[1], dumps);
  if (!profile.ok()) return profile.status();
  KeepShaderValues(*profile);
  profile->name = cells[0];
  profile->description = cells[2];
  return WriteAtomically(
      absl::StrCat(builtin, "/", profile->name, ".yaml"), [&](std::ostream& out) {
        out << "# Made by `./dev profiles` from " << cells[3] << ".\n" << ToYaml(*profile);
      });
}

absl::Status RemakeAll(const std::string& dumps, const std::string& builtin) {
  const auto manifest = ReadFile(builtin + "/sources.tsv", kMaxProfileBytes);
  if (!manifest.ok()) return manifest.status();
  const std::vector<std::string_view> rows = absl::StrSplit(*manifest, '\n', absl::SkipEmpty());
  absl::Status status;
  for (size_t i = 1; i < rows.size() && status.ok(); ++i) status = Remake(rows[i], dumps, builtin);
  return status;
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  const std::span args(argv, argc);
  const absl::Status status = spvfit::RemakeAll(args[1], args[2]);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
