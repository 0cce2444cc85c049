#include "tools/dev/bench/race.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>

#include "absl/strings/str_format.h"
#include "tools/dev/testing/process.h"

namespace spvfit {

constexpr double kMillisecond = 1e-3;

std::pair<double, double> Race(const Contender& ours, const Contender& peer, size_t least_rounds,
                               double least_seconds) {
  std::array<std::vector<double>, 2> times;
  for (size_t turn = 0; turn < 2 * least_rounds || least_seconds > 0 || turn % 2 != 0; ++turn) {
    const Contender& side = turn % 2 == 0 ? ours : peer;
    if (side.prepare) side.prepare();
    double seconds = 0;
    for (const Command& command : side.commands) {
      const ProcessResult result = RunProcess(command);
      if (result.status > side.worst_status)
        throw std::runtime_error(command.front() + " failed: " + result.err);
      seconds += result.seconds;
    }
    times[turn % 2].push_back(seconds);
    least_seconds -= seconds;
  }
  for (std::vector<double>& side : times) std::ranges::sort(side);
  const size_t middle = times[0].size() / 2;
  return {times[0][middle], times[1][middle]};
}

void PrintRow(std::string_view what, std::pair<double, double> seconds) {
  std::cout << absl::StrFormat("| %-58s | %9.2f ms | %9.2f ms | %6.2fx |\n", what,
                               seconds.first / kMillisecond, seconds.second / kMillisecond,
                               seconds.second / seconds.first)
            << std::flush;
}

}  // namespace spvfit
