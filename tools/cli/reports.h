// The reports that one run of `check` writes, and where each goes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "spvfit/report/format.h"
#include "tools/cli/check_command.h"

namespace spvfit {

class Reports {
 public:
  static absl::StatusOr<Reports> Plan(const CheckCommand& command, std::span<const Target> targets);

  // Renders a module's piece of each.
  void Record(const CheckResult& result, Outcome& outcome) const;
  ExitStatus Write(RunResult result) const;

 private:
  struct Report {
    const Format* format;
    // Empty for standard output.
    std::string file;
    ReportContext context;
  };

  // Standard output's is first.
  std::vector<Report> reports_;
};

}  // namespace spvfit
