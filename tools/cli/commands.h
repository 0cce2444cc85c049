// The commands that read modules. Each makes a request of the engine, and prints the result.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/engine/engine.h"
#include "tools/cli/terminal.h"

namespace spvfit {

struct ModuleCommand {
  size_t jobs = 0;
  bool no_cache = false;
  std::optional<std::string> cache_directory;
  std::string format = "text";
};

struct CheckCommand : ModuleCommand {
  CheckRequest request;
  // Each "FORMAT=FILE".
  std::vector<std::string> outputs;
  std::string color = "auto";
  bool verbose = false;
  std::optional<std::string> cause;
};

struct NeedsCommand : ModuleCommand {
  NeedsRequest request;
};

struct EnableCommand : ModuleCommand {
  EnableRequest request;
};

struct LockCommand : ModuleCommand {
  LockRequest request;
};

struct FixCommand : ModuleCommand {
  FixRequest request;
  bool dry_run = false;
  std::string format = "text";
};

struct LspCommand : ModuleCommand {
  bool run_compilers = false;
};

Engine EngineFor(const ModuleCommand& command);

// Prints a run's notices and failures, which follow its report.
ExitStatus Conclude(ExitStatus printed, const RunResult& run, bool has_other_errors = false);

struct Output {
  std::string format;
  std::string file;
};

// Each of `options` is "FORMAT=FILE".
absl::StatusOr<std::vector<Output>> ParseOutputs(std::span<const std::string> options,
                                                 std::span<const std::string_view> formats);

ExitStatus Run(const CheckCommand& command);
ExitStatus Run(const NeedsCommand& command);
ExitStatus Run(const EnableCommand& command);
ExitStatus Run(const LockCommand& command);
ExitStatus Run(const FixCommand& command);
ExitStatus Run(const LspCommand& command);

}  // namespace spvfit
