#pragma once

#include <span>
#include <string>
#include <vector>

namespace spvfit {

struct Cost {
  double seconds = 0;
  double peak_megabytes = 0;
};

// Of one run. Throws if the run is wrong.
Cost CostOf(std::vector<std::string> command);

// Prints how time and memory grow with the size of a module.
void BenchLargeModules(const std::string& program);

// Prints the cost of each format on 100,000 modules, which are links to `files`.
void BenchManyModules(const std::string& program, std::span<const std::string> files);

}  // namespace spvfit
