// The reader of `#spirv.target_env`, and the writer on what was read.

#include "profiles/load/load.h"
#include "profiles/mlir/reader.h"
#include "profiles/mlir/writer.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  absl::StatusOr<Profile> profile = ImportMlir({.file = "a.mlir", .text = input});
  if (!profile.ok()) profile = ImportMlir({.file = "a.mlir", .text = input, .choice = "env"});
  if (!profile.ok()) return;

  Require(ParseProfile(ToYaml(*profile), "again.yaml").ok(), "its YAML can be read");
  const absl::StatusOr<MlirAttribute> exported = MlirTargetEnv(Target(*profile));
  Require(exported.ok() && ImportMlir({.file = "again.mlir", .text = exported->text}).ok(),
          "its export can be read");
}

}  // namespace spvfit
