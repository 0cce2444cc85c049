// The reports of `reach`.
#pragma once

#include <array>
#include <ostream>
#include <string>
#include <string_view>

#include "spvfit/report/format.h"
#include "spvfit/results/reach.h"

namespace spvfit {

inline constexpr auto kReachFormats = std::to_array<std::string_view>({"text", "json", "html"});

void WriteReachText(const ReachRun& run, const WriteOptions& options, std::ostream& out);
void WriteReachJson(const ReachRun& run, const WriteOptions& options, std::ostream& out);
void WriteReachHtml(const ReachRun& run, std::ostream& out);

// `format` is one of kReachFormats.
inline void WriteReach(const ReachRun& run, std::string_view format, const WriteOptions& options,
                       std::ostream& out) {
  if (format == "html") {
    WriteReachHtml(run, out);
  } else {
    (format == "json" ? WriteReachJson : WriteReachText)(run, options, out);
  }
}

// A line for each fleet that is below its gate.
std::string ShortfallText(const ReachRun& run);

}  // namespace spvfit
