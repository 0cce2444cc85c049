// Times two sets of commands against each other.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spvfit {

using Command = std::vector<std::string>;

inline constexpr std::string_view kTableHead =
    "| Job, and its peer | spvfit | Peer | Speed-up |\n|---|--:|--:|--:|\n";

struct Contender {
  // Run one after another.
  std::vector<Command> commands;
  // The highest exit status that shows the work done.
  int worst_status = 0;
  // Runs before each turn, off the clock.
  std::function<void()> prepare;
};

// The median time of each side. The sides take turns, so that both meet the same load on the
// machine.
std::pair<double, double> Race(const Contender& ours, const Contender& peer, size_t least_rounds,
                               double least_seconds = 0);

void PrintRow(std::string_view what, std::pair<double, double> seconds);

}  // namespace spvfit
