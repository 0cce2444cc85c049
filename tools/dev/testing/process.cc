#include "tools/dev/testing/process.h"

#include <chrono>
#include <stdexcept>
#include <utility>

namespace spvfit {

ProcessResult RunProcess(const std::vector<std::string>& command, const ProcessOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  auto output = Process(command, options).Finish();
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  if (!output.ok()) throw std::runtime_error(std::string(output.status().message()));
  return {std::move(*output), elapsed.count()};
}

}  // namespace spvfit
