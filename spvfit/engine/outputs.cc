#include "spvfit/engine/outputs.h"

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "support/os/files.h"
#include "support/text/errors.h"

namespace spvfit {

absl::Status CheckOutputs(const Project& project, std::span<const std::string> outputs,
                          const Found& found) {
  if (outputs.empty()) return absl::OkStatus();
  absl::flat_hash_map<std::string, std::string> uses;
  const auto use = [&](const std::string& path, const std::string& what) {
    const absl::StatusOr<std::string> real = RealPath(path);
    return uses.try_emplace(real.ok() ? *real : path, what);
  };
  for (const std::string& path : project.settings().paths()) {
    if (StatFile(path).ok()) use(path, absl::StrCat(path, ", which this run reads"));
  }
  for (const auto* paths : {&found.sources, &found.other_files}) {
    for (const std::string& path : *paths) use(path, absl::StrCat("the input ", path));
  }
  for (const std::string& output : outputs) {
    // A pipe or a device is written to, and not replaced.
    const absl::StatusOr<FileInfo> info = StatFile(output);
    if (output == "-" || (info.ok() && info->kind == FileInfo::kStream)) continue;
    if (const auto [earlier, is_new] = use(output, "another output"); !is_new)
      return Invalid("writing ", output, " would replace ", earlier->second);
  }
  return absl::OkStatus();
}

}  // namespace spvfit
