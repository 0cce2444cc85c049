// The work on a module that may call SPIRV-Tools, which is slow and can crash. A job is a value,
// and its result depends only on that value and the module's bytes. So a job can run in another
// process, and its result can be stored.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "rules/describe/describe.h"
#include "rules/extract/extract.h"
#include "rules/fix/fix.h"
#include "spvfit/sources/compilation.h"

namespace spvfit {

// Each kind that reads a module has Run(), and RunAfterCrash(), which attempts less once Run() has
// killed a worker.

// A fix that is tried, and not written.
struct FixTrial {
  FixGoal goal;
  // If set, the module is valid and this says how, which may spare validating the result.
  std::optional<Validity> known_validity;
};

struct ExtractJob {
  using Result = ModuleNeeds;
  static constexpr std::string_view kName = "extract";

  ReadOptions read;
  ExtractOptions options;
  // If set, the needs are those of the module once it is fixed.
  std::optional<FixTrial> after_fix;

  absl::StatusOr<Result> Run(const Source& source, std::string_view bytes) const;
  absl::StatusOr<Result> RunAfterCrash(const Source& source) const;
};

struct DescribeJob {
  using Result = std::vector<Description>;
  static constexpr std::string_view kName = "describe";

  ReadOptions read;
  std::vector<Question> questions;

  absl::StatusOr<Result> Run(const Source& source, std::string_view bytes) const;
  absl::StatusOr<Result> RunAfterCrash(const Source& source) const;
};

struct FixJob {
  using Result = Fixed;
  static constexpr std::string_view kName = "fix";

  ReadOptions read;
  FixGoal goal;

  absl::StatusOr<Result> Run(const Source& source, std::string_view bytes) const;
  static absl::StatusOr<Result> RunAfterCrash(const Source& source);
};

// Makes a module from GLSL. Its input is the source's tree, in place of a module's bytes.
struct CompileJob {
  using Result = Compiled;
  static constexpr std::string_view kName = "compile";

  Macros macros;
  // Positions among kGlslStages and kGlslTargets.
  std::optional<size_t> stage;
  std::optional<size_t> target;
};

// What came of a job.
template <typename Result>
struct JobOutcome {
  // Empty if one of the others says why.
  std::optional<Result> result;
  // The input is no module.
  std::optional<LoadFault> malformed;
  // The job does not suit the module, as when a value does not suit its constant.
  std::string refusal;
  // The file could not be read, which makes the run itself wrong. `malformed` is set too.
  bool is_unreadable = false;
};

}  // namespace spvfit
